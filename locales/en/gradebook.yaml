title: Gradebook
assignment: Assignment
whole_course: The whole course
worth: "Points: {points}"
hidden: "Hidden cases: {count}"
drop: Drop the zip from Moodle or Canvas here, with Moodle's grading worksheet or Canvas's gradebook export. Single hand-ins and folders work too.
choose: Choose files
private: Every answer is graded again, in this browser. Nothing is sent anywhere, or kept after you close the page.
progress: Files graded
again: Try the failed files again
save: Save CSV
mistakes: Commonest mistakes
more_mistakes: Show {count} more
share: "{count} of {total}"
only_hidden: "**Right on the visible inputs only.** The code fails on a hidden case."
points: Points by student
about_points: Choose a name to see the code beside its verdict.
waiting: Waiting to be graded…
code: The code for {task}
returned: Returned
printed: The code printed
previous: Previous file
next: Next file
close: Close
remove: Take this file out of the gradebook
about_task: "{task}: {note}"
finding: "{task}: {summary}."
columns:
  number: Row
  student: Student
  name: Name
  id: ID
  total: Total
  findings: Results
  notes: Notes
  saved: Saved (student's clock)
  file: File
results:
  pass: Passed
  fail: Right on {passed} of {total} inputs
  quiz: "{right} of {total} right"
  missing: No answer
  timeout: Still running after {seconds} s
  memory: Ran out of memory
  broken: Crashed (as by endless recursion), returned too much, or interfered with the grader
  too_long: Longer than {most} characters
  unknown: Cannot be checked here
  stray: Under another id?
notes:
  only_hidden: Passes the student's checks, but fails a hidden case.
  claims_a_pass: The file claims a pass that its code does not earn.
  before_a_correction: This code passed before the exercise was corrected, and fails now. Ask the student to check it again and hand in anew, or give the points by hand.
  no_version: The file records a pass, but not of which version, and the code fails now. If you have corrected the exercise since, ask the student to check it again.
  own_word: "Right answers that are only the file's own word: {count}. Only an earlier release wrote “right” in place of the chosen text, and its page showed the key. They count as they did then. If this quiz was never published by that release, the file has been edited."
  reworded: In “{question}” the student chose “{answer}”, which is no longer an option. If you only reworded it, add that text to the question's `reworded` and grade again. Otherwise ask for a new answer, or grade by hand.
  redrawn: In “{question}” the answer “{answer}” was given before the question's numbers or form changed. Undo that change and grade again, or ask for a new answer.
  stray_question: The file answers “{old}”, which the quiz does not have. If you renamed that question, give it `formerly` with that id, and grade again.
  renamed: Graded from “{old}”, which the course no longer has, since that code defines the same function.
  stray: The file holds work for “{old}”, which the course does not have. If that is this task, add `formerly` to the hand-in, with “{old}” under “{new}”, and grade again.
  edited: The file says that an earlier version passed. Only the current code is graded.
  unknown: It uses a part of PyTorch that the browser lacks, and may be right. Grade it by hand.
  attempt: This is attempt {number}.
  no_name: An export from the home page, which has no name or ID.
  unknown_assignment: Made for “{assignment}”, which this course does not have.
  same_file: "Duplicate: the same file as row {rows}."
  same_id: "Duplicate: the same ID as row {rows}, in a different file. Choose which counts."
  same_uploader: "Duplicate: the same student also uploaded row {rows}. Choose which counts."
  shared_id: Someone else typed the same ID, in row {rows}.
  and_more: "{rows} and {count} more"
faults:
  pdf: This is a PDF, not a hand-in. Ask for the file that the course's page downloads.
  other_file: This is not a hand-in. Ask for the file that the course's page downloads.
  damaged: This file is damaged or cut short. Ask the student to download it again.
  empty: This file is empty.
  too_new: This file comes from a newer version of the course. Update attention-course.
  too_large: This file is larger than {megabytes} MB.
  unopened: The browser could not open this file.
  damaged_zip: The zip is damaged here. Download it again.
  password: This file is locked with a password. Unpack it yourself, and drop it here.
  zip_too_full: This zip holds more than {files} files, or {megabytes} MB of hand-ins. Split it.
  other_assignment: This was made for “{title}”. Choose that assignment to grade it.
  failed: Not graded, because Python failed on this machine. Check that the gradebook command is still running.
  sheet_unknown: This is neither Canvas's gradebook export nor the grading worksheet of a Moodle assignment, as they are downloaded. Moodle's export from “Grades” will not do, as it lacks the participant numbers.
  sheet_encoding: This is not a CSV in UTF-8. Download the sheet again, and drop it without saving it in a spreadsheet.
  sheet_row: The row “{row}” is not as the platform writes it. Download the sheet again.
  sheet_twice: The student with the ID {id} has two rows. Download the sheet again.
  sheet_empty: This sheet has no students or no assignments. Publish the assignment, and export the entire gradebook.
  sheet_no_points: This sheet has no grades in points. Drop the grading worksheet of a Moodle assignment whose type of grade is “Point”.
back:
  title: Grades for {platform}
  sheet: "Students in {path}: {count}"
  wanted:
    moodle: "**Drop the assignment's grading worksheet here too.** In Moodle, tick “Offline grading worksheet” in the assignment's settings, under “Feedback types”. Then choose “Download grading worksheet” on its page of submissions."
    canvas: "**Drop Canvas's export here too** (Grades → Export → Export Entire Gradebook), to see who is missing, keep the grades that are already there, and scale to Canvas's points."
  column: The assignment in Canvas
  choose: Choose…
  no_column: Choose the assignment in Canvas first.
  scaled: "**Grades are scaled:** {ours} points here are {theirs} in {platform}."
  worth_nothing: This assignment is worth no points, so everyone would get 0. Give its tasks `points`, and run the command again.
  now: has {grade}
  row: row {number}
  trust: Accept the quiz answers in the earlier release's format
  replace: Replace the grades that differ in {platform}
  save: Save for {platform}
  count: "**Grades in the file: {count} of {total}.** {platform} keeps all others as they are."
  nothing: There is no new grade to save.
  import:
    moodle: Import it with “Upload grading worksheet”.
    canvas: Import it with Grades → Import.
  lists:
    doubled: More than one file
    by_hand: To be graded by hand
    ungraded: No file that could be graded
    blank: No answers in the file
    stranger: Not matched to a student
    anonymous: Anonymous
    kept: Already has another grade
    replaced: Grade will be replaced
    missing: Missing
    late: Late
    stopped: Code that did not finish
    equal: Several files with the same points
    excused: Excused or not assigned
    unchanged: Already graded, and stays so
    ready: In the file
    own_word: Quiz answers that cannot be checked
    trusted: Quiz answers accepted unchecked
    claimed: Records a pass, but fails now
  advice:
    own_word: Left out, unless you accept them below. These files only say “right”, as an earlier release wrote it. If your students never had that release's page, the files were edited.
    claimed: That exercise counts as 0. If you have corrected it since, ask these students to check it again.
    doubled: Left out. Open the file that should not count, and take it out.
    by_hand: Left out. Its row says what to do, or enter the grade in {platform}.
    ungraded: Left out. Each row says why.
    blank: Left out. It may have been downloaded in another browser than the work was done in.
    stranger: Left out. The file is not from the zip of {platform}, or its uploader is not in the sheet.
    anonymous: Left out. Canvas imports no grades while an assignment is anonymous. Turn that off, and download both files again.
    kept: Left out, unless you tick “Replace” below.
    missing: No file was dropped for them. They get no grade, not even 0.
    late: Nothing is taken off here.
    stopped: That exercise counts as 0, and the others as usual.
limits:
  title: What this does not prevent
  copying: "**Copying.** Code from a classmate, a website or a chatbot passes like any other."
  quizzes: "**Reading a published quiz's answers.** A quiz with `homework: false`, or a bundled one, has its key in the page."
  core: "**Reading the course's own code.** `attention_core` is public, and so are the usual slips of attention."
  names: "**A false name or time.** Both are whatever the file says. Grades for Moodle and Canvas go by who uploaded the file."
script:
  reading: Reading the files…
  grading: "Grading: {done} of {total} files"
  done: "Done. Files graded: {graded}. Not graded: {refused}."
  skipped: "Already here, and not added again: {count}."
  saved: saved {time}, by the student's clock
  failure: Python failed ({cause}). Check that the gradebook command is still running, and try again.
