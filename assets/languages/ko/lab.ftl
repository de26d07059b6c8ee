# The lab, and the terms of a bot's evaluation.
