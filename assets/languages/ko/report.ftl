# 대전 리포트. 두 플레이어 모두 읽으므로 문장에 이름을 넣지 않습니다.

## 라운드의 패인

cause-outpaced = 속도에서 밀림
    .sentence = 속도에서 밀렸습니다. 초당 { $own }개 대 { $other }개였습니다.
    .besides = 속도도 승자가 빨랐습니다. 초당 { $other }개 대 { $own }개였습니다.
    .stall = { $piece }번째 수에 { $seconds }초가 걸렸습니다.
cause-out-attacked = 공격에서 밀림
    .sentence = 공격에서 밀렸습니다. 마지막 { $seconds }초의 공격은 { $own }줄 대 { $other }줄이었습니다.
    .flurry = 마지막에 공격에서 밀렸습니다. { $rows }줄 높이에서 { $seconds }초 안에 { $lines }줄을 맞았고, 자기 공격은 { $own }줄이었습니다.
    .digging = 다운스택 중에 공격에서 밀렸습니다. 마지막 미노 { $pieces }개로 방해 줄 { $dug }줄을 지웠지만 { $lines }줄이 더 왔습니다.
cause-spike = 스파이크
    .sentence = { $rows }줄 높이에서 { $lines }줄 스파이크를 맞고 탑아웃됐습니다.
    .finished = { $rows }줄 높이에서 { $lines }줄 스파이크를 맞고, 이어진 { $more }줄에 탑아웃됐습니다.
    .origin = { $piece }번째 수에 { $lines }줄 스파이크를 맞은 뒤 내려오지 못했습니다.
cause-failed-to-dig = 다운스택 실패
    .sentence = 다운스택에 실패했습니다. 마지막 미노 { $pieces }개로 방해 줄 { $dug }줄을 지웠고, 그동안 { $lines }줄이 더 와서 { $left }줄이 남았습니다.
    .holes = 자기 지형에 묻혔습니다. { $rows }줄 안에 막힌 칸이 { $holes }개입니다.
    .lull = 다운스택에 실패했습니다. 공격이 거의 없던 { $seconds }초 뒤에도 { $rows }줄 높이였고, 그때 { $lines }줄 스파이크를 맞았습니다.
    .stranded = 다운스택에 실패했습니다. 마지막 { $seconds }초 내내 방해 줄이 { $rows }줄 이상 남아 있었습니다.
    .blunder = 다운스택에 실패했습니다. { $rows }줄 높이에서 { $piece }번째 미노인 { $letter }미노가 큰 실수였고, 그 뒤로 회복하지 못했습니다.
    .fatal = 다운스택에 실패했습니다. { $piece }번째 미노인 { $letter }미노 때문에 { $rows }줄에서 내려갈 길이 없어졌습니다. 다른 수라면 길이 있었습니다.
cause-greed = 욕심
    .sentence = 욕심이었습니다. { $rows }줄까지 쌓았고 그중 { $built }줄이 직접 쌓은 것이라, { $lines ->
        [0] 놓을 곳이 없어졌습니다
       *[other] { $lines }줄에 탑아웃됐습니다
    }.
    .uncancelled = 욕심이었습니다. { $rows }줄 높이에서 { $piece }번째 미노인 { $letter }미노로 상쇄할 수 있던 방해 줄을 받았습니다.
    .lull = 욕심이었습니다. 공격이 거의 없던 { $seconds }초 뒤에도 { $rows }줄 높이였고, 그때 { $lines }줄 스파이크를 맞았습니다.
    .waiting = 욕심이었습니다. 방해 줄의 구멍이 열려 있었는데도 { $rows }줄 높이에서 마지막 미노 { $pieces }개를 지우지 않고 쌓았습니다.
cause-misdrop = 미스드롭
    .sentence = { $piece }번째 수, { $rows }줄 높이에서 { $letter }미노를 미스드롭했고, { $lines ->
        [0] 회복하지 못했습니다
        [1] 회복하지 못했습니다
       *[other] 이어진 { $lines }줄에서 회복하지 못했습니다
    }.
    .fatal = { $piece }번째 수, { $rows }줄 높이에서 { $letter }미노를 미스드롭해 돌이킬 수 없었습니다.
cause-opener = 오프너
    .sentence = 오프너에서 졌습니다. 처음 미노 { $pieces }개 동안 { $lines }줄을 받았고, 공격은 { $own }줄이었습니다.
    .perfect = 오프너의 퍼펙트 클리어에 졌습니다. 처음 미노 { $pieces }개 동안 { $lines }줄을 받았고, 공격은 { $own }줄이었습니다.
    .unplayed = 미노를 놓기 전에 졌습니다.
cause-forfeit = 기권
    .sentence = 기권했거나 나갔습니다.
chance-last = 마지막 기회는 { $piece }번째 수였습니다. { $letter }미노{ $point ->
    [misdrop] 를 미스드롭했습니다
    [perfect] 로 퍼펙트 클리어를 준비할 수 있었습니다
    [cancel] 로 { $lines }줄을 상쇄할 수 있었습니다
    [dig] 로 다운스택할 수 있었습니다
    [hold] 로 줄을 지워 방해 줄을 막을 수 있었습니다
    [clear] 로 { $lines }줄을 지울 수 있었습니다
    [counter] 로 { $lines }줄 상쇄를 준비할 수 있었습니다
    [open] 로 다운스택을 시작할 수 있었습니다
    [prepare] 로 { $lines }줄을 지울 준비를 할 수 있었습니다
    [swap] 를 먼저 놓는 편이 더 안전했습니다
   *[place] 에 더 안전한 자리가 있었습니다
}.

## 결과의 내역

share-decisions = 내 판단
    .help = 무난한 수와 비교해 내 수가 승률을 얼마나 움직였는지입니다.
share-misdrops = 내 미스드롭
    .help = 내 조작 실수로 잃은 승률입니다.
share-their-decisions = 상대의 판단
    .help = 무난한 수와 비교해 상대의 수가 내 승률을 얼마나 움직였는지입니다.
share-their-misdrops = 상대의 미스드롭
    .help = 상대의 조작 실수로 얻은 승률입니다.
share-speed = 속도
    .help = 더 빠른 쪽이 더 놓은 미노의 가치입니다.
share-pieces = 미노 운
    .help = 양쪽의 새 미노를, 가방에서 나올 수 있었던 모든 미노와 비교한 것입니다.
share-holes = 구멍 운
    .help = 양쪽 방해 줄의 구멍을, 나올 수 있었던 모든 열과 비교한 것입니다.
share-unexplained = 설명되지 않는 부분
    .help = 승률이 예상하지 못한 결말처럼 어디에도 속하지 않는 부분입니다.

## 연습할 것

weakness-cost = { $moves }수로 라운드당 승률 { $points }포인트를 잃었습니다. 상대가 같은 이유로 잃은 것은 { $opponent }포인트입니다.
weakness-speed-cost = 상대의 속도에 라운드당 승률 { $points }포인트를 빼앗겼습니다.
weakness-speed-advice = 지금 미노가 내려가는 동안 다음 미노의 자리를 정하고, 비슷해 보이면 쉬운 쪽을 고르세요. 40줄 스프린트로 습관을 들일 수 있습니다.

## 승부처. 같은 종류의 실수가 이어지면 하나로 묶습니다.

episode-move = { $piece }번째 수. { $reason }
episode-run = { $first }~{ $last }번째 수 가운데 { $moves }수에서 { $fault }.
episode-openers = 오프너 수순을 틀렸습니다
episode-digging = 다운스택하지 않고 방해 줄을 덮었습니다
episode-holes = 구멍을 만들었습니다
episode-spins = T미노와 스핀을 낭비했습니다
episode-timing = 방해 줄 대응 타이밍을 놓쳤습니다
episode-chains = 콤보나 백투백을 끊었습니다
episode-finishing = 마무리를 놓쳤습니다
episode-survival = 높은 곳에서 위험을 무릅썼습니다
episode-stacking = 공격하기 어려운 지형을 만들었습니다
episode-misdrops = 미스드롭했습니다
episode-only-move = { $piece }번째 수. 어려운 { $letter }미노였고, 통하는 유일한 수였습니다. 승률은 { $chance }%, 차선은 { $other }%입니다.

## 미스드롭과 조작이 어려운 수

fault-misdrops = 미스드롭
slip-reason = 미스드롭입니다. { $piece }미노가 { $how ->
    [left] 제자리보다 한 열 왼쪽에 놓였습니다
    [right] 제자리보다 한 열 오른쪽에 놓였습니다
    [turned] 다른 방향으로 놓였습니다
    [dropped] 하드 드롭이 두 번 눌려 그대로 떨어졌습니다
   *[stuck] 제자리에 들어가기 전에 고정됐습니다
}.
keying-tuck = 조작이 어려움: 끼워 넣기
keying-spin = 조작이 어려움: 까다로운 스핀
keying-long = 조작이 어려움: 입력이 많음

## 오프너

opening-left = { $name }에서 벗어납니다. 정석의 다음 수는 { $place }입니다.
    .no-way = { $name }의 정석은 여기까지입니다. 이 미노 순서에 맞는 수순이 없습니다.
opening-until = { $name }({ $piece }수까지)
opening-with = { $name }: { $openers }
opening-of = { $name }의 오프너
opening-question = 어떤 오프너가 통하나요?
opening-none = 정석에 있는 것은 없습니다.
opening-record = { $built }번 쌓아 { $won }승. 목표까지 간 것은 { $paid }번, 세 가방의 공격은 { $attack }줄입니다.
