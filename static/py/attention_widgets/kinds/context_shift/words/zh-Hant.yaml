sentence: 句子
tokens: 要追蹤的詞
arcs: 從「{word}」連到每個詞的弧線，粗細對應下方的比例。
before: 「{word}」本身
after: 經過注意力之後
plot: 注意力把「{word}」從 {before} 移到 {after}。
moved: 新的「{word}」
reset: 重設
