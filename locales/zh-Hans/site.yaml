language_name: 简体中文
languages: 语言
skip: 跳到正文
theme: 切换浅色和深色
contents: 目录
read: （已读）
breadcrumb: 当前位置
neighbours: 上一页和下一页
previous: 上一页
next: 下一页
chapter_number: 第 {number} 章
book_section: 原书 §{number}
untranslated: 本页尚未翻译。
call_out:
  note: 备注
  tip: 提示
  important: 重要
  warning: 警告
  caution: 当心
flow:
  input: 输入
  operation: 运算
  output: 输出
pipeline:
  label: 注意力的各个步骤；本节用到的会被标出
  embeddings: embedding
  projections: 投影
  scores: 分数
  scale: 缩放
  mask: 掩码
  softmax: softmax
  dropout: dropout
  context: 上下文
code:
  open: 编辑并运行
  close: 关闭编辑器
  text: 文本
  library: 库
  copy: 复制
  file: 完整文件：{name}
home:
  course: 课程
  start: 从第一章开始
  chapters: 全部章节
  routes: 选择学习路线
  core: 核心
  about_core: 标有**核心**的章节是基础，其余各章都以它们为起点。
  about_times: 用时为粗略估计，含操作图示和完成练习。
  time:
    minutes: 约 {minutes} 分钟
    hours: 约 {hours} 小时
    both: 约 {hours} 小时 {minutes} 分钟
route:
  yours: 当前路线：
  follow: 选择此路线
  leave: 退出此路线
  change: 更换
  start: 开始这条路线
  next: 路线下一站
  next_is: 下一站：{title}
  end: 本路线到此结束
  see: 查看各条路线和学习进度
  stop: 第 {number} 站，共 {total} 站
  skipped: 不在当前路线上
runtime:
  loading: 正在启动 Python
  failed: Python 没能启动。课文仍可阅读，各图也仍可指向查看、逐步演示。
  not_downloaded: 无法下载 Python，请检查网络连接。课文仍可阅读，各图也仍可指向查看、逐步演示。
  retry: 重试
  noscript: JavaScript 已关闭，每幅图只显示初始状态。
progress:
  continue: 继续学习
  title: 学习进度
  about: 读过的小节、答题记录和代码只保存在当前浏览器中。如需备份，或者换一台设备继续学习，请先导出。
  export: 导出
  import: 导入
  reset: 重置
  undo: 撤销重置
  elsewhere: 从其他地址迁移进度
  bring_back: 恢复此版本
  discard: 丢弃
footer:
  author: 作者：{author}
  credits: 致谢
  notices: 第三方许可声明
  repository: 源代码
  shortcuts: 快捷键
  arrows: 在图中逐步前进或后退，或在矩阵中移动
  single_keys: 启用单键快捷键
figure:
  tools: 分享或投屏这幅图
  link: 链接或嵌入
  alone: 单独显示这幅图
  back: 返回课文
  bar: 关于这幅图
  previous: 后退（Page Up）
  next: 前进（Page Down）
  full_screen: 全屏
  still: 此框架只能显示初始状态。如需操作，请点击链接。
  address: 链接
  code: 嵌入代码
  copy_address: 复制链接
  copy_code: 复制嵌入代码
  close: 关闭
search:
  label: 搜索课程
  close: 关闭
script:
  figure:
    count: 第 {number} 幅图，共 {total} 幅
    page: 第 {number} 页，共 {total} 页
    missing: 本页没有网址中指定的图，它可能已被改名或删除。
  link:
    waiting: 正在生成链接…
    made: 打开该链接即可看到这幅图当前的状态。
    partial: 链接只包含设置，不包含答案、姓名、代码和运行结果。
    too_much: 这幅图的内容过多，无法生成链接。请缩短文本，或撤回几步。
    link_damaged: 链接已损坏或不完整，因此显示的是初始状态。请让对方重新发送。
    link_newer: 该链接由更新版本的课程生成，因此显示的是初始状态。
    link_too_large: 链接过大，因此显示的是初始状态。
    link_unfit: 链接中的设置超出范围，或不属于这幅图，因此显示的是初始状态。
    visiting: 当前显示的是链接中的内容。如果在此基础上修改，你之前保存的内容会另存为一个版本。
    back: 返回我的内容
    displaced: 这已成为你的版本。之前的内容可以在首页找到。
    other_versions: 其他版本
  elsewhere:
    offer: 当前浏览器在另一个地址（{path}）下保存过本课程的进度。是否迁移到这里？
    accept: 迁移进度
    decline: 不用了
    brought: 进度已迁移。
    both_kept: 进度已迁移。存在两个版本时，未采用的版本列在首页。
    no_room: 浏览器存储空间已满，进度未能迁移。
  open_failed: 编辑器加载失败，请检查网络后重试。
  search_found: 找到 {count} 个小节
  search_nothing: 没有找到结果，换个词试试。
  search_failed: 搜索功能没能加载。请检查网络连接后重新输入。
  dismiss: 知道了
  storage_blocked: 当前浏览器不允许课程保存数据。各项功能仍可使用，但离开页面后进度会丢失。
  storage_full: 浏览器存储空间已满，最新的更改未能保存；之前保存的内容不受影响。丢弃另存的版本或首页的“其他版本”即可释放空间。
  kept_aside: 部分进度已损坏，或来自更新版本的课程。这些数据已单独保留，在首页点击“导出”可一并导出。
  copied: 已复制
  copy_by_hand: 已选中，请按 Ctrl+C
  widget_fault: 这幅图没能更新（{cause}）。页面的其他部分仍可使用。
home_script:
  sections_read: 已读 {read} 节，共 {total} 节
  confirm_reset: 确定清除本课程的阅读记录、答题记录和代码吗？如需备份，请先导出。
  was_reset: 进度已重置。
  can_undo: 关闭此标签页之前可以撤销。
  reset_undone: 进度已恢复。
  import:
    added: 新增 {count} 项本地没有的记录。
    taken: "{count} 项在文件中完成得更多或保存得更晚，已采用文件中的版本。"
    kept: "{count} 项在本地完成得更多或保存得更晚，保持不变。"
    nothing: 文件中的学习成果，当前浏览器中均已存在。
  see_spares: 存在两个版本时，未采用的版本列在下方，可随时恢复。
  spares: 其他版本（{count}）
  spare_score: 得分 {score} / {total}
  spare_to_join: 打开所在页面时会与当前内容合并
  brought_back: 已恢复“{title}”。被替换的版本已放入列表。
  confirm_discard: 确定永久丢弃“{title}”的这个版本吗？
  discarded: 该版本已丢弃。
  persistence:
    later: 网站七天无人访问，Safari 就会清除其数据。当你有了答题记录或代码，课程会请求浏览器长期保存。
    refused: 课程已请求浏览器长期保存你的进度，但未获保证。七天不访问，Safari 就会清除网站数据，暂停学习前请先导出。
    granted: 当前浏览器已同意保存你的进度，除非你主动清除数据。
  results:
    quiz:
      unbegun: 测验未开始
      begun: 测验未完成：目前答对 {score} / {total}
      finished: 测验：首次作答正确 {score} / {total}
    exercise:
      score: 练习：已通过 {score} / {total}
    circuit:
      score: 谜题：已通关 {score} / {total}
    any:
      score: 得分：{score} / {total}
      waiting: 答案已保存，打开该章后即可判分
  imported: 已导入 {count} 条进度记录。
  import_refused: 未导入任何内容。{reason}
  not_json: 该文件不是完整的 JSON，请选择通过“导出”保存的文件。
  not_progress: 该文件不是本课程的进度文件，请选择通过“导出”保存的文件。
  too_new: 该文件的格式版本为 {version}，高于本课程支持的版本。
  bad_record: 记录“{id}”已损坏。
  too_large: 文件过大，不是有效的进度文件。
  no_room: 浏览器存储被禁用或已满。
