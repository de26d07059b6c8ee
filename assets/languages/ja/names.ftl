# The names of styles, modes, openers, actions and losses.

## What keys do

action-left = 左移動
action-right = 右移動
action-soft-drop = ソフトドロップ
action-hard-drop = ハードドロップ
action-turn-right = 右回転
action-turn-left = 左回転
action-turn-half = 180度回転
action-hold = ホールド
action-floor-drop = 接地まで落とす
action-pause = ポーズ
action-restart = やり直す
action-add-garbage = おじゃまを1段追加
action-undo = 一手戻す
action-redo = 一手進める
action-hint = ヒント
action-panel = サイドパネル
action-grid = グリッド
action-volume-down = 音量を下げる
action-volume-up = 音量を上げる
action-overlay = 遅延の表示
action-fullscreen = フルスクリーン
key-unbound = 未設定

## How a round was lost

loss-block-out = 次のミノが出現できません
loss-lock-out = 盤面より上でミノが固定されました
loss-pushed-out = おじゃまに押し出されました
loss-flooded = おじゃまが溜まりすぎました
loss-forfeit = 投了

## Practice

family-sprint = スプリント
    .task = できるだけ速くラインを消しましょう。
family-ultra = ウルトラ
    .task = 2分間でできるだけ多くの火力を出しましょう。
family-cheese = チーズレース
    .task = タイムを競って掘り切りましょう。Botの手数に並べますか？
family-survival = サバイバル
    .task = 次々に来る攻撃をできるだけ長く耐えましょう。
family-4-wide = 4列REN
    .task = 毎手ラインを消して、RENを伸ばしましょう。
family-openers = 開幕テンプレ
    .task = ガイド付きで覚えてから、見ずに組みましょう。
family-perfect-clears = パフェ
    .task = 盤面を空にしましょう。必ず解け、だんだん難しくなります。
family-attack = 火力 { $figure }
family-combo = { $figure } REN
family-in-a-row = { $figure }問連続
mode-lines = { $count }ライン
mode-rows = { $count }段
mode-rate = 毎分{ $count }ライン
mode-rising = だんだん激しく
mode-two-minutes = 2分間
mode-endless-well = エンドレス
mode-puzzles = パズル
family-sprint-title = スプリント { $count }ライン
family-cheese-title = チーズレース { $count }段
family-survival-title = サバイバル 毎分{ $count }ライン
family-rising-title = サバイバル だんだん激しく
exercise-not-tried = 未挑戦
exercise-extra-presses = 入力が{ $faults }回多すぎます。
exercise-off-the-opener = { $piece }ミノをそこに置くとテンプレを完成できません。

## The plans that the coach knows beside the openers

opener-way-to-perfect-clear = パフェへの手順
opener-way-to-triple = Tスピントリプルへの手順
opener-way-to-spin = 最初のTスピンへの手順
opener-start = 開幕テンプレの出だし
opener-tuck = 予定どおりの差し込み
opener-skim = 予定どおりの削り
opener-part-of-spin = Tスピンの一部
opener-4-wide = 4列REN

## Results

exercise-tries = { $all }回中{ $clean }回、{ $share }%
outcome-winner = 勝者：{ $name }
outcome-draw = 引き分け
outcome-finished = 完走
outcome-topped-out = 窒息
outcome-none = 結果なし

## The presses that make a move

key-das-left = 左溜め
key-das-right = 右溜め
key-tap-left = 左
key-tap-right = 右
key-down-a-row = 1段下げる

## In the list of what a backup has brought

language-corrections = メッセージの修正：{ $count }

## Notes in a replay

note-hint = ヒントを使用
note-take-over = ここから引き継ぎ

## The timing overlay

overlay-rate = 毎秒{ $rate }フレーム
overlay-frame = フレーム { $usual } ms、99パーセンタイル { $worst } ms
overlay-main = メインスレッド { $usual } ms、99パーセンタイル { $worst } ms
overlay-model = うちゲーム { $usual } ms、99パーセンタイル { $worst } ms
overlay-delay = 入力から表示まで { $delay } ms
overlay-no-delay = 入力から表示まで：未測定
