assignment-not-found = 課題 `{ $name }` が見つかりません。`jump`、`numeron`、`jump-steps`、`numeron-exam` か、課題のファイルを指定してください。{ $near }
assignment-how-to-rehearse = 提出する前に採点を試せます: `sakusen grade 自分のスクリプト --assignment このファイル`
assignment-belongs-at-the-top = `{ $key }` は、`[limits]` やテストより前の、課題の先頭部分に書いてください
assignment-belongs-in-limits = `{ $key }` は `[limits]` の下に書いてください
assignment-test-heading = テストは、1 つずつ `[[test]]` の行で始めてください
assignment-width = 盤の幅は 9 か 10 です
assignment-no-tests = 課題に `[[test]]` が 1 つもありません
assignment-same-name = `{ $name }` という名前のテストが 2 つあります。どちらかに別の `name` を付けてください
assignment-unknown-limit = `{ $name }` という上限はありません。{ $near }
    .help = 指定できる上限は { $known } です
assignment-limit-out-of-range = `{ $name }` は { $least } 以上 { $most } 以下にしてください
assignment-unknown-helper = `{ $name }` というヘルパー関数はありません。{ $near }
assignment-needs-measure = このテストには `measure` が必要です。{ $known } のどれかを指定してください
assignment-needs-opponent = このテストには `opponent`（対戦相手）が必要です
assignment-needs-width = このテストには `width`（盤の幅）が必要です。飛び越しゲームでは 9 か 10、ルールファイルでは `WIDTHS` のどれかです
assignment-needs-seat = このテストには `seat` が必要です。`"first"`（先手）か `"second"`（後手）を指定してください
assignment-needs-scale = このテストには `none` と `full` が必要です。0 点になる推測の回数と、満点になる回数を指定してください
assignment-measure-of-other-game = この `measure` は{ $game }では使えません
    .help = 使えるのは { $known } です
assignment-seat-outside-jump = `width`、`seat`、`start` を指定できるのは、盤を使うゲームのテストだけです
assignment-opponent-outside-duel = 数当てゲームで `opponent` を指定できるのは、`duel` のテストだけです
assignment-points-out-of-range = `points` は 0 以上 1,000,000 以下にしてください
assignment-not-guesses = ここには推測の回数を、1 以上 50 以下で書いてください
assignment-not-a-share = ここには割合を、0 以上 1 以下で書いてください。75% なら 0.75 です
assignment-full-must-be-lower = `full` は `none` より小さくしてください
assignment-full-must-be-higher = `full` は `none` より大きくしてください
assignment-unknown-opponent = `{ $name }` というファイルはなく、{ $game }の対戦相手（{ $known }）にもありません。{ $near }
assignment-escape-in-path = パスの中の `\`（円記号）が、特別な文字として読まれました。`/` で区切るか、シングルクォートで囲んでください
toml-bad-date = 日付として読めません
    .help = `2027-01-15` や `2027-01-15T23:59:00` のように、実在する日付と、00 時から 23 時までの時刻を書きます。文字列なら引用符で囲んでください
assignment-due-not-a-date = `due` には、`2027-01-15T23:59:00` のように日時を書いてください。日付だけなら、その日の終わりが期限になります
assignment-due-has-offset = `due` には `Z` や時差を付けないでください。比べる相手であるダウンロードの時刻に、タイムゾーンがないためです
    .help = LMS に表示されるとおりの時刻を、`2027-01-15T23:59:00` のように書きます

test-title-teachers-script = 先生のスクリプト
test-title-wins = 対戦相手: { $opponent }（{ $seat }）
test-title-duel = 対戦相手: { $opponent }
test-title-legal-moves = ルールどおりの手
test-title-legal-guesses = ルールどおりの推測
test-title-mean = 推測の平均回数
test-title-worst = 推測の最大回数
test-title-contradictions = 矛盾した答えへの対応
test-title-same-moves = 指示どおりの手
test-title-same-guesses = 指示どおりの推測
test-title-calls = { $function } の戻り値
test-title-drawn-calls = 関数の戻り値
test-title-varied-guesses = 推測のばらつき
test-title-varied-secrets = 正解のばらつき
test-title-in-seat = { $title }（{ $seat }）
test-title-on-width = { $title }（幅 { $width }）
test-title-in-file = { $file }: { $title }
test-title-quoted = 「{ $title }」
test-title-numbered = { $title }（テスト { $number }）

init-wrote = { $path } を作りました
init-kept = { $path } はすでにあるので、そのまま残しました。
init-other-files = 残したファイルが別の作業のものなら、新しいフォルダーで実行し直してください。この練習問題には、専用のひな形が必要です。
init-next = 次は、これを試してみましょう:

export-onto-original = { $path } は元の課題のファイルです。配布用には別の名前を指定してください
export-too-large = 配布用のファイルが { $limit } MiB を超えるため、学生が開けません。ケースを減らすか短くする、または配る対戦相手を小さくしてください
export-wrote = シード{ $tests ->
        [0] とコメント
       *[other] 、コメント、テスト { $tests } 個
    }を除いて、{ $path } に書き出しました。

compare-name-two = 比べるプレイヤーを 2 人指定してください。{ $opponents }
compare-no-test = この課題には{ $game }のテストがありません
compare-score-of-b = B の得点
compare-as-saved = 保存されている { $name }
compare-as-loaded = 読み込み済みの { $name }
compare-players = A は { $a }、B は { $b }
compare-exact = 全通り
compare-differences = A と B で選び方が分かれる主な場面
compare-fault = エラー
compare-guess = { $guess }（残る候補 { $left }）
compare-b-is-better = B のほうが高い得点です
compare-a-is-better = A のほうが高い得点です
compare-same = どちらも同じ得点です
compare-too-close-to-tell = 差が小さく、どちらが良いとは言えません
compare-exactly = { $conclusion }。{ $max } 点満点で、B は { $b } 点、A は { $a } 点です（全通りを計算した値）。
compare-within = { $conclusion }。{ $max } 点満点で、B は { $b } 点、A は { $a } 点です（差の 95% 信頼区間は { $low } から { $high }）。
compare-column-test = テスト
compare-column-margin = 誤差
compare-column-points = 得点の差
compare-column-faults = エラー
compare-column-position = 局面
compare-column-games-of-a = A の対局に現れる割合
compare-column-history = 履歴
compare-column-games = 対局に現れる割合
compare-column-candidates = 候補

tournament-both-games = 両方のゲームのスクリプトがあります。`--game jump` か `--game numeron` を付けてください
tournament-files = { $folder } に { $files } を保存しました。
tournament-too-few-players = { $game }のリーグ戦には、対局できるプレイヤーが 2 人以上必要です。今は { $players } 人です
tournament-unplayed = スクリプトのせいではない問題で { $pairs } 組が対局できなかったため、順位はまだ出せません。ほかの組の結果は保存してあるので、同じコマンドを実行すると、残りの組だけ対局します。
    { $examples }
tournament-unplayed-pair = { $a } 対 { $b }: { $cause }
tournament-title = リーグ戦
tournament-summary = { $game }: { $players } 人、1 組あたり { $games } 局、シード { $seed }
tournament-standings = 順位表
tournament-timed-out = { $pairs } 組の対局で時間切れがありました。同じコマンドを実行すると、その組だけやり直します。
tournament-crosstable = 対戦表
tournament-how-to-read = 各行のプレイヤーの、各列のプレイヤーに対する勝率（%）です。
tournament-only-the-first = ここには上位 { $shown } 人だけを示します。全員分はファイルにあります。
tournament-absent = 対局できなかったプレイヤー
tournament-column-player = プレイヤー
tournament-column-rating = レーティング
tournament-column-interval = 95% 信頼区間
tournament-column-score = 勝率
tournament-column-won = 勝ち
tournament-column-drawn = 引き分け
tournament-column-lost = 負け
tournament-column-forfeited = 反則負け
tournament-column-why = 理由

gradescope-would-not-run = { $path } は Gradescope では動きません。{ $cause }。x86-64 の Linux で次のコマンドを実行して、静的リンクの実行ファイルを作ってください。
    {"  "}{ $build }
    そのうえで、`--binary { $built }` を指定してください
gradescope-binary-not-linux = 64 ビットの Linux の実行ファイルではありません
gradescope-binary-not-intel = x86-64 用ではありません
gradescope-binary-damaged = ファイルが壊れています
gradescope-binary-library = 実行ファイルではなく、ライブラリです
gradescope-binary-cut-short = ファイルが途中で切れています
gradescope-binary-dynamic = 動的リンクされていて、Gradescope の C ライブラリでは古すぎるおそれがあります
gradescope-not-sakusen = { $path } は Sakusen ではないようです。学生が使う前に、自動採点が動くことを確かめてください。
gradescope-wrote = { $path } を作りました。シードと非公開のテストが入っているので、Gradescope 以外には渡さないでください。
gradescope-in-english = このままでは、学生への結果は英語で表示されます。日本語にするには、課題の先頭部分に `language = "{ $language }"` と書いてください。
gradescope-printed = スクリプトの出力:
    { $text }
gradescope-drew-seed = この課題には専用の `seed` がないので、自動採点には秘密のシードを入れました。`grade` で採点するときや作り直すときに同じ得点にするには、課題のファイルの先頭部分に `seed = { $seed }` と書いてください。
gradescope-lateness-is-its-own = 自動採点では `late_penalty` を適用しません。遅延提出は Gradescope の側で扱ってください。
gradescope-prints-withheld = このテストの出題内容が分かってしまうため、スクリプトの出力は表示しません。出力は、自分のコンピューターで実行して確かめてください。
gradescope-grader-failed = 採点プログラムの側で問題が起きたため、この提出物には得点を付けていません。もう一度提出し、それでも同じなら先生に知らせてください。
gradescope-undecided = どのファイルを採点すればよいか決められないため、この提出物には得点を付けていません。スクリプトは、ゲームや問題ごとに 1 つだけ提出してください。
gradescope-time-ran-out = { $planned } 個のテストのうち { $done } 個を終えたところで時間切れになったため、この提出物には得点を付けていません。スクリプトを速くするか、先生に採点を頼んでください。
gradescope-time-limit-unconfirmed = 時間の上限に達したテストがあります。コンピューターが遅かっただけかどうかを確かめられなかったため、この提出物には得点を付けていません。もう一度提出するか、先生に採点を頼んでください。
gradescope-finished-test = { $test }: { $points } 点中 { $score } 点
gradescope-manual-points = このほかに、先生が採点する項目が { $points } 点あります。
gradescope-leaderboard-score = 得点
gradescope-leaderboard-share = { $test } の勝率（%）
gradescope-hidden-tests = 得点には、このほかに非公開のテスト { $count } 個の結果も入ります。
autograde-wrote = { $path } に書き出しました。
autograde-no-score = 不当に低い得点になるおそれがあるため、得点は入れていません。理由は、その中の `output` にあります。
