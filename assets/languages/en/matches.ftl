# Replays, history, reviews, practice, the sandbox and files.
