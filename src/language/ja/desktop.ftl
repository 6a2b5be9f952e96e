desktop-still-zipped = zip ファイルの中から起動されました。このままでは作業を保存できません。zip ファイルを右クリックして「すべて展開」を選び、できたフォルダーの中から起動してください。
desktop-press-enter = Enter キーを押すと、このウィンドウを閉じます。
desktop-cannot-start = ワークベンチを起動できませんでした。
