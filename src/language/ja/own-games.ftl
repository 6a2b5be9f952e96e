about-rules = ルールファイルを調べ、ゲームの大きさ、勝つ側、単純な作戦の勝率を表示します
flag-rules-file = ルールファイルのパスです
flag-init-rules = このゲームのルールファイル、ひな形、課題を作ります。`jump`、`tic-tac-toe`、`hexapawn`、`connect-four`、`othello` のどれか、または自作のルールファイルを指定します

app-rules-name-the-file = `rules my_game.rhai` のように、ルールファイルを指定してください。見本は `init --rules tic-tac-toe` で作れます
app-rules-built-in = `{ $name }` は組み込みのゲームで、ルールファイルではありません。飛び越しゲームのルールファイルは `init --rules jump` で作れます
app-rules-positions = 幅 { $width } の局面数

survey-heading = { $game }（幅 { $width }）
survey-size = 局面は { $positions } 個で、いちばん長い対局は { $turns } 手です。
survey-first-wins = 両者が最善を尽くすと、先手が { $turns } 手で勝ちます。
survey-second-wins = 両者が最善を尽くすと、後手が { $turns } 手で勝ちます。
survey-drawn = 両者が最善を尽くすと、引き分けです。
survey-if-starts = { $side }が先手の場合、{ $value }
survey-too-large = { $cause }。`random` やスクリプトとの対局と採点は、サンプリングで行えます。
survey-estimate = 約 { $share }（{ $games } 局）
survey-column-against = 対戦相手
survey-column-seat = 手番
survey-column-random = でたらめな手
survey-column-lowest = 番号が最小の手
survey-column-look-ahead = 2 手読み
survey-column-best = 最善の勝率
survey-skill-is-useless = 簡単すぎるようです。何も考えずに指しても、最善の作戦とほぼ同じ勝率になります。
survey-look-ahead-suffices = 簡単すぎるようです。2 手先を読むだけで、最善の作戦とほぼ同じ勝率になります。
survey-hopeless = { $seat }には勝ち目がないようです。最善の作戦でも、`expert` にはほとんど勝てません。
survey-no-concern = 課題に向いているようです。作戦を工夫すると、勝率がはっきり上がります。
survey-best-unknown = 勝率を上げる余地はありますが、最善の勝率は分かりません。模範解答で確かめてください。
survey-legend = 表の数は勝率で、引き分けは半分の勝ちとして数えます。2 手読みは、自分の手と相手の応手だけを読む作戦です。

init-unknown-rules = `{ $name }` というゲームやルールファイルはありません。{ $known } のどれか、またはファイルのパスを指定してください。{ $near }
init-other-rules-there = { $path } は { $given } と内容が違いますが、上書きはしません。そのファイルを指定するか、別のフォルダーを選んでください
init-assignment-kept = { $path } は、今のルールから計算し直していません。作り直すには、名前を変えるか削除してから、もう一度実行してください。
init-only-legal-moves = このゲームは、何も考えずに指しても最善の作戦とほぼ同じ勝率になります。そのため、課題ではルールどおりに指せるかだけをテストします。

calibrated-heading = { $rules } のゲームで採点する、Sakusen の課題です。
    ルールを変えたら、このファイルを削除して `sakusen init --rules { $rules }` を実行し直してください。
calibrated-task = 「{ $game }」の作戦を書いてください。どのテストも、でたらめな手やひな形の勝率を超えた分が得点になります。
calibrated-other-keys = 学生向けのページを日本語にするには `language = "ja"` を、遅延提出を減点するには
    `due = 2027-01-15T23:59:00` と `late_penalty = 0.1` を追加してください。
calibrated-seed = サンプリングの対局を決める数です。学生には見せないでください。`sakusen export` は、これを除いて書き出します。
calibrated-withheld = 学生のスクリプトに使わせないヘルパー関数です。例: `["outcome"]`
calibrated-scales = テストの結果は勝率で、引き分けは半分の勝ちとして数えます。`none` は 0 点になる勝率で、
    でたらめな手とひな形のうち、高いほうの勝率です。`full` は満点になる勝率で、最善の勝率です。
    易しくするには `full` を下げてください。この 2 つがほぼ同じになるテストは省いてあります。
    学生に見せないテストには `hidden = true` を、途中の局面から始めるには `start = "..."` を追加します。
calibrated-only-legal-moves = どんな作戦も、でたらめな手やひな形と大差がないので、ルールどおりに指せるかだけをテストします。
calibrated-exact = でたらめな手 { $random }、番号が最小の手 { $lowest }、2 手読み { $look_ahead }、最善の勝率 { $best }
calibrated-sampled = サンプリングの結果: でたらめな手 { $random }、番号が最小の手 { $lowest }、2 手読み { $look_ahead }
    大きすぎて解けないゲームなので、`full` は目安です。模範解答で確かめてください。

materials-shipped-answer = `{ $name }` は解答例ですが、ひな形は学生に配られます。ひな形は別のファイルにしてください
starter-rules-legend = `board[i]` は 0（空き）、1（自分の石）、2（相手の石）、3（どちらのものでもないマス）で、左上から段ごとに並びます。
    `moves(board, 1)` の中の手を 1 つ返してください。
guide-rules-title = { $game }のルール
guide-rules-file = 正確なルールは `{ $file }` に書かれています。読んでかまいませんが、書き換えても採点のルールは変わりません。
guide-rules-function = `myplay(board, width)` は、指したい手を返します。`moves(board, 1)` の中にない手を返すと、その対局は負けです。自分はいつも黒石です。`board[i]` は 0（空き）、1（自分の石）、2（相手の石）、3（どちらのものでもないマス）で、左上から段ごとに並びます。先を読むには、指した後の盤を返す `after_move(board, move, player)` と、勝負がついたかを返す `outcome(board, player)` を使います。
choice-board-game = このゲーム
concealed-hidden-rules = 非公開のテストのルールで、スクリプトを読み込めませんでした
grade-rules-gone = ルールファイル { $name } が見つからないので、クラスに保存してある写しを使いました。
gradescope-assignment-broken = 課題の側に問題があるため、まだ得点を付けられません。先生に知らせてください。
app-score-unused-game = 組み込みのゲームで実行します。このフォルダーのゲームを使うには、`--assignment { $path }` を付けてください。
advice-is-a-rules-file = これは作戦ではなくルールファイルです。調べるには `sakusen rules { $file }` を、このゲームで対局するには `--game { $file }` を使います
assignment-is-a-script = `{ $name }` は課題ではなくスクリプトです。ルールファイルなら、`sakusen init --rules { $name }` で課題を作れます。
assignment-no-rules-file = ルールファイル `{ $name }` がありません。課題のフォルダーからのパスを書いてください
