title: 親手打造一個 head
subtitle: 七道謎題，矩陣由你來填，一路做到會把規律接下去的兩層電路。
summary: 替特徵取好名字，自己填 query、key、value 三個矩陣，讓 head 完成任務。再把兩個 head 接成歸納電路，然後把它弄壞。
tags: [謎題, QK 與 OV 電路, 低秩, 注意力匯點, 歸納 head]

widgets:
  predict-zeros:
    question: $\query{W_q}$ 的每一格都是 0。第四個 token 會看哪裡？
    options:
      nothing: 哪裡都不看，權重全是 0
      itself: 只看自己
      evenly: 平均地看自己和前面三個 token
    why: 它的 query 是零，所以每個分數都是 0。可是只要分數相等，不論大小，softmax 給的權重就相等。遮罩留下四個 token，各得四分之一。
  puzzle-average:
    title: 第 1 題：到目前為止的平均
    task: 讓每個 token 輸出到目前為止（包括自己）各種顏色所占的比例。例如 red、blue、blue 之後，是三分之一的紅和三分之二的藍。已經有人起了頭，但不是全都填對。
    features: {red: 紅, green: 綠, blue: 藍}
    hints:
      "1": 平均需要相等的權重，也就需要相等的分數。是哪幾格讓「blue」偏愛「red」？
      "2": $\value{W_v}$ 的一列，表示帶有該特徵的 token 會交出什麼。目前只有紅色交得出東西。
      "3": 把 $\query{W_q}$ 清成 0。在 $\value{W_v}$ 裡，同一種顏色的列與行相交的格子都填 1。
  puzzle-colour:
    title: 第 2 題：名詞拿到形容詞的顏色
    task: 讓每個名詞在形容詞的顏色上輸出 1，在另一種顏色上輸出 0。其他詞輸出什麼都可以。有些名詞自己就有慣常的顏色，但要以形容詞為準。
    features: {noun: 名詞, adjective: 形容詞, red: 紅, blue: 藍}
    hints:
      "1": 是誰在找？那是 $\query{W_q}$ 的某一列。該找到誰？那是 $\key{W_k}$ 的某一列。
      "2": 分數就是這兩格的乘積。把它們調大，直到權重幾乎全落在形容詞上。
      "3": 把 $\query{W_q}$ 的「名詞」和 $\key{W_k}$ 的「形容詞」都設為 2 以上。在 $\value{W_v}$ 裡，紅對紅、藍對藍各填 1。
  puzzle-previous:
    title: 第 3 題：前一個 token
    task: 除了第一個以外，讓每個 token 輸出緊鄰在它前面的字母。$\value{W_v}$ 已經設好：每個 token 交出自己的字母。
    hints:
      "1": 任何字母後面都可能接任何字母，所以字母幫不上忙。只用位置的那幾列。
      "2": 先做一對就好：讓位置 2 的 query 和位置 1 的 key 在第 1 行碰面。
      "3": 每一對都需要自己的一行。位置 3 和位置 2 在第 2 行碰面，依此類推。兩邊都填 2 就夠了。
  puzzle-thin:
    title: 第 4 題：同一件事，只給兩行
    task: 和上一題一樣，除了第一個以外，讓每個 token 輸出緊鄰在它前面的字母。可用的行少了一半，不過格子現在可以是負數。
    hints:
      "1": 把 key 想成地圖上的箭頭。四個 key 得指向四個明顯不同的方向。
      "2": 東是 [3, 0]，北是 [0, 3]，西是 [−3, 0]。和 query 同方向的 key 分數最高。
      "3": 讓位置 1 到 4 的 key 依序指向東、北、西、南，再讓每個 query 指向前一個位置的 key 的方向。
  predict-twin:
    question: 假設有個 head 給字母相同的 token 高分，其他一律 0 分。在「red A、blue B、A?」裡，「A?」會給「red A」多少權重？
    options:
      all: 幾乎全部
      half: 大約一半
      none: 幾乎沒有
    why: 「A?」的字母和它自己也相同，而 token 也會注意自己。分數調得再高，兩者還是平手，得靠別的東西分出勝負。
  puzzle-copy:
    title: 第 5 題：先前的同一個字母
    task: 讓每個問句輸出它的字母先前的顏色。問句帶有自己的字母，以及「發問」這個特徵。$\value{W_v}$ 已經設好：有顏色的 token 會交出顏色。
    features: &cards {red: 紅, blue: 藍, asks: 發問}
    hints:
      "1": 在兩張表格裡都讓每個字母各占一行並填上 2，再看看問句給自己打幾分。
      "2": 第 4 行可以用來打破平手。每個問句都有「發問」，所以 $\query{W_q}$ 的這一列會加進所有問句的 query。
      "3": 在第 4 行，把 $\query{W_q}$ 的「發問」設為 3、$\key{W_k}$ 的「發問」設為 −3，問句就會避開問句。也可以改成替有顏色的 key 加分。
  puzzle-rest:
    title: 第 6 題：休息的地方
    task: 問句必須把至少 0.9 的權重放在同字母、有顏色的 token 上；如果沒有，就放在 ▸ 上。這次評的是權重。表格一開始填的是第 5 題的一種解。
    features: {<<: *cards, start: 起始}
    hints:
      "1": 每個問句的 query 在第 4 行都有數字。讓「起始」的 key 也出現在那裡。
      "2": ▸ 的分數要比錯的字母高出一截，又要比對的字母低一截。0 和 4 之間擠不下這兩段差距。
      "3": 把字母的六個格子都調到 3，相配時就有 9 分。再讓 ▸ 得 6 分。
  puzzle-induction:
    title: 第 7 題：A B … A，接著是 B
    task: 某個字母第二次出現時，第 2 層要輸出它第一次出現時後面接的字母。第 1 層已經會往回看一個 token，和第 4 題一樣只用兩行。請設定它要寫下什麼，再完成整個第 2 層。
    features: {after-a: A 之後, after-b: B 之後, after-c: C 之後}
    hints:
      "1": 在第 1 層，每個 token 讀的是前一個。如果讀到 A，就該在「A 之後」得到 1。填好後切到第 2 層，看看 token 下方的便條。
      "2": 在第 2 層，A 要找的是帶著「A 之後」便條的 token。所以 query 用字母，key 用便條。
      "3": 讓 $\query{W_q}$ 的「A」和 $\key{W_k}$ 的「A 之後」在第 1 行碰面，乘積至少要 6。B 和 C 在另外兩行照做。
      "4": 被找到的 token 要交出自己的字母，而不是便條。在第 2 層的 $\value{W_v}$ 裡，A 對 A、B 對 B、C 對 C 各填 1。
  predict-off:
    question: 關掉第 1 層，讓它什麼都不寫，歸納 head 則維持原樣。在 `▸ A B C A` 裡，第二個 A 現在會看哪裡？
    options:
      same: 還是看 B，因為第 2 層沒有變
      copy: 看第一個 A，差了一格
      evenly: 平均地看所有看得到的 token
    why: 它的 query 和先前一樣，但 key 完全是用便條做的，現在全成了零。分數相等，每個 token 各得 ((puzzle-induction.off_weights[4][2]:.2f))。歸納 head 變回了第 1 題那個取平均的 head。
  quiz:
    wrong-thing:
      question: 某個名詞把 0.99 的權重給了它的形容詞「red」，輸出的卻是藍色。該修哪個矩陣？
      right:
        text: 產生 value 的 $\value{W_v}$
        why: head 看對了地方，卻搬錯了東西，而搬什麼是由 value 決定的。
      query:
        text: 產生 query 的 $\query{W_q}$
        why: query 只參與決定看哪裡，而這個名詞已經看對了。
      key:
        text: 產生 key 的 $\key{W_k}$
        why: key 的用處是讓 token 被找到，它本身不會進入輸出。
      sharper:
        text: $\query{W_q}$ 和 $\key{W_k}$ 都要修，把領先拉大
        why: 領先再大，也只能多拿到最後 0.01 的權重，取回的仍是同一個錯的 value。
    by-place:
      question: 某個 head 的 $\query{W_q}$ 和 $\key{W_k}$ 除了位置的那幾列以外全是零。換掉輸入的字母，會發生什麼事？
      right:
        text: 權重不變，輸出可能改變
        why: 分數只取決於位置，value 卻仍然可以攜帶字母，前一個 token 的 head 就是這樣。
      letter:
        text: 權重會跟著字母移到新的位置
        why: 那需要 query 或 key 去讀字母，但那幾列都是零。
      nearest:
        text: 權重和輸出都不可能改變
        why: 權重的確不會變，但 $\value{W_v}$ 是另一個矩陣，它可以讀字母。
      flat:
        text: 權重會變得全部相等
        why: 位置還在，所以分數和原來一模一樣。
    thin:
      question: 模型的寬度是 {width}，某個 head 的 key 有 {d_k} 個特徵。這個 head 的 $\query{W_q}$ 和 $\key{W_k}$ 合起來有幾個數字？
      right:
        why: 兩個矩陣各是 {width} × {d_k}。
      product:
        why: 這是乘積的大小，{width} × {width}，而模型從來不儲存它。
      one-matrix:
        why: 這只是一個 {width} × {d_k} 的矩陣，總共有兩個。
      head-squared:
        why: 模型的 {width} 個特徵在每個矩陣裡都各占一列，不是只有 {d_k} 列。
    resting:
      question: 某個 head 把 0.95 的權重給了 value 為零的起始 token。它最可能在做什麼？
      right:
        text: 什麼都沒找到，正在休息
        why: 權重總得放在某個地方，而放在零的 value 上，就不會替輸出加進任何東西。
      important:
        text: 表明起始 token 是最重要的
        why: 權重只是係數，乘上為零的 value 之後毫無貢獻。
      zero-weights:
        text: 故障了，因為閒置的 head 權重應該全是 0
        why: softmax 讓每一列的總和都是 1，沒有 head 能哪裡都不看。
      copied:
        text: 把起始 token 的 key 複製到輸出
        why: key 不會進入輸出，只有 value 會。
    note:
      question: 在你造的歸納電路裡，第 2 層的哪個部分會讀第 1 層寫下的東西？
      right:
        text: key
        why: token 是憑「我排在 A 後面」這張便條被找到的，而便條是第 1 層寫的。
      query:
        text: query
        why: query 來自 token 自己的字母，那從一開始就在 embedding 裡。
      value:
        text: value
        why: 被找到的 token 交出的是自己的字母。交出便條的話，只是把發問的那個字母再說一次。
      mask:
        text: 因果遮罩
        why: 遮罩是只和位置有關的固定規則，不讀任何特徵。
    evidence:
      question: 關掉第 1 層，你的電路就壞了。這說明了什麼？
      right:
        text: 在這個模型裡，第 2 層依賴第 1 層
        why: 消融的結論只適用於受測的模型。訓練出來的模型得另外測。
      every-model:
        text: 任何模型只要最強的「前一個 token 的 head」輸出零，就無法歸納
        why: GPT-2 就不是這樣：它有好幾條路通往答案，你的只有一條。不過它確實用到那個 head，換成那個 head 的平均，歸納就會變差。
      unneeded:
        text: 第 2 層本來就沒有貢獻
        why: 答案正是第 2 層產生的，只是沒有便條它就找不到。
      alone:
        text: 光靠第 1 層就能把規律接下去
        why: 不可或缺不等於單獨就夠。第 1 層只是告訴每個 token 它前面是誰。
