### How conversations have gone. $topic is a belief or a pastime.

part-they =
    { $pair_pronouns ->
        [you] you
       *[other] they
    }
part-their =
    { $pair_pronouns ->
        [you] your
       *[other] their
    }

cause-conversation = how { part-their } conversations have gone
talk-agree = { part-they } agree about { $topic }
talk-disagree = { part-they } disagree about { $topic }
talk-pastime = { part-they } both love { $topic }
talk-old_friends = { part-they } go back a long way
talk-old_foes =
    { $pair_pronouns ->
        [you] there is old bad blood between you
       *[other] there is old bad blood between them
    }
talk-click = { part-they } get on easily
talk-clash = { part-they } rub each other the wrong way
talk-went_well = { part-their } talks have gone well lately
talk-went_badly = { part-their } talks have gone badly lately
talk-appealing = { FORM($b, "has") } a way with people
talk-unappealing = { FORM($b, "is") } hard to like

quarrel = { part-they } quarrelled
quarrel-belief = { part-they } quarrelled about { $topic }
falling_out = { part-they } fell out
falling_out-belief = { part-they } fell out over { $topic }
heart_to_heart = { part-they } had a heart-to-heart
heart_to_heart-belief = { part-they } saw eye to eye about { $topic }
heart_to_heart-pastime = { part-they } enjoyed { $topic } together
heart_to_heart-troubles = { part-they } shared { part-their } troubles
heart_to_heart-laughter = { part-they } had a good laugh together
making_up = { part-they } made { part-their } peace
making_up-belief = { part-they } made { part-their } peace, being of one mind about { $topic }
making_up-pastime = { part-they } made { part-their } peace over { $topic }
