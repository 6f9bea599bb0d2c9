// The GPT of program.py in jax-js and in TensorFlow.js. A matrix is [outputs, inputs], as there,
// when its values are made, and is then turned so that no step has to.
import { defaultDevice, init, jit, nn, numpy as np, random, tree, valueAndGrad } from "./index.js";

const [RATE, DECAY, BETA1, BETA2, EPS] = [1e-3, 1e-2, 0.9, 0.999, 1e-8];
const range = (count) => [...Array(count).keys()];

function start({ layers, width, heads, batch, tokens, symbols, dropout }, tensor) {
  const weights = {};
  const filled = (shape, value) =>
    tensor(Float32Array.from(range(shape.reduce((a, b) => a * b)), value), shape);
  const wave = (place) => 0.05 * Math.sin(place * place);
  const linear = (name, inputs, outputs, hasBias = true) => {
    const turned = (i) => wave((i % outputs) * inputs + Math.floor(i / outputs));
    weights[name] = filled([inputs, outputs], turned);
    if (hasBias) weights[`${name}Bias`] = filled([outputs], () => 0);
  };
  const norm = (name) => {
    weights[name] = filled([width], () => 1);
    weights[`${name}Bias`] = filled([width], () => 0);
  };
  weights.symbols = filled([symbols, width], wave);
  weights.places = filled([tokens, width], wave);
  for (const layer of range(layers)) {
    if (!dropout) linear(`qkv${layer}`, width, 3 * width, false);
    for (const head of range(dropout ? heads : 0)) {
      for (const role of "qkv") linear(`${role}${layer}.${head}`, width, width / heads, false);
    }
    linear(`mix${layer}`, width, width);
    linear(`up${layer}`, width, 4 * width);
    linear(`down${layer}`, 4 * width, width);
    norm(`first${layer}`);
    norm(`second${layer}`);
  }
  norm("last");
  linear("out", width, symbols);
  // One-hot rows, since a product is both libraries' quickest way back through a look-up.
  const text = (shift) =>
    filled([batch * tokens, symbols], (i) => {
      const row = Math.floor(i / symbols);
      const place = row + Math.floor(row / tokens) + shift;
      return Number(Math.floor((place * place) / 7) % symbols === i % symbols);
    });
  const mask = filled([tokens, tokens], (i) => (i % tokens > i / tokens ? -1e9 : 0));
  return { weights, ids: text(0), targets: text(1), mask };
}

/** `use` marks a value that is needed again, which jax-js would otherwise free. */
function loss(library, sizes, weights, { ids, targets, mask }) {
  const { use, matmul, scores, split, concat, softmax, logSoftmax, gelu, unit, drop } = library;
  const { layers, width, heads, batch, tokens, dropout } = sizes;
  const size = width / heads;
  const linear = (x, name) => {
    const product = matmul(x, weights[name]);
    return weights[`${name}Bias`] ? product.add(weights[`${name}Bias`]) : product;
  };
  const norm = (x, name) => unit(x).mul(weights[name]).add(weights[`${name}Bias`]);
  const dropped = (x) => (dropout ? drop(x) : x);
  const attend = ([q, k, v]) => {
    const scaled = scores(q, k).mul(size ** -0.5);
    return matmul(dropped(softmax(scaled.add(use(mask)))), v);
  };
  const together = (x, layer) => {
    const byHead = (part) => part.reshape([batch, tokens, heads, size]).transpose([0, 2, 1, 3]);
    return attend(split(linear(x, `qkv${layer}`), 3, 1).map(byHead)).transpose([0, 2, 1, 3]);
  };
  const apart = (x, layer) => {
    const part = (name) => linear(use(x), name).reshape([batch, tokens, size]);
    const head = (at) => attend([..."qkv"].map((role) => part(`${role}${layer}.${at}`)));
    return concat(range(heads).map(head), 2);
  };
  let x = matmul(ids, weights.symbols).reshape([batch, tokens, width]).add(weights.places);
  x = x.reshape([-1, width]);
  for (const layer of range(layers)) {
    const mixed = (dropout ? apart : together)(norm(use(x), `first${layer}`), layer);
    x = x.add(dropped(linear(mixed.reshape([-1, width]), `mix${layer}`)));
    const hidden = gelu(linear(norm(use(x), `second${layer}`), `up${layer}`));
    x = x.add(dropped(linear(hidden, `down${layer}`)));
  }
  const picked = logSoftmax(linear(norm(x, "last"), "out")).mul(targets);
  return picked.sum().mul(-1 / (batch * tokens));
}

/** Makes a step once, so that all turns share its compilation. */
function jax(sizes) {
  const library = (key) => ({
    use: (x) => x.ref,
    matmul: np.matmul,
    scores: (q, k) => np.matmul(q, np.matrixTranspose(k)),
    split: np.split,
    concat: np.concatenate,
    softmax: (x) => nn.softmax(x, -1),
    logSoftmax: (x) => nn.logSoftmax(x, -1),
    gelu: (x) => nn.gelu(x, { approximate: false }),
    unit: (x) => nn.standardize(x, -1, { epsilon: 1e-5 }),
    drop(x) {
      const [next, own] = random.split(key);
      key = next;
      const kept = random.bernoulli(own, 1 - sizes.dropout, x.shape);
      return np.where(kept, x.mul(1 / (1 - sizes.dropout)), 0);
    },
  });
  const step = jit(({ weights, means, squares }, data, key, rate, correction) => {
    const lossOf = (w) => loss(library(key), sizes, w, data);
    const [value, gradients] = valueAndGrad(lossOf)(tree.ref(weights));
    const next = { weights: {}, means: {}, squares: {} };
    for (const [name, g] of Object.entries(gradients)) {
      const mean = means[name].mul(BETA1).add(g.ref.mul(1 - BETA1));
      const square = squares[name].mul(BETA2).add(np.square(g).mul(1 - BETA2));
      const move = mean.ref.mul(rate.ref).div(np.sqrt(square.ref).div(correction.ref).add(EPS));
      next.weights[name] = weights[name].mul(1 - RATE * DECAY).sub(move);
      next.means[name] = mean;
      next.squares[name] = square;
    }
    return [value, next];
  });
  return () => {
    const { weights, ...data } = start(sizes, (values, shape) => np.array(values, { shape }));
    const zeros = () => tree.map((w) => np.zeros(w.shape), weights);
    let state = { weights, means: zeros(), squares: zeros() };
    return (count) => {
      const numbers = [RATE / (1 - BETA1 ** count), Math.sqrt(1 - BETA2 ** count)];
      const [value, next] = step(state, tree.ref(data), random.key(count), ...numbers);
      state = next;
      return value.item();
    };
  };
}

function tensorflow(sizes) {
  const library = {
    ...tf,
    use: (x) => x,
    matmul: tf.matMul,
    scores: (q, k) => tf.matMul(q, k, false, true),
    gelu: (x) => x.mul(tf.erf(x.mul(Math.SQRT1_2)).add(1)).mul(0.5),
    unit(x) {
      const centred = x.sub(x.mean(-1, true));
      return centred.mul(centred.square().mean(-1, true).add(1e-5).rsqrt());
    },
    drop: (x) => tf.dropout(x, sizes.dropout),
  };
  return () => {
    tf.disposeVariables();
    const { weights, ...data } = start(sizes, tf.tensor);
    for (const name in weights) weights[name] = tf.variable(weights[name]);
    const adam = tf.train.adam(RATE, BETA1, BETA2, EPS);
    return () =>
      tf.tidy(() => {
        const { value, grads } = tf.variableGrads(() => loss(library, sizes, weights, data));
        for (const w of Object.values(weights)) w.assign(w.mul(1 - RATE * DECAY));
        adam.applyGradients(grads);
        return value.dataSync()[0];
      });
  };
}

await init("wasm");
defaultDevice("wasm");
await tf.setBackend("wasm");
const trainers = {};

export function turn(name, sizes, steps) {
  const key = JSON.stringify([name, sizes]);
  trainers[key] ??= { jax, tensorflow }[name](sizes);
  const [step, times, losses] = [trainers[key](), [], []];
  for (const done of range(steps)) {
    const started = performance.now();
    losses.push(step(done + 1));
    times.push(performance.now() - started);
  }
  return { times, losses };
}
