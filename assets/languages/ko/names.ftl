# The names of styles, modes, openers, actions and losses.

## What keys do

action-left = 왼쪽 이동
action-right = 오른쪽 이동
action-soft-drop = 소프트 드롭
action-hard-drop = 하드 드롭
action-turn-right = 시계 방향 회전
action-turn-left = 반시계 방향 회전
action-turn-half = 180도 회전
action-hold = 홀드
action-floor-drop = 바닥까지 내리기
action-pause = 일시 정지
action-restart = 다시 시작
action-add-garbage = 방해 줄 한 줄 추가
action-undo = 되돌리기
action-redo = 다시 실행
action-hint = 힌트
action-panel = 사이드 패널
action-grid = 격자
action-volume-down = 음량 줄이기
action-volume-up = 음량 키우기
action-overlay = 지연 시간 표시
action-fullscreen = 전체 화면
key-unbound = 지정 안 됨

## How a round was lost

loss-block-out = 다음 미노가 나올 자리가 없음
loss-lock-out = 미노가 필드 위에서 고정됨
loss-pushed-out = 방해 줄에 밀려남
loss-flooded = 대기 중인 방해 줄이 너무 많음
loss-forfeit = 기권

## Practice

family-sprint = 스프린트
    .task = 최대한 빨리 줄을 지우세요.
family-ultra = 울트라
    .task = 2분 동안 최대한 많이 공격하세요.
family-cheese = 치즈 레이스
    .task = 시간을 재며 끝까지 파세요. 봇만큼 적은 미노로 할 수 있을까요?
family-survival = 서바이벌
    .task = 몰아치는 공격 속에서 최대한 오래 버티세요.
family-4-wide = 4와이드
    .task = 미노마다 줄을 지워 가장 긴 콤보를 만드세요.
family-openers = 오프너
    .task = 윤곽선을 보며 익힌 뒤 외워서 쌓아 보세요.
family-perfect-clears = 퍼펙트 클리어
    .task = 필드를 비우세요. 모두 풀 수 있고 점점 어려워집니다.
family-attack = 공격 { $figure }
family-combo = { $figure }콤보
family-in-a-row = { $figure }문제 연속
mode-lines = { $count }줄
mode-rows = { $count }줄
mode-rate = 분당 { $count }줄
mode-rising = 점점 빠르게
mode-two-minutes = 2분
mode-endless-well = 끝없는 우물
mode-puzzles = 퍼즐
family-sprint-title = { $count }줄 스프린트
family-cheese-title = 치즈 레이스 { $count }줄
family-survival-title = 서바이벌, 분당 { $count }줄
family-rising-title = 서바이벌, 점점 빠르게
exercise-not-tried = 도전 전
exercise-extra-presses = 입력이 { $faults }번 더 들었습니다.
exercise-off-the-opener = { $piece }미노를 거기에 두면 오프너를 완성할 수 없습니다.

## The plans that the coach knows beside the openers

opener-way-to-perfect-clear = 퍼펙트 클리어로 가는 수순
opener-way-to-triple = T스핀 트리플로 가는 수순
opener-way-to-spin = 첫 T스핀으로 가는 수순
opener-start = 오프너의 시작
opener-tuck = 계획된 끼워 넣기
opener-skim = 계획된 깎기
opener-part-of-spin = T스핀의 일부
opener-4-wide = 4와이드

## Results

exercise-tries = { $all }번 중 { $clean }번, { $share }%
outcome-winner = 승자: { $name }
outcome-draw = 무승부
outcome-finished = 완료
outcome-topped-out = 탑아웃
outcome-none = 결과 없음

## The presses that make a move

key-das-left = 왼쪽 DAS
key-das-right = 오른쪽 DAS
key-tap-left = 왼쪽 탭
key-tap-right = 오른쪽 탭
key-down-a-row = 한 줄 내리기

## In the list of what a backup has brought

language-corrections = 메시지 수정: { $count }

## Notes in a replay

note-hint = 힌트 사용
note-take-over = 여기서부터 이어서 함

## The timing overlay

overlay-rate = 초당 { $rate }프레임
overlay-frame = 프레임 { $usual } ms, 99번째 백분위 { $worst } ms
overlay-main = 메인 스레드 { $usual } ms, 99번째 백분위 { $worst } ms
overlay-model = 그중 게임 { $usual } ms, 99번째 백분위 { $worst } ms
overlay-delay = 입력부터 화면까지 { $delay } ms
overlay-no-delay = 입력부터 화면까지: 측정 전
