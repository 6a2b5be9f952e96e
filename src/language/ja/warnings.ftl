warning-chained-comparison = 比較は続けて書けません。`a < x < b` では、true か false を `b` と比べることになります
    .help = `a < x && x < b` と書いてください
warning-truth-compared-with-number = `{ $name }` が返すのは true か false なので、数と等しくなることはありません
    .help = `if { $name }(...)` や `if !{ $name }(...)` のように、そのまま条件にしてください
warning-guess-compared-with-string = 履歴の `guess` は整数なので、文字列と等しくなることはありません
    .help = "0123" は 123 と書いてください
warning-history-compared-with-number = `{ $name }` は履歴の配列なので、数とは比べられません
    .help = これまでに推測した回数は `{ $name }.len()` です
warning-integer-division = 整数どうしの割り算なので、小数点以下は切り捨てられます。`3 / 4` は 0 です
    .help = 0.75 にするには `a.to_float() / b` と書いてください。切り捨てるつもりなら `(a / b).to_int()` と書きます
warning-common-logarithm = Python や C と違い、`log` は底が 10 の対数です
    .help = 自然対数は `ln(x)` と書いてください。底が 10 のつもりなら `log(x, 10.0)` と書きます
warning-guess-for-array = `{ $function }` は `{ $name }` を配列として使いますが、`.guess` は整数です。`{ $name }[i]` では、その数のビットを読むことになります
    .help = `make_pos(...)` や `digits(...)` で配列にしてから渡してください
warning-indexed-guess = `.guess` は整数なので、`[i]` ではその数のビットを読むことになります
    .help = `digits(h.guess)[i]` と書いてください
warning-cell-compared-with-text = マスに入っているのは整数なので、文字や文字列と等しくなることはありません
    .help = `board[i] == 1` のように、引用符を付けずに書いてください
warning-two-indexes = 盤は 1 次元の配列です。`board[r][c]` では、マス `r` に入っている数のビットを読むことになります
    .help = `board[r * width + c]` と書いてください
warning-unknown-field = 履歴の要素に `{ $name }` というフィールドはないので、これは `()` になります
    .help = フィールドは `guess`、`hit`、`miss`、`sim` の 4 つです
warning-bypassed-function = ドットを付けると、自分で書いた関数ではなく、ヘルパー関数の `{ $name }` が呼び出されます
    .help = `{ $name }(x, ...)` と書いてください
warning-empty-range = 範囲は小さいほうから数えるので、この範囲は空になり、ループは 1 回も実行されません
    .help = 5、4、…、0 と数えるには、`for i in range(5, -1, -1)` と書いてください
warning-unused-set-answer = `{ $call }` は呼び出されないので、対局での正解は乱数で決まります
    .help = 名前も引数も、`fn set_answer()` のとおりに書いてください
warning-swapped-parameters = `myplay` の引数は、1 つ目が盤、2 つ目が幅です
    .help = `fn myplay(board, width)` と書いてください
warning-unused-comparison = 比較していますが、その結果を使っていません
    .help = 代入なら `=` と書いてください
warning-unused-result = `{ $name }` は元の値を変えずに結果を返しますが、その結果を使っていません
    .help = `x = ...;` のように変数に入れるか、`return` や `print` に渡してください
warning-unused-value = この値は使われません。戻り値になるのは、関数のいちばん最後の値だけです
    .help = 前に `return` を書いてください
warning-unused-variable = 新しい変数 `{ $name }` を作っていますが、使われないまま次の `{"}"}` で消えます
    .help = 前からある `{ $name }` を変えるなら `let` を消してください。この値を返すなら `return { $name };` を足してください
warning-constant-changed = `{ $name }` は定数なので変わりません。ここでの変更は残りません
    .help = `let a = { $name };` のようにコピーしてから変更してください。対局の間ずっと覚えておく値は、マップ `this` に入れます
warning-argument-changed = `{ $function }` が変更しているのは `{ $name }` のコピーなので、呼び出した側の値は変わりません
    .help = この引数をなくして `{ $name }` の代わりに `this` と書き、`x.{ $function }(...)` の形で呼び出してください。`{ $name }` を返して、`x = { $function }(x, ...)` と受け取る方法もあります
warning-node-changed = `{ $function }` が変更しているのは `{ $name }` のコピー（Python の `copy.deepcopy` と同じ）なので、呼び出した側の値は変わりません
    .help = この引数をなくして `{ $name }` の代わりに `this` と書き、`x.{ $function }(...)` の形で呼び出してください
        木を作るときは、すべての節点を 1 つの配列に入れ、子は添字で覚えて、`tree[i].visits += 1` のように変更します
warning-copy-changed = `{ $name }` はコピーなので、この変更では `{ $original }` は変わらず、変更した値も使われません
    .help = `a[i].visits += 1` のように元の値を直接変更するか、`a[i] = { $name };` で書き戻してください
        木を作るときは、すべての節点を 1 つの配列に入れ、子は添字で覚えます
warning-gives-nothing = `{ $name }` は文字列や配列そのものを書き換え、値は返しません。そのため、これは `()` になります
    .help = `x.{ $name }(...);` だけで 1 つの文にして、その後で `x` を使ってください
warning-return-in-first-round = この `return` があるため、ループは 1 周目で終わってしまいます
    .help = 最後まで見つからなかったときに返すのなら、ループを閉じる `{"}"}` の後ろに移してください

# What `check` found.
checked-ok = エラーなし: { $finding }
checked-returns = { $file } は { $reply } を返します。
checked-legal = { $file } は正しく読み込めて、反則もありませんでした。
checked-helpers-run = { $file } は正しく読み込めて、テストが呼び出す関数もエラーなく動きました。値が正しいかどうかは `sakusen score` で分かります。
checked-jump = { $game }: random と { $games } 局対局して { $won } 勝しました。1 回の呼び出しの演算は最大 { $most } 回です（上限は { $limit } 回）。
checked-numeron = 数当てゲーム: { $games } 通りの正解のうち { $won } 通りを当てました。1 回の呼び出しの演算は最大 { $most } 回です（上限は { $limit } 回）。
checked-seats = 幅 { $widths } の{ $count ->
        [1] 先手と後手
       *[other] それぞれの先手と後手
    }で、{ $games } 局ずつ調べました（対戦相手は { $opponents }）。
checked-secrets = 乱数で選んだ { $games } 通りの正解で調べました。5040 通りすべてを調べるには `sakusen sweep` を使ってください。
checked-few-games = スクリプトの計算に時間がかかるため、調べた対局は少なめです。10 局に 1 局の割合で起きるエラーでも、{ $chance } の確率で見逃します。もっと調べるには `sakusen match` を使ってください。
checked-top-level = トップレベルの演算は { $most } 回です（上限は { $limit } 回）。
app-check-of-exercise = { $path } の練習問題のファイルとして調べました。
