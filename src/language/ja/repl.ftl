repl-welcome = Sakusen { $version }: Rhai の式かコマンドを入力してください。コマンドの一覧は `:help` で見られます。
repl-first-steps = まずは次のコマンドを試してみましょう。
    {"  "}:match greedy random            組み込みの対戦相手どうしで 400 局対局します
    {"  "}:play jump                      飛び越しゲームで、自分で対局します
    {"  "}:init のあと :load jump.rhai    ひな形を作って読み込みます（保存するたびに読み込み直します）
repl-next-steps = :watch match や :watch sweep を実行してから、スクリプトを編集して保存してみましょう。

repl-not-utf8 = この行は UTF-8 ではないため、読み取れません。
repl-one-empty-line-ends = （続きを入力します。Enter だけを押すと終わります）
repl-two-empty-lines-end = （続きを入力します。Enter を 2 回押すと終わります）
repl-unclosed-quote = { $quote } が閉じられていません
repl-no-such-command = `:{ $name }` というコマンドはありません。{ $near }コマンドの一覧は `:help` で見られます
repl-colon-missing = ここでは、コマンドは `:{ $name }` のようにコロンで始めます。
repl-sequel-too-late = この行は前の行の続きですが、前の行はもう実行されています。1 行にまとめるか、演算子や `.`、`else` を前の行の終わりに書いてください
repl-variables-lost = ここで入力した変数と関数は失われました。読み込んだスクリプトと入力の履歴は残っています。
repl-language-is = 表示は日本語です。`:lang en` で英語（English）に切り替わります。
repl-no-such-language = `{ $name }` という言語は選べません。`:lang ja` か `:lang en` と入力してください

repl-name-the-script = `:load jump.rhai` のようにスクリプトを指定してください。ひな形は `:init` で作れます
repl-not-loaded = そのスクリプトは読み込まれていません
repl-unloaded = { $paths } の読み込みを解除しました
reload-changed = { $path } が変更されました
reload-loaded = { $name } を読み込みました（{ $games }）
reload-reloaded = { $name } を読み込み直しました（{ $games }）
reload-hides-names = プロンプトで { $names } と書くと、先に読み込んだものではなく、このスクリプトのものが使われます。
reload-last-good-stays = { $path } を読み込めませんでした。最後に読み込めた内容をそのまま使います。
reload-awaits-mending = { $path } を読み込めませんでした。直して保存すると、自動で読み込みます。
reload-check-path = { $path } を読み込めませんでした。パスを確かめてください。
reload-stopped = { $path } の読み込みを中止しました。次に保存したときに、もう一度読み込みます。

repl-watch-started = 保存するたびに、このコマンドを同じシードで実行し直します。やめるときは `:unwatch` と入力します。
repl-watch-ended = 保存のたびに実行するのをやめました。
repl-watch-nothing = 保存のたびに実行するコマンドはありません。`:watch match random --exact` を試してみましょう。
repl-watch-asks-questions = 途中で入力を求めるコマンドは `:watch` に指定できません
repl-watch-no-script = スクリプトがまだ読み込まれていません。先に `:load FILE` で読み込んでください
repl-watch-stopped = 中止しました。次に保存したときに、もう一度実行します。
repl-watch-no-change = 前回の保存から、結果は変わっていません。
repl-watch-changes = 前回の保存からの変化:
repl-watch-change = {"  "}{ $name }: { $before } → { $after }{ $difference }
repl-stoppable = { $progress }（Ctrl-C で中止）

repl-about-load = スクリプトを読み込み、保存のたびに読み込み直します。最後のものが既定のプレイヤーになります
repl-about-unload = スクリプトの読み込みを解除します。指定しなければすべて解除します
repl-about-watch = 保存のたびにコマンドを同じシードで実行し、結果の変化を表示します
repl-about-unwatch = 保存のたびに実行するのをやめます
repl-about-history = 保存した版と得点の一覧を表示します。前の版を表示したり、新しいファイルに書き出したりできます
repl-about-lang = 表示を日本語と英語（English）で切り替えます
repl-about-help = コマンド、対戦相手、ヘルパー関数、Rhai の書き方を説明します
repl-about-quit = 終了します（Ctrl-D も同じです）。Ctrl-C は実行を中止するか、入力中の行を消します

repl-help-command = コマンド
repl-help-does = 説明
repl-help-for = 用途
repl-help-helper = ヘルパー関数
repl-help-gives = 説明
repl-help-game = ゲーム
repl-help-opponent = 対戦相手
repl-help-plays = 戦い方
repl-help-name = 名前
repl-help-example = 例
repl-help-value = 結果
repl-help-else-is-rhai = それ以外の入力は Rhai として実行します。変数は残り、読み込んだスクリプトの関数も呼び出せます。
repl-help-helper-names = ヘルパー関数: { $names }
repl-help-lists = `:help 名前` で詳しい説明が出ます。一覧は `:help helpers`、`opponents`、`keywords`、`builtins` で見られます。
repl-help-each = それぞれの説明は `:help 名前` で見られます。
repl-help-default-player = プレイヤーを省略すると、読み込んだスクリプトを使います。
repl-help-player-is = PLAYER には、スクリプトのパスか、これらの名前を指定します。
repl-help-myplay = 飛び越しゲームでは、`fn myplay(board, width)` を自分で書きます。`board` は `2 * width` 個のマスの配列で、0 は空き、1 は自分の石、2 は相手の石です。動かす石のあるマスの番号を返してください。ルールファイルのゲームでは、`moves(board, 1)` の中の手を返します。
repl-help-make-guess = 数当てゲームでは、`fn make_guess(history)` を自分で書きます。`history` はこれまでの推測を古い順に並べた配列で、それぞれに `guess`、`hit`、`miss`、`sim` があります。次の推測値を返してください。合う数がなければ -1 を返します。
repl-help-set-answer = `fn set_answer()` を書くと、対戦での自分の正解を選べます。1357 のような、4 つの異なる数字でできた数を返してください。
repl-help-no-such-topic = `{ $name }` の説明はありません。{ $near }項目の一覧は `:help` で見られます

repl-opponent-random = 動かせる石の中から、同じ確率で 1 つ選びます。
repl-opponent-greedy = いちばん遠くまで進める手の中から、同じ確率で 1 つ選びます。
repl-opponent-expert = 10 回に 9 回は `perfect` と同じように、残りは `random` と同じように指します。
repl-opponent-perfect = いつも最善手を指します。勝てるなら最短で勝ち、負けるならできるだけ粘ります。
repl-opponent-sequential = これまでの答えに合う候補のうち、いちばん小さい数を推測値にします。
repl-opponent-shuffled = 対局ごとに数の順番を混ぜておき、答えに合う最初の候補を推測値にします。
repl-opponent-minimax = 最悪の場合に残る候補がいちばん少なくなる推測値を選びます。
repl-opponent-optimal = 当てるまでの平均回数がいちばん少ない作戦です。
repl-opponent-champion = 対戦では、どの固定の作戦が相手でも負け越しません。

repl-rhai-fn = 関数を定義します。最後に書いた値が戻り値になります。関数の中で使えるのは引数とトップレベルの定数で、関数の外の `let` の変数は使えません。
repl-rhai-let = 変数を宣言します。型は書きません。変数はそのブロックの終わりまで使えます。
repl-rhai-const = 定数を宣言します。トップレベルの定数は、どの関数からも読めます。
repl-rhai-if = 条件が `true` のときにブロックを実行し、そのブロックの値を返します。波かっこは省略できません。
repl-rhai-else = 条件が `false` のときに実行するブロックです。Python の `elif` は `else if` と書きます。
repl-rhai-switch = 値に当てはまる最初の分岐を選びます。`_` はどの値にも当てはまります。`break` は要りません。
repl-rhai-for = 範囲の数や配列の要素を 1 つずつ取り出して繰り返します。`0..4` は 4 を含まず、`0..=4` は 4 を含みます。
repl-rhai-in = 配列・範囲・文字列にその値があるか、マップにそのキーがあるかを調べます。`for` の中でも使います。
repl-rhai-while = 条件が `true` の間、繰り返します。
repl-rhai-loop = `break` か `return` で抜けるまで繰り返します。
repl-rhai-do = ブロックをまず 1 回実行してから、`while` か `until` の条件を調べます。
repl-rhai-until = 条件が `true` になったら `do` のループを終えます。
repl-rhai-break = いちばん内側のループを抜けます。
repl-rhai-continue = 残りを飛ばして、ループの次の周に進みます。
repl-rhai-return = 戻り値を返して、すぐに関数を終えます。
repl-rhai-throw = 自分でエラーを起こします。`catch` で捕まえなければ、その対局は反則負けになります。
repl-rhai-try = ブロックを実行し、エラーが起きたら `catch` に移ります。上限を超えたときのエラーは捕まえられません。
repl-rhai-catch = 直前の `try` で起きたエラーを捕まえるブロックです。
repl-rhai-true = 条件が成り立つときの値です。数の 1 とは別のものです。
repl-rhai-false = 条件が成り立たないときの値です。数の 0 とは別のものです。
repl-rhai-this = `x.f()` の形で呼ばれた関数の中では `x` そのものを指し、書き換えることもできます。`myplay`、`make_guess`、`set_answer` の中では、1 回の対局が終わるまで残るマップです。

repl-rhai-print = 1 行表示します。バッククォートで囲んだ文字列では、`${"{"}...{"}"}` が値に置き換わります。
repl-rhai-len = 配列・文字列・マップの長さです。
repl-rhai-is-empty = 長さが 0 かどうかを調べます。
repl-rhai-push = 配列の最後に要素を加えます。Python の `append` に当たります。
repl-rhai-pop = 最後の要素を取り除いて、それを返します。
repl-rhai-shift = 最初の要素を取り除いて、それを返します。
repl-rhai-insert = 指定した位置に要素を入れ、残りを後ろにずらします。
repl-rhai-remove = 指定した位置の要素を取り除きます。Python と違い、渡すのは値ではなく位置です。
repl-rhai-pad = 指定した長さになるまで、配列を同じ値で埋めます。
repl-rhai-extract = 配列の一部をコピーします。Python の `a[1:3]` に当たります。
repl-rhai-contains = 配列や文字列にその値があるか、マップにそのキーがあるかを調べます。
repl-rhai-index-of = その値が最初に現れる位置です。なければ -1 です。
repl-rhai-reverse = 配列そのものを逆順にします。値は返しません。
repl-rhai-sort = 配列そのものを小さい順に並べ替えます。比較の関数を渡すと、その戻り値が負のときに 1 つ目の引数が前になります。
repl-rhai-map = 各要素を関数に渡し、その結果を並べた新しい配列を作ります。
repl-rhai-filter = 関数が `true` を返す要素だけを集めた、新しい配列を作ります。
repl-rhai-reduce = 初期値から始めて、要素を合計などの 1 つの値にまとめます。
repl-rhai-some = 関数が `true` を返す要素が 1 つでもあるかを調べます。Python の `any` に当たります。
repl-rhai-all = すべての要素で関数が `true` を返すかを調べます。
repl-rhai-keys = マップのキーを配列で返します。キーは文字列です。
repl-rhai-values = マップの値を、キーの順に配列で返します。
repl-rhai-range = `for` で使う数の並びです。始め・終わり（含みません）・増分を指定します。数を減らしていくこともできます。
repl-rhai-abs = 絶対値です。
repl-rhai-min = 2 つの数のうち小さいほうです。
repl-rhai-max = 2 つの数のうち大きいほうです。
repl-rhai-sqrt = 平方根です。引数には小数を渡します。
repl-rhai-to-int = 小数点以下を切り捨てて整数にします。文字に使うと文字コードになります（`'1'` は 49）。
repl-rhai-to-float = 整数を小数にします。割り算で小数点以下を残したいときに使います。
repl-rhai-to-string = 値を文字列にします。
repl-rhai-parse-int = 数字の文字列を整数にします。
repl-rhai-type-of = 値の型の名前です。

repl-about-game = コマンドで使うゲームを選びます。ルールファイルは、保存のたびに読み込み直します
repl-game-is = ゲームは「{ $game }」です。
