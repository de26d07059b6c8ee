# The page around the game. Its script reads only messages of one line, with plain arguments.

page-loading = Loading Sparmino…
page-cannot-run = Sparmino cannot run: { $cause }
page-no-webgl = this browser has no WebGL2. Turn hardware acceleration on in its settings, or try another browser.
page-graphics-reset = the graphics driver was reset. Reload the page.
page-no-network = it could not be downloaded. Check the network, and reload the page.
page-server-answers = the server answers { $status } for { $address }
page-job-failed = Work in the background has failed: { $cause }
page-job-not-loaded = Work in the background has failed: its script could not be loaded
page-not-copied = The browser refused to copy.
page-not-copied-text = The browser refused to copy: { $text }
page-cannot-read = { $name }: cannot read: { $cause }
page-sound = For sound, this browser needs one click, or one key of the keyboard.
page-no-promise = This browser may delete your replays and records by itself. Back up, under Settings, Files, saves them all.
page-storage-denied = This browser lets the game store nothing ({ $cause }). Play goes on, but what is new will be gone after a reload, so use Back up, under Settings, Files.
page-storage-full = This browser's storage is full. Play goes on, but what is new will be gone after a reload, so use Back up, under Settings, Files.
page-storage-failed = This browser's storage has failed ({ $cause }). Play goes on, but what is new will be gone after a reload, so use Back up, under Settings, Files.
