title: 看它學習
subtitle: 就在這個頁面裡，從亂數開始訓練一層注意力，看著模式浮現。
summary: 先親手調整 query，再交給梯度，然後在瀏覽器裡訓練一層真正的注意力。拿掉遮罩，當場抓到它作弊。
tags: [損失, 梯度下降, 反向傳播, 熵, 資訊洩漏]
credits: >-
  最佳化器出自 Kingma 與 Ba 的〈Adam: A Method for Stochastic Optimization〉（2014）。文法任務是 Linzen、Dupoux 與 Goldberg（2016）主詞動詞一致性測驗的迷你版。

widgets:
  by-hand:
    title: 親手取出一個 value
    caption: >-
      在平面上拖曳或點一下，也可以用滑桿。方塊是 key，數值是手動設定的。權重是 $\query{q} \cdot \key{k} / \sqrt{2}$ 的 softmax。
  predict-inside:
    question: Laos 這個 key 很短，被其他四個圍在中間。哪個 query 能取出 Vientiane（永珍）？
    options:
      aim: 正對著 Laos 的 query
      long: 對著 Laos，而且長到遠遠超出平面的 query
      never: 都不行，總有別的 key 分數不比它低
    why: >-
      Laos 是周圍幾個 key 的加權平均，它的分數也就是那些分數的加權平均，不可能贏過全部。圖中最好的 query 也只能給 Vientiane ((by-hand.best[4]:.2f))。唯一的辦法是移動 key，所以模型除了 $\query{W_q}$，也得學 $\key{W_k}$。
  nudge:
    title: 梯度能預測挪動的後果
    caption: 實線是挪動一個元素時真正的損失，虛線是梯度的預測。「往下坡走一步」會取消你的挪動，並同時調整四個元素。
  predict-pattern:
    question: 模型即將學習鏡像任務。負責預測後半段的那四列，在熱圖上會是什麼樣子？
    options:
      diagonal: 往右下的斜線：每個位置讀它的前一個位置。
      anti-diagonal: 往左下的斜線：位置越靠句尾，讀的越靠句首。
      column: 一條直行：每個位置都讀第一個字母。
      flat: 一片平坦：每個位置對所有字母的需求都一樣。
    why: 第五個字母抄第四個，第六個抄第三個，依此類推。query 每前進一個位置，它要的 key 就倒退一個位置。看看訓練找不找得到。
  trainer:
    title: 訓練一層注意力
    caption: 變化多半發生在一開始，所以圖表把步數軸的前段拉寬了。熱圖顯示單一句子，斜紋格子表示被遮住。長條圖是所有保留句的平均。
  predict-unmasked:
    question: 訓練文法任務時拿掉因果遮罩，讓每個位置都看得到整個句子，會發生什麼事？
    options:
      both-better: 損失更低，生成的句子也更好。
      lower-worse: 損失更低，生成的句子卻更差。
      same: 沒有差別，因為損失已經到下限了。
    why: 下限只管得住看不到答案的模型。這個模型訓練時能直接讀到答案，輪到自己寫的時候卻無處可讀。
  quiz:
    longer-query:
      question: 某個 query 給一個 key 的權重比其他 key 都高。方向不變，把這個 query 的長度加倍，權重會怎樣？
      right:
        text: 仍是同一個 key 領先，而且分到更多
        why: 每個分數都加倍，所以名次不變，差距卻拉大了。
      same:
        text: 不變，因為所有分數一起改變時，softmax 不受影響
        why: 不受影響的是每個分數都**加上**同一個數。乘上一個數會改變差距。
      other-key:
        text: 改由離原點更遠的 key 領先
        why: 所有分數一起加倍，名次不會變。只有改變方向才可能換人領先。
      doubled:
        text: 每個權重都加倍
        why: 加倍的是分數，權重的總和仍然是 1。領先者多拿的，正是其他 key 少掉的。
    descent:
      question: >-
        $\query{W_q}$ 的某個元素是 {weight}，梯度是 {gradient}。以學習率 {rate} 做一步單純的梯度下降之後，它變成多少？
      right:
        why: 把梯度乘以 {rate}，再從 {weight} 減掉。
      uphill:
        why: 你把這一步加上去了。梯度指向上坡，應該用減的。
      no-rate:
        why: 你減掉了整個梯度。要先乘上學習率 {rate}。
      step-only:
        why: 這只是變化量，還要加回原本的 {weight}。
    floor:
      question: 某個鏡像任務從 {letters} 種字母中隨機抽 {half} 個，再倒著重複一次。因果模型平均每個 token 的損失最低是多少？
      right:
        why: "{length} 個位置中，有 {half} 個的損失各是 ln {letters}，其餘是零，平均就是 ln {letters} 的一半。"
      all-guessed:
        why: 這是 ln {letters}，也就是每個位置都用猜的。後半段其實可以完全確定。
      not-averaged:
        why: 這是整個句子的損失，還要除以 {length} 個位置。
      perfect:
        why: 前 {half} 個字母是隨機的，不偷看的話，任何模型都預測不了。
    saturated:
      question: 在你訓練的模型裡，某個 query 把權重幾乎全給了錯的 key，正確的 key 幾乎沒分到。為什麼這可能很難修正？
      right:
        text: 分數的梯度要乘上它的權重，而權重接近 0
        why: 正確的 key 對輸出幾乎沒有貢獻，稍微改動它的分數，損失也幾乎不變。
      large:
        text: 分數的梯度太大，每一步都衝過頭，錯過正確的 key
        why: 損失也許很大，這些梯度卻非常小。一旦有 key 獨占權重，softmax 就幾乎是平的。
      values:
        text: 梯度只傳到 value，傳不到 query
        why: 梯度會經由分數傳到 query 和 key，只是在這種情況下非常小。
      masked:
        text: 遮罩會遮住權重小的 key
        why: 遮罩遮的是未來的位置，和權重大小無關。
    too-good:
      question: 某個語言的下限是 0.85，你的模型在保留句上的損失卻是 0.10。最可能的原因是什麼？
      right:
        text: 它看得到要預測的 token
        why: 光憑前文，任何模型都猜不中隨機的選擇。請檢查遮罩，以及標籤有沒有錯開一格。
      better:
        text: 它發現了一條你沒注意到的規則
        why: 下限已經把語言的所有規則都算進去了，剩下的純粹是運氣。
      memorised:
        text: 它把訓練用的句子背起來了
        why: 這也許能降低訓練損失，但這些句子並沒有拿來訓練。
      rate:
        text: 學習率選得特別好
        why: 好的學習率能更快到達下限，卻不能低於下限。
    baseline:
      question: 文法任務用可學習的注意力能到達下限，用均勻注意力也能。由此可以得出什麼結論？
      right:
        text: 這個任務不必挑選要看哪裡也能解決
        why: 有前文的平均和殘差連接就夠了，所以在這裡成功，不太能說明注意力模式的作用。
      useless:
        text: 學出來的注意力永遠不比平均好
        why: 在鏡像任務裡，平均的做法離下限很遠，學出來的注意力卻到得了。
      subject:
        text: 兩個模型都學會了把大部分的注意力放在主詞上
        why: 均勻注意力無法偏重任何 token，它的權重固定而且相等。
      last-word:
        text: 看前一個詞就能預測動詞
        why: 前一個詞是另一個名詞，單複數是隨機的。主詞的資訊是透過平均傳過來的。
