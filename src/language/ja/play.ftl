play-won-by-forfeit = 相手の反則負けで、あなたの勝ちです。
play-won = あなたの勝ちです！
play-drawn = 引き分けです。
play-lost = あなたの負けです。
play-offer-review = この対局を振り返りますか？
play-offer-another = もう一度対局しますか？
play-yes-or-no = y（はい）か n（いいえ）を入力してください。

play-jump-introduction = あなたは黒で、右へ進みます。{ $opponent } は白です。上下どちらの段でも、奥の 3 マスを埋めると上がりです。
    動かす石のマスの番号を入力してください。`hint`（ヒント）、`undo`（待った）、`quit`（終了）も使えます。
play-jump-you-pass = 動かせる石がないので、あなたはパスです。
play-jump-opponent-passes = 動かせる石がないので、{ $opponent } はパスです。
play-jump-opponent-moves = { $opponent } は { $route } と指しました。
play-jump-prompt = あなたの番です（{ $cells }）:{" "}
play-jump-nothing-to-undo = 取り消せる手がありません。
play-jump-unreadable = { $cells } のどれかを入力してください。`hint`、`undo`、`quit` も使えます。

play-numeron-introduction = 異なる 4 つの数字で、あなたの正解を決めてください（入力せず、覚えておきます）。
    0 で始まってもかまいません。{ $opponent } も正解を決めました。
    ヒットは数字も位置も合っている個数、ミスは数字は合っていて位置が違う個数です。
    少ない回数で当てたほうが勝ちです。`quit`（終了）はいつでも、`hint`（ヒント）は推測するときに使えます。
play-numeron-guess-prompt = あなたの { $number } 回目の推測値:{" "}
play-numeron-hint = 残っている候補は { $left } 個です。次は { $guess } がおすすめです。
play-numeron-not-a-code = 入力し直してください。{ $cause }。
play-numeron-opponent-guesses = { $opponent } の推測値は { $guess } です。
play-numeron-answer-prompt = ヒットとミス（例: 1 2）:{" "}
play-numeron-impossible-answer = ヒットが { $hit }、ミスが { $miss } になることはありません。
play-numeron-not-an-answer = ヒット、ミスの順に、数字を 2 つ入力してください。
play-numeron-contradiction = これまでの答えが矛盾しています。すべての答えに合う数はありません。
play-numeron-noticed = { $script } は矛盾に気づき、-1 を返しました。
play-numeron-unnoticed = { $script } は矛盾に気づきませんでした。-1 を返すべきところで、{ $guess } を返しました。
play-numeron-faulted-on-it = { $script } は矛盾に気づきませんでした。-1 を返すべきところで、上のエラーが起きました。この対局の反則負けにはしません。
play-numeron-secret-prompt = あなたの正解を教えてください:{" "}
play-numeron-wrong-answer = { $number } 回目の答えが違っています。{ $guess } に { $said } と答えましたが、正しくは { $right } です。
play-numeron-offer-mending = { $number } 回目の答えを直して、そこから続けますか？
play-numeron-revealed = { $opponent } の正解は { $secret } でした。

step-prompt = Enter で進む、b で戻る、q で終了:{" "}

play-jump-rules-introduction = { $game }: あなたは黒、{ $opponent } は白です。
    表示された手のどれかを入力してください。`hint`（ヒント）、`undo`（待った）、`quit`（終了）も使えます。
app-play-not-a-move = その手は指せません。指せる手は { $moves } です。
app-play-which-move = その石には、指せる手がいくつかあります: { $moves }
