drawing: exp 曲線下的各個分數。可用左右方向鍵移動。
curve: exp(分數)
score_of: "{token} 的分數"
score: 分數
share: ÷ {total} = 比例
total: 總和
lower: 全部減 {shift}
raise: 全部加 {shift}
