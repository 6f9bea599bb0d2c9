title: 形狀與遮罩
subtitle: 讓注意力處理真正的批次需要些什麼，又該怎麼測出沒有洩漏。
summary: 句子有長有短，陣列卻得整整齊齊。跟著單一元素看懂 head 的切分與廣播，替批次補上填充，再測試未來和填充都不會洩漏進來。
tags: [交叉注意力, 切分 head, 廣播, 填充遮罩, 標籤]

sections:
  cross-attention:
    input: 目標序列與來源序列
    operation: Query 取自一邊，key 和 value 取自另一邊
    output: 每個目標 token 一個向量
  head-split-section:
    input: Query、key 或 value
    operation: 先 reshape，再轉置
    output: 每個 head 一個矩陣
  broadcasting:
    input: 填充過的 token id
    operation: 填充遮罩 & 因果遮罩
    output: 每個樣本一個遮罩

widgets:
  cross:
    title: Query 決定列，key 決定行
    caption: 分別拉動兩個滑桿，看哪些形狀跟著變。這裡只有一個 head，沒有遮罩。投影是隨機的，沒訓練過，所以看形狀就好，別從權重裡找翻譯的對應。
  predict-reshape:
    question: >-
      `x` 的形狀是 `[1, 4, 6]`：四個 token，各有六個特徵。你想分成兩個 head，得到 `[1, 2, 4, 3]`，於是寫了 `x.reshape(1, 2, 4, 3)`。結果會怎樣？
    options:
      error: 出現錯誤，因為軸的順序不對。
      same: 沒問題，每個 head 都拿到每個 token 的三個特徵。
      scrambled: 跑得動，但每個 head 拿到的數字不對。
    why: reshape 只檢查元素的總數有沒有變。它把前一半交給 head 0，那是前兩個 token 的全部，後兩個 token 則一點也沒有。勾選下圖的「忘記轉置」，就能看到這個過程。
  split:
    title: 切進各個 head，再併回來
    caption: 顏色代表元素來自哪個 token。按「下一步」或方向鍵，盯著加了框的元素看；指向別的元素就能改追蹤它。之後勾選「忘記轉置」再走一遍。
  lab:
    title: 兩個小遮罩，延展到每個分數
    caption: 每張格子圖裡，橫列是 [query]{.q}，直行是 [key]{.k}，都以位置編號。指向任一格，就能看到它由哪兩個實際儲存的元素決定。最多可以輸入或貼上四個樣本、各八個 id，太短的會自動填充。
  predict-padded:
    question: 某個樣本是 `[31, 64, 19, pad, pad]`，兩個遮罩都開著。最後一列的 query 是填充，這一列的注意力權重會是什麼？
    options:
      zeros: 全是零，因為填充被遮住了。
      ordinary: 一般的權重，分給三個真正的 token，總和為 1。
      nan: NaN，因為沒有東西可以做 softmax。
    why: 填充遮罩遮的是 key，也就是直的行，對橫的列毫無作用。最後一個 query 排在三個真正的 token 後面，所以它和別的 query 一樣讀得到它們。
  lab-weights:
    title: 沒有人讀填充，填充卻會讀別人
    caption: 整個輸出向量都是零，長度才會是零。換個 head 看看：權重會變，被遮住的格子不變。接著改成填在左側。
  shift:
    title: 每個位置都是一筆訓練資料
    caption: ␣ 代表空格，畫斜線的是被遮住的位置。關掉因果遮罩，看看它原本遮住了什麼。
  predict-leak:
    question: 某個批次填在右側，因果遮罩開著，但你忘了加填充遮罩。現在改掉某個填充位置的向量，哪些真正 token 的輸出會變？
    options:
      all: 全部都會，因為沒有東西遮住填充。
      last: 只有緊鄰填充的最後一個。
      none: 一個都不會。
    why: 對每個真正的 token 來說，右側的填充都在未來，因果遮罩早就把它遮住了。要等到有人改填左側，或拿掉因果遮罩，才會發現少了一個遮罩。
  lab-leak:
    title: 改一個 token，看誰跟著變
    caption: 這一層會執行兩次，第二次把選定位置換成另一個向量，遮罩維持不變。每個數字是該位置的輸出中，變動最大的那個特徵變了多少。
  inspect:
    title: 逐項解讀實驗結果
    caption: 指向或點選任一項，也可以用 Tab 鍵移過去。遮罩中加了框的那一列，就是該項描述的對象。兩個遮罩都開著時，這裡和 `python3 build.py inspect` 印出的內容完全相同。
  quiz:
    cross-shape:
      question: 某層交叉注意力有 {heads} 個 head、寬度 {width}，批次大小是 {batch}。每段目標序列有 {target} 個 token，每段來源序列有 {source} 個。注意力權重的形狀是什麼？
      right:
        why: 在每個 head 裡，{target} 個 query 各占一列，{source} 個 key 各占一行。
      swapped:
        why: 這樣變成來源序列在發問了。列由 query 決定，而 query 來自目標序列。
      square:
        why: 這是目標序列的自注意力。這裡的 key 來自來源序列，所以有 {source} 行。
      context:
        why: 這是權重乘上 value 之後，上下文向量的形狀。
    head-row:
      question: 形狀為 `[{tokens}, {width}]` 的陣列依序放著 0 到 {last}，每個 token 一列。把它正確地切成兩個 head。從 0 開始數，head {head} 從 token {token} 拿到什麼？
      right:
        why: 這個 token 的那一列是 {row}。head 0 拿前半，head 1 拿後半。
      no-transpose:
        why: 這是只做 reshape、沒有轉置的結果。答案必須是 {row} 的一半。
      interleaved:
        why: 這是每隔一個取一個。head 拿的是相鄰的特徵，也就是 {row} 的前半或後半。
      whole:
        why: 這是該 token 的一整列。兩個 head 各只拿一半。
    padding-shape:
      question: 分數的形狀是 `[5, 4, 5, 5]`：五個樣本、四個 head、五個 token。你套上形狀為 `[5, 5]`、每個樣本一列的填充遮罩，沒有加任何軸。會發生什麼事？
      right:
        text: 跑得動，但每個樣本的 query 2 都套用了樣本 2 的填充
        why: 形狀靠右對齊，所以遮罩的批次軸落到了 query 軸上。
      error:
        text: 會出錯，因為遮罩的軸比分數少
        why: 左邊缺少的軸當作大小為 1，現有的兩個軸又剛好對得上，所以不會出錯。
      fine:
        text: 沒問題，因為兩者的第一個軸都是批次
        why: 廣播是靠右對齊形狀，並不知道每個軸代表什麼。
      heads:
        text: 跑得動，但四個 head 裡只有第一個被遮到，其餘三個都沒有
        why: 缺少的軸會重複使用，所以每個 head 的遮罩都一樣。出問題的是 query 軸。
    padded-means:
      question: 某個樣本有三個位置，第一個是填充。所有分數都相等，三個 value 各是一個數：{values}。兩個遮罩都開著時，三個輸出是多少？
      right:
        why: 第一個 query 什麼都看不到，得到 0；第二個只看到自己；第三個是後兩個 value 的平均。
      no-padding:
        why: 這是只有因果遮罩的結果，填充的 value 混進了每個輸出。
      no-causal:
        why: 這是只有填充遮罩的結果，前兩個 query 看到了最後一個 token。
      masks-queries:
        why: 這樣遮的是填充的那一列。該遮的是那一行，否則真正的 token 還是讀得到它。
    padded-loss:
      question: 是什麼讓填充位置的輸出不會影響訓練？
      right:
        text: 計算損失時略過那些位置
        why: 這就是標籤遮罩。那些輸出仍然存在，只是計入損失的項目都跟它們無關。
      padding-mask:
        text: 填充遮罩把那些輸出設成零
        why: 它遮的是 key。填充位置的 query 只要看得到真正的 token，就會有一般的輸出。
      causal-mask:
        text: 因果遮罩，因為填充排在真正的 token 後面
        why: 那只能讓真正的 token 讀不到填充，填充的位置照樣會做出預測。
      zero-vector:
        text: 填充 id 的 embedding 是零向量
        why: 它不一定是零。就算 query 是零，也會得到均等的權重，輸出是可見 value 的平均。
    evidence:
      question: 哪個結果能證明一層因果注意力真的套用了填充遮罩？
      right:
        text: 填在左側時，改掉填充的向量，真正 token 的輸出都沒變
        why: 因果遮罩遮不到左側的填充，所以遮住它的只可能是填充遮罩。
      right-padded:
        text: 填在右側時，改掉填充的向量，真正 token 的輸出都沒變
        why: 光靠因果遮罩就會這樣，因為填充位在每個真正 token 的未來。
      shape:
        text: 輸出的形狀和輸入相同
        why: 不管有沒有遮罩都是這個形狀。遮罩只改數值，不改形狀。
      sums:
        text: 在每個 head 裡，每個真正 token 的權重加起來都仍然恰好是 1
        why: 不論有沒有權重落在填充上，softmax 都會讓總和是 1。
