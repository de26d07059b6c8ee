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
