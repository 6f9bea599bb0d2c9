word: The word to change
attention: Attention
mask: Mask
first_guess: likeliest
second_guess: second
bus: times three fixed matrices
wire: each token also goes round attention, unchanged
whole_row: the same for the whole row
titles:
  x: Tokens
  w_q: $\query{W_q}$
  w_k: $\key{W_k}$
  w_v: $\value{W_v}$
  q: Queries
  k: Keys
  v: Values
  q_again: Queries, beside the scores
  k_turned: Keys, turned into columns
  v_again: Values, above the blend
  scores: Scores
  masked: Mask
  weights: Softmax
  blend: Blend
  w_next: Possible words
  next: Next word
glosses:
  x: each is a row of features
  q: what I look for
  k: what I am
  v: what I pass on
  scores: query meets key
  masked: no looking ahead
  weights: weights that add up to 1
  blend: values, mixed
  w_next: what suits each
  next: every token’s guess
verdicts:
  guess: The [query]{.q} of “{last}” best matches the [key]{.k} of “{source}”, whose [value]{.v} brings in *{feature}*. It guesses **{guess}**.
  empty: The [query]{.q} of “{last}” best matches the [key]{.k} of “{source}”, whose [value]{.v} is all zeros. It guesses **{guess}**.
  tie: The [query]{.q} of “{last}” best matches the [key]{.k} of “{source}”, but it is still torn between two words.
  alone: Without attention “{last}” knows only itself. **No earlier word can change its guess.**
  peeks: "**Cheating:** “{token}” now sees “{answer}”, the word that it should guess. That guess jumps from {before} to {after}."
  unmasked: Without the mask, each token can see the word that it should guess.
notes:
  tokens: "**Each token is a row of numbers,** and must guess the word after it. By itself, “{last}” knows nothing of the words before. Press Next to see it find out, or point at any number."
  roles: "**Three fixed matrices give each token three roles.** Its [query]{.q} says what it looks for, its [key]{.k} what it can be found by, and its [value]{.v} what it passes on when found."
  scores: "**Every query meets every key:** rows look, columns are looked at. Multiply pair by pair and add up: this dot product is high if the key has what the query looks for."
  mask: "**The mask hides later words.** “{first}” must guess “{second}”, so it may not see it: when a model writes, that word isn’t there yet. Switch the mask off, and watch the top row."
  softmax: "**Softmax turns each row into weights** that add up to 1. The highest score gets the largest share, and −∞ gets none. Dividing by √{size} first keeps the shares from being too sharp."
  blend: "**Each token collects the values,** as much of each as its weight says. This is the only place where something passes from one token to another."
  next: "**The blend is added to the token.** Multiply that sum by a possible word’s row: the higher the result, the likelier the word. Now change the sentence, with attention on and off."
working:
  x: How much “{row}” has of the feature *{column}*
  w_q: How much the feature *{row}* makes a token look for *{column}*
  w_k: How much the feature *{row}* makes a token count as *{column}*
  w_v: How much of the feature *{row}* is passed on as *{column}*
  w_next: How well the feature *{column}* suits “{row}” as the next word
  q: How much “{row}” looks for *{column}*
  k: How much “{row}” counts as *{column}*
  v: How much *{column}* “{row}” passes on
  scores: The query of “{row}” times the key of “{column}”
  kept: “{row}” may see “{column}”, so the score stays
  hidden: “{column}” comes after “{row}”, so it is hidden
  weights: The share of its attention that “{row}” gives “{column}”
  blend: How much *{column}* “{row}” collects from all the values
  no_blend: Attention is off, so “{row}” collects nothing
  next: “{row}” plus its blend, times what suits “{column}”
