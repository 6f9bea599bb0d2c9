how: 每按一下，格子就換成下一個數：{steps} → 0。
keys: 方向鍵可在表格內移動，[Enter]{.kbd} 等於按一下。
layer: 層
layer_number: 第 {number} 層
"off": 關掉第 1 層
choose: 點選一個 token，看它注意哪裡。
result:
  pass: 過關
  fail: 還沒過
count: "{total} 個序列對了 {right} 個"
another: 換一個
sequence: 序列
example: 範例
unseen: 測試 {number}
query: 正在看別人的 token
arcs: 從{token}連到它所讀取的 token 的弧線
table: "{token}的 query、分數與權重，以及每個 token 的 key 與輸出"
has: 特徵
key: key
score: 分數
weight: 權重
steps:
  match: "[query]{.q} {query} 乘上各個 [key]{.k}，得到分數"
  share: softmax 把分數變成權重
  blend: 每個 token 混合 [value]{.v}，得到自己的輸出
wanted: （應該是 {wanted}）
right: （正確）
wrong: （錯誤）
position: 位置 {number}
token: 「{token}」
token_at: 「{token}」（第 {number} 個）
matrices:
  q: $\query{W_q}$
  k: $\key{W_k}$
  v: $\value{W_v}$
names:
  q: query 矩陣
  k: key 矩陣
  v: value 矩陣
breaks: 範例過了，這個序列卻不行。
reading:
  alone: "{token}只看得到自己，所以權重全給了自己。"
  even: "{token}的 [query]{.q} 是 {query}。每個 key 的分數都一樣，所以它取的是平均。"
  top: "{token}的 [query]{.q} 是 {query}，給{source}的分數是 {score}；對方的 [key]{.k} 是 {key}，[value]{.v} 是 {value}。"
miss:
  output: "{token}輸出的「{feature}」是 {got}，應該是 {wanted}。"
  weights: "{token}給{source}的權重是 {got}，應該是 {wanted} ± 0.1。"
cause:
  values: 它看的地方沒錯，問題出在 $\value{W_v}$。
  silent: 它該讀的是{source}，可是第 1 層什麼都沒寫，沒有線索可找。
  uneven: 它的分數有高有低，權重也就不平均。
  tie: 它該讀的是{source}，可是{rival}的分數也是 {score}。
  beaten: 它該讀的是{source}，{rival}卻以 {rival_score} 比 {score} 勝出。
  narrow: "{source}只以 {score} 比 {rival_score} 領先，權重漏給了別的 token。"
judged_later: 勾和叉是針對第 2 層的輸出。
reset: 重設
hint: 提示（{shown}/{total}）
hint_number: 提示 {number}：
show_solution: 顯示解答
hide_solution: 隱藏解答
solution: 參考解答
kept: 你填的數字都還在，隱藏解答就會回來。
load: 複製來改
undo: 找回我填的數字
recall: 找回過關的那一版
versions: 另外存著 {count} 個版本。每按一次就換回下一個，目前這一版也會留著。
product: 顯示乘積 $\query{W_q}\key{W_k}^{\top}$
product_caption: 每一對特徵替分數加上多少
