title: Inside a real model
subtitle: GPT-2 opened up, and computed by the same attention function as the rest of the course.
summary: >-
  Open all 144 heads of GPT-2. Find the ones that copy, switch some off, and learn
  what attention weights can and cannot tell you.
tags: [GPT-2, Tokens, Induction heads, Attention sinks, Ablation]
credits: >-
  GPT-2 is by Radford and colleagues at OpenAI (2019), under the MIT licence. The sentence about Mary
  and John is from Wang and colleagues (2022).

widgets:
  lab:
    title: GPT-2, head by head
    caption: >-
      Choose a head in the grid, then point at a token or at a cell of the heatmap. The small number
      beside a token is its id. Switching heads off changes the next-token probabilities and the
      later layers.
    examples:
      names: Two names
      list: A repeated list
      journey: The journey
      chinese: Chinese
  block:
    title: The whole of GPT-2
    caption: Point at a part, tap it or reach it with Tab. Each + adds a branch's result to the stream.
  near:
    title: Two simple habits
    caption: >-
      Recorded from GPT-2. Point at a token to make it the query. Its arcs are coloured and its weights
      stand as bars; the grey arcs are the other queries', dotted where they go to the first token.
    heads:
      previous: looks one token back
      duplicate: looks for an earlier copy
  predict-induction:
    question: >-
      The list so far is "lamp river seven cloud pencil tiger salt lamp river seven cloud pencil". If you
      were a head that helps to predict the next word, where would you look from the last "pencil"?
    options:
      pencil: At the earlier "pencil", since it matches
      tiger: At "tiger", which followed the earlier "pencil"
      cloud: At the "cloud" just before
    why: >-
      A head fetches the value of the token that it looks at. The earlier "pencil" would tell it what it
      already knows, and "tiger" is the answer. Head 5.5 puts ((copying.strong[13][7]:.0%)) of its weight there.
  copying:
    title: Two induction heads
    caption: >-
      Recorded from GPT-2. Move down the second half of the list. Each word looks at the word that is
      about to come, in the first half.
    heads:
      strong: looks just after the earlier copy
      later: does the same a layer later
  predict-idle:
    question: No token repeats in "Your journey starts with one step". Where does the induction head 5.5 look?
    options:
      nowhere: Nowhere. Its weights are all close to zero.
      evenly: Evenly at every token that it may see
      first: Almost entirely at the first token
    why: >-
      Softmax makes every row sum to 1, so looking nowhere is impossible. This head has learned to park its
      weight: "step" gives ((idle.induction[5][0]:.0%)) to "Your".
  idle:
    title: A head with nothing to do
    caption: Recorded from GPT-2. There is always a previous token, so head 4.11 is never idle.
    heads:
      induction: finds no repeat
      previous: works as usual
  movers:
    title: Two heads that look at the answer
    caption: Recorded from GPT-2. The last token, "to", is the one that predicts what comes next.
    heads:
      mover: prefers Mary to either John
      keenest: prefers her even more
  predict-off:
    question: >-
      Head 10.7 puts ((effects.head_10_7[0]:.0%)) of its weight on "Mary". If you switch it off, what happens
      to the probability that "Mary" comes next?
    options:
      falls: It falls sharply.
      same: It hardly moves.
      rises: It rises sharply.
    why: >-
      It rises from ((lab.names_p[0]:.2f)) to ((effects.head_10_7[1]:.2f)). This head looks at the likely answer
      and writes a vote *against* it. Nothing in its weights could have told you so.
  effects:
    title: Looking is not helping
    caption: >-
      Recorded from GPT-2, with each head zeroed in turn. If weights measured help, the dots would fall
      from upper left to lower right.
  quiz:
    mixing:
      question: Where in GPT-2 does information pass from one token's position to another's?
      right:
        text: Only in attention
        why: Every other part treats each token alone. That is why keys and values are all that a cache needs.
      mlp:
        text: In attention and in the MLP, which widens the whole sentence
        why: The MLP widens each token's own vector. It never sees a neighbour.
      norm:
        text: In attention and in LayerNorm, which averages over the tokens
        why: LayerNorm averages over one token's features, not over tokens.
      everywhere:
        text: At every addition to the residual stream
        why: Each token has a stream of its own, and an addition stays within it.
    induction-target:
      question: >-
        Each letter of "{text}" is a token, and the query is the final {last}. On which letter does an
        induction head put its weight?
      right:
        why: That letter followed the earlier {last}, so it is the best guess for what follows this one.
      previous:
        why: A previous-token head looks there. An induction head looks just after the earlier {last}.
      duplicate:
        why: A duplicate-token head looks at the earlier {last}. An induction head looks one place further on.
      first:
        why: It rests there when it finds no repeat, but {last} has appeared before.
    two-layers:
      question: Why does GPT-2 have no induction head in layer 0?
      right:
        text: A key there does not yet know which token came before it
        why: An earlier head must first copy that into the stream. Only then can a query match on it.
      mask:
        text: The causal mask hides the token after the earlier copy
        why: That token is still in the query's past, and the mask is the same in every layer.
      width:
        text: The heads of layer 0 are narrower than those of the later layers
        why: Every head of GPT-2 is 64 features wide.
      positions:
        text: Positions are added only after the first block
        why: They are added to the embeddings, before any block.
    sink:
      question: A head gives the first token 95% of its weight in nearly every row. What is the best first guess?
      right:
        text: It has found nothing that it looks for, and its weights must still sum to 1
        why: The first token is an attention sink. Try the head on other text before you call it useless.
      important:
        text: The first word carries most of this sentence's meaning
        why: Change the first word and the stripe stays. It follows the position, not the meaning.
      start-token:
        text: It is reading the special start token that the tokeniser put in front of the text
        why: No start token is added here. An ordinary first word becomes the sink.
      bug:
        text: The causal mask is hiding the other tokens
        why: The mask forces a weight of 1 only in the first row. Later queries may see more.
    evidence:
      question: At the last position, a head puts most of its weight on "Paris". What does that alone show?
      right:
        text: That position's value has the largest factor in its sum
        why: That is all that a weight says. The value may be tiny, as at a sink, and then it adds little. What it causes needs other experiments.
      raises:
        text: It makes "Paris" more likely to come next
        why: Head 10.7 looks at "Mary" and makes her less likely.
      needed:
        text: The model would give a different answer if the head were switched off
        why: Other heads may do the same work. The answer survives the loss of 9.9 or 9.6.
      copies:
        text: It reads that word, and nothing about any other
        why: After the first block, a position also holds what it has gathered from earlier tokens.
    new-weights:
      question: >-
        GPT-2 has {cached} tokens in its KV cache, and you add one more. How many attention weights does the
        step compute, over all 12 layers of 12 heads?
      right:
        why: Each of 144 heads has one new query, and that query sees {keys} keys.
      not-itself:
        why: The new token attends to itself too, so there are {keys} keys and not {cached}.
      one-layer:
        why: That is one layer. Each of the 12 layers has its own heads and its own cache.
      no-cache:
        why: That is every head's whole triangle. The old rows cannot change, so only the new row is computed.
