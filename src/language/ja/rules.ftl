
rules-no-constant = ルールに定数 `{ $name }` がありません
    .help = 関数の外に `const { $name } = { $example };` のように書いてください
rules-not-text = `{ $name }` には、ゲームの名前を引用符で囲んで書きます。{ $found } は使えません
rules-bad-widths = `WIDTHS` には、1 から { $widest } までの異なる幅を、`[3, 4]` のように 1 個から { $most } 個まで並べます。{ $found } は使えません
rules-bad-white-sees = `WHITE_SEES` は "same"、"mirrored"、"flipped" のどれかです。{ $found } は使えません
rules-no-function = ルールに関数 `{ $call }` がありません
rules-is-a-strategy = このファイルには `myplay` があるので、作戦のスクリプトです。プレイヤーとして指定し、`--game` にはルールファイルを指定してください
rules-uses-this = `{ $function }` が `this` を使っています。局面は盤と手番だけで決まるので、ルールでは `this` を使えません
rules-while-playing = 指そうとした手は { $played } です
rules-while-starting = このときの幅は { $width } です
rules-printed = ルールの出力:
    { $text }
rules-returned-no-board = `{ $function }` が返した { $found } は、盤ではありません
    .help = 盤はマスの配列です。関数の最後に、`;` を付けずに書いてください
rules-returned-bad-cell = `{ $function }` が返した盤のマス { $cell } に、{ $found } が入っています
    .help = マスに入るのは 0（空き）、1（手番の側の石）、2（相手の石）、3（どちらのものでもないマス）のどれかです
rules-returned-bad-start-size = `start_board` は、幅 { $width } に対して { $cells } マスの盤を返しました。マスの数は幅の倍数で、1 から { $limit } までです
rules-returned-other-size = `play` は { $expected } マスの盤を受け取りましたが、{ $cells } マスの盤を返しました
rules-returned-no-moves = `legal_moves` が返した { $found } は、手の配列ではありません
    .help = 指せる手がないときは `[]` を返してください
rules-returned-no-move = `legal_moves` が返した配列の中の { $found } は、手ではありません
    .help = 手は、マスの番号か、`[from, to]` の形の 2 つの番号です
rules-returned-off-the-board = `legal_moves` が返した配列に { $found } がありますが、マスの番号は 0 から { $last } までです
rules-returned-twice = `legal_moves` が返した配列に、同じ手 { $played } が 2 回入っています
rules-returned-no-result = `result` が { $found } を返しました
    .help = 手番の側から見た "win"、"loss"、"draw" のどれかを返してください。対局が続くときは `()` です
rules-repetition = この局面は { $turns } 手後にもう一度現れるので、対局が終わらないことがあります
    .help = どの手でも、盤が元に戻せない形で変わるようにしてください
rules-deadlock = どちらにも指せる手がないのに、`result` が対局を終わらせていません
    .help = この局面で、`result` が "win"、"loss"、"draw" のどれかを返すようにしてください
rules-too-long = { $limit } 手を超えても終わらない対局があります
    .help = `result` がもっと早く対局を終わらせるようにしてください
rules-at-position = このときの局面は { $board } で、{ $side }の番でした
    { $picture }
rules-at-seen-as = ルールには、手番の側から見た盤 { $board } が渡されました
rules-at-way = { $start } からこの局面までの手順: { $turns }
rules-at-long-way = { $start } からこの局面までの手順（最初の { $skipped } 手は省略）: { $turns }
rules-at-move = { $side } { $played }
rules-at-pass = { $side }パス
rules-too-large-estimated = 「{ $game }」の幅 { $width } は、大きすぎて解けません。簡単な見積もりでも { $millions }00 万局面以上あり、上限の { $limit } 局面を大きく超えます
rules-too-large-positions = 「{ $game }」の幅 { $width } は、局面が上限の { $limit } 個を超えるので解けません
rules-too-large-moves = 「{ $game }」の幅 { $width } は、すべての局面の手の合計が上限の { $limit } 個を超えるので解けません
failure-rules = プレイヤーではなく、ゲームのルールに問題があります:
    { $fault }
board-only-in-jump = `{ $opponent }` は、組み込みの飛び越しゲーム専用です。ルールファイルでは `random`、`expert`、`perfect` から選んでください
board-opponent-needs-solver = `{ $opponent }` と対局するにはゲームを解く必要がありますが、{ $cause }。
    もっと小さい幅を選ぶか、`random` やスクリプトと対局してください。
board-needs-solver = ゲームを解く必要がありますが、{ $cause }。
    もっと小さい幅を試してください。`match`、`grade`、`tournament` は、どんな大きさでもサンプリングで動きます。
board-wrong-digit = マスに書けるのは 0、1、2、3 だけですが、'{ $found }' があります
board-uneven-rows = 段の長さがそろっていません
board-too-large = マスが { $limit } 個を超えています
board-no-such-width = { $game }に幅 { $width } はありません。使える幅: { $widths }
board-other-size = { $board } は、{ $game }の盤と大きさが違います。最初の盤: { $starts }
board-unreadable = { $flaw }。局面は { $start } のように書きます
call-bad-rules-cell = 盤のマスに入るのは 0、1、2、3 のどれかですが、マス { $number } に { $value } が入っています
call-bad-rules-board-length = このゲームの盤のマスの数は { $sizes } ですが、この配列の要素は { $number } 個です
call-bad-rules-width = このゲームの幅は { $widths } です。{ $number } は使えません
call-not-whole-rows = この盤は、幅 { $number } の段に分けられません
call-illegal-move = 盤 { $board } で、プレイヤー { $player } は { $value } と指せません
call-unknown-width = マスが { $number } 個の盤は、このゲームの複数の幅に当てはまります。対局の外では、盤を `start_board` か `parse_board` で作ってください
call-rules-failed = ルールは盤 { $board } を扱えません。{ $cause }
call-view-at-top-level = `other_view` には `WHITE_SEES` が必要です。関数の外ではなく、関数の中で呼んでください
advice-legal-moves = 指せる手は { $moves } です
name-chance-in-rules = ルールでは乱数を使えないので、`{ $name }` はありません
name-helper-in-rules = `{ $name }` は作戦のためのヘルパー関数です。ルールで使えるのは `other_view` と `show` だけです
name-helper-of-jump = `{ $name }` は、組み込みの飛び越しゲーム専用です。このゲームでは `moves`、`after_move`、`outcome` を使ってください
returned-not-legal = `myplay` は { $value } を返しましたが、その手は指せません
returned-not-a-move = `myplay` が返した { $value } は{ $found }で、`moves(board, 1)` の中の手ではありません
answers-not-of-these-rules = このテストの保存された答えが、ゲームのルールと合いません
app-game-unknown = `{ $name }` というゲームはありません。`jump`、`numeron`、またはルールファイルのパスを指定してください。{ $near }
assignment-unknown-game = `{ $name }` というゲームはありません。"jump"、"numeron"、またはルールファイルのパスを書いてください。{ $near }
assignment-start-of-other-width = このテストの `start` と、幅が違います
app-only-on-a-board = このコマンドは、盤を使うゲーム（飛び越しゲームかルールファイル）専用です
tournament-width-off-a-board = `--width` は、盤を使うゲーム（飛び越しゲームかルールファイル）専用のオプションです
grader-cannot-be-played = テスト `{ $test }` の対局ができません:
    { $cause }
grader-start-is-over = テスト `{ $test }` の `start` は、もう勝負がついている局面です
test-title-from = { $title }（{ $board } から）
record-bad-move = 手は、マスの番号か、`[from, to]` の形の 2 つの番号で書きます
record-unknown-game = `{ $name }` は組み込みのゲームではなく、この棋譜には `rules` もありません
activity-solving = ゲームを解いています
sampled-too-large = ゲームが大きすぎて解けません
