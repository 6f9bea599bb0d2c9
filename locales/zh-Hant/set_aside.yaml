set_aside:
  discard: 捨棄保留的版本…
  confirm: 永久捨棄（{count} 個）
  about: 目前顯示的這一版不受影響。想留下別的版本，請先把它換回來。
  full: 內容沒有更動，因為保留的版本合計會超過 {most} 個字元。請先捨棄保留的版本，再試一次。
