# The names of styles, modes, openers, actions and losses.

## What keys do

action-left = 左移
action-right = 右移
action-soft-drop = 软降
action-hard-drop = 硬降
action-turn-right = 顺时针旋转
action-turn-left = 逆时针旋转
action-turn-half = 180 度旋转
action-hold = 暂存
action-floor-drop = 落到底
action-pause = 暂停
action-restart = 重开
action-add-garbage = 加一行垃圾行
action-undo = 撤销
action-redo = 重做
action-hint = 提示
action-panel = 侧栏
action-grid = 网格
action-volume-down = 减小音量
action-volume-up = 增大音量
action-overlay = 延迟显示
action-fullscreen = 全屏
key-unbound = 未绑定

## How a round was lost

loss-block-out = 下一块没有生成空间
loss-lock-out = 方块锁定在场地上方
loss-pushed-out = 被垃圾行顶出
loss-flooded = 待接收的垃圾行过多
loss-forfeit = 认输

## Practice

family-sprint = 竞速
    .task = 尽快消完指定行数。
family-ultra = 限时攻击
    .task = 在两分钟内打出尽可能多的攻击。
family-cheese = 奶酪竞速
    .task = 争分夺秒挖到底。你的块数能追平机器人吗？
family-survival = 生存
    .task = 在一波波攻击下尽量撑久一些。
family-4-wide = 4宽
    .task = 每一块都消行，打出最长的连击。
family-openers = 开局定式
    .task = 先照着轮廓学，再凭记忆搭出来。
family-perfect-clears = 全消
    .task = 清空场地。每题都有解，且越来越难。
family-attack = 攻击 { $figure }
family-combo = { $figure } 连击
family-in-a-row = 连续 { $figure } 题
mode-lines = { $count } 行
mode-rows = { $count } 行
mode-rate = 每分钟 { $count } 行
mode-rising = 逐渐加快
mode-two-minutes = 两分钟
mode-endless-well = 无尽的井
mode-puzzles = 谜题
family-sprint-title = { $count } 行竞速
family-cheese-title = 奶酪竞速 { $count } 行
family-survival-title = 生存，每分钟 { $count } 行
family-rising-title = 生存，逐渐加快
exercise-not-tried = 未尝试
exercise-extra-presses = 多按了 { $faults } 次。
exercise-off-the-opener = { $piece } 块放在那里就无法完成定式。

## The plans that the coach knows beside the openers

opener-way-to-perfect-clear = 通向全消的走法
opener-way-to-triple = 通向 T旋消三
opener-way-to-spin = 通向第一个 T旋
opener-start = 开局的起手
opener-tuck = 计划好的塞入
opener-skim = 计划好的削行
opener-part-of-spin = T旋的一部分
opener-4-wide = 4宽

## Results

exercise-tries = { $all } 次中 { $clean } 次，{ $share }%
outcome-winner = 胜者：{ $name }
outcome-draw = 平局
outcome-finished = 已完成
outcome-topped-out = 顶出
outcome-none = 无结果

## The presses that make a move

key-das-left = DAS 左移
key-das-right = DAS 右移
key-tap-left = 点按左移
key-tap-right = 点按右移
key-down-a-row = 下移一行

## In the list of what a backup has brought

language-corrections = 文本修正：{ $count }

## Notes in a replay

note-hint = 使用了提示
note-take-over = 从这里接手

## The timing overlay

overlay-rate = 每秒 { $rate } 帧
overlay-frame = 每帧 { $usual } ms，第 99 百分位 { $worst } ms
overlay-main = 主线程 { $usual } ms，第 99 百分位 { $worst } ms
overlay-model = 其中游戏 { $usual } ms，第 99 百分位 { $worst } ms
overlay-delay = 按键到画面 { $delay } ms
overlay-no-delay = 按键到画面：尚未测量
