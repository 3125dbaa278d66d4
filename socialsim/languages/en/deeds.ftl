### Deeds, and how someone came to know of one. $deed is a whole clause, from the second part.

cause-deed = the way { $b } treated { FORM($a, "object") } over time
cause-witness = the way { $a } saw { FORM($b, "object") } treat others over time
cause-gossip = what { $a } heard of { FORM($b, "object") } over time
deed-done = { $deed }
deed-loved =
    { $a_pronouns ->
        [you] { $deed }, which { $a } love
       *[other] { $deed }, which { $a } { PLURAL($a, "loves", "love") }
    }
deed-hated = { $deed }, which { $a } cannot abide
deed-seen = saw that { $deed }
deed-heard = heard from { $via } that { $deed }
deed-heard_of = heard that { $deed }
deed-confessed = heard the confession that { $deed }
deed-invented = found out that { $via } made it up that { $deed }
deed-disproved = learned it was false that { $deed }

## Kinds of deed. In a spoken line, $actor or $target may be "I".

with-item = { $deed } ({ $item })
some-item = something
nameless-deed = { $actor } did “{ $kind }” to { FORM($target, "object") }

deed-praise = { $actor } praised { FORM($target, "object") }
deed-gift =
    { $item_given ->
        [yes]
            { $item_bare ->
                [yes] { $actor } gave { FORM($target, "object") } the { $item }
               *[no] { $actor } gave { FORM($target, "object") } { $item }
            }
       *[no] { $actor } gave { FORM($target, "object") } a gift
    }
deed-insult = { $actor } insulted { FORM($target, "object") }
deed-betray = { $actor } betrayed { FORM($target, "object") }
deed-apologize = { $actor } apologized to { FORM($target, "object") }
deed-lie = { $actor } lied to { FORM($target, "object") }
deed-kiss = { $actor } kissed { FORM($target, "object") }
deed-die = { $actor } died
deed-kill = { $actor } killed { FORM($target, "object") }
# $item is the alias.
deed-unmask = { $item } is really { FORM($actor, "object") }
deed-help = { $actor } helped { FORM($target, "object") }
deed-defend = { $actor } stood up for { FORM($target, "object") }
deed-rescue = { $actor } saved { FORM($target, "possessive") } life
deed-amends = { $actor } made amends to { FORM($target, "object") }
deed-snub = { $actor } snubbed { FORM($target, "object") }
deed-refuse = { $actor } turned { FORM($target, "object") } down
deed-accuse = { $actor } accused { FORM($target, "object") }
deed-slander = { $actor } slandered { FORM($target, "object") }
deed-threaten = { $actor } threatened { FORM($target, "object") }
deed-cheat = { $actor } cheated { FORM($target, "object") }
deed-humiliate = { $actor } humiliated { FORM($target, "object") }
deed-steal = { $actor } stole from { FORM($target, "object") }
deed-blackmail = { $actor } blackmailed { FORM($target, "object") }
deed-attack = { $actor } attacked { FORM($target, "object") }
deed-wedding = { $actor } married { FORM($target, "object") }
deed-affair = { $actor } began an affair with { FORM($target, "object") }
deed-quarrel = { $actor } quarrelled with { FORM($target, "object") }
deed-enmity = { $actor } turned against { FORM($target, "object") }
deed-jealousy = { $actor } grew jealous of { FORM($target, "object") }
deed-reconciliation = { $actor } made peace with { FORM($target, "object") }
deed-courtship = { $actor } and { FORM($target, "object") } fell in love
deed-parting = { $actor } and { FORM($target, "object") } parted
deed-feud = { $actor } and { FORM($target, "object") } became sworn enemies
deed-bond = { FORM($actor, "is") } secretly { FORM($target, "possessive") } { $item }
deed-birth = { $actor } { PLURAL($actor, "was", "were") } born
deed-arrival = { $actor } came to live here
deed-departure = { $actor } went away
deed-return = { $actor } came home
deed-inherited = grew up hearing from { $via } that { $deed }
