storage-cannot-read = { $path } を読み込めません。{ $cause }
storage-cannot-write = { $path } に書き込めません。{ $cause }
storage-cannot-replace = { $path } を置き換えられません。ほかのプログラムで開いたままになっていませんか（{ $cause }）
storage-kept-beside = { $cause }。新しい内容は { $spare } に保存しました。
storage-cannot-create-folder = フォルダー { $path } を作れません。{ $cause }
storage-too-large = { $path } は大きすぎます。この種類のファイルの上限は { $limit } MiB です
storage-not-text = { $path } はテキストファイルではないか、文字コードを読み取れません。UTF-8 で保存してください

toml-no-format = ファイルの先頭に `format = { $format }` と書いてください
toml-newer-format = この Sakusen が読めるのは `format = { $format }` で、{ $found } は読めません。Sakusen を新しいバージョンにしてください
toml-no-such-format = このような `format` はありません。`format = { $format }` と書いてください
toml-empty = ファイルが空です

toml-unknown-key = `{ $key }` というキーはありません。{ $near }
    .help = ここに書けるキーは { $known } です
toml-missing-key = キー `{ $key }` がありません
toml-unknown-word = `{ $key }` に `{ $word }` は指定できません。{ $near }
    .help = { $known } のどれかを指定してください
toml-wrong-kind = `{ $key }` には、{ $kind }を書いてください
toml-wrong-value = `{ $key }` にこの値は指定できません
toml-kind-text = 引用符で囲んだ文字列
toml-kind-integer = 引用符で囲まない整数
toml-kind-count = 引用符で囲まない 0 以上の整数
toml-kind-number = 引用符で囲まない数
toml-kind-boolean = 引用符で囲まない真偽値（`true` か `false`）
toml-kind-list = 角かっこで囲んだリスト
toml-kind-table = キーと値を並べたテーブル

toml-odd-space = 全角スペースなどの見えない文字（{ $code }）が入っています。半角スペースに直してください
toml-full-width = `{ $found }` は全角の文字です。半角の `{ $meant }` に直してください
toml-code-fence = Markdown のコードブロックの記号が残っています。バッククォートが並んだ行をすべて消してください
toml-foreign-comment = このファイルでは、コメントは `#` で始めます
toml-given-twice = `{ $key }` が 2 回書かれています。片方を消すか、間に抜けている見出しを書いてください
toml-heading-twice = `{ $name }` はすでに書かれています
    .help = 繰り返せる見出しは、`[[{ $name }]]` のように毎回かっこを二重にします。それ以外の見出しは 1 回しか書けません
toml-bad-heading = 見出しは、`[name]` や `[[name]]` のようにかっこを対応させて、1 行に 1 つだけ書いてください
toml-not-key-and-value = この行は `キー = 値` の形になっていません
    .help = コメントなら、先頭に `#` を付けてください
toml-no-value = `=` の後に値がありません
toml-backslash = ダブルクォートの中の `\`（円記号）には特別な意味があります。パスは `/` で区切るか、シングルクォートで囲んでください
toml-bad-quotes = 文字列は、始めと終わりを同じ半角の引用符で囲んでください。その後に書けるのはコメントだけです
toml-bad-number = 数として読めません
    .help = 1000、1_000、0.5 のように書き、コンマや単位、先頭の余分な 0 は付けません。文字列なら引用符で囲んでください
toml-bad-boolean = 小文字で `true` か `false` と書いてください
toml-bad-list = この行か少し前で、リストの書き方が違っています。コンマ、引用符、閉じかっこを確かめてください
toml-unquoted = 文字列は、"text" のように半角の引用符で囲んでください
toml-nested-too-deeply = キーやリストの入れ子が深すぎます

record-bad-start = `start` には、そのゲームの局面を引用符で囲んで書きます。飛び越しゲームなら "111000222/111000222" のように、どちらの段にも黒石と白石が 3 個ずつです
record-bad-digits = 正解や推測値は、"0123" のように、異なる 4 つの数字を引用符で囲んで書きます
record-bad-turn = 1 回ごとに `guess`、`hit`、`miss` が必要です。`hit` と `miss` は、ありうる組み合わせを引用符なしで書きます
store-close-and-rerun =
    { $causes }
    ファイルを閉じてから、同じコマンドをもう一度実行してください。終わった分は保存してあるので、すぐに済みます。
