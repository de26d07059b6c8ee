# A match or an exercise being played, drills, touch, and the page around the game.

touch-buttons = 버튼
touch-gestures = 제스처
touch-when = 화면을 터치하면 나타나고, 키를 누르면 사라집니다.
touch-move = 좌우 이동. 길게 누르면 계속 움직입니다.
    .gesture = 좌우로 끌어서 움직입니다.
touch-turn = 회전
    .gesture = 화면 왼쪽을 탭하면 반시계 방향, 오른쪽을 탭하면 시계 방향으로 회전합니다.
touch-soft-gesture = 아래로 끌고 누르고 있으면 소프트 드롭합니다.
touch-hard-gesture = 아래로 튕기면 하드 드롭합니다.
touch-hold = 미노를 보관합니다
    .gesture = 위로 튕기면 홀드합니다.
touch-drop = 드롭
touch-garbage = 방해 줄
touch-panel = 패널
touch-arrange = 버튼 위치와 크기 조절
    .help = 버튼을 끌어서 옮기고, 탭해서 고른 뒤 크기를 바꾸세요. 세로와 가로 배치는 따로 저장됩니다.
touch-smaller = 작게
touch-larger = 크게
touch-reset = 초기화

place-board = 필드
place-what-about = 이 수는 어떨까요?
place-turn = 회전
place-hold = 홀드
place-ask = 평가
place-finger = 왼쪽 필드에서 미노를 끌고, 탭해서 회전하세요.
place-mouse = 놓을 자리를 가리키고 클릭하세요. 오른쪽 클릭이나 휠로 회전합니다.
place-live-finger = 놓을 자리를 터치하고, 탭해서 회전한 뒤 드롭을 누르세요.
place-live-mouse = 키로 조작하거나, 필드를 클릭해 마우스로 놓으세요.
