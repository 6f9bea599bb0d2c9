language_name: 繁體中文
languages: 語言
skip: 跳到課文
theme: 切換淺色與深色
contents: 目錄
read: （已讀）
breadcrumb: 目前位置
neighbours: 上一頁與下一頁
previous: 上一頁
next: 下一頁
chapter_number: 第 {number} 章
book_section: 原書 §{number}
untranslated: 本頁尚未翻譯。
call_out:
  note: 附註
  tip: 提示
  important: 重要
  warning: 警告
  caution: 小心
flow:
  input: 輸入
  operation: 運算
  output: 輸出
pipeline:
  label: 注意力的各個步驟；本節用到的會標示出來
  embeddings: embedding
  projections: 投影
  scores: 分數
  scale: 縮放
  mask: 遮罩
  softmax: softmax
  dropout: dropout
  context: 上下文
code:
  open: 修改並執行
  close: 關閉編輯器
  text: 文字
  library: 函式庫
  copy: 複製
  file: 完整檔案：{name}
home:
  course: 課程
  start: 從第一章開始
  chapters: 所有章節
  routes: 選一條路線
  core: 核心
  about_core: 標著**核心**的章節是基礎，其他章節都建立在它們之上。
  about_times: 時間只是粗估，包含操作圖解和做練習。
  time:
    minutes: 約 {minutes} 分鐘
    hours: 約 {hours} 小時
    both: 約 {hours} 小時 {minutes} 分鐘
route:
  yours: 你的路線：
  follow: 走這條路線
  leave: 離開這條路線
  change: 換一條
  start: 從這條路線開始
  next: 路線的下一站
  next_is: 下一站：{title}
  end: 這條路線到此為止
  see: 看看各路線和你的進度
  stop: 第 {number} 站，共 {total} 站
  skipped: 不在你的路線上
runtime:
  loading: 正在啟動 Python
  failed: Python 無法啟動。你仍然可以閱讀、指向圖中的項目，以及逐步觀看。
  not_downloaded: 無法下載 Python，請檢查網路連線。你仍然可以閱讀、指向圖中的項目，以及逐步觀看。
  retry: 再試一次
  noscript: JavaScript 已關閉，每張圖只會顯示初始狀態。
progress:
  continue: 繼續學習
  title: 學習進度
  about: 讀過的小節、作答和程式碼都只存在這個瀏覽器裡。想留一份備份，或換一台裝置接著學，可以先匯出。
  export: 匯出
  import: 匯入
  reset: 重設
  undo: 復原重設前的進度
  elsewhere: 帶入其他網址的進度
  bring_back: 換回這一版
  discard: 捨棄
footer:
  author: 作者：{author}
  credits: 致謝
  notices: 第三方授權聲明
  repository: 原始碼
  shortcuts: 快速鍵
  arrows: 逐步觀看圖解，或在矩陣中移動
  single_keys: 啟用單鍵快速鍵
figure:
  tools: 分享或投影這張圖
  link: 連結或嵌入
  alone: 單獨顯示這張圖
  back: 回到課文
  bar: 關於這張圖
  previous: 上一步（Page Up）
  next: 下一步（Page Down）
  full_screen: 全螢幕
  still: 這個框架只能顯示初始狀態。想動手操作，請點連結。
  address: 連結
  code: 嵌入碼
  copy_address: 複製連結
  copy_code: 複製嵌入碼
  close: 關閉
search:
  label: 搜尋課程
  close: 關閉
script:
  figure:
    count: 第 {number} 張圖，共 {total} 張
    page: 第 {number} 頁，共 {total} 頁
    missing: 這一頁找不到網址指定的圖，可能已經改名或移除。
  link:
    waiting: 正在產生連結…
    made: 開啟這個連結，就會看到圖現在的樣子。
    partial: 連結只帶有設定，不含作答、姓名、程式碼和執行結果。
    too_much: 這張圖的內容太多，放不進連結。請縮短文字，或退回幾個步驟。
    link_damaged: 這個連結已損毀或被截斷，所以改為顯示初始狀態。請對方再傳一次。
    link_newer: 這個連結來自較新版本的課程，所以改為顯示初始狀態。
    link_too_large: 這個連結太大，所以改為顯示初始狀態。
    link_unfit: 這個連結的設定超出範圍，或不屬於這張圖，所以改為顯示初始狀態。
    visiting: 這是連結的內容。如果你接著修改，原先存在這裡的內容會另外保留一份。
    back: 回到我的內容
    displaced: 現在這是你的版本了。原先在這裡的內容保留在首頁。
    other_versions: 其他版本
  elsewhere:
    offer: 這個瀏覽器在另一個網址（{path}）存有這門課的進度。要帶過來嗎？
    accept: 帶過來
    decline: 不用了
    brought: 進度已經帶過來了。
    both_kept: 進度已經帶過來了。同一項有兩個版本時，另一版列在首頁。
    no_room: 瀏覽器的儲存空間已滿，進度沒有帶過來。
  open_failed: 編輯器載入失敗。請檢查網路連線，再試一次。
  search_found: 找到 {count} 個小節
  search_nothing: 找不到結果，請換個詞試試。
  search_failed: 搜尋功能無法載入。請檢查網路連線後再輸入一次。
  dismiss: 知道了
  storage_blocked: 這個瀏覽器不允許課程儲存資料。所有功能照常可用，但離開頁面後進度不會保留。
  storage_full: 瀏覽器的儲存空間已滿，最新的修改沒有存下來；先前存好的內容不受影響。捨棄保留的版本或首頁的「其他版本」，就能騰出空間。
  kept_aside: 有部分進度已損毀，或來自較新版本的課程。這些資料已另外保留，在首頁按「匯出」會一併存出。
  copied: 已複製
  copy_by_hand: 已選取，請按 Ctrl+C
  widget_fault: 這張圖無法更新（{cause}）。頁面的其他部分仍可使用。
home_script:
  sections_read: 已讀 {read} 節，共 {total} 節
  confirm_reset: 要清除這門課已讀的小節、作答和程式碼嗎？想留備份的話，請先匯出。
  was_reset: 進度已重設。
  can_undo: 關閉這個分頁之前，都還可以復原。
  reset_undone: 進度已復原。
  import:
    added: 有 {count} 項是這裡原本沒有的，已經加入。
    taken: 有 {count} 項是檔案裡的進度較多或較新，已改用檔案的版本。
    kept: 有 {count} 項是這裡的進度較多或較新，維持不變。
    nothing: 檔案裡的學習成果，這個瀏覽器都已經有了。
  see_spares: 同一項有兩個版本時，沒採用的那一版列在下方，隨時可以換回來。
  spares: 其他版本（{count}）
  spare_score: 得分 {score} / {total}
  spare_to_join: 開啟那一頁時會併入目前的內容
  brought_back: 已換回「{title}」。被換下的版本改列在清單裡。
  confirm_discard: 要永久捨棄「{title}」的這個版本嗎？
  discarded: 已捨棄該版本。
  persistence:
    later: 連續七天沒有造訪某個網站，Safari 就會清除它的資料。等你有了作答或程式碼，課程會請瀏覽器長期保留。
    refused: 課程已請這個瀏覽器長期保留你的進度，但它沒有答應。連續七天沒有造訪，Safari 就會清除網站資料，所以要休息一陣子的話，請先匯出。
    granted: 這個瀏覽器已同意保留你的進度，直到你自行清除資料為止。
  results:
    quiz:
      unbegun: 測驗尚未作答
      begun: 測驗還沒做完：目前答對 {score} / {total}
      finished: 測驗：第一次就答對 {score} / {total}
    exercise:
      score: 練習：已通過 {score} / {total}
    circuit:
      score: 謎題：已過關 {score} / {total}
    any:
      score: 得分：{score} / {total}
      waiting: 作答已儲存，開啟該章後就會批改
  imported: 已匯入 {count} 筆進度紀錄。
  import_refused: 沒有匯入任何資料。{reason}
  not_json: 這個檔案不是完整的 JSON，請選擇用「匯出」存下的檔案。
  not_progress: 這個檔案不是本課程的進度，請選擇用「匯出」存下的檔案。
  too_new: 檔案格式是第 {version} 版，比本課程能讀取的還新。
  bad_record: 紀錄「{id}」已損毀。
  too_large: 檔案太大，不像是進度檔。
  no_room: 瀏覽器的儲存空間遭到封鎖或已滿。
