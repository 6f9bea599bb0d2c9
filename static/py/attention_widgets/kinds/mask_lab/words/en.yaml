ids: Token ids, a sample on each line ({pad} is padding)
reset: The lesson's batch
undo: Back to my batch
side: Pad on the
sides:
  left: Left
  right: Right
view: Show
views:
  masks: Masks
  weights: Weights
  leak: Leak test
sample: Sample
head: Head
head_number: head {number}

padding_off: Padding mask off
causal_off: Causal mask off
combined: Combined
every_head: Weights
of_sample: "{name}, sample {number}. Rows are queries and columns are keys."
heads_drawing: >-
  The weights of the {heads} heads for sample {number}. They differ, but all are zero where the
  combined mask is 0. The view "Weights" gives the numbers.
empty_rows: "Empty rows: {positions}"
legend:
  visible: "1: may attend"
  hidden: "0: hidden"
  copy: broadcast copy
  origin: the entry that is copied
  masked: hidden by a mask
why:
  visible: In sample {sample}, [query]{.q} {query} may read [key]{.k} {key}. Neither mask objects.
  future: In sample {sample}, [key]{.k} {key} comes after [query]{.q} {query}, so the causal mask hides it.
  padded: In sample {sample}, [key]{.k} {key} is padding, so it is hidden from [query]{.q} {query} and all the others.
  both: In sample {sample}, [key]{.k} {key} is padding and comes after [query]{.q} {query}. Both masks hide it.
  blind: In sample {sample}, [query]{.q} {query} has nothing to read. Its weights and its output are all zero.

weights: Weights of sample {sample}, head {head}
length: Length of its output
label: Label in the loss
ignored: ignored
sees_nothing: sees nothing
rows:
  blind: >-
    **Nothing is visible from these positions: {positions}.** Every key that the causal mask leaves
    them is padding. Softmax would divide 0 by 0, so such a row is defined to have zero weights, and its
    output is zero.
  full: This sample has no padding, so the padding mask hides nothing in it.
  padded: >-
    The **columns** of padding are zero, but its **rows** are not. A padded query reads the real
    tokens and has an output. The label mask keeps that output out of the loss.
  unmasked: >-
    The padding mask is off, so padding counts as a token like any other. Whatever weight lands in its
    columns is taken from the real tokens.

change: Choose the token to change
moves: How far each position's output moved
verdicts:
  same: same
  moved: moved
  leak: leak
leak:
  future_held: "**No leak.** No earlier real token moved. The changed token and those after it are allowed to."
  future_leaked: >-
    **The future leaks.** Real outputs that moved although they come before the change: {count}. A model
    that predicts the next token could cheat here.
  padding_held: "**No leak.** The padding now holds another vector, and no real token's output moved."
  padding_leaked: >-
    **Padding leaks.** Real outputs that moved: {count}. This sample's result now depends on how much
    padding its batch happens to need.
