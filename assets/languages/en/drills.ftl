## The review of a move

review-round = Round { $number } of { $count }
    .won = Round { $number } of { $count }: won
    .lost = Round { $number } of { $count }: lost
review-round-back = Previous round
review-round-on = Next round
review-drill = Drill this move
