examples: 示例
reset: 重新开始
undo: 恢复我的数据
earlier: 之前的输入
earlier_count: 之前的输入（{count} 条）
earlier_switches: "{example}，仅改动了设置"
unsaved: 浏览器存储空间装不下全部内容。刷新后，最大或最早的几条将丢失。
stand_in: 在改正表单中的错误之前，这里显示的是初始示例的结果。
link_with_error: 链接原样保存表单内容，其中的错误也包含在内。
link_too_long: 表单文本过多，无法生成链接。

fields:
  source: 输入类型
  tokens: Token
  embeddings: Embedding，每个 token 占一行（row）
  key_tokens: Key 的 token（相同可留空）
  q: "[Query]{.q} Q"
  k: "[Key]{.k} K"
  v: "[Value]{.v} V"
  projection: 投影
  d_out: 输出宽度
  seed: 随机种子
  w_q: "[Query]{.q} 权重矩阵"
  w_k: "[Key]{.k} 权重矩阵"
  w_v: "[Value]{.v} 权重矩阵"
  w_out: 输出权重矩阵
  transposed: 按 `nn.Linear` 的方式转置存放
  project_output: 输出投影
  heads: Head 数量
  scale: 缩放
  factor: 缩放系数
  causal: 因果掩码
  own_mask: 自定义掩码
  padding: 末尾填充的 key 数
  mask: 掩码：1 可以关注，0 屏蔽
  dropout: Dropout 概率
  dropout_seed: Dropout 种子
sources:
  embeddings: Embedding
  qkv: 自定义 Q、K、V
projections:
  none: 无：Q = K = V
  uniform: 按种子生成（torch.rand）
  linear: 按种子生成（nn.Linear）
  pasted: 自定义矩阵
scales:
  none: 无
  root: ÷ $\sqrt{d_k}$
  custom: 自定义

understood:
  x: 已识别为形状 {shape} 的矩阵。
  q: Q 为 {shape}，
  k: K 为 {shape}，
  v: V 为 {shape}。
paste_hint: 可手动输入，或从 Python、NumPy、PyTorch、电子表格中粘贴。
labels_used: 各行自带标签，已用作 token。
token_count: token 有 {tokens} 个，矩阵却有 {rows} 行。多余的 token 会被忽略，多余的行用序号表示。

stale: 当前显示的是上一次有效输入的结果。
not_whole: 请输入 {least} 到 {most} 的整数。
not_in_range: 请输入 {least} 到 {most} 的数。
heads_misfit: 宽度 {width} 不能均分为 {heads} 个 head，请调整宽度或 head 数量。
key_width: key 的宽度为 {found}，而 query 为 {wanted}。点积要求两者等宽。
value_rows: key 和 value 必须一一对应，但 K 有 {wanted} 行，V 有 {found} 行。
weight_rows: 该矩阵的行数应等于输入的特征数，即 {wanted}，而不是 {found}。它是否被转置了？
weight_columns: 转置存放时，该矩阵的列（column）数应等于输入的特征数，即 {wanted}，而不是 {found}。
mask_shape: 掩码的大小是 {rows} × {columns}，应为 {queries} × {keys}，或者是所有 query 共用的一行 {keys} 个数。
overflow: 数值过大，乘积发生了溢出。请把数值缩小一些。
link_damaged: 链接已损坏、不完整或过大，因此打开了默认示例。请让对方重新发送。
link_newer: 该链接由更新版本的课程生成，因此打开了默认示例。

axes:
  query: Query
  key: Key
  feature: 特征
sheets:
  x: Embedding X
  w_q: "[Query]{.q} 权重矩阵"
  w_k: "[Key]{.k} 权重矩阵"
  w_v: "[Value]{.v} 权重矩阵"
  q: "[Query]{.q}"
  k: "[Key]{.k}"
  v: "[Value]{.v}"
  scores: 分数
  scaled: 缩放后的分数
  masked: 加掩码后的分数
  softmax: Dropout 之前的权重
  weights: 注意力权重
  terms: 权重 × value
  context: 上下文向量
  w_out: 输出权重矩阵
  b_out: 输出偏置
  output: 输出
of_head: "{name}（head {head}）"
head_shown: 当前 head
features_shown: 特征范围
part: 第 {top}–{bottom} 行，第 {left}–{right} 列
overview_hint: 纵向是 query，横向是 key，颜色对应权重的平方根。点击格子或按方向键可移动方框，各表只列出框内的部分。
legend:
  masked: 被掩码屏蔽
  dropped: 被 dropout 置零
trace: Query [{query}]{.q} 对 key [{key}]{.k}
trace_steps:
  scores: 分数
  scaled: 缩放后
  masked: 加掩码后
  softmax: Softmax
  weights: 权重
blind: 有 {count} 个 query 的 key 全被屏蔽了。这里把它们的权重和上下文向量记为零，而普通的 softmax 会给出 NaN。

working: 逐步计算
steps:
  inputs: Query、key、value
  scores: 分数
  scale: 缩放
  mask: 掩码
  softmax: Softmax
  dropout: Dropout
  sum: 加权求和
  output: 输出
explain:
  plain: 不做投影时，embedding 本身同时充当三者：$\query{Q} = \key{K} = \value{V} = X$。
  projected: 每个 embedding 分别乘以三个矩阵：$\query{Q} = X\query{W_q}$，$\key{K} = X\key{W_k}$，$\value{V} = X\value{W_v}$。
  given: 直接使用你输入的三个矩阵。
  split: 再按列（column）均分成 {heads} 段，图中是 head {head} 的那一段。
  scores: $\query{Q}\key{K}^\top$ 的每个元素都是一个点积：行（row）对应 query，列（column）对应 key。
  root: 此处 $d_k$ = {width}，除以 $\sqrt{d_k}$ 就是把每个分数乘以 {factor}。
  custom: 每个分数都乘以 {factor}。
  mask: 被屏蔽的分数置为 −∞，softmax 之后权重恰好为 0。
  offset: 由于长度不等，因果掩码让最后一个 query 与最后一个 key 对齐。
  softmax: 逐行计算：先对各分数求指数，再除以它们的和。点击分数或权重矩阵中的任意一格，可查看该行的计算过程。
  dropout: 这些权重以 {p} 的概率被置零，其余的乘以 {factor}，得到的就是顶部的注意力权重。
  dropout_all: 概率为 1，所以这些权重都被置零。
  sum: 用所选 query 的各个权重去乘对应的 value，再按列求和，就得到该 query 的上下文向量。
  merge: 各 head 的上下文向量横向拼接。
  out: 所得结果乘以输出权重矩阵。
  out_bias: 所得结果乘以输出权重矩阵，再加上偏置。
row_of: "[{query}]{.q} 所在的行"
row:
  score: 分数 $s$
  raised: exp($s$)
  shifted: exp($s-m$)
  share: ÷ 总和
total: 对全部 key 求和得 {total}。
shifted: 计算前先减去了最大分数 $m$ = {shift}，这不影响权重。
output_of: "[{query}]{.q} 的输出"
context_of: "[{query}]{.q} 的求和结果："

take_away: 导出与分享
library: 库
copy_code: 复制代码
export: 保存矩阵
share: 分享
address: 链接
copy_link: 复制
