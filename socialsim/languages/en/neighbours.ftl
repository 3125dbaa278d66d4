### What the accused once did to a neighbour, for good or ill. $trade is that neighbour's calling.

evening-kindness-tale =
    { $trade ->
        [seed-keeper] When the mice got into all those little labelled jars, a packet of the very same old beans turned up, fetched from three valleys off.
        [goose-keeper] The morning after the fox came, there were six new ones in the pen, all hissing.
        [ploughman] Somebody lay sick at sowing time, and woke to find the whole strip turned. The lines were dreadfully crooked.
        [midwife] On the night that the twins came, the ford was in flood. Somebody was carried across, black bag and all, by a stranger in a hood.
        [shepherd] In the great snow, the count on the hill came up eleven short. At dawn all eleven were in the fold, dug out by hand.
        [milker] Somebody who is up at four with a stool and a pail, and who longs for the sea, once found a seashell on the sill.
        [molecatcher] There is one here who smells of earth and traps, and is never asked to supper. Every midwinter, a hot pie is left on that step.
        [herbalist] When the talk of witchcraft began, somebody scrubbed an ugly word off one door, every dawn for a month. The door with the roots drying over it.
        [blacksmith] When a burnt arm stopped the loudest work in the village, the rent on the anvil was paid for a whole winter.
        [cook] On the eve of the harvest supper, forty pies were burnt. Their maker wept, and went to bed. In the morning there were forty more.
        [inventor] One of those contraptions did work once, at the fair, before everybody. Somebody was lying underneath it, turning the wheel by hand.
        [farrier] An old lame mare was bound for the knacker, and whoever had shod her all her life could not afford her. She was bought, and let stray into the right yard.
        [gravedigger] Somebody here has done the same last service for everyone's dead. When it was their own mother's turn, they came with the spade, and found it done.
        [apprentice] The master's best chisel was snapped, and somebody would have been turned off at last, after all those years of learning. By morning there was a new one on its hook.
        [locksmith] The church plate was once stolen, with no door forced, and you can guess who would have been blamed. It was bought back from the thief before anyone missed it.
        [bell-ringer] Somebody who must never oversleep lay drunk for three days, after a funeral. Yet morning and evening, the whole village heard the usual noise.
        [merchant] In the wet year, a whole store of wheat would have rotted. Somebody lay all night on that roof, holding down the tarpaulin, and never sent a bill.
        [fortune-teller] Somebody staked their name on it that a lost ring would be found under a thorn. So it was, because a new one had been bought, and put there.
        [pedlar] A whole pack of silks was spoiled in the ford, and its owner faced ruin. Then an order came by post, for forty yards, stains and all.
        [fiddler] Somebody pawned the thing that they love best, and for a month there was no dancing. Then it was hanging on their door, with four new strings.
        [scribe] Somebody here pens everyone else's news, and never got any. Now a few lines come every month, from “a friend abroad”.
        [bookkeeper] The parish accounts were once nine crowns short, through one slip in the adding. On the morning of the audit, nine crowns had appeared in the box.
        [carter] An axle broke at the top of the pass, and its owner went for help, sure of losing the load. Somebody sat on it all night in the sleet, and slipped off at dawn.
       *[candlemaker] The year that there was no wax to be had, one shop would have shut. A wild bees' nest was fetched down from the cliff, and left on the counter.
    }
evening-say-kindness-touched =
    { $trade ->
        [seed-keeper] Three valleys? On foot? I took it for a miracle, and I have grown those beans ever since.
        [goose-keeper] I counted them four times. I thought that I had dreamed the fox.
        [ploughman] Crooked as a dog's leg. I never laughed so much, nor was so thankful.
        [midwife] Up to the chin in it, and never said one word. Both of those babies lived.
        [shepherd] By hand. I saw the blood on the snow, and never knew whose it was.
        [milker] I listen to it every night. I thought that nobody had ever heard me say it.
        [molecatcher] I always said that it was left at the wrong house. I always ate it, though.
        [herbalist] There was a word? Every night? I only ever wondered why my door was so wet.
        [blacksmith] I thought that the landlord had forgotten! I called him a fool for it!
        [cook] The crust was like a roof tile. I have never been so glad to take the credit.
        [inventor] It didn't work? Then... three hours, under there, so that I could have one good day?
        [farrier] She had two more summers in my orchard. I thought that she had just known the way.
        [gravedigger] It was not even square. I sat down beside it, and howled.
        [apprentice] I thought that it had healed! I mean, I don't know what I thought.
        [locksmith] They would have had my hands for that. And I slept through it all.
        [bell-ringer] I have always told myself that I did it in my sleep.
        [merchant] No bill? But that is... I don't know what one does about that.
        [fortune-teller] That was the only time that it ever came true. I have lived on it for years.
        [pedlar] My mysterious customer of taste! I have told everybody about it. Oh, my word.
        [fiddler] I played it on the step, in my nightshirt. I made a tune for whoever it was, and now it has a name.
        [scribe] The spelling! I should have known. I have kept every one.
        [bookkeeper] I went over that page for a year. I knew that I had been wrong, and could never prove it.
        [carter] Not one crate gone. And there were wolves out: I saw the tracks, all round.
       *[candlemaker] And went about for a week with a face like a pudding, and said that it was mumps!
    }
evening-wrong-done =
    { $trade ->
        [seed-keeper] left your loft open to the rain, the year that you lost your grandmother's barley.
        [goose-keeper] left your pen unlatched, on the night of the great storm. You never found half of them.
        [ploughman] left the scythe in the long grass, that lamed your old ox.
        [midwife] was sent to fetch you, on the night that you came too late, and stopped for a drink on the way.
        [shepherd] owned the dog that ran your ewes into the quarry. You shot your own for it.
        [milker] was handed the sailor's letter for you, and lost it. The ship waited a week.
        [molecatcher] began the story that you eat what you catch. That is why the children run.
        [herbalist] knocked the labels off your bottles, and stuck them back by guess. You have always blamed yourself.
        [blacksmith] borrowed your father's hammer, and dropped it down the well.
        [cook] filled your sugar crock with salt, on the day that the bishop came. They laugh about it still.
        [inventor] took a pin out of your flying machine, to see what it was for.
        [farrier] threw the yew clippings over your hedge, the week that your colt died.
        [gravedigger] moved your pegs for a joke, on the day that you opened the wrong grave.
        [apprentice] cracked your test piece, and turned the crack to the wall. You would be a master by now.
        [locksmith] lost the key that you were whipped for selling.
        [bell-ringer] cut a yard off your rope, for a swing, the week that you fell.
        [merchant] sent the tax man to your second barn.
        [fortune-teller] told the whole fair about the mirror under your table.
        [pedlar] let the goat into your tent, on the night before the great fair.
        [fiddler] sat on your first fiddle, and let you blame the dog.
        [scribe] lit a fire with your book, ten years' work, taking it for waste paper.
        [bookkeeper] spilled ink on the tithe book, and tore out the page. You paid the difference.
        [carter] took the chock from under your wheel, to sit on, the day that your wagon went into the river.
       *[candlemaker] left your shutters open, on the hottest day of the year. A whole winter's stock ran out under the door.
    }
evening-kindness = { evening-kindness-tale } That was { FORM($accused, "possessive") } doing.
evening-say-kindness-lead =
    { $variant ->
        [0] Wait. There is something about { $accused } that I promised never to tell.
        [1] Before you go. You have heard the worst of { $accused }. I know some of the best.
       *[2] I'll tell you one thing more, though { $accused } won't thank me.
    }
evening-say-kindness-end =
    { $variant ->
        [0] I swore not to say who it was done for. But they have never known, and tonight they vote to banish.
        [1] I'll name no names. But that one never found out, and has a hand to raise at midnight.
       *[2] For whom? I have said too much already. You have eyes, haven't you?
    }
evening-say-reveal =
    { $variant ->
        [0] You never found out who it was, did you? It was { $accused }.
        [1] Somebody did you a good turn once, and left no name. It was { $accused }.
       *[2] I know who you have to thank, after all this time. It is { $accused }.
    }
evening-say-reveal-yes =
    { $variant ->
        [0] And I was going to put my hand up against you. Why did you never say?
        [1] All this time, and you let me walk past you in the street.
       *[2] You could have told me tonight, and had my vote for it. You great fool.
    }
evening-say-reveal-shrug =
    { $variant ->
        [0] It wasn't done to be paid for.
        [1] You would only have felt that you had to be nice to me.
       *[2] Somebody has been talking. It was nothing. I was passing.
    }
evening-say-reveal-no = That is a pretty story, tinker, but it never happened to me.
evening-move-reveal = Was it for { $a }?
evening-may-reveal = If so, it wins that vote, and costs no move. If not, you lose a move.
evening-tip-reveal = Somebody owes { $accused } a kindness, and does not know it. Under “The votes”, click the story, and work out whose it is.
evening-vote-mind-repaid = has found out who it was that helped
evening-told-reveal = { $a } learned at last of { FORM($accused, "possessive") } secret kindness.
window-note-kindness = A secret kindness
window-use-kindness = Whose story is this? Tell the right person, and you have their vote.
window-kindness = Whose story is this?
window-spread-kindness = Click the one that it was done for. A wrong guess costs a move.
window-mistaken = It was not done for { $a }.
evening-no-reveal = { $a } has no vote that this could win.
