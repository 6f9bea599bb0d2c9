sentence: 句子
tokens: 要跟踪的词
arcs: 从“{word}”连向每个词的弧线，粗细对应下方的份额。
before: “{word}”本身
after: 经过注意力之后
plot: 注意力把“{word}”从 {before} 移到了 {after}。
moved: 新的“{word}”
reset: 重置
