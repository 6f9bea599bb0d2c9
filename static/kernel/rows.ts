// Work along the last axis of contiguous arrays, each with its way back.
import { count, data, size } from "./arrays";
import { all, exp, fused, greatest, read, total, write } from "./lanes";

/**
 * out = softmax(scale · input), for a scale above 0.
 * If `isCausal`, row i of a matrix sees its first i + 1 columns.
 * `stats` gets each row's greatest score, and then each row's sum of exponentials.
 */
export function softmax(input: usize, out: usize, stats: usize, scale: f32, isCausal: bool): void {
  const bytes = size(input, 1) * 4;
  const rows = count(input, 2);
  const queries = size(input, 2);
  const lowest = all(-Infinity);
  const factor = all(scale);
  let from = data(input);
  let to = data(out);
  for (let row: isize = 0; row < rows; row++, from += bytes, to += bytes) {
    const seen = isCausal ? min(bytes, ((row % queries) + 1) * 4) : bytes;
    let most = lowest;
    for (let at: isize = 0; at < seen; at += 16) {
      most = f32x4.pmax(most, f32x4.mul(read(from + at, seen - at, lowest), factor));
    }
    most = greatest(most);
    let sum = all(0);
    let at: isize = 0;
    for (; at < seen; at += 16) {
      const raised = exp(f32x4.sub(f32x4.mul(read(from + at, seen - at, lowest), factor), most));
      sum = f32x4.add(sum, raised);
      write(to + at, bytes - at, raised);
    }
    for (; at < bytes; at += 16) write(to + at, bytes - at, all(0));
    sum = total(sum);
    v128.store32_lane(data(stats) + row * 4, most, 0);
    v128.store32_lane(data(stats) + (rows + row) * 4, sum, 0);
  }
  // Apart, so that the next row need not wait for this one's sum.
  to = data(out);
  for (let row: isize = 0; row < rows; row++, to += bytes) {
    const share = f32x4.div(all(1), v128.load32_splat(data(stats) + (rows + row) * 4));
    for (let at: isize = 0; at < bytes; at += 16) {
      write(to + at, bytes - at, f32x4.mul(read(to + at, bytes - at, share), share));
    }
  }
}

export function softmaxBack(weights: usize, gradient: usize, out: usize, scale: f32): void {
  const bytes = size(weights, 1) * 4;
  const zero = all(0);
  let p = data(weights);
  let g = data(gradient);
  let to = data(out);
  for (let rows = count(weights, 2); rows; rows--, p += bytes, g += bytes, to += bytes) {
    let sum = zero;
    for (let at: isize = 0; at < bytes; at += 16) {
      sum = fused(read(p + at, bytes - at, zero), read(g + at, bytes - at, zero), sum);
    }
    sum = total(sum);
    for (let at: isize = 0, left = bytes; left > 0; at += 16, left -= 16) {
      const weight = f32x4.mul(read(p + at, left, zero), all(scale));
      write(to + at, left, f32x4.mul(weight, f32x4.sub(read(g + at, left, zero), sum)));
    }
  }
}

/** A layer norm. `stats` gets each row's mean and the reciprocal of its deviation. */
export function normalise(
  input: usize,
  weight: usize,
  bias: usize,
  out: usize,
  stats: usize,
  eps: f32,
): void {
  const bytes = size(input, 1) * 4;
  const width = all(f32(size(input, 1)));
  const zero = all(0);
  let x = data(input);
  let to = data(out);
  weight = data(weight);
  bias = data(bias);
  stats = data(stats);
  for (let rows = count(input, 2); rows; rows--, x += bytes, to += bytes, stats += 8) {
    let sum = zero;
    for (let at: isize = 0; at < bytes; at += 16) {
      sum = f32x4.add(sum, read(x + at, bytes - at, zero));
    }
    const mean = f32x4.div(total(sum), width);
    sum = zero;
    for (let at: isize = 0; at < bytes; at += 16) {
      const centred = f32x4.sub(read(x + at, bytes - at, mean), mean);
      sum = fused(centred, centred, sum);
    }
    const scale = f32x4.div(all(1), f32x4.sqrt(f32x4.add(f32x4.div(total(sum), width), all(eps))));
    v128.store32_lane(stats, mean, 0);
    v128.store32_lane(stats + 4, scale, 0);
    for (let at: isize = 0, left = bytes; left > 0; at += 16, left -= 16) {
      const unit = f32x4.mul(f32x4.sub(read(x + at, left, mean), mean), scale);
      write(to + at, left, fused(unit, read(weight + at, left, zero), read(bias + at, left, zero)));
    }
  }
}

/** `out` gets the input's gradient, and the weight's is added to `ofWeight`. */
export function normaliseBack(
  input: usize,
  weight: usize,
  stats: usize,
  gradient: usize,
  out: usize,
  ofWeight: usize,
): void {
  const bytes = size(input, 1) * 4;
  const share = all(-1 / f32(size(input, 1)));
  const zero = all(0);
  let x = data(input);
  let g = data(gradient);
  let to = data(out);
  weight = data(weight);
  ofWeight = data(ofWeight);
  stats = data(stats);
  for (let rows = count(input, 2); rows; rows--, x += bytes, g += bytes, to += bytes, stats += 8) {
    const mean = v128.load32_splat(stats);
    const scale = v128.load32_splat(stats, 4);
    let shift = zero;
    let tilt = zero;
    for (let at: isize = 0, left = bytes; left > 0; at += 16, left -= 16) {
      const unit = f32x4.mul(f32x4.sub(read(x + at, left, mean), mean), scale);
      const given = read(g + at, left, zero);
      const weighted = f32x4.mul(given, read(weight + at, left, zero));
      shift = f32x4.add(shift, weighted);
      tilt = fused(weighted, unit, tilt);
      write(ofWeight + at, left, fused(given, unit, read(ofWeight + at, left, zero)));
    }
    shift = f32x4.mul(total(shift), share);
    tilt = f32x4.mul(f32x4.mul(total(tilt), share), scale);
    for (let at: isize = 0, left = bytes; left > 0; at += 16, left -= 16) {
      const centred = f32x4.sub(read(x + at, left, mean), mean);
      const shifted = fused(read(g + at, left, zero), read(weight + at, left, zero), shift);
      write(to + at, left, f32x4.mul(fused(centred, tilt, shifted), scale));
    }
  }
}
