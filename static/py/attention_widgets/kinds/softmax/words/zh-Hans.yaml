drawing: 位于 exp 曲线下方的各个分数。按左右方向键可以移动。
curve: exp(分数)
score_of: "{token} 的分数"
score: 分数
share: ÷ {total} = 份额
total: 合计
lower: 都减去 {shift}
raise: 都加上 {shift}
