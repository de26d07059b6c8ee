# What the coach says.

## Grades

grade-best = 최선
grade-good = 좋은 수
grade-inaccuracy = 부정확
grade-mistake = 실수
grade-blunder = 큰 실수

## Habits

fault-openers = 오프너
fault-digging = 다운스택
fault-holes = 구멍 만들기
fault-spins = T미노와 스핀 낭비
fault-timing = 방해 줄 대응 타이밍
fault-chains = 콤보와 백투백
fault-finishing = 놓친 마무리와 퍼펙트 클리어
fault-survival = 생존
fault-stacking = 공격을 위한 쌓기

## Places and clears. Columns count from the left, and rows from the floor.

coach-place-upright = { $column }열, { $row }번째 줄의 { $piece }
coach-place = { $left }~{ $right }열, { $row }번째 줄의 { $piece }
coach-size = { $lines ->
    [1] 싱글
    [2] 더블
    [3] 트리플
   *[4] 쿼드
}
coach-clear = { coach-size }
coach-mini-spin = { $piece }스핀 미니 { coach-size }
coach-spin = { $piece }스핀 { coach-size }

## Why a move is worse than the best. $away counts the pieces until a clear.

reason-two-sentences = { $first } { $second }
reason-stored = 이 수 (영어 기록): { $words }.
reason-no-answer = 이 수로는 다가오는 방해 줄 { $lines }줄을 막을 수 없습니다.
reason-tops-out = 이 수로 탑아웃됩니다.
reason-cannot-last = 이 수를 두면 어떻게 해도 { $pieces }수를 넘기지 못합니다.
reason-lifted = 조작하는 동안 들어온 방해 줄 { $lines }줄이 지형을 생성 위치까지 밀어 올려 탑아웃됩니다.
reason-no-defence = 이 수의 잘못이 아닙니다. 여기서는 살아남을 수가 없었습니다.
reason-missed-kill = 마무리를 놓쳤습니다. 방해 줄까지 { $rows }줄 높이인 상대에게 { $pieces }수 안에 { $lines }줄을 보낼 수 있었습니다.
reason-missed-perfect-clear = { $pieces }수면 되는 퍼펙트 클리어를 놓쳤습니다.
reason-uncancelled = 상쇄할 수 있었던 { $lines }줄을 그대로 받습니다.
reason-spoilt-slot = { $away ->
    [0] 바로 쓸 수 있던 { $clear } 자리를 망칩니다.
   *[other] { $away }수 뒤에 쓸 수 있던 { $clear } 자리를 망칩니다.
}
reason-unbuilt-slot = 이 수는 최선의 수로 만들 수 있는 T스핀 자리를 만들지 못합니다.
reason-passed-up = 바로 할 수 있던 { $clear } 기회를 넘깁니다.
reason-covers-garbage = { $column }열의 방해 줄 구멍을 덮습니다. { reason-digging }.
reason-stacks-on-garbage = { $column }열의 방해 줄 구멍 위에 더 쌓습니다. { reason-digging }.
reason-hole = { $column }열에 구멍을 만듭니다. { reason-digging }.
reason-digging = { $cost ->
    [slower] { $best }수면 열릴 것이 { $pieces }수 걸립니다
    [shut] { $pieces }수 뒤에도 막혀 있습니다
   *[dug] 파내는 데 { $pieces }수가 듭니다
}
reason-overhang = { $column }열에 지붕을 만듭니다. 끼워 넣거나 줄을 지워야 메울 수 있습니다.
reason-gap = { $column }열의 빈틈을 덮어서 나중에 메워야 합니다.
reason-ends-combo = { $clears }번 더 이을 수 있던 콤보를 끊습니다.
reason-shorter-combo = { $best }번 연속으로 지울 수 있었는데 { $clears }번에 그칩니다.
reason-breaks-back-to-back = { $clear }로 백투백을 끊습니다.
reason-late-attack = 방해 줄까지 { $rows }줄 높이인 상대에게 바로 보낼 수 있는 { $lines }줄을 아낍니다.
reason-wasted-piece = { $away ->
    [0] { $clear } 준비가 끝났는데 { $piece }미노를 써 버립니다.
   *[other] { $clear }까지 { $away }수 남았는데 { $piece }미노를 써 버립니다.
}
reason-blocked-well = { $away ->
    [0] 쿼드 준비가 끝났는데 { $column }열을 막습니다.
   *[other] 쿼드까지 { $away }수 남았는데 { $column }열을 막습니다.
}
reason-slower-dig = { $pieces }수에 방해 줄 { $best }줄을 팔 수 있었는데 { $rows }줄만 팝니다.
reason-later-clear = { $away ->
    [0] 바로 할 수 있던 { $clear } 기회를 놓칩니다.
   *[other] { $away }수 뒤의 { $clear } 기회를 놓칩니다.
}
reason-put-off = { $clear } 기회를 { $pieces }수 미룹니다.
reason-hasty = { $clear } 타이밍이 이릅니다. 최선의 수순은 먼저 { $pieces }수를 더 쌓습니다.
reason-lost-combo = 콤보로 이어 { $lines }줄을 공격할 { $clear } 기회를 놓쳤습니다.
reason-burn = 공격이 없는 { $clear }로 줄을 지웁니다. 최선의 수는 계속 쌓습니다.
reason-shaft = { $column }열에 I로만 메울 수 있는 두 번째 우물을 만듭니다.
reason-tower = { $column }열을 다른 곳보다 { $rows }줄 높게 쌓습니다.
reason-spent = { $piece } 미노를 그냥 놓습니다. 최선의 수는 남겨 둡니다.
reason-jagged = 최선의 수보다 지형이 울퉁불퉁해집니다.
reason-held-back = 더 나은 수는 줄을 지워 방해 줄을 막습니다.
reason-price = 그 대신 더 나은 수순은 공격이 { $attack }줄에서 { $best }줄로 줄어듭니다.
reason-all-but-lost = 이미 거의 진 상황이었습니다.
reason-even-so = 봇이 이어서 두어도 { reason-shortfall }.
reason-falls-short = 이 수를 두면 { reason-shortfall }.
reason-over-pieces = { $pieces }수 앞까지 봇이 이어서 두었을 때의 차이입니다.
reason-shortfall = { $gaps ->
    [attack] 공격이 { $best }줄에서 { $attack }줄로 줄어듭니다
    [garbage] 방해 줄을 { $lines }줄 더 받습니다
    [height] 지형이 { $rows }줄 더 높아집니다
    [attack-garbage] 공격이 { $best }줄에서 { $attack }줄로 줄고 방해 줄을 { $lines }줄 더 받습니다
    [attack-height] 공격이 { $best }줄에서 { $attack }줄로 줄고 지형이 { $rows }줄 더 높아집니다
    [garbage-height] 방해 줄을 { $lines }줄 더 받고 지형이 { $rows }줄 더 높아집니다
   *[attack-garbage-height] 공격이 { $best }줄에서 { $attack }줄로 줄고, 방해 줄을 { $lines }줄 더 받으며, 지형이 { $rows }줄 더 높아집니다
}
reason-more-covered = { $pieces }수 뒤에 덮인 칸이 { $cells }개 더 남습니다.
reason-less-to-attack-from = { $pieces }수 뒤의 지형이 공격하기 더 어려워집니다.
reason-rougher = { $pieces }수 뒤의 지형이 더 울퉁불퉁해집니다.
