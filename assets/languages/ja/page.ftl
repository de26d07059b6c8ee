# The page around the game. Its script reads only messages of one line, with plain arguments.

page-loading = Sparminoを読み込んでいます…
page-cannot-run = Sparminoを実行できません：{ $cause }
page-no-webgl = このブラウザーではWebGL2を使えません。設定でハードウェアアクセラレーションをオンにするか、別のブラウザーをお試しください。
page-graphics-reset = グラフィックスドライバーがリセットされました。ページを再読み込みしてください。
page-no-network = ダウンロードできませんでした。ネットワークを確認して、ページを再読み込みしてください。
page-server-answers = サーバーが{ $address }に{ $status }を返しました
page-job-failed = バックグラウンドの処理に失敗しました：{ $cause }
page-job-not-loaded = バックグラウンドの処理に失敗しました：スクリプトを読み込めません
page-not-copied = ブラウザーがコピーを拒否しました。
page-not-copied-text = ブラウザーがコピーを拒否しました：{ $text }
page-cannot-read = { $name }を読み込めません：{ $cause }
page-sound = 音を出すには、一度クリックするかキーを押してください。
page-no-promise = このブラウザーはリプレイや記録を自動で削除することがあります。設定の「ファイル」からすべてバックアップできます。
page-storage-denied = このブラウザーでは何も保存できません（{ $cause }）。プレイは続けられますが、再読み込みすると新しいデータは消えます。設定の「ファイル」からバックアップしてください。
page-storage-full = ブラウザーの保存領域がいっぱいです。プレイは続けられますが、再読み込みすると新しいデータは消えます。設定の「ファイル」からバックアップしてください。
page-storage-failed = ブラウザーへの保存に失敗しました（{ $cause }）。プレイは続けられますが、再読み込みすると新しいデータは消えます。設定の「ファイル」からバックアップしてください。
