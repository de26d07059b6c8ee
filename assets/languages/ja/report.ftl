# 対戦のレポート。どちらのプレイヤーも読むので、文には名前を入れません。

## ラウンドの敗因

cause-outpaced = 速度負け
    .sentence = 速度負けです。毎秒{ $own }ミノに対し、相手は{ $other }ミノでした。
    .besides = 速度も勝者が上で、毎秒{ $other }ミノ対{ $own }ミノでした。
    .stall = { $piece }手目に{ $seconds }秒かかりました。
cause-out-attacked = 火力負け
    .sentence = 火力負けです。最後の{ $seconds }秒の火力は{ $own }ライン対{ $other }ラインでした。
    .flurry = 最後に火力負けしました。{ $rows }段のところに{ $seconds }秒以内で{ $lines }ラインを受け、自分の火力は{ $own }ラインでした。
    .digging = 掘りながら火力負けしました。最後の{ $pieces }ミノで{ $dug }段を掘りましたが、さらに{ $lines }ラインを受けました。
cause-spike = スパイク
    .sentence = { $rows }段のところに{ $lines }ラインのスパイクを受けて窒息しました。
    .finished = { $rows }段のところに{ $lines }ラインのスパイクを受け、続く{ $more }ラインで窒息しました。
    .origin = { $piece }手目に{ $lines }ラインのスパイクを受け、そのまま下げられませんでした。
cause-failed-to-dig = 掘り遅れ
    .sentence = 掘り遅れです。最後の{ $pieces }ミノで掘ったおじゃまは{ $dug }段で、その間に{ $lines }ラインを受け、{ $left }段が残りました。
    .holes = 自分の地形に埋もれました。{ $rows }段の中に、ふさがったマスが{ $holes }個あります。
    .lull = 掘り遅れです。攻撃の少ない{ $seconds }秒間のあとも{ $rows }段のままで、そこへ{ $lines }ラインのスパイクを受けました。
    .stranded = 掘り遅れです。最後の{ $seconds }秒間、おじゃまがずっと{ $rows }段以上残っていました。
    .blunder = 掘り遅れです。{ $piece }手目の{ $letter }（高さ{ $rows }段）が大悪手で、その後は立て直せませんでした。
    .fatal = 掘り遅れです。{ $piece }手目の{ $letter }で{ $rows }段から下りる道がなくなりました。別の手なら残っていました。
cause-greed = 欲張り
    .sentence = 欲張りです。{ $rows }段まで積み（うち{ $built }段は自分のミノ）、{ $lines ->
        [0] 置き場がなくなりました
       *[other] { $lines }ラインで窒息しました
    }。
    .uncancelled = 欲張りです。{ $piece }手目の{ $letter }（高さ{ $rows }段）で、相殺できたおじゃまを受けてしまいました。
    .lull = 欲張りです。攻撃の少ない{ $seconds }秒間のあとも{ $rows }段のままで、そこへ{ $lines }ラインのスパイクを受けました。
    .waiting = 欲張りです。おじゃまの穴が開いていたのに、{ $rows }段から最後の{ $pieces }ミノを消さずに積みました。
cause-misdrop = 置きミス
    .sentence = { $piece }手目、{ $rows }段で{ $letter }を置きミスし、{ $lines ->
        [0] 立て直せませんでした
        [1] 立て直せませんでした
       *[other] 続く{ $lines }ラインから立て直せませんでした
    }。
    .fatal = { $piece }手目、{ $rows }段で{ $letter }を置きミスし、それが致命傷になりました。
cause-opener = 開幕
    .sentence = 開幕で敗れました。最初の{ $pieces }ミノで{ $lines }ラインを受け、火力は{ $own }でした。
    .perfect = 開幕のパフェで敗れました。最初の{ $pieces }ミノで{ $lines }ラインを受け、火力は{ $own }でした。
    .unplayed = ミノを置く前に敗れました。
cause-forfeit = 棄権
    .sentence = 棄権したか、退出しました。
chance-last = 最後のチャンスは{ $piece }手目です。{ $point ->
    [misdrop] { $letter }を置きミスしました
    [perfect] { $letter }からパフェにつなげられました
    [cancel] { $letter }で{ $lines }ラインを相殺できました
    [dig] { $letter }で掘れました
    [hold] { $letter }でラインを消せば、おじゃまを止められました
    [clear] { $letter }で{ $lines }ライン消せました
    [counter] { $letter }から{ $lines }ラインの相殺につなげられました
    [open] { $letter }から掘り始められました
    [prepare] { $letter }から{ $lines }ライン消しにつなげられました
    [swap] { $letter }を先に置くほうが安全でした
   *[place] { $letter }にはもっと安全な置き場がありました
}。

## 結果の内訳

share-decisions = あなたの判断
    .help = 堅実な手と比べて、あなたの手が勝率をどれだけ動かしたかです。
share-misdrops = あなたの置きミス
    .help = あなたの操作ミスで失った勝率です。
share-their-decisions = 相手の判断
    .help = 堅実な手と比べて、相手の手があなたの勝率をどれだけ動かしたかです。
share-their-misdrops = 相手の置きミス
    .help = 相手の操作ミスで得た勝率です。
share-speed = 速度
    .help = 速いほうが多く置いたミノの価値です。
share-pieces = ミノの運
    .help = 双方の新しいミノを、その巡から来る可能性のあったミノすべてと比べたものです。
share-holes = 穴の運
    .help = 双方のおじゃまの穴を、ありえたすべての列と比べたものです。
share-unexplained = 説明できない分
    .help = 勝率が予測できなかった決着など、どれにも当たらない分です。

## 練習すること

weakness-cost = { $moves }手で、1ラウンドあたり勝率を{ $points }ポイント失いました。相手が同じ理由で失ったのは{ $opponent }ポイントです。
weakness-speed-cost = 相手の速度に、1ラウンドあたり勝率を{ $points }ポイント奪われました。
weakness-speed-advice = 今のミノを動かしている間に次の置き場を決め、迷ったら簡単なほうを選びましょう。40ラインでその癖がつきます。

## 分かれ目。同じ種類のミスが続いたものは一つにまとめます。

episode-move = { $piece }手目。{ $reason }
episode-run = { $first }～{ $last }手目のうち{ $moves }手で、{ $fault }。
episode-openers = 開幕の手順を誤りました
episode-digging = 掘らずにおじゃまを埋めました
episode-holes = 穴を作りました
episode-spins = Tミノやスピンを無駄にしました
episode-timing = おじゃまへのタイミングを誤りました
episode-chains = RENやB2Bを切りました
episode-finishing = とどめを逃しました
episode-survival = 高い位置で危険を冒しました
episode-stacking = 火力の出にくい地形にしました
episode-misdrops = 置きミスをしました
episode-only-move = { $piece }手目。難しい{ $letter }で、これだけが正解でした。勝率は{ $chance }%、次善手では{ $other }%です。

## 置きミスと、操作の難しい手

fault-misdrops = 置きミス
slip-reason = 置きミスです。{ $piece }{ $how ->
    [left] が置き場より1列左に落ちました
    [right] が置き場より1列右に落ちました
    [turned] の向きが違いました
    [dropped] がハードドロップの二度押しでそのまま落ちました
   *[stuck] が置き場に入る前に固定されました
}。
keying-tuck = 操作が難しい：差し込み
keying-spin = 操作が難しい：複雑な回転入れ
keying-long = 操作が難しい：入力が多い

## 開幕テンプレ

opening-left = { $name }から外れました。定石は{ $place }です。
    .no-way = { $name }はここまでです。このミノ順に合う続きはありません。
opening-until = { $name }（{ $piece }手目まで）
opening-with = { $name }：{ $openers }
opening-of = { $name }の開幕テンプレ
opening-question = どの開幕が効いている？
opening-none = 定石にあるものはありません。
opening-record = { $built }回組んで{ $won }勝。狙いまで組めたのは{ $paid }回、3巡の火力は{ $attack }です。
