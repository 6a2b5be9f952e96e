code-not-four-digits = 数は 0123 のように、異なる 4 つの数字で作ります
code-repeats = 同じ数字は 1 回しか使えませんが、{ $digit } が重複しています
answer-hit-and-miss = { $hit } ヒット { $miss } ミス

history-unreadable = "{ $turn }": { $cause }。推測値、ヒット、ミスを 0123:12,4567:01 のように書いてください
history-no-colon = `:` がありません
history-impossible-answer = そのヒットとミスの組み合わせはありえません

occasion-empty-history = このときの履歴は空でした
occasion-history = このときの履歴は次のとおりです
    { $turns }
occasion-set-answer = `set_answer()` の中で起きました
unasked-no-set-answer = なし（`set_answer` がないので、正解は等確率で選ばれます）

record-too-many-guesses = 推測が { $limit } 回を超えています
record-guesses-after-the-hit = 正解を当てた後にも推測が続いています
record-wrong-answer = 推測値 { $guess } のヒットとミスが、正解と合いません
trial-not-a-script = `{ $player }` はスクリプトではありません
