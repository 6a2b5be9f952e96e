setting-no-value = DEPTH=3 のように、定数の名前、`=`、値の順に書いてください
setting-several-values = `--set` に書ける値は 1 つです。いくつも試すときは `tune --vary` を使ってください
setting-bad-range = `{ $range }` は範囲として読めません。範囲は 1..=4 のように整数で書きます。小数は 0.1,0.25 のように並べてください
setting-empty-range = `{ $range }` には値が 1 つもありません。1..=4 のように、小さいほうを先に書いてください
setting-too-many = 一度に試せる値の組み合わせは { $most } 通りまでです。まず間隔を広くして試し、次に良かった値の近くを試してください
setting-twice = `{ $name }` が 2 回以上指定されています
setting-no-constants = { $file } には、関数の外で宣言した定数がありません。関数の外に `const { $name } = 1;` と書いて、関数の中で使ってください
setting-unknown = { $file } には、関数の外で宣言した `{ $name }` という定数がありません。あるのは { $known } です。{ $near }
setting-not-text = `{ $value }` は `{ $name }` の値として読めません。数、`true`、`false`、配列のどれかを書いてください
setting-not-a-script = `{ $player }` は組み込みの対戦相手なので、定数がありません

app-score-no-test = この課題には、{ $script } が対応しているゲームのテストがありません
app-score-total = { $script } の得点
app-score-total-of-exercise = 得点の合計
app-score-unused-assignment = このフォルダーには練習問題があります。その問題で採点するには、`--assignment { $path }` を付けてください。
scored-result-column = 結果
scored-full-points-column = 満点の条件
scored-prints = スクリプトの出力は、ここには表示しません。`explain` を使うと、局面や履歴を 1 つ選んで出力を見られます。
scored-test-column = テスト
scored-points-column = 得点
scored-total = 合計
scored-with = { $settings } としたときの結果
scored-all-exact = どの結果も全通りを計算したもので、誤差はありません。
scored-sampled = 「約」の付いた結果は、サンプリングによるものです。{ $script } の合計の 95% 信頼区間は { $low } 点から { $high } 点です。
scored-faults = { $script } は、{ $tests } 個のテストで { $verdict } になりました。たとえば、次のエラーです。

saves-empty = 残っている版はまだありません。読み込んだスクリプトは保存のたびに残り、`:watch score` を使うと採点もします。
saves-no-such-version = 版 { $number } はありません。版の番号は 1 から { $last } までです
saves-exists = { $path } はすでにあるので、上書きしません。別の名前を指定してください
saves-wrote = 版 { $number } を { $path } に書き出しました。
saves-heading = { $script } の版 { $number }（{ $score } 点）
saves-best = 最高
saves-how-to-restore = `:history 番号` でその版を表示し、`:history 番号 --write` で新しいファイルに書き出します。
saves-column-version = 版
saves-column-script = スクリプト
saves-column-score = 得点
saves-column-change = 増減

app-explain-one-question = 盤を使うゲームなら `--position` を、数当てゲームなら `--history` を指定してください
app-explain-game-over = その履歴では対局が終わっているので、次の推測値はありません
app-explain-choice = 選んだもの
app-explain-used-chance = 乱数を使って選んでいるので、対局によって変わることがあります。
explained-chosen = 選択
explained-best = 最善
explained-yes = はい
explained-keeps-the-win = ✓ { $script } は { $route } を選びます。最善を尽くせば { $value }になる手です。
explained-loses-the-win = ✗ { $script } は { $route } を選び、勝ちを逃します。{ $better } なら勝てます。
explained-best-chance = ✓ { $script } は { $route } を選びます。必ず勝てる手はない局面で、この手の勝率 { $chance } が最高です。
explained-worse-chance = ✗ { $script } は { $route } を選びます。必ず勝てる手はない局面ですが、{ $better } のほうが勝率は高くなります。
explained-about-chances = 「結果」は両者が最善を尽くした場合です。「最善の勝率」は、その手の後に { $opponent } を相手に最善を尽くしたときの勝率です。
explained-seen-mirrored = 白のスクリプトには盤が { $board } と見えています。スクリプトの出力は、この向きの盤についてのものです。
explained-candidates = これまでの答えに合う候補は { $count } 個です
explained-best-guess = ✓ { $script } の推測値は { $guess } です。これより良い推測値はありません。
explained-costly-guess = ✗ { $script } の推測値は { $guess } です。最善の推測値より、推測が平均で { $cost } 回増えます。
explained-rightly-gives-up = ✓ { $script } は、正しく -1 を返します。
explained-misses-contradiction = ✗ { $script } は { $guess } を返しますが、ここでは -1 を返すのが正しい動作です。
explained-about-costs = 「損」は、最善の推測値を選んだ場合と比べて、推測が平均で何回増えるかを表します。
explained-only-some = 候補が { $few } 個以下になると、すべての候補を表に載せます。
explained-column-move = 手
explained-column-value = 結果
explained-column-chance = 最善の勝率
explained-column-guess = 推測値
explained-column-fits = 候補かどうか
explained-column-mean-left = 残り（平均）
explained-column-most-left = 残り（最大）
explained-column-cost = 損

app-tune-nothing-to-vary = `--vary DEPTH=1..=4` のように、定数と試す値を指定してください
app-tune-needs-opponent = `--games`、`--width`、`--first` は `--against` と一緒に使います。`--against` がないときは、課題のテストのとおりに対局します
app-tune-two-scripts = `tune` に指定できるスクリプトは 1 つです。いくつかを比べるときは `score` を使ってください
app-tune-best-values = 最も良い値
app-tune-best-score = 最も良い結果
tuned-by-points = { $script } を課題のテストで採点した結果（{ $most } 点満点）
tuned-by-wins = { $script } 対 { $opponent }
tuned-best-mark = 最高
tuned-tie-mark = 同点
tuned-noise-mark = 誤差の範囲
tuned-best = 最も良いのは { $settings } で、結果は { $score } です。
tuned-all-alike = どの行も同じ結果です。この定数がスクリプトの中で使われているか、確かめてください。
tuned-noise = ただし、ほかの { $rows } 行との差は誤差の範囲で、偶然かもしれません。
tuned-more-games = `--games` で対局数を増やすと、差がはっきりします。
tuned-all-exact = どの結果も全通りを計算したもので、誤差はありません。
tuned-unchanged = { $script } は書き換えていません。
tuned-faults = { $settings } のとき、次のエラーが起きました。
tuned-column-score = 得点
tuned-column-won = 勝率
tuned-column-interval = 95% 信頼区間
tuned-column-verdict = 判定

start-game-over = その局面ではもう勝負がついているので、対局を始められません
start-other-width = その局面の幅は { $cells } で、`--width` の指定と合いません
match-told-start = 局面 { $board } から対局しました。A が黒石です。
saves-usage = `:history`、`:history 3`、`:history 3 --write`、`:history 3 --write ファイル名` のように書いてください
repl-board-not-a-board = `{ $code }` は盤ではありません。値は { $value } です

quiz-nothing = 出題できるような悪い手（盤を使うゲーム）がないので、そのまま振り返りを表示します。
quiz-heading = 第 { $number } 問（全 { $count } 問）: { $board }
quiz-find-the-win = 黒は { $route } と指して、必ず勝てる局面で勝ちを逃しました。勝てる手はどれでしょうか。
quiz-find-better = 黒は { $route } と指しました。必ず勝てる手はない局面ですが、もっと勝率の高い手はどれでしょうか。
quiz-prompt = 動かす石のマス（{ $cells }）:{" "}
quiz-unreadable = { $cells } のどれかを入力してください。やめるときは `quit` と入力します。
quiz-same-move = それは実際に指した手です。別の手を試してください。
quiz-right = そのとおりです。{ $route } のほうが良い手です。
quiz-wrong = 残念ですが、{ $route } では良くなりません。
quiz-tally = { $tried } 問のうち { $right } 問で、良い手を見つけました。
