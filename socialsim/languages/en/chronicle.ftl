### `brief`, the chronicle and `retell`. $text and $deed are whole clauses.

brief-because = { $stance }: { $reasons }
brief-but = { $first }, but { $second }
brief-yet = { $first }; and yet { $second }
brief-times =
    { $count ->
        [2] { $text } twice
        [3] { $text } three times
        [4] { $text } four times
       *[other] { $text } many times
    }
brief-this-year = { $text } this year
brief-lately = { $text } lately
brief-long-ago = { $text }, long ago
brief-seen = { $a } saw that { $deed }
brief-heard = { $a } heard that { $deed }
brief-heard_of = { brief-heard }
brief-confessed = { $a } heard the confession that { $deed }
brief-invented = { $via } made it up that { $deed }
brief-inherited = { $a } grew up hearing that { $deed }
brief-pleased = { $text }, and thought it well deserved
brief-galled = { $text }, and thought it undeserved
brief-warm = { FORM($b, "is") } fond of { FORM($a, "object") }
brief-cold = { FORM($b, "is") } cold to { FORM($a, "object") }

## Entries. The "it" forms follow the deed that was found out.

chronicle-lie = { $actor } spread the lie that { $deed }
chronicle-falsehood = it was falsely said that { $deed }
chronicle-found = { $actor } found out that { $deed }
chronicle-told = { $actor } learned from { FORM($via, "object") } that { $deed }
chronicle-confessed = { $actor } heard { FORM($via, "object") } confess that { $deed }
chronicle-exposed = { $actor } found out that { $via } had started the lie that { $deed }
chronicle-misled = { $actor } { PLURAL($actor, "was", "were") } told, falsely, that { $deed }
chronicle-it-found = { $actor } found out
chronicle-it-told = { $actor } heard of it from { FORM($via, "object") }
chronicle-it-confessed = { $via } confessed it to { FORM($actor, "object") }
chronicle-it-exposed = { $actor } found out who had started it
chronicle-it-misled = the tale reached { FORM($actor, "object") }
chronicle-left = { $actor } left { FORM($target, "object") }
chronicle-broke-off = { $actor } broke it off with { FORM($target, "object") }
chronicle-would-not-marry = { $actor } would not marry { FORM($target, "object") }
chronicle-softened = { $actor } put aside an old dislike of { FORM($target, "object") }
chronicle-born = { $actor } { PLURAL($actor, "was", "were") } born to { $target }
chronicle-born-to-two = { $actor } { PLURAL($actor, "was", "were") } born to { $target } and { $via }
chronicle-quarrel = { $actor } quarrelled with { FORM($target, "object") } about { $topic }
chronicle-disguised = { $deed }, disguised as { $alias }

## Someone new to a story. $owner is $other, or a pronoun for them.

chronicle-relative =
    { $owner_pronouns ->
        [him] his { part-relation } { $who }
        [her] her { part-relation } { $who }
       *[other] { FORM($other, "possessive") } { part-relation } { $who }
    }

## Why, and when

chronicle-in-return = { $text } in return
chronicle-motive-jealousy = out of jealousy, { $text }
chronicle-motive-revenge = in revenge, { $text }
chronicle-motive-secret = to keep it quiet, { $text }
chronicle-motive-gratitude = out of gratitude, { $text }
chronicle-motive-defence = in self-defence, { $text }
chronicle-motive-grudge = nursing the grudge, { $text }
chronicle-motive-anger = still smarting, { $text }
chronicle-motive-spite = behind a show of friendship, { $text }
chronicle-motive-leverage = knowing of it, { $text }
chronicle-motive-loyalty = out of loyalty, { $text }
chronicle-motive-remorse = sorry for it, { $text }
chronicle-motive-pity = moved to pity, { $text }
chronicle-motive-discontent = unhappy at home, { $text }
chronicle-motive-hurt = unable to forgive it, { $text }
chronicle-motive-enmity = for that, { $text }
chronicle-same-day = later that day, { $text }
chronicle-next-day = the next day, { $text }
chronicle-days = days later, { $text }
chronicle-weeks = weeks later, { $text }
chronicle-months = months later, { $text }
chronicle-this-year = that { $season }, { $text }
chronicle-next-year = the next { $season }, { $text }
chronicle-years =
    { $count ->
        [1] a year later, { $text }
        [2] two { part-years } later, { $text }
        [3] three { part-years } later, { $text }
        [4] four { part-years } later, { $text }
        [5] five { part-years } later, { $text }
        [6] six { part-years } later, { $text }
        [7] seven { part-years } later, { $text }
        [8] eight { part-years } later, { $text }
        [9] nine { part-years } later, { $text }
        [10] ten { part-years } later, { $text }
       *[other] many years later, { $text }
    }
part-years =
    { $season_id ->
        [summer] summers
        [winter] winters
       *[other] years
    }
part-relation =
    { $bond ->
        [spouse]
            { $who_gender ->
                [feminine] wife
                [masculine] husband
               *[other] { $kind }
            }
        [parent]
            { $who_gender ->
                [feminine] mother
                [masculine] father
               *[other] { $kind }
            }
        [child]
            { $who_gender ->
                [feminine] daughter
                [masculine] son
               *[other] { $kind }
            }
        [sibling]
            { $who_gender ->
                [feminine] sister
                [masculine] brother
               *[other] { $kind }
            }
        [grandparent]
            { $who_gender ->
                [feminine] grandmother
                [masculine] grandfather
               *[other] { $kind }
            }
        [grandchild]
            { $who_gender ->
                [feminine] granddaughter
                [masculine] grandson
               *[other] { $kind }
            }
       *[other] { $kind }
    }
