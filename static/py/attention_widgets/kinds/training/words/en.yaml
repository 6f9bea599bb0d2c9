task: Task
tasks:
  mirror: Mirror
  grammar: Grammar
rate: Learning rate
seed: Seed
causal: Causal mask
uniform: Uniform attention
train: Train
stop: Stop
time: Replay
only_end: Only the end of this run was saved. Train again to replay it.
moment: step {step}, loss {loss}
curve: The loss against the training step. At step {step} it is {loss}. The floor is {floor}.
loss: Held-out loss
steps: Step
floor: Floor
final_loss: Final loss
legal: Legal
legal_of: Legal share of {samples} samples
weights: "Attention weights: [query]{.q} → token to predict, against each [key]{.k}"
row: "[{input}]{.q} → {target}"
example: Sentence in the heatmap
losses: Mean loss at each position (and its floor)
samples: What it writes at step {step}
is_legal: "Legal:"
is_illegal: "Illegal:"
verdicts:
  ready: "This is the untrained model: its parameters are random. Press **Train**."
  waiting: "**Waiting** for Python to load, or for another run on this page to end."
  running: "**Training.** The curve and the heatmap follow it."
  at_floor: "**It reached the floor.** What is left of the loss is the task's own randomness."
  above_floor: "**It ended above the floor.** The bars below show which positions it has not learned."
  below_floor: "**It ended below the floor,** which no honest model can. Look at what it writes."
  diverged: "**The run diverged:** the loss shot off the chart. Choose a smaller learning rate."
  stopped: "**Stopped.** It did not take all its steps. Train again for a whole run."
no_download: A part of the page could not be downloaded, so nothing was trained. Check your connection, then try again.
failure: "Training could not go on: {cause}"
run: Run
settings: Settings
summary: "{task}, seed {seed}, rate {rate}"
unmasked: ", **no mask**"
flat: ", **uniform**"
no_runs: Your latest runs are compared here, and on the chart.
bad_seed: "The seed cannot be used. {reason}"
held_back: "Nothing was trained, because the seed cannot be used. {reason}"
open: "Show run {run}:"
reopen: Press a run to see it again.
statuses:
  running: running
  diverged: diverged
  stopped: stopped
  failed: failed
