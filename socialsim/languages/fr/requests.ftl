### The answer of `would`, model-translated. $a is the one who is asked, and $b the asker.

request-yes = { FORM($a, "est") } d'accord pour { $b }
request-no =
    { $a_pronouns ->
        [you] vous refusez cela à { $b }
       *[other]
            { $b_pronouns ->
                [you] { $a } vous le refuse
               *[other] { $a } refuse cela à { $b }
            }
    }
request-dead = { FORM($a, "est") } mort{ FORM($a, "e") }
request-much = c'est beaucoup demander
request-favour = c'est un service à rendre
request-easy = c'est peu de chose
request-personality = son caractère : { $personality }
request-goodwill = { FORM($a, "a") } un préjugé favorable envers { $b }
request-distrust = { FORM($a, "a") } un préjugé défavorable envers { $b }
request-bond = on soutient les siens
request-known = { FORM($a, "a") } appris { FORM($deed, "que") }
