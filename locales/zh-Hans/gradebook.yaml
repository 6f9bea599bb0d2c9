title: 成绩册
assignment: 作业
whole_course: 整门课程
worth: "{points} 分"
hidden: 隐藏用例 {count} 组
drop: 把 Moodle 或 Canvas 打包的 zip 和平台导出的名单一起拖到这里。单个作业文件或文件夹也行。
choose: 选择文件
private: 所有答案都在这个浏览器里重新评分。数据不会发往别处，关闭页面后也不会保留。
progress: 评分进度
again: 重试失败的文件
save: 保存 CSV
mistakes: 最常见的错误
more_mistakes: 展开其余 {count} 项
share: "{count} / {total} 人"
only_hidden: "**只在公开的输入上正确。** 遇到隐藏用例就出错。"
points: 学生成绩
about_points: 点击姓名，可对照查看代码和评分结果。
waiting: 等待评分…
code: "{task}的代码"
returned: 实际返回
printed: 代码打印了
previous: 上一个文件
next: 下一个文件
close: 关闭
remove: 把这个文件移出成绩册
about_task: "{task}：{note}"
finding: "{task}：{summary}。"
columns:
  number: 序号
  student: 学生
  name: 姓名
  id: 学号
  total: 总分
  findings: 评分结果
  notes: 备注
  saved: 保存时间（学生的时钟）
  file: 文件
results:
  pass: 通过
  fail: "{total} 组输入对了 {passed} 组"
  quiz: "{total} 题对了 {right} 题"
  missing: 未作答
  timeout: "{seconds} 秒后仍未结束"
  memory: 内存耗尽
  broken: 代码崩溃（比如无限递归）、返回的数据过多，或干扰了评分
  too_long: 超过 {most} 个字符
  unknown: 这里无法检查
  stray: 可能在别的 id 下
notes:
  only_hidden: 能通过学生端的检查，但过不了隐藏用例。
  claims_a_pass: 文件声称已通过，但其中的代码并不能通过。
  before_a_correction: 这份代码在题目更正之前通过了，现在通不过。请让学生重新检查后再提交，或者人工给分。
  no_version: 文件记录了通过，但没有记下是哪个版本，而代码现在通不过。如果你之后更正过题目，请让学生重新检查。
  own_word: 有 {count} 道题只是文件自称答对。只有旧版程序会写“right”而不写所选的文字，当时的页面也会显示答案。这些题照旧计分。如果这份测验从未用旧版发布过，说明文件被改动过。
  reworded: 在“{question}”中，学生选的“{answer}”已不在选项里。如果只是改了措辞，请把这段文字加到该题的 `reworded` 后重新评分；否则请让学生重答，或人工评分。
  redrawn: 在“{question}”中，答案“{answer}”是在题目的数字或题型改变之前给出的。请撤销这项改动后重新评分，或让学生重答。
  stray_question: 文件回答了“{old}”，但测验里没有这道题。如果你改过题目的 id，请把旧 id 写进该题的 `formerly` 后重新评分。
  renamed: 按“{old}”中的代码评分：课程里已没有这个 id，但代码定义的是同一个函数。
  stray: 文件里有“{old}”的作答，但课程里没有它。如果就是这道题，请在 hand-in 的 `formerly` 里为“{new}”写上“{old}”，再重新评分。
  edited: 文件显示之前的版本通过了；这里只给当前的代码评分。
  unknown: 用到了浏览器版 PyTorch 不具备的功能，答案可能是对的，请人工评分。
  attempt: 这是第 {number} 轮作答。
  no_name: 这是从首页导出的进度，不含姓名和学号。
  unknown_assignment: 这是“{assignment}”的作业文件，但本课程没有这项作业。
  same_file: 重复：和序号 {rows} 是同一个文件。
  same_id: 重复：和序号 {rows} 学号相同，但文件不同。请决定以哪一份为准。
  same_uploader: 重复：这名学生还上传了序号 {rows}。请决定以哪一份为准。
  shared_id: 别的学生也填了这个学号，见序号 {rows}。
  and_more: "{rows} 及其余 {count} 份"
faults:
  pdf: 这是 PDF，不是作业文件。请让学生提交从课程页面下载的文件。
  other_file: 这不是作业文件。请让学生提交从课程页面下载的文件。
  damaged: 文件已损坏或不完整，请让学生重新下载。
  empty: 文件是空的。
  too_new: 这个文件来自更新版本的课程，请升级 attention-course。
  too_large: 文件超过了 {megabytes} MB。
  unopened: 浏览器打不开这个文件。
  damaged_zip: zip 的这一部分已损坏，请重新下载。
  password: 文件有密码。请先自行解压，再拖进来。
  zip_too_full: 这个 zip 里的文件超过 {files} 个，或作业文件合计超过 {megabytes} MB，请分批处理。
  other_assignment: 这是“{title}”的作业文件，请选择那项作业来评分。
  failed: 本机的 Python 出了问题，所以没有评分。请确认 gradebook 命令仍在运行。
  sheet_unknown: 这既不是 Canvas 导出的成绩册，也不是 Moodle 作业的评分表（grading worksheet），也可能是下载后被改动过。Moodle“成绩”页导出的文件不含参与人编号，不能用。
  sheet_encoding: 这不是 UTF-8 编码的 CSV。请重新下载名单后直接拖入，不要用表格软件另存。
  sheet_row: “{row}”这一行不符合平台导出的格式，请重新下载名单。
  sheet_twice: 编号为 {id} 的学生占了两行，请重新下载名单。
  sheet_empty: 名单里没有学生或没有作业。请先发布作业，再导出整个成绩册。
  sheet_no_points: 名单里没有按分数计的成绩。请拖入 Moodle 作业的评分表，作业的成绩类型要设为分数。
back:
  title: 把成绩导回 {platform}
  sheet: "{path} 中有 {count} 名学生"
  wanted:
    moodle: "**请再拖入这项作业的评分表（grading worksheet）。** 在 Moodle 作业设置的反馈类型里勾选离线评分表，然后到提交列表页下载。"
    canvas: "**请再拖入 Canvas 导出的成绩册**（评分 → 导出 → 整个成绩册），这样才能看到谁没交、保留已有成绩，并折算成 Canvas 的分值。"
  column: Canvas 中的作业
  choose: 请选择…
  no_column: 请先选择 Canvas 中的作业。
  scaled: "**成绩按比例折算：** 这里的 {ours} 分相当于 {platform} 的 {theirs} 分。"
  worth_nothing: 这项作业的分值为 0，所有人都会得 0 分。请给各题写上 `points`，再重新运行命令。
  now: 现为 {grade}
  row: 序号 {number}
  trust: 认可旧版格式的测验答案
  replace: 覆盖 {platform} 中不一致的成绩
  save: 保存 {platform} 导入文件
  count: "**共 {total} 名学生，文件包含 {count} 人的成绩。** 其他人在 {platform} 的成绩保持不变。"
  nothing: 没有新成绩可保存。
  import:
    moodle: 请在作业中通过“上传评分表”导入。
    canvas: 请通过“评分 → 导入”上传。
  lists:
    doubled: 交了多个文件
    by_hand: 需要人工评分
    ungraded: 没有可评分的文件
    blank: 文件里没有答案
    stranger: 匹配不到学生
    anonymous: 匿名
    kept: 已有不同的成绩
    replaced: 成绩将被覆盖
    missing: 未交
    late: 迟交
    stopped: 代码没能运行完
    equal: 交了多个文件，得分相同
    excused: 免交或未布置
    unchanged: 已有成绩，保持不变
    ready: 写入导入文件
    own_word: 无法核实的测验答案
    trusted: 未经核实就认可的测验答案
    claimed: 文件显示已通过，现在却通不过
  advice:
    own_word: 不写入，除非在下面勾选认可。这些文件沿用旧版写法，只记了“答对”。如果学生从没用过旧版页面，说明文件被改动过。
    claimed: 这道题记 0 分。如果你之后改过题目，请让这些学生重新检查。
    doubled: 不写入。请打开不算数的那个文件，把它移出。
    by_hand: 不写入。点击序号可查看该怎么处理，也可以到 {platform} 里录入成绩。
    ungraded: 不写入。点击序号可查看原因。
    blank: 不写入。学生可能是在一个浏览器里作答，却在另一个里下载了文件。
    stranger: 不写入。文件不是来自 {platform} 的 zip，或者上传者不在名单中。
    anonymous: 不写入。作业匿名评分期间，Canvas 不能导入成绩。请关闭匿名评分，再重新下载这两个文件。
    kept: 不写入，除非在下面勾选覆盖。
    missing: 没有他们的文件。不给成绩，也不记 0 分。
    late: 这里不扣分。
    stopped: 这道题记 0 分，其他题照常计分。
limits:
  title: 这些情况防不住
  copying: "**抄袭。** 来自同学、网站或聊天机器人的代码，照样能通过。"
  quizzes: "**查看公开测验的答案。** 写了 `homework: false` 的测验和自带的测验，答案都在页面里。"
  core: "**阅读课程自带的代码。** `attention_core` 是公开的，注意力常见错误的写法也是。"
  names: "**假冒姓名或时间。** 两者都以文件里写的为准。导回 Moodle 和 Canvas 的成绩只认上传者。"
script:
  reading: 正在读取文件…
  grading: 正在评分：{done} / {total} 个文件
  done: 完成。已评分 {graded} 个文件，{refused} 个未评分。
  skipped: 有 {count} 个文件之前已经添加，这次跳过。
  saved: 按学生的时钟，保存于 {time}
  failure: Python 出错了（{cause}）。请确认 gradebook 命令仍在运行，然后重试。
