examples: 範例
reset: 從頭開始
undo: 回到我的數字
earlier: 先前的輸入
earlier_count: 先前的輸入（{count} 筆）
earlier_switches: "{example}，只改了設定"
unsaved: 瀏覽器的儲存空間放不下全部內容。重新載入後，最大或最舊的幾筆會消失。
stand_in: 表單的錯誤修正之前，這裡顯示的是一開始的範例。
link_with_error: 連結會照原樣帶上表單的內容，包括其中的錯誤。
link_too_long: 表單的文字太多，放不進連結。

fields:
  source: 從什麼開始算
  tokens: Token
  embeddings: Embedding，每個 token 一列（row）
  key_tokens: Key 的 token（不同時才填）
  q: "[Query]{.q} Q"
  k: "[Key]{.k} K"
  v: "[Value]{.v} V"
  projection: 投影
  d_out: 輸出寬度
  seed: 亂數種子
  w_q: "[Query]{.q} 權重矩陣"
  w_k: "[Key]{.k} 權重矩陣"
  w_v: "[Value]{.v} 權重矩陣"
  w_out: 輸出權重矩陣
  transposed: 已轉置，與 `nn.Linear` 相同
  project_output: 輸出投影
  heads: Head 數
  scale: 縮放
  factor: 乘上
  causal: 因果遮罩
  own_mask: 自訂遮罩
  padding: 結尾填充的 key 數
  mask: 遮罩：1 可以注意，0 遮住
  dropout: Dropout 比率
  dropout_seed: Dropout 種子
sources:
  embeddings: Embedding
  qkv: 自訂 Q、K、V
projections:
  none: 不投影：Q = K = V
  uniform: 依種子產生，同 torch.rand
  linear: 依種子產生，同 nn.Linear
  pasted: 用我自己的矩陣
scales:
  none: 不縮放
  root: ÷ $\sqrt{d_k}$
  custom: 自訂

understood:
  x: 讀到形狀為 {shape} 的矩陣。
  q: Q 是 {shape}，
  k: K 是 {shape}，
  v: V 是 {shape}。
paste_hint: 可以直接輸入，也可以從 Python、NumPy、PyTorch 或試算表貼上。
labels_used: 每一列都附有標籤，就用它們當 token。
token_count: 有 {tokens} 個 token，卻有 {rows} 列。多的 token 不使用，多的列以編號代替。

stale: 這些數字來自上一次能計算的輸入。
not_whole: 請輸入 {least} 到 {most} 之間的整數。
not_in_range: 請輸入 {least} 到 {most} 之間的數。
heads_misfit: 寬度 {width} 無法平分給 {heads} 個 head，請修改其中一個。
key_width: key 的寬度是 {found}，query 卻是 {wanted}。寬度相同才能算點積。
value_rows: 每個 key 都要有一個 value，但 K 有 {wanted} 列，V 有 {found} 列。
weight_rows: 每個輸入特徵要對應這個矩陣的一列，所以需要 {wanted} 列，而不是 {found} 列。是不是轉置了？
weight_columns: 轉置之後，每個輸入特徵要對應一行（column），所以需要 {wanted} 行，而不是 {found} 行。
mask_shape: 遮罩是 {rows} × {columns}，但必須是 {queries} × {keys}；也可以只寫一列 {keys} 個數，讓所有 query 共用。
overflow: 數字太大，相乘時溢位了。請先把它們縮小。
link_damaged: 這個連結已損毀、被截斷或過大，所以改為顯示預設範例。請對方再傳一次。
link_newer: 這個連結來自較新版本的課程，所以改為顯示預設範例。

axes:
  query: Query
  key: Key
  feature: 特徵
sheets:
  x: Embedding X
  w_q: "[Query]{.q} 權重矩陣"
  w_k: "[Key]{.k} 權重矩陣"
  w_v: "[Value]{.v} 權重矩陣"
  q: "[Query]{.q}"
  k: "[Key]{.k}"
  v: "[Value]{.v}"
  scores: 分數
  scaled: 縮放後的分數
  masked: 遮罩後的分數
  softmax: Dropout 前的權重
  weights: 注意力權重
  terms: 權重 × value
  context: 上下文向量
  w_out: 輸出權重矩陣
  b_out: 輸出偏差
  output: 輸出
of_head: "{name}（head {head}）"
head_shown: 顯示哪個 head
features_shown: 顯示的特徵
part: 第 {top}–{bottom} 列，第 {left}–{right} 行
overview_hint: query 由上而下，key 由左而右；顏色依權重的平方根而定。點一格或用方向鍵移動方框，各表格會顯示框內的數字。
legend:
  masked: 被遮罩遮住
  dropped: 被 dropout 丟棄
trace: 從 query [{query}]{.q} 到 key [{key}]{.k}
trace_steps:
  scores: 分數
  scaled: 縮放後
  masked: 遮罩後
  softmax: Softmax
  weights: 權重
blind: 有 {count} 個 query 看不到任何 key。它們的權重和上下文向量在這裡都是零；一般的 softmax 則會得到 NaN。

working: 每一個步驟
steps:
  inputs: Query、key、value
  scores: 分數
  scale: 縮放
  mask: 遮罩
  softmax: Softmax
  dropout: Dropout
  sum: 加權總和
  output: 輸出
explain:
  plain: 沒有投影時，每個 embedding 一人分飾三角：$\query{Q} = \key{K} = \value{V} = X$。
  projected: 三個矩陣把每個 embedding 變成三種角色：$\query{Q} = X\query{W_q}$、$\key{K} = X\key{W_k}$、$\value{V} = X\value{W_v}$。
  given: 這些就是你輸入的矩陣。
  split: 它們的各行（column）平分成 {heads} 份，這裡顯示的是 head {head} 分到的那一份。
  scores: $\query{Q}\key{K}^\top$ 裝著所有的點積：每個 query 是一列（row），每個 key 是一行（column）。
  root: 這裡 $d_k$ = {width}，所以除以 $\sqrt{d_k}$ 等於把每個分數乘上 {factor}。
  custom: 每個分數都乘上 {factor}。
  mask: 被遮住的分數變成 −∞，經過 softmax 後權重正好是 0。
  offset: 兩邊長度不同，因果遮罩會把最後一個 query 對齊最後一個 key。
  softmax: 對一列裡的每個分數取指數，再除以這一列的總和。在任何分數或權重矩陣上點一格，就能看到那一列的算法。
  dropout: 這些權重各有 {p} 的機率被歸零，留下的乘上 {factor}，就得到最上方的注意力權重。
  dropout_all: 比率為 1 時，這些權重全部歸零。
  sum: 把每個 key 的 value 乘上所選 query 給它的權重，再由上往下加總，就是這個 query 的上下文向量。
  merge: 把各個 head 的上下文向量左右串接起來。
  out: 結果再乘上輸出權重矩陣。
  out_bias: 結果再乘上輸出權重矩陣，並加上偏差。
row_of: "[{query}]{.q} 這一列"
row:
  score: 分數 $s$
  raised: exp($s$)
  shifted: exp($s-m$)
  share: ÷ 總和
total: 所有 key 的總和是 {total}。
shifted: 這裡先減去了最大的分數 $m$ = {shift}，權重不會因此改變。
output_of: "[{query}]{.q} 的輸出"
context_of: "[{query}]{.q} 的加總："

take_away: 把結果帶走
library: 函式庫
copy_code: 複製程式碼
export: 儲存矩陣
share: 分享
address: 連結
copy_link: 複製
