text: Your text (each character is a token)
reset: The lesson's text
inputs: Inputs, `text[:-1]`
labels: Labels, `text[1:]`
sees: The position sees
predicts: Predicts
fair: "Predictions from one pass: **{count}**. No position is shown the input that comes after it."
cheating: >-
  **{count} of the {total}** positions can see their own label (boxed), one place to the right. They
  only have to copy it.
too_short: Type at least {fewest} characters, one to see and one to predict.
too_long: That is {count} characters, and there is room for {most}.
