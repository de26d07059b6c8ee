# The page of a set.

report = Report
    .help = Why it went that way, and what to train
report-save = Save picture
    .title = Choose a folder for the picture
    .button = Save here
report-for = Report for { $name }
report-shown = This report
report-other = See their side
report-judging = Judging every move… { $done } of { $all } rounds done
report-to-come = Still being worked out…
report-about = { $name }:

report-won = Won.
    .decisions = Won mostly on decisions.
    .misdrops = Won mostly on their misdrops.
    .speed = Won mostly on speed.
    .luck = Won mostly on luck.
report-lost = Lost.
    .decisions = Lost mostly on decisions.
    .misdrops = Lost mostly on misdrops.
    .speed = Lost mostly on speed.
    .luck = Lost mostly on luck.
report-level = Nobody came out ahead.
report-deaths = Rounds lost: { $causes }

report-shares = Where the result came from
    .rounds = In rounds won, for { $name }
    .chance = In chance of winning, for { $name }
report-start = At the start
    .help = What the chance of winning promised before the first piece
report-result = Result
    .help = The start and every step add up to this

report-train = What to train
    .none = No weakness stands out in this match.
report-drill = Drill
    .help = Play these moves again. If none makes a drill, the dearest is shown

report-turning-points = Turning points
report-good-move = Well found
report-see-move = See the move
report-open-move = Review round { $round }, piece { $piece }

report-rounds = Rounds
report-round = Round { $number }
report-accuracy = { $both }% accuracy
report-graph = The chance of winning through the round, for { $name }. A gold line marks the last chance
report-take-over = Play on from the last chance, against the attacks that really came
report-watch = This round's replay

report-styles = How each plays
report-attack-from = Where the attack came from
report-wells = Wells by column, in %
