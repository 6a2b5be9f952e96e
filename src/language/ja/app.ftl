activity-loading = 読み込み中
activity-checking = チェック中
activity-playing = 対局中
activity-following-every-line = 全通りを計算中
activity-sweeping = すべての正解を試行中
activity-refuting = 探索中
activity-reviewing = 解析中
activity-reviewing-samples = 時間がかかるため、サンプリングで解析中（`--games` を参照）
activity-thinking = 思考中
activity-comparing = 比較中
activity-grading = 採点中
activity-grading-shipped = 付属のスクリプトを採点中

progress-elapsed = { $time }経過
progress-left = { $percent }%、残り約 { $time }
progress-line = { $activity }: { $state }
progress-stoppable = { $state }（Ctrl-C で中止）
progress-long-sweep = このペースでは、5040 通りの正解をすべて試すのに、あと約 { $time }かかります。`match` に `--games 20` を付ければ 20 局だけ、`review` に `--secret 1234` を付ければ正解を 1 つだけ試せます。
progress-long-refute = このペースでは、探索にあと約 { $time }かかります。`--width 9 --first b` を付けると、幅 9 の後手だけを探索します。`review` に `--games 20` を付けると、20 局の中から悪い手を探せます。
progress-long-exact = このペースでは、`--exact` の計算にあと約 { $time }かかります。代わりに `--games 20` を付けると、20 局だけサンプリングします。
progress-seconds = { $count } 秒
progress-minutes = { $count } 分
progress-hours = { $count } 時間
progress-days = { $count } 日

terminal-error = エラー:
terminal-in-repl-already = ここはすでに REPL の中です。スクリプトは `:load FILE` で読み込んでください
terminal-cannot-write = 結果を出力できません: { $cause }
terminal-at-line = { $line } 行目: { $cause }

players-opponents = PLAYER には、スクリプトのパスか、組み込みの対戦相手の名前を書きます。
    {"  "}飛び越しゲーム: { $jump }
    {"  "}数当てゲーム:   { $numeron }
players-none-loaded = プレイヤーを指定するか、先に `:load FILE` でスクリプトを読み込んでください
players-name-one = プレイヤーを指定してください。{ $opponents }
players-name-two = プレイヤーを 2 人指定してください。{ $opponents }
players-other-game = `{ $player }` は{ $game }の対戦相手ではありません。{ $opponents }
players-no-common-game = { $players } は別々のゲームのプレイヤーです
players-both-games = { $players } は両方のゲームに対応しています。`--game jump` か `--game numeron` を付けてください
players-meant-script = `{ $script }` の間違いではありませんか。
players-unknown = `{ $name }` という対戦相手もファイルもありません。{ $suggestion }
    { $opponents }

records-is-a-folder = { $path } はフォルダーです。その中の棋譜を 1 つ指定してください
records-is-a-script = { $path } は棋譜ではなく、スクリプトです。棋譜は `match --save DIR` で作れます
records-unreadable = { $path } を棋譜として読めません: { $cause }
records-saved = { $path } に保存しました。

app-check-no-script = チェックするスクリプトを指定してください
app-check-game-over = この局面ではもう勝負がついているので、スクリプトが呼ばれることはありません
app-check-no-move = この局面では{ $side }に動かせる石がないので、スクリプトが呼ばれることはありません
app-check-verdict = 判定
app-check-most-operations = 最大の演算回数

app-match-only-jump = `--width`、`--start`、`--openings` は、盤を使うゲーム専用のオプションです
app-match-nothing-to-save = 負けた対局がないので、何も保存していません。`--replay N --save DIR` なら、どの対局でも保存できます。
app-match-win = 勝ち
app-match-forfeit = 反則負け
app-match-result = 結果

app-play-only-jump = `--width` と `--start` は、盤を使うゲーム専用のオプションです
app-play-out-of-turn = 今はその操作をする番ではありません
app-play-cannot-move = マス { $cell } からは動かせません。{ $cause }。

app-refute-never-beaten = 負けなし
app-refute-beaten-in = { $turns } 手で負け

app-replay-no-record = 棋譜を指定してください。棋譜は `match --save DIR` で作れます

app-review-no-subject = 棋譜かスクリプトを指定してください。スクリプトの後ろには対戦相手も書けます
app-review-is-the-subject = { $path } は、解析の対象のファイルです。書き出すファイルには、別の名前を付けてください
app-review-title = { $player } の解析
app-review-wrote = { $path } に書き出しました。
app-review-keeps-a-win = 勝ちを逃さない手

app-sweep-mean = 平均
app-sweep-no-mean = なし
app-sweep-worst = 最大
app-sweep-unsolved = 当てられなかった数
