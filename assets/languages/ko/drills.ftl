## The review of a move

review-round = 라운드 { $number }/{ $count }
    .won = 라운드 { $number }/{ $count }: 승리
    .lost = 라운드 { $number }/{ $count }: 패배
review-round-back = 이전 라운드
review-round-on = 다음 라운드
review-drill = 이 수를 복습 문제로 풀기
review-time = { $seconds }초 (평소 { $usual }초)
    .decision = 판단 실수, { $seconds }초 (평소 { $usual }초)
    .slip = 조작 실수, { $seconds }초 (평소 { $usual }초)
review-slip = 미스드롭
review-slips = 그중 미스드롭 { $count }
review-best-hard = 최선 (조작 어려움)
review-top-out = 탑아웃
    .above = 탑아웃은 { $count }줄 위
review-rows-below = 아래 { $count }줄 더
review-opponent-rows = 상대 높이 { $rows }줄
review-lands-now = 이 미노 뒤에 방해 { $lines }줄
review-lands-in = 미노 { $pieces }개 뒤에 방해 { $lines }줄
review-lands-between = 미노 { $first }~{ $last }개 뒤에 방해 { $lines }줄

## Playing a drill out

drill-task = 더 좋은 수순 찾기
drill-idea-attack = 이제 공격하세요
drill-idea-dig = 이제 파내세요
drill-idea-cancel = 이제 상쇄하세요
drill-idea-combo = 계속 지우세요
drill-idea-stack = 깔끔하게 쌓으세요
drill-so-far = 지금까지 { $count }수 정답입니다. 계속하세요.
drill-played-out = { $count }수 만에 끝냈습니다. 그림은 첫 수입니다.
drill-missed-after = { $count }수까지는 맞았습니다. 그림은 그다음 수입니다.
drill-none = 풀 문제가 없습니다
    .advice = 복습 문제는 여기서 했거나 가져온 대전의 실수로 만들어지며, 익힐 때까지 다시 나옵니다.
drill-play = 대전하기

## Today

today = 오늘의 복습
    .new = 손해가 큰 실수 { $minutes }분
    .due = 복습 { $minutes }분, 예정된 문제 { $count }개
today-left = { $minutes }분 남음
today-last = 마지막 문제
today-extra = 추가 연습
today-seeking = 최근 라운드에서 실수를 찾는 중…
today-over = 오늘의 10분이 끝났습니다. 내일 이어집니다.
today-more = 더 하기

## The teaching match

teaching = 지도 대전
    .help = 큰 실수에서 멈춥니다. 레이팅 미반영
teaching-stopped = 시계를 멈췄습니다
teaching-cost = 남은 승산의 { $share }%를 잃었습니다
teaching-retry = 이 수 다시 두기
teaching-play-on = 그대로 계속
teaching-show-best = 최선의 수 보기
teaching-once-more = 다른 자리에
