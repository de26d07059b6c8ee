## The review of a move

review-round = ラウンド{ $number }/{ $count }
    .won = ラウンド{ $number }/{ $count }：勝ち
    .lost = ラウンド{ $number }/{ $count }：負け
review-round-back = 前のラウンド
review-round-on = 次のラウンド
review-drill = この手をドリルで解く
review-time = { $seconds }秒（普段は{ $usual }秒）
    .decision = 判断のミス：{ $seconds }秒（普段は{ $usual }秒）
    .slip = 操作のミス：{ $seconds }秒（普段は{ $usual }秒）
review-slip = 置きミス
review-slips = うち置きミス{ $count }
review-best-hard = 最善手（操作が難しい）
review-top-out = 窒息ライン
    .above = 窒息は{ $count }段上
review-rows-below = 下にあと{ $count }段
review-opponent-rows = 相手の高さ{ $rows }段
review-lands-now = この手の後におじゃま{ $lines }ライン
review-lands-in = { $pieces }手後におじゃま{ $lines }ライン
review-lands-between = { $first }〜{ $last }手後におじゃま{ $lines }ライン

## Playing a drill out

drill-task = もっと良い手順は？
drill-idea-attack = 火力につなげよう
drill-idea-dig = そのまま掘ろう
drill-idea-cancel = 相殺しよう
drill-idea-combo = 消し続けよう
drill-idea-stack = きれいに積もう
drill-so-far = ここまで{ $count }手は正解です。続けてください。
drill-played-out = { $count }手で完成しました。図は最初の手です。
drill-missed-after = { $count }手目までは正解でした。図はその次の手です。
drill-none = ドリルはありません
    .advice = ドリルは、ここで遊んだ対戦や読み込んだ対戦のミスから作られ、身につくまで繰り返し出ます。
drill-play = 対戦する

## Today

today = 今日のドリル
    .new = 損の大きいミスを{ $minutes }分
    .due = { $minutes }分のドリル（復習{ $count }問）
today-left = 残り{ $minutes }分
today-last = 最後の問題
today-extra = 延長中
today-seeking = 最近のラウンドからミスを探しています…
today-over = 今日の10分は終わりです。続きは明日どうぞ。
today-more = もっと続ける

## The teaching match

teaching = 指導対戦
    .help = 大悪手で止まります。レート対象外
teaching-stopped = 時計を止めました
teaching-cost = 残っていた勝率の{ $share }%を失いました
teaching-retry = この手をやり直す
teaching-play-on = このまま続ける
teaching-show-best = 最善手を見る
teaching-once-more = 別の場所へ
