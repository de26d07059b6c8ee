# What the coach says.

## Grades

grade-best = 最佳
grade-good = 好棋
grade-inaccuracy = 欠佳
grade-mistake = 失误
grade-blunder = 严重失误

## Habits

fault-openers = 开局
fault-digging = 挖掘
fault-holes = 留洞
fault-spins = 浪费 T 块和旋转消除
fault-timing = 应对垃圾行的时机
fault-chains = 连击与 B2B
fault-finishing = 错过击杀与全消
fault-survival = 求生
fault-stacking = 为攻击而堆叠

## Places and clears. Columns count from the left, and rows from the floor.

coach-place-upright = 第 { $column } 列、第 { $row } 行的 { $piece }
coach-place = 第 { $left } 至 { $right } 列、第 { $row } 行的 { $piece }
coach-size = { $lines ->
    [1] 消一
    [2] 消二
    [3] 消三
   *[4] 消四
}
coach-clear = { coach-size }
coach-mini-spin = Mini { $piece }旋{ coach-size }
coach-spin = { $piece }旋{ coach-size }

## Why a move is worse than the best. $away counts the pieces until a clear.

reason-two-sentences = { $first }{ $second }
reason-stored = 这一步（英文记录）：{ $words }.
reason-no-answer = 这一步之后，无法应对即将到来的 { $lines } 行垃圾行。
reason-tops-out = 这一步直接顶出。
reason-cannot-last = 这一步之后，怎么放都撑不过 { $pieces } 块。
reason-lifted = 操作期间到来的 { $lines } 行垃圾行把地形顶到生成位置，导致顶出。
reason-no-defence = 这不怪这一步：这个局面已经无解。
reason-missed-kill = 这一步错过了击杀：对手算上垃圾行已有 { $rows } 行高，而你能在 { $pieces } 块内送出 { $lines } 行。
reason-missed-perfect-clear = 这一步错过了 { $pieces } 块就能完成的全消。
reason-uncancelled = 这一步让本可抵消的 { $lines } 行升了上来。
reason-spoilt-slot = { $away ->
    [0] 这一步破坏了已经就绪的 { $clear }的槽。
   *[other] 这一步破坏了还差 { $away } 块的 { $clear }的槽。
}
reason-unbuilt-slot = 这一步没有搭出最佳走法能搭出的 T槽。
reason-passed-up = 这一步放过了现成的{ $clear }。
reason-covers-garbage = 这一步盖住了第 { $column } 列的垃圾行洞，{ reason-digging }。
reason-stacks-on-garbage = 这一步继续压在第 { $column } 列的垃圾行洞上，{ reason-digging }。
reason-hole = 这一步在第 { $column } 列留下了洞，{ reason-digging }。
reason-digging = { $cost ->
    [slower] 本来 { $best } 块就能打开，现在要 { $pieces } 块
    [shut] { $pieces } 块之后仍未打开
   *[dug] 要花 { $pieces } 块才能挖开
}
reason-overhang = 这一步在第 { $column } 列留下了悬空，要靠塞入或消行才能修补。
reason-gap = 这一步盖住了第 { $column } 列的空隙，之后还得修补。
reason-ends-combo = 这一步断掉了还能再连 { $clears } 次的连击。
reason-shorter-combo = 本可连续消行 { $best } 次，这一步只有 { $clears } 次。
reason-breaks-back-to-back = 这一步用{ $clear }断掉了 B2B。
reason-late-attack = 对手算上垃圾行已有 { $rows } 行高，这一步却留着马上就能送出的 { $lines } 行不打。
reason-wasted-piece = { $away ->
    [0] { $clear }已经就绪，这一步却用掉了 { $piece } 块。
   *[other] { $clear }只差 { $away } 块，这一步却用掉了 { $piece } 块。
}
reason-blocked-well = { $away ->
    [0] 消四已经就绪，这一步却堵住了第 { $column } 列。
   *[other] 消四只差 { $away } 块，这一步却堵住了第 { $column } 列。
}
reason-slower-dig = { $pieces } 块本可挖掉 { $best } 行垃圾行，这一步只挖掉 { $rows } 行。
reason-later-clear = { $away ->
    [0] 这一步错过了已经就绪的{ $clear }。
   *[other] 这一步错过了只差 { $away } 块的{ $clear }。
}
reason-put-off = 这一步把{ $clear }推迟了 { $pieces } 块。
reason-hasty = 这一步的{ $clear }打早了：最佳走法会先再堆 { $pieces } 块。
reason-lost-combo = 这一步错过了用连击接{ $clear }，那样能打出 { $lines } 行。
reason-burn = 这一步用没有攻击的{ $clear }消了行，而最佳走法会继续堆。
reason-shaft = 这一步在第 { $column } 列留下了第二个井，只有 I 能填。
reason-tower = 这一步把第 { $column } 列堆得比别处高出 { $rows } 行。
reason-spent = 这一步随手放掉了 { $piece }，而最佳走法会留着它。
reason-jagged = 这一步留下的地形比最佳走法更不平整。
reason-held-back = 更好的一步会消行，从而挡住垃圾行。
reason-price = 作为代价，更好走法的攻击从 { $attack } 行降到 { $best } 行。
reason-all-but-lost = 这一局本来就几乎输了。
reason-even-so = 即使之后由机器人接着下，也会{ reason-shortfall }。
reason-falls-short = 这一步会{ reason-shortfall }。
reason-over-pieces = 这是机器人接着下 { $pieces } 块的结果。
reason-shortfall = { $gaps ->
    [attack] 让攻击从 { $best } 降到 { $attack }
    [garbage] 多吃 { $lines } 行垃圾行
    [height] 让地形高出 { $rows } 行
    [attack-garbage] 让攻击从 { $best } 降到 { $attack }，并多吃 { $lines } 行垃圾行
    [attack-height] 让攻击从 { $best } 降到 { $attack }，地形也高出 { $rows } 行
    [garbage-height] 多吃 { $lines } 行垃圾行，地形也高出 { $rows } 行
   *[attack-garbage-height] 让攻击从 { $best } 降到 { $attack }，多吃 { $lines } 行垃圾行，地形也高出 { $rows } 行
}
reason-more-covered = { $pieces } 块之后，这一步会多留下 { $cells } 个被盖住的格。
reason-less-to-attack-from = { $pieces } 块之后，这一步留下的地形更难打出攻击。
reason-rougher = { $pieces } 块之后，这一步留下的地形更不平整。
