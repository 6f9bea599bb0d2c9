prompt: Prompt (up to {most} tokens)
attention: Code
about:
  course: The model runs as it was trained to.
  mine: Each function that you have passed takes the place of the course's.
  no-scale: The scores are not divided by the root of `head_dim`.
  no-mask: >-
    Every token of the prompt sees the tokens after it. A new token is always the last, so only the
    prompt's keys and values suffer.
  other-layout: RoPE pairs neighbouring features, but the model was trained with the half layout.
  heads-tiled: The query heads read the key heads in the order 0, 1, 0, 1 and not 0, 0, 1, 1.
  no-transpose: The heads' outputs are joined by a reshape alone. That is right for one token, and scrambles a prompt.
  position-zero: >-
    Every new token is turned as if it stood at position 0. **The loss cannot show this,** because it
    comes from one pass without a cache.
idle:
  other-layout: "**This bug cannot affect this model.** It has no RoPE: its positions are added to the embeddings."
  position-zero: "**This bug cannot affect this model.** It has no RoPE: its positions are added before attention runs."
  heads-tiled: "**This bug cannot affect this model.** For its numbers of query and key heads, the two orders are the same."
temperature: Temperature
top_k: Top k
tokens: New tokens
yours: is yours.
edited: is yours, in the version that passed.
ours: is the course's, until you pass it.
only_draws: It cannot affect the loss, and is not called at temperature 0.
no_rms: This model uses LayerNorm, and never calls it.
generate: Generate
generate_download: Generate ({megabytes} MB download)
redraw: Draw again
reset: The lesson's settings
undo: Bring mine back
unfinished: stopped early
was_stopped: This run stopped before its end. Press Generate for a whole one.
downloading: Loading the model…
writing: Writing…
recorded: This text was written in advance. Press Generate to run the model in your browser.
endings:
  wrote: "Tokens written: {count}, in {seconds} s."
  full: "Tokens written: {count}, in {seconds} s. The model reads at most {most} here, so it stopped."
  ended: "Tokens written: {count}, in {seconds} s. Then the model ended its text."
far_too_long: The prompt has {count} characters, far more than any of these models reads. Shorten it.
needs:
  temperature: For the temperature, enter 0 or a number from {low} to {high}.
  tokens: For the new tokens, enter a whole number from 1 to {high}.
  top_k: For top k, enter a whole number from 1 to {high}.
yours_failed: "**Your `{name}` stopped the model.**"
problems:
  other-shape: It returned {actual} where the model needs {expected}. A model's arrays have other sizes than the exercise's.
  no-number: Its result holds NaN or an infinity. A model's scores can be far larger than the exercise's.
  too-slow: One call was still running after {seconds} seconds, at this line. Look for a loop that never ends.
loss: "Loss on the prompt, in nats:"
no_loss: none, since that needs two tokens.
agrees: "**Your logits equal the course's.** The largest difference is {gap}."
differs: "**Your logits differ from the course's,** by up to {gap}."
same_text: The two texts are the same.
parting: The texts part at new token {token}.
calls: "Calls of your code:"
none_passed: You had passed none of the functions, so the course's code wrote both texts.
printed: Your code printed
token: Look inside new token
candidates: The chances that it was drawn from
candidates_greedy: The model's probabilities, of which it took the largest
heads: Each head's strongest key, how far back it lies, and its weight
layer: Layer
head: Head
not_stored: Only the text is kept between visits. Press Generate to see the candidates and the heads again.
