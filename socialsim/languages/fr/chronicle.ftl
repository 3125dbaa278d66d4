brief-because = { $stance }{ colon }{ $reasons }
brief-but = { $first }, mais { $second }
brief-yet = { $first } ; et pourtant { $second }
brief-times =
    { $count ->
        [2] { $text } à deux reprises
        [3] { $text } à trois reprises
        [4] { $text } à quatre reprises
       *[other] { $text } à maintes reprises
    }
brief-this-year = { $text } cette année
brief-lately = { $text } ces derniers temps
brief-long-ago = { $text }, il y a longtemps
brief-seen = { FORM($a, "a") } vu { FORM($deed, "que") }
brief-heard = { FORM($a, "a") } appris { FORM($deed, "que") }
brief-heard_of = { brief-heard }
brief-confessed = { FORM($a, "a") } reçu l'aveu { FORM($deed, "que") }
brief-invented = { FORM($via, "a") } menti en racontant { FORM($deed, "que") }
brief-inherited = { FORM($a, "a") } grandi en entendant raconter { FORM($deed, "que") }
brief-pleased = { $text }, et c'était bien fait
brief-galled = { $text }, et c'était immérité
brief-warm = { FORM($b, "a") } de l'affection pour { $a }
brief-cold = { FORM($b, "est") } froid{ FORM($b, "e") } avec { $a }

## Entries. The "it" forms follow the deed that was found out.

chronicle-lie = { FORM($actor, "a") } fait courir le faux bruit { FORM($deed, "que") }
chronicle-falsehood = on a raconté à tort { FORM($deed, "que") }
chronicle-found = { FORM($actor, "a") } découvert { FORM($deed, "que") }
chronicle-told = { FORM($actor, "a") } appris par { FORM($via, "tonique") } { FORM($deed, "que") }
chronicle-confessed = { FORM($actor, "a") } entendu { FORM($via, "tonique") } avouer { FORM($deed, "que") }
chronicle-exposed = { FORM($actor, "a") } découvert que le faux bruit { FORM($deed, "que") } venait { FORM($via, "de") }
chronicle-misled = { FORM($actor, "a") } entendu dire, à tort, { FORM($deed, "que") }
chronicle-it-found = { FORM($actor, "a") } tout découvert
chronicle-it-told = { FORM($actor, "a") } tout appris par { FORM($via, "tonique") }
chronicle-it-confessed = { FORM($via, "a") } tout avoué { FORM($actor, "au") }
chronicle-it-exposed = { FORM($actor, "a") } découvert d'où cela venait
chronicle-it-misled = { FORM($actor, "a") } eu vent de ce bruit
chronicle-left = { part-actor-has-target } quitté{ part-target }
chronicle-broke-off = { FORM($actor, "a") } mis fin à sa liaison avec { FORM($target, "tonique") }
chronicle-would-not-marry = { FORM($actor, "a") } refusé de se marier avec { FORM($target, "tonique") }
chronicle-softened = { FORM($actor, "a") } oublié sa vieille antipathie pour { FORM($target, "tonique") }
chronicle-born = { FORM($target, "a") } eu un enfant, { $actor }
chronicle-born-to-two = { $target } et { $via } ont eu un enfant, { $actor }
chronicle-quarrel = { FORM($actor, "a") } eu une dispute avec { FORM($target, "tonique") } à propos { FORM($topic, "de") }
chronicle-disguised = { $deed }, sous les traits { FORM($alias, "de") }

## Someone new to a story. $owner is $other, or a pronoun for them.

chronicle-relative = { $who } ({ FORM($kind, "le") } { FORM($other, "de") })

## Why, and when

chronicle-in-return = { $text } en retour
chronicle-motive-jealousy = par jalousie, { $text }
chronicle-motive-revenge = par vengeance, { $text }
chronicle-motive-secret = pour étouffer l'affaire, { $text }
chronicle-motive-gratitude = par gratitude, { $text }
chronicle-motive-defence = pour se défendre, { $text }
chronicle-motive-grudge = par rancune, { $text }
chronicle-motive-anger = sous le coup de la colère, { $text }
chronicle-motive-spite = sous des dehors d'amitié, { $text }
chronicle-motive-leverage = profitant de ce secret, { $text }
chronicle-motive-loyalty = par loyauté, { $text }
chronicle-motive-remorse = par remords, { $text }
chronicle-motive-pity = par compassion, { $text }
chronicle-motive-discontent = faute de bonheur à la maison, { $text }
chronicle-motive-hurt = incapable de pardonner, { $text }
chronicle-motive-enmity = pour cela, { $text }
chronicle-same-day = le jour même, { $text }
chronicle-next-day = le lendemain, { $text }
chronicle-days = quelques jours plus tard, { $text }
chronicle-weeks = des semaines plus tard, { $text }
chronicle-months = des mois plus tard, { $text }
chronicle-this-year = { FORM($season, "le") } venu, { $text }
chronicle-next-year = { FORM($season, "le") } suivant, { $text }
chronicle-years =
    { $count ->
        [1] un an plus tard, { $text }
        [2] deux ans plus tard, { $text }
        [3] trois ans plus tard, { $text }
        [4] quatre ans plus tard, { $text }
        [5] cinq ans plus tard, { $text }
        [6] six ans plus tard, { $text }
        [7] sept ans plus tard, { $text }
        [8] huit ans plus tard, { $text }
        [9] neuf ans plus tard, { $text }
        [10] dix ans plus tard, { $text }
       *[other] bien des années plus tard, { $text }
    }
