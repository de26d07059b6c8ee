# The page around the game. Its script reads only messages of one line, with plain arguments.

page-loading = 正在加载 Sparmino…
page-cannot-run = Sparmino 无法运行：{ $cause }
page-no-webgl = 此浏览器不支持 WebGL2。请在设置中开启硬件加速，或换一个浏览器。
page-graphics-reset = 显卡驱动已重置，请刷新页面。
page-no-network = 下载失败。请检查网络并刷新页面。
page-server-answers = 服务器对 { $address } 返回了 { $status }
page-job-failed = 后台任务失败：{ $cause }
page-job-not-loaded = 后台任务失败：无法加载脚本
page-not-copied = 浏览器拒绝了复制。
page-not-copied-text = 浏览器拒绝了复制：{ $text }
page-cannot-read = 无法读取 { $name }：{ $cause }
page-sound = 要播放声音，请先单击一次或按一下键盘。
page-no-promise = 此浏览器可能会自行删除你的回放和纪录。可在设置的“文件”中全部备份。
page-storage-denied = 此浏览器不允许游戏保存数据（{ $cause }）。你可以继续玩，但刷新后新数据会丢失，请在设置的“文件”中备份。
page-storage-full = 浏览器的存储空间已满。你可以继续玩，但刷新后新数据会丢失，请在设置的“文件”中备份。
page-storage-failed = 浏览器存储出错（{ $cause }）。你可以继续玩，但刷新后新数据会丢失，请在设置的“文件”中备份。
