title: 程式草稿紙
subtitle: 不用安裝任何東西，就能寫自己的 NumPy 或 PyTorch 程式並執行。
summary: 把書上的類別打進來，看到和書上一樣的數字，或試試你自己的想法。程式碼旁會標出形狀，一次呼叫就能畫出熱圖。
tags: [自己的程式碼, NumPy, PyTorch]

widgets:
  scratchpad:
    examples:
      book: 書上的類別
      by-hand: 用 NumPy 寫注意力
      masks: 三種遮罩
      axes: 拆成多個 head
      train: 訓練一個小 GPT
