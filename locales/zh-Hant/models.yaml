model: 模型
stop: 停止
delete: 刪除已下載的模型
private: 模型只需下載一次，之後會存在這個瀏覽器裡。運算也在本機進行，你的文字不會傳出去。
stored: 模型已存在這個瀏覽器裡，不必再下載。你的文字不會傳出去。
partly_stored: 這個瀏覽器已存有一部分模型，只會下載剩下的。
progress: "{done} / {total} MB"
job_waits:
  turn: 正在等這一頁的另一張圖執行完…
  start: 正在載入模型需要的東西…
deleting: 刪除中…
deleted: 模型已從這個瀏覽器刪除。
nothing_stored: 這個瀏覽器裡沒有存放模型，所以沒有東西可刪。
stopped: 已停止。下載好的部分會保留，下次就從那裡接續。
stopped_unkept: 已停止。

empty: 文字是空的（0 個 token），請先輸入內容。
too_long: 這段文字有 {count} 個 token，這裡最多只能執行 {most} 個，請縮短一些。
needs_server: 這個模型需要伺服器，但頁面是直接從磁碟開啟的。請改選 tiny，或用 `python3 build.py serve` 加上同樣的 `--model` 啟動伺服器。
needs_https: 只有在安全的網址下才能驗證下載的檔案，請改用 HTTPS 或 localhost 開啟。
missing: 伺服器上少了模型的一部分（{file}，狀態碼 {status}）。請重新整理頁面，或通知網站管理者。
damaged: 模型有一部分損毀了（{file} 的雜湊值不符）。再試一次就會重新下載。
interrupted: 下載到 {file} 時中斷了。請檢查網路連線，再試一次就會接續。
not_kept: 瀏覽器的儲存空間已滿或被停用。模型仍可執行，但下次來訪時得重新下載。
no_memory: 記憶體不足，模型大約需要 400 MB。請關閉其他分頁，或換一台記憶體較大的裝置。
failures:
  download: 網頁有一部分下載不了。請檢查網路連線，再試一次。
  recursion: 你的某個函式不停地呼叫自己，或是呼叫的層數超過了瀏覽器的上限。
  failed: 模型中止了（{cause}），可能是記憶體不足。請再試一次。
silent: 模型沒有回應，已經把它關掉。請換一段短一點的文字再試。
