sentence: Sentence
tokens: The word to follow
arcs: Arcs from "{word}" to every word, as thick as the shares below.
before: '"{word}" on its own'
after: After attention
plot: Attention moves "{word}" from {before} to {after}.
moved: new "{word}"
reset: Reset
