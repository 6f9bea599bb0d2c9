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
