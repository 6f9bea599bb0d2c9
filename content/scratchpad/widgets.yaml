- id: scratchpad
  kind: cell
  source: examples/book.py
  examples:
    book: examples/book.py
    by-hand: examples/by_hand.py
    masks: examples/masks.py
    axes: examples/axes.py
    train: examples/train.py
  seconds: 600
