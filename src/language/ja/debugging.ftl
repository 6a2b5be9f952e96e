# Looking inside a call: a fault's variables, trace, profile and the debugger.

fault-state-costliest = 演算回数がいちばん多い関数は { $function } です。{ $calls } 回呼び出され、全体の { $total } 回のうち { $operations } 回を使いました
fault-state-early = 長い呼び出しなので、次の回数と変数は、最初の { $steps } ステップの時点のものです
fault-state-variables = { $function }（{ $line } 行目）の変数:
    { $variables }
fault-state-omitted = この間の呼び出し { $count } 個は省きました
fault-state-printed = この呼び出しの最後の出力:
    { $text }

call-name-top-level = トップレベル
call-name-code = `{ $code }` の中
call-name-code-on-board = 盤が { $board } のときの `{ $code }` の中

activity-tracing = 呼び出しを追跡中
app-explain-operations = この呼び出しの演算回数は { $count } 回です（上限は { $limit } 回）。
repl-step-through = `:debug` で、この呼び出しを 1 ステップずつ調べられます。

about-trace = 1 回の呼び出しのステップを、それぞれが変えた変数とともに並べます
about-debug = 1 回の呼び出しを、1 ステップずつ進めたり戻したりします
about-profile = どの関数とどの行で演算回数を使っているかを表示します
flag-position = この局面（例: 110122002/111000222）で `myplay` を呼びます
flag-to-move = その局面でのスクリプトの石の色です。省略すると黒石です
flag-history = この履歴で `make_guess` を呼びます。推測値、ヒット、ミスの順に書き、空なら `none` です
flag-set-answer = `set_answer` を呼びます
flag-call = スクリプトの関数を呼ぶ Rhai です。ルールファイルでは `board` と `width` を使えます
flag-turn = 最後に負けた対局の、この番号の手の呼び出しです。番号は `replay` と同じです
flag-record = 最後に負けた対局の代わりに、この棋譜を使います
flag-side = 対戦の、どちら側の推測かを選びます
flag-test = 課題のこのテストで、失敗する呼び出しです
flag-chance = スクリプトの乱数の状態です。エラーメッセージにある値を書きます
flag-trace-from = 最初に表示するステップです
flag-trace-steps = 表示するステップの数です。省略すると 60、JSON では 1,000 です

debug-choice-no-call = どの呼び出しかを、`--position`、`--history`、`--call`、`--turn`、`--test` のどれかで指定してください
debug-choice-no-game = 負けた対局がまだありません。`--record ファイル` で棋譜を指定してください
debug-choice-game-over = その履歴では対局が終わっているので、スクリプトは呼ばれません
debug-choice-not-a-script = `{ $player }` は組み込みの対戦相手なので、調べるスクリプトがありません
debug-choice-not-about-rules = `--call` と `--position` を一緒に使えるのは、ルールファイルだけです。呼び出しの中に `parse_board("...")` と書いてください
debug-choice-no-such-test = `{ $name }` というテストはありません。{ $near }テストは次のとおりです: { $known }
debug-choice-nothing-wrong = { $test }には、エラーになる呼び出しも、答えの違う呼び出しもありません
debug-choice-only-a-loss = { $test }にはエラーになる呼び出しはありませんが、負けた対局があります。プロンプトでは、`:review` でその対局を見て、`:debug --turn 番号` でその手を調べられます
debug-turn-no-such-turn = その番号の手はありません。最後は { $last } です
debug-turn-pass = { $number } 手目はパスなので、スクリプトは呼ばれていません
debug-turn-not-yours = その手は { $player } の手です。自分のスクリプトの手を選んでください

debug-figure-steps = ステップ数
debug-figure-operations = 演算回数
debug-figure-costliest-call = いちばん重い呼び出しの演算回数
debug-call-heading = { $script }（{ $occasion }）
debug-call-turned = スクリプトは白石なので、向きを変えて色を入れ替えた盤を受け取ります。
debug-call-returns = この呼び出しは { $choice } を返します。
debug-call-ends = この呼び出しは、エラーなく終わります。
debug-call-cost = 全部で { $steps } ステップ、演算回数は { $operations } 回です（上限は { $limit } 回）。
debug-call-played-otherwise = 対局では { $played } を返しました。その後に、スクリプトか設定が変わっています。

debug-trace-columns = 左から、ステップ、行番号、文、その文が変えた変数です。
debug-trace-returns = { $value } を返す
debug-trace-part = 全 { $total } ステップのうち、{ $first } から { $last } までです。続きは `--from { $next }` を付けると表示します。
debug-trace-last-part = 最後の部分の、ステップ { $first } から { $last } までです。
debug-trace-no-such-steps = 表示するステップはありません。この呼び出しは全部で { $total } ステップです。

debug-profile-of-games = { $script } は、`check` の対局で演算を { $operations } 回使いました
debug-profile-of-call = { $script }（{ $occasion }）
debug-profile-costliest = いちばん重い呼び出し（{ $occasion }）の演算回数は { $operations } 回で、上限 { $limit } 回の { $share } です。
debug-profile-used = この呼び出しの演算回数は { $operations } 回で、上限 { $limit } 回の { $share } です。
debug-profile-about-own = 呼び出したヘルパー関数の分は含み、スクリプトのほかの関数の分は含みません。
debug-column-function = 関数
debug-column-calls = 呼び出し
debug-column-operations = 演算回数
debug-column-share = 割合
debug-column-line = 行
debug-column-steps = ステップ
debug-column-code = コード

debug-step-heading = ステップ { $step }（全 { $total } ステップ）
debug-step-at-the-end = 呼び出しの終わり
debug-step-call = { $number }. { $function }({ $arguments })、{ $line } 行目
debug-step-more-calls = ほかに { $count } 個
debug-step-returned = { $function } が { $value } を返しました。
debug-step-printed = 出力
debug-halt-breakpoint = { $line } 行目のブレークポイントで止まりました。
debug-halt-condition-failed = { $line } 行目の条件を、ここでは計算できません: { $cause }
debug-halt-no-breakpoint = ブレークポイントには止まりませんでした。
debug-halt-at-the-start = ここが最初のステップです。
debug-halt-changes = `{ $name }` を最後に変えたのは、この文です。今は、その実行の直前です。
debug-halt-passes = `{ $name }` は、この文が引数として渡してから変わっていません。
debug-halt-given = `{ $name }` には、この文の直前に値が入りました。
debug-halt-never-changed = `{ $name }` は、呼び出しの最初から変わっていません。
debug-halt-no-such-variable = ここには `{ $name }` という変数はありません。
debug-expression-unfinished = 式が途中で終わっています
debug-expression-not-a-truth = 条件は `true` か `false` でなければなりませんが、{ $value } です

debug-dialogue-no-json = `debug` は対話で使うコマンドなので、JSON はありません。同じステップを `trace --json` で出力できます
debug-dialogue-welcome = Enter で 1 ステップ進み、`back` で戻ります。ほかの操作は `help` で見られます。
debug-dialogue-about-help = 空の行は、直前の移動を繰り返します。コマンド以外は Rhai として、変数のコピーの上で試します。`>` は次に実行する文、`*` はブレークポイントと、変わった変数の印です。
debug-dialogue-saved = スクリプトが保存されました。新しい版で、同じ呼び出しを表示します。
debug-dialogue-save-failed = 保存したスクリプトは読み込めないので、前の版のまま続けます。
debug-dialogue-no-such-line = スクリプトは 1 行目から { $last } 行目までです
debug-dialogue-no-such-call = 実行中の呼び出しは、1 から { $last } までです
debug-dialogue-no-breakpoints = ブレークポイントはありません。
debug-dialogue-no-breakpoint-there = { $line } 行目にブレークポイントはありません
debug-dialogue-breakpoint = ブレークポイント: { $line } 行目
debug-dialogue-breakpoint-if = ブレークポイント: { $line } 行目（`{ $condition }` のとき）
debug-dialogue-never-reached = この呼び出しは、{ $line } 行目から始まる文を実行しません。
debug-dialogue-nothing-printed = ここまでの出力はありません。
debug-dialogue-no-steps = この呼び出しはスクリプトの文を 1 つも実行しないので、式を試せる場所がありません

debug-help-column-command = コマンド
debug-help-column-does = 動作
debug-help-step = 文を 1 つ実行します。関数を呼ぶ文なら、その中に入ります
debug-help-next = 文を 1 つ、そこから呼ぶ関数も含めて実行します
debug-help-out = 今の関数が値を返すまで実行します
debug-help-continue = 次のブレークポイントまで実行します
debug-help-back = 1 ステップ戻ります。上の 3 つの進み方で戻ることもできます
debug-help-end = エラーか、最後の `return` まで進みます
debug-help-go = N 番目のステップに移ります
debug-help-changed = 変数が最後に変わった場所まで戻ります
debug-help-break = ブレークポイントを置きます。条件も付けられます。行を省くと一覧を表示します
debug-help-delete = ブレークポイントを 1 つ、またはすべて消します
debug-help-print = 値を省略せずに表示します。`n` のような名前のほかは、式だけでも構いません
debug-help-calls = 実行中の呼び出しの一覧か、N 番目の呼び出しの変数を表示します
debug-help-variables = 変数と定数を表示します
debug-help-list = スクリプトの広い範囲を表示します
debug-help-printed = ここまでの出力を表示します
debug-help-quit = デバッガーを終了します
