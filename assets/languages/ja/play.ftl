# A match or an exercise being played, drills, touch, and the page around the game.
