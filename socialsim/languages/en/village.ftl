### The two village scenes' own words. A scene's text is translated when it is exactly the
### English here, so change both together.

## The cast

group-growers = Growers
group-smiths = Smiths
group-traders = Traders

place-well = The well
place-tavern = The tavern
place-market = The market
place-workshop = The workshop
place-mill-lane = Mill Lane
place-north-row = North Row
place-south-row = South Row

topic-old-ways = the old ways
topic-open-common = the common
topic-song = singing
topic-dancing = dancing
topic-fishing = fishing
topic-dice = dice
topic-crops = crops
topic-iron = iron
topic-prices = prices

bond-guardian = { PLURAL($who, "guardian", "guardians") }
bond-ward = { PLURAL($who, "ward", "wards") }
bond-uncle = { PLURAL($who, "uncle", "uncles") }
bond-nephew = { PLURAL($who, "nephew", "nephews") }

milestone-quarter-day = The quarter-day dance
milestone-lamps = The lamps are lit
milestone-dance = The fiddler strikes up
milestone-last-dance = The last dance
milestone-last-call = Last call at the tavern

## Their history

reason-one-field = they farm one field
reason-foundling = Ysolde took Tamsin in as a foundling
reason-harvests = forty harvests side by side
reason-childhood = friends since they could walk
reason-midsummer = they danced all night at midsummer
reason-silent-love = has loved her for years without a word
reason-neighbour = a kind neighbour
reason-joss-danced = Joss danced with Tamsin at midsummer
reason-plough = Osgar taught Corin to plough
reason-twelve-years = twelve years married
reason-fever = they nursed each other through the fever
reason-news = they trade every scrap of news
reason-ploughshare = a ploughshare that cracked and was never paid for
reason-twenty-years = twenty years married
reason-apprentice = Dagna was Brannoch's best apprentice
reason-forge = they built the forge together
reason-mill-stream = an old quarrel over the mill stream
reason-temper = his father's temper
reason-notions = his son's new notions
reason-close = they have always been close
reason-anvil = apprentices at one anvil
reason-lost-pay = lost a month's pay to Fenwick's dice
reason-cart = they came over the pass on one cart
reason-widowed = widowed in the same winter
reason-pool = they fish the same pool
reason-set-up = Aldous set Fenwick up in trade
reason-grain-trade = partners in the grain trade
reason-fence = Aldous wants the common fenced, and Ysolde will not have it
reason-seed = owes Aldous for two years' seed
reason-undercut = Aldous undercut her stall
reason-stall = they share a stall and a roof
reason-coast = they plan to see the coast together
reason-ribbon = saves her the best ribbon
reason-letters = Quill writes Sabine's letters
reason-ore = a load of bad ore
reason-books = Ida keeps Aldous's books

## The evening

reason-granary = blames her for the granary
reason-fire-raiser = he called her a fire-raiser
reason-reading = taught her to read
reason-niece = she is as good as a niece
reason-children = she minds Linnet's children
reason-worker = a good worker, for a foundling
reason-no-marriage = no son of his will marry a foundling
reason-owes-her = owes her more than she will say
reason-grower = never trusted a grower
reason-better-her = better her than him
reason-burnt-grain = half of the burnt grain was his
reason-wrens-friend = any friend of Wren's
reason-iron-fence = Aldous has ordered a mile of iron fence
reason-years-work = the fence means a year's work
reason-ink = his best customer for ink
reason-generous = Aldous has been generous of late
reason-feeds = she feeds the whole forge
reason-same-part = they sing the same part
reason-wedding = he gave her away at her wedding
reason-wire = she taught him to draw wire
reason-sums = the only two who like sums
reason-market = neighbours at the market
reason-wagon = they load the same wagon
reason-mediated = { $peacemaker } made their peace with { $other }
reason-struck = how the fire has struck them
modifier-stood-up = has stood up for them
reason-vouched = { $voucher } vouched for { $friend }
reason-spoke-well = { $speaker } spoke well of { $other }
reason-took-a-side = took a side
reason-first-impressions = first impressions
reason-held-out = { $peacemaker } held out a hand to { $other }
reason-side-taken = the side that you have taken
reason-charge = the charge
reason-second-thoughts = second thoughts about the charge
reason-old-kindness = an old kindness
reason-good-turn = a good turn
reason-love-letter = a letter that the tinker carried
reason-old-times = old times
reason-pressed = { $asker } pressed too hard
reason-called-liar = being called a liar
reason-one-act = Before the bell
reason-free-play = Free play
reason-evening-about = The village from dusk to the midnight bell, when it votes on a banishment.
reason-evening-opening = You are Rook, a tinker. Six villages lie on your round, and no two have the same law.

deed-make-peace = { $actor } made peace with { FORM($target, "object") }
deed-toast = { $actor } stood { FORM($target, "object") } a drink
deed-lantern = { $actor } took a lantern to { FORM($target, "possessive") } granary
deed-curse = { $actor } swore to see { FORM($target, "object") } ruined
deed-mill-race = { $actor } once pulled { FORM($target, "object") } out of the mill race
deed-alibi =
    { $actor_pronouns ->
        [you] { $actor } were with { FORM($target, "object") } on the night of the fire
       *[other] { $actor } { PLURAL($actor, "was", "were") } with { FORM($target, "object") } on the night of the fire
    }
deed-pay-off = { $actor } paid { FORM($target, "object") } to speak against Tamsin
deed-false-weights = { FORM($actor, "has") } cheated { FORM($target, "object") } with false weights for years
deed-dice = { $actor } kicked over a lamp, dicing in { FORM($target, "possessive") } granary
deed-empty = { $actor } sold { FORM($target, "possessive") } grain a week before it “burned”
deed-arson =
    { $actor_pronouns ->
        [you] { $actor } lit the fire yourself, to be rid of { FORM($target, "object") }
        [i] I lit the fire myself, to be rid of { FORM($target, "object") }
        [she] { $actor } lit the fire herself, to be rid of { FORM($target, "object") }
       *[other] { $actor } lit the fire { PLURAL($actor, "himself", "themselves") }, to be rid of { FORM($target, "object") }
    }
deed-grudge = { $actor } fired the granary, to spite { FORM($target, "object") }
deed-torch = { $actor } put a torch to { FORM($target, "possessive") } granary
deed-debt = { $actor } never paid { FORM($target, "object") } for three years' lodging
deed-poach = { $actor } once stole a purse from { FORM($target, "object") }
deed-mimic = { $actor } mocked { FORM($target, "object") } at a funeral
deed-milk = { $actor } watered the milk that { $target } bought for a sick child
deed-cat = { $actor } shut { FORM($target, "possessive") } cat in the bread oven
deed-perjury = { $actor } took money to swear against { FORM($target, "object") }
deed-threat = { $actor } swore to get even with { FORM($target, "object") }
deed-spite = { $actor } had a plan to be rid of { FORM($target, "object") }
deed-envy = { $actor } would do anything to part Tamsin from { FORM($target, "object") }
deed-fire = { $actor } lit the fire, and let { FORM($target, "object") } take the blame
deed-guilt = { $actor } did it, and let { FORM($target, "object") } take the blame
deed-whereabouts =
    { $actor_pronouns ->
        [you] { $actor } were with { FORM($target, "object") } all that night
       *[other] { $actor } { PLURAL($actor, "was", "were") } with { FORM($target, "object") } all that night
    }
deed-horse = { $actor } sold { FORM($target, "object") } a blind horse, for a year's savings
deed-stocks = { $actor } put { FORM($target, "object") } in the stocks on fair day
deed-bread = { $actor } refused { FORM($target, "object") } bread in the hungry winter
deed-field = { $actor } took a field from { FORM($target, "object") } with a forged paper
deed-snow = { $actor } turned { FORM($target, "object") } out of doors in the snow
deed-wages = { $actor } cheated { FORM($target, "object") } out of a year's wages
deed-ring = { $actor } took an heirloom from { FORM($target, "object") }, for a debt of two pence
deed-sighting =
    { $actor_pronouns ->
        [i] I swear that I saw { FORM($target, "object") } run away that night
        [you] you swear to having seen { FORM($target, "object") } run away that night
       *[other] { $actor } { PLURAL($actor, "swears", "swear") } to having seen { FORM($target, "object") } run away that night
    }
deed-retraction = { $actor } never really saw { FORM($target, "object") } that night
deed-false-account = { $actor } lied about that night, while { $target } stood accused
deed-second-account = { $actor } lied a second time, while { $target } stood accused
deed-false-witness = { $actor } paid { FORM($target, "object") } to bear false witness

## Gifts

item-ale = ale
item-ballad = ballad
item-dice = dice
item-ribbon = ribbon
item-trout = trout

## Words that older saves hold

topic-old-ways-key = old-ways
topic-open-common-key = open-common
topic-song-key = song
reason-one-field-siblings = sister and brother, who farm one field
reason-his-son = his son, for all his notions
reason-his-father = his father, for all his temper
reason-mother-and-son = mother and son
reason-uncle-and-nephew = uncle and nephew
topic-the-weir = the weir
