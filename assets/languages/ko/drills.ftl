## The review of a move

review-round = 라운드 { $number }/{ $count }
    .won = 라운드 { $number }/{ $count }: 승리
    .lost = 라운드 { $number }/{ $count }: 패배
review-round-back = 이전 라운드
review-round-on = 다음 라운드
review-drill = 이 수를 복습 문제로 풀기
