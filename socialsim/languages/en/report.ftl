### The report and `socialsim chronicle`. No game shows these, so `check` does not ask for them.

## Worded whole, in Python. $a and $b are people, $time is a date, $n a number and $count its digits.

report-time = { $time }
report-season = { $season }, year { $year }
report-number = { $count }
report-percent = { $n }%
report-span = From { $first } to { $last }
report-ticks = { $count } { $n ->
        [one] tick
       *[other] ticks
    }
report-seed = seed { $seed }
report-won = goal won
report-lost = goal lost
report-won-by = won by the bot { $bot }
report-lost-by = lost by the bot { $bot }
report-cut = cut short
report-footer = Recorded with socialsim { $release } · digest { $digest }
report-people = { $n ->
        [one] person
       *[other] people
    }
report-dead = of them dead
report-ties = { $n ->
        [one] tie
       *[other] ties
    }
report-clusters = { $n ->
        [one] cluster
       *[other] clusters
    }
report-friends = ties to friends
report-foes = ties to foes
report-balance = balanced triangles
report-none = none
report-same = as at the start
report-began = from { $figure }

## Turning points

report-turn-foe = { $a } turned against { $b }
report-turn-friend = { $a } came to hold { $b } as a friend
report-turn-peace = { $a } ceased to hold { $b } as a foe
report-turn-cool = { $a } ceased to hold { $b } as a friend
report-with-bond = { $text } ({ $word })
report-because = Why: { $text }
report-faded = the old feeling wore off
report-untraced = the tie was gone before the next snapshot
report-untrue = { $text } (a false rumor)
report-was-untrue = It was not true that { $news }.

## Stories

report-no-story = No story stands out in this run.
report-show = Show in the graph
report-warmed = { $a } warmed to { $b }
report-cooled = { $a } cooled toward { $b }
report-from-to = { $text }, from { $first } to { $last }.
report-up-foe-foe = A grudge softens
report-up-foe-neither = A grudge ends
report-up-foe-friend = From foe to friend
report-up-neither-friend = A new friend
report-up-friend-friend = A friendship grows
report-up = Warmer
report-down-friend-friend = A friendship cools
report-down-friend-neither = A friendship fades
report-down-friend-foe = From friend to foe
report-down-neither-foe = Bad blood
report-down-foe-foe = A grudge deepens
report-down = Cooler
report-loved = Best loved
report-loved-equally = Equally loved
report-resented = Most resented
report-resented-equally = Equally resented
report-as-friend = At the end, { $count } people hold { $who } as a friend.
report-as-friends = At the end, { $who } are each held as a friend by { $count } people.
report-as-foe = At the end, { $count } people hold { $who } as a foe.
report-as-foes = At the end, { $who } are each held as a foe by { $count } people.
report-widest = The widest rumor
report-widest-lie = The widest rumor was false
report-spread = “{ $news }”: from { $time } on, this was told to { $count } { $n ->
        [one] person
       *[other] people
    }.
report-found-out = It was false, as { $count } { $n ->
        [one] person
       *[other] people
    } found out.
report-never-found-out = It was false, and nobody found out.
report-as-far = { $count } other { $n ->
        [one] rumor
       *[other] rumors
    } went as far.

## The family tree

report-families = Families
report-family = { $who }, and { $count } { $n ->
        [one] descendant
       *[other] descendants
    }
report-partner = with { $who }
report-born = born { $time }
report-died = died { $time }
report-year = year { $n }
report-elsewhere = see above
report-more-families = { $count } smaller { $n ->
        [one] family is
       *[other] families are
    } left out.

## A history or a life, as Markdown

report-chronicle = The chronicle
report-day = day { $n }
report-entry = { $time }: { $text }
report-now = In the end
report-bond = { $word } of { $who }

## The verdict. $a is the accused, and in a ballot the voter.

report-no-verdict = No verdict
report-gone = { $who }, the accused, is gone by the end of the run.
report-not-yet = No verdict yet on { $a }
report-would-stay = The run ends before the vote. As things stand, { $a } would stay: { $votes } of { $count } { $n ->
        [one] voter
       *[other] voters
    } would say “stay”, and it takes { $needed }.
report-would-go = The run ends before the vote. As things stand, { $a } would be banished: { $votes } of { $count } { $n ->
        [one] voter
       *[other] voters
    } would say “stay”, and it takes { $needed }.
report-stays = { $a } { $a_pronouns ->
        [you] stay
       *[other] { PLURAL($a, "stays", "stay") }
    }
report-banished = { FORM($a, "is") } banished
report-votes = { $votes } of { $count } { $n ->
        [one] voter
       *[other] voters
    } said “stay”, and it takes { $needed }.
report-culprit = It was { $a } who did it.
report-recounted = The ballots are left out: this release would count them differently.
report-stay = Stay: { $count }
report-banish = Banish: { $count }
report-motives = Each voter's main reason

## The page's own words. Its script fills in the blanks, so they hold no selector.

page-language = en
page-moment = The ties at one moment
page-graph = The graph of ties
page-play = Play
page-pause = Pause
page-time = Time
page-whose = Whose ties to show
page-everyone = Everyone
page-skip = Skip this list
page-theirs = Their ties
page-noscript = The graph and the charts need JavaScript.
page-stories = The main stories
page-history = The chronicle
page-history_of = Whose history to list
page-no_history = Nothing is on record.
page-history_cut = The { $n } weightiest of { $total } entries.
page-turns = Turning points
page-turns_of = Whose turning points to list
page-with_whom = With whom
page-with_anyone = with anyone
page-with = with { $who }
page-which = Which to list
page-main = The main ones
page-all = All
page-enmities = Who became whose enemy
page-no_turns = There is none.
page-turns_all = In all: { $total }.
page-turns_some = { $n } of { $total } turning points.
page-no_room = The page has no room for the rest.
page-dated = { $time }: { $text }.
page-later = The graph shows its next snapshot: { $time }.
page-by_then = By then the tie is: { $zone }.
page-over_time = Over time
page-day = day { $n }
page-year = year { $n }
page-white = devoted
page-green = friendly
page-yellow = undecided
page-red = wary
page-black = hostile
page-clear = no tie
page-zone_white = White: devoted
page-zone_green = Green: friendly
page-zone_yellow = Yellow: undecided
page-zone_red = Red: wary
page-zone_black = Black: hostile
page-by_zone = Ties among those in the graph, by zone
page-sides = A friend is someone held in White or Green; a foe, in Red or Black.
page-lines = The half of a line that is nearer to someone shows how they feel; it is dotted if they hold no tie. Liking draws people together, and a dot has the colour of its cluster.
page-bonds = A line with gold edges is a bond, such as a marriage or kinship.
page-the_dead = † and a hollow dot mark the dead. Their ties stay as they were.
page-choose = Choose someone to see their ties, and drag the slider to move through time.
page-alias = Seen as { $alias }. Others who know: { $n }.
page-area = Area: { $area }.
page-absent = Not here at this time.
page-regard = Ties held: { $n }. Held as a friend by { $friends }, and as a foe by { $foes }.
page-listed_some = Listed are { $n } of the { $total } people tied to them: those in the graph, and the strongest of the rest.
page-listed_all = Listed is everyone tied to them ({ $total }): bonds, and then the strongest first.
page-scores = Each figure is the tie's score, which sets its colour.
page-other = With
page-feels = Feels
page-gets = Gets back
page-some_people = The graph shows { $n } of { $total } people. The figures, stories and charts count everyone.
page-some_ties = Of the { $total } ties among those shown, the strongest { $n } are drawn.
page-shares = Zone shares
page-shares_note = The share of all ties in each zone.
page-balance = Balance
page-balance_note = Triangles in which a friend's friend is a friend, and a friend's foe a foe. It is 0% while there is no triangle.
page-balanced = Balanced triangles
page-reciprocity = Reciprocity
page-reciprocity_note = How far apart the two directions of a tie lie. The lower, the more mutual.
page-gap = Mean gap
page-clusters = Clusters
page-clusters_note = How many clusters there are, and how many people the largest has.
page-largest = Largest
page-company = Who keeps company with whom
page-company_note = A row for each person in the graph, in the colour of their cluster.

## The bundled scenes' own words

reason-scene-year = A year in Harrowmere
reason-scene-year-about = The village left alone for a year, with its loves and its crimes.
reason-scene-evening = An evening in Harrowmere
reason-scene-evening-about = The village from dusk to the midnight bell, when it votes on Tamsin's banishment.
reason-scene-generations = Generations at Coldweir
reason-scene-generations-about = Forty founders, sixty short years, and every rate of life on.
reason-scene-crowd = The crowd
reason-scene-crowd-about = A generated town, with every system on. Set crowd.agents for its size.
reason-scene-raid = The raid
reason-scene-raid-about = Ten parties and ten lone players roam a map that four shards share.
reason-ending-won = The bell stops. Tamsin walks home up Mill Lane, and leaves a bowl out for the tinker.
reason-ending-lost = The bell stops. Tamsin takes the pass road with one bag, and does not look back.
reason-ending-truth = Nobody will stand near { $culprit }. Tamsin walks home up Mill Lane with her name cleared.
reason-ending-mercy = They cannot bring themselves to do it. Tamsin stays, and somebody sleeps badly.
reason-ending-lie = Tamsin stays, on the strength of a story that you made up. Leave before anyone checks it.
reason-ending-scapegoat = Tamsin stays. { $scapegoat }, who never touched the granary, takes the pass road at dawn.
reason-ending-too-late = Half of them know that it was { $culprit }. They send the foundling away all the same.
reason-ending-caught = Your lie came apart before them all, and took Tamsin's last chance with it.
