# What the coach says.

## Grades

grade-best = Best
grade-good = Good
grade-inaccuracy = Inaccuracy
grade-mistake = Mistake
grade-blunder = Blunder

## Habits

fault-openers = Openers
fault-digging = Digging
fault-holes = Making holes
fault-spins = Wasted T pieces and spins
fault-timing = Timing against garbage
fault-chains = Combos and back-to-back
fault-finishing = Missed kills and perfect clears
fault-survival = Staying alive
fault-stacking = Stacking for attack

## Places and clears. Columns count from the left, and rows from the floor.

coach-place-upright = { $piece } in column { $column }, row { $row }
coach-place = { $piece } in columns { $left } to { $right }, row { $row }
coach-size = { $lines ->
    [1] single
    [2] double
    [3] triple
   *[4] quad
}
coach-clear = a { coach-size }
coach-mini-spin = a mini { $piece }-spin { coach-size }
coach-spin = { $piece ->
    [I] an I-spin { coach-size }
    [O] an O-spin { coach-size }
    [L] an L-spin { coach-size }
    [S] an S-spin { coach-size }
   *[other] a { $piece }-spin { coach-size }
}

## Why a move is worse than the best. $away counts the pieces until a clear.

reason-two-sentences = { $first } { $second }
reason-stored = This move { $words }.
reason-no-answer = { $lines ->
    [one] This move leaves no answer to the 1 line on the way.
   *[other] This move leaves no answer to the { $lines } lines on the way.
}
reason-tops-out = This move tops out.
reason-cannot-last = This move leaves no way to last more than { $pieces } pieces.
reason-lifted = { $lines ->
    [one] This move tops out: 1 line of garbage came during the turn, and lifts the stack into the spawn.
   *[other] This move tops out: { $lines } lines of garbage came during the turn, and lift the stack into the spawn.
}
reason-no-defence = This move is not to blame: no move survived here.
reason-missed-kill = { $pieces ->
    [one] This move misses a kill: { $lines } { $lines ->
        [one] line
       *[other] lines
    } within 1 piece, on an opponent who stands { $rows } rows high with their garbage.
   *[other] This move misses a kill: { $lines } { $lines ->
        [one] line
       *[other] lines
    } within { $pieces } pieces, on an opponent who stands { $rows } rows high with their garbage.
}
reason-missed-perfect-clear = { $pieces ->
    [one] This move misses a perfect clear in 1 piece.
   *[other] This move misses a perfect clear in { $pieces } pieces.
}
reason-uncancelled = { $lines ->
    [one] This move lets 1 line rise that could have been cancelled.
   *[other] This move lets { $lines } lines rise that could have been cancelled.
}
reason-spoilt-slot = { $away ->
    [0] This move spoils your slot for { $clear }, which was ready.
    [one] This move spoils your slot for { $clear }, which was 1 piece away.
   *[other] This move spoils your slot for { $clear }, which was { $away } pieces away.
}
reason-unbuilt-slot = This move does not build the T-spin slot that the better one does.
reason-passed-up = This move passes up { $clear }.
reason-covers-garbage = This move covers the garbage hole in column { $column }, which { reason-digging }.
reason-stacks-on-garbage = This move stacks on the garbage hole in column { $column }, which { reason-digging }.
reason-hole = This move makes a hole in column { $column }, which { reason-digging }.
reason-digging = { $cost ->
    [slower] takes { $pieces } pieces to open instead of { $best }
    [shut] is still shut { $pieces } { $pieces ->
        [one] piece
       *[other] pieces
    } later
   *[dug] costs { $pieces } pieces to dig
}
reason-overhang = This move leaves an overhang in column { $column }, which takes a tuck or a clear to mend.
reason-gap = This move covers a gap in column { $column }, which must then be mended.
reason-ends-combo = { $clears ->
    [one] This move ends a combo that had 1 more clear left in it.
   *[other] This move ends a combo that had { $clears } more clears left in it.
}
reason-shorter-combo = { $clears ->
    [0] This move misses a combo of { $best } clears.
   *[other] This move misses a combo of { $best } clears, and makes { $clears }.
}
reason-breaks-back-to-back = This move breaks back-to-back with { $clear }.
reason-late-attack = This move holds back { $lines } lines that were ready, with the opponent at { $rows } rows, queued garbage included.
reason-wasted-piece = { $away ->
    [0] This move spends the { $piece }, with { $clear } ready.
    [one] This move spends the { $piece }, with { $clear } 1 piece away.
   *[other] This move spends the { $piece }, with { $clear } { $away } pieces away.
}
reason-blocked-well = { $away ->
    [0] This move blocks column { $column }, with a quad ready.
    [one] This move blocks column { $column }, with a quad 1 piece away.
   *[other] This move blocks column { $column }, with a quad { $away } pieces away.
}
reason-slower-dig = { $rows ->
    [0] This move digs no rows of garbage in { $pieces } pieces, where { $best } could go.
    [one] This move digs 1 row of garbage in { $pieces } pieces, where { $best } could go.
   *[other] This move digs { $rows } rows of garbage in { $pieces } pieces, where { $best } could go.
}
reason-later-clear = { $away ->
    [0] This move misses { $clear } that was ready.
    [one] This move misses { $clear } that was 1 piece away.
   *[other] This move misses { $clear } that was { $away } pieces away.
}
reason-put-off = { $pieces ->
    [one] This move puts off { $clear } by 1 piece.
   *[other] This move puts off { $clear } by { $pieces } pieces.
}
reason-hasty = { $pieces ->
    [one] This move takes { $clear } too soon: the better line builds for 1 more piece first.
   *[other] This move takes { $clear } too soon: the better line builds for { $pieces } more pieces first.
}
reason-lost-combo = This move gives up a combo into { $clear }, which would attack for { $lines }.
reason-burn = This move burns { $clear } that sends nothing, where the better one keeps building.
reason-shaft = This move leaves a second well, in column { $column }, which only an I fills.
reason-tower = This move builds a tower in column { $column }, { $rows } rows above most of the stack.
reason-spent = This move lays the { $piece } down like any piece, where the better one keeps it.
reason-jagged = This move leaves a more jagged surface than the better one.
reason-held-back = The better move clears, which holds the garbage back.
reason-price = The better line gives up attack for that: { $best } instead of { $attack }.
reason-all-but-lost = The round was all but lost already.
reason-even-so = Even with the bot playing on, it { reason-shortfall }.
reason-falls-short = This move leads to a line that { reason-shortfall }.
reason-over-pieces = { $pieces ->
    [one] That is over 1 piece, as the bot plays on.
   *[other] That is over { $pieces } pieces, as the bot plays on.
}
reason-shortfall = { $gaps ->
    [attack] attacks for { $attack } instead of { $best }
    [garbage] takes { $lines } more lines of garbage
    [height] ends { $rows } rows higher
    [attack-garbage] attacks for { $attack } instead of { $best } and takes { $lines } more lines of garbage
    [attack-height] attacks for { $attack } instead of { $best } and ends { $rows } rows higher
    [garbage-height] takes { $lines } more lines of garbage and ends { $rows } rows higher
   *[attack-garbage-height] attacks for { $attack } instead of { $best }, takes { $lines } more lines of garbage and ends { $rows } rows higher
}
reason-more-covered = { $cells ->
    [one] This move leaves 1 more cell covered after { $pieces } { $pieces ->
        [one] piece
       *[other] pieces
    }.
   *[other] This move leaves { $cells } more cells covered after { $pieces } { $pieces ->
        [one] piece
       *[other] pieces
    }.
}
reason-less-to-attack-from = { $pieces ->
    [one] This move leaves a stack with less to attack from after 1 piece.
   *[other] This move leaves a stack with less to attack from after { $pieces } pieces.
}
reason-rougher = { $pieces ->
    [one] This move leaves a rougher stack after 1 piece.
   *[other] This move leaves a rougher stack after { $pieces } pieces.
}
