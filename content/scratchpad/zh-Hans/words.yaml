title: 代码草稿本
subtitle: 无需安装，直接编写并运行自己的 NumPy 或 PyTorch 代码。
summary: 敲入书中的类，得到书中的数；也可以验证自己的想法。代码旁会标注形状，调用一个函数就能画出热力图。
tags: [自己写代码, NumPy, PyTorch]

widgets:
  scratchpad:
    examples:
      book: 书中的类
      by-hand: NumPy 版注意力
      masks: 三种掩码
      axes: 拆分 head
      train: 训练一个小型 GPT
