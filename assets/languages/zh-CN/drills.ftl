## The review of a move

review-round = 第 { $number }/{ $count } 局
    .won = 第 { $number }/{ $count } 局：胜
    .lost = 第 { $number }/{ $count } 局：负
review-round-back = 上一局
review-round-on = 下一局
review-drill = 把这一步做成错题
review-time = 用时 { $seconds } 秒（平时 { $usual } 秒）
    .decision = 判断失误，用时 { $seconds } 秒（平时 { $usual } 秒）
    .slip = 手误，用时 { $seconds } 秒（平时 { $usual } 秒）
review-slip = 误放
review-slips = 其中误放 { $count }
review-best-hard = 最佳（操作较难）
review-top-out = 顶出线
    .above = 顶出线高 { $count } 行
review-rows-below = 下方还有 { $count } 行
review-opponent-rows = 对手高 { $rows } 行
review-lands-now = 这一块之后升起 { $lines } 行
review-lands-in = { $pieces } 块之后升起 { $lines } 行
review-lands-between = { $first } 至 { $last } 块之后升起 { $lines } 行

## Playing a drill out

drill-task = 找出更好的走法
drill-idea-attack = 接着打出攻击
drill-idea-dig = 接着挖开
drill-idea-cancel = 接着抵消
drill-idea-combo = 继续连消
drill-idea-stack = 保持平整
drill-so-far = 已走对 { $count } 步，请继续。
drill-played-out = 共用 { $count } 步完成，图中是第一步。
drill-missed-after = 前 { $count } 步是对的，图中是下一步。
drill-none = 没有待做的错题
    .advice = 错题来自你在这里进行或导入的对局中的失误，会反复出现，直到掌握。
drill-play = 开始对局

## Today

today = 今日错题
    .new = 用 { $minutes } 分钟练代价最大的失误
    .due = { $minutes } 分钟错题，{ $count } 题到期
today-left = 还剩 { $minutes } 分钟
today-last = 最后一题
today-extra = 加练
today-seeking = 正在最近的对局中查找失误…
today-over = 今天的十分钟结束了，明天再继续。
today-more = 继续练习

## The teaching match

teaching = 指导对局
    .help = 严重失误时暂停，不计等级分
teaching-stopped = 计时已暂停
teaching-cost = 这一步丢掉了 { $share }% 的胜算
teaching-retry = 重走这一步
teaching-play-on = 照此继续
teaching-show-best = 显示最佳走法
teaching-once-more = 换个位置
