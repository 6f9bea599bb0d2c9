how: "Press a cell to change it: {steps} → 0."
keys: Arrow keys move within a grid, and [Enter]{.kbd} presses.
layer: Layer
layer_number: Layer {number}
"off": Switch layer 1 off
choose: Choose a token to see where it looks.
result:
  pass: Solved
  fail: Not yet
count: "{right} of {total} sequences right"
another: Another
sequence: sequence
example: Example
unseen: Test {number}
query: The token that is looking
arcs: Arcs from {token} to the tokens that it reads
table: The query, scores and weights of {token}, and every token's key and output
has: features
key: key
score: score
weight: weight
steps:
  match: Its [query]{.q} {query} times each [key]{.k} is a score
  share: Softmax turns the scores into weights
  blend: Each token's output is its blend of [values]{.v}
wanted: "(should be {wanted})"
right: "(right)"
wrong: "(wrong)"
position: pos. {number}
token: “{token}”
token_at: “{token}” (token {number})
matrices:
  q: $\query{W_q}$
  k: $\key{W_k}$
  v: $\value{W_v}$
names:
  q: query matrix
  k: key matrix
  v: value matrix
breaks: The example works, but this one breaks.
reading:
  alone: "{token} can see only itself, so it gives itself all its weight."
  even: "{token} has the [query]{.q} {query}. Every key scores the same, so it takes an average."
  top: "{token} has the [query]{.q} {query}. It scores {score} with {source}, whose [key]{.k} is {key} and whose [value]{.v} is {value}."
miss:
  output: "{token} gets {got} of {feature}, not {wanted}."
  weights: "{token} gives {source} a weight of {got}, not {wanted} ± 0.1."
cause:
  values: It looks in the right place, so the fault is in $\value{W_v}$.
  silent: It should read {source}, but layer 1 writes nothing that could help to find it.
  uneven: Its scores differ, so its weights are uneven.
  tie: It should read {source}, but {rival} also scores {score}.
  beaten: It should read {source}, but {rival} wins, by {rival_score} to {score}.
  narrow: "{source} scores {score} and its best rival {rival_score}: too small a lead."
judged_later: The ticks and crosses are for layer 2's output.
reset: Reset
hint: Hint ({shown}/{total})
hint_number: Hint {number}.
show_solution: Show solution
hide_solution: Hide solution
solution: One solution
kept: Your own grids are kept, and return when you hide the solution.
load: Edit a copy
undo: Bring my grids back
recall: Bring back the grids that passed
versions: "{count} versions are set aside. Each press brings back the next, and keeps the present one."
product: Show the product $\query{W_q}\key{W_k}^{\top}$
product_caption: What each pair of features adds to a score
