# A script can `catch` the English of these, so it never changes. Their `.help` may.
call-bad-cell = 盤のマスに入るのは 0、1、2 のどれかですが、マス { $number } に { $value } が入っています
call-bad-board-length = 盤は 18 マスか 20 マスの配列ですが、この配列の要素は { $number } 個です
call-bad-player = プレイヤーは 1 か 2 で指定します。{ $number } は使えません
call-bad-width = 幅は 9 か 10 です。{ $number } は使えません
call-bad-position = { $cause }
call-cannot-move = `after_move` は、局面 { $board } のマス { $number } からは動かせません。{ $cause }
call-bad-number = { $value } は数当てゲームの数ではありません。{ $cause }
call-bad-history = 履歴の要素は `#{"{"} guess: 123, hit: 1, miss: 2 {"}"}` の形ですが、{ $value } が入っています
call-bad-places = `sim` の 2 つ目の引数は、数か、`make_pos` が返す 10 個の整数の配列です
call-bad-digits = `digits` に渡せるのは 0 から 9999 までの数です。{ $number } は渡せません
call-bad-bound = `rand(n)` は 0 以上 n 未満の整数を選ぶので、n は 1 以上にしてください。{ $number } は使えません
call-chance-at-top-level = トップレベル（関数の外）は読み込むときに 1 回だけ実行されるので、乱数は使えません。`rand` と `shuffle` は関数の中で呼び出してください
    .help = 対局ごとに 1 回だけシャッフルするには、対局の間ずっと残るマップ `this` に入れます: `if this.order == () {"{"} this.order = nums(); this.order.shuffle(); {"}"}`
call-sleep = スクリプトでは時刻を使えないので、`sleep` もできません
call-not-json = { $cause ->
       *[other] この文字列は JSON として読めません
    }
call-comparator-not-a-number = 比較の関数は、`|a, b| a - b` のように、1 つ目の引数を前にするときに負になる数を返してください
call-comparator-not-a-truth = 比較の関数は、`true` か `false` を返してください
call-empty-padding = `pad` で文字列を長くするのに、空の文字列は使えません
call-constant-too-deep = 定数 `{ $name }` は、自分自身を含んでいるか、入れ子が { $count } 段を超えています

# The reference.
reference-definitions = エディター用の、Sakusen のヘルパー関数の定義です。

topic-jump = 飛び越しゲーム
topic-numeron = 数当てゲーム
topic-chance = 乱数
topic-limits = 上限

meaning-player1-movable = マス `i` に自分の石があり、動かせるかどうかを返します。盤の外なら false です。
meaning-player2-movable = マス `i` に相手の石があり、動かせるかどうかを返します。
meaning-moves = プレイヤー（1 か 2）の指せる手を、小さい順に返します。飛び越しゲームでは、動かせる石のあるマスです。
meaning-landing = マス `i` の石が進む先のマスを返します。動かせなければ -1 です。
meaning-after-move = そのプレイヤーが手を指した後の、新しい盤を返します。指せない手ならエラーになります。飛び越しゲームでは、プレイヤーを省略できます。
meaning-progress = そのプレイヤーの 6 個の石が、最初の位置から進んだマスの数の合計を返します。
meaning-winner = 勝ったプレイヤー（1 か 2）を返します。対局の途中なら 0 です。
meaning-start-board = その幅の、最初の盤を返します。
meaning-parse-board = 局面を表す文字列から、盤を作ります。
meaning-board-text = 盤を、局面を表す文字列にします。`parse_board` やコマンドにそのまま渡せます。
meaning-show = 盤の図を、文字列にして返します。
meaning-sim = 2 つの数の類似度（`hit * 10 + miss`）を返します。2 つ目には `make_pos(y)` も渡せます。
meaning-make-pos = 0 から 9 の数字が、それぞれ `y` のどの位にあるかを返します（一の位が 1、千の位が 4、なければ 0）。
meaning-digits = 0 から 9999 までの数を 4 つの数字に分け、左から順に返します。
meaning-nums = 5040 個の数すべてを、小さい順に返します。演算 5040 回と数えます。
meaning-candidates = 履歴のすべてに合う候補を、小さい順に返します。演算の回数は、5040 に履歴の長さと候補の数を足したものです。
meaning-partition = `numbers` の数を `guess` との類似度ごとに数え、長さ 41 の配列で返します。数 1 個につき演算 1 回と数えます。
meaning-rand = 0 から `n - 1` までの整数を、乱数で返します。乱数を使うスクリプトの得点は、全通りの計算ではなく、サンプリングで求めます。
meaning-operations-left = この呼び出しで使える、残りの演算回数です。どのコンピューターでも同じ値なので、残りが少なくなるまで先読みを深められます。
meaning-shuffle = `array.shuffle()` の形で使い、配列そのものをシャッフルします。要素 1 個につき演算 1 回と数えます。

topic-board = 盤を使うゲーム
meaning-outcome = 手番のプレイヤー（1 か 2）から見た結果を、"win"、"loss"、"draw" で返します。対局の途中なら `()` です。
