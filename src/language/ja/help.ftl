about-sakusen = 飛び越しゲームと数当てゲームの作戦を Rhai で書き、対局・解析・採点します。
    コマンドを省くと、REPL が開きます。
about-repl = Rhai やコマンドを対話的に試します（保存すると読み込み直します）
about-init = スクリプトや課題ファイルのひな形を作ります（上書きしません）
about-check = スクリプトを読み込み、ルールどおりに動くかを調べます
about-play = スクリプトや組み込みの対戦相手と、自分で対局します
about-match = B に対する A の勝率を、対局するか全通りを計算して求めます
about-sweep = 数当てゲームで、5040 通りの正解をすべて試します
about-score = スクリプトを課題のテストで採点し、1 つの表にします。ファイルは作りません
about-tune = スクリプトの定数にいろいろな値を試し、結果の良い値を調べます
about-explain = ある局面でスクリプトが選ぶ手と出力を、それぞれの手の良し悪しと並べて表示します
about-solve = 盤の局面と、それぞれの手の勝ち負けを調べます
about-review = 負けの原因になった手や推測値を示します
about-replay = 棋譜を 1 手ずつ表示します
about-refute = 盤を使うゲームのスクリプトに勝つ最短手順と、エラーを探します
about-compare = B が A より強いか、どこが違うかを調べます
about-grade = ファイル、フォルダー、LMS の zip を採点します
about-tournament = 総当たりのリーグ戦を行い、レーティングを求めます
about-export = 非公開の部分を除いて、配布用のページ、zip、課題ファイルを作ります
about-gradescope = 課題を Gradescope の自動採点用の zip にまとめます
about-autograde = 1 人分の提出物を採点し、Gradescope 用の結果を書き出します
about-completions = シェルの入力補完スクリプトを出力します
about-help = このヘルプや、コマンドのヘルプを表示します

flag-help = ヘルプを表示します
flag-version = バージョンを表示します
flag-json = 結果を JSON だけで出力します
flag-all-printed = スクリプトの出力を、1 画面分だけでなく、すべて表示します
flag-lang = 表示する言語です。省くと、SAKUSEN_LANG かシステムの言語になります
flag-width = 盤を、この幅だけにします
flag-first = 先手を決めます。`a` は先に書いたプレイヤー、`alternate` は交互です
flag-assignment = この課題の上限とヘルパー関数を使います（`jump`、`numeron`、`jump-steps`、`numeron-exam`、ファイル）
flag-game = `jump`、`numeron`、またはルールファイルです
flag-seed = 乱数のシードです。同じシードなら、同じ対局になります
flag-jobs = 同時に動かすスクリプトの数です。
    省くと、コアの数とメモリに合わせて決めます
flag-layout = 提出物の形式が正しく判定されないときに、形式を指定します
flag-out = 結果を書き出すフォルダーです
flag-script = スクリプトのパスです
flag-repl-scripts = 最初に読み込むスクリプトです
flag-init-dir = ファイルを作るフォルダーです
flag-check-position = この局面だけを `myplay` に渡します。スクリプトは黒石です
flag-check-history = この履歴だけを `make_guess` に渡します。
    推測値とヒット、ミスを並べます。履歴がなければ `none` と書きます
flag-check-set-answer = `set_answer` だけを呼び出します
flag-check-chance = そのときの乱数の状態です。エラーメッセージにある値を書きます
flag-play-game = 対局するゲームです。`jump`、`numeron`、またはルールファイルを指定します
flag-play-player = 対戦相手です。
    省くと、盤を使うゲームでは expert、数当てゲームでは minimax です
flag-play-width = 盤の幅です
flag-play-first = どちらが先手かを決めます
flag-play-save = 最後に終わった対局を、棋譜として保存します
flag-match-players = プレイヤー A と B です
flag-match-exact = 全通りを計算して、誤差のない勝率を求めます
flag-match-games = 対局の総数です。盤の幅と先手・後手に振り分けます
flag-match-openings = 盤を使うゲームを、シードで決まる序盤の局面から始めます。
    どの局面も、先手と後手の両方で対局します
flag-match-replay = N 局目だけを、スクリプトの出力と一緒に 1 手ずつ表示します
flag-match-save = 負けた対局（幅と先手・後手ごとに 1 局）か、`--replay` で表示した対局を、このフォルダーに保存します
flag-sweep-player = 数を当てるプレイヤーです
flag-set = 関数の外の定数の値を、この実行の間だけ置き換えます。何度でも指定できます
flag-start = この局面（例: 110122002/111000222）から始めます。
    あなた（または A）が黒石です
flag-match-set = A の定数（A になければ B の定数）の値を、この実行の間だけ置き換えます
flag-score-scripts = スクリプトか、組み込みの対戦相手です。それぞれが表の 1 列になります
flag-score-assignment = 採点に使う課題です。
    省くと、スクリプトのゲームに合う組み込みの課題を使います
flag-score-game = このゲームのテストだけを行います
flag-tune-vary = 関数の外の定数と、試す値（例: DEPTH=1,2,5、WEIGHT=-0.5,0.25、DEPTH=1..=4）です。
    すべての組み合わせを試します。1,000 通りまでです
flag-tune-against = 課題のテストの代わりに、この対戦相手に対する勝率で比べます
flag-tune-games = `--against` と一緒に使います。全通りを計算せず、1 行につきこの数の対局をします
flag-tune-assignment = 採点に使う課題です。省くと、組み込みの課題を使います
flag-explain-position = この局面（例: 110122002/111000222）で `myplay` を呼びます
flag-explain-history = この履歴で `make_guess` を呼びます。推測値、ヒット、ミスの順に書き、空なら `none` です
flag-explain-to-move = スクリプトの石の色です
flag-explain-against = 「最善の勝率」を計算するときの対戦相手です
flag-explain-chance = そのときの乱数の状態です。エラーメッセージにある値を書きます
flag-solve-position = 111000222/111000222 のように書きます。
    `-` と書くと、標準入力から 1 行に 1 局面ずつ読みます
flag-solve-to-move = どちらの手番かを指定します
flag-review-subjects = 棋譜か、プレイヤーとその対戦相手です。対戦相手を省くと、盤を使うゲームでは expert と対局し、数当てゲームではすべての正解を試します
flag-review-side = 棋譜のどちら側を解析するかを選びます
flag-review-secret = 数当てゲームで、この正解を当てるまでの様子を解析します
flag-review-games = 全通りを計算する代わりに、この数の対局をサンプリングします
flag-review-markdown = 解析の結果を Markdown でも書き出します
flag-review-html = 解析の結果を、対局を再生できる Web ページにも書き出します
flag-review-quiz = 盤を使うゲームで、自分で 1 手考えるまで、もっと良い手を隠しておきます
flag-replay-record = `--save` で保存した棋譜です
flag-replay-step = 1 手ごとに止まり、Enter で先へ進みます
flag-refute-save = 見つけた手順を、棋譜としてこのフォルダーに保存します
flag-compare-players = 古いほう（A）と新しいほう（B）です
flag-grade-paths = 採点するスクリプト、フォルダー、zip です
flag-grade-assignment = 採点に使う課題です。
    省くと、スクリプトのゲームに合う組み込みの課題を使います
flag-grade-moodle = Moodle からダウンロードした評定ワークシートに、得点を記入します
flag-grade-appeal = この名前または ID の学生を、テスト全体の演算回数の上限を外して再採点します
flag-grade-no-shipped = 付属のスクリプトの得点を載せません
flag-tournament-players = 参加するスクリプト、フォルダー、zip、組み込みの対戦相手です
flag-tournament-games = 1 組あたりの対局数です。
    飛び越しゲームでは、幅と先手・後手がそろうように切り上げます
flag-export-assignment = 課題です（`jump`、`numeron`、`jump-steps`、`numeron-exam`、ファイル）
flag-export-out = 書き出すファイルです。省くと、画面に表示します。
    拡張子を .html にすると、課題の入ったブラウザ版になります。
    拡張子を .zip にすると、ひな形と手引きも入ります
flag-gradescope-assignment = 課題です（`jump`、`numeron`、`jump-steps`、`numeron-exam`、ファイル）
flag-gradescope-binary = x86-64 Linux 向けに静的リンクした Sakusen です。
    省くと、このプログラム自身を使います
flag-gradescope-out = 書き出す zip です
flag-autograde-submission = 学生 1 人分のファイルが入ったフォルダーです
flag-autograde-results = 書き出すファイルです
flag-completions-shell = 使っているシェルです

manual-usage = 使い方:
manual-commands = コマンド
manual-arguments = 引数
manual-options = オプション
manual-examples = 例:
manual-default = [省略時: { $value }]
manual-values = [選べる値: { $values }]

usage-wide-space = `{ $word }` に全角の空白が入っています。区切りには、半角の空白を使ってください。
usage-wrong-dashes = `{ $word }` は、半角のハイフン 2 つで `{ $flag }` と書いてください。
usage-unknown-command = `{ $name }` というコマンドはありません。{ $suggestion }
usage-unexpected-argument = `{ $argument }` という引数は、ここでは使えません。{ $suggestion }
usage-missing-arguments = 次の引数が必要です: { $arguments }
usage-missing-value = `{ $argument }` には値が必要です
usage-invalid-value = `{ $argument }` に `{ $value }` は指定できません: { $cause }
usage-one-of = 選べる値は { $values } です。{ $suggestion }
usage-too-many-values = `{ $argument }` の値が多すぎます。`{ $value }` が余っています
usage-wrong-number-of-values = `{ $argument }` の値の個数が合いません
usage-repeated = `{ $argument }` は 1 回しか指定できません
usage-conflict = `{ $argument }` は { $others } と一緒には使えません
usage-not-unicode = 引数に、文字として読めないものが含まれています
usage-other = 引数を解釈できません（{ $kind }）
usage-see-help = 詳しくは `{ $command } --help` を見てください。

usage-value-whole-number = { $least } から { $most } までの整数にしてください
usage-value-script = これはスクリプトです。書き出すファイルには、別の名前を付けてください
