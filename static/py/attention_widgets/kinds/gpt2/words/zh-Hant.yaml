example: 預錄的範例
own: 你的文字
text: 文字（最多 {most} 個 token）
text_recorded: 文字
run: 執行
run_download: 執行（需下載 {megabytes} MB）
not_built: 這份課程會用 GPT-2 以外的模型執行你的文字。想加入 GPT-2，建置時請加上 `--model gpt2`。
downloading: 正在載入模型，每收到一層就顯示一層。
running: 執行中…
downloaded: 模型已載入，換一段文字試試看。
ran: 算完 {count} 個 token，花了 {seconds} 秒。
cached: 只算了一個新 token，花了 {seconds} 秒。其餘 {reused} 個的 key 和 value 取自 KV 快取。
switched: 已關掉這些 head 重算一次，花了 {seconds} 秒。
not_run: 輸入框裡的文字還沒執行過。
restored: 輸入框裡是你上次的文字，按「執行」就會畫到圖上。

split_character: 「�」代表的 token 只是某個字元的一部分，文字改過之後就無法保留。請把它刪掉，或繼續接上 token，直到湊成完整的字元。

recorded: 預錄
live: 即時
grid: 全部 {count} 個 head，每一列（row）是一層
layer: 層
head: Head
head_loading: Head {head} 還在載入，收到它那一層就會顯示在這裡。
head_not_loaded: Head {head} 還沒載入。請按「執行」接續，或改選已收到的層。
head_awaited: Head {head}，還沒載入
token_count: "{count} 個 token"
arcs: head {head} 的弧線圖。query {query} 把最大的權重給了 {key}。

ranks: Head 排行：落在各位置的平均權重
ranks_partial: 目前只排了 {layers} 層裡的 {count} 層，更強的 head 可能在其他層。
ranking: 量測用的文字
rankings:
  text: 這段文字
  probe: 隨機 token（預錄）
patterns:
  previous: 前一個 token
  duplicate: 重複的 token
  induction: 它的下一個（歸納）
  first: 第一個 token
no_repeat: 這段文字沒有重複的 token。
no_second: 至少要有兩個 token。

next_token: 最可能的下一個 token
next_add: 最可能的下一個 token（按一下就接上）
token: Token
all_on: 全部開啟
some_off: 部分關閉
next_waits: 要等整個模型載入後才算得出來。
switch_off: 關掉 head {head}
group: 關掉 {heads}
switch_on: 全部開啟
stand_in: 關掉的 head 改為輸出
stand_ins:
  zero: 零
  mean: 它的平均
mean: 這裡的平均是一個向量：拿 {draws} 串重複兩遍的隨機 token，把這個 head 在所有位置的輸出平均起來。
verdicts:
  zero: 把 {heads} 換成零，最可能的 token 是 **{token}**，機率 {p}。
  mean: 把 {heads} 換成平均，最可能的 token 是 **{token}**，機率 {p}。
shift: 從最後一個 token 看，head {head} 給 **{token}** 的權重是 {after}，全部開啟時是 {before}。
measuring: 已關掉 {heads}，正在量測…
run_to_measure: 已關掉 {heads}。按「執行」，用即時模型量測結果。
other_text: 已關掉 {heads}。想量測結果，請把這段文字放回輸入框，再按「執行」。
not_recorded: 已關掉 {heads}。這個組合還沒量測過，需要實際執行畫面上的模型。

weights: Head {head} 的權重
cell: "這一格的由來：query [{query}]{.q} 與 key [{key}]{.k}"
strips:
  q: Query 的 {count} 個特徵的長條圖
  k: Key 的 {count} 個特徵的長條圖
  product: 兩者的 {count} 個乘積的長條圖
score: 乘積的總和
scaled: ÷ √{count}
weight: 整列做 softmax 後
masked: 被遮住，所以權重是
numbers: 顯示 q 和 k 的數值
features: 特徵
no_vectors: 為了讓頁面輕巧，這個範例只預錄了這些 head 的 query 和 key：{heads}。即時模型則每個 head 都看得到。

examples_work: 預錄的範例仍然能用。
added: 接上了 {count} 個 token，花了 {seconds} 秒，每次都選機率最高的。
added_without: 接上了 {count} 個 token，花了 {seconds} 秒，每次都選關掉 {heads} 之後機率最高的。
more: 連續接上 {count} 個最可能的 token
key_head: key head {number}
sharing: 同一層的 query head {heads} 共用 key 和 value。
redrawn: 後面各層畫的是關掉打叉的 head 之後的結果。
not_redrawn: 圖上畫的仍是完整的模型。
leaders:
  previous: 關掉最強的 {count} 個前一 token head
  duplicate: 關掉最強的 {count} 個重複 token head
  induction: 關掉最強的 {count} 個歸納 head
  first: 關掉最常看第一個 token 的 {count} 個 head
