preset: Model
own: Your own text
config: "`config.json`: edit it, or paste another"
scheme: Scheme
schemes:
  mha: Multi-head (MHA)
  gqa: Grouped-query (GQA)
  mqa: Multi-query (MQA)
  mla: Latent (MLA)
per_token: Numbers cached per token
layer: "One layer: each projection's input → output"
cached: cached
stack: All the layers, from first to last
layers:
  full: "Layers that see everything: {count}"
  window: "Layers with a window of {window}: {count}"
  state: "Layers with a fixed state: {count}"
tokens: Tokens so far
cache: Cache, at 2 bytes a number
parameters: Attention's parameters
work: Billions of multiply-adds for one token
projections: Projections
scores: Scores and blend
beyond: The file gives a context of only {context} tokens.
stale: The figures are still those of the last text that could be read.
notes:
  unnamed: There is no `model_type`, so this is read as a decoder whose code does just what the keys say.
  ignored: "The code of `{name}` does not read these keys, so they have no effect: `{keys}`."
  nested: The language model's settings are those under `{key}`.
  latent: "`kv_lora_rank` decides: a layer caches {rank} latent and {rope} rotary numbers, whatever `num_key_value_heads` says. The work is that of the folded form."
  gated: In this family `q_proj` is twice as wide, because it also makes a gate for the output.
  multi_query: "`multi_query` is true, so there is one head of keys and values."
  no_kv_heads: There is no `num_key_value_heads`, so every head is taken to have its own keys and values.
  window_off: "`sliding_window` has no effect, because `use_sliding_window` is false."
  state: The layers with a fixed state cache no keys. Their state, parameters and work are not counted here.
  rope: "Positions: RoPE with the base {base}. For the layout, read the code."
  stretched: RoPE's speeds are changed for long texts, by the method `{name}`.
  alibi: "Positions: ALiBi, a penalty on distance that is added to the scores."
  table: "Positions: a learned table, added to the embeddings."
  no_positions: "**Cannot tell** from this file how positions enter. Read the code."
  assumed: "Left out, and taken from what `transformers` does for this family: `{keys}`."
errors:
  empty: There is nothing to read. Paste a `config.json`, or choose a model.
  long: This text has {length} characters, and the limit is {most}. A `config.json` is usually a few thousand; is this another file?
  no_object: No settings were found. Paste the whole file, with its outer curly brackets.
  cut_short: The text ends before its brackets are closed. Paste the whole file.
  syntax: Line {line} cannot be read as JSON or as a Python dictionary. Look for a missing comma, quote or value there, or at the end of the line before. Write out any calculation.
  more: The settings close in line {line}, and more follow. Keep one file's text only.
  deep: The brackets are nested more than {most} deep.
  missing: There is no `{key}`, in any spelling that applies to this model. If the file leaves it to a default, paste what `print(model.config)` shows.
  size: "`{key}` is `{value}`. It must be a whole number from 1 to {most}, without quotes."
  flag: "`{key}` is `{value}`. It must be true or false, without quotes."
  uneven_width: A width of {width} cannot be split evenly into {heads} heads. Change one of them, or give `head_dim` if the family reads it.
  uneven_groups: "{heads} query heads cannot share {kv_heads} KV heads evenly. `num_key_value_heads` must divide `num_attention_heads`."
  layer_types: "`layer_types` must be a list with one entry for each layer, and there are {layers}."
  encoder: "`{name}` is an encoder: it reads a text in one pass and keeps no cache. This reader is for decoders."
  two_stacks: "`is_encoder_decoder` is true: this model has two stacks, and cross-attention between them. This reader is for decoders."
  twice: "`{key}` and `{other}` name the same setting, and differ. Keep one of them."
  recurrent: "`{name}` has no attention, and so no KV cache: each layer keeps a state of fixed size."
  unknown: This reader does not know the family `{name}`, and gives no number, since only a model's code says what its keys mean. If you know it to be a plain decoder, delete `model_type`, and the keys are taken at face value.
  both_ways: "`{key}` is `{value}`, so tokens also see later ones, as in an encoder. This reader is for causal decoders."
  uncounted: "This reader cannot tell what these keys do to attention, and so gives no number: `{keys}`. Delete any that you know to have no effect."
  layer_type: This reader cannot tell from these settings what a layer of the type `{name}` keeps, and so gives no number.
  half_read: The layers of `{name}` ignore `{key}`, but the cache in `transformers` may follow it, so no one number is right. Delete that key.
