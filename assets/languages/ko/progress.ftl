habit-often = { $pieces }미노에 한 번
habit-never = 없음
habit-cost = { $pieces }미노에 한 번 나오며, { $moves }번마다 한 라운드를 잃는 셈입니다.
habit-no-trend = 추세를 보려면 복기한 라운드가 { $rounds }개 필요합니다.
habit-steady = 뚜렷한 변화가 없습니다: 이전 { $earlier }, 최근 { $later }.
habit-better = 나아지고 있습니다: 이전 { $earlier }, 최근 { $later }.
habit-worse = 나빠지고 있습니다: 이전 { $earlier }, 최근 { $later }.

lesson-openers = 처음 두 가방은 라운드에서 유일하게 외울 수 있는 부분입니다. 시작 순서마다 오프너를 하나씩 익히고, 미노나 방해 줄이 맞지 않으면 바로 평범한 쌓기로 바꾸세요.
lesson-digging = 방해 줄 구멍 위에 놓은 블록은 그 구멍을 쓰기 전에 지워야 할 줄이 됩니다. 놓기 전에 다음 구멍 두 개를 찾고, 다른 열에 쌓으세요.
lesson-holes = 구멍을 다시 여는 데는 미노 여러 개가 들고, 그동안은 공격이 나가지 않습니다. O를 위한 평지와 S, Z를 위한 턱을 남기고, 놓을 곳이 없는 미노는 홀드하세요.
lesson-spins = T스핀 더블은 절반의 줄로 쿼드만큼 보내지만, T는 가방마다 하나뿐입니다. T가 보이면 자리를 만들기 시작하고, 한 수만 남았다면 T를 홀드하세요.
lesson-timing = 같은 공격도 때가 맞으면 가치가 커지므로, 지우기 전에 양쪽 게이지를 보세요. 받으면 위험할 때는 상쇄하고, 상대가 높을 때는 바로 보내세요.
lesson-chains = 백투백과 콤보는 지울 때마다 공격을 더해 주지만, 무심한 한 수에 끊깁니다. 줄은 꼭 필요할 때만 깎고, 콤보 중에는 다음 미노로도 지울 수 있는지 확인하세요.
lesson-finishing = 꼭대기에 몰린 상대도 몇 초면 살아나므로, 지형이 망가져도 가진 공격을 지금 모두 보내세요. 내 지형이 네 줄 이하라면 퍼펙트 클리어부터 찾으세요.
lesson-survival = 진짜 높이는 지형에 다가오는 방해 줄을 더한 것입니다. 그것이 꼭대기에 가까워지면 빌드를 포기하고, 지울 수 있는 줄을 지우며 미노가 나오는 가운데 열을 낮게 유지하세요.
lesson-stacking = 공격은 우물이 하나뿐이고 어떤 미노든 받는 지형에서 나옵니다. 다음 두 미노의 자리가 남도록 놓고, I로만 메울 수 있는 두 번째 우물은 만들지 마세요.
lesson-misdrops = 미스드롭은 생각은 맞았지만 키를 잘못 누른 것으로, 손이 확실한 속도보다 빠르게 둘 때 생깁니다. 자리마다 늘 같은 최소 입력을 쓰고, 틀리지 않을 때까지 속도를 낮추세요.

progress-scope = 대상 라운드
progress-change = 변경…
progress-date = %Y. %-m. %-d.
progress-span-rounds = 최근 { $count }라운드
progress-span-days = { $count ->
    [1] 최근 24시간
   *[other] 최근 { $count }일
}
progress-span-all = 전체 기간
progress-span-dates = 날짜로 지정
progress-from = 시작
progress-until = 끝
progress-everybody = 모든 상대
progress-any-rules = 모든 규칙
progress-opponent = 상대
progress-any-opponent = 모두
progress-find-opponent = 이름으로 찾기
progress-show = { $count }라운드 보기
progress-out-of-scope = 이 조건에 맞는 라운드가 없습니다.
progress-judging = { $count }라운드 중 { $judged }라운드 복기 완료(최신순)…
progress-judged = { $count }라운드 복기 완료
progress-waiting = 라운드를 복기하는 대로 표시됩니다.
progress-too-few = 경향이라고 하기에는 라운드가 너무 적습니다.
progress-close = ‘{ $second }’ 항목과의 차이는 아직 우연일 수 있습니다.
progress-rest = { $count }개 더 보기
progress-today = 오늘의 복습

progress-deaths = 어떻게 지고 있나?
progress-death = { $losses }패 중 { $count }패가 이렇게 나왔습니다.
progress-no-losses = 이 중에 진 라운드는 없습니다.
progress-luck-even = 미노와 구멍의 운은 반반이었습니다.
progress-luck-bad = 미노와 구멍의 운으로 약 { $rounds }라운드를 손해 봤습니다.
progress-luck-good = 미노와 구멍의 운으로 약 { $rounds }라운드를 이득 봤습니다.
progress-losses = { $count }패
    .help = 최신순입니다. 누르면 마지막 기회(없으면 마지막 장면)의 복기가 열립니다.
progress-round = { $number }라운드

progress-habits = 가장 큰 손해는?
    .help = 실수로 잃은 전체에서 각 습관이 차지하는 비율입니다. 누르면 요령과 해당 수, 복습 문제가 열립니다.
progress-no-habits = 없습니다. 봇이 실수를 찾지 못했습니다.
progress-gap = 상대와 비교해 가장 뒤진 것은 ‘{ $name }’ 항목으로, 약 { $rounds }라운드 차이입니다.
progress-lesson = 요령
progress-drill = 이것 연습하기
progress-drill-misdrops = 손 연습에는 시간 압박이 필요하므로 이 연습은 스프린트입니다. 기록보다 먼저 피네스 실수 0을 목표로 하세요.
progress-practice-instead = 복습 문제로 만들 수가 없어 대신 알맞은 연습을 엽니다.
progress-frequency = 100미노당 횟수(라운드별)
progress-moves = 해당하는 { $count }수
    .help = 손해가 큰 순서입니다. 누르면 그 수의 복기가 열립니다.
progress-more = 더 보기

progress-trend = 나아지고 있나?
progress-too-early = 아직 알 수 없음
progress-steady = 뚜렷한 변화 없음
progress-better = 나아지는 중
progress-worse = 나빠지는 중
progress-mixed = 일부만
progress-needs = 추세를 보려면 { $least }라운드가 필요합니다(현재 { $count }).
progress-halves = 앞 { $earlier }라운드와 뒤 { $later }라운드를 비교했습니다. 운으로 설명되지 않는 차이만 변화로 칩니다.
progress-accuracy = 정확도
progress-wins = 이긴 라운드
progress-gained = 향상
progress-lost = 하락
progress-level = 변화 없음
progress-other-opponents = 상대가 다름

progress-rung = 한 단계 위와의 차이는?
    .help = { $rules } 규칙에서 복기한 { $count }라운드를, 이 단계가 같은 규칙으로 방금 자기 자신과 둔 { $pieces }미노와 비교했습니다.
progress-rung-name = { $rung }단계
progress-you = 나
progress-rung-attack = 분당 공격은 { $rung }단계가 { $its }줄, 나는 { $own }줄입니다. { $advice }
progress-ahead = 공격은 뒤지지 않음
    .help = 남은 것은 그만큼 살아남는 일입니다.
progress-slower = 속도에서 뒤짐
    .help = 미노당 공격은 충분하므로 차이는 속도입니다.
progress-weaker = 효율에서 뒤짐
    .help = 속도는 충분하니 미노당 공격을 높이세요.
progress-behind = 속도와 효율 모두 뒤짐
    .help = 속도와 미노당 공격 모두 차이가 있습니다.
