# A test's message.
achieved-wins = 勝率は { $result } です（{ $basis }）。
achieved-legal = エラーなく終わった対局の割合は { $result } です（{ $basis }）。
achieved-mean = 推測は平均 { $result } 回です（{ $basis }）。
achieved-worst = 推測は最も多いときで { $result } 回です（{ $basis }）。
achieved-duel = 引き分けを 0.5 勝と数えると、勝率は { $result } です（{ $basis }）。
achieved-contradictions = ありうる答えと矛盾した答えを見分けられた割合は { $result } です（{ $basis }）。
basis-exact = 全通り
basis-games = { $games } 局をサンプリング
basis-games-because = { $games } 局をサンプリング。理由: { $reason }
basis-questions = { $questions } 問をサンプリング
remark-stopped-early = 途中で打ち切りました（{ $reason }）。
remark-never-hit = 正解のうち { $share } は最後まで当てられなかったので、{ $guesses } 回として数えます。
remark-others-may-need-more = ほかの正解では、もっと多くかかるかもしれません。
remark-worst-unknown = 試していない正解では何回かかるか分からないので、{ $guesses } 回として採点します。演算を減らせば、すべての正解を試せます。
remark-worse-end = 試していない対局で得をしないように、95% 信頼区間の悪いほうの端（{ $scored }）で採点します。
remark-unasked-are-wrong = 出題できなかった分は、間違いとして数えます。
remark-ended-in-fault = 全体の { $share } が { $verdict } で終わりました。
remark-output-dropped = 出力が多すぎたので、一部を省きました。

# Faults that marking adds.
concealed-teachers-game = 先生のスクリプトとの対局で起きたエラーです。この対局の内容は表示しません
grader-failed = 採点プログラムの側で問題が起きました: { $cause }
    .help = スクリプトのせいではありません。採点し直すと、もう一度試します
grader-did-not-load-again = 一度は読み込めたスクリプトが、途中で読み込めなくなりました（{ $verdict }）
grader-opponent-cannot-play = テスト `{ $test }` の対戦相手が対局できません:
    { $cause }

# Notes in a student's row.
submission-teacher-forfeited = 先生のスクリプトがエラーで負けた対局があります
submission-marked-down = テスト全体の演算回数の上限に達したため、低めに採点しています（--appeal でこの上限を外せます）
submission-appealed = テスト全体の演算回数の上限を外して再採点しました
submission-appealed-from = テスト全体の演算回数の上限を外して再採点しました（再採点の前は { $before } 点）
submission-late = 遅延提出
copy-of-shipped = 付属のスクリプト { $script } と一致します
copy-of-classmates = { $names } のスクリプトと一致します
copy-of-many-classmates = { $names } ほか { $more } 人のスクリプトと一致します

# Appeals and the output folder.
appeal-heading = ここにある学生は、スクリプトが変わるまでテスト全体の演算回数の上限なしで採点します。取り消すには、その項目を削除してください。
appeal-damaged = { $path } を直してください。削除すると、再採点はすべて取り消されます: { $cause }
store-in-use = { $folder } には、実行中の別の Sakusen が書き込んでいます
store-unfinished = このフォルダーでの前回の実行は、最後まで終わっていません。ここにあるファイルは古いかもしれません。
    同じコマンドをもう一度実行すると、止まったところから続けます。
displaced-files = 前からあったファイル { $count } 個は、消さずに { $folder } へ移しました: { $names }{ $more ->
        [0] {""}
       *[other] {" "}ほか { $more } 個
    }

# The `grade` command.
grade-all-hidden = この課題のテストはすべて非公開です。`check` と `match` で練習してください
grade-nothing-named = 採点するファイル、フォルダー、または zip を指定してください
grade-interrupted = 中断しました。終わった分は保存してあるので、同じコマンドで続きから再開できます
grade-unusable-worksheet = ワークシート { $path } は使えません: { $cause }
grade-add-worksheet = アップロード用のファイルを作るには、`--moodle FILE` で Moodle の評定ワークシートを指定してください。
grade-done = 採点しました（{ $summary }）。
grade-done-with-saved = 採点しました（{ $summary }）。そのうち { $saved } 件は前回から変わっていないので、前回の結果を使いました。
grade-files = { $folder } に { $names } を書き出しました。学生ごとのページは `feedback` にあります。
grade-outdated = 今回は作らなかった成績表が前回から残っていたため、{ $path } という名前に変えました。

submission-excused = 免除
counting-marks-vanished = 保存しておいた採点結果が、実行中になくなりました
counting-on-time-counts = 遅延提出の { $late } では得点が上がらないため、期限内の { $file } を採点しました。
counting-late-counts = 遅延提出としても { $earlier } より得点が高いため、{ $file } を採点しました。
grade-set-aside = 今回の実行には、このフォルダーにあった提出物の一部が含まれていないため、前のクラスをまるごと { $folder } へ移しました。そこへ追加するつもりだった場合は、次のコマンドを実行してください。
    { $command }
grade-assignment-changed = 課題が変わったため、クラス全体を新しい課題で採点しました。
grade-may-lack-add = { $cause }
    出力フォルダーには、今回指定しなかった提出物があります。それも残すには、`--add` を付けてください。
grade-lateness-unknown = 課題に `late_penalty` がありますが、{ $sources } には遅延提出かどうかの情報がないため、すべて期限内として扱いました。採点表の `late`、すべてが遅延提出なら `--late`、提出日時が分かるなら課題の `due`、Moodle なら `--moodle` を使ってください。
grade-late-changes-nothing = このファイルはすでにクラスにあるため、`--late` を付けても変わりません。遅延提出にするには、採点表の `late` を使ってください。
grade-two-marks-files = { $other } と { $own } の両方に記入があります。前者の行を後者へ移すか、どちらかを `--marks` で指定してください
grade-scaled-to-roster = 名簿の「{ $column }」に合わせて、`canvas.csv` は { $points } 点満点に換算しました。
kept-unfinished = { $folder } での実行が途中で止まっています。先に、このフォルダーを `--out` に指定して `grade --add` を実行してください
