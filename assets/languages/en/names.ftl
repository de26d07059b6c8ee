# The names of styles, modes, openers, actions and losses.

## What keys do

action-left = Left
action-right = Right
action-soft-drop = Soft drop
action-hard-drop = Hard drop
action-turn-right = Rotate right
action-turn-left = Rotate left
action-turn-half = Rotate 180
action-hold = Hold
action-floor-drop = Drop to floor
action-pause = Pause
action-restart = Restart
action-add-garbage = Add a garbage line
action-undo = Undo
action-redo = Redo
action-hint = Hint
action-panel = Side panel
action-grid = Grid
action-volume-down = Volume down
action-volume-up = Volume up
action-overlay = Timing overlay
action-fullscreen = Fullscreen
key-unbound = unbound

## How a round was lost

loss-block-out = no room for the next piece
loss-lock-out = a piece locked above the matrix
loss-pushed-out = pushed out by garbage
loss-flooded = too much garbage queued
loss-forfeit = gave up

## Practice

family-sprint = Sprint
    .task = Clear the lines as fast as you can.
family-ultra = Ultra
    .task = Send the most attack in two minutes.
family-cheese = Cheese race
    .task = Dig through against the clock. Can you match the bot's pieces?
family-survival = Survival
    .task = Last as long as you can under bursts of attack.
family-4-wide = 4-wide
    .task = Clear a line with every piece, for the longest combo.
family-openers = Openers
    .task = Learn each with outlines, then build it from memory.
family-perfect-clears = Perfect clears
    .task = Empty the board. Each can be solved, and they get harder.
family-attack = { $figure } attack
family-combo = { $figure } combo
family-in-a-row = { $figure } in a row
mode-lines = { $count } lines
mode-rows = { $count } rows
mode-rate = { $count } lines a minute
mode-rising = Rising rate
mode-two-minutes = Two minutes
mode-endless-well = Endless well
mode-puzzles = Puzzles
family-sprint-title = Sprint, { $count } lines
family-cheese-title = Cheese race, { $count } rows
family-survival-title = Survival, { $count } lines a minute
family-rising-title = Survival, rising rate
exercise-not-tried = not tried
exercise-extra-presses = { $faults ->
    [one] That took 1 press too many.
   *[other] That took { $faults } presses too many.
}
exercise-off-the-opener = The opener cannot be finished with the { $piece } there.

## The plans that the coach knows beside the openers

opener-way-to-perfect-clear = Way to a perfect clear
opener-way-to-triple = Way to a T-spin triple
opener-way-to-spin = Way to a first T-spin
opener-start = Start of an opener
opener-tuck = Planned tuck
opener-skim = Planned skim
opener-part-of-spin = Part of a T-spin
opener-4-wide = 4-wide

## Results

exercise-tries = { $clean } of { $all }, { $share }%
outcome-winner = Winner: { $name }
outcome-draw = Draw
outcome-finished = Finished
outcome-topped-out = Topped out
outcome-none = No result

## The presses that make a move

key-das-left = DAS left
key-das-right = DAS right
key-tap-left = tap left
key-tap-right = tap right
key-down-a-row = down a row

## In the list of what a backup has brought

language-corrections = Corrections to messages: { $count }

## Notes in a replay

note-hint = Hint used
note-take-over = Taken over here

## The timing overlay

overlay-rate = { $rate } frames a second
overlay-frame = frame { $usual } ms, 99th percentile { $worst } ms
overlay-main = main thread { $usual } ms, 99th percentile { $worst } ms
overlay-model = of which the game { $usual } ms, 99th percentile { $worst } ms
overlay-delay = key to picture { $delay } ms
overlay-no-delay = key to picture not measured yet
