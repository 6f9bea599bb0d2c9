text: 输入文本（一个字符就是一个 token）
reset: 课文中的文本
inputs: 输入 `text[:-1]`
labels: 标签 `text[1:]`
sees: 该位置可见的内容
predicts: 应预测
fair: 一次前向传播得到 **{count}** 个预测。任何位置都看不到它之后的输入。
cheating: "**{total} 个位置中有 {count} 个**能在右边一格看到自己的标签（带框），只需照抄即可。"
too_short: 请输入至少 {fewest} 个字符，一个作输入，一个作标签。
too_long: 已输入 {count} 个字符，上限是 {most} 个。
