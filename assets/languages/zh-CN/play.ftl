# A match or an exercise being played, drills, touch, and the page around the game.

touch-buttons = 按钮
touch-gestures = 手势
touch-when = 触摸屏幕时启用，按下按键后隐藏。
touch-move = 左右移动，按住可连续移动。
    .gesture = 左右拖动来移动。
touch-turn = 旋转
    .gesture = 点左半屏逆时针旋转，点右半屏顺时针旋转。
touch-soft-gesture = 向下拖动并按住来软降。
touch-hard-gesture = 向下快速滑动来硬降。
touch-hold = 把方块留到以后
    .gesture = 向上滑动来暂存。
touch-drop = 硬降
touch-garbage = 垃圾行
touch-panel = 面板
touch-arrange = 调整按钮的位置和大小
    .help = 拖动按钮来移动，点选后可调整大小。竖屏和横屏的布局分别保存。
touch-smaller = 缩小
touch-larger = 放大
touch-reset = 重置

place-board = 场地
place-what-about = 这样放呢？
place-turn = 旋转
place-hold = 暂存
place-ask = 评估
place-finger = 在左边的场地上拖动方块，点它来旋转。
place-mouse = 指向要放的位置并单击。右键或滚轮可旋转方块。
place-live-finger = 点要放的位置，再点方块旋转，然后按硬降。
place-live-mouse = 用按键操作，或单击场地改用鼠标摆放。
