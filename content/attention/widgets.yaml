- id: bank
  kind: context-shift
  word: bank
  sentences:
    river: [ducks, on, the, river, bank]
    money: [cash, from, the, savings, bank]
  vectors: # [water, money]
    bank: [1.3, 1.3]
    ducks: [2.25, 0.15]
    on: [1.2, 0.14]
    the: [0.42, 0.12]
    river: [2.8, 0.6]
    cash: [0.5, 2.9]
    from: [0.85, 0.45]
    savings: [0.95, 1.85]

- id: predict-alone
  kind: predict
  options: [follows, same, weaker]
  answer: same

- id: layer
  kind: layer
  translated: true
  example:
    tokens: [the, bird, likes, to]
    embeddings: [[1, 0, 0, 0], [0, 0.9, 0, 0], [0, 0, 0, 1], [0.8, 0, 0, 0.6]]
  features: [glue, wings, fins, verb]
  swap: bird
  alternatives: {fish: [0, 0, 0.9, 0]}
  matches: [animal, verb]
  w_q: [[2.5, 0], [0, 1.5], [0, 1.5], [1, 0.5]]
  w_k: [[0, 0], [2, 0], [2, 0], [0, 2]]
  values: [wings, fins]
  w_v: [[0, 0], [1, 0], [0, 1], [0, 0]]
  next_words:
    bird: [6, 3, 0, -8]
    fish: [6, 0, 3, -8]
    likes: [-3, 5, 5, 0]
    to: [-4, 0, 0, 7]
    fly: [3, 3, 0, 3]
    swim: [3, 0, 3, 3]

- id: real-weights
  kind: gpt2-heads
  recorded: recorded.json # one head of the chapter gpt2's recording, so that this folder stands alone
  example: names
  heads: {mover: "9.6"}

- id: route
  kind: stages
  route: [text, embeddings, attention, gpt, pre-training, fine-tuning]
  here: attention
  stages: [simple, trainable, causal, heads]
  goal: {width: 768, heads: 12, context: 1024, dropout: 0.1}

- id: missed-train
  kind: translation
  source: [Wir, haben, gestern, den, Zug, nach, Berlin, verpasst]
  source_language: de
  literal: [We, have, yesterday, the, train, to, Berlin, missed]
  target: [We, missed, the, train, to, Berlin, yesterday]
  target_language: en
  word: missed
  scores: # illustrative
    - [4, 1.5, 0, 0, 0, 0, 0, 0]
    - [0.5, 3, 0.5, 0, 1, 0, 0, 4]
    - [0, 0, 0, 4, 2.5, 0, 0, 0]
    - [0, 0, 0, 1.5, 4, 0.5, 1, 1]
    - [0, 0, 0, 0, 1.5, 4, 2.5, 0]
    - [0, 0, 0, 0, 0, 1, 4.5, 0]
    - [0, 0.5, 4.5, 0, 0, 0, 0, 0.5]

- id: predict-bottleneck
  kind: predict
  options: [grows, same, window]
  answer: same

- id: predict-self
  kind: predict
  options: [always, sometimes, never]
  answer: sometimes

- id: dot
  kind: dot-product
  example: &journey
    tokens: [Your, journey, starts, with, one, step]
    embeddings:
      - [0.43, 0.15, 0.89]
      - [0.55, 0.87, 0.66]
      - [0.57, 0.85, 0.64]
      - [0.22, 0.58, 0.33]
      - [0.77, 0.25, 0.10]
      - [0.05, 0.80, 0.55]
  query: journey
  book: {scores: simple_scores_q2}

- id: shares
  kind: softmax
  scores: {river: 1.5, bank: 0.5, the: -1}

- id: simple-steps
  kind: derivation
  example: *journey
  query: journey
  book: {scores: simple_scores_q2, weights: simple_weights_q2, context: simple_context_q2}

- id: rows-and-columns
  kind: product
  example: *journey
  query: with
  key: one

- id: predict-symmetry
  kind: predict
  options: [both, scores, neither]
  answer: scores

- id: all-pairs
  kind: matrix
  example: *journey
  query: journey
  book: {scores: simple_scores, weights: simple_weights}

- id: red-hat
  kind: circuit
  solved: true
  causal: false
  tokens:
    a: []
    and: []
    red: [adjective, red]
    blue: [adjective, blue]
    hat: [noun]
    coat: [noun]
    cup: [noun]
    plate: [noun]
  opening: [a, red, hat, and, coat]
  patterns: [[[a], [blue], [cup], [and], [plate]]]
  goal: marked
  asker: noun
  mark: adjective
  tints: {red: 3, blue: 0}
  layers:
    - reads: [noun, adjective, red, blue]
      width: 1
      writes: [red, blue]
      solution: {q: {noun: [3]}, k: {adjective: [2]}, v: {red: [1, 0], blue: [0, 1]}}

- id: trainable-steps
  kind: derivation
  example: *journey
  query: journey
  projection: {d_out: 2, seed: 123}
  book: {query: query_2, scores: scores_q2_unscaled, weights: weights_q2, context: context_q2}

- id: width
  kind: scaling
  example: *journey
  query: journey
  projection_seed: 123
  seed: 4
  d_k: 64

- id: versions
  kind: output
  example: *journey
  compare: true
  layers:
    - {id: v1, layer: SelfAttentionV1, d_out: 2, seed: 123, book: v1_context}
    - {id: v2, layer: SelfAttentionV2, d_out: 2, seed: 789, book: v2_context}

- id: two-masks
  kind: masking
  example: *journey
  d_out: 2
  seed: 789
  book:
    all: v2_weights
    zeroed: weights_zeroed
    renormalised: weights_renormalised
    hidden: masked_scores_unscaled
    causal: causal_weights

- id: book-dropout
  kind: dropout
  example: *journey
  d_out: 2
  weights_seed: 789
  seed: 123
  p: 0.5
  book: {before: causal_weights, after: dropout_causal_weights}

- id: causal-code
  kind: code-notes
  source: listings/layers_torch.py:CausalAttention
  label: PyTorch
  sizes: {batch: 2, tokens: 6, queries: 6, keys: 6, d_in: 3, d_out: 2}
  notes:
    - {id: layers, line: "self.query, self.key", span: 2}
    - {id: buffer, line: "positions = ", span: 2, shapes: {self.visible: [queries, keys]}}
    - {id: input, line: "tokens = x.shape", shapes: {x: [batch, tokens, d_in]}}
    - id: project
      line: "q, k, v = "
      shapes: {q: [batch, tokens, d_out], k: [batch, tokens, d_out], v: [batch, tokens, d_out]}
    - {id: scores, line: "scores = q @", shapes: {scores: [batch, queries, keys]}}
    - {id: mask, line: masked_fill, shapes: {scores: [batch, queries, keys]}}
    - {id: weights, line: "weights = ", shapes: {weights: [batch, queries, keys]}}
    - {id: result, line: "return ", shapes: {return: [batch, tokens, d_out]}}

- id: causal-output
  kind: output
  example: *journey
  batch: 2
  layers:
    - {id: causal, layer: CausalAttention, d_out: 2, seed: 123, book: causal_context}

- id: predict-width
  kind: predict
  options: [two, one, never]
  answer: one

- id: side-by-side
  kind: output
  example: *journey
  batch: 2
  layers:
    - {id: wide, layer: MultiHeadAttentionWrapper, d_out: 2, num_heads: 2, seed: 123, book: wrapper_context}
    - {id: narrow, layer: MultiHeadAttentionWrapper, d_out: 1, num_heads: 2, seed: 123}

- id: predict-parameters
  kind: predict
  options: [double, same, half]
  answer: same

- id: shapes
  kind: heads
  width: 768
  head_counts: [1, 2, 4, 8, 12, 16, 24]
  heads: 12

- id: heads-code
  kind: code-notes
  source: listings/layers_torch.py:MultiHeadAttention.forward
  label: PyTorch
  sizes: {batch: 2, tokens: 6, queries: 6, keys: 6, width: 768, heads: 12, head_dim: 64}
  notes:
    - {id: project, line: "self.query(x)", shapes: {q: [batch, tokens, width]}}
    - {id: view, line: part.view, shapes: {q: [batch, tokens, heads, head_dim]}}
    - {id: transpose, line: part.transpose, shapes: {q: [batch, heads, tokens, head_dim]}}
    - {id: scores, line: "scores = q @", span: 2, shapes: {scores: [batch, heads, queries, keys]}}
    - {id: context, line: self.drop, shapes: {context: [batch, heads, tokens, head_dim]}}
    - {id: contiguous, line: contiguous, shapes: {context: [batch, tokens, heads, head_dim]}}
    - {id: merge, line: "merged = ", shapes: {merged: [batch, tokens, width]}}
    - {id: out, line: "return ", shapes: {return: [batch, tokens, width]}}

- id: efficient
  kind: output
  example: *journey
  batch: 2
  layers:
    - {id: heads, layer: MultiHeadAttention, d_out: 2, num_heads: 2, seed: 123, book: mha_context}

- id: quiz
  kind: quiz
  questions:
    - {id: context-vector, section: "#weighted-sum", wrong: [best-match, longer, others]}
    - id: what-is-learned
      section: "#trainable"
      wrong: [weights, scores, mask]
      sections: {mask: "#masking"}
    - id: scaled-weight
      section: "#scaling"
      sum: attention.scaled_weight
      sections: {no-softmax: "#softmax"}
    - {id: causal-weights, section: "#masking", sum: attention.causal_weight}
    - {id: kept-weight, section: "#dropout", sum: attention.kept_weight}
    - id: more-heads
      section: "#split-heads"
      wrong: [more-parameters, fewer-tokens, wider-output]
      sections: {wider-output: "#wrapper"}
