part-ils =
    { $pair_gender ->
        [feminine] elles
       *[other] ils
    }
part-ils-ont =
    { $pair_pronouns ->
        [you] vous avez
       *[other] { part-ils } ont
    }
part-ils-sont =
    { $pair_pronouns ->
        [you] vous êtes
       *[other] { part-ils } sont
    }
part-ils-se-sont =
    { $pair_pronouns ->
        [you] vous vous êtes
       *[other] { part-ils } se sont
    }
part-leurs =
    { $pair_pronouns ->
        [you] vos
       *[other] leurs
    }

cause-conversation = le cours de { part-leurs } conversations
talk-agree = { part-ils-sont } d'accord sur { $topic }
talk-disagree = { part-ils-sont } en désaccord sur { $topic }
talk-pastime = { part-ils-ont } le même goût pour { $topic }
talk-old_friends =
    { $pair_pronouns ->
        [you] vous vous connaissez de longue date
       *[other] { part-ils } se connaissent de longue date
    }
talk-old_foes =
    { $pair_pronouns ->
        [you] une vieille rancune vous oppose
       *[other] une vieille rancune les oppose
    }
talk-click =
    { $pair_pronouns ->
        [you] vous vous entendez à merveille
       *[other] { part-ils } s'entendent à merveille
    }
talk-clash =
    { $pair_pronouns ->
        [you] vous vous tapez sur les nerfs
       *[other] { part-ils } se tapent sur les nerfs
    }
talk-went_well = { part-leurs } dernières conversations se sont bien passées
talk-went_badly = { part-leurs } dernières conversations se sont mal passées
talk-appealing = { FORM($b, "a") } le don de plaire
talk-unappealing = { FORM($b, "est") } { PLURAL($b, "difficile", "difficiles") } à aimer

quarrel = { part-ils-se-sont } disputé{ FORM($pair, "e") }s
quarrel-belief = { part-ils-ont } eu une dispute sur { $topic }
falling_out = { part-ils-se-sont } brouillé{ FORM($pair, "e") }s
falling_out-belief = { part-ils-se-sont } brouillé{ FORM($pair, "e") }s après une dispute sur { $topic }
heart_to_heart = { part-ils-se-sont } parlé à cœur ouvert
heart_to_heart-belief = { part-ils-sont } tombé{ FORM($pair, "e") }s d'accord sur { $topic }
heart_to_heart-pastime = { part-ils-ont } partagé un bon moment, uni{ FORM($pair, "e") }s par { $topic }
heart_to_heart-troubles = { part-ils-ont } échangé des confidences
heart_to_heart-laughter = { part-ils-ont } bien ri ensemble
making_up = { part-ils-ont } fait la paix
making_up-belief = { part-ils-ont } fait la paix, étant du même avis sur { $topic }
making_up-pastime = { part-ils-ont } fait la paix, rapproché{ FORM($pair, "e") }s par { $topic }
