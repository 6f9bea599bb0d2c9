example: 预录示例
own: 你的文本
text: 文本（最多 {most} 个 token）
text_recorded: 文本
run: 运行
run_download: 运行（需下载 {megabytes} MB）
not_built: 这份课程用 GPT-2 以外的模型运行你的文本。要加入 GPT-2，请在构建时加上 `--model gpt2`。
downloading: 正在加载模型，各层到达后会依次显示。
running: 正在运行…
downloaded: 模型已加载，可以随意更换文本。
ran: 计算了 {count} 个 token，用时 {seconds} 秒。
cached: 只计算了一个新 token，用时 {seconds} 秒。另外 {reused} 个的 key 和 value 来自 KV 缓存。
switched: 已关闭这些 head 并重新计算，用时 {seconds} 秒。
not_run: 输入框中的文本尚未运行。
restored: 输入框中是你上次的文本，点击“运行”即可在图中显示。

split_character: “�”代表一个只含部分字符的 token，文本改动后无法沿用。请删掉它，或继续追加 token，直到凑成完整的字符。

recorded: 预录
live: 实时
grid: 全部 {count} 个 head，每行（row）一层
layer: 层
head: Head
head_loading: Head {head} 正在加载，所在的层到达后会显示在这里。
head_not_loaded: Head {head} 尚未加载。点击“运行”继续，或选择已到达的层。
head_awaited: Head {head}，尚未加载
token_count: "{count} 个 token"
arcs: head {head} 的弧线图。query {query} 的最大权重落在 {key} 上。

ranks: Head 排名：分给各位置的平均权重
ranks_partial: 目前只统计了 {layers} 层中的 {count} 层，其余各层可能有更强的 head。
ranking: 测量所用的文本
rankings:
  text: 当前文本
  probe: 随机 token（预录）
patterns:
  previous: 前一个 token
  duplicate: 重复的 token
  induction: 重复处的后继（归纳）
  first: 第一个 token
no_repeat: 这段文本中没有重复的 token。
no_second: 至少需要两个 token。

next_token: 概率最高的下一个 token
next_add: 概率最高的下一个 token（点击即可追加）
token: Token
all_on: 全部开启
some_off: 部分关闭
next_waits: 整个模型加载完才能计算。
switch_off: 关闭 head {head}
group: 关闭 {heads}
switch_on: 全部开启
stand_in: 关闭的 head 改为输出
stand_ins:
  zero: 零
  mean: 它的均值
mean: 均值是一个向量：取 {draws} 段重复两遍的随机 token，对该 head 在所有位置上的输出求平均。
verdicts:
  zero: 将 {heads} 置零后，概率最高的 token 是 **{token}**，为 {p}。
  mean: 用均值代替 {heads} 后，概率最高的 token 是 **{token}**，为 {p}。
shift: 在最后一个 token 处，head {head} 分给 **{token}** 的权重为 {after}，全部开启时为 {before}。
measuring: 已关闭 {heads}，正在测量…
run_to_measure: 已关闭 {heads}。点击“运行”，用实时模型测量效果。
other_text: 已关闭 {heads}。要测量效果，请把这段文本放回输入框，再点击“运行”。
not_recorded: 已关闭 {heads}。这一组合尚未测量，需要实际运行当前显示的模型。

weights: Head {head} 的权重
cell: "这一格是怎么来的：query [{query}]{.q} 与 key [{key}]{.k}"
strips:
  q: Query 的 {count} 个特征的柱状图
  k: Key 的 {count} 个特征的柱状图
  product: 二者的 {count} 个乘积的柱状图
score: 乘积之和
scaled: ÷ √{count}
weight: 整行 softmax 后
masked: 被掩码屏蔽，权重为
numbers: 查看 q 和 k 的数值
features: 特征
no_vectors: 为了控制页面大小，这个示例只预录了以下 head 的 query 和 key：{heads}。使用实时模型则可以查看任意一个 head。

examples_work: 预录示例不受影响。
added: 追加了 {count} 个 token，用时 {seconds} 秒，每一步都取概率最高的。
added_without: 追加了 {count} 个 token，用时 {seconds} 秒，每一步都取关闭 {heads} 后概率最高的。
more: 连续追加 {count} 个最可能的 token
key_head: key head {number}
sharing: 同一层中的 query head {heads} 共享 key 和 value。
redrawn: 后续各层显示的是关闭打叉的 head 之后的结果。
not_redrawn: 图中显示的仍是完整模型。
leaders:
  previous: 关闭最强的 {count} 个前一 token head
  duplicate: 关闭最强的 {count} 个重复 token head
  induction: 关闭最强的 {count} 个归纳 head
  first: 关闭最关注第一个 token 的 {count} 个 head
