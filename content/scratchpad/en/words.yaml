title: Scratchpad
subtitle: Write and run your own NumPy or PyTorch, with nothing to install.
summary: >-
  Type in the book's class and see the book's numbers, or try an idea of your own. Every line shows
  its shapes, and one call draws a heatmap.
tags: [Your own code, NumPy, PyTorch]

widgets:
  scratchpad:
    examples:
      book: The book's class
      by-hand: Attention in NumPy
      masks: Three masks
      axes: Splitting heads
      train: Train a small GPT
