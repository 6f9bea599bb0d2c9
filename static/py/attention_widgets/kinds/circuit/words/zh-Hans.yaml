how: 每点一次，格子就变成下一个数：{steps} → 0。
keys: 用方向键在表格内移动，按 [Enter]{.kbd} 相当于点一次。
layer: 层
layer_number: 第 {number} 层
"off": 关闭第 1 层
choose: 选一个 token，看看它关注哪里。
result:
  pass: 已通关
  fail: 未通过
count: "{total} 条序列做对 {right} 条"
another: 换一条
sequence: 序列
example: 示例
unseen: 测试 {number}
query: 发出 query 的 token
arcs: 从{token}指向它所读取的 token 的弧线
table: "{token}的 query、分数和权重，以及各个 token 的 key 和输出"
has: 特征
key: key
score: 分数
weight: 权重
steps:
  match: "[query]{.q} {query} 与各个 [key]{.k} 相乘得分数"
  share: softmax 把分数换算成权重
  blend: 各 token 对 [value]{.v} 加权求和，得到输出
wanted: （应为 {wanted}）
right: （正确）
wrong: （错误）
position: 位置 {number}
token: “{token}”
token_at: “{token}”（第 {number} 个）
matrices:
  q: $\query{W_q}$
  k: $\key{W_k}$
  v: $\value{W_v}$
names:
  q: query 矩阵
  k: key 矩阵
  v: value 矩阵
breaks: 示例没问题，但这条序列出错了。
reading:
  alone: "{token}只能看到自己，于是把权重全给了自己。"
  even: "{token}的 [query]{.q} 为 {query}。所有 key 得分相同，因此它取平均。"
  top: "{token}的 [query]{.q} 为 {query}，给{source}打了 {score} 分；后者的 [key]{.k} 为 {key}，[value]{.v} 为 {value}。"
miss:
  output: "{token}输出的“{feature}”为 {got}，应为 {wanted}。"
  weights: "{token}分给{source}的权重为 {got}，应为 {wanted} ± 0.1。"
cause:
  values: 它关注的位置是对的，问题在 $\value{W_v}$。
  silent: 它应该读{source}，但第 1 层没有写入任何内容，无从查找。
  uneven: 它打出的分数不相等，权重因而不均匀。
  tie: 它应该读{source}，但{rival}同样得了 {score} 分。
  beaten: 它应该读{source}，但{rival}以 {rival_score} 比 {score} 胜出。
  narrow: "{source}仅以 {score} 比 {rival_score} 领先，权重被其他 token 分走了。"
judged_later: 对勾和叉号针对的是第 2 层的输出。
reset: 重置
hint: 提示（{shown}/{total}）
hint_number: 提示 {number}：
show_solution: 查看答案
hide_solution: 收起答案
solution: 参考答案
kept: 你填的数仍然保留着，收起答案即可看到。
load: 复制后修改
undo: 恢复我填的数
recall: 恢复通关的版本
versions: 另存了 {count} 个版本。每点一次恢复下一个，当前版本也会保留。
product: 查看乘积 $\query{W_q}\key{W_k}^{\top}$
product_caption: 每一对特征为分数贡献多少
