text: 你的文字（每個字元是一個 token）
reset: 課文的文字
inputs: 輸入 `text[:-1]`
labels: 標籤 `text[1:]`
sees: 這個位置看得到
predicts: 要預測
fair: 跑一趟就做出 **{count}** 次預測。每個位置都看不到它後面的輸入。
cheating: "**{total} 個位置裡有 {count} 個**看得到自己的標籤（加框處），就在右邊一格，照抄就好。"
too_short: 請至少輸入 {fewest} 個字元，一個用來看，一個用來預測。
too_long: 目前有 {count} 個字元，最多只能放 {most} 個。
