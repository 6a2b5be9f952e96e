# Rhai's types, and other parts of sentences.
type-integer = 整数
type-decimal = 小数
type-truth = 真偽値（true か false）
type-character = 文字
type-text = 文字列
type-array = 配列
type-map = マップ
type-range = 範囲
type-function = 関数
type-nothing = 空の値 `()`{" "}
type-other = 別の種類の値

term-in-all = ... 全部で { $count } 個
term-types-and = と
term-or = {" "}または{" "}
term-top-level = トップレベル
term-closure = クロージャ
term-padded = { $number }（つまり { $padded }）

# Functions and variables that are not there.
name-unknown-function = `{ $name }` という関数はありません
name-withheld-helper = この課題では、ヘルパー関数 `{ $name }` は使えません
    .help = 自分で関数を書いてください。同じ名前にしてもかまいません
name-wrong-arguments = `{ $name }` の引数の個数か型が合いません。渡されたのは{ $given }です
name-no-arguments = `{ $name }` は、引数なしでは呼び出せません
name-wrong-count = `{ $name }` は、引数 { $count } 個では呼び出せません
name-wrong-operands = `{ $name }` は、{ $given }には使えません
name-unknown-variable = ここには `{ $name }` という変数がありません
name-top-level-let = `{ $name }` は関数の外の `let` で宣言した変数なので、関数の中からは見えません
name-wrong-parameters = `{ $own }` は、引数の数が違います
    .help = { $game }では `fn { $call }` が呼び出されます
name-misspelt-entry = スクリプトに関数 `{ $name }` がありません。よく似た名前の `{ $own }` ならあります
    .help = 名前を直してください。{ $game }では `fn { $call }` が呼び出されます
name-no-entry = スクリプトに関数 { $names } がありません

# Errors while a script runs.
runtime-closure-parameters = クロージャの引数の数が違います
    .help = `sort` と `reduce` では `|a, b| a - b` のように 2 個、`map` と `filter` では 1 個です
runtime-array-called = `{ $name }` は関数ではなく、配列です
    .help = `{ $name }[i]` と書いてください
runtime-closure-called-by-name = `{ $name }` はクロージャなので、名前だけでは呼び出せません
    .help = `{ $name }.call(x)` と書いてください
runtime-empty-array = 配列が空なので、添字 { $index } の要素はありません
    .help = まだない要素は、読むことも代入することもできません。`push` や `pad` で要素を加えるか、先に `is_empty()` で調べてください。最初の推測では、履歴も空です
runtime-outside-array = 添字 { $index } は、要素が { $count } 個の配列の範囲外です
    .help = この配列の添字は 0 から { $last } までです
runtime-outside-string = 添字 { $index } は、{ $count } 文字の文字列の範囲外です
    .help = 添字は 0 から始まります
runtime-number-indexed = 配列ではなく、数に `[{ $index }]` を付けています
    .help = 盤は 1 次元の配列です。`board[row * width + column]` と書いてください
runtime-range-as-index = 配列の添字に範囲は使えません
    .help = 配列の一部は `a.extract(from..to)` で取り出してください
runtime-not-indexable = { $object }に、{ $found }の添字は付けられません
runtime-no-index = 添字 { $value } はありません
runtime-wrong-type = ここには{ $wanted }が必要ですが、{ $found }になっています
runtime-no-field = { $object }に `{ $name }` というフィールドはありません
runtime-division-by-zero = 0 で割っています
    .help = 割る前に、割る数が 0 でないことを確かめてください
runtime-overflow = 計算の結果が、整数の範囲を超えました: { $calculation }
    .help = 整数は 64 ビットです。9 * 10**18 を超えないようにしてください
runtime-negative-power = 整数のべき乗では、指数を負の数にできません: { $calculation }
    .help = `2.0 ** -1` のように、小数を使ってください
runtime-not-a-numeral = { $value } は数として読めません
    .help = `parse_int` には "12" のような文字列を、`parse_float` には "0.5" のような文字列を渡してください
runtime-bad-radix = 基数は 2 から 36 までです
runtime-zero-step = 範囲の増分を 0 にはできません
    .help = 小さいほうから数えるなら `range(0, n, 1)`、大きいほうからなら `range(n - 1, -1, -1)` です
runtime-arithmetic = この計算はできません
    .help = `print` で値を確かめてください。大きすぎる数や、`0.0 / 0.0` の結果が入っているかもしれません
runtime-unsortable = これらの要素は、`sort` では順番を決められません
    .help = `a.sort(|p, q| p[0] - q[0])` のように、比べ方を渡してください
runtime-variable-in-use = `{ $name }` のメソッドの実行中に、クロージャの中でも `{ $name }` を使っています
    .help = 先に `let copy = { $name };` でコピーを作り、クロージャの中では `copy` を使ってください
runtime-value-in-use = メソッドの実行中の変数を、クロージャの中でも使っています
    .help = 先に `let copy = a;` でコピーを作り、クロージャの中では `copy` を使ってください
runtime-not-iterable = `for` の `in` の後ろには、範囲か配列が必要です
    .help = `for i in 0..n` や `for x in array` と書いてください。マップなら `for key in map.keys()` です
runtime-constant-changed = 定数は変更できません
    .help = `let a = TABLE;` のようにコピーしてから変更してください。対局の間ずっと覚えておく値は、`this.count = 1;` のようにマップ `this` に入れます
runtime-no-module = `{ $name }` というモジュールはありません
    .help = 関数は、名前だけで呼び出してください
runtime-no-this = ここでは `this` を使えません
    .help = `this` を使えるのは `myplay`、`make_guess`、`set_answer` の中です。自分の関数でも使うには、`this.name(...)` のようにドットを付けて呼び出してください
runtime-bad-variable = ここでは変数 `{ $name }` を宣言できません
runtime-break-outside-loop = `break` と `continue` は、ループの中でしか使えません
runtime-too-large = 値が大きくなりすぎました
    .help = 増え続けている配列、マップ、文字列がないか確かめてください
runtime-stopped = スクリプトは、ここで止まりました
runtime-thrown-text = { $text }
runtime-thrown-value = スクリプトが { $value } を `throw` しました

# A call that met a limit.
limit-operations = { $top_level ->
        [true] トップレベル
       *[false] 1 回の呼び出し
    }の演算が、上限の { $limit } 回を超えました
    .help = 終わらないループがないか確かめるか、先読みを浅くしてください
limit-depth = 関数の呼び出しの深さが、上限の { $limit } を超えました
    .help = 自分自身を呼び出す関数には、呼び出しをやめる条件が必要です
limit-memory = スクリプトの使うメモリが、上限の { $limit } MiB を超えました
    .help = 増え続けている配列、マップ、文字列がないか確かめてください
limit-time = { $top_level ->
        [true] トップレベル
       *[false] 1 回の呼び出し
    }の実行時間が、上限の { $limit } 秒を超えました
    .help = ループの中で、とても大きな配列や文字列をコピーしたり検索したりしていないか確かめてください
limit-crash = スクリプトの実行中に、インタープリターが異常終了しました
    .help = 何千重にも入れ子になっていたり、自分自身を含んでいたりする配列、マップ、クロージャがないか確かめてください
limit-interrupted = 中断しました

# What a script returned.
returned-nothing = `{ $function }` が値を返しませんでした
    .help = どの分岐を通っても値を返すように、`return` するか、関数の最後に値を書いてください。ループで何も見つからなかったときの値も必要です
returned-immovable-cell = `myplay` は { $number } を返しましたが、{ $cause }
returned-not-a-cell = `myplay` が返した { $value } は{ $found }で、マスの番号ではありません
returned-illegal-number = `{ $function }` が返した { $value } は、ルールに合いません。{ $cause }
returned-characters = `{ $function }` が返した { $value } の要素は、数ではなく文字（または文字列）です
    .help = `parse_int(c.to_string())` で 1 つずつ数にしてください。`'1'.to_int()` では、文字コードの 49 になります
returned-gave-up = `make_guess` は -1 を返しましたが、{ $first } など、候補がまだ { $count } 個残っています
    .help = -1 を返すのは、履歴のすべてに合う数が 1 つもないときだけです

# What to do about it.
advice-also = { $number } 行目も直しましょう: { $cause }。{ $finding }
advice-same-on-lines = ほかの { $count } 行も同じです: { $lines } 行目
advice-close-after = 字下げから見ると、{ $number } 行目の次の行に `{"}"}` が必要です
advice-define-function = `fn { $name }(...) {"{"} ... {"}"}` で定義してください。ヘルパー関数の一覧は、REPL の `:help helpers` で見られます
advice-without-a-dot = ドットを使わずに、`{ $call }` と呼び出してください
advice-argument-count = 引数は { $count } 個です: `{ $call }`
advice-helper-forms = { $calls } の形で書いてください。たとえば `{ $example }` です
advice-check-arguments = 引数の型と順番を確かめてください
advice-where-nothing-comes-from = `()` になるのは、値を返さなかった関数、値を入れていない変数、名前を間違えたフィールドです。`this` のフィールドも、値を入れるまでは `()` です
advice-negate-a-comparison = `!` を使えるのは true と false だけです。数は `x == 0` のように比較してください
advice-fill-an-array = 同じ値の並んだ配列は、`let a = []; a.pad(n, 0);` で作れます
advice-bit-precedence = ここでは `==` や `<` が先に計算されます。`(a & b) == 0` と書いてください。「かつ」の意味なら `&&` です
advice-true-is-not-one = true は 1 ではありません。`if x {"{"} 1 {"}"} else {"{"} 0 {"}"}` と書いてください
advice-to-int = `.to_int()` で整数にしてください
advice-parse-int = `parse_int(text)` で数にしてください
advice-repeat-text = 同じ文字の並びは `let s = ""; s.pad(n, '-');` で作れます。数字の文字列は、`parse_int(text)` で数になります
advice-format-text = 文字列に値を埋め込むには、`x は {"${x}"}` のようにバッククォートで囲んでください。数字の文字列は、`parse_int(text)` で数になります
advice-print-each-side = 両側にどんな値が入っているか、`print` で確かめてください
advice-history-length = `{ $name }` は回数ではなく、履歴の配列です。これまでに推測した回数は `{ $name }.len()` です
advice-make-it-constant = 関数から見えるのは `const` だけです。`const { $name } = ...;` と書くか、値を作り終えた後で `const { $name } = { $name };` としてください。対局の途中で変わる値なら、`this.{ $name }` に入れます
advice-keep-it-in-this = 対局の間ずっと残るマップ `this` に入れてください。`myplay` や `make_guess` の最初に `if this.{ $name } == () {"{"} this.{ $name } = { $value }; {"}"}` と書き、`{ $name }` の代わりに `this.{ $name }` を使います
advice-declare-first = 先に `let { $name } = ...;` で宣言してください。{ $near }
advice-declare = `let { $name } = ...;` で宣言してください。{ $near }
advice-it-is-a-function = これは関数です。`{ $name }(...)` と書いてください
advice-out-of-scope = 変数は、宣言した波かっこの中でしか使えません。ほかの関数の変数も見えません。もっと外側で宣言するか、引数で渡してください
advice-define-entry = { $game }では、`fn { $call }` を定義してください
advice-test-emptiness = 配列が空でないことは、`!a.is_empty()` で調べてください
advice-compare-the-number = 数は条件になりません。`x != 0` のように比較してください
advice-string-key = マップのキーは文字列です。`x.to_string()` とするか、`{"${x}"}` のようにバッククォートで囲んで、文字列にしてください
advice-read-by-name = 履歴の要素はマップです。`history[0].guess` のように、名前で取り出してください
advice-works-in-place = `sort`、`reverse`、`shuffle` は配列そのものを書き換え、値は返しません。また、空のマップは `{"{"}{"}"}` ではなく `#{"{"}{"}"}` です
advice-unset-field = `this.{ $name }` は、その対局で値を入れるまでは `()` です。先に値を入れているか、名前のつづりが合っているかを確かめてください
advice-this-in-closure = クロージャの中からは、対局の `this` は見えません。`let last = this.last;` のように、先に変数に写しておいてください
advice-this-at-the-prompt = 自分で呼び出すときは、`let t = #{"{"}{"}"}; t.{ $name }(...)` のようにマップを渡してください
advice-digits-of-a-guess = 推測値は整数で、整数に `[i]` を付けるとビットを読みます。4 つの数字は `digits(guess)` で取り出せます
advice-board-at-the-prompt = `let board = start_board(9);` や `parse_board("111000222/111000222")` で盤を作ってください
advice-code-fence = バッククォートが 3 つ並んだ行を消してください。その間のコードが、文字列になっています
advice-other-ending = { $file } というファイルならあります
instead-of-rounding = 引数は小数 1 つです。小数第 2 位までなら `round(x * 100.0) / 100.0` と書きます。整数どうしの `/` の結果は、はじめから整数です
advice-index-types = 配列の添字は整数、マップのキーは `{"${x}"}` のような文字列です
advice-field-of-an-entry = これは、履歴の 1 つ 1 つの要素にあるフィールドです。`history[i].{ $name }` と書いてください
advice-method-parentheses = メソッドなら、後ろに `()` が必要です。{ $near }
advice-return-one-cell = `moves(board, 1)[0]` のように、マスを 1 つだけ返してください
advice-return-the-cell = 動かせるかどうかではなく、マスの番号そのものを返してください
advice-return-without-quotes = 動かす石のあるマスの番号を、引用符で囲まずに返してください
advice-movable-cells = 動かせる石があるマスは { $cells } です
advice-number-forms = 数は、123、"0123"、[0, 1, 2, 3] のどれかの形で返してください
advice-character-arithmetic = 文字は数ではありません。数字の値は `parse_int(c.to_string())` で求めてください
advice-character-codes = これは文字コードです。`'1'.to_int()` は 49 になります。数字の値は `parse_int(c.to_string())` で求めてください

# What Rhai has in place of a name from another language.
instead-of-true = `true` と書いてください
instead-of-false = `false` と書いてください
instead-of-null = Rhai では、値がないことを `()` で表します
instead-of-infinity = 1000000 や -1000000 など、十分に大きな数を使ってください。無限大そのものは `1.0 / 0.0` です
instead-of-print = 表示には `print(x)` を使います。文字列に値を埋め込むなら print(`x は {"${x}"}`) と書いてください
instead-of-length = 配列の長さは `a.len()` です
instead-of-empty = `a.is_empty()` と書いてください
instead-of-append = 配列に要素を加えるには `a.push(x)` を使います
instead-of-pass = Rhai に `pass` は要りません。波かっこの中は空のままでかまいません
instead-of-pop = 最後の要素は `a.pop()`、それ以外は `a.remove(i)` で取り除きます
instead-of-root = この関数には小数を渡します。`x.to_float()` と書いてください。割り算なら `a.to_float() / b` です
instead-of-ends = 配列の最初の要素は `a[0]`、最後の要素は `a[-1]` です
instead-of-extend = 配列やマップをつなげるには `a += b` と書きます
instead-of-index = `a.index_of(x)` と書いてください
instead-of-includes = `x in a` と書いてください
instead-of-copy = `let b = a;` のように代入するだけでコピーされます
instead-of-sorted = 配列そのものを並べ替えるなら `a.sort()`、並べ替えたコピーを作るなら `a.order()` です
instead-of-reversed = 配列を逆順にするなら `a.reverse()`、大きいほうから数えるなら `range(n - 1, -1, -1)` です
instead-of-sum = 合計は、ループか `a.reduce(|sum, x| sum + x, 0)` で求めてください
instead-of-extremes = `min` と `max` に渡せるのは 2 つの数です。配列ならループか `a.reduce(|m, x| max(m, x), a[0])` で求めてください
instead-of-enumerate = `for (item, i) in a {"{"} ... {"}"}` と書いてください
instead-of-range = `0..n` か `range(from, to, step)` と書いてください
instead-of-items = `for key in map.keys() {"{"} ... {"}"}` と書いてください
instead-of-int = `x.to_int()` か `parse_int(text)` を使ってください
instead-of-float = `x.to_float()` か `parse_float(text)` を使ってください。無限大は `1.0 / 0.0`、負の無限大は `-1.0 / 0.0` です
instead-of-str = `x.to_string()` と書いてください
instead-of-join = ループの中で `text += x;` として、文字列をつなげてください
instead-of-pow = `x ** y` と書いてください
instead-of-library = 関数は、`abs(x)` や `PI()` のように名前だけで呼び出してください。乱数の整数は `rand(n)` です
instead-of-assert = `if !条件 {"{"} throw "理由"; {"}"}` と書いてください
instead-of-swap = 入れ替えは `let t = a[i]; a[i] = a[j]; a[j] = t;` と書いてください
instead-of-random = `rand(n)` は 0 以上 n 未満の整数を返し、`a.shuffle()` は配列をシャッフルします。シードは自動で設定されます
instead-of-clock = スクリプトでは時刻を使えません。先読みは深さで制限してください
instead-of-input = スクリプトから見えるのは、引数と定数だけです
instead-of-self-name = 対局の間ずっと覚えておく値は、マップ `this` に入れてください
instead-of-strip = `s.trim();` で、文字列そのものから前後の空白を除けます
instead-of-except = `try {"{"} ... {"}"} catch {"{"} ... {"}"}` と書いてください
instead-of-raise = `throw "理由";` と書いてください
instead-of-delete = `a.remove(i);` と書いてください。マップなら `m.remove(key);` です
instead-of-renamed = `{ $name }(x)` と書いてください
instead-of-padding = `digits(x)` で、先頭の 0 も含めた 4 つの数字を取り出せます
instead-of-choice = `a[rand(a.len())]` と書いてください。`rand(n)` は 0 以上 n 未満の整数を返します
instead-of-random-decimal = 0 以上 1 未満の乱数は `rand(1000000) / 1000000.0`、0 以上 n 未満の整数の乱数は `rand(n)` です
instead-of-combinations = ループを重ねて書いてください。異なる 4 つの数字でできた 5040 通りの数は、`nums()` で作れます
instead-of-of-decimal = `{ $name }(x.to_float())` と書いてください
instead-of-logarithm = 自然対数は `ln(x.to_float())`、底が 2 の対数は `log(x.to_float(), 2.0)` です
instead-of-type-test = `type_of(x) == "array"` と書いてください。整数なら `"i64"` です
instead-of-divmod = `x / y` と `x % y` に分けて書いてください
instead-of-any = `a.some(|x| x > 0)` や `a.all(|x| x > 0)` と書いてください
instead-of-zip = `for (x, i) in a {"{"} let y = b[i]; {"}"}` と書いてください
instead-of-heap = 配列を使ってください。`a.push(x); a.sort();` で加え、`a.shift()` で最小の要素を取り出します
instead-of-queue = 配列を使ってください。`a.push(x)` で最後に加え、`a.shift()` で先頭から取り出します
instead-of-tuple = 配列をそのまま使ってください。マップのキーにするなら `a.to_string()` です
instead-of-default = ないキーを 0 として読むには `m[key] ?? 0` と書いてください
instead-of-dictionary = 空のマップは `#{"{"}{"}"}` です。キーは文字列で、ないキーを 0 として読むには `m[key] ?? 0` と書きます
instead-of-set = Rhai に集合はありません。配列を使い、`x in a` で調べてください。重複は `a.sort(); a.dedup();` で除けます
instead-of-count = 値の個数は `a.filter(|v| v == x).len()` で数えてください

# What a script printed.
printed-by-top-level = 読み込んだとき
occasion-brief-board = 盤が { $board } のとき
occasion-brief-empty-history = 最初の推測のとき
occasion-brief-history = 履歴が { $turns } のとき
occasion-brief-set-answer = set_answer() の中
printout-call = { $times ->
        [1] { $cause }:
       *[other] { $cause }（{ $times } 回）:
    }
printout-later-calls = その後の呼び出し:
printout-dropped = （{ $limit } バイトを超えた分は省きました）
printout-abridged = { $lines } 行のうち { $shown } 行を表示しています。
printout-flag = すべて見るには `--all-printed` を付けてください。
printout-all = { $lines } 行すべてを見る
