title: 成績簿
assignment: 作業
whole_course: 整門課程
worth: "{points} 分"
hidden: 隱藏測資 {count} 組
drop: 把 Moodle 或 Canvas 打包的 zip 檔，連同平台匯出的名單拖到這裡。個別的作業檔或資料夾也可以。
choose: 選擇檔案
private: 每份答案都在這個瀏覽器裡重新批改。資料不會傳到別處，關掉頁面後也不會留下。
progress: 批改進度
again: 重試失敗的檔案
save: 儲存 CSV
mistakes: 最常見的錯誤
more_mistakes: 顯示其餘 {count} 項
share: "{count} / {total} 人"
only_hidden: "**只有公開的輸入答對。** 遇到隱藏測資就出錯。"
points: 學生成績
about_points: 點選姓名，可以對照程式碼與批改結果。
waiting: 等待批改…
code: "{task}的程式碼"
returned: 實際傳回
printed: 程式印出了
previous: 上一個檔案
next: 下一個檔案
close: 關閉
remove: 從成績簿移除這個檔案
about_task: "{task}：{note}"
finding: "{task}：{summary}。"
columns:
  number: 序號
  student: 學生
  name: 姓名
  id: 學號
  total: 總分
  findings: 批改結果
  notes: 備註
  saved: 存檔時間（學生的時鐘）
  file: 檔案
results:
  pass: 通過
  fail: "{total} 組輸入答對 {passed} 組"
  quiz: "{total} 題答對 {right} 題"
  missing: 未作答
  timeout: "{seconds} 秒後仍未結束"
  memory: 記憶體用盡
  broken: 程式當掉（例如無窮遞迴）、傳回太多資料，或干擾了批改
  too_long: 超過 {most} 個字元
  unknown: 這裡無法檢查
  stray: 可能在別的 id 底下
notes:
  only_hidden: 通過了學生端的檢查，但沒通過隱藏測資。
  claims_a_pass: 檔案聲稱已通過，但其中的程式碼過不了。
  before_a_correction: 這份程式碼在題目更正前曾經通過，現在過不了。請學生重新檢查後再繳交，或由你人工給分。
  no_version: 檔案記載曾經通過，卻沒記下是哪個版本，而程式碼現在過不了。若你後來更正過題目，請學生重新檢查。
  own_word: 有 {count} 題只是檔案自稱答對。只有舊版程式會寫「right」而不寫所選的文字，當時的頁面也會顯示答案。這些題目照舊計分。若這份測驗從未以舊版發布，就表示檔案被改過。
  reworded: 在「{question}」中，學生選的「{answer}」已不在選項裡。若只是修改用詞，請把這段文字加進該題的 `reworded` 再批改一次；否則請學生重答，或人工批改。
  redrawn: 在「{question}」中，答案「{answer}」是題目的數字或題型變更前填的。請還原該變更再批改一次，或請學生重答。
  stray_question: 檔案回答了「{old}」，但測驗裡沒有這一題。若你改過題目的 id，請把舊 id 寫進該題的 `formerly` 再批改一次。
  renamed: 依「{old}」裡的程式碼批改：課程已沒有這個 id，但程式碼定義的是同一個函式。
  stray: 檔案裡有「{old}」的作答，但課程裡沒有它。若就是這一題，請在 hand-in 的 `formerly` 替「{new}」寫上「{old}」，再批改一次。
  edited: 檔案記載先前的版本曾經通過；這裡只批改目前的程式碼。
  unknown: 用到了瀏覽器版 PyTorch 沒有的功能，答案可能是對的，請人工批改。
  attempt: 這是第 {number} 輪作答。
  no_name: 這是從首頁匯出的進度，沒有姓名和學號。
  unknown_assignment: 這是「{assignment}」的作業檔，但本課程沒有這份作業。
  same_file: 重複：與序號 {rows} 是同一個檔案。
  same_id: 重複：與序號 {rows} 學號相同，但檔案不同。請決定採計哪一份。
  same_uploader: 重複：同一位學生還上傳了序號 {rows}。請決定採計哪一份。
  shared_id: 另有學生填了相同的學號，見序號 {rows}。
  and_more: "{rows} 及另外 {count} 份"
faults:
  pdf: 這是 PDF，不是作業檔。請學生改交從課程頁面下載的檔案。
  other_file: 這不是作業檔。請學生改交從課程頁面下載的檔案。
  damaged: 檔案已損毀或不完整，請學生重新下載一份。
  empty: 檔案是空的。
  too_new: 這個檔案來自較新版的課程，請更新 attention-course。
  too_large: 檔案超過 {megabytes} MB。
  unopened: 瀏覽器無法開啟這個檔案。
  damaged_zip: zip 檔的這個部分已損毀，請重新下載。
  password: 檔案設了密碼。請自行解壓縮，再拖進來。
  zip_too_full: 這個 zip 檔裡的檔案超過 {files} 個，或作業檔合計超過 {megabytes} MB，請分批處理。
  other_assignment: 這是「{title}」的作業檔，請選擇那份作業來批改。
  failed: 這台電腦上的 Python 出了問題，所以還沒批改。請確認 gradebook 指令仍在執行。
  sheet_unknown: 這不是 Canvas 匯出的成績簿，也不是 Moodle 作業的計分試算表（grading worksheet），或是下載後被改過。從 Moodle「成績」匯出的檔案沒有參與者編號，無法使用。
  sheet_encoding: 這不是 UTF-8 編碼的 CSV。請重新下載名單，不要用試算表軟體存檔，直接拖進來。
  sheet_row: 「{row}」這一列和平台匯出的格式不同，請重新下載名單。
  sheet_twice: 編號 {id} 的學生出現了兩次，請重新下載名單。
  sheet_empty: 這份名單沒有學生或沒有作業。請先發布作業，再匯出整份成績簿。
  sheet_no_points: 這份名單沒有以分數計的成績。請改用 Moodle 作業的計分試算表，且作業的成績類型須為分數。
back:
  title: 把成績送回 {platform}
  sheet: "{path} 裡有 {count} 位學生"
  wanted:
    moodle: "**請把這份作業的計分試算表（grading worksheet）也拖進來。** 先在 Moodle 作業設定的回饋類型中勾選離線計分試算表，再到繳交清單頁面下載。"
    canvas: "**請把 Canvas 匯出的成績簿也拖進來**（成績 → 匯出 → 整份成績簿），才能看出誰缺交、保留已有的成績，並換算成 Canvas 的配分。"
  column: Canvas 上的作業
  choose: 請選擇…
  no_column: 請先選擇 Canvas 上的作業。
  scaled: "**成績會按比例換算：** 這裡的 {ours} 分等於 {platform} 的 {theirs} 分。"
  worth_nothing: 這份作業的配分是 0，每個人都會得 0 分。請替各題設定 `points`，再重新執行指令。
  now: 現有成績 {grade}
  row: 序號 {number}
  trust: 採信舊版格式的測驗答案
  replace: 覆寫 {platform} 上不一樣的成績
  save: 儲存 {platform} 匯入檔
  count: "**{total} 位學生中，檔案含 {count} 位的成績。** 其他人在 {platform} 的成績不會變動。"
  nothing: 沒有新的成績可以儲存。
  import:
    moodle: 請在作業裡用「上傳計分試算表」匯入。
    canvas: 請從「成績 → 匯入」上傳。
  lists:
    doubled: 不只一個檔案
    by_hand: 需要人工批改
    ungraded: 沒有能批改的檔案
    blank: 檔案裡沒有任何作答
    stranger: 對不到學生
    anonymous: 匿名
    kept: 已有不同的成績
    replaced: 成績將被覆寫
    missing: 缺交
    late: 遲交
    stopped: 程式沒有執行完
    equal: 有多個檔案，但分數相同
    excused: 免交或未指派
    unchanged: 已有成績，維持不變
    ready: 列入匯入檔
    own_word: 無法查核的測驗答案
    trusted: 未經查核即採信的測驗答案
    claimed: 檔案記載通過，現在卻過不了
  advice:
    own_word: 未列入，除非在下方勾選採信。這些檔案和舊版一樣，只寫著「答對」。如果學生從未用過舊版的頁面，就表示檔案被改過。
    claimed: 該題以 0 分計。如果你後來修正過題目，請這些學生重新檢查。
    doubled: 未列入。請開啟不採計的那個檔案，把它移除。
    by_hand: 未列入。點選序號可以看到處理方式，也可以直接在 {platform} 輸入成績。
    ungraded: 未列入。點選序號可以看到原因。
    blank: 未列入。學生下載檔案時用的瀏覽器，可能不是作答的那一個。
    stranger: 未列入。檔案不是來自 {platform} 的 zip 檔，或上傳者不在名單裡。
    anonymous: 未列入。作業處於匿名評分時，Canvas 不接受匯入成績。請關閉匿名評分，再重新下載兩個檔案。
    kept: 未列入，除非在下方勾選覆寫。
    missing: 沒有收到他們的檔案。不會給成績，也不會記為 0 分。
    late: 這裡不會扣分。
    stopped: 該題以 0 分計，其餘照常計分。
limits:
  title: 這些情況防不了
  copying: "**抄襲。** 從同學、網站或聊天機器人拿來的程式碼，一樣會通過。"
  quizzes: "**查看公開測驗的答案。** 設為 `homework: false` 的測驗和內建的測驗，答案就在頁面裡。"
  core: "**閱讀課程本身的程式碼。** `attention_core` 是公開的，注意力常見錯誤的寫法也是。"
  names: "**假的姓名或時間。** 兩者都只是檔案自己的說法。送回 Moodle 和 Canvas 的成績則以上傳者為準。"
script:
  reading: 正在讀取檔案…
  grading: 批改中：{done} / {total} 個檔案
  done: 完成。已批改 {graded} 個檔案，{refused} 個未批改。
  skipped: 有 {count} 個檔案先前已經加入，這次略過。
  saved: 依學生的時鐘，存檔於 {time}
  failure: Python 發生錯誤（{cause}）。請確認 gradebook 指令仍在執行，然後再試一次。
