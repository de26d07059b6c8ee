# What the coach says.

## Grades

grade-best = 最善手
grade-good = 好手
grade-inaccuracy = 疑問手
grade-mistake = 悪手
grade-blunder = 大悪手

## Habits

fault-openers = 開幕
fault-digging = 掘り
fault-holes = 穴を作る
fault-spins = Tミノとスピンの無駄遣い
fault-timing = おじゃまへのタイミング
fault-chains = RENとB2B
fault-finishing = とどめとパフェの見逃し
fault-survival = 生き残り
fault-stacking = 火力のための積み方

## Places and clears. Columns count from the left, and rows from the floor.

coach-place-upright = { $column }列目・{ $row }段目の{ $piece }
coach-place = { $left }～{ $right }列目・{ $row }段目の{ $piece }
coach-size = { $lines ->
    [1] シングル
    [2] ダブル
    [3] トリプル
   *[4] クアッド
}
coach-clear = { coach-size }
coach-mini-spin = { $piece }スピンミニ{ coach-size }
coach-spin = { $piece }スピン{ coach-size }

## Why a move is worse than the best. $away counts the pieces until a clear.

reason-two-sentences = { $first }{ $second }
reason-stored = この手（英語の記録）：{ $words }.
reason-no-answer = この手では、迫っている{ $lines }ラインのおじゃまを受けきれません。
reason-tops-out = この手で窒息します。
reason-cannot-last = この手では、どう置いても{ $pieces }手までしかもちません。
reason-lifted = 操作中に届いた{ $lines }ラインのおじゃまが地形を出現位置まで押し上げ、窒息します。
reason-no-defence = この手のせいではありません。この局面には受けがありませんでした。
reason-missed-kill = とどめを逃しています。おじゃま込みで{ $rows }段の相手に、{ $pieces }手以内で{ $lines }ライン送れました。
reason-missed-perfect-clear = { $pieces }手で取れるパフェを逃しています。
reason-uncancelled = 相殺できたはずの{ $lines }ラインを受けてしまいます。
reason-spoilt-slot = { $away ->
    [0] すぐに打てた{ $clear }の形を崩しています。
   *[other] あと{ $away }手で打てた{ $clear }の形を崩しています。
}
reason-unbuilt-slot = この手では、最善手なら作れるTスピンの形ができません。
reason-passed-up = 打てたはずの{ $clear }を見送っています。
reason-covers-garbage = { $column }列目のおじゃまの穴をふさいでいます。{ reason-digging }。
reason-stacks-on-garbage = { $column }列目のおじゃまの穴の上にさらに積んでいます。{ reason-digging }。
reason-hole = { $column }列目に穴を作っています。{ reason-digging }。
reason-digging = { $cost ->
    [slower] { $best }手で開くところが{ $pieces }手かかります
    [shut] { $pieces }手後もふさがったままです
   *[dug] 掘るのに{ $pieces }手かかります
}
reason-overhang = { $column }列目に屋根を作っています。直すには差し込みかライン消去が必要です。
reason-gap = { $column }列目の隙間に屋根をかけてしまい、後で直す必要があります。
reason-ends-combo = あと{ $clears }回続いたはずのRENを切っています。
reason-shorter-combo = { $best }回続けて消せたところが、{ $clears }回で終わります。
reason-breaks-back-to-back = { $clear }でB2Bを切っています。
reason-late-attack = おじゃま込みで{ $rows }段の相手に、すぐ送れる{ $lines }ラインを出し惜しんでいます。
reason-wasted-piece = { $away ->
    [0] すぐに{ $clear }が打てるのに、{ $piece }ミノを使ってしまっています。
   *[other] あと{ $away }手で{ $clear }が打てるのに、{ $piece }ミノを使ってしまっています。
}
reason-blocked-well = { $away ->
    [0] すぐにクアッドが打てるのに、{ $column }列目をふさいでいます。
   *[other] あと{ $away }手でクアッドが打てるのに、{ $column }列目をふさいでいます。
}
reason-slower-dig = { $pieces }手で{ $best }段掘れるところを、{ $rows }段しか掘れません。
reason-later-clear = { $away ->
    [0] すぐに打てた{ $clear }を逃しています。
   *[other] あと{ $away }手で打てた{ $clear }を逃しています。
}
reason-put-off = { $clear }を{ $pieces }手遅らせています。
reason-hasty = { $clear }を打つのが早すぎます。最善手順では、先に{ $pieces }手積みます。
reason-lost-combo = RENからつないで{ $lines }ラインの火力になる{ $clear }を逃しています。
reason-burn = 火力にならない{ $clear }で消しています。最善手は積み続けます。
reason-shaft = { $column }列目に、Iでしか埋まらない2本目の縦穴を作っています。
reason-tower = { $column }列目を、ほかより{ $rows }段高く積み上げています。
reason-spent = { $piece }をただ置いています。最善手は残しておきます。
reason-jagged = 最善手より地形がでこぼこになります。
reason-held-back = より良い手はラインを消して、おじゃまを止めます。
reason-price = そのぶん、より良い手順の火力は{ $attack }から{ $best }に下がります。
reason-all-but-lost = すでにほぼ負けの局面でした。
reason-even-so = この後Botが続けても、{ reason-shortfall }。
reason-falls-short = この手では、{ reason-shortfall }。
reason-over-pieces = { $pieces }手先までBotが続けた場合の差です。
reason-shortfall = { $gaps ->
    [attack] 火力が{ $best }ではなく{ $attack }になります
    [garbage] おじゃまを{ $lines }ライン多く受けます
    [height] 地形が{ $rows }段高くなります
    [attack-garbage] 火力が{ $best }ではなく{ $attack }になり、おじゃまを{ $lines }ライン多く受けます
    [attack-height] 火力が{ $best }ではなく{ $attack }になり、地形が{ $rows }段高くなります
    [garbage-height] おじゃまを{ $lines }ライン多く受け、地形が{ $rows }段高くなります
   *[attack-garbage-height] 火力が{ $best }ではなく{ $attack }になり、おじゃまを{ $lines }ライン多く受け、地形が{ $rows }段高くなります
}
reason-more-covered = { $pieces }手後、ふさがったマスが{ $cells }個多く残ります。
reason-less-to-attack-from = { $pieces }手後の地形が、火力を出しにくい形になります。
reason-rougher = { $pieces }手後の地形が、よりでこぼこになります。
