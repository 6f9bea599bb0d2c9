prompt: 提示詞（最多 {most} 個 token）
attention: 程式碼
about:
  course: 模型照著訓練時的方式執行。
  mine: 你通過的每一個函式，都會取代課程的版本。
  no-scale: 分數沒有除以 `head_dim` 的平方根。
  no-mask: 提示詞裡的每個 token 都看得到後面的 token。新 token 永遠排在最後，所以受影響的只有提示詞的 key 和 value。
  other-layout: RoPE 把相鄰的特徵配成一對，但模型訓練時用的是前後半配對。
  heads-tiled: 各個 query head 依 0、1、0、1 的順序讀 key head，而不是 0、0、1、1。
  no-transpose: 各個 head 的輸出只靠 reshape 接起來。只有一個 token 時剛好沒錯，整段提示詞卻會被打亂。
  position-zero: 每個新 token 都被當成在位置 0 來旋轉。**從損失看不出這個錯**，因為損失是一次算完的，沒有用到快取。
idle:
  other-layout: "**這個錯誤影響不到這個模型。** 它沒有 RoPE，位置是加在 embedding 上的。"
  position-zero: "**這個錯誤影響不到這個模型。** 它沒有 RoPE，位置在進入注意力之前就加好了。"
  heads-tiled: "**這個錯誤影響不到這個模型。** 以它的 query head 和 key head 數量來說，兩種順序完全一樣。"
temperature: 溫度
top_k: Top k
tokens: 新 token 數
yours: 用你寫的。
edited: 用你寫的，而且是通過的那一版。
ours: 在你通過之前，先用課程的。
only_draws: 它不影響損失，溫度為 0 時也不會被呼叫。
no_rms: 這個模型用的是 LayerNorm，不會呼叫它。
generate: 生成
generate_download: 生成（需下載 {megabytes} MB）
redraw: 重抽一次
reset: 回到課文的設定
undo: 找回我的設定
unfinished: 中途停止
was_stopped: 這一次沒寫完就停了。想看完整的結果，請再按「生成」。
downloading: 正在載入模型…
writing: 生成中…
recorded: 這段文字是事先生成的。按「生成」，模型就會在你的瀏覽器裡執行。
endings:
  wrote: 寫了 {count} 個 token，花了 {seconds} 秒。
  full: 寫了 {count} 個 token，花了 {seconds} 秒。模型在這裡最多只讀 {most} 個，所以停了下來。
  ended: 寫了 {count} 個 token，花了 {seconds} 秒，接著模型自己結束了這段文字。
far_too_long: 提示詞有 {count} 個字元，遠遠超過這些模型讀得下的長度，請縮短。
needs:
  temperature: 溫度請輸入 0，或 {low} 到 {high} 之間的數。
  tokens: 新 token 數請輸入 1 到 {high} 的整數。
  top_k: Top k 請輸入 1 到 {high} 的整數。
yours_failed: "**你的 `{name}` 讓模型停了下來。**"
problems:
  other-shape: 它回傳了 {actual}，但模型需要 {expected}。模型裡的陣列大小和練習裡的不一樣。
  no-number: 結果裡有 NaN 或無窮大。模型裡的分數可能比練習裡的大得多。
  too-slow: 有一次呼叫過了 {seconds} 秒還停在這一行程式碼。請找找有沒有跑不完的迴圈。
loss: 提示詞的損失（nat）：
no_loss: 沒有，至少要兩個 token 才算得出來。
agrees: "**你的 logit 和課程的一致。** 最大差距是 {gap}。"
differs: "**你的 logit 和課程的不一樣，** 最多差了 {gap}。"
same_text: 兩段文字完全相同。
parting: 兩段文字從第 {token} 個新 token 開始不同。
calls: 你的程式碼被呼叫的次數：
none_passed: 當時你還沒通過任何一個函式，所以兩段文字都是課程的程式碼寫的。
printed: 你的程式碼印出的內容
token: 查看第幾個新 token
candidates: 抽出它時，各候選的機率
candidates_greedy: 模型給的機率，取其中最大的
heads: 每個 head 權重最大的 key、往回幾格，以及權重
layer: 層
head: Head
not_stored: 離開頁面後只會留下文字。按「生成」就能再看到候選和各個 head。
