# The lab.

## The panel

lab-stats = 统计
lab-weights = 权重
lab-why = 原因
lab-test = 测试
lab-profiles = 配置
lab-freeze = 冻结
    .help = 局面冻结时，走法会随滑块变化
lab-resume = 继续
lab-step = 单步
    .help = 走一块后冻结
lab-left = 左
lab-right = 右
lab-edited = { $name }（已改）

## Weights

lab-last-good = { $cause }。正在使用上一次有效的值。
lab-undo = 撤销
lab-revert = 全部还原
    .help = 恢复到保存时的权重
lab-changed = 已改 { $count } 项
lab-style = 风格、等级与速度
lab-thinking-time = 思考时间
    .help = 每步的毫秒数，代替等级对应的节点数。
lab-term-help = { $help }。默认值 { $default }，在文件中写作 { $key }。
lab-locked = 已锁定
lab-lock = 锁定
    .help = 调优不会改动已锁定的权重
lab-reset = 重置
    .help = 恢复默认值 { $default }
lab-reloaded = 已重新载入“{ $name }”

## Why this move

lab-no-thought = 按“冻结”或“单步”来查看一步。
lab-weighing = 正在评估候选走法
lab-search = 第 { $piece } 块  ·  深度 { $depth }  ·  { $nodes } 节点  ·  { $time } ms
lab-wins = 胜率 { $chance }%
lab-after-pieces = { $count } 块之后
lab-win-chance = 胜率
lab-attack = 攻击
lab-height = 高度
lab-holes = 洞
lab-keeps = 保留
    .hold = 暂存 { $piece }
    .slot = T槽
    .combo = 连击
lab-slips = 在这个等级它会误放，走了 { $placement }。
lab-tops-out = 顶出
lab-chosen-move = { $placement }（选中）
lab-ends = 场地
lab-own-taste = 胜率是教练的判断。机器人按下面的评估项选择。
lab-for-chosen = 选中的走法占优：{ $points }
lab-for-alternative = 备选走法占优：{ $points }
lab-chosen = 选中
lab-alternative = 备选
lab-placement = { $piece }，{ $columns } 列
lab-spin = { $piece }，{ $columns } 列，旋
lab-gave-up = 机器人过早放弃了备选走法。单独搜索时，它的得分更高。
lab-counts = { $help }：{ $ours } 比 { $theirs }。

## Is it better?

lab-better = 结论：更强
lab-worse = 结论：更弱
lab-unclear = 结论：尚不明确
lab-standing = { $games } 局后得分率 { $score }%，可能在 { $low }% 至 { $high }% 之间。
lab-attack-per-piece = 每块攻击 { $ours } 比 { $theirs }。
lab-against = 对手
lab-seat-saved = 已保存的权重
lab-seat-edited = 编辑后的权重
lab-unchanged = 没有改动任何权重
lab-another-bot = 其他机器人
lab-own-bot = 内置
lab-external = 外部
lab-command = 命令
lab-no-bot = 那个座位不是机器人
lab-same-bot = 这就是同一个机器人。请改动权重，或另选一个。
lab-is-it-better = 变强了吗？
lab-comparing = 在后台用这些权重对局，直到结果明确。
lab-games = 已完成 { $games } 局，最多 { $most } 局
lab-compare = 比较
lab-score-by-game = 得分率随局数的变化
lab-interval = 95% 置信区间
lab-watch = 观看对局
lab-game-lost = 第 { $number } 局：负
lab-game-drawn = 第 { $number } 局：平
lab-game-won = 第 { $number } 局：胜
lab-score = 得分率
lab-cancel = 取消
lab-freeze-to-type = 冻结对局后才能输入

## Tuning

lab-tune-for-me = 自动调优
lab-no-tuning = 调优需要占用多个核心数分钟，因此只有安装版提供。
lab-round = 第 { $done } 轮，共 { $rounds } 轮
lab-checking = 正在用新的种子检验
lab-stop = 停止
lab-rounds = 轮数
    .help = 每轮进行几秒钟的自我对局。已锁定的权重保持不变。
lab-tune = 调优
lab-score-by-round = 对初始权重的得分率随轮数的变化
lab-first-measured = 第 { $round } 轮之后首次测量
lab-use-tuned = 使用这些权重
    .help = 撤销即可恢复你的权重

## Profiles

lab-kept-tuned = 调优后的权重已保存为配置“{ $name }”
lab-kept-edited = 编辑过的权重已保存为配置“{ $name }”
lab-saved-as = 已保存为“{ $name }”
lab-save-these = 保存这些权重
lab-name = 名称
lab-freeze-to-name = 冻结后可输入名称
lab-save-as-new = 另存为新配置
lab-my-bot = 我的机器人
lab-save = 保存
lab-replaces = 将覆盖“{ $name }”
lab-your-profiles = 你的配置
lab-no-profiles = 还没有。保存的配置会出现在这里和对局设置的对手列表中。
lab-undo-delete = 撤销删除
lab-delete = 删除
lab-rename = 重命名
lab-ok = 确定
lab-load = 载入
lab-duplicate = 创建副本
lab-differences = 差异
lab-download = 下载
lab-copy = 复制
lab-copied = 已复制。把这段文本存为 .ron 文件，就能在游戏中打开。
lab-there-and-now = { $term }：配置中 { $there }，当前 { $now }
lab-no-differences = 与当前使用的权重相同。
