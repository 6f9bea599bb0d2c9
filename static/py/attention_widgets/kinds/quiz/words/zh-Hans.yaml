right: 回答正确。
wrong: 不太对。
review: 回到这一节
score: 已答 {answered} 题，首次作答正确 **{score} / {total}**
last_score: 上一轮完成时的成绩：{score} / {total}
first_right: 你的首次作答是正确的，成绩按首次作答计算。
first_wrong: 成绩按首次作答计算，这道题首次没有答对。
retry: "{new_numbers}再做一遍"
new_numbers: 换一组数
keys: 方向键移动，空格键作答。
number: 你的答案
within: 你的答案（误差不超过 {tolerance}）
check: 检查
other: 请再算一遍。
not_a_number: 请输入一个数，例如 0.5 或 1/2。这次不计入作答。
either_number: 这可能是 {whole}，也可能是 {part}。请输入你想要的那个。
put_away: 之前的答案已收起，重新作答之前都可以恢复。
undo: 恢复之前的答案
outdated: 你之前的答案是“{answer}”，但这道题后来有改动，请重新作答。
answered: 共 {total} 题，已答 **{answered}** 题
homework: 这是作业，本页不判对错。提交之前，答案都可以修改。
kept: 你在旧版页面上答过这道题。如果不重新作答，提交的就是那次的答案。
