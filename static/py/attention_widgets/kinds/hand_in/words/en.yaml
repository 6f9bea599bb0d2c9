work: What the file holds
name: Your name
student: Student ID
download: Download my hand-in
about: >-
  The file holds your code as it stands now, and your quiz answers. This page
  sends nothing to anyone. To carry on with another device, import the file on the course's home page.
stage:
  included: goes into the file
  nothing: nothing yet
  written: has not passed the checks yet
  passed: passed the checks
  edited: edited since it passed; check it again
  changed: the exercise has changed since you passed; check it again
  stray: nothing yet, but you have work for “{old}”, which may be its old name. That goes into the file; tell your teacher
  answered: "{count} of {total} answered"
needs_name: Enter your name, in at most {most} characters.
needs_student: Enter your student ID, in at most {most} characters.
saved: Downloaded {file}. Now give that file to your teacher.
incomplete: It holds nothing for {missing}.
