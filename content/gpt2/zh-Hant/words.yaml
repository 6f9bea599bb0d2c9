title: 走進真正的模型
subtitle: 把 GPT-2 打開來看，算它的正是整門課都在用的那個注意力函式。
summary: 打開 GPT-2 的 144 個 head。找出會抄寫的那幾個，關掉一些試試，看清注意力權重能告訴你什麼、不能告訴你什麼。
tags: [GPT-2, Token, 歸納 head, 注意力匯點, 消融實驗]
credits: GPT-2 由 OpenAI 的 Radford 等人發表（2019），採 MIT 授權。Mary 與 John 的例句出自 Wang 等人（2022）。

widgets:
  lab:
    title: 逐一檢視 GPT-2 的 head
    caption: 先在格子裡選一個 head，再指向某個 token 或熱圖的某一格。token 旁的小數字是它的 id。關掉 head 會改變下一個 token 的機率，以及後面的各層。
    examples:
      names: 兩個名字
      list: 重複的清單
      journey: 旅程
      chinese: 中文
  block:
    title: GPT-2 的全貌
    caption: 指向或點選任一部分，也可以用 Tab 鍵移過去。每個 + 都把一條分支的結果加回殘差流。
  near:
    title: 兩種簡單的習慣
    caption: 預錄自 GPT-2。指向某個 token，它就成為 query：它的弧線會上色，權重畫成長條。灰色弧線屬於其他 query，其中連到第一個 token 的畫成點線。
    heads:
      previous: 看前一個 token
      duplicate: 找先前出現過的自己
  predict-induction:
    question: 目前的清單是「lamp river seven cloud pencil tiger salt lamp river seven cloud pencil」。假如你是個要幫忙預測下一個詞的 head，站在最後的「pencil」，你會看哪裡？
    options:
      pencil: 前面那個「pencil」，因為它們一樣
      tiger: 「tiger」，它接在前面那個「pencil」之後
      cloud: 緊鄰在前的「cloud」
    why: head 看哪個 token，就取回哪個 token 的 value。前面的「pencil」只會告訴它已經知道的事，「tiger」才是答案。head 5.5 把 ((copying.strong[13][7]:.0%)) 的權重放在那裡。
  copying:
    title: 兩個歸納 head
    caption: 預錄自 GPT-2。沿著清單的後半段往下移：每個詞都回到前半段，看著即將出現的那個詞。
    heads:
      strong: 看上次出現處的下一個
      later: 晚一層，做同樣的事
  predict-idle:
    question: 「Your journey starts with one step」裡沒有任何重複的 token。歸納 head 5.5 會看哪裡？
    options:
      nowhere: 哪裡都不看，權重全都接近零
      evenly: 平均分給每個看得到的 token
      first: 幾乎全給第一個 token
    why: softmax 讓每一列的總和都是 1，所以不可能哪裡都不看。這個 head 學會了把權重找個地方擱著：「step」把 ((idle.induction[5][0]:.0%)) 給了「Your」。
  idle:
    title: 無事可做的 head
    caption: 預錄自 GPT-2。前一個 token 總是存在，所以 head 4.11 從不閒著。
    heads:
      induction: 找不到重複
      previous: 照常工作
  movers:
    title: 兩個看著答案的 head
    caption: 預錄自 GPT-2。負責預測下文的是最後一個 token「to」。
    heads:
      mover: 偏愛 Mary，勝過兩個 John
      keenest: 更是偏愛她
  predict-off:
    question: head 10.7 把 ((effects.head_10_7[0]:.0%)) 的權重放在「Mary」上。關掉它之後，下一個詞是「Mary」的機率會怎麼變？
    options:
      falls: 大幅下降
      same: 幾乎不變
      rises: 大幅上升
    why: 機率從 ((lab.names_p[0]:.2f)) 升到 ((effects.head_10_7[1]:.2f))。這個 head 看著最可能的答案，投的卻是**反對**票。光看它的權重，你不可能知道這件事。
  effects:
    title: 看著它，不等於幫它
    caption: 預錄自 GPT-2，每次把一個 head 設為零。如果權重能代表貢獻，這些點應該從左上一路降到右下。
  quiz:
    mixing:
      question: 在 GPT-2 裡，資訊是在哪裡從一個 token 的位置傳到另一個位置的？
      right:
        text: 只有注意力
        why: 其他部分都是各個 token 分開處理。正因如此，快取只需要存 key 和 value。
      mlp:
        text: 注意力，還有把整句話加寬的 MLP
        why: MLP 加寬的是每個 token 自己的向量，從來看不到鄰居。
      norm:
        text: 注意力，還有對所有 token 取平均的 LayerNorm
        why: LayerNorm 是對單一 token 的各個特徵取平均，不是對各個 token。
      everywhere:
        text: 每一次加回殘差流的時候
        why: 每個 token 都有自己的殘差流，相加只發生在同一條流裡。
    induction-target:
      question: 「{text}」的每個字母都是一個 token，query 是最後的 {last}。歸納 head 會把權重放在哪個字母上？
      right:
        why: 這個字母接在先前的 {last} 之後，所以最可能也接在這一個之後。
      previous:
        why: 看前一個 token 的 head 才會看那裡。歸納 head 看的是先前那個 {last} 的下一個。
      duplicate:
        why: 看重複 token 的 head 才會看先前那個 {last}。歸納 head 還要再往後一格。
      first:
        why: 找不到重複時它才會停在那裡，但 {last} 先前出現過。
    two-layers:
      question: 為什麼 GPT-2 的第 0 層沒有歸納 head？
      right:
        text: 那一層的 key 還不知道自己前面是哪個 token
        why: 得先有較早的 head 把這項資訊抄進殘差流，query 才能拿它來比對。
      mask:
        text: 因果遮罩遮住了上次出現處的下一個 token
        why: 那個 token 仍然在 query 之前，而且每一層的遮罩都一樣。
      width:
        text: 第 0 層的 head 比後面各層的 head 來得窄，裝不下這麼多資訊
        why: GPT-2 的每個 head 都是 64 個特徵寬。
      positions:
        text: 位置要到第一個區塊之後才加入
        why: 位置直接加在 embedding 上，早於任何區塊。
    sink:
      question: 某個 head 幾乎每一列都把 95% 的權重給第一個 token。最合理的初步猜測是什麼？
      right:
        text: 它沒找到要找的東西，但權重的總和還是得是 1
        why: 第一個 token 是注意力匯點。先換別的文字試試，再斷定這個 head 有沒有用。
      important:
        text: 這句話的意思主要在第一個詞
        why: 換掉第一個詞，那條直紋還是在。它跟著位置走，與意思無關。
      start-token:
        text: 它在讀斷詞器加在文字最前面的那個特殊起始 token
        why: 這裡沒有加起始 token。普通的第一個詞就會變成匯點。
      bug:
        text: 因果遮罩把其他 token 都遮住了
        why: 遮罩只會讓第一列的權重必定是 1，後面的 query 看得到更多。
    evidence:
      question: 在最後一個位置，某個 head 把大部分權重放在「Paris」上。單憑這一點能知道什麼？
      right:
        text: 加權總和裡，那個位置的 value 係數最大
        why: 權重說的就只有這件事。value 可能像匯點的那樣很小，貢獻也就不大。它造成什麼影響，得另做實驗。
      raises:
        text: 它讓下一個詞更可能是「Paris」
        why: head 10.7 看著「Mary」，卻降低了她的機率。
      needed:
        text: 只要關掉這個 head，模型就會給出不一樣的答案
        why: 別的 head 可能也在做同樣的事。少了 9.9 或 9.6，答案都沒變。
      copies:
        text: 它讀到的只有那個詞，與其他詞無關
        why: 過了第一個區塊，每個位置就還帶著從前面的 token 蒐集來的資訊。
    new-weights:
      question: GPT-2 的 KV 快取裡已有 {cached} 個 token，你再加一個。12 層、每層 12 個 head 合計，這一步要算出幾個注意力權重？
      right:
        why: 144 個 head 各有一個新的 query，而這個 query 看得到 {keys} 個 key。
      not-itself:
        why: 新的 token 也會注意自己，所以 key 有 {keys} 個，不是 {cached} 個。
      one-layer:
        why: 這只算了一層。12 層各有自己的 head 和快取。
      no-cache:
        why: 這是每個 head 的整個三角形。舊的列不會變，只需要算新的那一列。
