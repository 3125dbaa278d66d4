### The answer of `would`, model-translated. $a is the one who is asked, and $b the asker.

request-yes = { $a }は{ $b }の頼みを聞き入れる
request-no = { $a }は{ $b }の頼みを断る
request-dead = { $a }は亡くなっている
request-much = 大きな頼みごとである
request-favour = ちょっとした頼みごとである
request-easy = たやすい頼みごとである
request-personality = { $a }の性格（{ $personality }）
request-goodwill = { $a }は{ $b }に好意的な先入観がある
request-distrust = { $a }は{ $b }に否定的な先入観がある
request-bond = 身内は助けるものだ
request-against_bond = 頼んでいるのは{ $a }の{ $kind }だ
request-known = { $a }は{ $deed }と思っている
