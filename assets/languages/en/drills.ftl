## The review of a move

review-round = Round { $number } of { $count }
    .won = Round { $number } of { $count }: won
    .lost = Round { $number } of { $count }: lost
review-round-back = Previous round
review-round-on = Next round
review-drill = Drill this move
review-time = Took { $seconds } s (usually { $usual })
    .decision = A decision, in { $seconds } s (usually { $usual })
    .slip = A slip of the fingers, in { $seconds } s (usually { $usual })
review-slip = Misdrop
review-slips = { $count ->
    [one] 1 of them a misdrop
   *[other] { $count } of them misdrops
    }
review-best-hard = Best, hard to key
review-top-out = TOP OUT
    .above = top-out { $count } higher
review-rows-below = { $count } more below
review-opponent-rows = Opponent at row { $rows }
review-lands-now = { $lines ->
    [one] 1 line lands
   *[other] { $lines } lines land
    } after this piece
review-lands-in = { $lines ->
    [one] 1 line lands
   *[other] { $lines } lines land
    } after { $pieces } pieces
review-lands-between = { $lines } lines land after { $first } to { $last } pieces

## Playing a drill out

drill-task = FIND A BETTER LINE
drill-idea-attack = NOW FIRE IT
drill-idea-dig = NOW DIG IT OUT
drill-idea-cancel = NOW CANCEL
drill-idea-combo = KEEP CLEARING
drill-idea-stack = KEEP IT CLEAN
drill-so-far = { $count ->
    [one] Good. Play on until the idea is done.
   *[other] { $count } good pieces so far. Play on.
    }
drill-played-out = { $count ->
    [one] That one piece did it.
   *[other] Played out in { $count } pieces. This was the first.
    }
drill-missed-after = { $count ->
    [one] The first piece was right. This was the second.
   *[other] { $count } pieces were right. This was the next.
    }
drill-none = No drills are waiting
    .advice = Drills are made from the mistakes of your matches, played here or imported. Each comes back until it sticks.
drill-play = Play a match

## Today

today = Today
    .new = { $minutes } min on your costliest mistakes
    .due = { $minutes } min of drills, { $count } due
today-left = { $minutes } min left
today-last = The last one
today-extra = Extra time
today-seeking = Looking through your latest rounds for mistakes…
today-over = That was your ten minutes. There will be more tomorrow.
today-more = Keep going

## The teaching match

teaching = Teaching match
    .help = A blunder stops the clock. Unrated
teaching-stopped = The clock is stopped
teaching-cost = That gave up { $share }% of your chance
teaching-retry = RETRY THE PIECE
teaching-play-on = Play on
teaching-show-best = Show the best move
teaching-once-more = NOT THERE
