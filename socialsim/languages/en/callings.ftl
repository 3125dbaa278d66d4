### The evening's callings: what each is called, and the lines that are theirs alone.
### $speaker says it, to the tinker unless it is "won".

# $a is who has it.
evening-calling =
    { $calling ->
        [seed-keeper] the seed-keeper
        [goose-keeper] the goose-keeper
        [ploughman] the ploughman
        [midwife] the midwife
        [shepherd] the shepherd
        [milker] the milkmaid
        [molecatcher] the molecatcher
        [herbalist] the herbalist
        [blacksmith] the blacksmith
        [cook] the cook
        [inventor] the inventor
        [farrier] the farrier
        [gravedigger] the gravedigger
        [apprentice] the eternal apprentice
        [locksmith] the locksmith
        [bell-ringer] the bell-ringer
        [merchant] the grain merchant
        [fortune-teller] the fortune-teller
        [pedlar] the ribbon seller
        [fiddler] the fiddler
        [scribe] the letter-writer
        [bookkeeper] the bookkeeper
        [carter] the carter
       *[candlemaker] the candlemaker
    }

# On first meeting.
evening-say-calling-hello =
    { $calling ->
        [seed-keeper] Mind the beans, they are drying. That sort was my grandmother's.
        [goose-keeper] Don't run. They only chase you if you run.
        [ploughman] Mm. Evening.
        [midwife] Come here, let me look at you. Born feet first, weren't you? I can always tell.
        [shepherd] Sixty-one, sixty-two... Now I have lost count.
        [milker] You have seen the sea, haven't you? Is it really all salt?
        [molecatcher] You're standing on a run. Move.
        [herbalist] That is a nasty cough. Chew this. No, it is meant to taste like that.
        [blacksmith] Speak up! Forty years of anvil!
        [cook] Have you eaten? You haven't. Hold this, it's a dumpling.
        [inventor] Careful! It's a machine for peeling turnips. So far it only throws them.
        [farrier] Be quick. I have a mare waiting, and I like her better.
        [gravedigger] Five foot nine. Sorry. Habit.
        [apprentice] I didn't drop it! Oh. Sorry. I thought that you were the master.
        [locksmith] Your pack has a very poor lock. Here is your spoon back.
        [bell-ringer] Softly, please. I get enough noise at work.
        [merchant] My time is a penny a minute. You have had half of one already.
        [fortune-teller] I knew that you would come. I say that to everyone, but I did.
        [pedlar] A colleague! In a small way, of course. Don't touch the silk.
        [fiddler] Hum me something from over the pass. I have worn out all our tunes.
        [scribe] One moment, I am taking this down. How do you spell “tinker”?
        [bookkeeper] You arrived at ten past five, with one pack. State your business.
        [carter] Whatever it is, it's extra on the hill.
       *[candlemaker] Come into the light, dear. There. Everybody looks kinder by beeswax.
    }

# On meeting in a later year.
evening-say-calling-again =
    { $calling ->
        [seed-keeper] You have grown thinner. Nothing thrives that is moved so often.
        [goose-keeper] The geese remember you. I'm sorry, that is not good news.
        [ploughman] You again. Good.
        [midwife] There you are! Sit down. I have a whole year of other people's business for you.
        [shepherd] Wait. Sixty-three. There. Go on.
        [milker] Did you bring me the shell that you promised? No, tell me later.
        [molecatcher] Still above ground, then.
        [herbalist] Is the cough gone? I thought not. You didn't chew it.
        [blacksmith] What? Oh, it's you! Still mending pans with spit?
        [cook] A whole year, and I can see that nobody has fed you.
        [inventor] I have improved it! You may want to stand behind something.
        [farrier] You walk as if you had thrown a shoe. What do you want?
        [gravedigger] Still five foot nine. Good.
        [apprentice] They let me hold the hammer this year! Only the once.
        [locksmith] You have changed the lock. That is better. Here is your spoon.
        [bell-ringer] I rang you out last year, you know. Just one stroke.
        [merchant] Ah, the tinker. You still owe me for last year's minutes.
        [fortune-teller] The cards said a tall stranger. Well, one out of two.
        [pedlar] That coat again? Brave.
        [fiddler] I made a song about you! It isn't all flattering, but it scans.
        [scribe] You are in my book, you know. Page ninety, with a query.
        [bookkeeper] Three hundred and some days. I had you down as not returning.
        [carter] Roads are worse. Prices are up. What is it?
       *[candlemaker] I kept a candle in the window for you. Well, several. It was a long year.
    }

# To a friend, whose plea has won them.
evening-say-calling-won =
    { $calling ->
        [seed-keeper] I have pulled up a weed before now, and found that it was a seedling. Let it stand.
        [goose-keeper] I know what it is to have the whole flock turn on one. All right.
        [ploughman] I'm slow to turn. But once I have turned, I go straight.
        [midwife] I brought half of this village into the world. I'll not start putting them out of it.
        [shepherd] You don't leave one out on the hill. Not even a stupid one.
        [milker] Leaving should be a thing that you choose. Yes, I'm with you.
        [molecatcher] I know a trap when I smell one. Count me in, and don't thank me.
        [herbalist] Cutting a piece off is the last cure, never the first. I'll vote to keep.
        [blacksmith] I have been wrong twice in my life, and I didn't care for it! Very well!
        [cook] I can't send away someone whom I have fed. It would be such a waste of dinners.
        [inventor] I hadn't looked at it from that end. Why, it doesn't hold together at all!
        [farrier] If a horse limps, I look at the foot before I shoot it. Fine. We'll look.
        [gravedigger] I see everyone off in the end. I see no call to hurry.
        [apprentice] Nobody has ever asked what I think before. I think yes!
        [locksmith] There. I felt that turn. You have the right key after all.
        [bell-ringer] I have to ring it, whichever way it goes. I would rather ring it for that.
        [merchant] I have run the figures, and it is a bad bargain. I withdraw from it.
        [fortune-teller] The leaves say mercy. They do now, at any rate. I have stirred them.
        [pedlar] Mercy is being worn a good deal this year. I shall have some.
        [fiddler] It would make a wretched song, the other way. I'm with you.
        [scribe] I shall have to write up tonight, and I should like to come out of it well.
        [bookkeeper] It does not add up, and I will not sign what does not add up.
        [carter] I'm the one who would have to drive. I have seen that pass in winter. No.
       *[candlemaker] I never really thought it. I only thought that I ought to.
    }

# When they stand accused.
evening-say-calling-accused =
    { $calling ->
        [seed-keeper] I have forty years of seed in my loft, and nobody else knows which jar is which.
        [goose-keeper] I was found on a doorstep in this village. I have nowhere to be sent back to.
        [ploughman] I am no good with words. I have only ever talked to the oxen, and they can't speak for me.
        [midwife] I was the first to hold most of those who will vote tonight. I slapped them, too, and now I wish I'd done it harder.
        [shepherd] It is three weeks to lambing. They won't come to anyone else's whistle.
        [milker] All my life I have wanted to leave this place. But with people waving, not like this.
        [molecatcher] Nobody likes me, and I never asked them to. I didn't know that it was a banishing matter.
        [herbalist] I have sat up with every fever in this village. Yesterday they sent back my cough syrup, in case it was poison.
        [blacksmith] Every hinge in this village is mine. Every door that has been shut in my face this week swung beautifully.
        [cook] I made soup for the meeting, the same as always. I didn't know what else to do with my hands.
        [inventor] Whenever anything goes bang, they look at me. But when it's me, I always own up.
        [farrier] I say what I think to people's faces. If I had done this, I would have signed it.
        [gravedigger] My own plot is picked out, under the yew, beside my mother. They can't send me where I can't get back to it.
        [apprentice] I get blamed for most things, and it is usually fair. But this time it really wasn't me.
        [locksmith] I could open any door in Harrowmere, and in twenty years I never have. That ought to count for something.
        [bell-ringer] At midnight I have to ring the bell for my own hearing. Nobody else knows how.
        [merchant] Half of those voters owe me money. Have you thought what they save by being rid of me?
        [fortune-teller] Yes, yes, I should have seen it coming. Everybody has made that joke.
        [pedlar] Look at these shoes. Do you suppose that I went creeping through the mud in these?
        [fiddler] I have played at all their weddings. Tonight they have asked me to play until midnight, and then go.
        [scribe] I write everybody's letters, so I know everybody's secrets. Somebody would be glad to see me go.
        [bookkeeper] In fifty years I have never been out by a farthing. Now they say that I am out by this.
        [carter] I have driven three people over that pass, and never asked if they had done it. I think of that now.
       *[candlemaker] I keep thinking that it's a mistake, and that somebody will come and say sorry. They will, won't they?
    }

# When they have been banished.
evening-say-calling-farewell =
    { $calling ->
        [seed-keeper] I have labelled the jars. Tell them not to sow the blue one before May.
        [goose-keeper] The geese tried to follow me. Would you shut the gate on them? I can't.
        [ploughman] The near ox pulls to the left. Somebody should know that.
        [midwife] There are two babies due at harvest. Boil everything, and don't let the fathers help.
        [shepherd] I have left the dog. She kept looking from me to the sheep, so I chose for her.
        [milker] Well, I shall see the sea at last. I thought that I'd be happier.
        [molecatcher] Give it one summer. They will be up to their knees in moles, and I shall be laughing.
        [herbalist] The brown bottle is for drinking, and the green is for rubbing. Please, make them remember.
        [blacksmith] I have let the forge go out. It had been lit since my father's day.
        [cook] There is a pie in the oven for whoever gets my house. Take it out at nine.
        [inventor] I had nearly got it to work, you know. It only wanted one more spring.
        [farrier] Horses never once asked me where I had been of an evening.
        [gravedigger] Keep the place under the yew empty, if they will. I may come back feet first.
        [apprentice] I have packed the wrong bag, I think. This one is all nails.
        [locksmith] I have left all my keys on the well. They can sort out whose is whose.
        [bell-ringer] It is an odd thing, to hear it rung by somebody else. They are rushing it.
        [merchant] Tell them that the debts stand. No. Tell them... oh, tell them what you like.
        [fortune-teller] A long journey, and no return. It is the first one that I ever got right.
        [pedlar] At least I shall be the best dressed person ever to cross that pass.
        [fiddler] Listen, as I go up the road. I'll play until you can't hear it.
        [scribe] I had to write out my own banishment. It is the best lettering that I ever did.
        [bookkeeper] The books are balanced to last night. I have entered myself under losses.
        [carter] I know every stone of that road. I never thought to be walking it.
       *[candlemaker] I have left a candle on every doorstep. It gets dark so early now.
    }
