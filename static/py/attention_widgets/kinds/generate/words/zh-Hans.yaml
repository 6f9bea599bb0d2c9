prompt: 提示词（最多 {most} 个 token）
attention: 代码
about:
  course: 模型按训练时的方式运行。
  mine: 你已通过的函数会逐个替换课程的版本。
  no-scale: 分数没有除以 `head_dim` 的平方根。
  no-mask: 提示词中的每个 token 都能看到后面的 token。新 token 总是最后一个，因此出错的只有提示词的 key 和 value。
  other-layout: RoPE 把相邻特征配对，而模型是按前后两半配对来训练的。
  heads-tiled: 各 query head 按 0、1、0、1 的顺序读取 key head，而不是 0、0、1、1。
  no-transpose: 各 head 的输出只用 reshape 拼接。对单个 token 恰好正确，对整段提示词则会打乱。
  position-zero: 每个新 token 都按位置 0 来旋转。**损失反映不出这个错误**，因为它来自一次不用缓存的前向计算。
idle:
  other-layout: "**这个错误对此模型没有影响。** 它不用 RoPE，位置是加到 embedding 上的。"
  position-zero: "**这个错误对此模型没有影响。** 它不用 RoPE，位置在注意力之前就已加上。"
  heads-tiled: "**这个错误对此模型没有影响。** 就它的 query head 和 key head 数量而言，两种顺序相同。"
temperature: 温度
top_k: Top k
tokens: 新 token 数
yours: 使用你的代码。
edited: 使用你已通过的那个版本。
ours: 在你通过之前，使用课程的代码。
only_draws: 它不影响损失，温度为 0 时不会被调用。
no_rms: 此模型使用 LayerNorm，不会调用它。
generate: 生成
generate_download: 生成（需下载 {megabytes} MB）
redraw: 重新采样
reset: 还原课文的设置
undo: 恢复我的设置
unfinished: 中途停止
was_stopped: 这次运行没有完成。点击“生成”可得到完整的结果。
downloading: 正在加载模型…
writing: 正在生成…
recorded: 这段文本是预先生成的。点击“生成”，即可在浏览器中运行模型。
endings:
  wrote: 生成了 {count} 个 token，用时 {seconds} 秒。
  full: 生成了 {count} 个 token，用时 {seconds} 秒。模型在这里最多读取 {most} 个，因此停止了。
  ended: 生成了 {count} 个 token，用时 {seconds} 秒，随后模型自行结束了文本。
far_too_long: 提示词有 {count} 个字符，远超这些模型能读取的长度，请删减。
needs:
  temperature: 温度请输入 0，或 {low} 到 {high} 之间的数。
  tokens: 新 token 数请输入 1 到 {high} 的整数。
  top_k: Top k 请输入 1 到 {high} 的整数。
yours_failed: "**你的 `{name}` 使模型中断了。**"
problems:
  other-shape: 它返回了 {actual}，而模型需要 {expected}。模型中数组的大小与练习中的不同。
  no-number: 结果中含有 NaN 或无穷大。模型中的分数可能远大于练习中的。
  too-slow: 某次调用在 {seconds} 秒后仍停在这一行。请检查是否有死循环。
loss: 提示词上的损失（nat）：
no_loss: 无，至少需要两个 token。
agrees: "**你的 logit 与课程的一致。** 最大差值为 {gap}。"
differs: "**你的 logit 与课程的不同，** 最大相差 {gap}。"
same_text: 两段文本完全相同。
parting: 两段文本从第 {token} 个新 token 起出现分歧。
calls: 你的代码被调用的次数：
none_passed: 当时你还没有通过任何函数，因此两段文本都由课程的代码生成。
printed: 你的代码打印的内容
token: 查看第几个新 token
candidates: 采样时各候选的概率
candidates_greedy: 模型给出的概率，取其中最大者
heads: 各 head 权重最大的 key、往回的距离及其权重
layer: 层
head: Head
not_stored: 离开页面后只保留文本。点击“生成”可以重新查看候选和各个 head。
