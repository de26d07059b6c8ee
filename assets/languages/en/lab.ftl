# The lab.

## The panel

lab-stats = Stats
lab-weights = Weights
lab-why = Why
lab-test = Test
lab-profiles = Profiles
lab-freeze = Freeze
    .help = On a frozen position, the plan follows the sliders
lab-resume = Resume
lab-step = Step
    .help = Play one piece, and freeze
lab-left = Left
lab-right = Right
lab-edited = { $name } edited

## Weights

lab-last-good = { $cause }. The last good values are in use.
lab-undo = Undo
lab-revert = Revert all
    .help = Back to the weights as they were saved
lab-changed = { $count } changed
lab-style = Style, level and speed
lab-thinking-time = Thinking time
    .help = Milliseconds a move, in place of the level's nodes.
lab-term-help = { $help }. Default { $default }. In files: { $key }
lab-locked = Locked
lab-lock = Lock
    .help = The tuner leaves a locked weight as it is
lab-reset = Reset
    .help = Back to the default, { $default }
lab-reloaded = Reloaded “{ $name }”

## Why this move

lab-no-thought = Press Freeze or Step to look at a move.
lab-weighing = Weighing the moves
lab-search = Piece { $piece }  ·  depth { $depth }  ·  { $nodes } nodes  ·  { $time } ms
lab-wins = wins { $chance }%
lab-after-pieces = { $count ->
    [one] After this piece
   *[other] After { $count } pieces
    }
lab-win-chance = Win chance
lab-attack = Attack
lab-height = Height
lab-holes = Holes
lab-keeps = Keeps
    .hold = { $piece } held
    .slot = T slot
    .combo = combo
lab-slips = At this level it slips, and plays { $placement }.
lab-tops-out = tops out
lab-chosen-move = { $placement }  (chosen)
lab-ends = Matrix
lab-own-taste = The win chance is the coach's. The bot goes by its own terms, below.
lab-for-chosen = For the chosen move: { $points }
lab-for-alternative = For the alternative: { $points }
lab-chosen = Chosen
lab-alternative = Alternative
lab-placement = { $piece }, col. { $columns }
lab-spin = { $piece }, col. { $columns }, spin
lab-gave-up = The bot gave up on the alternative early. Searched by itself, it scores higher.
lab-counts = { $help }: { $ours } against { $theirs }.

## Is it better?

lab-better = Verdict: better
lab-worse = Verdict: worse
lab-unclear = Verdict: not yet clear
lab-standing = Score { $score }% after { $games } games, likely { $low }% to { $high }%.
lab-attack-per-piece = Attack per piece { $ours } against { $theirs }.
lab-against = Against
lab-seat-saved = Saved weights
lab-seat-edited = Edited weights
lab-unchanged = No weight is changed
lab-another-bot = Another bot
lab-own-bot = Sparmino's
lab-external = External
lab-command = Command
lab-no-bot = that seat is no bot
lab-same-bot = That is this very bot. Change a weight, or pick another.
lab-is-it-better = Is it better?
lab-comparing = Plays these weights in the background until the answer is clear.
lab-games = { $games } of at most { $most } games
lab-compare = COMPARE
lab-score-by-game = Score, by the game
lab-interval = 95% interval
lab-watch = Watch a game
lab-game-lost = Game { $number }: lost
lab-game-drawn = Game { $number }: drawn
lab-game-won = Game { $number }: won
lab-score = Score
lab-cancel = Cancel
lab-freeze-to-type = Freeze the match to type

## Tuning

lab-tune-for-me = Tune for me
lab-no-tuning = Tuning takes many cores for minutes, so only the installed game has it.
lab-round = Round { $done } of { $rounds }
lab-checking = Checking on fresh seeds
lab-stop = Stop
lab-rounds = Rounds
    .help = Each takes a few seconds of self-play. Locked weights are kept.
lab-tune = TUNE
lab-score-by-round = Score against the starting weights, by the round
lab-first-measured = First measured after round { $round }
lab-use-tuned = Use these weights
    .help = Undo brings yours back

## Profiles

lab-kept-tuned = The tuned weights are kept as the profile “{ $name }”
lab-kept-edited = The edited weights are kept as the profile “{ $name }”
lab-saved-as = Saved as “{ $name }”
lab-save-these = Save these weights
lab-name = Name
lab-freeze-to-name = Freeze to type a name
lab-save-as-new = Save as new
lab-my-bot = My bot
lab-save = Save
lab-replaces = Replaces “{ $name }”
lab-your-profiles = Your profiles
lab-no-profiles = None yet. A saved profile appears here and among the opponents in match setup.
lab-undo-delete = Undo delete
lab-delete = Delete
lab-rename = Rename
lab-ok = OK
lab-load = Load
lab-duplicate = Duplicate
lab-differences = Differences
lab-download = Download
lab-copy = Copy
lab-copied = Copied. Whoever saves this text as a .ron file can open it in their game.
lab-there-and-now = { $term }: { $there } there, { $now } now
lab-no-differences = The same as the weights in play.
