title: 手工搭建一个 head
subtitle: 七道谜题，矩阵由你填写，最终搭出能续写规律的两层回路。
summary: 给特征起好名字，亲手填写 query、key、value 矩阵，让 head 完成任务。然后把两个 head 连成归纳回路，再让它失效。
tags: [谜题, QK 与 OV 回路, 低秩, 注意力汇点, 归纳 head]

widgets:
  predict-zeros:
    question: $\query{W_q}$ 的元素全为 0。第四个 token 会关注哪里？
    options:
      nothing: 哪里也不关注，权重全为 0
      itself: 只关注自己
      evenly: 均匀地关注自己和前面的三个 token
    why: query 为零，分数就全是 0。但 softmax 把相等的分数变成相等的权重，与分数大小无关。掩码留下四个 token，每个分到四分之一。
  puzzle-average:
    title: 第 1 题：截至当前的平均
    task: 让每个 token 输出截至自己（含自己）每种颜色的占比。比如读到 red、blue、blue，应输出三分之一的红、三分之二的蓝。表格里已经填了几个数，但不全对。
    features: {red: 红, green: 绿, blue: 蓝}
    hints:
      "1": 取平均要求权重相等，也就是分数相等。哪些格子让“blue”偏向了“red”？
      "2": $\value{W_v}$ 的一行规定了带有该特征的 token 给出什么。现在只有红色会给出东西。
      "3": 把 $\query{W_q}$ 清零。在 $\value{W_v}$ 中，同色的行与列交叉处都填 1。
  puzzle-colour:
    title: 第 2 题：名词取得形容词的颜色
    task: 让每个名词在形容词所说的颜色上输出 1，另一种颜色上输出 0。其他词的输出不作要求。有的名词自带常见的颜色，此时以形容词为准。
    features: {noun: 名词, adjective: 形容词, red: 红, blue: 蓝}
    hints:
      "1": 谁在查找？对应 $\query{W_q}$ 的一行。应该找到谁？对应 $\key{W_k}$ 的一行。
      "2": 分数等于这两个格子之积。增大它们，直到权重几乎都集中在形容词上。
      "3": 把 $\query{W_q}$ 的“名词”和 $\key{W_k}$ 的“形容词”都设为 2 或更大。在 $\value{W_v}$ 中，红对红、蓝对蓝都填 1。
  puzzle-previous:
    title: 第 3 题：前一个 token
    task: 让第一个之外的每个 token 都输出紧挨在它前面的字母。$\value{W_v}$ 已给定：token 给出自己的字母。
    hints:
      "1": 字母可以任意排列，靠字母是不行的。只用表示位置的那几行。
      "2": 从一对做起：让位置 2 的 query 与位置 1 的 key 在第 1 列接头。
      "3": 每一对单独用一列。位置 3 与位置 2 在第 2 列接头，以此类推。两个表格里都填 2 就够了。
  puzzle-thin:
    title: 第 4 题：任务不变，只用两列
    task: 仍然是让第一个之外的每个 token 都输出紧挨在它前面的字母。列数减半，但格子里可以填负数了。
    hints:
      "1": 把 key 看成地图上的箭头。四个 key 要朝向四个差别明显的方向。
      "2": 向东是 [3, 0]，向北是 [0, 3]，向西是 [−3, 0]。query 给与自己同向的 key 打分最高。
      "3": 让位置 1 至 4 的 key 分别朝东、北、西、南，每个 query 则与前一个位置的 key 同向。
  predict-twin:
    question: 假设一个 head 给字母相同的 token 打高分，其余打 0 分。在“red A、blue B、A?”中，“A?”分给“red A”的权重是多少？
    options:
      all: 几乎全部
      half: 一半左右
      none: 几乎为零
    why: “A?”与它自己的字母也相同，而 token 也会关注自己。不管分数多高，两者总是打平，必须另想办法分出高下。
  puzzle-copy:
    title: 第 5 题：上文中的同一个字母
    task: 让每个提问都输出该字母在上文中的颜色。提问带有它的字母和“提问”特征。$\value{W_v}$ 已给定：有颜色的 token 给出自己的颜色。
    features: &cards {red: 红, blue: 蓝, asks: 提问}
    hints:
      "1": 在两个表格中都给每个字母单独分配一列并填上 2，然后看看提问给自己打了多少分。
      "2": 可以用第 4 列打破平局。所有提问都带有“提问”特征，所以 $\query{W_q}$ 的这一行会加到它们每一个的 query 上。
      "3": 在第 4 列，把 $\query{W_q}$ 的“提问”设为 3，$\key{W_k}$ 的“提问”设为 −3，让提问避开提问。或者给带颜色的 key 加分。
  puzzle-rest:
    title: 第 6 题：歇脚处
    task: 提问要把至少 0.9 的权重分给字母相同且带颜色的 token；没有这样的 token，就分给 ▸。本题判的是权重。表格的初始值是第 5 题的一种解法。
    features: {<<: *cards, start: 起始}
    hints:
      "1": 每个提问的 query 在第 4 列都不为零。在这一列给“起始”一个 key。
      "2": ▸ 的分数既要远高于错误的字母，又要远低于正确的字母。0 到 4 之间留不出这么大的余地。
      "3": 把字母的六个格子都增大到 3，使匹配得 9 分，再让 ▸ 得 6 分。
  puzzle-induction:
    title: 第 7 题：A B … A，然后是 B
    task: 一个字母第二次出现时，第 2 层要输出它第一次出现时紧随其后的字母。第 1 层已经能回看一个 token，像第 4 题那样只用两列。你来决定它写入什么，并填写整个第 2 层。
    features: {after-a: A 之后, after-b: B 之后, after-c: C 之后}
    hints:
      "1": 第 1 层中，每个 token 读取前一个 token。读到的是 A，就应在“A 之后”上得到 1。然后切换到第 2 层，看看 token 下面的记号。
      "2": 第 2 层中，A 要找带有“A 之后”记号的 token。因此 query 取自字母，key 取自记号。
      "3": 让 $\query{W_q}$ 的“A”与 $\key{W_k}$ 的“A 之后”在第 1 列接头，乘积不小于 6。B 和 C 用另外两列，做法相同。
      "4": 被找到的 token 应给出自己的字母，而不是记号。在第 2 层的 $\value{W_v}$ 中，A 对 A、B 对 B、C 对 C 都填 1。
  predict-off:
    question: 关闭第 1 层，使它不写入任何内容，归纳 head 保持不动。在 `▸ A B C A` 中，第二个 A 这时关注哪里？
    options:
      same: 仍然关注 B，因为第 2 层没变
      copy: 关注第一个 A，差了一位
      evenly: 均匀地关注它能看到的所有 token
    why: query 没有变，但 key 全部来自记号，现在都成了零。分数相等，每个 token 分到 ((puzzle-induction.off_weights[4][2]:.2f))。归纳 head 退化成了第 1 题里取平均的 head。
  quiz:
    wrong-thing:
      question: 一个名词把 0.99 的权重分给了形容词“red”，却输出蓝色。需要修改哪个矩阵？
      right:
        text: 生成 value 的 $\value{W_v}$
        why: head 关注的位置正确，搬运的内容不对，而搬运什么取决于 value。
      query:
        text: 生成 query 的 $\query{W_q}$
        why: query 只影响关注哪里，而这个名词已经找对了 token。
      key:
        text: 生成 key 的 $\key{W_k}$
        why: key 只负责让 token 被找到，不会出现在输出里。
      sharper:
        text: 同时修改 $\query{W_q}$ 和 $\key{W_k}$，扩大领先优势
        why: 领先再多，也只能争取到剩下 0.01 的权重，取来的还是那个错误的 value。
    by-place:
      question: 一个 head 的 $\query{W_q}$ 和 $\key{W_k}$ 只有位置对应的行不为零。改变输入中的字母，结果会怎样？
      right:
        text: 权重不变，输出可能变化
        why: 分数只与位置有关，但 value 仍可以携带字母，前一 token head 正是如此。
      letter:
        text: 权重随着字母转移到新的位置上
        why: 这需要 query 或 key 读取字母，而那些行全是零。
      nearest:
        text: 权重和输出都不可能变化
        why: 权重确实不变，但 $\value{W_v}$ 是独立的矩阵，可以读取字母。
      flat:
        text: 所有权重变得相等
        why: 位置特征还在，分数与之前完全相同。
    thin:
      question: 模型宽度为 {width}，一个 head 的 key 有 {d_k} 个特征。该 head 的 $\query{W_q}$ 和 $\key{W_k}$ 一共有多少个元素？
      right:
        why: 两个矩阵的大小都是 {width} × {d_k}。
      product:
        why: 这是乘积的大小，即 {width} × {width}，模型并不保存它。
      one-matrix:
        why: 这只算了一个 {width} × {d_k} 的矩阵，而矩阵有两个。
      head-squared:
        why: 模型有 {width} 个特征，每个特征在矩阵里各占一行，行数不是 {d_k}。
    resting:
      question: 一个 head 把 0.95 的权重分给了 value 为零的起始 token。它最有可能在做什么？
      right:
        text: 没找到目标，正在歇着
        why: 权重必须有去处，分给为零的 value，就不会给输出添加任何内容。
      important:
        text: 说明起始 token 最为重要
        why: 权重只是系数，与为零的 value 相乘后没有任何贡献。
      zero-weights:
        text: 出了故障，因为空闲的 head 权重应当全为 0
        why: softmax 使每行之和为 1，head 做不到哪里都不关注。
      copied:
        text: 把起始 token 的 key 复制到输出中
        why: 进入输出的只有 value，没有 key。
    note:
      question: 在你搭建的归纳回路中，第 2 层的哪一部分读取第 1 层写入的内容？
      right:
        text: key
        why: token 靠“我跟在 A 后面”这个记号被找到，记号是第 1 层写入的。
      query:
        text: query
        why: query 取自 token 自己的字母，它本来就在 embedding 里。
      value:
        text: value
        why: 被找到的 token 给出自己的字母。若给出记号，只不过是重复正在查找的那个字母。
      mask:
        text: 因果掩码
        why: 掩码是关于位置的固定规则，不读取特征。
    evidence:
      question: 关闭第 1 层后，你的回路失效了。这能说明什么？
      right:
        text: 在这个模型中，第 2 层依赖于第 1 层
        why: 消融只能说明被测的那个模型。训练得到的模型需要单独检验。
      every-model:
        text: 任何模型在最强的前一 token head 被置零后都不能归纳
        why: GPT-2 就是反例：它有多条路通向答案，你的模型只有一条。但它确实用到了这个 head，用均值代替后归纳就会变差。
      unneeded:
        text: 第 2 层原本就不起作用
        why: 给出答案的正是第 2 层，只是没有记号它就找不到。
      alone:
        text: 单靠第 1 层就能续写规律
        why: 必要不等于充分。第 1 层只告诉每个 token 它的前面是什么。
