assignment-needs-game = このテストには `game` が必要です。`"jump"`、`"numeron"`、またはルールファイルのパスを指定してください
assignment-needs-name = `manual` のテストには `name` が必要です。採点表に得点を書くときに、この名前を使います
assignment-needs-reference = このテストには `reference` が必要です。正しい手を指すスクリプトのパスを指定してください
assignment-needs-cases = このテストには `cases` が 1 個以上 { $most } 個以下必要です。`draw` のケースは、`times` の回数だけ数えます
assignment-call-or-draw = ケースには、`call` と `expect` の組か、`draw` と `times` の組のどちらかを書いてください
assignment-draw-needs-reference = `draw` を使うテストには `reference` が必要です。正しい値を返すスクリプトのパスを指定してください
assignment-times-out-of-range = `times` は 1 以上 { $most } 以下にしてください
assignment-needs-expect = このケースに `expect` を書くか、テストに `reference` を指定してください
assignment-not-a-call = `call` には、`make_pos(1357)` のように、スクリプトの関数の呼び出しを書いてください
assignment-bad-answer = `export` が書き出す形式の対局ではありません。課題のファイルをもう一度受け取ってください
assignment-key-of-other-measure = このテスト（`{ $measure }`）では、`{ $key }` は使えません
assignment-public-without-script = `reference` のスクリプトは配布しません。`public` を外してください。学生には練習用の答えを配ります
assignment-public-and-hidden = `public` と `hidden` は同時には指定できません
assignment-bad-file = `file` には、フォルダーを含まないファイル名を書いてください。使えるのは文字、数字、`-`、`_` です
assignment-penalty-not-a-share = `late_penalty` は 0 以上 1 以下の割合です。10% なら 0.1 と書いてください
grader-no-answers = テスト `{ $test }` の正しい答えを求められません:
    { $cause }
grader-nothing-to-rehearse = テスト `{ $test }` は、`draw` が作る呼び出しの種類が少なく、練習用と採点用に分けられません。`draw` の範囲を広げるか、`call` のケースを加えるか、テストを `hidden` にしてください
draw-not-a-call = `draw` は、`"make_pos(1357)"` のような呼び出しの文字列を返す必要があります。返した値: { $found }
draw-too-long = `draw` が作った呼び出しが長すぎます。上限は { $most } バイトです
reference-case-uses-chance = `{ $call }` の値は乱数で変わるため、正しい値が 1 つに決まりません
reference-uses-chance = `reference` のスクリプトが乱数を使っているため、正しい手が 1 つに決まりません

achieved-same-moves = 問題の指示どおりに選べた割合は { $result } です（{ $basis }）。
achieved-calls = 正しい値を返した呼び出しの割合は { $result } です。
achieved-varies = 対局ごとのばらつきは、基準の { $result } です。
achieved-manual = 先生が採点する項目です。まだ採点されていません。
difference-move = 盤が { $board } のとき（スクリプトは黒石です）:
    { $picture }
    正しい値: { $expected }
    返した値: { $found }
difference-first-guess = 最初の推測:
    正しい値: { $expected }
    返した値: { $found }
difference-guess = 次の答えを受け取った後:
    { $turns }
    正しい値: { $expected }
    返した値: { $found }
difference-call = { $call }
    正しい値: { $expected }
    返した値: { $found }
difference-failed-call = { $call }
    正しい値: { $expected }
    エラーで終わりました。
difference-few-games = 正解が { $secret } の対局で、推測の進め方は { $different } 通りでした（{ $wanted } 通り以上必要です）。
    繰り返された推測: { $guesses }
difference-few-secrets = `set_answer` が返した数は { $different } 通りでした（{ $wanted } 通り以上必要です）。
    繰り返された正解: { $secret }
name-no-own-function = 引数が { $arity } 個の関数 `{ $name }` が、スクリプトにありません。{ $near }
    .help = このテストは、自分で書いた `fn { $name }` を調べます。同じ名前のヘルパー関数では代わりになりません

scored-next = 次の問題: { $test }
scored-next-in = 次の問題: { $test }（{ $file }）
scored-hint = ヒント: { $hint }
scored-all-done = すべての問題ができました。
scored-differs = { $script } は、{ $test }で答えが違います:
scored-about = 約 { $result }
scored-starter-earns-nothing = ひな形のまま提出すると 0 点です。
scored-starter-earns = ひな形のまま提出しても、{ $points } 点中 { $score } 点を取れます。これを 0 点にするには、次のテストに `none` を指定してください。
scored-starter-column = ひな形の得点
scored-none-column = 0 点にする指定
scored-no-none = `full` に届いています。テストを難しくしてください
app-score-starter = ひな形
app-score-manual = このほかに、先生が採点する項目が { $points } 点あります。
app-score-sound = 模範解答はすべて満点で、ひな形のままで満点になるテストはありません。
doubt-starter-passes = 警告: ひな形のままで満点になるテストがあります: { $tests }
doubt-falls-short = 警告: 模範解答 { $script } が満点にならないテストがあります: { $tests }
doubt-no-solution = 警告: 模範解答を試していないテストがあります: { $tests }。模範解答は、このコマンドの引数か、課題の `solutions` で指定してください。
flag-score-solutions = 配布の前の確認です。課題のひな形と模範解答を採点し、ひな形が満点のときや模範解答が満点でないときに警告します
flag-init-assignment = この課題のひな形を作ります。`jump-steps`、`numeron-exam`、`jump`、`numeron` のどれか、またはファイルを指定します

starter-jump-legend = `board[i]` は 0（空き）、1（自分の石）、2（相手の石）です。自分は右へ進みます。幅 9 のマスの番号:
    {"  "}0  1  2  3  4  5  6  7  8
    {"  "}9 10 11 12 13 14 15 16 17
starter-numeron-legend = `history` は、これまでの推測を古い順に並べた配列です。それぞれに `guess`、`hit`、`miss`、`sim` があります。
