model: Model
stop: Stop
delete: Delete download
private: >-
  The model downloads once, and is kept in this browser. It runs here too, so your text goes nowhere.
stored: The model is stored in this browser, so nothing is downloaded. Your text goes nowhere.
partly_stored: Part of the model is stored in this browser. Only the rest is downloaded.
progress: "{done} of {total} MB"
job_waits:
  turn: Waiting for another figure on this page to finish…
  start: Loading what the model needs…
deleting: Deleting…
deleted: The model has been deleted from this browser.
nothing_stored: This browser held none of the model, so there was nothing to delete.
stopped: Stopped. What has been downloaded is kept, and the next try carries on from there.
stopped_unkept: Stopped.

empty: The text is empty (0 tokens). Type something first.
too_long: The text has {count} tokens, and the most that can run here is {most}. Shorten it.
needs_server: >-
  This model needs a server, and the page was opened from disk. Choose the model tiny, or start a
  server with `python3 build.py serve` and the same `--model`.
needs_https: >-
  The download can be checked only on a secure address. Open this page over HTTPS or on localhost.
missing: >-
  A part of the model is missing from the server ({file}, status {status}). Reload the page, or tell
  whoever runs the site.
damaged: A part of the model arrived damaged ({file} fails its hash check). Try again to fetch it anew.
interrupted: The download broke off at {file}. Check your connection, then try again to carry on.
not_kept: >-
  This browser's storage is full or switched off. The model can still run, but your next visit will
  have to download it again.
no_memory: >-
  There is too little memory for the model, which needs about 400 MB. Close other tabs or try a
  larger device.
failures:
  download: A part of the page could not be downloaded. Check your connection, then try again.
  recursion: One of your functions calls itself without end, or more deeply than the browser allows.
  failed: The model stopped ({cause}). This can mean too little memory. Try again.
silent: The model stopped answering, and has been shut down. Try again with a shorter text.
