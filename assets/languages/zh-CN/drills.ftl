## The review of a move

review-round = 第 { $number }/{ $count } 局
    .won = 第 { $number }/{ $count } 局：胜
    .lost = 第 { $number }/{ $count } 局：负
review-round-back = 上一局
review-round-on = 下一局
review-drill = 把这一步做成错题
