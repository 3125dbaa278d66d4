### The answer of `would`, model-translated. $a is the one who is asked, and $b the asker.

request-yes =
    { $a_pronouns ->
        [you] vous dites oui à { $b }
       *[other]
            { $b_pronouns ->
                [you] { $a } vous dit oui
               *[other] { $a } dit oui à { $b }
            }
    }
request-no =
    { $a_pronouns ->
        [you] vous dites non à { $b }
       *[other]
            { $b_pronouns ->
                [you] { $a } vous dit non
               *[other] { $a } dit non à { $b }
            }
    }
request-dead = { FORM($a, "est") } mort{ FORM($a, "e") }
request-much = c'est beaucoup demander
request-favour = c'est un petit service à rendre
request-easy = c'est peu de chose
request-personality =
    { $a_pronouns ->
        [you] votre caractère { $personality }
       *[other] le caractère { $personality } { FORM($a, "de") }
    }
request-goodwill = { FORM($a, "a") } un préjugé favorable envers { $b }
request-distrust = { FORM($a, "a") } un préjugé défavorable envers { $b }
request-bond = on soutient les siens
request-other_bond =
    { $a_pronouns ->
        [you] c'est votre { $kind } qui le demande
       *[other] c'est { FORM($kind, "le") } { FORM($a, "de") } qui le demande
    }
request-known =
    { $a_pronouns ->
        [you] vous croyez { FORM($deed, "que") }
       *[other] { $a } croit { FORM($deed, "que") }
    }
