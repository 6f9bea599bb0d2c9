title: Coding attention mechanisms
subtitle: From one dot product to the layer inside GPT-2, six words at a time.
summary: >-
  Scores, softmax, weighted sum. Build self-attention from a dot product, then add trainable weights,
  a causal mask and several heads until it is GPT-2's layer.
tags: [Self-attention, "Query, key, value", Causal mask, Dropout, Multi-head attention]

sections:
  fits:
    input: Embeddings
    operation: Let tokens read each other
    output: Context vectors
  long-sequences:
    input: German tokens
    operation: Choose what to read for each word
    output: English tokens
  origins:
    input: One sequence
    operation: Attend to that same sequence
    output: The sequence, in context
  simple:
    input: Six embeddings
    operation: Scores, softmax, weighted sum
    output: One context vector
  all-tokens:
    input: Six embeddings
    operation: The same, as two matrix products
    output: Six context vectors
  trainable:
    input: Six embeddings
    operation: Project, then attend with scaling
    output: Six context vectors
  causal:
    input: A batch of embeddings
    operation: Attend, with a mask and dropout
    output: Context vectors
  heads:
    input: A batch of embeddings
    operation: Split, attend, merge, project
    output: Context vectors

widgets:
  bank:
    title: Drag a word, and watch "bank" move
    caption: >-
      Each ring is a word's vector, set by hand; the rest is computed. The arrow keys move a ring too.
    x_axis: to do with water
    y_axis: to do with money
    sentences:
      river: By the river
      money: About money
  predict-alone:
    question: >-
      Suppose that there were no attention, so that no token could read another. You change "bird" to "fish". What
      happens to the guess after "to"?
    options:
      follows: It becomes "swim"
      same: Nothing at all
      weaker: It shifts a little
    why: >-
      "to" has one embedding, whatever came before it. The same numbers go in, so the same guess comes out.
  layer:
    title: One attention layer, from the tokens to the next word
    caption: >-
      We set this model's numbers by hand, so that each feature has a name; "glue" marks little words such as "the" and "to".
      The rest is computed. A real model learns its numbers, has thousands of unnamed features, and stacks many such layers.
    names: {glue: glue, wings: wings, fins: fins, verb: verb, animal: animal}
  real-weights:
    title: Where one head of GPT-2 looks
    caption: >-
      Recorded from GPT-2; ␣ is a space. Point at any token to see its weights. A head that finds nothing to fetch
      [rests on the first token](gpt2#sink).
    heads:
      mover: looks for a name
  shares:
    title: Drag the scores
  rows-and-columns:
    title: Point at a score, and see its row meet its column
  predict-bottleneck:
    question: >-
      You give such a pair of RNNs a sentence of eighty words instead of eight. How much does the encoder hand to
      the decoder?
    options:
      grows: Ten times as many numbers
      same: Just as many as before
      window: Only the last eight words
    why: >-
      The state is one vector of a fixed size, and every word is folded into it. Eighty words must fit where eight
      did, so the longer the sentence, the more is lost. This is the RNN's *bottleneck*.
  red-hat:
    title: A noun finds its adjective
    caption: The matrices are hand-set, and everything else is computed. A word whose query is 0 takes a plain average.
    features: {noun: noun, adjective: adjective, red: red, blue: blue}
  predict-self:
    question: Does a token get its highest score when it is compared with itself?
    options:
      always: Always. Nothing is more like it
      sometimes: Not always. Another can win
      never: Never. It skips itself
    why: >-
      A dot product grows with length as well as with agreement, so a longer vector that points nearly
      the same way can win. Here ((dot.not_highest_with_self)) of the six tokens score highest with
      another token. Make "with" the query in the next figure to see one.
  dot:
    title: A score is a dot product
    caption: >-
      Point at a token, tap it or use the arrow keys. The drawing shows the plane that the two vectors
      share, so their lengths and the angle between them are true.
  route:
    title: The road to a language model, and our part of it
    caption: Choose a stage to jump to it. Each gets a tick once you have read it.
    route:
      text: Text
      embeddings: Embeddings
      attention: Attention
      gpt: GPT
      pre-training: Pre-training
      fine-tuning: Fine-tuning
    stages:
      simple:
        name: Simple self-attention
        adds: The idea, with nothing to train
      trainable:
        name: Trainable weights
        adds: Adds queries, keys and values
      causal:
        name: Causal attention
        adds: Adds a mask and dropout
      heads:
        name: Several heads
        adds: Adds many patterns at once
    goal: The goal is GPT-2's attention layer
  missed-train:
    title: Three ways to translate a sentence
    caption: These attention weights are illustrative. They are set by hand, not taken from a trained model.
    notes:
      literal: >-
        **Every word is right and the sentence is wrong.** "We have yesterday the train to Berlin
        missed." To write the second English word, you need the eighth German one.
      rnn: >-
        **The order is right, but there is a bottleneck.** The encoder reads down the left side and the
        decoder writes down the right. All that passes between them is one vector of fixed size.
      attention: >-
        **Each output word looks back at all the input.** Point at an English word to see what it reads.
        "missed" draws on both halves of the German verb, "haben" and "verpasst", at opposite ends of the
        sentence.
  simple-steps:
    title: The context vector of "journey"
    caption: Press Next, or use the arrow keys.
  predict-symmetry:
    question: >-
      Compare "Your" looking at "journey" with "journey" looking at "Your". What is the same in both
      directions?
    options:
      both: The score and the weight
      scores: The score, but not the weight
      neither: Neither of them
    why: >-
      A dot product ignores order, so both scores are ((all-pairs.scores[0][1])). But softmax compares a
      score with the others *in its row*, and "journey" has stronger candidates. The weights are
      ((all-pairs.weights[0][1])) and ((all-pairs.weights[1][0])).
  all-pairs:
    title: Every token as the query
    caption: Point at a cell, tap it, or move there with the arrow keys, to see its arithmetic and its row's blend.
  trainable-steps:
    title: The context vector of "journey", with queries, keys and values
    caption: The three matrices are random numbers from the seed 123. A seed makes a random draw repeatable.
  width:
    title: Softmax with and without scaling
    mark: "GPT-2: 64"
    notes:
      random: >-
        The bars are one random query against six random keys. The figures under them sum up ((width.draws)) such
        draws. A median is the middle result, and the gradient says how far the weights move when a score is nudged.
      sentence: >-
        Here the six scores of "journey" are magnified by $\sqrt{d_k/2}$, as a wider layer would magnify
        them. Two bars survive instead of one because two scores nearly tie: ((width.scores[1])) and
        ((width.scores[2])). Scaling undoes the magnification exactly.
  versions:
    title: Same layer, different starting values
    layers:
      v1: Version 1
      v2: Version 2
  two-masks:
    title: Two ways to hide the future
    caption: >-
      The scores are those of version 2, with the seed 789. A difference of around $10^{-16}$ is the
      computer's rounding.
  book-dropout:
    title: Dropout on the causal weights
    caption: >-
      Numbers are rounded only for display, so ((book-dropout.before[2][0])) doubled appears as
      ((book-dropout.after[2][0])). Some builds of PyTorch draw other zeros from the same seed.
  causal-code:
    title: Causal attention on a batch
    notes:
      layers: >-
        Three projections, as in version 2, and a dropout layer. Being a layer, it knows whether the model
        is training, so `model.eval()` can switch it off.
      buffer: >-
        The mask is built once, for the longest input allowed, `context_length`. It is True where the query's
        position is at least the key's. A *buffer* moves to the GPU with the layer, but is not trained.
      input: Two sequences of six tokens come in. A later batch may be shorter, so we read its length here.
      project: A linear layer works on the last axis and leaves the others alone, so the batch needs no loop.
      scores: >-
        `transpose(-2, -1)` swaps only the last two axes; `.T` would move the batch axis as well. Each sequence
        gets its own square of scores.
      mask: >-
        Cut the mask down to this input's length. `masked_fill` *overwrites* where it is given True, and our
        mask is True where attending is *allowed*, so `~` flips it. One mask serves the whole batch.
      weights: >-
        Softmax runs across the keys, and turns each −∞ into exactly 0. Dropout comes after it, on the
        weights.
      result: The weighted sum of the values. Every token of every sequence leaves with one context vector.
  causal-output:
    title: The causal layer's output
    layers:
      causal: Causal attention
  predict-width:
    question: You keep two heads in the list, and want two output features for each token. What must `d_out` be?
    options:
      two: "2"
      one: "1"
      never: No value will do. Two heads give at least four.
    why: >-
      In this class `d_out` is the width of *each* head, so the output has `num_heads * d_out` features. Compare
      both settings in the next figure. This is the book's exercise 3.2.
  side-by-side:
    title: Two heads, joined end to end
    layers:
      wide: 2 features a head
      narrow: 1 feature a head
  predict-parameters:
    question: >-
      A layer of this kind is 768 wide and has 12 heads. You change it to 24 heads at the same width. What
      happens to the number of parameters?
    options:
      double: It doubles
      same: It stays the same
      half: It halves
    why: >-
      The matrices are 768 × 768 however you slice their output, so there are ((shapes.parameters))
      parameters either way. You get more heads, but narrower ones. This holds only at a fixed total width:
      in the list of heads, each new head brought new matrices.
  shapes:
    title: The shapes inside multi-head attention
    caption: >-
      The pictures show one batch item. Each stripe is a token, and each block of colour is a head. The
      triangles are the causal weights, one square matrix for each head.
  heads-code:
    title: The forward pass, at GPT-2's width
    notes:
      project: Three large projections compute all the heads, each with its own slice of the parameters. `k` and `v` have the same shape as `q` throughout.
      view: >-
        `view` reads the same numbers under a new shape and moves none of them. Each token's features become
        one slice for each head; the `-1` asks PyTorch to work out the slice's width.
      transpose: >-
        A matrix product uses the last two axes and repeats itself over the others. Moving the heads in front
        of the tokens makes them one more batch axis. Viewing straight into this shape would mix up tokens.
      scores: >-
        One product scores every head. `k.shape[-1]` is now the width of a *head*, which is the right number
        to scale by. The same mask serves them all.
      context: Each head has its own softmax, and blends its own slice of the values.
      contiguous: >-
        Swap back, so that a token's heads are neighbours again. `transpose` changes only how memory is read;
        `contiguous` copies the numbers into their new order, which the next `view` requires.
      merge: Join the last two axes. This is the list of heads' concatenation, without the loop.
      out: The output projection mixes the slices, so that each output feature can draw on every head.
  efficient:
    title: The finished layer's output
    layers:
      heads: Multi-head attention
  quiz:
    context-vector:
      question: In simple self-attention, what is the context vector of "journey"?
      right:
        text: A weighted sum of all six embeddings
        why: The weights come from softmax, and the token's own embedding is one of the six.
      best-match:
        text: The embedding of the token that scored highest
        why: Softmax gives every token a share. It does not pick a single winner.
      longer:
        text: The six embeddings joined end to end
        why: The vectors are added, not joined, so the result is as wide as one embedding.
      others:
        text: A weighted sum of the five other embeddings
        why: A token attends to itself as well. Here "journey" takes its largest share from itself.
    what-is-learned:
      question: You train an attention layer and save it. Which learned numbers are in the file?
      right:
        text: The matrices that make queries, keys and values
        why: These are the weight parameters. Everything else is computed from them and the input.
      weights:
        text: The attention weights
        why: Despite their name, attention weights are computed afresh for every input.
      scores:
        text: A score for each pair of words
        why: There is no such table. A score is the dot product of a query and a key, made when it is needed.
      mask:
        text: The entries of the causal mask
        why: The mask is a fixed rule about positions. Training never changes it.
    scaled-weight:
      question: >-
        A query scores {first} against one key and {second} against the only other, before scaling. With
        $d_k$ = {d_k}, what attention weight does the first key get?
      right:
        why: Divide both scores by √{d_k} = {root}, then take the softmax.
      no-scale:
        why: That is the softmax of the raw scores. Divide them by √{d_k} = {root} first.
      no-root:
        why: That divides by {d_k}. The divisor is its square root, {root}.
      no-softmax:
        why: That divides the score by the sum of the scores. Softmax takes exponentials first.
    causal-weights:
      question: >-
        The second of three tokens has the scaled scores {scores}. What are its weights in causal attention?
      right:
        why: The third score becomes −∞, and softmax shares everything between the first two tokens.
      no-renormalise:
        why: That zeroes the future after softmax and stops there. The row must sum to 1 again.
      mask-zero:
        why: That sets the future's *score* to 0. But exp(0) is 1, so the future still gets a share. Use −∞.
      mask-diagonal:
        why: That hides the token from itself. It may see its own position as well as the past.
    kept-weight:
      question: An attention weight of {weight} survives dropout with $p$ = {p}. What is it afterwards?
      right:
        why: Survivors are divided by 1 − {p} = {keep}, which keeps the average unchanged.
      no-rescale:
        why: Survivors have to grow, to make up for the weights that were dropped.
      rescale-by-p:
        why: That divides by the chance of being dropped. Divide by the chance of being kept, {keep}.
      shrunk:
        why: That multiplies by {keep}, which shrinks the output further. Divide by it instead.
    more-heads:
      question: In the efficient class, you double `num_heads` and keep `d_out`. What changes?
      right:
        text: Each head gets half as many features
        why: The same width is cut into twice as many slices, each with its own attention weights.
      more-parameters:
        text: The layer has twice as many parameters
        why: The projections keep their size. Only the slicing of their output changes.
      fewer-tokens:
        text: Each head sees half of the tokens
        why: Heads share out the features. Every head still sees every token that the mask allows.
      wider-output:
        text: The output becomes twice as wide
        why: That happens in the list of heads, where `d_out` is per head. Here it is the total.
