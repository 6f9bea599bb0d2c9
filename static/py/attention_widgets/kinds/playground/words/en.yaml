examples: Examples
reset: Start over
undo: Back to my numbers
earlier: Earlier entries
earlier_count: Earlier entries ({count})
earlier_switches: "{example}, switches changed"
unsaved: Not all of this fits into the browser's storage. The largest or oldest entries will be gone after a reload.
stand_in: These numbers are from the opening example, until the error in the form is mended.
link_with_error: The link holds the form as it is, with its error.
link_too_long: The form holds too much text for a link.

fields:
  source: What you start from
  tokens: Tokens
  embeddings: Embeddings, one row for each token
  key_tokens: Key tokens, if they differ
  q: "[Queries]{.q} Q"
  k: "[Keys]{.k} K"
  v: "[Values]{.v} V"
  projection: Projections
  d_out: Output width
  seed: Seed
  w_q: "[Query]{.q} weights"
  w_k: "[Key]{.k} weights"
  w_v: "[Value]{.v} weights"
  w_out: Output weights
  transposed: Transposed, as in `nn.Linear`
  project_output: Output projection
  heads: Heads
  scale: Scaling
  factor: Multiply by
  causal: Causal mask
  own_mask: My own mask
  padding: Padded keys at end
  mask: "Mask: 1 may attend, 0 is hidden"
  dropout: Dropout rate
  dropout_seed: Dropout seed
sources:
  embeddings: Embeddings
  qkv: Own Q, K, V
projections:
  none: "None: Q = K = V"
  uniform: Seeded, as torch.rand
  linear: Seeded, as nn.Linear
  pasted: My own matrices
scales:
  none: None
  root: ÷ $\sqrt{d_k}$
  custom: Other

understood:
  x: Read as a matrix of shape {shape}.
  q: Q is {shape},
  k: K is {shape} and
  v: V is {shape}.
paste_hint: Type, or paste from Python, NumPy, PyTorch or a spreadsheet.
labels_used: The rows came with labels, so those are the tokens.
token_count: "The token count ({tokens}) differs from the row count ({rows}). Spare tokens are unused, and spare rows are numbered."

stale: These numbers are from the last input that worked.
not_whole: Enter a whole number from {least} to {most}.
not_in_range: Enter a number from {least} to {most}.
heads_misfit: A width of {width} cannot be split evenly into {heads} heads. Change one of the two.
key_width: Keys of width {found} cannot meet queries of width {wanted}. A dot product needs equal widths.
value_rows: Every key needs one value, but the row counts are {wanted} for K and {found} for V.
weight_rows: This matrix needs a row for each feature that goes into it, so {wanted}, not {found}. Is it transposed?
weight_columns: Transposed, this matrix needs a column for each feature that goes into it, so {wanted}, not {found}.
mask_shape: The mask is {rows} × {columns}. It must be {queries} × {keys}, or one row of {keys} for all queries.
overflow: These numbers are so large that their products overflow. Scale them down.
link_damaged: This link is damaged, cut short or too large, so the default example is shown. Ask for the link again.
link_newer: This link comes from a newer version of the course, so the default example is shown.

axes:
  query: Query
  key: Key
  feature: Feature
sheets:
  x: Embeddings X
  w_q: "[Query]{.q} weights"
  w_k: "[Key]{.k} weights"
  w_v: "[Value]{.v} weights"
  q: "[Queries]{.q}"
  k: "[Keys]{.k}"
  v: "[Values]{.v}"
  scores: Scores
  scaled: Scaled scores
  masked: Masked scores
  softmax: Weights before dropout
  weights: Attention weights
  terms: Weight × value
  context: Context vectors
  w_out: Output weights
  b_out: Output bias
  output: Output
of_head: "{name}, head {head}"
head_shown: Head shown
features_shown: Features shown
part: rows {top}–{bottom}, columns {left}–{right}
overview_hint: >-
  Queries run down and keys across; colour follows the square root of the weight. Click a cell, or
  use the arrow keys, to move the frame. The tables show what is inside it.
legend:
  masked: Hidden by the mask
  dropped: Dropped
trace: From the query [{query}]{.q} to the key [{key}]{.k}
trace_steps:
  scores: Score
  scaled: Scaled
  masked: Masked
  softmax: Softmax
  weights: Weight
blind: "Queries with no key left to see: {count}. Their weights and context vectors are zero here, where a plain softmax would give NaN."

working: Every step
steps:
  inputs: Queries, keys, values
  scores: Scores
  scale: Scale
  mask: Mask
  softmax: Softmax
  dropout: Dropout
  sum: Weighted sum
  output: Output
explain:
  plain: "With no projections, each embedding plays all three parts: $\\query{Q} = \\key{K} = \\value{V} = X$."
  projected: "Three matrices turn each embedding into its three parts: $\\query{Q} = X\\query{W_q}$, $\\key{K} = X\\key{W_k}$ and $\\value{V} = X\\value{W_v}$."
  given: These are yours, as you entered them.
  split: Their columns are cut into {heads} equal slices, and head {head} gets the slice shown.
  scores: $\query{Q}\key{K}^\top$ holds the dot product of every query (a row) with every key (a column).
  root: Here $d_k$ = {width}, so dividing by $\sqrt{d_k}$ multiplies every score by {factor}.
  custom: Every score is multiplied by {factor}.
  mask: A hidden score becomes −∞, which softmax turns into a weight of exactly 0.
  offset: The lengths differ, so the causal mask lines up the last query with the last key.
  softmax: In each row, raise $e$ to every score and divide by the total. Choose a cell of any score or weight matrix to see its row worked.
  dropout: Each of these weights is zeroed with probability {p}, and the rest are multiplied by {factor}. That gives the attention weights at the top.
  dropout_all: At a rate of 1, every one of these weights is zeroed.
  sum: Multiply each key's value by the weight that the chosen query gives it. Adding down the columns gives that query's context vector.
  merge: The heads' context vectors are laid side by side.
  out: The result is multiplied by the output weights.
  out_bias: The result is multiplied by the output weights, and the bias is added.
row_of: The row of [{query}]{.q}
row:
  score: Score $s$
  raised: exp($s$)
  shifted: exp($s-m$)
  share: ÷ total
total: The total over all keys is {total}.
shifted: The largest score, $m$ = {shift}, was subtracted first, which changes no weight.
output_of: "Output for [{query}]{.q}"
context_of: "Sum for [{query}]{.q}:"

take_away: Take it with you
library: Library
copy_code: Copy code
export: Save a matrix
share: Share
address: Link
copy_link: Copy
