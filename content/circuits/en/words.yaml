title: Build a head by hand
subtitle: Seven puzzles in which you set the matrices yourself, up to a two-layer circuit that continues a pattern.
summary: >-
  Give the features names, and fill in the query, key and value matrices until a head does its job. Then wire two
  heads into an induction circuit, and break it.
tags: [Puzzles, QK and OV circuits, Low rank, Attention sink, Induction head]

widgets:
  predict-zeros:
    question: Every entry of $\query{W_q}$ is 0. Where does the fourth token look?
    options:
      nothing: Nowhere. All its weights are 0.
      itself: Only at itself
      evenly: Equally at itself and the three tokens before it
    why: >-
      Its query is zero, so every score is 0. But softmax turns equal scores into equal weights, whatever their
      size. The mask leaves four tokens, and each gets a quarter.
  puzzle-average:
    title: "Puzzle 1: the average so far"
    task: >-
      Make each token output the share of every colour so far, itself included. After red, blue, blue, that is
      one third red and two thirds blue. Someone has made a start, and not all of it is right.
    features: {red: red, green: green, blue: blue}
    hints:
      "1": An average needs equal weights, so it needs equal scores. Which cells make "blue" prefer "red"?
      "2": A row of $\value{W_v}$ says what a token with that feature hands over. So far only red hands over anything.
      "3": Clear $\query{W_q}$. In $\value{W_v}$, put a 1 wherever a row meets the column of the same colour.
  puzzle-colour:
    title: "Puzzle 2: a noun takes its adjective's colour"
    task: >-
      Make every noun output 1 for its adjective's colour, and 0 for the other colour. What the other words output
      does not matter. Some nouns have a usual colour of their own, which the adjective overrules.
    features: {noun: noun, adjective: adjective, red: red, blue: blue}
    hints:
      "1": Who is looking? That is a row of $\query{W_q}$. Who should be found? That is a row of $\key{W_k}$.
      "2": The score is the product of those two cells. Raise them until nearly all the weight is on the adjective.
      "3": Set *noun* in $\query{W_q}$ and *adjective* in $\key{W_k}$ to 2 or more. In $\value{W_v}$, pass red to red and blue to blue with a 1.
  puzzle-previous:
    title: "Puzzle 3: the token before"
    task: >-
      Make every token but the first output the letter just before it. $\value{W_v}$ is given: a token hands over
      its own letter.
    hints:
      "1": The letters are no help, since any letter can follow any other. Use only the rows of the positions.
      "2": Start with one pair. Let the query of position 2 and the key of position 1 meet in column 1.
      "3": Each pair needs a column of its own. Position 3 meets position 2 in column 2, and so on. A 2 in both grids is enough.
  puzzle-thin:
    title: "Puzzle 4: the same, in two columns"
    task: >-
      Again, make every token but the first output the letter just before it. You have half as many columns, but
      a cell can now be negative.
    hints:
      "1": Think of a key as an arrow on a map. Four keys must point in four clearly different directions.
      "2": East is [3, 0], north is [0, 3], and west is [−3, 0]. A query scores highest with the key that points its way.
      "3": Point the keys of positions 1 to 4 east, north, west and south. Give each query the direction of the key before its own.
  predict-twin:
    question: >-
      Suppose that a head gives a high score to any token with the same letter, and 0 to the others. In "red A,
      blue B, A?", how much weight does "A?" give to "red A"?
    options:
      all: Nearly all of it
      half: About half
      none: Almost none
    why: >-
      "A?" has the same letter as itself, and a token attends to itself as well. The two scores tie, however high
      you make them. Something else has to break the tie.
  puzzle-copy:
    title: "Puzzle 5: the earlier copy"
    task: >-
      Make every question output the colour that its letter had earlier. A question has its letter and the
      feature *asks*. $\value{W_v}$ is given: a token hands over its colour, if it has one.
    features: &cards {red: red, blue: blue, asks: asks}
    hints:
      "1": Give each letter a column of its own, with a 2 in both grids. Then see what a question scores with itself.
      "2": The fourth column can break the tie. Every question has *asks*, so that row of $\query{W_q}$ is added to all their queries.
      "3": In column 4, set *asks* to 3 in $\query{W_q}$ and to −3 in $\key{W_k}$, so that questions avoid questions. Or reward the keys that have a colour.
  puzzle-rest:
    title: "Puzzle 6: a place to rest"
    task: >-
      A question must put at least 0.9 of its weight on its letter's coloured copy or, if there is none, on ▸. This
      time the weights are judged. The grids start as an answer to puzzle 5.
    features: {<<: *cards, start: start}
    hints:
      "1": Every question has something in column 4 of its query. Give *start* a key there.
      "2": The score of ▸ must be well above that of a wrong letter, and well below that of the right one. Between 0 and 4 there is no room for both.
      "3": Raise the six cells of the letters to 3, so that a match scores 9. Then let ▸ score 6.
  puzzle-induction:
    title: "Puzzle 7: A B … A, then B"
    task: >-
      When a letter comes up for the second time, layer 2 must output the letter that followed it the first time.
      Layer 1 already looks one token back, with two columns as in puzzle 4. You set what it writes, and then all of
      layer 2.
    features: {after-a: after A, after-b: after B, after-c: after C}
    hints:
      "1": In layer 1 each token reads the one before it. If that is an A, it should receive a 1 in *after A*. Then open layer 2, and see the notes under the tokens.
      "2": In layer 2 an A is looking for the token that has the note *after A*. So the queries use the letters, and the keys use the notes.
      "3": Let *A* in $\query{W_q}$ meet *after A* in $\key{W_k}$ in column 1, with a product of 6 or more. Do the same for B and C in the other columns.
      "4": The token that is found must hand over its own letter, and not its note. In layer 2's $\value{W_v}$, pass A to A, B to B and C to C with a 1.
  predict-off:
    question: >-
      You switch layer 1 off, so that it writes nothing, and leave the induction head as it is. In `▸ A B C A`, where
      does the second A look now?
    options:
      same: Still at B, since layer 2 has not changed
      copy: At the first A, one place short
      evenly: Equally at all the tokens that it can see
    why: >-
      Its query is the same as before, but the keys were made of nothing but notes. They are now all zero, so the
      scores are equal and each token gets ((puzzle-induction.off_weights[4][2]:.2f)). The induction head has become the
      averaging head of puzzle 1.
  quiz:
    wrong-thing:
      question: A noun puts 0.99 of its weight on its adjective, "red", but outputs blue. Which matrix needs mending?
      right:
        text: $\value{W_v}$, which makes the values
        why: The head looks in the right place and moves the wrong thing, and what is moved is up to the values.
      query:
        text: $\query{W_q}$, which makes the queries
        why: Queries only help to decide where to look, and the noun already looks at the right token.
      key:
        text: $\key{W_k}$, which makes the keys
        why: A key gets a token found. No part of it reaches the output.
      sharper:
        text: Both $\query{W_q}$ and $\key{W_k}$, for a clearer lead
        why: A clearer lead could win only the last 0.01 of the weight, and would fetch more of the same wrong value.
    by-place:
      question: A head's $\query{W_q}$ and $\key{W_k}$ are zero in every row but those of the positions. You change the letters of its input. What happens?
      right:
        text: The weights stay, and the output may change
        why: The scores depend only on positions. The values can still carry the letters, as in the previous-token head.
      letter:
        text: The weights follow the letters to their new places
        why: That takes queries or keys that read the letters, and those rows are zero.
      nearest:
        text: Neither the weights nor the output can change
        why: The weights cannot, but $\value{W_v}$ is a separate matrix and may read the letters.
      flat:
        text: The weights all become equal
        why: The positions are still there, so the scores are exactly what they were.
    thin:
      question: >-
        A model is {width} wide, and a head's keys have {d_k} features. How many numbers do that head's $\query{W_q}$ and
        $\key{W_k}$ hold together?
      right:
        why: Each of the two matrices is {width} × {d_k}.
      product:
        why: That is the size of their product, {width} × {width}, which the model never stores.
      one-matrix:
        why: That is one matrix of {width} × {d_k}, and there are two.
      head-squared:
        why: Each matrix has a row for every one of the model's {width} features, and not just {d_k} rows.
    resting:
      question: A head gives 0.95 of its weight to the start token, whose value is zero. What is it most likely doing?
      right:
        text: Resting, since it found nothing
        why: The weight has to go somewhere, and weight on a zero value adds nothing to the output.
      important:
        text: Showing that the start token matters most
        why: A weight is only a coefficient. Multiplied by a value of zero, it contributes nothing.
      zero-weights:
        text: Failing, since an idle head would have weights of 0
        why: Softmax makes every row sum to 1, so no head can look nowhere.
      copied:
        text: Copying the start token's key into its output
        why: Keys never reach the output. Only values do.
    note:
      question: In the induction circuit that you built, which part of layer 2 reads what layer 1 wrote?
      right:
        text: The keys
        why: A token is found by its note, "I came after A", and layer 1 wrote that note.
      query:
        text: The queries
        why: A query is made from the token's own letter, which was in its embedding from the start.
      value:
        text: The values
        why: The token that is found hands over its own letter. Its note would only repeat the letter that is asking.
      mask:
        text: The causal mask
        why: The mask is a fixed rule about positions, and reads no features.
    evidence:
      question: Switching layer 1 off ruins your circuit. What does that show?
      right:
        text: In this model, layer 2 depends on layer 1
        why: An ablation speaks about the model on which it was done. A trained model needs a test of its own.
      every-model:
        text: Any model loses induction when its best previous-token head outputs zero
        why: GPT-2 does not, since it has several routes to the answer and yours has one. Yet it uses that head, and suffers when the head's mean stands in for it.
      unneeded:
        text: Layer 2 was contributing nothing
        why: Layer 2 produces the answer. It just cannot find it without the notes.
      alone:
        text: Layer 1 could continue the pattern by itself
        why: Being needed is not being enough. Layer 1 only tells each token what came before it.
