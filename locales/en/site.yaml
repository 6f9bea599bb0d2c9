language_name: English
languages: Language
skip: Skip to the lesson
theme: Switch light and dark
contents: Contents
read: (read)
breadcrumb: Breadcrumb
neighbours: Previous and next chapter
previous: Previous
next: Next
chapter_number: Chapter {number}
book_section: Book §{number}
untranslated: This page is not translated yet.
call_out:
  note: Note
  tip: Tip
  important: Important
  warning: Warning
  caution: Caution
flow:
  input: Input
  operation: Operation
  output: Output
pipeline:
  label: The steps of attention; those of this section are marked
  embeddings: embeddings
  projections: projections
  scores: scores
  scale: scale
  mask: mask
  softmax: softmax
  dropout: dropout
  context: context
code:
  open: Edit and run
  close: Close the editor
  text: Text
  library: Library
  copy: Copy
  file: "Whole file: {name}"
home:
  course: Course
  start: Start the first chapter
  chapters: All chapters
  routes: Choose a route
  core: Core
  about_core: The chapters marked **Core** are the foundation, and the others build on them.
  about_times: Times are rough, and include the figures and exercises.
  time:
    minutes: About {minutes} min
    hours: About {hours} h
    both: About {hours} h {minutes} min
route:
  yours: "Your route:"
  follow: Follow this route
  leave: Leave this route
  change: Change
  start: Start this route
  next: Next on your route
  next_is: "Next: {title}"
  end: The route ends here
  see: See the routes and your progress
  stop: Stop {number} of {total}
  skipped: Off your route
runtime:
  loading: Starting Python
  failed: Python could not start. You can still read, point and step through the figures.
  not_downloaded: Python could not be downloaded. Check your connection. You can still read, point and step through the figures.
  retry: Try again
  noscript: JavaScript is off, so each figure shows its opening state.
progress:
  continue: Continue
  title: Your progress
  about: The sections you have read, your answers and your code are saved in this browser and nowhere else. Export them to keep a copy, or to carry on with another device.
  export: Export
  import: Import
  reset: Reset
  undo: Undo the reset
  elsewhere: Bring over from another address
  bring_back: Bring back
  discard: Discard
footer:
  author: By {author}
  credits: Credits
  notices: Third-party notices
  repository: Source code
  shortcuts: Shortcuts
  arrows: Step through a figure, or move in a matrix
  single_keys: Single-key shortcuts
figure:
  tools: Share or project this figure
  link: Link or embed
  alone: Show this figure alone
  back: Back to the lesson
  bar: About this figure
  previous: Back (Page Up)
  next: Forward (Page Down)
  full_screen: Full screen
  still: This frame shows only the opening state. Follow the link to use the figure.
  address: Link
  code: Embed code
  copy_address: Copy link
  copy_code: Copy embed code
  close: Close
search:
  label: Search the course
  close: Close
script:
  figure:
    count: Figure {number} of {total}
    page: Page {number} of {total}
    missing: This page has no figure of the name in the address. It may have been renamed or removed.
  link:
    waiting: Making the link…
    made: The link opens the figure as it is now.
    partial: The link holds the settings. It leaves out answers, names, code and the results of runs.
    too_much: This figure holds too much for a link. Shorten its text, or undo some steps.
    link_damaged: This link is damaged or cut short, so the figure opens as usual. Ask for the link again.
    link_newer: This link comes from a newer version of the course, so the figure opens as usual.
    link_too_large: This link is too large, so the figure opens as usual.
    link_unfit: This link asks for a setting that is out of range or not in this figure, so the figure opens as usual.
    visiting: This is what the link shows. If you work on it, your saved work here is kept as another version.
    back: Back to my work
    displaced: This is now your work. What you had here before is kept on the home page.
    other_versions: Other versions
  elsewhere:
    offer: This browser has progress for this course at another address, {path}. Bring it over?
    accept: Bring it over
    decline: No, thanks
    brought: Your progress has been brought over.
    both_kept: Your progress has been brought over. Where there were two versions, the home page lists the other.
    no_room: Nothing was brought over, because this browser's storage is full.
  open_failed: The editor could not be loaded. Check your connection, then try again.
  search_found: "Sections found: {count}"
  search_nothing: Nothing found. Try another word.
  search_failed: Search could not be loaded. Check your connection, then type again.
  copied: Copied
  copy_by_hand: Selected; press Ctrl+C
  widget_fault: This figure could not be updated ({cause}). The rest of the page still works.
  dismiss: Dismiss
  storage_blocked: This browser does not let the course save. Everything works, but your progress lasts only until you leave the page.
  storage_full: This browser's storage is full, so your latest changes are not saved; what was saved before is safe. To make room, discard work that is set aside, or other versions on the home page.
  kept_aside: Some saved progress is damaged or comes from a newer version of the course. It has been kept aside, and Export on the home page includes it.
home_script:
  sections_read: "{read} of {total} sections read"
  confirm_reset: Erase the sections read, answers and code saved for this course? Export first if you want a copy.
  was_reset: Your progress has been reset.
  can_undo: You can undo that until you close this tab.
  reset_undone: Your progress is back.
  import:
    added: "New here, and added: {count}."
    taken: "Further along or newer in the file, and taken from it: {count}."
    kept: "Further along or newer here, and left as it was: {count}."
    nothing: This browser already had all of the file's work.
  see_spares: Where there were two versions, the other is listed below, and you can bring it back.
  spares: Other versions of your work ({count})
  spare_score: Score {score} of {total}
  spare_to_join: will be joined to your work when you open its page
  brought_back: Brought back {title}. The version that it replaced is in the list instead.
  confirm_discard: Discard this version of {title} for good?
  discarded: That version has been discarded.
  persistence:
    later: Safari erases a site's data after seven days without a visit. Once you have answers or code, the course asks your browser to keep them.
    refused: The course has asked this browser to keep your work, but it has not promised to. Safari erases a site's data after seven days without a visit, so export before a break.
    granted: This browser has agreed to keep your work until you clear its data.
  results:
    quiz:
      unbegun: Quiz not started
      begun: "Quiz unfinished: {score} of {total} right so far"
      finished: "Quiz: {score} of {total} right at the first try"
    exercise:
      score: "Exercises: {score} of {total} passed"
    circuit:
      score: "Puzzles: {score} of {total} solved"
    any:
      score: "Score: {score} of {total}"
      waiting: Your answers are saved, and will be marked when you open the chapter
  imported: "Progress imported. Records: {count}."
  import_refused: Nothing was imported. {reason}
  not_json: The file is not complete JSON; choose one that Export saved.
  not_progress: The file is not this course's progress; choose one that Export saved.
  too_new: The file has version {version} of the format, which is newer than this course reads.
  bad_record: The record "{id}" is damaged.
  too_large: The file is too large to be a progress file.
  no_room: This browser's storage is blocked or full.
