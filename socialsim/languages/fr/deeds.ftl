part-a-has = { FORM($a, "a") }

cause-deed =
    { $a_pronouns ->
        [you] ce { FORM($b, "que") } vous { PLURAL($b, "a", "ont") } fait au fil du temps
       *[other]
            { $b_pronouns ->
                [you] ce que vous avez fait { FORM($a, "au") } au fil du temps
               *[other] ce { FORM($b, "que") } { PLURAL($b, "a", "ont") } fait { FORM($a, "au") } au fil du temps
            }
    }
cause-witness =
    { $b_pronouns ->
        [you] ce { FORM($a, "que") } vous { PLURAL($a, "a", "ont") } vu{ FORM($b, "e") } faire au fil du temps
       *[other] les actes { FORM($b, "de") } dont { FORM($a, "a") } été témoin au fil du temps
    }
cause-gossip =
    { $a_pronouns ->
        [you] ce que vous avez entendu sur { $b } au fil du temps
       *[other] ce { FORM($a, "que") } { PLURAL($a, "a", "ont") } entendu sur { $b } au fil du temps
    }
deed-done = { $deed }
deed-loved =
    { $a_pronouns ->
        [you] { $deed }, ce que vous adorez
       *[other] { $deed }, ce { FORM($a, "que") } { PLURAL($a, "adore", "adorent") }
    }
deed-hated =
    { $a_pronouns ->
        [you] { $deed }, ce que vous avez en horreur
       *[other] { $deed }, ce { FORM($a, "que") } { PLURAL($a, "a", "ont") } en horreur
    }
deed-seen = { part-a-has } vu { FORM($deed, "que") }
deed-heard = { part-a-has } appris par { $via } { FORM($deed, "que") }
deed-heard_of = { part-a-has } entendu dire { FORM($deed, "que") }
deed-confessed = { part-a-has } reçu l'aveu { FORM($deed, "que") }
deed-invented =
    { $via_pronouns ->
        [you] { part-a-has } découvert que vous mentiez en racontant { FORM($deed, "que") }
       *[other] { part-a-has } découvert { FORM($via, "que") } { PLURAL($via, "mentait", "mentaient") } en racontant { FORM($deed, "que") }
    }
deed-disproved = { part-a-has } appris qu'on racontait à tort { FORM($deed, "que") }

## Kinds of deed

with-item = { $deed } ({ $item })
some-item = quelque chose
nameless-deed = { part-actor-has-to-target } fait « { $kind } »{ part-to-target }

deed-praise = { part-actor-has-target } complimenté{ part-target }
deed-gift =
    { $item_given ->
        [yes] { part-actor-has-to-target } offert { $item }{ part-to-target }
       *[no] { part-actor-has-to-target } offert un cadeau{ part-to-target }
    }
deed-insult = { part-actor-has-target } insulté{ part-target }
deed-betray = { part-actor-has-target } trahi{ part-target }
deed-apologize = { part-actor-has-to-target } demandé pardon{ part-to-target }
deed-lie = { part-actor-has-to-target } menti{ part-to-target }
deed-kiss = { part-actor-has-target } embrassé{ part-target }
deed-die = { FORM($actor, "est") } mort{ FORM($actor, "e") }
deed-kill = { part-actor-has-target } tué{ part-target }
deed-unmask = { $item }, c'est en réalité { FORM($actor, "tonique") }
deed-help = { part-actor-has-target } aidé{ part-target }
deed-defend = { part-actor-has-target } défendu{ part-target }
deed-rescue = { part-actor-has-to-target } sauvé la vie{ part-to-target }
deed-amends = { part-actor-has-to-target } fait réparation{ part-to-target }
deed-snub = { part-actor-has-target } snobé{ part-target }
deed-refuse = { part-actor-has-target } éconduit{ part-target }
deed-accuse = { part-actor-has-target } accusé{ part-target }
deed-slander = { part-actor-has-target } calomnié{ part-target }
deed-threaten = { part-actor-has-target } menacé{ part-target }
deed-cheat = { part-actor-has-target } escroqué{ part-target }
deed-humiliate = { part-actor-has-target } humilié{ part-target }
deed-steal = { part-actor-has-target } volé{ part-target }
deed-blackmail = { part-actor-has-target } rançonné{ part-target }
deed-attack = { part-actor-has-target } agressé{ part-target }
deed-wedding = { part-actor-has-target } épousé{ part-target }
deed-affair = { FORM($actor, "a") } entamé une liaison avec { FORM($target, "tonique") }
deed-quarrel = { FORM($actor, "a") } eu une dispute avec { FORM($target, "tonique") }
deed-enmity = { part-actor-has-target } pris{ part-target } en grippe
deed-jealousy = { FORM($actor, "a") } conçu de la jalousie envers { FORM($target, "tonique") }
deed-reconciliation = { FORM($actor, "a") } fait la paix avec { FORM($target, "tonique") }
deed-courtship = { FORM($actor, "est") } tombé{ FORM($actor, "e") } sous le charme { FORM($target, "de") }
deed-parting = { FORM($actor, "a") } rompu avec { FORM($target, "tonique") }
deed-feud = la guerre a éclaté entre { FORM($actor, "tonique") } et { FORM($target, "tonique") }
deed-bond = { FORM($actor, "est") } en secret { $item } { FORM($target, "de") }
deed-birth = { FORM($actor, "est") } né{ FORM($actor, "e") }
deed-arrival = { FORM($actor, "est") } venu{ FORM($actor, "e") } vivre ici
deed-departure = { FORM($actor, "est") } parti{ FORM($actor, "e") } au loin
deed-return = { FORM($actor, "est") } revenu{ FORM($actor, "e") }
deed-inherited = { part-a-has } grandi en entendant { $via } raconter { FORM($deed, "que") }
