import-mixed-totals = 学生によって満点が違う（{ $first } 点と { $other } 点）ため、それぞれの満点をもとに換算しました。全員を同じテストで採点するには、課題を指定してください

canvas-no-title = Canvas に得点をインポートするには、課題の `title` が必要です
canvas-retitled = 「{ $title }」という列は Canvas に無視されるため、列の名前を「{ $column }」にしました。インポートするときに、対応する課題を選んでください
canvas-no-id = 次の学生には Canvas のユーザー ID がないため、インポートするときにどの学生かを選ぶ必要があります: { $students }

moodle-unlisted = 次の学生は採点しましたが、ワークシートに載っていません: { $students }
moodle-absent = 次の学生はワークシートに載っていますが、提出物がないため、元のままにしました: { $students }
moodle-repeated = 次の学生は、ID やグループが同じ提出物が複数あるため含めていません: { $students }
moodle-replaced = 次の学生は、ワークシートにあった評点を新しい得点に置き換えました: { $students }。ワークシートの作成後に評定されたと Moodle が判断した行は、アップロード時に更新を許可しないと反映されません
moodle-locked = 次の学生は、評定表で評点がロックまたは上書きされているため、アップロードしても反映されません: { $students }
moodle-graded-before = 次の学生には、Moodle で評定した記録があります: { $students }。ワークシートの作成後に評定されたと Moodle が判断した行は、アップロード時に更新を許可しないと反映されません
moodle-stray-rows = 次の行には参加者が書かれていないため、取り除きました: { $rows } 行目
moodle-lateness-unknown = ワークシートに英語か日本語のステータスの列がないため、提出の遅れは読み取っていません

worksheet-how-to-export = Moodle の課題のページにある「評定ワークシートをダウンロードする」で保存したファイルを使ってください
worksheet-workbook = ワークシートが Excel などの表計算ソフトの形式になっています。CSV で保存し直して、そのファイルを使ってください
worksheet-no-table = 見出しの下に「参加者123」のような行がないため、評定ワークシートではないようです。{ $advice }
worksheet-no-grade-column = ワークシートに「評点」（`Grade`）の列がありません。{ $advice }
worksheet-scale = この課題は尺度で評定する設定になっています。Moodle で評定のタイプを「評点」にして、ワークシートをダウンロードし直してください
worksheet-grade-column-not-found = 最大評点のすぐ左にあるはずの、評点の列が見つかりません。課題は評点で評定する設定にして、列は Moodle が書き出したままにしてください
worksheet-two-grade-columns = 「{ $first }」と「{ $second }」のどちらが評点の列なのか分かりません。Moodle の言語を英語か日本語にして、ダウンロードとアップロードをしてください
worksheet-repeated-row = ワークシートの { $row } 行目（参加者 { $id }）が、前の行と重複しています。片方を削除してください
worksheet-bad-maximum = ワークシートの { $row } 行目（参加者 { $id }）の最大評点が「{ $cell }」になっています。100 や 1000.00 のように、0 より大きい数を書いてください
worksheet-other-assignment = ワークシートに、提出物の Moodle の ID もグループも見つかりません。提出物とワークシートは、同じ課題からダウンロードしてください
worksheet-other-names = 「{ $folder }」の提出物の ID は { $id } ですが、ワークシートではこの ID が「{ $participant }」になっています。このままでは別の学生に得点が付いてしまいます。グループ提出のフォルダーにはグループの ID が付くため、同じ課題の、「グループ」の列があるワークシートを使ってください

grade-import-warning = { $file }: { $warning }
grade-add-canvas-points = Canvas に作成済みの課題は、インポートしても満点が変わりません。`canvas.csv` の得点をその満点に換算するには、Canvas の成績表を `--roster` に指定するか、`--canvas-points POINTS` を付けてください。
flag-grade-canvas-points = Canvas での満点です。`canvas.csv` の得点をこれに合わせて換算します
usage-value-points = 0 より大きい数を指定してください

import-excused = 次の学生は免除のため含めていません。LMS でも免除になっているか確かめてください: { $students }
canvas-cannot-return = Canvas は採点結果を提出物と同じ名前（PDF など）で返却し、それでは開けないため、次の学生は含めていません。ページは別の方法で渡してください: { $students }
moodle-capped = Moodle は最大評点を超える得点を受け付けないため、次の学生は最大評点にしました: { $students }
moodle-no-comment-column = ワークシートに英語か日本語の「フィードバックコメント」の列がないため、コメントは記入していません
moodle-newer-work = ワークシートによると、次の学生にはクラスにあるものより後の提出があります。今ある提出物は期限内のままにしました: { $students }。提出物をダウンロードし直して、`--moodle` と一緒に `--add` で追加してください。
grades-sheet-grades = 成績表
grades-column-student = 学生
grades-column-id = ID
grades-column-file = ファイル
grades-column-score = 得点
grades-column-max-score = 満点
grades-column-verdict = 判定
grades-column-notes = 備考
grades-column-raw-score = 調整前の得点
grades-column-student-number = 学籍番号

