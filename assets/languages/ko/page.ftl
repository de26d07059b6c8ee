# The page around the game. Its script reads only messages of one line, with plain arguments.

page-loading = Sparmino를 불러오는 중…
page-cannot-run = Sparmino를 실행할 수 없습니다: { $cause }
page-no-webgl = 이 브라우저에서는 WebGL2를 쓸 수 없습니다. 설정에서 하드웨어 가속을 켜거나 다른 브라우저를 사용하세요.
page-graphics-reset = 그래픽 드라이버가 재설정되었습니다. 페이지를 새로 고치세요.
page-no-network = 내려받지 못했습니다. 네트워크를 확인하고 페이지를 새로 고치세요.
page-server-answers = 서버가 { $address }에 대해 { $status } 응답을 보냈습니다
page-job-failed = 백그라운드 작업에 실패했습니다: { $cause }
page-job-not-loaded = 백그라운드 작업에 실패했습니다: 스크립트를 불러올 수 없습니다
page-not-copied = 브라우저가 복사를 거부했습니다.
page-not-copied-text = 브라우저가 복사를 거부했습니다: { $text }
page-cannot-read = { $name } 파일을 읽을 수 없습니다: { $cause }
page-sound = 소리를 내려면 한 번 클릭하거나 키를 누르세요.
page-no-promise = 이 브라우저는 리플레이와 기록을 임의로 지울 수 있습니다. 설정의 파일에서 모두 백업할 수 있습니다.
page-storage-denied = 이 브라우저에서는 아무것도 저장할 수 없습니다({ $cause }). 계속 플레이할 수 있지만 새로 고치면 새 데이터가 사라집니다. 설정의 파일에서 백업하세요.
page-storage-full = 브라우저 저장 공간이 가득 찼습니다. 계속 플레이할 수 있지만 새로 고치면 새 데이터가 사라집니다. 설정의 파일에서 백업하세요.
page-storage-failed = 브라우저에 저장하지 못했습니다({ $cause }). 계속 플레이할 수 있지만 새로 고치면 새 데이터가 사라집니다. 설정의 파일에서 백업하세요.
