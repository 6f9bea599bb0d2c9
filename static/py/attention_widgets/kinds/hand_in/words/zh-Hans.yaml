work: 文件的内容
name: 姓名
student: 学号
download: 下载作业文件
about: 文件里是你当前的代码，以及测验的答案。本页不会向任何人发送数据。要换一台设备接着做，在课程首页导入这个文件即可。
stage:
  included: 会写入文件
  nothing: 还没开始
  written: 还没通过检查
  passed: 已通过检查
  edited: 通过后又有改动，请重新检查
  changed: 通过之后题目有改动，请重新检查
  stray: 还没开始，但你做过“{old}”，那可能是它的旧名称。那份作答会写入文件，请告诉老师
  answered: 共 {total} 题，已答 {count} 题
needs_name: 请填写姓名，不超过 {most} 个字。
needs_student: 请填写学号，不超过 {most} 个字。
saved: 已下载 {file}，请把这个文件提交给老师。
incomplete: 其中 {missing} 还没有作答。
