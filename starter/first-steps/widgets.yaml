# Numbers and answers stand here, once for all languages. The wording is in en/words.yaml.

- id: table
  kind: matrix
  example:
    tokens: [cats, chase, small, mice] # your own sentence
    embeddings: # your own numbers, one row for each token
      - [1.2, 0.1]
      - [0.3, 1.1]
      - [0.2, 0.4]
      - [0.9, 0.5]
  query: mice

- id: softmax
  kind: exercise
  source: softmax.py
  hints: 1 # listing it in a hand-in, or giving it points, would keep the solution out of the site
  section: "#weights"

- id: quiz
  kind: quiz
  questions:
    - id: row-sum
      section: "#weights"
      wrong: [token-count, any]
