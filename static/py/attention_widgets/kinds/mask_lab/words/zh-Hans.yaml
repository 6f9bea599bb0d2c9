ids: Token id，每行一个样本（{pad} 表示填充）
reset: 课文中的批次
undo: 恢复我的批次
side: 填充方向
sides:
  left: 左侧
  right: 右侧
view: 显示
views:
  masks: 掩码
  weights: 权重
  leak: 泄露测试
sample: 样本
head: Head
head_number: head {number}

padding_off: 填充掩码已关
causal_off: 因果掩码已关
combined: 组合掩码
every_head: 权重
of_sample: "{name}，样本 {number}。行是 query，列是 key。"
heads_drawing: 样本 {number} 在 {heads} 个 head 中的权重。各 head 互不相同，但在组合掩码为 0 的位置都是零。具体数值见“权重”视图。
empty_rows: 无处可看的行：{positions}
legend:
  visible: 1：可以关注
  hidden: 0：屏蔽
  copy: 广播得到的副本
  origin: 副本的来源
  masked: 被掩码屏蔽
why:
  visible: 样本 {sample} 中，[query]{.q} {query} 可以读取 [key]{.k} {key}，两个掩码都允许。
  future: 样本 {sample} 中，[key]{.k} {key} 位于 [query]{.q} {query} 之后，因此被因果掩码屏蔽。
  padded: 样本 {sample} 中，[key]{.k} {key} 是填充，对 [query]{.q} {query} 以及其他所有 query 都不可见。
  both: 样本 {sample} 中，[key]{.k} {key} 既是填充，又位于 [query]{.q} {query} 之后，被两个掩码同时屏蔽。
  blind: 样本 {sample} 中，[query]{.q} {query} 没有可读取的 key，它的权重和输出全为零。

weights: 样本 {sample} 在 head {head} 中的权重
length: 输出向量的长度
label: 计入损失的标签
ignored: 忽略
sees_nothing: 无处可看
rows:
  blind: "**以下位置看不到任何 key：{positions}。**因果掩码允许它们读取的全都是填充。softmax 将出现 0 除以 0，因此约定这样的行权重为零，输出也为零。"
  full: 该样本不含填充，填充掩码在其中没有屏蔽任何内容。
  padded: 填充所在的**列**为零，所在的**行**却不为零。填充位置的 query 读取真实 token 并产生输出，标签掩码使这个输出不计入损失。
  unmasked: 填充掩码已关闭，填充与其他 token 同等对待。它所在的列每得到一份权重，真实 token 就少一份。

change: 选择要改动的 token
moves: 各位置输出的变化量
verdicts:
  same: 不变
  moved: 变化
  leak: 泄露
leak:
  future_held: "**没有泄露。**前面的真实 token 都没有变化。被改动的 token 及其后的位置发生变化是正常的。"
  future_leaked: "**未来信息泄露。**{count} 个真实 token 位于改动之前，输出却变了。预测下一个 token 的模型可以利用这一点作弊。"
  padding_held: "**没有泄露。**填充位置换了一个向量，真实 token 的输出都没有变化。"
  padding_leaked: "**填充泄露。**{count} 个真实 token 的输出变了。这个样本的结果将取决于所在批次碰巧需要多少填充。"
