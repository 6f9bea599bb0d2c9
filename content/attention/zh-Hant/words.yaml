title: 動手實作注意力機制
subtitle: 用六個詞，從一次點積走到 GPT-2 裡的那一層。
summary: 分數、softmax、加權總和。從點積做出自注意力，再加上可訓練的權重、因果遮罩和多個 head，直到它成為 GPT-2 的那一層。
tags: [自注意力, Query、key、value, 因果遮罩, Dropout, 多頭注意力]

sections:
  fits:
    input: Embedding
    operation: 讓 token 互相讀取
    output: 上下文向量
  long-sequences:
    input: 德文 token
    operation: 為每個詞決定要讀哪裡
    output: 英文 token
  origins:
    input: 一個序列
    operation: 注意同一個序列
    output: 帶有上下文的序列
  simple:
    input: 六個 embedding
    operation: 分數、softmax、加權總和
    output: 一個上下文向量
  all-tokens:
    input: 六個 embedding
    operation: 同樣的事，寫成兩次矩陣乘法
    output: 六個上下文向量
  trainable:
    input: 六個 embedding
    operation: 先投影，再做有縮放的注意力
    output: 六個上下文向量
  causal:
    input: 一批 embedding
    operation: 加上遮罩與 dropout 的注意力
    output: 上下文向量
  heads:
    input: 一批 embedding
    operation: 切開、注意、合併、投影
    output: 上下文向量

widgets:
  bank:
    title: 拖動一個詞，看「bank」怎麼移動
    caption: 每個圓圈是一個詞的向量，由手動設定；其餘都是算出來的。圓圈也可以用方向鍵移動。
    x_axis: 和水有關
    y_axis: 和錢有關
    sentences:
      river: 在河邊
      money: 談到錢
  predict-alone:
    question: 假設沒有注意力，任何 token 都讀不到別的 token。把「bird」換成「fish」，「to」後面猜的詞會怎樣？
    options:
      follows: 從「fly」變成「swim」
      same: 完全不變
      weaker: 會變，但只變一點點
    why: 不管前面是什麼，「to」的 embedding 都只有一個。輸入的數字相同，猜的詞當然也相同。
  layer:
    title: 一層注意力：從 token 到下一個詞
    caption: >-
      這個模型的數字是我們手動設定的，所以每個特徵都有名字；「虛詞」指 the、to 這類小詞。其餘都是算出來的。真正的模型靠訓練得到這些數字，特徵有幾千個而且沒有名字，還會疊上許多層。句子的意思是「這隻鳥（bird）／魚（fish）喜歡……」，fly 是飛，swim 是游。
    names: {glue: 虛詞, wings: 翅膀, fins: 魚鰭, verb: 動詞, animal: 動物}
  real-weights:
    title: GPT-2 的一個 head 在看哪裡
    caption: 預錄自 GPT-2，␣ 代表空格。指向任何一個 token 就能看到它的權重。head 沒有東西可拿時，會[停在第一個 token 上](gpt2#sink)。
    heads:
      mover: 在找人名
  shares:
    title: 拖動分數
  rows-and-columns:
    title: 指向一個分數，看橫列如何遇上直行
  predict-bottleneck:
    question: 把輸入這對 RNN 的句子從八個詞換成八十個詞。編碼器交給解碼器的東西有多少？
    options:
      grows: 數字的個數變成十倍
      same: 數字的個數和原來完全一樣
      window: 只有最後八個詞，其他的一點也不留
    why: 狀態是一個大小固定的向量，每個詞都要併進去。八十個詞得擠進原本裝八個詞的空間，所以句子越長，遺失的就越多。這就是 RNN 的*瓶頸*。
  red-hat:
    title: 名詞找到它的形容詞
    caption: 矩陣是手動設定的，其餘都是算出來的。query 為 0 的詞只會取平均。
    features: {noun: 名詞, adjective: 形容詞, red: 紅, blue: 藍}
  predict-self:
    question: 一個 token 和自己比較時，分數會是最高的嗎？
    options:
      always: 一定是。沒有東西比向量自己更像它。
      sometimes: 不一定。別的 token 可能更高。
      never: 絕不會。token 不和自己比較。
    why: >-
      點積不只隨方向一致而變大，也隨長度變大，所以方向相近但比較長的向量可能勝出。這六個 token 裡，有
      ((dot.not_highest_with_self)) 個的最高分是給別的 token。在下一張圖把 query 換成「with」，就能看到一例。
  dot:
    title: 分數就是點積
    caption: 指向或點選一個 token，也可以用方向鍵移過去。圖中畫的是兩個向量共同所在的平面，所以長度和夾角都是真實的。
  route:
    title: 通往語言模型的路，以及本章負責的一段
    caption: 點選一個階段就能跳過去。讀完的階段會打勾。
    route:
      text: 文字
      embeddings: Embedding
      attention: 注意力
      gpt: GPT
      pre-training: 預訓練
      fine-tuning: 微調
    stages:
      simple:
        name: 簡化版自注意力
        adds: 只有想法，沒有可訓練的東西
      trainable:
        name: 可訓練的權重
        adds: 加上 query、key、value
      causal:
        name: 因果注意力
        adds: 加上遮罩與 dropout
      heads:
        name: 多個 head
        adds: 加上多種注意模式
    goal: 目標是 GPT-2 的注意力層
  missed-train:
    title: 翻譯一個句子的三種方法
    caption: 句意是「我們昨天錯過了往柏林的火車」。這些注意力權重僅供示意，是手動設定的，並非取自訓練好的模型。
    notes:
      literal: >-
        **每個詞都對，句子卻錯了**：「We have yesterday the train to Berlin missed.」要寫出第二個英文詞，得先知道第八個德文詞。
      rnn: >-
        **語序對了，但有瓶頸。**編碼器沿著左邊往下讀，解碼器沿著右邊往下寫；兩者之間傳遞的，只有一個大小固定的向量。
      attention: >-
        **每個輸出的詞都能回頭看全部的輸入。**指向一個英文詞，看看它讀了哪裡。「missed」同時用到德文動詞的兩半「haben」和「verpasst」，而它們分處句子的兩端。
  simple-steps:
    title: 「journey」的上下文向量
    caption: 按「下一步」，或使用方向鍵。
  predict-symmetry:
    question: 比較「Your」看「journey」和「journey」看「Your」。兩個方向有什麼是相同的？
    options:
      both: 分數和權重都相同
      scores: 分數相同，權重不同
      neither: 兩者都不同
    why: >-
      點積不分先後，所以兩個分數都是 ((all-pairs.scores[0][1]))。但 softmax 是拿分數和*同一列*的其他分數相比，而「journey」那一列的對手比較強。兩個權重分別是
      ((all-pairs.weights[0][1])) 和 ((all-pairs.weights[1][0]))。
  all-pairs:
    title: 每個 token 都當一次 query
    caption: 指向、點選或用方向鍵移到某一格，就能看到它的算式，以及那一列混合出的結果。
  trainable-steps:
    title: 用 query、key、value 算出「journey」的上下文向量
    caption: 三個矩陣是以種子 123 產生的亂數。有了種子，隨機抽樣就能重現。
  width:
    title: 有縮放與沒有縮放的 softmax
    mark: GPT-2：64
    notes:
      random: >-
        長條是一個隨機 query 對六個隨機 key 的結果，下方的數字總結了 ((width.draws)) 次這樣的抽樣。中位數是排在正中間的結果；梯度表示稍微改動分數時，權重會變多少。
      sentence: >-
        這裡把「journey」的六個分數放大 $\sqrt{d_k/2}$ 倍，模擬更寬的層。留下的長條是兩根而不是一根，因為有兩個分數幾乎平手：((width.scores[1]))
        和 ((width.scores[2]))。縮放正好抵銷這個放大。
  versions:
    title: 同一層，不同的起始值
    layers:
      v1: 第 1 版
      v2: 第 2 版
  two-masks:
    title: 遮住未來的兩種做法
    caption: 分數來自第 2 版，種子是 789。$10^{-16}$ 左右的差距是電腦的捨入誤差。
  book-dropout:
    title: 對因果權重做 dropout
    caption: 數字只在顯示時才四捨五入，所以 ((book-dropout.before[2][0])) 的兩倍會顯示成 ((book-dropout.after[2][0]))。有些版本的 PyTorch 即使種子相同，歸零的位置也不一樣。
  causal-code:
    title: 處理批次的因果注意力
    notes:
      layers: 和第 2 版一樣的三個投影，加上一個 dropout 層。因為它是一個層，知道模型是否正在訓練，`model.eval()` 才能把它關掉。
      buffer: >-
        遮罩只建立一次，大小依允許的最長輸入 `context_length` 而定。query 的位置不早於 key 的位置時，值為
        True。*buffer* 會跟著這一層搬到 GPU，但不參與訓練。
      input: 進來的是兩個序列，各六個 token。之後的批次可能比較短，所以在這裡讀取長度。
      project: 線性層只作用在最後一個軸，其他軸保持不動，所以處理批次不需要迴圈。
      scores: "`transpose(-2, -1)` 只交換最後兩個軸；`.T` 則會連批次的軸一起搬動。每個序列各有一個分數方陣。"
      mask: >-
        把遮罩裁成這次輸入的長度。`masked_fill` 會*覆寫*標為 True 的位置，而我們的遮罩以 True 表示*可以*注意，所以用
        `~` 反轉。整個批次共用一個遮罩。
      weights: softmax 在所有 key 之間計算，每個 −∞ 都正好變成 0。dropout 接在後面，作用在權重上。
      result: value 的加權總和。每個序列的每個 token 都帶著一個上下文向量離開。
  causal-output:
    title: 因果注意力層的輸出
    layers:
      causal: 因果注意力
  predict-width:
    question: 這一串仍然是兩個 head，但你希望每個 token 只輸出兩個特徵。`d_out` 該設為多少？
    options:
      two: "2"
      one: "1"
      never: 設多少都不行，兩個 head 至少會有四個
    why: 在這個類別裡，`d_out` 是*每個* head 的寬度，所以輸出有 `num_heads * d_out` 個特徵。請在下一張圖比較兩種設定。這是書上的習題 3.2。
  side-by-side:
    title: 兩個 head，首尾串接
    layers:
      wide: 每個 head 2 個特徵
      narrow: 每個 head 1 個特徵
  predict-parameters:
    question: 有一個這樣的層，寬 768、12 個 head。寬度不變，改成 24 個 head，參數量會怎麼樣？
    options:
      double: 變成兩倍
      same: 維持不變
      half: 減為一半
    why: >-
      不管輸出怎麼切，矩陣都是 768 × 768，所以參數都是 ((shapes.parameters)) 個。head
      變多了，但也變窄了。這只在總寬度固定時成立：在「一串 head」的做法裡，每多一個 head 就多一組矩陣。
  shapes:
    title: 多頭注意力內部的形狀
    caption: 圖中畫的是批次裡的一筆資料。每條橫紋是一個 token，每個色塊是一個 head。三角形是因果權重，每個 head 各有一個方陣。
  heads-code:
    title: 前向傳播，以 GPT-2 的寬度為例
    notes:
      project: 三個大投影一次算出所有 head，每個 head 各有自己的那一段參數。`k` 和 `v` 的形狀自始至終都和 `q` 相同。
      view: >-
        `view` 用新的形狀解讀同一批數字，不搬動任何一個。每個 token 的特徵被切成幾段，每個 head 一段；`-1` 是請
        PyTorch 自己算出每段的寬度。
      transpose: >-
        矩陣乘法使用最後兩個軸，並在其餘的軸上重複。把 head 移到 token 前面，它就成了另一個批次軸。如果直接 view
        成這個形狀，不同 token 的特徵會混在一起。
      scores: 一次乘法就算出所有 head 的分數。現在 `k.shape[-1]` 是*一個 head* 的寬度，縮放該用的正是這個數字。所有 head 共用同一個遮罩。
      context: 每個 head 各做各的 softmax，混合自己那一段 value。
      contiguous: >-
        把軸換回來，讓同一個 token 的各個 head 重新相鄰。`transpose` 只改變讀取記憶體的方式；`contiguous`
        才把數字依新順序複製一份，這是接下來的 `view` 所需要的。
      merge: 把最後兩個軸併成一個。這就是「一串 head」裡的串接，只是不用迴圈。
      out: 輸出投影把各段混合起來，讓每個輸出特徵都能用到每個 head。
  efficient:
    title: 完整一層的輸出
    layers:
      heads: 多頭注意力
  quiz:
    context-vector:
      question: 在簡化版自注意力中，「journey」的上下文向量是什麼？
      right:
        text: 六個 embedding 的加權總和
        why: 權重來自 softmax，而它自己的 embedding 也是六個之一。
      best-match:
        text: 分數最高的那個 token 的 embedding
        why: softmax 讓每個 token 都分到一份，不會只挑一個贏家。
      longer:
        text: 六個 embedding 首尾串接
        why: 向量是相加而不是串接，所以結果和一個 embedding 一樣寬。
      others:
        text: 其他五個 embedding 的加權總和
        why: token 也會注意自己。這裡「journey」最大的一份正是取自它自己。
    what-is-learned:
      question: 你訓練好一個注意力層並存檔。檔案裡有哪些學到的數字？
      right:
        text: 產生 query、key、value 的矩陣
        why: 這些就是權重參數。其餘一切都由它們和輸入算出來。
      weights:
        text: 注意力權重
        why: 雖然也叫權重，注意力權重卻是每次輸入都重新算的。
      scores:
        text: 每一對詞之間的分數
        why: 沒有這樣的表。分數是 query 和 key 的點積，需要時才算。
      mask:
        text: 因果遮罩裡的值
        why: 遮罩是關於位置的固定規則，訓練不會改變它。
    scaled-weight:
      question: 只有兩個 key，某個 query 對它們縮放前的分數是 {first} 和 {second}。若 $d_k$ = {d_k}，第一個 key 的注意力權重是多少？
      right:
        why: 把兩個分數都除以 √{d_k} = {root}，再取 softmax。
      no-scale:
        why: 這是原始分數的 softmax。要先除以 √{d_k} = {root}。
      no-root:
        why: 這是除以 {d_k} 的結果。該除的是它的平方根 {root}。
      no-softmax:
        why: 這是把分數除以分數的總和。softmax 要先取指數。
    causal-weights:
      question: 三個 token 中的第二個，縮放後的分數是 {scores}。在因果注意力中，它的權重是多少？
      right:
        why: 第三個分數變成 −∞，softmax 把全部的權重分給前兩個 token。
      no-renormalise:
        why: 這是在 softmax 之後把未來歸零就停手了。整列的總和必須回到 1。
      mask-zero:
        why: 這是把未來的*分數*設為 0。但 exp(0) 等於 1，未來仍然分得到一份。要用 −∞。
      mask-diagonal:
        why: 這樣連 token 自己也遮住了。除了過去，它也可以看自己的位置。
    kept-weight:
      question: 某個注意力權重是 {weight}，經過 $p$ = {p} 的 dropout 後留了下來。它會變成多少？
      right:
        why: 留下的權重要除以 1 − {p} = {keep}，平均值才不變。
      no-rescale:
        why: 留下的權重必須變大，才補得回被丟掉的部分。
      rescale-by-p:
        why: 這是除以被丟掉的機率。該除的是留下的機率 {keep}。
      shrunk:
        why: 這是乘上 {keep}，輸出會變得更小。應該除以它。
    more-heads:
      question: 在有效率的類別中，`d_out` 不變，把 `num_heads` 加倍。什麼會改變？
      right:
        text: 每個 head 的特徵數減半
        why: 同樣的寬度切出的段數加倍，每一段各有自己的注意力權重。
      more-parameters:
        text: 這一層的參數量變成兩倍
        why: 投影的大小不變，改變的只是輸出的切法。
      fewer-tokens:
        text: 每個 head 只看得到一半的 token
        why: 分給各個 head 的是特徵。遮罩允許的 token，每個 head 仍然都看得到。
      wider-output:
        text: 輸出變成兩倍寬
        why: 那是「一串 head」的情況，它的 `d_out` 是每個 head 的寬度；這裡則是總寬度。
