## Habits. $earlier and $later are each habit-often or habit-never.

habit-often = once in { $pieces } pieces
habit-never = never
habit-cost = { $moves ->
    [one] It happens once in { $pieces } pieces, and each time throws away about a whole round.
   *[other] It happens once in { $pieces } pieces, and every { $moves } of these moves throw away a round.
}
habit-no-trend = A trend takes { $rounds } judged rounds.
habit-steady = No clear change: { $earlier } at first, { $later } lately.
habit-better = Getting better: { $earlier } at first, { $later } lately.
habit-worse = Getting worse: { $earlier } at first, { $later } lately.

## A lesson is two sentences.

lesson-openers = The first two bags are the only part of a round that you can learn by heart. Know one opener for each start, and drop it for plain stacking as soon as the pieces or the garbage do not fit.
lesson-digging = Every block above a garbage hole is a line that you must clear before you can use that hole. Find the next two holes before you place, and build on the other columns.
lesson-holes = A hole takes several pieces to open again, and those pieces send nothing. Keep a flat spot for the O and a step for the S and Z, and hold a piece that fits nowhere.
lesson-spins = A T-spin double sends as much as a quad for half the lines, and each bag has only one T. Start the slot when you see the T coming, and hold the T if the slot is a piece away.
lesson-timing = The same attack is worth more at the right moment, so look at both meters before you clear. Cancel when the garbage would put you in danger, and send at once when your opponent is high.
lesson-chains = Back-to-back and combos add lines to every clear, and one careless piece ends them. Skim only when you must, and in a combo check that the next piece can clear too.
lesson-finishing = An opponent near the top is back in the game a few seconds later, so send all that you have now, however ugly it leaves your stack. When your own stack is four rows or less, look for a perfect clear first.
lesson-survival = Your real height is your stack plus the garbage on its way. When that nears the top, give up the setup: take any clear, and keep the middle columns low, where pieces enter.
lesson-stacking = Attack comes from a stack with one open well and a surface that takes any piece. Place each piece so that the next two have a home, and leave no second well that only an I can fill.
lesson-misdrops = A misdrop is the right idea with the wrong keys, and it comes from playing faster than your hands are sure. Use the same few presses for each place every time, and slow down until they stop failing.

## Which rounds

progress-scope = Which rounds
progress-change = Change…
progress-date = %-d %b %Y
progress-span-rounds = Last { $count } rounds
progress-span-days = { $count ->
    [1] Last 24 hours
   *[other] Last { $count } days
}
progress-span-all = All time
progress-span-dates = Between two dates
progress-from = From
progress-until = Until
progress-everybody = any opponent
progress-any-rules = Any rules
progress-opponent = Opponent
progress-any-opponent = Anybody
progress-find-opponent = Find a name
progress-show = { $count ->
    [one] Show 1 round
   *[other] Show { $count } rounds
}
progress-out-of-scope = You played no round that fits this choice.
progress-judging = { $judged } of { $count } rounds judged, the latest first…
progress-judged = { $count ->
    [one] 1 round judged
   *[other] { $count } rounds judged
}
progress-waiting = This fills in as your rounds are judged.
progress-too-few = That is too few rounds to call it a pattern.
progress-close = Its lead over “{ $second }” could still be chance.
progress-rest = Show { $count } more
progress-today = Today’s drills

## How do I die?

progress-deaths = How do I die?
progress-death = { $losses ->
    [one] That is how your one loss came.
   *[other] That is how { $count } of your { $losses } losses came.
}
progress-no-losses = You lost none of these rounds.
progress-luck-even = The luck of pieces and holes came out even.
progress-luck-bad = The luck of pieces and holes cost you about { $rounds } rounds.
progress-luck-good = The luck of pieces and holes gave you about { $rounds } rounds.
progress-losses = { $count ->
    [one] 1 loss
   *[other] { $count } losses
}
    .help = The latest first. Each opens the review at your last chance, or else at the end.
progress-round = round { $number }

## What costs me most?

progress-habits = What costs me most?
    .help = Each habit’s part of all that your mistakes gave away. Pick one for its lesson, moves and drill.
progress-no-habits = Nothing: the bot found no mistakes.
progress-gap = Beside your opponents, you are furthest behind in “{ $name }”: by about { $rounds } rounds.
progress-lesson = The lesson
progress-drill = Drill this
progress-drill-misdrops = Fingers need a clock, so this drill is a sprint. Aim for no finesse faults before you aim for a time.
progress-practice-instead = None of these moves makes a drill, so here is the practice that fits.
progress-frequency = Such moves in 100 pieces, round by round
progress-moves = { $count ->
    [one] Your 1 move
   *[other] Your { $count } moves
}
    .help = The costliest first. Each opens its review.
progress-more = Show more

## Is it getting better?

progress-trend = Is it getting better?
progress-too-early = Too early to say
progress-steady = No clear change
progress-better = Yes
progress-worse = No, it has slipped
progress-mixed = In part
progress-needs = A trend takes { $least } rounds, and this span has { $count }.
progress-halves = Your first { $earlier } rounds beside your last { $later }. A change counts only if luck cannot explain it.
progress-accuracy = Accuracy
progress-wins = Rounds won
progress-gained = better
progress-lost = worse
progress-level = no clear change
progress-other-opponents = opponents vary

## The rung above. $advice is the help of one of the four answers.

progress-rung = How far is the rung above?
    .help = { $count ->
        [one] Your one judged round
       *[other] Your { $count } judged rounds
    } under { $rules }, beside { $pieces } pieces that the rung has just played against itself under those rules.
progress-rung-name = Rung { $rung }
progress-you = You
progress-rung-attack = Rung { $rung } attacks with { $its } lines a minute, and you with { $own }. { $advice }
progress-ahead = You attack as hard
    .help = What is left is to stay alive as well as it does.
progress-slower = It is faster
    .help = Each of your pieces sends enough, so the gap is speed.
progress-weaker = It sends more with each piece
    .help = You are fast enough, so make more of each piece.
progress-behind = It is faster, and sends more
    .help = You are behind both in speed and in what each piece sends.
