model: 模型
stop: 停止
delete: 删除已下载的模型
private: 模型只下载一次，随后保存在这个浏览器中。计算也在本地完成，你的文本不会上传。
stored: 模型已保存在这个浏览器中，无需下载。你的文本不会上传。
partly_stored: 这个浏览器中已保存了部分模型，只会下载剩余部分。
progress: "{done} / {total} MB"
job_waits:
  turn: 正在等待本页的另一幅图运行结束…
  start: 正在加载模型所需的内容…
deleting: 正在删除…
deleted: 已从这个浏览器中删除模型。
nothing_stored: 这个浏览器中没有保存模型，无需删除。
stopped: 已停止。已下载的部分会保留，下次从这里继续。
stopped_unkept: 已停止。

empty: 文本为空（0 个 token），请先输入内容。
too_long: 文本有 {count} 个 token，而这里最多能运行 {most} 个，请删减一些。
needs_server: 这个模型需要服务器，而本页是从磁盘直接打开的。请改选 tiny，或者用 `python3 build.py serve` 加上相同的 `--model` 启动服务器。
needs_https: 只有通过安全地址访问才能校验下载内容，请使用 HTTPS 或 localhost 打开本页。
missing: 服务器上缺少模型的一部分（{file}，状态码 {status}）。请刷新页面，或联系网站维护者。
damaged: 模型的一部分已损坏（{file} 未通过哈希校验）。重试即可重新获取。
interrupted: 下载在 {file} 处中断。请检查网络，重试即可继续。
not_kept: 浏览器的存储空间已满或已禁用。模型仍能运行，但下次访问时需要重新下载。
no_memory: 内存不足，模型需要约 400 MB。请关闭其他标签页，或换用内存更大的设备。
failures:
  download: 页面的一部分未能下载。请检查网络连接后重试。
  recursion: 你的某个函数在无限递归，或者递归深度超出了浏览器的限制。
  failed: 模型意外停止（{cause}），原因可能是内存不足。请重试。
silent: 模型没有响应，已被关闭。请换一段更短的文本重试。
