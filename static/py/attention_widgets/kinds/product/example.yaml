example:
  tokens: [cats, chase, mice]
  embeddings: [[0.9, 0.1], [0.4, 0.8], [0.7, 0.3]]
query: cats
key: mice
