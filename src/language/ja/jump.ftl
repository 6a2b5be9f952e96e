colour-black = 黒
colour-white = 白
seat-name = 幅 { $width }・{ $order }
value-wins = { $turns } 手で勝ち
value-loses = { $turns } 手で負け

obstacle-off-the-board = マスの番号は 0 から { $last } までです
obstacle-empty = そのマスには石がありません
obstacle-opponents-stone = そのマスにあるのは相手の石です
obstacle-blocked = 進む先のマス { $cell } に同じ色の石があります
obstacle-end-of-row = その石の先には、盤の端まで空いているマスがありません

notation-unreadable = { $flaw }。局面は 111000222/111000222 のように書きます
notation-drawing = { WIDE_STONES($drawing) }
position-no-slash = 上の段と下の段の間に `/` がありません
position-wrong-digit = マスに書けるのは 0、1、2 だけですが、'{ $found }' があります
position-wrong-length = 上下の段はどちらも 9 マスか、どちらも 10 マスですが、{ $top } マスと { $bottom } マスになっています
position-wrong-stones = どの段にも黒石と白石が 3 個ずつ必要ですが、{ $row } 段目は黒石が { $black } 個、白石が { $white } 個です
position-both-finished = 黒と白の両方が上がりになっていますが、対局でこの局面になることはありません
occasion-board = このときの盤は { $board } でした（スクリプトは黒石です）
    { $picture }

line-after-the-end = { $number } 手目は、対局が終わった後の手です
line-illegal = { $number } 手目: 局面 { $board } で、{ $side }は { $cell } と指せません
record-unfinished = 対局が終わる前に `moves` が終わっています
record-wrong-result = `result` が `moves` の結果と合いません

refute-chance = { $player } は乱数を使うため、「こう指せば必ず勝てる」という手順は示せません。`review` を試してください
refute-builtin = `{ $player }` は乱数を使います。`refute` には、乱数を使わないスクリプトを指定してください
refute-remembers = { $player } は `this` に値を入れて次の手に持ち越すため、局面だけでは手が決まりません。`review` を試してください
