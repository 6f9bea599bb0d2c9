// Four float32s at a time.

/** a · b + sum, in one instruction where the browser has it. */
export function fused(a: v128, b: v128, sum: v128): v128 {
  if (ASC_FEATURE_RELAXED_SIMD) return f32x4.relaxed_madd(a, b, sum);
  return f32x4.add(f32x4.mul(a, b), sum);
}

export function all(value: f32): v128 {
  return f32x4.splat(value);
}

/** Lanes beyond the `left` bytes that remain of a row hold `filler`. */
export function read(at: usize, left: isize, filler: v128): v128 {
  if (left >= 16) return v128.load(at);
  let four = v128.load32_lane(at, filler, 0);
  if (left > 4) four = v128.load32_lane(at + 4, four, 1);
  return left > 8 ? v128.load32_lane(at + 8, four, 2) : four;
}

export function write(at: usize, left: isize, four: v128): void {
  if (left >= 16) v128.store(at, four);
  else {
    v128.store32_lane(at, four, 0);
    if (left > 4) v128.store32_lane(at + 4, four, 1);
    if (left > 8) v128.store32_lane(at + 8, four, 2);
  }
}

/** The sum, in every lane. */
export function total(four: v128): v128 {
  const two = f32x4.add(four, v128.shuffle<f32>(four, four, 2, 3, 0, 1));
  return f32x4.add(two, v128.shuffle<f32>(two, two, 1, 0, 3, 2));
}

export function greatest(four: v128): v128 {
  const two = f32x4.pmax(four, v128.shuffle<f32>(four, four, 2, 3, 0, 1));
  return f32x4.pmax(two, v128.shuffle<f32>(two, two, 1, 0, 3, 2));
}

/** eˣ for x ≤ 0, as 2ⁿ · eʳ with a small r. The polynomial is that of the Cephes library. */
export function exp(x: v128): v128 {
  const vanishes = f32x4.lt(x, all(-104));
  x = v128.andnot(x, vanishes);
  // Adding 1.5 · 2²³ rounds, and leaves n in the low bits. 191 more make the exponent of 2ⁿ⁺⁶⁴.
  const rounder = all(12583103);
  const bits = fused(x, all(Mathf.LOG2E), rounder);
  const n = f32x4.sub(bits, rounder);
  const r = fused(n, all(2.1219444e-4), fused(n, all(-0.693359375), x));
  let sum = fused(r, all(1.9875691e-4), all(1.3981999e-3));
  sum = fused(r, sum, all(8.333452e-3));
  sum = fused(r, sum, all(4.1665796e-2));
  sum = fused(r, sum, all(0.16666665));
  sum = fused(r, sum, all(0.5));
  sum = fused(r, fused(r, sum, all(1)), all(1));
  const power = v128.andnot(i32x4.shl(bits, 23), vanishes);
  return f32x4.mul(f32x4.mul(sum, power), all(5.421010862427522e-20)); // 2⁻⁶⁴
}
