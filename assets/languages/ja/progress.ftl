habit-often = { $pieces }ミノに1回
habit-never = なし
habit-cost = { $pieces }ミノに1回起きていて、{ $moves }回ごとに1ラウンドを失う計算です。
habit-no-trend = 傾向を見るには、検討済みのラウンドが{ $rounds }必要です。
habit-steady = はっきりした変化はありません：以前は{ $earlier }、最近は{ $later }。
habit-better = 改善しています：以前は{ $earlier }、最近は{ $later }。
habit-worse = 悪化しています：以前は{ $earlier }、最近は{ $later }。

lesson-openers = 最初の2巡は、対戦の中で唯一暗記できる部分です。ツモごとにテンプレを1つ覚え、ミノやおじゃまが合わなければすぐ普通の積みに切り替えましょう。
lesson-digging = おじゃまの穴の上に置いたブロックは、その穴を使う前に消さなければならないラインになります。置く前に次の2つの穴を確かめ、ほかの列に積みましょう。
lesson-holes = 穴を開け直すには数ミノかかり、その間は火力が出ません。O用の平らな場所とS・Z用の段差を残し、置き場のないミノはホールドしましょう。
lesson-spins = Tスピンダブルは半分のラインでクアッドと同じ火力になりますが、Tは1巡に1つしか来ません。Tが見えたら形を作り始め、あと1手で完成するならTをホールドしましょう。
lesson-timing = 同じ火力でも撃つ時で価値が変わるので、消す前に両方のゲージを見ましょう。受けると危ないときは相殺し、相手が高いときはすぐに送ります。
lesson-chains = B2BとRENは消すたびに火力を上乗せしますが、不用意な1手で途切れます。削りは必要なときだけにして、REN中は次のミノでも消せるか確かめましょう。
lesson-finishing = 瀕死の相手も数秒で立て直すので、地形が崩れても今ある火力をすべて送りましょう。自分の地形が4段以下なら、まずパフェを探します。
lesson-survival = 本当の高さは、地形に予告中のおじゃまを足したものです。それが上端に近づいたら形はあきらめ、消せるラインを消して、ミノが出現する中央の列を低く保ちましょう。
lesson-stacking = 火力は、縦穴が1つだけでどのミノも置ける地形から生まれます。次の2つの置き場が残るように置き、Iでしか埋まらない2つ目の縦穴は作らないようにしましょう。
lesson-misdrops = 置きミスは考えが正しくても操作を誤ったもので、指が確実に動く速さを超えると起こります。置き場所ごとにいつも同じ最少の操作を使い、失敗しなくなるまで速度を落としましょう。

progress-scope = 対象のラウンド
progress-change = 変更…
progress-date = %Y/%m/%d
progress-span-rounds = 直近{ $count }ラウンド
progress-span-days = { $count ->
    [1] 直近24時間
   *[other] 直近{ $count }日
}
progress-span-all = 全期間
progress-span-dates = 日付で指定
progress-from = 開始
progress-until = 終了
progress-everybody = すべての相手
progress-any-rules = すべてのルール
progress-opponent = 相手
progress-any-opponent = 全員
progress-find-opponent = 名前で検索
progress-show = { $count }ラウンドを表示
progress-out-of-scope = この条件に合うラウンドはありません。
progress-judging = { $count }ラウンド中{ $judged }ラウンドを検討済み（新しい順）…
progress-judged = { $count }ラウンドを検討済み
progress-waiting = ラウンドの検討が進むと表示されます。
progress-too-few = 傾向と言うには、まだラウンドが少なすぎます。
progress-close = 「{ $second }」との差は、まだ偶然かもしれません。
progress-rest = ほか{ $count }件を表示
progress-today = 今日のドリル

progress-deaths = どう負けている？
progress-death = { $losses }敗のうち{ $count }敗がこの負け方です。
progress-no-losses = この中に負けたラウンドはありません。
progress-luck-even = ツモと穴の運は五分でした。
progress-luck-bad = ツモと穴の運で、約{ $rounds }ラウンド分の損をしました。
progress-luck-good = ツモと穴の運で、約{ $rounds }ラウンド分の得をしました。
progress-losses = { $count }敗
    .help = 新しい順です。選ぶと、最後のチャンス（なければ終局）の検討を開きます。
progress-round = ラウンド{ $number }

progress-habits = いちばんの損は？
    .help = ミスによる損失全体に占める割合です。選ぶと、コツと該当する手、ドリルを開きます。
progress-no-habits = ありません。Botはミスを見つけませんでした。
progress-gap = 相手と比べて最も差があるのは「{ $name }」で、約{ $rounds }ラウンド分です。
progress-lesson = コツ
progress-drill = これを練習する
progress-drill-misdrops = 指の練習には時間の圧が必要なので、ドリルは40ラインです。タイムより先に、最適化ミス0を目指しましょう。
progress-practice-instead = ドリルにできる手がないため、代わりに合う練習を開きます。
progress-frequency = 100ミノあたりの回数（ラウンドごと）
progress-moves = 該当する{ $count }手
    .help = 損の大きい順です。選ぶと、その手の検討を開きます。
progress-more = さらに表示

progress-trend = 上達している？
progress-too-early = まだ分かりません
progress-steady = はっきりした変化なし
progress-better = 上達しています
progress-worse = 下がっています
progress-mixed = 一長一短です
progress-needs = 傾向を見るには{ $least }ラウンド必要です（現在{ $count }）。
progress-halves = 前半{ $earlier }ラウンドと後半{ $later }ラウンドの比較です。偶然で説明できない差だけを変化とみなします。
progress-accuracy = 精度
progress-wins = 勝ったラウンド
progress-gained = 向上
progress-lost = 低下
progress-level = 変化なし
progress-other-opponents = 相手が異なる

progress-rung = 1つ上の段との差は？
    .help = { $rules }での検討済み{ $count }ラウンドと、この段が同じルールで自己対戦した{ $pieces }ミノの比較です。
progress-rung-name = { $rung }段
progress-you = あなた
progress-rung-attack = 1分あたりの火力は{ $rung }段が{ $its }ライン、あなたが{ $own }ラインです。{ $advice }
progress-ahead = 火力は互角以上
    .help = あとは、同じくらい生き残れるかどうかです。
progress-slower = 速さで負けています
    .help = 1ミノあたりの火力は足りているので、差は速さです。
progress-weaker = 効率で負けています
    .help = 速さは足りているので、1ミノあたりの火力を上げましょう。
progress-behind = 速さと効率の両方で負けています
    .help = 速さと1ミノあたりの火力の両方に差があります。
