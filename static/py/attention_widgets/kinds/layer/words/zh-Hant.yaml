word: 要換掉的詞
attention: 注意力
mask: 遮罩
first_guess: 最可能
second_guess: 其次
bus: 乘上三個固定的矩陣
wire: 每個 token 也原封不動地繞過注意力
whole_row: 整列都這樣算，再相加
titles:
  x: Token
  w_q: $\query{W_q}$
  w_k: $\key{W_k}$
  w_v: $\value{W_v}$
  q: Query
  k: Key
  v: Value
  q_again: 分數旁的 query
  k_turned: 轉成直行的 key
  v_again: 混合上方的 value
  scores: 分數
  masked: 遮罩
  weights: Softmax
  blend: 混合
  w_next: 候選詞
  next: 下一個詞
glosses:
  x: 各是一列特徵
  q: 我在找什麼
  k: 我是什麼
  v: 我交出什麼
  scores: query 遇上 key
  masked: 不准偷看後面
  weights: 每列權重總和是 1
  blend: 按權重取 value
  w_next: 各自適合哪些特徵
  next: 每個 token 的猜測
verdicts:
  guess: 「{last}」的 [query]{.q} 和「{source}」的 [key]{.k} 最相配，後者的 [value]{.v} 帶來「{feature}」。它猜 **{guess}**。
  empty: 「{last}」的 [query]{.q} 和「{source}」的 [key]{.k} 最相配，但後者的 [value]{.v} 全是 0。它猜 **{guess}**。
  tie: 「{last}」的 [query]{.q} 和「{source}」的 [key]{.k} 最相配，但它仍在兩個詞之間拿不定主意。
  alone: 沒有注意力，「{last}」只知道自己。**前面的詞怎麼換，都改變不了它的猜測。**
  peeks: "**作弊：**「{token}」看到了它該猜的「{answer}」，猜中的機率從 {before} 變成 {after}。"
  unmasked: 沒有遮罩，每個 token 都看得到自己該猜的詞。
notes:
  tokens: "**每個 token 是一列（row）數字**，都要猜出緊接在後的詞。光靠自己，「{last}」對前文一無所知。按「下一步」看它怎麼得知，或指向任何一個數字。"
  roles: "**三個固定的矩陣給每個 token 三種角色。**[query]{.q} 是它在找什麼，[key]{.k} 是別人憑什麼找到它，[value]{.v} 是被找到時交出什麼。"
  scores: "**每個 query 都和每個 key 比一次。**橫列是看的一方，直行（column）是被看的一方，交會處是兩者的點積。key 正好有 query 要找的東西，分數就高。"
  mask: "**遮罩把後面的詞藏起來。**「{first}」要猜的是「{second}」，所以不能看它：模型寫作時，那個詞還不存在。關掉遮罩，看看最上面一列。"
  softmax: "**Softmax 把每一列變成權重**，總和是 1。分數最高的分到最多，−∞ 完全分不到。先除以 √{size}，權重才不會太過集中。"
  blend: "**每個 token 收集各個 value**，權重多少就取多少。整張圖裡，只有這一步會把東西從一個 token 傳給另一個。"
  next: "**把混合結果加回 token。**這個和乘上候選詞的那一列，結果越大，機率越高。換個詞試試；再關掉注意力，重新換一次。"
working:
  x: 「{row}」有多少「{column}」特徵
  w_q: 「{row}」特徵讓 token 多想找「{column}」
  w_k: 「{row}」特徵讓 token 多像「{column}」
  w_v: 「{row}」特徵有多少當成「{column}」交出
  w_next: 「{column}」特徵多適合接「{row}」
  q: 「{row}」有多想找「{column}」
  k: 「{row}」有多像「{column}」
  v: 「{row}」交出多少「{column}」
  scores: 「{row}」的 query 乘上「{column}」的 key
  kept: 「{row}」看得到「{column}」，分數不變
  hidden: 「{column}」在「{row}」後面，所以被藏起來
  weights: 「{row}」分給「{column}」的注意力
  blend: 「{row}」從所有 value 收到多少「{column}」
  no_blend: 注意力關掉了，「{row}」什麼也收不到
  next: 「{row}」加上混合結果，再乘上「{column}」那一列
