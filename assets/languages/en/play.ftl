# A match or an exercise being played, drills, and touch.

touch-buttons = Buttons
touch-gestures = Gestures
touch-when = These appear when you touch the screen, and go when you press a key.
touch-move = Move. Keep it pressed to slide.
    .gesture = Drag sideways to move.
touch-turn = Rotate
    .gesture = Tap the left or right half to rotate that way.
touch-soft-gesture = Drag down and stay to soft drop.
touch-hard-gesture = Flick down to hard drop.
touch-hold = Keep the piece for later
    .gesture = Flick up to hold.
touch-drop = Drop
touch-garbage = Garbage
touch-panel = Panel
touch-arrange = Move and size the buttons
    .help = Drag a button to move it, or tap it to size it. Upright and sideways each have their own layout.
touch-smaller = Smaller
touch-larger = Larger
touch-reset = Reset

place-board = Board
place-what-about = What about this?
place-turn = Turn
place-hold = Hold
place-ask = Ask
place-finger = Drag the piece on the board, and tap it to turn it.
place-mouse = Point at its place and click. Right-click or the wheel turns the piece.
place-live-finger = Touch the piece's place, tap it to turn it, then Drop.
place-live-mouse = Use the keys, or click the board to place by mouse.

play-paused = PAUSED
play-frozen = FROZEN
play-resume = Resume
play-settings = Settings
play-copy-fumen = Copy fumen
    .detail = this position
play-leave = Leave
play-hint = Hint: { $keys }
play-key = { $key }: { $action }
play-key-held = Hold { $key }: { $action }
play-key-no-record = { $key }: { $action } (no record)
play-only-in-practice = { $action } works in practice matches
play-not-saved-yet = { $problem }. Play goes on, and the match can be saved elsewhere from the pause menu or the result.
play-not-saved = This match is not saved. { $problem }
play-other-folder = Another folder
play-save-there = Save there
play-saved = The match is saved

exercise-lines-left = Lines left
exercise-rows-left = Rows left
exercise-pieces-left = Pieces left
exercise-seconds-left = Seconds left
exercise-finesse = Finesse faults
exercise-apm = Attack a minute
exercise-received = Lines sent at you
exercise-chance = With random pieces
exercise-chance-help = How often a fresh bag would clear this board.
exercise-your-pieces = Your pieces
exercise-bots-pieces = The bot's pieces
exercise-outlines = With outlines
exercise-memory = From memory
exercise-tuck = Soft drop this piece, then slide or turn it under the overhang.
exercise-spin = Soft drop this piece, then spin it in.
exercise-pieces = Pieces
exercise-pps = Pieces a second
exercise-lines = Lines
exercise-attack = Attack
exercise-app = Attack per piece
exercise-not-cleared = NOT CLEARED
exercise-topped-out = TOPPED OUT
exercise-built-with-help = BUILT, WITH HELP
exercise-built = BUILT
exercise-first-record = Your first record.
exercise-can-be-done = It can be done. In the next try, a hint shows how.
exercise-no-record = A run with a hint or a piece taken back sets no record.
exercise-now-memory = Now try it from memory.
exercise-new-best = New best! It was { $best }.
exercise-best-is = Your best is { $best }.
exercise-best = Your best
exercise-split = { $lines } lines
exercise-skip = Skip puzzle
exercise-dealing = Choosing the pieces…
exercise-fill-outlines = Fill the outlines, which may be mirrored.
exercise-build-from-memory = Build it from memory, either way round.
exercise-taken-back = { $cause } It is taken back.
exercise-no-clear = There is no clear from here. { $undo } takes a piece back, and { $restart } starts over.
exercise-hint-again = { $hint } again shows the whole solution.

drill-title = Drills
drill-waiting = { $count } waiting
drill-keys = { $restart }: Start over     { $pause }: Leave
drill-not-yet = Not yet. This one will come back.
drill-solved-today = Solved. It will come back today.
drill-solved-for = { $days ->
    [one] Solved. It comes back tomorrow.
    *[other] Solved. It comes back in { $days } days.
    }
drill-stuck = Solved. This one has stuck.
drill-played = Played
drill-next = NEXT
drill-again = Try again
drill-done = Done for today
    .advice = { $days ->
        [one] Each drill returns until it sticks. The next comes back tomorrow.
        *[other] Each drill returns until it sticks. The next comes back in { $days } days.
    }
