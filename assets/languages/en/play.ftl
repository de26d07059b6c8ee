# A match or an exercise being played, drills, touch, and the page around the game.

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
place-finger = Drag the piece on the left board, and tap it to turn it.
place-mouse = Point at its place and click. Right-click or the wheel turns the piece.
place-live-finger = Touch the piece's place, tap it to turn it, then Drop.
place-live-mouse = Use the keys, or click the board to place by mouse.
