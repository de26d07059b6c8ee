habit-often = 每 { $pieces } 块一次
habit-never = 没有
habit-cost = 每 { $pieces } 块出现一次，每 { $moves } 次就相当于丢掉一局。
habit-no-trend = 复盘满 { $rounds } 局后才能看出趋势。
habit-steady = 没有明显变化：之前{ $earlier }，最近{ $later }。
habit-better = 有进步：之前{ $earlier }，最近{ $later }。
habit-worse = 在退步：之前{ $earlier }，最近{ $later }。

lesson-openers = 前两包是一局里唯一能背下来的部分。为每种起手准备一个定式，方块或垃圾行一旦不合适，就立刻改为普通堆叠。
lesson-digging = 压在垃圾洞上的每一格，都是用到这个洞之前必须先消掉的一行。落块前先找到接下来的两个洞，把方块堆到别的列上。
lesson-holes = 一个洞要花好几块才能重新打开，这几块打不出任何攻击。给 O 留一块平地，给 S 和 Z 留一个台阶，没处放的方块就暂存。
lesson-spins = T旋消二只用一半的行数就有消四的攻击，而每包只有一个 T。看到 T 要来就开始搭槽，槽只差一块时就把 T 暂存。
lesson-timing = 同样的攻击，时机对了更值钱，所以消行前先看双方的垃圾槽。接下垃圾行会有危险时就抵消，对手很高时就立刻打出去。
lesson-chains = B2B 和连击会给每次消行加攻击，随手一块就会断掉。非必要不削行，连击时先确认下一块也能消。
lesson-finishing = 快到顶的对手几秒后就能缓过来，所以哪怕地形变难看，也要马上打出全部攻击。自己的地形不超过四行时，先找全消。
lesson-survival = 你的真实高度是地形加上即将到来的垃圾行。它接近顶部时就放弃搭建：能消就消，并让方块生成的中间几列保持低位。
lesson-stacking = 攻击来自只有一口井、表面什么方块都能放的地形。每一块都要给后两块留好位置，别留下只有 I 才能填的第二口井。
lesson-misdrops = 误放是想法对了、按键错了，原因是速度超过了手的把握。每个位置都固定用同样的最少按键，放慢速度，直到不再按错。

progress-scope = 选择对局
progress-change = 更改…
progress-date = %Y年%-m月%-d日
progress-span-rounds = 最近 { $count } 局
progress-span-days = { $count ->
    [1] 最近 24 小时
   *[other] 最近 { $count } 天
}
progress-span-all = 全部时间
progress-span-dates = 指定日期
progress-from = 从
progress-until = 到
progress-everybody = 所有对手
progress-any-rules = 所有规则
progress-opponent = 对手
progress-any-opponent = 所有人
progress-find-opponent = 按名字查找
progress-show = 显示 { $count } 局
progress-out-of-scope = 没有符合条件的对局。
progress-judging = 已复盘 { $judged } 局，共 { $count } 局，从最新的开始…
progress-judged = 已复盘 { $count } 局
progress-waiting = 对局复盘后会显示在这里。
progress-too-few = 局数太少，还算不上规律。
progress-close = 它与“{ $second }”的差距仍可能只是偶然。
progress-rest = 显示其余 { $count } 项
progress-today = 今日错题

progress-deaths = 我是怎么输的？
progress-death = { $losses } 场败局中有 { $count } 场是这样输的。
progress-no-losses = 这些对局你一局也没输。
progress-luck-even = 方块和洞的运气大致持平。
progress-luck-bad = 方块和洞的运气让你少赢约 { $rounds } 局。
progress-luck-good = 方块和洞的运气让你多赢约 { $rounds } 局。
progress-losses = { $count } 场败局
    .help = 最新的在前。点击即可从最后的机会（没有则从终局）开始复盘。
progress-round = 第 { $number } 局

progress-habits = 什么让我损失最大？
    .help = 各习惯在全部失误损失中所占的比例。点击可查看要领、相关的步和专项练习。
progress-no-habits = 没有：机器人没有发现失误。
progress-gap = 与对手相比，你差得最多的是“{ $name }”：约合 { $rounds } 局。
progress-lesson = 要领
progress-drill = 专项练习
progress-drill-misdrops = 练手需要时间压力，所以这项练习是 40 行竞速。先争取没有非极简操作，再追求成绩。
progress-practice-instead = 这些步不适合做成错题，改为打开对应的练习。
progress-frequency = 每 100 块出现的次数（逐局）
progress-moves = 相关的 { $count } 步
    .help = 损失最大的在前。点击即可复盘这一步。
progress-more = 显示更多

progress-trend = 有进步吗？
progress-too-early = 还言之过早
progress-steady = 没有明显变化
progress-better = 有进步
progress-worse = 退步了
progress-mixed = 有进有退
progress-needs = 看出趋势需要 { $least } 局，目前有 { $count } 局。
progress-halves = 前 { $earlier } 局与后 { $later } 局的对比。只有运气解释不了的差距才算变化。
progress-accuracy = 准确度
progress-wins = 获胜局数占比
progress-gained = 进步
progress-lost = 退步
progress-level = 无明显变化
progress-other-opponents = 对手不同

progress-rung = 离上一级还有多远？
    .help = 你在 { $rules } 规则下已复盘的 { $count } 局，对比该等级刚在同一规则下自我对战的 { $pieces } 块。
progress-rung-name = 第 { $rung } 级
progress-you = 你
progress-rung-attack = 第 { $rung } 级每分钟攻击 { $its } 行，你是 { $own } 行。{ $advice }
progress-ahead = 攻击不落下风
    .help = 剩下的就是像它一样活下来。
progress-slower = 它更快
    .help = 你每块的攻击已经够了，差距在速度。
progress-weaker = 它每块攻击更高
    .help = 你的速度已经够了，要让每一块打出更多攻击。
progress-behind = 它更快，攻击也更高
    .help = 速度和每块的攻击都有差距。
