upload-no-script = スクリプトが提出されていません
upload-only-other-files = スクリプトが提出されていません。届いたのは { $files } だけです
upload-unreadable = { $file } を読み込めません: { $cause }

layout-manaba = manaba（学籍番号@ユーザ ID）
layout-manaba-swapped = manaba（ユーザ ID@学籍番号）
layout-plain = `plain`（学生ごとにファイル、フォルダー、zip のどれか 1 つ）
layout-note-recognised = 提出物の形式: { $layouts }。違っていたら、`--layout` で正しい形式を指定してください。
layout-note-students = { $layout }、{ $students } 人

enrolment-anonymous = Canvas の匿名の提出物です。この ID では得点をインポートできません。
enrolment-namesake = 同じ名前の行がほかにもあります。この行の提出物は { $place } です。
enrolment-strays = 次のものは、ほかの提出物と名前の付け方が違うため、それぞれを ID のない学生 1 人として扱いました: { $students }。
name-list-and-more = { $names } ほか { $more } 件

choice-ground-not-starter = 配布したひな形から書き換えてあるため
choice-ground-latest = いちばん新しい提出のため
choice-ground-rhai-ending = 拡張子が `.rhai` のため
choice-ground-named-after-game = ファイル名がゲームの名前と合っているため
choice-graded = 「{ $game }」では、{ $others } ではなく { $file } を採点しました（{ $grounds }）。
choice-shown = { $others } ではなく { $file } を採点しました（{ $grounds }）。
choice-tie = 「{ $game }」で { $files } のどれを採点すればよいか決められません
choice-same-in-other-folder = { $file } は { $copies } と同じ内容です。別々の学生のものなら、そのフォルダーだけを採点してください。
choice-renamed = { $file } は拡張子が `.rhai` ではありませんが、スクリプトとして読み込みました。
choice-earlier-attempt = { $file } は以前の提出に入っていたものです。最新の提出には、代わりに採点できるスクリプトがありません。
choice-not-graded = { $files } には `myplay` も `make_guess` も定義されていないため、採点していません。
choice-lost-beaten = 代わりに { $file } を採点しました（{ $grounds }）
choice-lost-identical = { $file } と同じ内容です
choice-lost-tied = { $game }のスクリプトがほかにもあり、どれを採点するか決められません
choice-lost-no-game = `myplay` も `make_guess` も定義されていません

ignored-document = Rhai のスクリプトではありません
ignored-empty-zip = 中身のない zip です
ignored-system-file = macOS や Windows が自動で作るものです
ignored-hidden = 隠しファイルです
ignored-backup = エディターのバックアップです
ignored-teachers-own = 先生のファイルで、提出物ではありません
ignored-earlier-output = 以前の採点結果です
ignored-paperwork = LMS が付けた提出の記録です
ignored-drafts = 提出されていない下書きです
ignored-link = リンクや特殊なファイルは開きません
ignored-too-deep = フォルダーの階層が深すぎます

unreadable-upload-cannot-open = ファイルを開けません（{ $cause }）
unreadable-upload-cannot-list = フォルダーの中を見られません（{ $cause }）
unreadable-upload-other-archive = zip 以外の形式で圧縮されています
unreadable-upload-page-backup = 提出物ではなく、ブラウザ版のバックアップです。ページにドロップすると、スクリプトを取り出せます
unreadable-upload-not-a-zip = 壊れているか、zip ではありません
unreadable-upload-damaged = ファイルが壊れています
unreadable-upload-encrypted = パスワードがかかっています
unreadable-upload-compression = 対応していない方式で圧縮されています
unreadable-upload-same-names = 同じ名前のファイルが 2 つ入っています
unreadable-upload-too-many-entries = ファイルが { $entries } 個入っていて、上限の { $limit } 個を超えています
unreadable-upload-long-index = ファイルの一覧が上限の { $mib } MiB を超えています
unreadable-upload-nested = zip の入れ子が上限の { $limit } 段を超えています
unreadable-upload-too-many-zips = zip の数が、1 人あたりの上限の { $limit } 個を超えています
unreadable-upload-large-for-student = 展開すると、1 人あたりの上限の { $mib } MiB を超えます
unreadable-upload-large-for-class = 展開すると、上限の { $gib } GiB を超えます

download-absent = { $path } が見つかりません
download-cannot-read = { $path } を読み込めません: { $cause }
download-bad-zip = { $path } を読み込めません。{ $cause }。ダウンロードし直すか、展開してからフォルダーを採点してください
download-not-file-or-folder = { $path } はファイルでもフォルダーでもありません
download-other-archive = { $path } は zip 以外の形式で圧縮されています。展開してからフォルダーを採点してください
download-no-students-in = { $path } に提出物が見つかりません。.rhai ファイル、学生ごとのフォルダーか zip、または Canvas、Moodle、manaba などからダウンロードしたものを指定してください
download-no-students = 提出物が見つかりません。採点するファイル、フォルダー、zip を指定してください
download-not-in-layout = { $layout } の形式に合う提出物がありません。`--layout` を外すと、どの形式と判定されるかを確かめられます
download-too-large = { $zip } を含めると、展開後の大きさが上限の { $gib } GiB を超えます。何回かに分けて採点してください
download-no-temporary-file = { $folder } に一時ファイルを書き込めません: { $cause }

enrolment-seen-before = 次の学生のファイルはすでにクラスにあり、その後の提出物を採点しています: { $students }。前のファイルに戻すには、採点表で指定してください。
ignored-other-assignment = 別の課題のものです
ignored-feedback = 返却された採点結果で、スクリプトではありません
unreadable-upload-not-kept = クラスの記録に、完全な写しが残っていません
download-bad-paperwork = 提出物の一覧 { $path } を読み込めません: { $cause }
folder-not-among = ダウンロードに `{ $folder }` という課題はありません。{ $assignments } のどれかを `--folder` で指定してください
folder-not-found = `--folder` で指定された `{ $folder }` という課題やフォルダーは、このクラスにありません
