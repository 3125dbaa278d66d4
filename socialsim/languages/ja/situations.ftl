situation-vendetta = { $avenger }は{ $victim }を殺した{ $killer }に報いを受けさせようとしている
situation-betrayal = { $victim }は{ $traitor }に裏切られたと感じている
situation-feud = { $one }と{ $other }はいがみ合っている
situation-estrangement = { $one }はかつて{ $other }と親しかったが、今では冷たい
situation-outcast = { $outcast }は敵ばかりで、味方がほとんどいない
situation-love-triangle = { $suitor }と{ $rival }は{ $beloved }をめぐる恋敵だ
situation-unrequited-love = { $admirer }は{ $beloved }にかなわぬ思いを寄せている
situation-reconciliation = { $one }は{ $other }と和解した

title-vendetta = 仇討ち
title-betrayal = 裏切り
title-feud = 確執
title-estrangement = 疎遠
title-outcast = のけ者
title-love-triangle = 三角関係
title-unrequited-love = 片思い
title-reconciliation = 和解

## Their causes

situation-drawn = { $a }は{ $b }に惹かれている
situation-arose = いつしかそうなった
situation-reason = { $a }の理由：{ $text }
