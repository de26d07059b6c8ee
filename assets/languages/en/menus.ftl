# The title, the settings, the stage, and the words that all screens share.
