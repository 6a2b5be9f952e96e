game-jump = 飛び越しゲーム
game-numeron = 数当てゲーム
order-first = 先手
order-second = 後手

fault-call-stack = 呼び出しの経路: { $frames }
fault-called-from = {" "}←{" "}
fault-frame = { $repeats ->
        [1] { $function }（{ $line } 行目）
       *[other] { $function }（{ $line } 行目、{ $repeats } 回）
    }
fault-see-it-again = もう一度確かめるには: { $command }

failure-interrupted = 中断しました
failure-internal = スクリプトではなく、Sakusen の側で問題が起きました: { $cause }

stop-budget = テスト全体の演算回数の上限に達しました
stop-limits = 上限に達して終わる対局が多すぎました
stop-killed = 関数の実行を強制終了しました
stop-time = 演算にきわめて長い時間がかかりました

sampled-chance = 乱数を使うプレイヤーがいます
sampled-random-secret = `set_answer` が乱数を使っています
sampled-killed = 関数の実行を強制終了しました
sampled-many-faults = エラーになる局面がたくさんあります
sampled-too-costly = すべての手順を調べると、演算回数の上限を超えます

not-exact-chance = { $player } は乱数を使うため、全通りの計算はできません。`--exact` を付けずに `match` を実行すると、実際に対局して調べます
not-exact-random-secret = { $player } は `set_answer` で乱数を使うため、全通りの計算はできません。`--exact` を付けずに `match` を実行すると、実際に対局して調べます

stream-not-hexadecimal = 乱数の状態は 16 桁の 16 進数で指定してください
lineup-other-game = `{ $player }` は{ $game }の対戦相手ではありません
record-heading = Sakusen の棋譜です。`sakusen replay` や `sakusen review` で見られます。

sampled-remembers = `this` に値を入れて次の手に持ち越すプレイヤーがいます
not-exact-remembers = { $player } は `this` に値を入れて次の手に持ち越すため、全通りの計算はできません。`--exact` を付けずに `match` を実行すると、実際に対局して調べます

verdict-ok = エラーなし
verdict-missing = ファイル・関数なし
verdict-unreadable = 読めないファイル
verdict-compile-error = 文法エラー
verdict-runtime-error = 実行時エラー
verdict-illegal-move = ルール違反
verdict-operation-limit = 演算回数の超過
verdict-recursion-limit = 呼び出しの深さの超過
verdict-memory-limit = メモリの超過
verdict-time-limit = 時間切れ
verdict-crashed = 異常終了
verdict-grader-error = 採点側のエラー
