brief-because = { $stance }。{ $reasons }
brief-but = { $first }。その一方で、{ $second }
brief-yet = { $first }。それでも、{ $second }
brief-times =
    { $count ->
        [2] { $text }ことが二度あった
        [3] { $text }ことが三度あった
        [4] { $text }ことが四度あった
       *[other] { $text }ことが何度もあった
    }
brief-this-year = 今年、{ $text }
brief-lately = このところ、{ $text }
brief-long-ago = ずっと昔、{ $text }
brief-seen = { $deed }のを{ $a }は見た
brief-heard = { $deed }と{ $a }は聞いた
brief-heard_of = { brief-heard }
brief-confessed = { $deed }と{ $a }は打ち明けられた
brief-invented = { $deed }というのは{ $via }の作り話だった
brief-inherited = { $deed }と{ $a }は聞かされて育った
brief-pleased = { $text }。いい気味だった
brief-galled = { $text }。面白くなかった
brief-warm = { $b }は{ $a }に好意を寄せている
brief-cold = { $b }は{ $a }に冷たい

## Entries. The "it" forms follow the deed that was found out.

chronicle-lie = { $deed }という嘘を{ $actor }が広めた
chronicle-falsehood = { $deed }という事実無根の噂が流れた
chronicle-found = { $deed }ことを{ $actor }が知った
chronicle-told = { $deed }ことを{ $actor }が{ $via }から聞いた
chronicle-confessed = { $deed }ことを{ $actor }は{ $via }から打ち明けられた
chronicle-exposed = { $deed }というのは{ $via }の作り話だと{ $actor }が知った
chronicle-misled = { $deed }という嘘が{ $actor }の耳に入った
chronicle-it-found = { $actor }がそれを知った
chronicle-it-told = { $actor }がそれを{ $via }から聞いた
chronicle-it-confessed = { $via }がそれを{ $actor }に打ち明けた
chronicle-it-exposed = { $actor }がその出どころを突き止めた
chronicle-it-misled = その噂が{ $actor }の耳に入った
chronicle-left = { $actor }は{ $target }のもとを去った
chronicle-broke-off = { $actor }は{ $target }との関係を断った
chronicle-would-not-marry = { $actor }は{ $target }との結婚を断った
chronicle-softened = { $actor }は{ $target }を見直した
chronicle-born = { $target }に{ $actor }が生まれた
chronicle-born-to-two = { $target }と{ $via }の間に{ $actor }が生まれた
chronicle-quarrel = { $actor }が{ $topic }のことで{ $target }と口論した
chronicle-disguised = { $alias }に扮して、{ $deed }

## Someone new to a story. $owner is $other, or a pronoun for them.

chronicle-relative = { $other }の{ $kind }の{ $who }

## Why, and when

chronicle-in-return = お返しに{ $text }
chronicle-motive-jealousy = 嫉妬から、{ $text }
chronicle-motive-revenge = 復讐のため、{ $text }
chronicle-motive-secret = 口止めのため、{ $text }
chronicle-motive-gratitude = 恩返しに、{ $text }
chronicle-motive-defence = 身を守るため、{ $text }
chronicle-motive-grudge = それを根に持って、{ $text }
chronicle-motive-anger = 腹の虫がおさまらず、{ $text }
chronicle-motive-spite = 親しいふりをしながら、{ $text }
chronicle-motive-leverage = その秘密を盾に、{ $text }
chronicle-motive-loyalty = 見過ごせず、{ $text }
chronicle-motive-remorse = それを悔いて、{ $text }
chronicle-motive-pity = 気の毒に思い、{ $text }
chronicle-motive-discontent = 家庭への不満から、{ $text }
chronicle-motive-hurt = それを許せず、{ $text }
chronicle-motive-enmity = そのせいで、{ $text }
chronicle-same-day = その日のうちに、{ $text }
chronicle-next-day = 翌日、{ $text }
chronicle-days = 数日後、{ $text }
chronicle-weeks = 数週間後、{ $text }
chronicle-months = 数か月後、{ $text }
chronicle-this-year = その年の{ $season }、{ $text }
chronicle-next-year = 翌年の{ $season }、{ $text }
chronicle-years =
    { $count ->
        [1] 一年後、{ $text }
        [2] 二年後、{ $text }
        [3] 三年後、{ $text }
        [4] 四年後、{ $text }
        [5] 五年後、{ $text }
        [6] 六年後、{ $text }
        [7] 七年後、{ $text }
        [8] 八年後、{ $text }
        [9] 九年後、{ $text }
        [10] 十年後、{ $text }
       *[other] 長い年月の後、{ $text }
    }
