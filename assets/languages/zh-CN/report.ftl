# 对局报告。双方都会看，所以句子里不写名字。

## 一局的败因

cause-outpaced = 速度落后
    .sentence = 速度落后：每秒 { $own } 块，对手 { $other } 块。
    .besides = 胜者的速度也更快：每秒 { $other } 块对 { $own } 块。
    .stall = 第 { $piece } 块用了 { $seconds } 秒。
cause-out-attacked = 攻击不敌
    .sentence = 攻击不敌：最后 { $seconds } 秒的攻击是 { $own } 行对 { $other } 行。
    .flurry = 最后攻击不敌：在 { $rows } 行高时，{ $seconds } 秒内来了 { $lines } 行，自己的攻击是 { $own } 行。
    .digging = 挖掘时攻击不敌：最后 { $pieces } 块挖掉了 { $dug } 行，但又来了 { $lines } 行。
cause-spike = 爆发
    .sentence = 在 { $rows } 行高时被 { $lines } 行的爆发击杀。
    .finished = 在 { $rows } 行高时遭到 { $lines } 行的爆发，又被随后的 { $more } 行击杀。
    .origin = 第 { $piece } 块时遭到 { $lines } 行的爆发，此后再没降下来。
cause-failed-to-dig = 挖掘不及
    .sentence = 挖掘不及：最后 { $pieces } 块挖掉 { $dug } 行垃圾行，其间又来了 { $lines } 行，还剩 { $left } 行。
    .holes = 被自己的地形埋住：{ $rows } 行里有 { $holes } 格被盖住。
    .lull = 挖掘不及：{ $seconds } 秒里几乎没有受到攻击，却仍有 { $rows } 行高，随后来了 { $lines } 行的爆发。
    .stranded = 挖掘不及：最后 { $seconds } 秒里，垃圾行始终不少于 { $rows } 行。
    .blunder = 挖掘不及：第 { $piece } 块的 { $letter } 在 { $rows } 行高处严重失误，此后再没恢复过来。
    .fatal = 挖掘不及：第 { $piece } 块的 { $letter } 断了从 { $rows } 行往下的路，换一步本来有路。
cause-greed = 贪心
    .sentence = 贪心：堆到 { $rows } 行，其中 { $built } 行是自己堆的，{ $lines ->
        [0] 最后无处可放
       *[other] 于是 { $lines } 行就足以致命
    }。
    .uncancelled = 贪心：第 { $piece } 块的 { $letter } 在 { $rows } 行高处吃下了本可抵消的垃圾行。
    .lull = 贪心：{ $seconds } 秒里几乎没有受到攻击，却仍有 { $rows } 行高，随后来了 { $lines } 行的爆发。
    .waiting = 贪心：垃圾行的洞口开着，却从 { $rows } 行起把最后 { $pieces } 块都堆了上去，一行没消。
cause-misdrop = 误放
    .sentence = 第 { $piece } 块在 { $rows } 行高时误放了 { $letter }，{ $lines ->
        [0] 再也没能恢复
        [1] 再也没能恢复
       *[other] 随后又来了 { $lines } 行，再也没能恢复
    }。
    .fatal = 第 { $piece } 块在 { $rows } 行高时误放了 { $letter }，无法挽回。
cause-opener = 开局
    .sentence = 输在开局：前 { $pieces } 块收到 { $lines } 行，自己的攻击是 { $own } 行。
    .perfect = 输在开局的全消：前 { $pieces } 块收到 { $lines } 行，自己的攻击是 { $own } 行。
    .unplayed = 还没放下方块就输了。
cause-forfeit = 认输
    .sentence = 认输或离开了对局。
chance-last = 最后的机会：第 { $piece } 块，{ $letter } { $point ->
    [misdrop] 被误放了
    [perfect] 本可为全消做准备
    [cancel] 本可抵消 { $lines } 行
    [dig] 本可挖掘
    [hold] 本可用消行挡住垃圾行
    [clear] 本可消 { $lines } 行
    [counter] 本可为抵消 { $lines } 行做准备
    [open] 本可开始挖掘
    [prepare] 本可为消 { $lines } 行做准备
    [swap] 先放会更安全
   *[place] 有更安全的位置
}。

## 结果从何而来

share-decisions = 你的决策
    .help = 与稳健的走法相比，你的走法对胜率的影响。
share-misdrops = 你的误放
    .help = 你因按错键而失去的胜率。
share-their-decisions = 对手的决策
    .help = 与稳健的走法相比，对手的走法对你胜率的影响。
share-their-misdrops = 对手的误放
    .help = 对手按错键送给你的胜率。
share-speed = 速度
    .help = 较快一方多放的方块所值的胜率。
share-pieces = 方块的运气
    .help = 双方的每个新方块，与这一包可能给出的所有方块相比。
share-holes = 洞的运气
    .help = 双方垃圾行的每个洞，与它可能出现的所有列相比。
share-unexplained = 未能解释
    .help = 不属于以上各项的部分，例如胜率没有预见到的结局。

## 该练什么

weakness-cost = { $moves } 步，平均每局失去 { $points } 点胜率；对手因同样的原因失去 { $opponent } 点。
weakness-speed-cost = 对手的速度平均每局夺走 { $points } 点胜率。
weakness-speed-advice = 当前方块还在下落时就想好下一块的位置，两种放法差不多时选简单的。40行竞速能养成这个习惯。

## 转折点。连续几步同类的失误算作一个。

episode-move = 第 { $piece } 块。{ $reason }
episode-run = 第 { $first } 至 { $last } 块：有 { $moves } 步{ $fault }。
episode-openers = 走错了开局
episode-digging = 没有挖掘，反而埋住了垃圾行
episode-holes = 留下了洞
episode-spins = 浪费了 T 块和旋转消除
episode-timing = 没把握好应对垃圾行的时机
episode-chains = 断了连击或 B2B
episode-finishing = 错过了击杀
episode-survival = 在高处冒险
episode-stacking = 堆出了难以攻击的地形
episode-misdrops = 误放
episode-only-move = 第 { $piece } 块：一步很难的 { $letter }，也是唯一可行的一步。胜率 { $chance }%，次佳的一步只有 { $other }%。

## 误放，以及难按的建议

fault-misdrops = 误放
slip-reason = 这一步是误放：{ $piece } { $how ->
    [left] 向左偏了一列
    [right] 向右偏了一列
    [turned] 转错了方向
    [dropped] 因连按两次硬降而直接落下了
   *[stuck] 还没到位就锁定了
}。
keying-tuck = 操作较难：软降后塞入
keying-spin = 操作较难：复杂的旋入
keying-long = 操作较难：按键多

## 开局定式

opening-left = 脱离了{ $name }，定式的下一步是{ $place }。
    .no-way = { $name }到此为止：这些方块搭不出它的任何后续。
opening-until = { $name }（到第 { $piece } 块）
opening-with = { $name }：{ $openers }
opening-of = { $name } 的开局定式
opening-question = 哪个开局管用？
opening-none = 没有定式里的开局。
opening-record = 搭了 { $built } 次：赢 { $won } 次，{ $paid } 次打出了目标，三包内攻击 { $attack } 行。
