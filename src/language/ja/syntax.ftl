# A file that is no script.
source-too-large = ファイルが上限の { $limit } バイトを超えています
source-too-many-functions = 関数とクロージャの数が、上限の { $limit } 個を超えています
    .help = 値だけが違う関数なら、値を配列にまとめてください
source-too-many-variables = ここまでに宣言した変数と定数の数が、上限の { $limit } 個を超えています
    .help = 値を配列にまとめてください
source-too-many-map-entries = このマップに書かれた項目の数が、上限の { $limit } 個を超えています
    .help = 値を配列に書いておき、ループでマップに入れてください
source-other-format = これはスクリプトではなく、{ $format }です
    .help = スクリプトは、拡張子を .rhai にして、テキストファイルとして保存してください
source-not-text = テキストファイルではないか、文字コードを読み取れません
    .help = スクリプトは、拡張子を .rhai にして、UTF-8 のテキストファイルとして保存してください
source-empty = ファイルが空です
    .help = エディターで保存したかどうか確かめてください
source-folder = これはスクリプトではなく、フォルダーです
source-not-found = ファイルが見つかりません
source-cannot-read = ファイルを読めません: { $cause }

other-format-pdf = PDF ファイル
other-format-zip = Word の文書か zip ファイル
other-format-office = Word などの Office の文書
other-format-rich-text = リッチテキスト（RTF）の文書
other-format-picture = 画像

# Habits from C, C++ and Python.
habit-typed-function = 関数は `fn` で定義します。型は書きません
    .help = `fn { $call } {"{"} ... {"}"}` と書いてください
habit-typed-parameters = 引数には、型もデフォルト値も書きません
    .help = `fn { $call } {"{"} ... {"}"}` のように、名前だけを書いてください
habit-vector = 配列は `let` で宣言します。型は書きません
    .help = `let { $name } = [];` と書き、`{ $name }.push(x)` や `{ $name }.pad(n, 0)` で要素を入れてください
habit-define = Rhai に `#define` はありません
    .help = `const { $name } = { $value };` と書いてください
habit-import = スクリプトからは、ほかのファイルやライブラリを読み込めません
    .help = この行は消してください。ヘルパー関数はそのまま使えます。ほかのコードは、すべてこのファイルに書きます
habit-reversed-comparison = `{ $word }` は比較の演算子ではありません
    .help = `>=`、`<=` のように、`=` を後ろに書いてください
habit-eval = スクリプトでは `eval` を使えません
    .help = 実行したいコードを直接書いてください
habit-hash-comment = `#` ではコメントになりません
    .help = コメントは `//` で始めてください
habit-c-for = Rhai では、C 言語の形の `for` は使えません
    .help = `for i in 0..n {"{"} ... {"}"}` と書いてください。大きいほうから数えるなら `for i in range(n - 1, -1, -1) {"{"} ... {"}"}` です
habit-for-in-parentheses = `for` の後ろに丸かっこは付けません
    .help = `for x in array {"{"} ... {"}"}` や `for i in 0..n {"{"} ... {"}"}` と書いてください
habit-comprehension = Rhai にリスト内包表記はありません
    .help = `a.filter(|x| ...).map(|x| ...)` と書くか、ループの中で `push` してください
habit-two-loop-variables = ループの変数は 1 つです。何番目の要素かも知りたいときは、丸かっこで囲みます
    .help = `for (item, i) in array {"{"} ... {"}"}` と書いてください
habit-static = 変数の値は、次の呼び出しまでは残りません
    .help = 対局の間ずっと覚えておく値は、`this.count = (this.count ?? 0) + 1;` のようにマップ `this` に入れてください。変わらない値は、関数の外の `const` にします
habit-typed-constant = 定数の宣言に型は書きません
    .help = `const { $name } = { $value };` と書いてください
habit-typed-array = 配列は `let` で宣言します。型も大きさも書きません
    .help = `let { $name } = { $value };` または `let { $name } = []; { $name }.pad({ $size }, 0);` と書いてください
habit-typed-variable = 変数は `let` で宣言します。型は書きません
    .help = `let { $name } = { $value };` のように、最初の値も一緒に書いてください
habit-let-mut = どの変数も書き換えられるので、`mut` は要りません
    .help = `let { $name } = { $value };` と書いてください
habit-type-annotation = 変数に型は書きません
    .help = `let { $name } = { $value };` と書いてください
habit-several-variables = 変数の宣言や代入は 1 つずつ行います
    .help = `let a = 1; let b = 2;` のように分けて書いてください
habit-increment = Rhai に `++` はありません
    .help = `{ $name } += 1` と書いてください
habit-decrement = Rhai に `--` はありません
    .help = `{ $name } -= 1` と書いてください
habit-elif = Rhai に `{ $word }` はありません
    .help = `else if` と書いてください
habit-and = Rhai に `and` はありません
    .help = `&&` と書いてください
habit-or = Rhai に `or` はありません
    .help = `||` と書いてください
habit-not-in = Rhai に `not in` はありません
    .help = `x !in array` と書いてください
habit-is = Rhai に `is` はありません
    .help = `==` か `!=` を使ってください。値がないことは `()` で表します
habit-not = Rhai に `not` はありません
    .help = `!(a == b)` のように `!` を使ってください
habit-lambda = Rhai に `lambda` はありません
    .help = `|x| x + 1` のように書いてください
habit-other-equality = Rhai に `{ $word }` はありません
    .help = `==` か `!=` を使ってください
habit-null = Rhai に `{ $word }` はありません
    .help = 値がないことは `()` で表します
habit-case = `switch` の書き方が違います
    .help = `switch x {"{"} 1 => a, 2 => b, _ => c {"}"}` のように書いてください
habit-conditional-expression = 条件によって値を選ぶときも `if` を使います
    .help = `if 条件 {"{"} a {"}"} else {"{"} b {"}"}` と書いてください
habit-cast = Rhai にキャストはありません
    .help = `x.to_int()` や `x.to_float()` を使ってください
habit-slice = Rhai にスライスはありません
    .help = 配列の一部は `a.extract(from..to)`、途中から最後までは `a.extract(from)` で取り出します。全体のコピーは `let b = a;`、逆順にするのは `b.reverse();` です
habit-braced-values = 波かっこだけでは、配列にもマップにもなりません
    .help = 配列は `[1, 2, 3]`、マップは `#{"{"} a: 1, b: 2 {"}"}` と書いてください
habit-arrow = Rhai に `->` はありません
    .help = フィールドは、`entry.guess` のようにドットで取り出してください
habit-type-definition = Rhai に `{ $word }` はありません
    .help = ひとまとまりの値は、`#{"{"} cell: 2, score: 10 {"}"}` のようにマップに入れてください
habit-f-string = Rhai に f 文字列はありません
    .help = 文字列に値を埋め込むには、`x は {"${x}"}` のようにバッククォートで囲んでください
habit-assignment-as-condition = `=` は代入です。比較にはなりません
    .help = 等しいかどうかは `==` で調べてください
habit-colon-before-body = 中身はコロンの後ろに続けるのではなく、波かっこで囲みます
    .help = `if x > 0 {"{"} ... {"}"}` のように書いてください
habit-semicolon-before-body = 波かっこの前の `;` で、文が終わってしまっています
    .help = この `;` を消してください
habit-while-one = 1 は条件として使えません
    .help = 無限ループは `loop {"{"} ... {"}"}` と書いてください
habit-half-condition = `||` と `&&` の両側には、それぞれ条件を省略せずに書きます
    .help = `x == 1 || x == 2` のように書いてください
habit-tuple = Rhai にタプルはありません
    .help = `[a, b]` のように配列に入れて、`pair[0]`、`pair[1]` で取り出してください
habit-pass = Rhai に `pass` はありません
    .help = 波かっこの中は空のままでかまいません
habit-goto = Rhai に `goto` はありません
    .help = ループなら `break`、関数なら `return` で抜けてください
habit-stream-output = Rhai に `cout` はありません
    .help = 表示には `print(x)` を使います。文字列に値を埋め込むなら print(`x は {"${x}"}`) と書いてください
habit-arrow-function = クロージャは、矢印では書けません
    .help = `|x| x > 0` や `|a, b| a - b` と書いてください
habit-new = Rhai に `new` はありません
    .help = `let a = [];` と書き、`a.push(x)` や `a.pad(n, 0)` で値を入れてください。空のマップは `#{"{"}{"}"}` です
habit-missing-fn = 関数の定義は、小文字の `fn` で始めます
    .help = `fn { $call } {"{"} ... {"}"}` と書いてください
habit-docstring = 引用符を 3 つ並べても、コメントにはなりません
    .help = 各行の先頭に `//` を付けてください
habit-else-with-condition = `else` には条件を付けられません
    .help = `else if` と書くか、条件を消してください
habit-semicolon-before-else = この `;` で、`else` の前に `if` が終わっています
    .help = `;` を消してください
habit-three-dots = 範囲のドットは 2 つです
    .help = `0..n` と書いてください。`n` も含めるなら `0..=n` です
habit-swap = 変数への代入は 1 つずつ行います
    .help = 入れ替えるときは、`let t = a; a = b; b = t;` と書いてください
habit-reversed-assignment = `{ $word }` では、符号の付いた数をそのまま代入します
    .help = 足したり引いたりするには、`{ $meant }` と書いてください
habit-plain-interpolation = ダブルクォートの文字列には、値を埋め込めません
    .help = `x は {"${x}"}` のように、バッククォートで囲んでください
habit-floor-division = `//` は割り算ではなく、コメントの始まりです
    .help = 整数どうしなら、`/` の結果も整数になります
habit-pasted-prompt = `{ $word }` はプロンプト（入力を促す表示）で、コードの一部ではありません
    .help = その後ろの部分だけを入力してください
habit-pasted-text = この行は Rhai のコードではなく、スクリプトと一緒に貼り付けた文章のようです
    .help = この行を消すか、先頭に `//` を付けてコメントにしてください
habit-number-key = マップのキーは、数ではなく文字列です
    .help = `#{"{"} "1": x {"}"}` と書いて `m[i.to_string()]` で読むか、配列を使ってください
habit-python-statement = Rhai に `{ $word }` はありません
    .help = { $advice }
habit-keyword-argument = 引数に名前は付けられないので、`{ $word }=` とは書けません
    .help = 引数は順番に並べてください。比べ方を決めて並べ替えるには `a.sort(|p, q| p[0] - q[0])` と書きます。その後なら、最小は `a[0]`、最大は `a[-1]` です

# Text that Rhai's parser refuses.
syntax-misspelt-keyword = `{ $word }` というキーワードはありません
    .help = `{ $keyword }` と書いてください
syntax-stray-character = { $kind } `{ $character }`（U+{ $code_point }）は、Rhai では使えません
    .help = 日本語入力をオフにして、半角の `{ $plain }` に書き直してください
syntax-foreign-letter = 文字 `{ $character }`（U+{ $code_point }）は、ここでは使えません
    .help = 名前に使えるのは、半角の a-z、A-Z、0-9 と _ だけです。日本語は、文字列の中か `//` の後ろに書いてください
syntax-unclosed-comment = このコメントが閉じられていません
    .help = 終わりに `*/` を書いてください
syntax-unclosed-bracket = この `{ $opening }` が閉じられていません
    .help = この後ろのどこかで `{ $closing }` が抜けています
syntax-unclosed-string = この文字列が閉じられていません
    .help = 始めと同じ引用符で閉じてください
syntax-unopened-brace = この `{"}"}` に対応する `{"{"}` がありません
    .help = これより上に余分な `{"}"}` がないか、`{"{"}` が抜けていないかを確かめてください。どちらでもなければ、消してください
syntax-missing-braces = 中身を波かっこで囲む必要があります
    .help = 文が 1 つだけでも、`if x > 0 {"{"} return x; {"}"}` のように波かっこを書いてください
syntax-missing-semicolon = `;` が抜けています
    .help = 文の終わりに `;` を書いてください
syntax-missing-token = ここには `{ $word }` が必要です
    .help = この直前に書き間違いがないかも確かめてください
syntax-unexpected = ここに `{ $word }` は書けません
    .help = この直前で、値や演算子が抜けていないかも確かめてください
syntax-unfinished = 文の途中でコードが終わっています
    .help = 続きを書くか、書きかけの文を消してください
syntax-reserved-word = `{ $word }` は予約語なので、名前には使えません
    .help = `{ $word }_` など、別の名前にしてください
syntax-unknown-operator = Rhai に `{ $word }` という演算子はありません
syntax-less-than-negative = `<-` は 1 つの記号として読まれてしまいます
    .help = 負の数と比べるときは、`x < -1` のように間に空白を入れてください
syntax-bad-character = シングルクォートで囲めるのは 1 文字だけです
    .help = 文字列は、ダブルクォート `"` で囲んでください
syntax-bad-escape = `{ $word }` というエスケープシーケンスはありません
    .help = 改行は `\n`、バックスラッシュ（円記号）は `\\` と書いてください
syntax-bad-number = `{ $word }` は数として読めません
    .help = 数は 12 や 0.5 のように書きます。整数は 64 ビットまでです。また、名前を数字で始めることはできません
syntax-bad-name = `{ $word }` は名前に使えません
    .help = 名前は英字で始めて、続きには a-z、A-Z、0-9 と _ を使ってください
syntax-bad-index = この値は、ここでは添字に使えません
    .help = 配列の添字は整数、マップのキーは文字列です
syntax-bad-capture = この関数名の後ろに `!` は付けられません
    .help = `!` を消してください
syntax-repeated-name = `{ $name }` という名前が 2 回使われています
    .help = どちらかを消すか、別の名前にしてください
syntax-repeated-function = 引数が { $count } 個の関数 `{ $name }` は、すでに定義されています
    .help = どちらかを消すか、別の名前にしてください
syntax-case-after-range = `switch` では、範囲の分岐より後ろに、数の分岐は書けません
    .help = 数の分岐を、範囲の分岐より上に移してください
syntax-default-not-last = `_` は `switch` の最後に書きます
syntax-default-with-condition = `_` の分岐には、条件を付けられません
syntax-case-not-literal = `switch` の `=>` の左に書けるのは、1 や "a" のような値そのものだけです
    .help = 変数や定数と比べるときは `if` を使ってください
syntax-field-expected = ここには、フィールドかメソッドの名前が必要です
    .help = `entry.guess` や `#{"{"} guess: 123 {"}"}` のように書きます。配列の要素は `a[0]`、`a[1]` で取り出してください
syntax-variable-expected = ここには変数の名前が必要です
    .help = 名前は英字で始めてください。キーワードは名前に使えません
syntax-value-expected = ここには値が必要です
    .help = この直前に書き間違いがないかも確かめてください
syntax-not-a-condition = これは条件として使えません
    .help = 条件は true か false になる式です。`x != 0` のように比較してください
syntax-not-iterable = `for` の `in` の後ろには、範囲か配列が必要です
    .help = `for i in 0..n` や `for x in array` と書いてください
syntax-misplaced-doc-comment = `///` と `/**` は、関数の直前にしか書けません
    .help = `//` か `/*` を使ってください
syntax-nested-function = 関数の中で、別の関数を定義することはできません
    .help = 関数の外に移してください。外に書いたつもりなら、これより上で `{"}"}` が抜けています
syntax-function-without-name = `fn` の後ろに関数の名前が必要です
    .help = `fn name(a, b) {"{"} ... {"}"}` のように書いてください。キーワードは名前に使えません
syntax-function-without-parameters = 関数名 `{ $name }` の後ろに丸かっこが必要です
    .help = `fn { $name }() {"{"} ... {"}"}` と書き、引数があれば丸かっこの中に並べてください
syntax-function-without-body = 関数には、波かっこで囲んだ中身が必要です
    .help = `fn name(a, b) {"{"} ... {"}"}` と書いてください。関数はファイルのどこに書いてもよいので、プロトタイプ宣言は要りません
syntax-misplaced-export = スクリプトに `export` は要りません
    .help = `export` を消してください
syntax-constant-changed = 定数 `{ $name }` は変更できません
    .help = 値を変えたいときは `let` で宣言してください
syntax-not-assignable = ここには代入できません
    .help = `=` の左に書けるのは、変数、配列の要素、フィールドです。比較なら `==` と書いてください
syntax-undefined = `{ $name }` は定義されていません
syntax-too-deep = 入れ子が深すぎます
    .help = 変数を使って、いくつかの文に分けてください
syntax-switches-too-deep = 分岐の多い `switch` の入れ子が深すぎます
    .help = 内側の `switch` を関数に分けてください
syntax-too-many-functions = スクリプトの関数が多すぎます
syntax-literal-too-large = この値の長さが、上限の { $count } を超えています
syntax-break-outside-loop = `break` と `continue` は、ループの中でしか使えません
    .help = 関数から抜けるときは `return` を使ってください
syntax-invalid = ここは Rhai の文法に合っていません
    .help = この直前に書き間違いがないかも確かめてください

stray-curly-quote = 全角の引用符
stray-dash = 横棒
stray-comma = 読点
stray-full-stop = 句点
stray-bracket = かぎかっこ
stray-sign = 記号
stray-full-width = 全角文字
