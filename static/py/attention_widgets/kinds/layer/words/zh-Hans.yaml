word: 要替换的词
attention: 注意力
mask: 掩码
first_guess: 最可能
second_guess: 其次
bus: 乘以三个固定的矩阵
wire: 每个 token 也原样绕过注意力
whole_row: 整行都这样算，再求和
titles:
  x: Token
  w_q: $\query{W_q}$
  w_k: $\key{W_k}$
  w_v: $\value{W_v}$
  q: Query
  k: Key
  v: Value
  q_again: 分数旁边的 query
  k_turned: 转成列的 key
  v_again: 混合上方的 value
  scores: 分数
  masked: 掩码
  weights: Softmax
  blend: 混合
  w_next: 候选词
  next: 下一个词
glosses:
  x: 各是一行特征
  q: 我要找什么
  k: 我是什么
  v: 我传出什么
  scores: query 遇上 key
  masked: 不许偷看后文
  weights: 每行权重之和为 1
  blend: 按权重取 value
  w_next: 各自适合哪些特征
  next: 每个 token 的猜测
verdicts:
  guess: “{last}”的 [query]{.q} 与“{source}”的 [key]{.k} 最匹配，后者的 [value]{.v} 带来“{feature}”。它猜 **{guess}**。
  empty: “{last}”的 [query]{.q} 与“{source}”的 [key]{.k} 最匹配，但后者的 [value]{.v} 全为 0。它猜 **{guess}**。
  tie: “{last}”的 [query]{.q} 与“{source}”的 [key]{.k} 最匹配，但它在两个词之间仍然难以取舍。
  alone: 没有注意力，“{last}”只知道自己。**前面的词怎么换，它的猜测都不变。**
  peeks: "**作弊：**“{token}”看到了它本该猜的“{answer}”，猜中的概率从 {before} 变成 {after}。"
  unmasked: 没有掩码，每个 token 都能看到自己该猜的词。
notes:
  tokens: "**每个 token 是一行（row）数**，都要猜出紧跟其后的词。单靠自己，“{last}”对前文一无所知。点“下一步”看它怎样得知，或者指向任意一个数。"
  roles: "**三个固定的矩阵让每个 token 有三种角色。**[query]{.q} 是它要找什么，[key]{.k} 是别人凭什么找到它，[value]{.v} 是被找到后传出什么。"
  scores: "**每个 query 都与每个 key 比较一次。**行是看的一方，列（column）是被看的一方，相交处是两者的点积。key 恰好有 query 要找的东西，分数就高。"
  mask: "**掩码挡住后面的词。**“{first}”要猜的是“{second}”，所以不能看它：模型生成文本时，那个词还没出现。关掉掩码，看看最上面一行。"
  softmax: "**Softmax 把每一行变成权重**，总和为 1。分数最高的分得最多，−∞ 一点也分不到。先除以 √{size}，权重才不至于过分集中。"
  blend: "**每个 token 收集各个 value**，权重是多少就取多少。整张图中，只有这一步会把信息从一个 token 传给另一个。"
  next: "**把混合结果加回 token。**用这个和乘以候选词所在的行，结果越大，概率越高。换个词试试；然后关掉注意力，再换一次。"
working:
  x: “{row}”有多少“{column}”特征
  w_q: “{row}”特征让 token 多想找“{column}”
  w_k: “{row}”特征让 token 多像“{column}”
  w_v: “{row}”特征有多少作为“{column}”传出
  w_next: “{column}”特征多适合接“{row}”
  q: “{row}”有多想找“{column}”
  k: “{row}”有多像“{column}”
  v: “{row}”传出多少“{column}”
  scores: “{row}”的 query 乘以“{column}”的 key
  kept: “{row}”能看到“{column}”，分数不变
  hidden: “{column}”在“{row}”之后，所以被挡住
  weights: “{row}”分给“{column}”的注意力
  blend: “{row}”从所有 value 取得多少“{column}”
  no_blend: 注意力已关闭，“{row}”什么也取不到
  next: “{row}”加上混合结果，再乘以“{column}”那一行
