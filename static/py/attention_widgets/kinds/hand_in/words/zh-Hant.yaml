work: 檔案的內容
name: 姓名
student: 學號
download: 下載作業檔
about: 檔案裡是你目前的程式碼，以及測驗的作答。本頁不會把資料傳給任何人。想換一台裝置繼續，到課程首頁匯入這個檔案即可。
stage:
  included: 會放進檔案
  nothing: 還沒開始
  written: 還沒通過檢查
  passed: 已通過檢查
  edited: 通過後又改過，請再檢查一次
  changed: 通過後題目改過，請再檢查一次
  stray: 還沒開始，但你做過「{old}」，那可能是它的舊名稱。那份作答會放進檔案，請告訴老師
  answered: 共 {total} 題，已作答 {count} 題
needs_name: 請填寫姓名，最多 {most} 個字。
needs_student: 請填寫學號，最多 {most} 個字。
saved: 已下載 {file}，請把這個檔案交給老師。
incomplete: 其中 {missing} 還是空白的。
