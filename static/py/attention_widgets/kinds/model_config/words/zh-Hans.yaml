preset: 模型
own: 你自己的文本
config: "`config.json`：可直接修改，也可粘贴别的"
scheme: 注意力方案
schemes:
  mha: 多头（MHA）
  gqa: 分组查询（GQA）
  mqa: 多查询（MQA）
  mla: 潜在（MLA）
per_token: 每个 token 缓存的数
layer: 一层中的各个投影：输入 → 输出
cached: 写入缓存
stack: 全部各层，从前到后
layers:
  full: 能看到全文：{count} 层
  window: 窗口为 {window}：{count} 层
  state: 状态大小固定：{count} 层
tokens: 已有的 token 数
cache: 缓存（每个数 2 字节）
parameters: 注意力的参数量
work: 单个 token 的乘加次数（十亿次）
projections: 投影
scores: 打分与混合
beyond: 文件给出的上下文长度只有 {context} 个 token。
stale: 图中显示的仍是上一份能读懂的文本。
notes:
  unnamed: 没有 `model_type`，按一个完全遵照这些配置项的解码器来计算。
  ignored: "`{name}` 的代码不读取以下配置项，它们不会生效：`{keys}`。"
  nested: 语言模型的配置嵌套在 `{key}` 中。
  latent: 以 `kv_lora_rank` 为准：无论 `num_key_value_heads` 是多少，每层只缓存 {rank} 个潜在分量和 {rope} 个旋转分量。运算量按吸收形式计。
  gated: 该系列的 `q_proj` 宽度加倍，多出的一半用作输出的门控。
  multi_query: "`multi_query` 为 true，因此只有一组 key 和 value。"
  no_kv_heads: 没有 `num_key_value_heads`，按每个 head 各有一组 key 和 value 计算。
  window_off: "`use_sliding_window` 为 false，`sliding_window` 因而不生效。"
  state: 状态大小固定的层不缓存 key，其状态、参数和运算量均未计入。
  rope: 位置：RoPE，底数为 {base}。布局要看代码。
  stretched: 为适应长文本，RoPE 的转速按 `{name}` 方法做了调整。
  alibi: 位置：ALiBi，即在分数上加一项随距离增大的惩罚。
  table: 位置：一张学到的表，与 embedding 相加。
  no_positions: 仅凭这个文件**无法判断**位置是怎样加入的，请查看代码。
  assumed: 文件中没有写，按 `transformers` 对该系列的处理补全：`{keys}`。
errors:
  empty: 内容为空。请粘贴一份 `config.json`，或选择一个模型。
  long: 这段文本有 {length} 个字符，上限为 {most}。`config.json` 一般只有几千个字符，是否粘贴了别的文件？
  no_object: 没有找到配置。请粘贴完整的文件，包括最外层的花括号。
  cut_short: 括号尚未闭合，文本就结束了。请粘贴完整的文件。
  syntax: 第 {line} 行无法按 JSON 或 Python 字典解析。请检查这一行以及上一行末尾，是否缺少逗号、引号或值。算式请直接写成结果。
  more: 配置到第 {line} 行已经结束，后面却还有内容。请只保留一个文件的文本。
  deep: 括号嵌套超过了 {most} 层。
  missing: 缺少 `{key}`，适用于该模型的其他写法也都没有。如果文件用的是默认值，请改为粘贴 `print(model.config)` 的输出。
  size: "`{key}` 为 `{value}`，应当是 1 到 {most} 之间、不带引号的整数。"
  flag: "`{key}` 的值为 `{value}`，应为不带引号的 true 或 false。"
  uneven_width: 宽度 {width} 不能均分给 {heads} 个 head。请修改其中之一，或给出 `head_dim`（前提是该系列会读取它）。
  uneven_groups: "{heads} 个 query head 不能均匀地共享 {kv_heads} 个 KV head。`num_key_value_heads` 必须能整除 `num_attention_heads`。"
  layer_types: "`layer_types` 应当是一个列表，每层对应一项，而模型有 {layers} 层。"
  encoder: "`{name}` 是编码器：一遍读完整段文本，不使用缓存。本工具只适用于解码器。"
  two_stacks: "`is_encoder_decoder` 为 true：该模型分编码器和解码器两部分，由交叉注意力连接。本工具只适用于纯解码器。"
  twice: "`{key}` 与 `{other}` 指同一个配置项，取值却不同。请只保留一个。"
  recurrent: "`{name}` 不含注意力，因此没有 KV 缓存：每层只保存一个大小固定的状态。"
  unknown: 本工具不认识 `{name}` 系列。配置项的含义由模型代码决定，因此不给出数字。如果你确定它是普通的解码器，删去 `model_type` 即可按字面计算。
  both_ways: "`{key}` 为 `{value}`，token 也能看到位于自己之后的 token，与编码器相同。本工具只适用于因果解码器。"
  uncounted: 本工具无法判断以下配置项对注意力的影响，因此不给出数字：`{keys}`。确定没有影响的可以删去。
  layer_type: 仅凭这些配置无法判断 `{name}` 类型的层保存什么，因此不给出数字。
  half_read: "`{name}` 的各层会忽略 `{key}`，而 `transformers` 的缓存却可能按它处理，因此没有唯一正确的数字。请删去该配置项。"
