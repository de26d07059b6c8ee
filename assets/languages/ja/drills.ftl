## The review of a move

review-round = ラウンド{ $number }/{ $count }
    .won = ラウンド{ $number }/{ $count }：勝ち
    .lost = ラウンド{ $number }/{ $count }：負け
review-round-back = 前のラウンド
review-round-on = 次のラウンド
review-drill = この手をドリルで解く
