right: 答對了。
wrong: 不太對。
review: 回到該節
score: 已作答 {answered} 題，第一次就答對 **{score} / {total}**
last_score: 上一輪做完的成績：{score} / {total}
first_right: 你第一次就答對了，計分以那一次為準。
first_wrong: 計分以第一次作答為準，那一次沒有答對。
retry: "{new_numbers}重做"
new_numbers: 換一組數字
keys: 用方向鍵移動，按空白鍵作答。
number: 你的答案
within: 你的答案（誤差在 {tolerance} 以內）
check: 檢查
other: 請再算一次。
not_a_number: 請輸入一個數，例如 0.5 或 1/2。這次不算作答。
either_number: 這可能是 {whole}，也可能是 {part}。請輸入你要的那一個。
put_away: 先前的作答已收起來，重新作答前都可以取回。
undo: 取回先前的作答
outdated: 你先前答的是「{answer}」，但這一題後來改過，請再答一次。
answered: 共 {total} 題，已作答 **{answered}** 題
homework: 這是作業，本頁不會批改。繳交之前，答案都可以更改。
kept: 你在舊版頁面答過這一題。若不重新作答，繳交的就是那一次的答案。
