copy-similar = 似ているスクリプト: { $names }{ $more ->
        [0] {""}
       *[other] {" "}ほか { $more } 件
    }
copies-heading = よく似たスクリプト
copies-how-to-read = ここに載っていても、写したとは限りません。得点は変わらず、学生のページにも表示されません。ひな形や、クラスの多くに共通するコードは、影響が小さくなるように計算しています。組をクリックすると、一致する行に印を付けて並べて表示します。
copies-cluster = グループ { $number }（{ $count } 件）: { $members }
copies-pair = { $a } と { $b }: 構造の一致は { $share } です。
copies-rare-choices = どちらかがクラスの多数と違う手を選ぶ { $questions } 場面のうち、{ $same } 場面で同じ手を選びます。
copies-more = そのほかの { $count } 組（学生ごとのページで比べられます）

copy-superseded = { $name }（採点していない { $file } で比較）
copy-solution = 模範解答 { $file }
copies-student = 学生
copies-with = 似ている相手
