task: 任務
tasks:
  mirror: 鏡像
  grammar: 文法
rate: 學習率
seed: 亂數種子
causal: 因果遮罩
uniform: 均勻注意力
train: 訓練
stop: 停止
time: 重播
only_end: 只存下這一次的結果。想重播，請再訓練一次。
moment: 第 {step} 步，損失 {loss}
curve: 損失隨訓練步數變化的曲線。第 {step} 步的損失是 {loss}，下限是 {floor}。
loss: 保留句的損失
steps: 步數
floor: 下限
final_loss: 最終損失
legal: 合法比例
legal_of: "{samples} 個樣本的合法比例"
weights: 注意力權重：每列是 [query]{.q} → 要預測的 token，每行是一個 [key]{.k}
row: "[{input}]{.q} → {target}"
example: 熱圖顯示的句子
losses: 各位置的平均損失（括號內為下限）
samples: 第 {step} 步時寫出的句子
is_legal: 合法：
is_illegal: 不合法：
verdicts:
  ready: 模型還沒訓練，參數都是亂數。請按「訓練」。
  waiting: "**等待中**。Python 載入完成、這一頁的其他訓練也結束之後就會開始。"
  running: "**訓練中**。曲線和熱圖會跟著更新。"
  at_floor: "**到達下限了**。剩下的損失來自任務本身的隨機性。"
  above_floor: "**停在下限之上**。下方的長條圖顯示哪些位置還沒學會。"
  below_floor: "**損失低於下限**，不作弊的模型辦不到。看看它寫出了什麼。"
  diverged: "**訓練發散了**：損失衝出了圖表。請改用較小的學習率。"
  stopped: "**已停止**。這一次沒有走完所有步驟，想看完整的結果請重新訓練。"
no_download: 網頁有一部分下載不了，所以沒有開始訓練。請檢查網路連線，再試一次。
failure: 訓練無法繼續：{cause}
run: 編號
settings: 設定
summary: "{task}，種子 {seed}，學習率 {rate}"
unmasked: ，**無遮罩**
flat: ，**均勻**
no_runs: 最近幾次訓練會列在這裡，也會畫在圖上，方便比較。
bad_seed: 這個種子不能用。{reason}
held_back: 種子不能用，因此沒有進行訓練。{reason}
open: 顯示第 {run} 次訓練：
reopen: 按一下某次訓練，就能再看一次。
statuses:
  running: 執行中
  diverged: 發散
  stopped: 已停止
  failed: 失敗
