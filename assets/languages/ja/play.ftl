# A match or an exercise being played, drills, touch, and the page around the game.

touch-buttons = ボタン
touch-gestures = ジェスチャー
touch-when = 画面に触れると有効になり、キーを押すと消えます。
touch-move = 左右に移動。長押しで連続移動します。
    .gesture = 左右にドラッグして移動します。
touch-turn = 回転
    .gesture = 画面の左半分をタップで左回転、右半分で右回転します。
touch-soft-gesture = 下にドラッグして止めるとソフトドロップします。
touch-hard-gesture = 下にフリックするとハードドロップします。
touch-hold = ミノを取っておく
    .gesture = 上にフリックするとホールドします。
touch-drop = ドロップ
touch-garbage = おじゃま
touch-panel = パネル
touch-arrange = ボタンの位置と大きさ
    .help = ドラッグで移動、タップで選んで大きさを変えます。縦持ちと横持ちは別々に保存されます。
touch-smaller = 小さく
touch-larger = 大きく
touch-reset = 元に戻す

place-board = 盤面
place-what-about = この手は？
place-turn = 回転
place-hold = 交換
place-ask = 判定
place-finger = 左の盤面でミノをドラッグし、タップで回転します。
place-mouse = 置く場所を指してクリックします。右クリックかホイールで回転します。
place-live-finger = 置く場所に触れ、タップで回転し、ドロップで決定します。
place-live-mouse = キーで操作するか、盤面をクリックしてマウスで置きます。
