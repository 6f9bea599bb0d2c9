// Draws from a `random.Random`, which is passed as its `id`. After its header, CPython's object
// holds the place of the next word, and then the 624 words of the Mersenne Twister.
import { count, data } from "./arrays";
import { all } from "./lanes";

const BYTES: isize = 624 * 4;
const AHEAD: isize = 397 * 4;

function twisted(words: v128, next: v128, far: v128): v128 {
  const joined = v128.bitselect(words, next, i32x4.splat(0x80000000));
  const odd = v128.and(i32x4.shr_s(i32x4.shl(next, 31), 31), i32x4.splat(0x9908b0df));
  return v128.xor(v128.xor(far, i32x4.shr_u(joined, 1)), odd);
}

function twist(state: usize): void {
  for (let at: isize = 0; at < BYTES; ) {
    const far = at + AHEAD < BYTES ? at + AHEAD : at + AHEAD - BYTES;
    const here = state + at;
    if (max(at + 4, far) + 16 <= BYTES) {
      v128.store(here, twisted(v128.load(here), v128.load(here, 4), v128.load(state + far)));
      at += 16;
    } else {
      at += 4;
      const next = v128.load32_zero(state + (at % BYTES));
      const word = twisted(v128.load32_zero(here), next, v128.load32_zero(state + far));
      v128.store32_lane(here, word, 0);
    }
  }
}

function tempered(words: v128): v128 {
  words = v128.xor(words, i32x4.shr_u(words, 11));
  words = v128.xor(words, v128.and(i32x4.shl(words, 7), i32x4.splat(0x9d2c5680)));
  words = v128.xor(words, v128.and(i32x4.shl(words, 15), i32x4.splat(0xefc60000)));
  return v128.xor(words, i32x4.shr_u(words, 18));
}

function nextWord(twister: usize): u64 {
  if (load<isize>(twister, 8) * 4 >= BYTES) {
    twist(twister + 12);
    store<isize>(twister, 0, 8);
  }
  const place = load<isize>(twister, 8);
  store<isize>(twister, place + 1, 8);
  return u32(i32x4.extract_lane(tempered(v128.load32_zero(twister + place * 4, 12)), 0));
}

/** Fills `out` with `factor` where 53 random bits are below `chance`, and with 0 elsewhere. */
export function dropout(twister: usize, out: usize, chance: f64, factor: f32): void {
  const limit = i64(ceil(chance * 9007199254740992));
  const mask: i64 = (1 << 53) - 1;
  const end = data(out) + count(out, 1) * 4;
  for (let to = data(out); to < end; to += 4) {
    let at = load<isize>(twister, 8) * 4;
    for (; at + 16 <= BYTES && to + 8 < end; at += 16, to += 8) {
      const words = tempered(v128.load(twister + at, 12));
      const bits = v128.and(v128.shuffle<u32>(words, words, 1, 0, 3, 2), i64x2.splat(mask));
      const kept = v128.and(i64x2.lt_s(bits, i64x2.splat(limit)), all(factor));
      v128.store64_lane(to, v128.shuffle<f32>(kept, kept, 0, 2, 0, 2), 0);
    }
    store<isize>(twister, at >> 2, 8);
    const bits = i64((nextWord(twister) << 32) | nextWord(twister)) & mask;
    store<f32>(to, bits < limit ? factor : 0);
  }
}
