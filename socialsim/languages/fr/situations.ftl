situation-vendetta =
    { $avenger_pronouns ->
        [you] vous voulez faire payer à { $killer } le meurtre { FORM($victim, "de") }
       *[other]
            { $killer_pronouns ->
                [you] { $avenger } veut vous faire payer le meurtre { FORM($victim, "de") }
               *[other]
                    { $victim_pronouns ->
                        [you] { $avenger } veut faire payer votre meurtre à { $killer }
                       *[other] { $avenger } veut faire payer à { $killer } le meurtre { FORM($victim, "de") }
                    }
            }
    }
situation-betrayal =
    { $victim_pronouns ->
        [you] vous vous sentez trahi{ FORM($victim, "e") } par { $traitor }
       *[other] { $victim } se sent trahi{ FORM($victim, "e") } par { $traitor }
    }
situation-feud =
    { $one_pronouns ->
        [you] { $other } et vous êtes à couteaux tirés
       *[other]
            { $other_pronouns ->
                [you] { $one } et vous êtes à couteaux tirés
               *[other] { $one } et { $other } sont à couteaux tirés
            }
    }
situation-estrangement =
    { $one_pronouns ->
        [you] vous aviez de l'affection pour { $other }, et lui battez froid désormais
       *[other]
            { $other_pronouns ->
                [you] { $one } avait de l'affection pour vous, et vous bat froid désormais
               *[other] { $one } avait de l'affection pour { $other }, et lui bat froid désormais
            }
    }
situation-outcast = { FORM($outcast, "a") } beaucoup d'ennemis et presque aucun ami
situation-love-triangle =
    { $suitor_pronouns ->
        [you] { $rival } et vous, vous vous disputez le cœur { FORM($beloved, "de") }
       *[other]
            { $rival_pronouns ->
                [you] { $suitor } et vous, vous vous disputez le cœur { FORM($beloved, "de") }
               *[other]
                    { $beloved_pronouns ->
                        [you] { $suitor } et { $rival } se disputent votre cœur
                       *[other] { $suitor } et { $rival } se disputent le cœur { FORM($beloved, "de") }
                    }
            }
    }
situation-unrequited-love =
    { $admirer_pronouns ->
        [you] vous soupirez en vain pour { $beloved }
       *[other] { $admirer } soupire en vain pour { $beloved }
    }
situation-reconciliation = { FORM($one, "a") } fait la paix avec { $other }

title-vendetta = Vengeance
title-betrayal = Trahison
title-feud = Querelle
title-estrangement = Brouille
title-outcast = Paria
title-love-triangle = Triangle amoureux
title-unrequited-love = Amour sans retour
title-reconciliation = Réconciliation

## Their causes

situation-drawn = { FORM($a, "est") } attiré{ FORM($a, "e") } par { $b }
situation-arose = les choses en sont venues là
situation-reason =
    { $a_pronouns ->
        [you] votre raison : { $text }
       *[other] la raison { FORM($a, "de") } : { $text }
    }
