task: 任务
tasks:
  mirror: 镜像
  grammar: 语法
rate: 学习率
seed: 随机种子
causal: 因果掩码
uniform: 均匀注意力
train: 训练
stop: 停止
time: 回放
only_end: 只保存了这次运行的结果，重新训练即可回放。
moment: 第 {step} 步，损失 {loss}
curve: 损失与训练步数的关系。第 {step} 步的损失为 {loss}，下界为 {floor}。
loss: 留出集损失
steps: 步数
floor: 下界
final_loss: 最终损失
legal: 合法率
legal_of: "{samples} 个样本的合法率"
weights: 注意力权重：每行是 [query]{.q} → 待预测的 token，每列是一个 [key]{.k}
row: "[{input}]{.q} → {target}"
example: 热力图中的句子
losses: 每个位置的平均损失（括号里是下界）
samples: 第 {step} 步生成的句子
is_legal: 合法：
is_illegal: 不合法：
verdicts:
  ready: 这是未经训练的模型，参数全是随机数。请点击“训练”。
  waiting: "**正在等待** Python 加载完成，或本页的其他训练结束。"
  running: "**正在训练。**曲线和热力图会随之更新。"
  at_floor: "**达到了下界。**余下的损失是任务自带的随机性。"
  above_floor: "**没有降到下界。**从下面的条形图能看出哪些位置没学会。"
  below_floor: "**跌破了下界**，只有作弊才做得到。看看它生成的句子。"
  diverged: "**训练发散了**：损失飞出了图表。请调小学习率。"
  stopped: "**已停止。**这次运行没有走完全部步数，重新训练可得到完整的结果。"
no_download: 页面的一部分未能下载，训练没有开始。请检查网络连接后重试。
failure: 训练中断：{cause}
run: 序号
settings: 设置
summary: "{task}，种子 {seed}，学习率 {rate}"
unmasked: ，**无掩码**
flat: ，**均匀**
no_runs: 最近几次训练的结果会在这里和图中对比显示。
bad_seed: 这个种子无法使用。{reason}
held_back: 种子无法使用，所以没有开始训练。{reason}
open: 查看第 {run} 次训练：
reopen: 点击任意一次训练，即可重新查看。
statuses:
  running: 运行中
  diverged: 发散
  stopped: 已停止
  failed: 失败
