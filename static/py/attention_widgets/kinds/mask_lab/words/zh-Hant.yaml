ids: Token id，每個樣本寫完就換行（{pad} 是填充）
reset: 課文的批次
undo: 換回我的批次
side: 填在哪一側
sides:
  left: 左側
  right: 右側
view: 顯示
views:
  masks: 遮罩
  weights: 權重
  leak: 洩漏測試
sample: 樣本
head: Head
head_number: head {number}

padding_off: 填充遮罩已關
causal_off: 因果遮罩已關
combined: 合併後
every_head: 權重
of_sample: "{name}，樣本 {number}。橫列是 query，直行是 key。"
heads_drawing: 樣本 {number} 的 {heads} 個 head 的權重。它們各不相同，但合併後的遮罩為 0 之處全都是零。切到「權重」可以看到數字。
empty_rows: 全被遮住的列：{positions}
legend:
  visible: 1：可以注意
  hidden: 0：遮住
  copy: 廣播出來的副本
  origin: 被複製的元素
  masked: 被遮罩遮住
why:
  visible: 在樣本 {sample} 中，[query]{.q} {query} 可以讀 [key]{.k} {key}，兩個遮罩都放行。
  future: 在樣本 {sample} 中，[key]{.k} {key} 排在 [query]{.q} {query} 後面，所以被因果遮罩遮住。
  padded: 在樣本 {sample} 中，[key]{.k} {key} 是填充，所以 [query]{.q} {query} 和其他 query 都看不到它。
  both: 在樣本 {sample} 中，[key]{.k} {key} 是填充，又排在 [query]{.q} {query} 後面，兩個遮罩都遮住它。
  blind: 在樣本 {sample} 中，[query]{.q} {query} 沒有東西可讀，權重和輸出全是零。

weights: 樣本 {sample}、head {head} 的權重
length: 輸出向量的長度
label: 計入損失的標籤
ignored: 略過
sees_nothing: 全被遮住
rows:
  blind: "**這些位置什麼都看不到：{positions}。**因果遮罩留給它們的 key 全是填充。softmax 會遇到 0 除以 0，所以我們規定這種列的權重為零，輸出也是零。"
  full: 這個樣本沒有填充，所以填充遮罩什麼也沒遮。
  padded: 填充的**直行**是零，**橫列**卻不是。填充位置的 query 會讀真正的 token，也有輸出，要靠標籤遮罩把它排除在損失之外。
  unmasked: 填充遮罩關掉了，填充被當成一般的 token。落在它那幾行的權重，都是從真正的 token 那裡分走的。

change: 選擇要改掉的 token
moves: 各位置的輸出變了多少
verdicts:
  same: 沒變
  moved: 變了
  leak: 洩漏
leak:
  future_held: "**沒有洩漏。**排在前面的真正 token 都沒變。被改的 token 和它後面的本來就可以變。"
  future_leaked: "**未來洩漏了。**有 {count} 個真正的 token 排在被改的位置之前，輸出卻變了。預測下一個 token 的模型可以藉此作弊。"
  padding_held: "**沒有洩漏。**填充換成了另一個向量，真正 token 的輸出都沒變。"
  padding_leaked: "**填充洩漏了。**有 {count} 個真正 token 的輸出變了。這個樣本的結果，現在得看它所在的批次剛好需要多少填充。"
