// The float32 matrix product. Both sides are copied, a block at a time, into the order in which
// the tile reads them, so their strides hardly matter.
import { count, data, matrix, size, stride } from "./arrays";
import { all, fused, read, write } from "./lanes";

// A block of b, which stays in the processor's second cache.
const DEPTH: isize = 256;
const WIDTH: isize = 256;

/** Interleaves four lines, a vector every `step` bytes. The last stands in for any that lack. */
function pack(
  from: usize,
  lines: isize,
  across: isize,
  along: isize,
  depth: isize,
  to: usize,
  step: isize,
): void {
  const end = to + depth * step;
  if (across === 4 && lines >= 4) {
    for (; to < end; to += step, from += along) v128.store(to, v128.load(from));
    return;
  }
  const second = from + min(1, lines - 1) * across;
  const third = from + min(2, lines - 1) * across;
  const fourth = from + min(3, lines - 1) * across;
  let at: isize = 0;
  for (; along === 4 && to + 3 * step < end; to += 4 * step, at += 16) {
    const a = v128.load(from + at);
    const b = v128.load(second + at);
    const c = v128.load(third + at);
    const d = v128.load(fourth + at);
    let ab = v128.shuffle<f32>(a, b, 0, 4, 1, 5);
    let cd = v128.shuffle<f32>(c, d, 0, 4, 1, 5);
    v128.store(to, v128.shuffle<f64>(ab, cd, 0, 2));
    v128.store(to + step, v128.shuffle<f64>(ab, cd, 1, 3));
    ab = v128.shuffle<f32>(a, b, 2, 6, 3, 7);
    cd = v128.shuffle<f32>(c, d, 2, 6, 3, 7);
    v128.store(to + 2 * step, v128.shuffle<f64>(ab, cd, 0, 2));
    v128.store(to + 3 * step, v128.shuffle<f64>(ab, cd, 1, 3));
  }
  for (; to < end; to += step, at += along) {
    store<f32>(to, load<f32>(from + at));
    store<f32>(to, load<f32>(second + at), 4);
    store<f32>(to, load<f32>(third + at), 8);
    store<f32>(to, load<f32>(fourth + at), 12);
  }
}

/** Writes up to eight sums of a row, on top of those at `start` unless that is 0. */
function finish(out: usize, start: usize, left: isize, low: v128, high: v128): void {
  write(out, left, start ? f32x4.add(low, read(start, left, low)) : low);
  if (left <= 16) return;
  write(out + 16, left - 16, start ? f32x4.add(high, read(start + 16, left - 16, high)) : high);
}

/** Four packed rows of a with all of b's block, eight columns at a time, summed in registers. */
function strip(
  packed: usize,
  b: usize,
  depth: isize,
  rows: isize,
  left: isize,
  out: usize,
  outStep: isize,
  start: usize,
  startStep: isize,
): void {
  const end = packed + depth * 16;
  for (; left > 0; left -= 32, out += 32, start += start ? 32 : 0) {
    let low0 = all(0);
    let low1 = low0;
    let low2 = low0;
    let low3 = low0;
    let high0 = low0;
    let high1 = low0;
    let high2 = low0;
    let high3 = low0;
    let a = packed;
    do {
      const low = v128.load(b);
      const high = v128.load(b, 16);
      let factor = v128.load32_splat(a);
      low0 = fused(factor, low, low0);
      high0 = fused(factor, high, high0);
      factor = v128.load32_splat(a, 4);
      low1 = fused(factor, low, low1);
      high1 = fused(factor, high, high1);
      factor = v128.load32_splat(a, 8);
      low2 = fused(factor, low, low2);
      high2 = fused(factor, high, high2);
      factor = v128.load32_splat(a, 12);
      low3 = fused(factor, low, low3);
      high3 = fused(factor, high, high3);
      a += 16;
      b += 32;
    } while (a < end);
    finish(out, start, left, low0, high0);
    if (rows > 1) finish(out + outStep, start + startStep, left, low1, high1);
    if (rows > 2) finish(out + 2 * outStep, start + 2 * startStep, left, low2, high2);
    if (rows > 3) finish(out + 3 * outStep, start + 3 * startStep, left, low3, high3);
  }
}

/**
 * out = a @ b + bias, with batches broadcast. None is empty, and the rows of `out` are contiguous.
 * `bias` is a contiguous row, or 0. `scratch` holds DEPTH · (WIDTH + 4) floats, and 16 to align.
 */
export function product(a: usize, b: usize, bias: usize, out: usize, scratch: usize): void {
  const rows = size(out, 2);
  const outStep = stride(out, 2);
  const aAcross = stride(a, 2);
  const aAlong = stride(a, 1);
  const bAcross = stride(b, 1);
  const bAlong = stride(b, 2);
  const packedA = (data(scratch) + 63) & ~63;
  const packedB = packedA + DEPTH * 16;
  for (let index: isize = 0; index < count(out, 3); index++) {
    for (let column: isize = 0; column < size(out, 1); column += WIDTH) {
      const width = min(WIDTH, size(out, 1) - column);
      const corner = matrix(out, out, index) + column * 4;
      for (let done: isize = 0; done < size(a, 1); done += DEPTH) {
        const depth = min(DEPTH, size(a, 1) - done);
        const blockA = matrix(a, out, index) + done * aAlong;
        const blockB = matrix(b, out, index) + done * bAlong + column * bAcross;
        for (let at: isize = 0; at < width; at += 4) {
          const to = packedB + (at & ~7) * depth * 4 + (at & 4) * 4;
          pack(blockB + at * bAcross, width - at, bAcross, bAlong, depth, to, 32);
        }
        for (let row: isize = 0; row < rows; row += 4) {
          const to = corner + row * outStep;
          const start = done ? to : bias ? data(bias) + column * 4 : 0;
          const startStep = done ? outStep : 0;
          pack(blockA + row * aAcross, rows - row, aAcross, aAlong, depth, packedA, 16);
          strip(packedA, packedB, depth, rows - row, width * 4, to, outStep, start, startStep);
        }
      }
    }
  }
}
