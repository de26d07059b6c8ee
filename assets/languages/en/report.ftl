# The report of a match. Its sentences name nobody, because either player may read them.

## How a round was lost

cause-outpaced = Outpaced
    .sentence = Outpaced, at { $own } pieces a second against { $other }.
    .besides = The winner was also faster: { $other } pieces a second against { $own }.
    .stall = Piece { $piece } took { $seconds } seconds.
cause-out-attacked = Out-attacked
    .sentence = Out-attacked, { $other } lines to { $own } in the last { $seconds } seconds.
    .flurry = Out-attacked at the end: { $lines } lines came within { $seconds } seconds, against { $own } of attack, on a stack of { $rows } { $rows ->
        [one] row
       *[other] rows
    }.
    .digging = Out-attacked while digging: the last { $pieces } pieces cleared { $dug } rows of garbage, but { $lines } more lines came.
cause-spike = A spike
    .sentence = Killed by a spike of { $lines } lines at { $rows } { $rows ->
        [one] row
       *[other] rows
    }.
    .finished = Hit by a spike of { $lines } lines at { $rows } { $rows ->
        [one] row
       *[other] rows
    }, and finished by { $more } more.
    .origin = A spike of { $lines } lines at piece { $piece } lifted the stack for good.
cause-failed-to-dig = Failed to dig
    .sentence = Failed to dig: { $dug ->
        [0] no garbage
        [one] 1 row of garbage
       *[other] { $dug } rows of garbage
    } cleared in the last { $pieces ->
        [one] piece
       *[other] { $pieces } pieces
    }, { $lines ->
        [0] with { $left } left
        [one] with { $left } left
       *[other] while { $lines } more lines came
    }.
    .holes = Buried by a messy stack: { $holes } covered cells in { $rows } rows.
    .lull = Failed to dig: stood at { $rows } rows after { $seconds } quiet seconds, and then a spike of { $lines } lines came.
    .stranded = Failed to dig: stood on { $rows } rows of garbage or more for all of the last { $seconds } seconds.
    .blunder = Failed to dig: the { $letter } at piece { $piece } was a blunder, { $rows } rows up, and they never recovered.
    .fatal = Failed to dig: the { $letter } at piece { $piece } left no way down from { $rows } rows, where another move did.
cause-greed = Greed
    .sentence = Greed: stacked to { $rows } rows, { $built } of them their own, { $lines ->
        [0] and ran out of room
        [one] and then 1 line was enough
       *[other] and then { $lines } lines were enough
    }.
    .uncancelled = Greed: the { $letter } at piece { $piece } let garbage rise that could have been cancelled, { $rows } rows up.
    .lull = Greed: stood at { $rows } rows after { $seconds } quiet seconds, and then a spike of { $lines } lines came.
    .waiting = Greed: stacked the last { $pieces } pieces from { $rows } rows up without a clear, though the way into the garbage lay open.
cause-misdrop = A misdrop
    .sentence = Misdropped the { $letter } at piece { $piece }, { $rows } { $rows ->
        [one] row
       *[other] rows
    } up, and { $lines ->
        [0] never recovered
        [one] never recovered
       *[other] never recovered from the { $lines } lines that followed
    }.
    .fatal = Misdropped the { $letter } at piece { $piece }, { $rows } rows up, with no way back.
cause-opener = The opener
    .sentence = Lost in the opener: { $lines } lines came in the first { $pieces ->
        [one] piece
       *[other] { $pieces } pieces
    }, against { $own } of attack.
    .perfect = Lost in the opener, to a perfect clear: { $lines } lines came in the first { $pieces } pieces, against { $own } of attack.
    .unplayed = Lost before placing a piece.
cause-forfeit = Gave up
    .sentence = Gave up, or left the game.
chance-last = Last chance: piece { $piece }, where the { $letter } { $point ->
    [misdrop] was misdropped
    [perfect] could have led to a perfect clear
    [cancel] could have cancelled { $lines } lines
    [dig] could have dug
    [hold] could have held the garbage back with a clear
    [clear] could have cleared { $lines } { $lines ->
        [one] line
       *[other] lines
    }
    [counter] could have set up a counter of { $lines } lines
    [open] could have opened the way to dig
    [prepare] could have led to clearing { $lines } lines
    [swap] was the safer piece to play
   *[place] had a safer place
}.

## Where the result came from

share-decisions = Your decisions
    .help = What your moves did for your chance, beside sound ones.
share-misdrops = Your misdrops
    .help = The chance that slips of your fingers gave up.
share-their-decisions = Their decisions
    .help = What the opponent's moves did for your chance, beside sound ones.
share-their-misdrops = Their misdrops
    .help = The chance that slips of the opponent's fingers gave you.
share-speed = Speed
    .help = What the faster player's extra pieces were worth.
share-pieces = Luck of the pieces
    .help = Each new piece of either player, beside all that the bag could have given.
share-holes = Luck of the holes
    .help = Each garbage hole of either player, beside all the columns that it could have had.
share-unexplained = Unexplained
    .help = What none of these made, such as an end that the chance of winning did not see coming.

## What to train

weakness-cost = { $moves ->
    [one] 1 move gave
   *[other] { $moves } moves gave
} up { $points }% of win chance a round. For the opponent it was { $opponent }%.
weakness-speed-cost = The opponent's speed took { $points }% of win chance a round.
weakness-speed-advice = Choose the next piece's place while this one is still falling, and take the plain move when two look alike. Sprints build the habit.

## Turning points. A run is several moves with one fault.

episode-move = Piece { $piece }. { $reason }
episode-run = Pieces { $first } to { $last }: { $moves } moves { $fault }.
episode-openers = went astray in the opener
episode-digging = buried the garbage instead of digging
episode-holes = made holes
episode-spins = wasted T pieces and spins
episode-timing = were badly timed against the garbage
episode-chains = broke a combo or back-to-back
episode-finishing = missed the finish
episode-survival = took risks at the top
episode-stacking = left a stack with little attack in it
episode-misdrops = were misdropped
episode-only-move = Piece { $piece }: a hard { $letter }, and the only move that worked. It left { $chance }%, and the next best { $other }%.

## Slips of the fingers, and advice that is hard to key

fault-misdrops = Misdrops
slip-reason = This move is a misdrop: the { $piece } { $how ->
    [left] landed one column left of its place
    [right] landed one column right of its place
    [turned] was turned the wrong way
    [dropped] was dropped at once, by a second press of hard drop
   *[stuck] locked before it was in its place
}.
keying-tuck = Hard to key: a tuck
keying-spin = Hard to key: a tricky spin
keying-long = Hard to key: many presses

## Openers

opening-left = Leaves { $name }, which goes on with the { $place }.
    .no-way = { $name } ends here: these pieces fit none of its ways.
opening-until = { $name } (to piece { $piece })
opening-with = { $name }: { $openers }
opening-of = Openers · { $name }
opening-question = Which opener works?
opening-none = None from the book.
opening-record = { $built ->
    [one] Built once
   *[other] Built { $built } times
}. Rounds won: { $won }. Payoffs reached: { $paid }. Attack in three bags: { $attack }.
