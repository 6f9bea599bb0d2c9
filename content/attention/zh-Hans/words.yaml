title: 动手实现注意力
subtitle: 借助六个词，从一次点积走到 GPT-2 里的那一层。
summary: 打分、softmax、加权求和。从点积搭出自注意力，再加入可训练的权重、因果掩码和多个 head，直到它成为 GPT-2 的那一层。
tags: [自注意力, Query、key、value, 因果掩码, Dropout, 多头注意力]

sections:
  fits:
    input: Embedding
    operation: 让 token 相互读取
    output: 上下文向量
  long-sequences:
    input: 德语 token
    operation: 为每个词选择读哪里
    output: 英语 token
  origins:
    input: 一个序列
    operation: 关注这个序列自身
    output: 融入上下文的序列
  simple:
    input: 六个 embedding
    operation: 打分、softmax、加权求和
    output: 一个上下文向量
  all-tokens:
    input: 六个 embedding
    operation: 同样的计算，写成两次矩阵乘法
    output: 六个上下文向量
  trainable:
    input: 六个 embedding
    operation: 先投影，再做带缩放的注意力
    output: 六个上下文向量
  causal:
    input: 一批 embedding
    operation: 带掩码和 dropout 的注意力
    output: 上下文向量
  heads:
    input: 一批 embedding
    operation: 拆分、注意力、合并、投影
    output: 上下文向量

widgets:
  bank:
    title: 拖动一个词，看“bank”如何移动
    caption: 圆圈是各个词的向量，由手工设定；其余均为计算所得。用方向键也能移动圆圈。
    x_axis: 与水有关
    y_axis: 与钱有关
    sentences:
      river: 在河边
      money: 说到钱
  predict-alone:
    question: 假如没有注意力，token 之间互相读不到。把“bird”改成“fish”，对“to”之后那个词的猜测会有什么变化？
    options:
      follows: 由“fly”变为“swim”
      same: 毫无变化
      weaker: 有变化，但很小
    why: 无论前文是什么，“to”都只有同一个 embedding。输入的数一样，猜出的词也就一样。
  layer:
    title: 一层注意力：从 token 到下一个词
    caption: >-
      这个模型的数是我们手工设定的，所以每个特征都有名字；“虚词”指 the、to 这类小词。其余都是算出来的。真实的模型通过训练学到这些数，特征有几千个且没有名字，还要堆叠很多层。句子的意思是“这只鸟（bird）／这条鱼（fish）喜欢……”，fly 是飞，swim 是游。
    names: {glue: 虚词, wings: 翅膀, fins: 鱼鳍, verb: 动词, animal: 动物}
  real-weights:
    title: GPT-2 的一个 head 在看哪儿
    caption: 预录自 GPT-2，␣ 表示空格。指向任意 token 可查看它的权重。head 无事可做时，会[把权重放在第一个 token 上](gpt2#sink)。
    heads:
      mover: 寻找人名
  shares:
    title: 拖动分数
  rows-and-columns:
    title: 指向一个分数，看行与列如何相遇
  predict-bottleneck:
    question: 把交给这对 RNN 的句子从八个词加长到八十个词，编码器传给解码器的内容有多少？
    options:
      grows: 数的个数是原来的十倍
      same: 数的个数与原来完全相同
      window: 只有最后八个词，其余的全不保留
    why: 状态是一个大小固定的向量，所有的词都要揉进去。原先装八个词的地方如今要装八十个，所以句子越长，丢得越多。这就是 RNN 的*瓶颈*。
  red-hat:
    title: 名词找到它的形容词
    caption: 矩阵由手工设定，其余均为计算所得。query 为 0 的词只是取平均。
    features: {noun: 名词, adjective: 形容词, red: 红, blue: 蓝}
  predict-self:
    question: 一个 token 与自己比较时，得分是不是最高？
    options:
      always: 总是最高。没有什么比向量本身更像它。
      sometimes: 不一定。别的 token 可能超过它。
      never: 从来不是。token 不与自己比较。
    why: >-
      方向越一致，点积越大；向量越长，点积也越大。所以方向相近而更长的向量可能胜出。这六个 token 中，有
      ((dot.not_highest_with_self)) 个把最高分给了别的 token。在下一幅图里把 query 换成“with”，就能看到一个例子。
  dot:
    title: 分数就是点积
    caption: 用鼠标指向、轻点或用方向键选中一个 token。图中画的是两个向量共同所在的平面，因此长度和夹角都是真实的。
  route:
    title: 通向语言模型的路，以及本章要走的一段
    caption: 点选某个阶段即可跳转。读完的阶段会打上对勾。
    route:
      text: 文本
      embeddings: Embedding
      attention: 注意力
      gpt: GPT
      pre-training: 预训练
      fine-tuning: 微调
    stages:
      simple:
        name: 简化的自注意力
        adds: 核心思路，不含参数
      trainable:
        name: 可训练的权重
        adds: 加入 query、key、value
      causal:
        name: 因果注意力
        adds: 加入掩码和 dropout
      heads:
        name: 多个 head
        adds: 多种关注模式并行
    goal: 目标是 GPT-2 的注意力层
  missed-train:
    title: 翻译一句话的三种办法
    caption: 这句话的意思是“我们昨天错过了去柏林的火车”。这些注意力权重仅作示意，由手工设定，并非来自训练好的模型。
    notes:
      literal: >-
        **每个词都对，句子却不对**：“We have yesterday the train to Berlin missed.”要写第二个英语词，就得用到第八个德语词。
      rnn: >-
        **语序对了，但存在瓶颈。**编码器沿左侧向下读，解码器沿右侧向下写；两者之间传递的只有一个固定大小的向量。
      attention: >-
        **每个输出词都能回看全部输入。**指向一个英语词，看它读了哪些词。“missed”同时用到了德语动词的两个部分“haben”和“verpasst”，它们位于句子的两头。
  simple-steps:
    title: “journey”的上下文向量
    caption: 点击“下一步”，或使用方向键。
  predict-symmetry:
    question: 比较“Your”看“journey”与“journey”看“Your”。两个方向上什么是一样的？
    options:
      both: 分数和权重都一样
      scores: 分数一样，权重不一样
      neither: 都不一样
    why: >-
      点积与顺序无关，所以两个分数都是 ((all-pairs.scores[0][1]))。但 softmax 是把一个分数与*同一行*的其他分数作比较，而“journey”有更强的候选。两个权重分别是
      ((all-pairs.weights[0][1])) 和 ((all-pairs.weights[1][0]))。
  all-pairs:
    title: 每个 token 轮流做 query
    caption: 指向、轻点或用方向键移到某一格，可以看到它的算式，以及所在行混合出的结果。
  trainable-steps:
    title: 用 query、key、value 计算“journey”的上下文向量
    caption: 三个矩阵是由种子 123 生成的随机数。有了种子，随机抽取就可以复现。
  width:
    title: 缩放与不缩放的 softmax
    mark: GPT-2：64
    notes:
      random: >-
        条形图是一个随机 query 对六个随机 key 的结果，下方的数汇总了 ((width.draws)) 次这样的采样。中位数即排在正中的结果；梯度衡量分数稍有变动时权重变化多少。
      sentence: >-
        这里把“journey”的六个分数放大到 $\sqrt{d_k/2}$ 倍，以模拟更宽的层。最后剩下两根条而不是一根，是因为有两个分数几乎并列：((width.scores[1]))
        和 ((width.scores[2]))。缩放恰好抵消了这种放大。
  versions:
    title: 同样的层，不同的初始值
    layers:
      v1: 版本 1
      v2: 版本 2
  two-masks:
    title: 屏蔽未来的两种方法
    caption: 分数来自版本 2，种子为 789。$10^{-16}$ 量级的差值是计算机的舍入误差。
  book-dropout:
    title: 对因果权重做 dropout
    caption: 数值只在显示时舍入，所以 ((book-dropout.before[2][0])) 翻倍后显示为 ((book-dropout.after[2][0]))。有些版本的 PyTorch 用同一个种子，置零的位置也会不同。
  causal-code:
    title: 处理批次的因果注意力
    notes:
      layers: 与版本 2 相同的三个投影，外加一个 dropout 层。正因为它是一个层，知道模型是否处于训练状态，`model.eval()` 才能关闭它。
      buffer: >-
        掩码只构建一次，按允许的最长输入 `context_length` 来建。query 的位置不早于 key 的位置时取
        True。*buffer* 会随这一层一起移到 GPU 上，但不参与训练。
      input: 输入是两个序列，每个六个 token。以后的批次可能更短，所以在这里读取长度。
      project: 线性层只作用于最后一个轴，不动其他的轴，因此处理批次无须循环。
      scores: "`transpose(-2, -1)` 只交换最后两个轴；`.T` 会把批次轴也挪走。每个序列都有自己的分数方阵。"
      mask: >-
        把掩码裁到本次输入的长度。`masked_fill` 在 True 的位置*覆盖*，而我们的掩码用 True 表示*允许*关注，所以要用
        `~` 取反。整个批次共用一个掩码。
      weights: softmax 在各个 key 之间进行，每个 −∞ 都恰好变成 0。dropout 紧随其后，作用于权重。
      result: 对 value 加权求和。每个序列的每个 token 都得到一个上下文向量。
  causal-output:
    title: 因果注意力层的输出
    layers:
      causal: 因果注意力
  predict-width:
    question: 这一组里仍是两个 head，但要让每个 token 只输出两个特征。`d_out` 应取多少？
    options:
      two: "2"
      one: "1"
      never: 取多少都不行，两个 head 至少输出四个
    why: 在这个类中，`d_out` 是*每个* head 的宽度，所以输出共有 `num_heads * d_out` 个特征。可以在下一幅图里对比两种设置。这是原书的练习 3.2。
  side-by-side:
    title: 两个 head，首尾拼接
    layers:
      wide: 每个 head 2 个特征
      narrow: 每个 head 1 个特征
  predict-parameters:
    question: 这样的一层宽 768，有 12 个 head。保持宽度不变，改成 24 个 head，参数量会怎样？
    options:
      double: 翻一倍
      same: 保持不变
      half: 减一半
    why: >-
      无论怎样拆分输出，矩阵都是 768 × 768，所以参数量都是 ((shapes.parameters))。head
      更多了，但也更窄了。这只在总宽度固定时成立：在“一组 head”的做法中，每个新的 head 都带来新的矩阵。
  shapes:
    title: 多头注意力内部的形状
    caption: 图中画的是批次里的一个样本。每道横纹是一个 token，每个色块是一个 head。三角形是因果权重，每个 head 一个方阵。
  heads-code:
    title: 前向传播，以 GPT-2 的宽度为例
    notes:
      project: 三个大投影一次算出所有 head，每个 head 对应其中不同的一段参数。`k` 和 `v` 的形状始终与 `q` 相同。
      view: >-
        `view` 按新的形状解读同一批数，不移动其中任何一个。每个 token 的特征被切成几段，每个 head 一段；`-1` 表示让
        PyTorch 自行算出每段的宽度。
      transpose: >-
        矩阵乘法使用最后两个轴，并在其余的轴上重复进行。把 head 挪到 token 前面，它就成了又一个批次轴。直接 view
        成这个形状会把不同 token 的特征混在一起。
      scores: 一次乘法算出所有 head 的分数。此时 `k.shape[-1]` 是*一个 head* 的宽度，缩放正该用这个数。所有 head 共用同一个掩码。
      context: 每个 head 各自做 softmax，混合属于自己的那一段 value。
      contiguous: >-
        把轴换回来，使同一个 token 的各个 head 重新相邻。`transpose` 只改变读内存的方式；`contiguous`
        按新的顺序复制这些数，后面的 `view` 要求如此。
      merge: 合并最后两个轴。这就是“一组 head”里的拼接，只是没有循环。
      out: 输出投影把各段混合起来，使每个输出特征都能利用每个 head。
  efficient:
    title: 最终这一层的输出
    layers:
      heads: 多头注意力
  quiz:
    context-vector:
      question: 在简化的自注意力中，“journey”的上下文向量是什么？
      right:
        text: 全部六个 embedding 的加权和
        why: 权重来自 softmax，它自己的 embedding 也是六个之一。
      best-match:
        text: 得分最高的那个 token 的 embedding
        why: softmax 给每个 token 都分一份，并不只选一个赢家。
      longer:
        text: 六个 embedding 首尾拼接
        why: 向量是相加而不是拼接，所以结果与一个 embedding 等宽。
      others:
        text: 其余五个 embedding 的加权和
        why: token 也会关注自己。这里“journey”最大的一份就来自它自己。
    what-is-learned:
      question: 你训练了一个注意力层并保存下来。文件里有哪些学到的数？
      right:
        text: 生成 query、key、value 的矩阵
        why: 它们就是权重参数。其余的一切都由它们和输入计算得到。
      weights:
        text: 注意力权重
        why: 虽然也叫权重，但注意力权重对每个输入都要重新计算。
      scores:
        text: 每一对词的分数
        why: 并不存在这样一张表。分数是 query 与 key 的点积，用到时才计算。
      mask:
        text: 因果掩码中的各个值
        why: 掩码是关于位置的固定规则，训练从不改变它。
    scaled-weight:
      question: 一共两个 key，某个 query 对它们的分数（缩放前）是 {first} 和 {second}。若 $d_k$ = {d_k}，第一个 key 的注意力权重是多少？
      right:
        why: 两个分数都除以 √{d_k} = {root}，再做 softmax。
      no-scale:
        why: 这是对原始分数做 softmax 的结果。应先除以 √{d_k} = {root}。
      no-root:
        why: 这是除以了 {d_k}。除数应当是它的平方根 {root}。
      no-softmax:
        why: 这是用分数除以分数之和。softmax 要先取指数。
    causal-weights:
      question: 三个 token 中，第二个的缩放后分数是 {scores}。在因果注意力中，它的权重是多少？
      right:
        why: 第三个分数变为 −∞，softmax 把全部权重分给前两个 token。
      no-renormalise:
        why: 这是在 softmax 之后把未来清零就结束了。这一行的和必须重新等于 1。
      mask-zero:
        why: 这是把未来的*分数*置为 0。可 exp(0) 等于 1，未来仍会分到一份。应当用 −∞。
      mask-diagonal:
        why: 这样把 token 自己也屏蔽了。除了过去，它还可以看自己的位置。
    kept-weight:
      question: 一个大小为 {weight} 的注意力权重，在 $p$ = {p} 的 dropout 中被保留。之后它是多少？
      right:
        why: 保留的权重要除以 1 − {p} = {keep}，这样均值不变。
      no-rescale:
        why: 保留的权重必须增大，以弥补被丢弃的部分。
      rescale-by-p:
        why: 这是除以了被丢弃的概率。应当除以被保留的概率 {keep}。
      shrunk:
        why: 这是乘以了 {keep}，会让输出变得更小。应当除以它。
    more-heads:
      question: 在高效的类中，保持 `d_out` 不变，把 `num_heads` 翻倍。会有什么变化？
      right:
        text: 每个 head 的特征数减半
        why: 同样的宽度被切成两倍的段数，每段都有自己的注意力权重。
      more-parameters:
        text: 这一层的参数量翻倍
        why: 投影的大小不变，变的只是输出的拆分方式。
      fewer-tokens:
        text: 每个 head 只能看到一半的 token
        why: 分给各个 head 的是特征。掩码允许的 token，每个 head 仍然都能看到。
      wider-output:
        text: 输出的宽度翻倍
        why: 那是“一组 head”的情形，其中 `d_out` 是每个 head 的宽度；这里它是总宽度。
