// Work that is done element by element. Arrays are contiguous, except in `combine`.
import { count, data, matrix, size, stride } from "./arrays";
import { all, exp, fused, read, write } from "./lanes";

/** numpy_torch/kernels/elements.py numbers them in the same order. */
function operate(operation: i32, a: v128, b: v128): v128 {
  if (operation === 0) return f32x4.add(a, b);
  if (operation === 1) return f32x4.mul(a, b);
  if (operation === 2) return f32x4.sub(a, b);
  if (operation === 3) return f32x4.div(a, b);
  if (operation === 4) return f32x4.pmax(a, b);
  return operation === 5 ? v128.andnot(a, f32x4.le(b, all(0))) : a;
}

/** out = a ∘ b with any strides, over the shape of `whole`. An `out` that is a can gather a sum. */
export function combine(operation: i32, a: usize, b: usize, out: usize, whole: usize): void {
  const aStep = stride(a, 1);
  const bStep = stride(b, 1);
  const outStep = stride(out, 1);
  const aDown = stride(a, 2);
  const bDown = stride(b, 2);
  const outDown = stride(out, 2);
  const width = size(whole, 1);
  const inFours = outStep === 4 && (aStep | bStep) === 4 ? (width & ~3) * 4 : 0;
  for (let index: isize = 0; index < count(whole, 3); index++) {
    let x = matrix(a, whole, index);
    let y = matrix(b, whole, index);
    let to = matrix(out, whole, index);
    for (let rows = size(whole, 2); rows; rows--, x += aDown, y += bDown, to += outDown) {
      for (let at: isize = 0; at < inFours; at += 16) {
        const first = aStep ? v128.load(x + at) : v128.load32_splat(x);
        const second = bStep ? v128.load(y + at) : v128.load32_splat(y);
        v128.store(to + at, operate(operation, first, second));
      }
      for (let i = inFours >> 2; i < width; i++) {
        const first = v128.load32_splat(x + i * aStep);
        const second = v128.load32_splat(y + i * bStep);
        v128.store32_lane(to + i * outStep, operate(operation, first, second), 0);
      }
    }
  }
}

/** Adds each of `rows` to the row of `table` that an int64 of `indices` names. */
export function addRows(table: usize, indices: usize, rows: usize): void {
  const bytes = size(table, 1) * 4;
  for (let row: isize = 0; row < count(indices, 1); row++) {
    let from = data(rows) + row * bytes;
    let to = data(table) + load<isize>(data(indices) + row * 8) * bytes;
    for (let left = bytes; left > 0; left -= 16, from += 16, to += 16) {
      write(to, left, f32x4.add(read(to, left, all(0)), read(from, left, all(0))));
    }
  }
}

/**
 * out = x · gate(x), and its slope. The gate is the logistic function of linear · x + cubic · x³,
 * or, if `linear` is 0, the normal distribution's, by Abramowitz and Stegun's formula 26.2.17.
 */
export function activate(input: usize, out: usize, slopes: usize, linear: f32, cubic: f32): void {
  const bytes = count(input, 1) * 4;
  const from = data(input);
  out = data(out);
  slopes = data(slopes);
  const one = all(1);
  // In two passes, since a shorter chain of steps lets the processor overlap more of them.
  for (let at: isize = 0; at < bytes; at += 16) {
    const x = read(from + at, bytes - at, one);
    const square = f32x4.pmin(f32x4.mul(x, x), all(1e30)); // finite, since `cubic` may be 0
    const power = linear
      ? f32x4.mul(f32x4.abs(x), fused(square, all(-cubic), all(-linear)))
      : f32x4.mul(square, all(-0.5));
    write(out + at, bytes - at, exp(power));
  }
  for (let at: isize = 0; at < bytes; at += 16) {
    const x = read(from + at, bytes - at, one);
    const small = read(out + at, bytes - at, one);
    let tail: v128; // the gate of -|x|
    let rise: v128; // the gate's slope
    if (linear) {
      const share = f32x4.div(one, f32x4.add(one, small));
      tail = f32x4.mul(small, share);
      rise = f32x4.mul(f32x4.mul(tail, share), fused(f32x4.mul(x, all(3 * cubic)), x, all(linear)));
    } else {
      const t = f32x4.div(one, fused(f32x4.abs(x), all(0.2316419), one));
      let sum = fused(t, all(1.330274429), all(-1.821255978));
      sum = fused(t, fused(t, sum, all(1.781477937)), all(-0.356563782));
      rise = f32x4.mul(small, all(0.39894228));
      tail = f32x4.mul(f32x4.mul(rise, t), fused(t, sum, all(0.31938153)));
    }
    const gate = v128.bitselect(tail, f32x4.sub(one, tail), i32x4.shr_s(x, 31));
    write(out + at, bytes - at, f32x4.mul(x, gate));
    write(slopes + at, bytes - at, fused(x, rise, gate));
  }
}

/** One step of Adam, in place. numpy_torch/kernels/elements.py has the formula. */
export function adam(
  weights: usize,
  gradient: usize,
  means: usize,
  squares: usize,
  kept: f32,
  meanShare: f32,
  squareShare: f32,
  correction: f32,
  eps: f32,
  rate: f32,
): void {
  const bytes = count(weights, 1) * 4;
  weights = data(weights);
  gradient = data(gradient);
  means = data(means);
  squares = data(squares);
  for (let at: isize = 0, left = bytes; left > 0; at += 16, left -= 16) {
    const g = read(gradient + at, left, all(0));
    let mean = read(means + at, left, g);
    mean = fused(f32x4.sub(g, mean), all(meanShare), mean);
    let square = f32x4.mul(read(squares + at, left, g), all(1 - squareShare));
    square = fused(f32x4.mul(g, all(squareShare)), g, square);
    const step = f32x4.div(mean, fused(f32x4.sqrt(square), all(1 / correction), all(eps)));
    const weight = f32x4.mul(read(weights + at, left, g), all(kept));
    write(means + at, left, mean);
    write(squares + at, left, square);
    write(weights + at, left, fused(step, all(-rate), weight));
  }
}
