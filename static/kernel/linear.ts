// out = x @ weights.T, for float32 x and 16-bit weights.
//
// Eight weights are widened as two vectors, the even ones and the odd ones, which needs no shuffle.
// x is packed in the same order.
import { fused } from "./lanes";

/** The finite float16s in the upper half of each lane. */
function fromFloat16(upper: v128): v128 {
  const bits = v128.and(i32x4.shr_s(upper, 3), i32x4.splat(0x8fffe000));
  return f32x4.mul(bits, i32x4.splat(0x77800000)); // 2¹¹² moves the exponent's bias
}

function evens(eight: v128, isBfloat: bool): v128 {
  const upper = i32x4.shl(eight, 16);
  return isBfloat ? upper : fromFloat16(upper);
}

function odds(eight: v128, isBfloat: bool): v128 {
  return isBfloat ? v128.and(eight, i32x4.splat(0xffff0000)) : fromFloat16(eight);
}

/** The sum of each vector's lanes. */
function totals(a: v128, b: v128, c: v128, d: v128): v128 {
  const ab = f32x4.add(v128.shuffle<f32>(a, b, 0, 4, 1, 5), v128.shuffle<f32>(a, b, 2, 6, 3, 7));
  const cd = f32x4.add(v128.shuffle<f32>(c, d, 0, 4, 1, 5), v128.shuffle<f32>(c, d, 2, 6, 3, 7));
  return f32x4.add(v128.shuffle<f32>(ab, cd, 0, 1, 4, 5), v128.shuffle<f32>(ab, cd, 2, 3, 6, 7));
}

/** Writes a row of x into every other 32 bytes, so that two rows make one stream. */
function pack(row: usize, to: usize, width: usize): void {
  for (let at: usize = 0; at < width * 4; at += 32) {
    const low = v128.load(row + at);
    const high = v128.load(row + at, 16);
    v128.store(to + at * 2, v128.shuffle<f32>(low, high, 0, 2, 4, 6));
    v128.store(to + at * 2, v128.shuffle<f32>(low, high, 1, 3, 5, 7), 16);
  }
}

/** Writes a row of weights into every fourth 32 bytes, so that four rows make one stream. */
function widen(row: usize, to: usize, width: usize, isBfloat: bool): void {
  for (let at: usize = 0; at < width * 2; at += 16) {
    const eight = v128.load(row + at);
    v128.store(to + at * 8, evens(eight, isBfloat));
    v128.store(to + at * 8, odds(eight, isBfloat), 16);
  }
}

/** Two packed rows of x with four widened rows. The eight sums stay in registers. */
function tile(x: usize, w: usize, width: usize, upper: usize, lower: usize): void {
  let a0 = f32x4.splat(0);
  let a1 = a0;
  let a2 = a0;
  let a3 = a0;
  let b0 = a0;
  let b1 = a0;
  let b2 = a0;
  let b3 = a0;
  const end = x + width * 8;
  do {
    let a = v128.load(x);
    let b = v128.load(x, 32);
    let row = v128.load(w);
    a0 = fused(a, row, a0);
    b0 = fused(b, row, b0);
    row = v128.load(w, 32);
    a1 = fused(a, row, a1);
    b1 = fused(b, row, b1);
    row = v128.load(w, 64);
    a2 = fused(a, row, a2);
    b2 = fused(b, row, b2);
    row = v128.load(w, 96);
    a3 = fused(a, row, a3);
    b3 = fused(b, row, b3);
    a = v128.load(x, 16);
    b = v128.load(x, 48);
    row = v128.load(w, 16);
    a0 = fused(a, row, a0);
    b0 = fused(b, row, b0);
    row = v128.load(w, 48);
    a1 = fused(a, row, a1);
    b1 = fused(b, row, b1);
    row = v128.load(w, 80);
    a2 = fused(a, row, a2);
    b2 = fused(b, row, b2);
    row = v128.load(w, 112);
    a3 = fused(a, row, a3);
    b3 = fused(b, row, b3);
    x += 64;
    w += 128;
  } while (x < end);
  v128.store(upper, totals(a0, a1, a2, a3));
  v128.store(lower, totals(b0, b1, b2, b3));
}

/** Adds eight weights times eight packed numbers of x. */
function step(eight: v128, even: v128, odd: v128, sum: v128, isBfloat: bool): v128 {
  return f32x4.add(sum, fused(evens(eight, isBfloat), even, f32x4.mul(odds(eight, isBfloat), odd)));
}

/** One row of x uses each weight once, so they go from memory straight into the sums. */
function single(
  x: usize,
  w0: usize,
  w1: usize,
  w2: usize,
  w3: usize,
  width: usize,
  isBfloat: bool,
): v128 {
  let s0 = f32x4.splat(0);
  let s1 = s0;
  let s2 = s0;
  let s3 = s0;
  for (let at: usize = 0; at < width * 2; at += 16, x += 64) {
    const even = v128.load(x);
    const odd = v128.load(x, 16);
    s0 = step(v128.load(w0 + at), even, odd, s0, isBfloat);
    s1 = step(v128.load(w1 + at), even, odd, s1, isBfloat);
    s2 = step(v128.load(w2 + at), even, odd, s2, isBfloat);
    s3 = step(v128.load(w3 + at), even, odd, s3, isBfloat);
  }
  return totals(s0, s1, s2, s3);
}

/**
 * x is [tokens, width] and weights is [rows, width]; width is a multiple of 8.
 * `out` has tokens rounded up to 2 and rows to 4, and `scratch` holds (that + 4) · width floats.
 */
export function linear(
  x: usize,
  weights: usize,
  out: usize,
  scratch: usize,
  tokens: usize,
  rows: usize,
  width: usize,
  isBfloat: bool,
): void {
  const packed = scratch + width * 16;
  const outBytes = ((rows + 3) & ~3) * 4;
  for (let token: usize = 0; token < ((tokens + 1) & ~1); token++) {
    const to = packed + (token & ~1) * width * 4 + (token & 1) * 32;
    pack(x + min(token, tokens - 1) * width * 4, to, width);
  }
  const last = weights + (rows - 1) * width * 2; // it stands in for rows beyond the end
  for (let row: usize = 0; row < rows; row += 4, out += 16) {
    const w0 = weights + row * width * 2;
    if (tokens === 1) {
      const w1 = min(w0 + width * 2, last);
      const w2 = min(w0 + width * 4, last);
      const w3 = min(w0 + width * 6, last);
      // Each type gets a loop of its own.
      if (isBfloat) v128.store(out, inline.always(single(packed, w0, w1, w2, w3, width, true)));
      else v128.store(out, inline.always(single(packed, w0, w1, w2, w3, width, false)));
      continue;
    }
    for (let i: usize = 0; i < 4; i++) {
      widen(min(w0 + i * width * 2, last), scratch + i * 32, width, isBfloat);
    }
    for (let token: usize = 0; token < tokens; token += 2) {
      const upper = out + token * outBytes;
      tile(packed + token * width * 4, scratch, width, upper, upper + outBytes);
    }
  }
}
