title: 深入真实的模型
subtitle: 用贯穿本课程的那个注意力函数算出 GPT-2，再看看它的内部。
summary: 查看 GPT-2 的全部 144 个 head。找出负责复制的那些，关闭其中几个，弄清注意力权重能说明什么、不能说明什么。
tags: [GPT-2, Token, 归纳 head, 注意力汇点, 消融实验]
credits: GPT-2 由 OpenAI 的 Radford 等人发布（2019），采用 MIT 许可证。关于 Mary 和 John 的例句来自 Wang 等人（2022）。

widgets:
  lab:
    title: 逐个 head 观察 GPT-2
    caption: 在网格中选择一个 head，然后指向某个 token 或热力图的某一格。token 旁边的小号数字是它的 id。关闭 head 会影响下一个 token 的概率以及后续各层。
    examples:
      names: 两个人名
      list: 重复的单词
      journey: 旅程
      chinese: 中文
  block:
    title: GPT-2 的整体结构
    caption: 指向或点击某个部分，也可以按 Tab 键切换。每个 + 表示把一条分支的结果加到残差流上。
  near:
    title: 两种简单的习惯
    caption: 预录自 GPT-2。指向一个 token，即可把它设为 query：它的弧线显示为彩色，权重显示为条形。灰色弧线来自其他 query，其中指向第一个 token 的用虚线表示。
    heads:
      previous: 看前一个 token
      duplicate: 寻找之前的相同 token
  predict-induction:
    question: 到目前为止的单词是“lamp river seven cloud pencil tiger salt lamp river seven cloud pencil”。如果你是一个帮助预测下一个词的 head，从最后的“pencil”出发，你会看向哪里？
    options:
      pencil: 之前的“pencil”，因为二者相同
      tiger: “tiger”，它紧跟在之前的“pencil”后面
      cloud: 紧挨着的前一个词“cloud”
    why: head 取回的是它所看的 token 的 value。之前的“pencil”提供不了新信息，而“tiger”正是答案。head 5.5 把 ((copying.strong[13][7]:.0%)) 的权重分给了它。
  copying:
    title: 两个归纳 head
    caption: 预录自 GPT-2。在后半段逐词向下移动，可以看到每个词都在前半段里看着马上要出现的那个词。
    heads:
      strong: 看上次出现位置的后一个
      later: 在下一层做同样的事
  predict-idle:
    question: “Your journey starts with one step”中没有重复的 token。这时归纳 head 5.5 看向哪里？
    options:
      nowhere: 哪里也不看，所有权重都接近零
      evenly: 均匀地看所有可见的 token
      first: 几乎只看第一个 token
    why: softmax 使每一行之和为 1，因此做不到哪里也不看。这个 head 学会了把权重暂放在一处：“step”把 ((idle.induction[5][0]:.0%)) 分给了“Your”。
  idle:
    title: 空闲的 head
    caption: 预录自 GPT-2。前一个 token 总是有的，因此 head 4.11 不会空闲。
    heads:
      induction: 没有找到重复
      previous: 照常工作
  movers:
    title: 两个盯着答案的 head
    caption: 预录自 GPT-2。下一个词是由最后一个 token“to”来预测的。
    heads:
      mover: 看 Mary 多于看两个 John
      keenest: 看 Mary 看得更多
  predict-off:
    question: head 10.7 把 ((effects.head_10_7[0]:.0%)) 的权重分给了“Mary”。如果关闭它，下一个词是“Mary”的概率会如何变化？
    options:
      falls: 明显下降
      same: 基本不变
      rises: 明显上升
    why: 概率从 ((lab.names_p[0]:.2f)) 上升到 ((effects.head_10_7[1]:.2f))。这个 head 盯着最可能的答案，却给它投**反对**票。这一点从权重里完全看不出来。
  effects:
    title: 关注不等于帮助
    caption: 预录自 GPT-2，依次将每一个 head 置零。假如权重衡量的是贡献，这些点就该从左上方排到右下方。
  quiz:
    mixing:
      question: 在 GPT-2 中，信息在哪些地方会从一个 token 的位置流向另一个位置？
      right:
        text: 只在注意力中
        why: 其余部分都单独处理每个 token，所以缓存只需保存 key 和 value。
      mlp:
        text: 在注意力中，以及把整个句子扩宽的 MLP 中
        why: MLP 扩宽的是各个 token 自己的向量，接触不到相邻的 token。
      norm:
        text: 在注意力中，以及对所有 token 求均值的 LayerNorm 中
        why: LayerNorm 在一个 token 的各个特征上求均值，而不是在各个 token 上。
      everywhere:
        text: 在每一次与残差流相加时
        why: 每个 token 各有一条残差流，加法不会跨出这条流。
    induction-target:
      question: “{text}”中每个字母是一个 token，query 是末尾的 {last}。归纳 head 的权重会落在哪个字母上？
      right:
        why: 上一次 {last} 后面跟的就是它，所以这一次也最可能是它。
      previous:
        why: 看那里的是前一 token head。归纳 head 看的是之前那个 {last} 的后一个。
      duplicate:
        why: 重复 token head 才看之前的 {last}，归纳 head 看的是它的下一个。
      first:
        why: 没有重复时它才停在那里，而 {last} 之前出现过。
    two-layers:
      question: GPT-2 的第 0 层为什么没有归纳 head？
      right:
        text: 这一层的 key 还不知道自己前面是哪个 token
        why: 必须先由更早的 head 把这个信息写入残差流，query 才能据此匹配。
      mask:
        text: 因果掩码屏蔽了上次出现位置之后的 token
        why: 那个 token 依然位于 query 之前，而且各层的掩码完全相同。
      width:
        text: 第 0 层的 head 比后面几层的 head 更窄，容纳不了这些信息
        why: GPT-2 中每个 head 的宽度都是 64。
      positions:
        text: 位置信息在第一个块之后才加入
        why: 位置信息直接加在 embedding 上，在所有块之前。
    sink:
      question: 某个 head 几乎在每一行都把 95% 的权重分给第一个 token。首先应该怎样推测？
      right:
        text: 它没有找到目标，而权重之和仍然必须为 1
        why: 第一个 token 是注意力汇点。别急着说这个 head 没用，先换些文本试试。
      important:
        text: 第一个词承载了这句话的主要含义
        why: 把第一个词换掉，那条竖线依然存在。它取决于位置，而非含义。
      start-token:
        text: 它在读取分词器添加到文本开头的那个特殊起始 token
        why: 这里并没有添加起始 token，普通的第一个词就充当了汇点。
      bug:
        text: 因果掩码屏蔽了其他 token
        why: 掩码只在第一行强制权重为 1，之后的 query 能看到更多 token。
    evidence:
      question: 在最后一个位置上，某个 head 把大部分权重分给了“Paris”。仅凭这一点可以得出什么结论？
      right:
        text: 加权求和时，该位置的 value 系数最大
        why: 权重的含义仅此而已。value 本身可能很小（汇点就是如此），贡献未必大。它会引起什么，需要别的实验来回答。
      raises:
        text: 它提高了下一个词是“Paris”的概率
        why: head 10.7 盯着“Mary”，结果却是降低了“Mary”的概率。
      needed:
        text: 一旦关闭这个 head，模型就会给出另一个答案
        why: 其他 head 也许在做同样的工作。关闭 9.9 或 9.6，答案都保持不变。
      copies:
        text: 它只读取了这个词，不涉及其他词
        why: 经过第一个块之后，每个位置还包含从前面的 token 收集到的信息。
    new-weights:
      question: GPT-2 的 KV 缓存中有 {cached} 个 token，现在再追加一个。把 12 层、每层 12 个 head 都算上，这一步要计算多少个注意力权重？
      right:
        why: 144 个 head 各有一个新 query，每个 query 能看到 {keys} 个 key。
      not-itself:
        why: 新 token 也关注它自己，因此 key 是 {keys} 个，而不是 {cached} 个。
      one-layer:
        why: 这只是一层的数量。12 层中每一层都有各自的 head 和缓存。
      no-cache:
        why: 这是把每个 head 的整个三角形都算了一遍。旧的行不会改变，只需计算新的一行。
