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

# To whoever has just won their vote.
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
        [inventor] I hadn't looked at it from that end. Why, it works! Count me in.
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
        [bookkeeper] The charge does not add up. Put me down for “stay”.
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
        [molecatcher] I never went out of my way to be liked. I didn't know that it was a banishing matter.
        [herbalist] I have sat up with every fever in this village. Yesterday they sent back my cough syrup, in case it was poison.
        [blacksmith] Every hinge in this village is mine. Every door that has been shut in my face this week swung beautifully.
        [cook] I made soup for the meeting, the same as always. I didn't know what else to do with my hands.
        [inventor] Whenever anything goes bang, they look at me. But when it's me, I always own up.
        [farrier] I say what I think to people's faces. If I had done this, I would have signed it.
        [gravedigger] My own plot is picked out, under the yew, beside my mother. They can't send me where I can't get back to it.
        [apprentice] I get blamed for most things, and it is usually fair. But this time it really wasn't me.
        [locksmith] I could open any door in the village, and in twenty years I never have. That ought to count for something.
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

# As a suspect, to the accuser, whose wrong to them they have just named.
evening-say-calling-denial =
    { $calling ->
        [seed-keeper] But I make things grow. I don't spoil them.
        [goose-keeper] But if I wanted revenge, I would only have to open the pen.
        [ploughman] Wasn't me, though.
        [midwife] But I have better ways to hurt you, dear. I know how you were born.
        [shepherd] But I have sixty sheep to hate. I haven't the time.
        [milker] But I am getting out of here honestly, and you aren't worth the delay.
        [molecatcher] I'm glad that it happened. I only wish that I had thought of it.
        [herbalist] But if it had been me, you would simply have felt rather ill.
        [blacksmith] But I'd have done it by daylight, and you would have heard me coming!
        [cook] But all that I have ever done about it is to give you the burnt end.
        [inventor] But if it had been me, it wouldn't have worked.
        [farrier] If I had done it, I would tell you so, and enjoy it.
        [gravedigger] But I can wait. Everybody comes to me in the end.
        [apprentice] But I couldn't have done it. I'd have dropped something.
        [locksmith] But if it had been me, you would not have noticed yet.
        [bell-ringer] But I have forgiven you. Most days.
        [merchant] But there is no profit in spite. I have looked into it.
        [fortune-teller] But I only put a small curse on you. It was meant for your teeth.
        [pedlar] But at night? Out of doors? With my chest?
        [fiddler] But I took my revenge in a song, and it has nine verses.
        [scribe] But I have written it all down, and that is revenge enough.
        [bookkeeper] But I do not write off a debt by destroying the debtor's assets.
        [carter] But I do nothing at night unless I am paid for it.
       *[candlemaker] But I'm sure that you didn't mean it. I tell myself so every day.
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

## A doubter hints at what would move them. It must point to that argument, and to no other.

evening-say-worry-pity =
    { $calling ->
        [midwife] I have been trying all evening not to picture it. If I once start picturing it, I am lost.
        [cook] I suppose that there will be something to eat, on the road? Somebody will have thought of that. Won't they?
        [candlemaker] It isn't so very bad, is it, being sent away? People say that it is quite nice, over the pass.
        [herbalist] I tell myself that it is a clean cut, and soon over. I haven't asked what it is really like.
        [shepherd] I keep looking at the sky over the pass. But it's no business of mine what weather does to people.
        [goose-keeper] I have kept my eyes on the ground all night. It's easier if you don't think of them as anybody.
        [milker] Honestly, I am half envious. Off over the pass, and all the world ahead! Where is the harm?
        [fiddler] It is only a sad verse to me. I never feel a song until somebody sings it properly.
       *[other] I have been trying not to think what it would be like.
    }
evening-say-worry-reason =
    { $calling ->
        [bookkeeper] One crime, one witness, one culprit. It balances. Show me the wrong entry, if there is one.
        [locksmith] I don't force things. If the case has a weak pin, it will open by itself. I haven't found one.
        [scribe] I have the witness's words written down here. I have read them four times, and they seem to hold.
        [inventor] I like to know how a thing works, and this one seems to. Is there a loose part that I have missed?
        [farrier] Don't cry at me, and don't butter me. A witness is a witness, until somebody shows me otherwise.
        [carter] I take no load on anybody's say-so. So far, only the other side has shown me any goods.
        [seed-keeper] I have been wrong before, by going with my heart. These days I want to see a thing sprout.
        [gravedigger] I always measure twice. I have measured this once, and it fitted.
       *[other] It all seems to fit. I can't see where it doesn't.
    }
evening-say-worry-safety =
    { $calling ->
        [apprentice] Last time I put my hand up for anything, they all turned round and looked. I still dream about it.
        [ploughman] I'm big. They would all see.
        [goose-keeper] I am only here on sufferance myself. Whom do you think they would look at next?
        [candlemaker] I do hate it when people are cross with me. And there would be so many of them.
        [bell-ringer] One bell out of time, and the whole village hears it. I have never cared to be that bell.
        [shepherd] It's the one that strays from the flock that gets taken. I have seen it.
        [fortune-teller] They have ducked people like me for less. I can't afford to stand out.
        [herbalist] One wrong word, and it won't be “herbalist” that they call me. I have to live here after tonight.
       *[other] If I speak up alone, they will turn on me.
    }
evening-say-worry-pride =
    { $calling ->
        [blacksmith] I have said my piece in the tavern, loudly! I can't go back on that without looking small!
        [merchant] People of my standing do not trot after a tinker. Nobody has so much as asked my opinion.
        [pedlar] And be one more hand in a crowd? I never go where I shan't be noticed.
        [fiddler] I have never played second fiddle, and I notice that I was not the first to be asked.
        [fortune-teller] I have already foretold how it will go. People come to me to be told, and not to tell me.
        [scribe] Twenty years I have written down what other people did. Nobody thinks that I might do something.
        [midwife] Time was, nothing was decided here without asking me. I suppose that I am too old to count.
        [inventor] They all laugh at my ideas. Why should anybody care how I vote?
       *[other] Nobody has ever cared what I think.
    }
evening-say-worry-gain =
    { $calling ->
        [merchant] Sentiment is not a currency. I have yet to hear what I stand to lose.
        [carter] There's a fare in it for me if somebody goes. There's none if they stay.
        [pedlar] It is very sad, I'm sure. But trade is slow, and I have my own rent to think of.
        [molecatcher] Nobody ever did anything for me. What's it to me who goes?
        [bookkeeper] I have drawn up two columns. Under “for me”, I have nothing yet.
        [cook] One mouth fewer, with winter coming. I'm sorry, but somebody has to think of the larder.
        [milker] I am saving every penny for the coast. I can't afford to mind about anything else.
        [apprentice] I have enough to do already, with everybody's errands. At least this won't make any more.
       *[other] I don't see what it has to do with me.
    }
evening-say-worry-anger =
    { $calling ->
        [molecatcher] Somebody did a dirty thing, and I want to see them squirm.
        [blacksmith] My blood is up! Nobody makes a fool of this village and walks away whistling!
        [farrier] I could kick somebody. I have been wanting to for three days.
        [ploughman] All that work, gone in a night. I don't get angry. I'm angry.
        [gravedigger] I have buried people who were wronged, and watched those who did it bring flowers. I can't abide that.
        [seed-keeper] I can forgive a blight. But not whoever sows one on purpose, and is never found out.
        [locksmith] What I hate is a sneak. Somebody here thinks that they are cleverer than the rest of us.
        [bell-ringer] I rang the alarm until my hands bled, and whoever did it lay listening.
       *[other] I can't bear to think of anyone getting away with it.
    }

## The arguments: as a friend puts each, as the accused does, and how it is rebuffed if wrong.

evening-say-plead-pity =
    { $variant ->
        [0] There is snow on the pass already. { $accused } has one coat, and it is not a thick one.
        [1] They found the last one in April, a mile short of the top, sitting against a rock.
       *[2] I saw { $accused } this evening, trying to choose what would fit in one bag.
    }
evening-say-mediate-pity =
    { $variant ->
        [0] There is snow on the pass already, and I have one coat. I am so frightened.
        [1] They found the last one in April, a mile short of the top. I can't stop thinking of it.
       *[2] I spent today choosing what would fit in one bag. I had to leave my mother's chair.
    }
evening-say-not-pity = Don't try to make me cry. That is not what is stopping me.
evening-say-plead-reason =
    { $variant ->
        [0] One glimpse, at night, by somebody who never liked { $accused }. Would you buy a goat on that?
        [1] If the witness was so sure, why say nothing until the next day?
       *[2] Five others had as much cause, and not one of them has been asked a question.
    }
evening-say-mediate-reason =
    { $variant ->
        [0] One glimpse, at night, by somebody who never liked me. Would you buy a goat on that?
        [1] If the witness was so sure that it was me, why say nothing until the next day?
       *[2] Five others had as much cause as I did, and nobody has asked them a thing.
    }
evening-say-not-reason = You may be right, for all I know. It was never the facts that troubled me.
evening-say-plead-safety =
    { $variant ->
        [0] You won't be alone. I'll stand next to you, and put my hand up first.
        [1] There are more of us than you think. You would be one of a crowd.
       *[2] Stand behind me. Anyone who wants to glare at you will have to get past me.
    }
evening-say-mediate-safety =
    { $variant ->
        [0] You wouldn't be alone. Others have promised, and they will put their hands up first.
        [1] There are more for me than you think. You would be one of a crowd.
       *[2] Stand at the back, among my friends. Nobody need even see whose hand it is.
    }
evening-say-not-safety = Do you take me for a coward? That isn't it at all.
evening-say-plead-pride =
    { $variant ->
        [0] People watch to see what you do. If you stood up, they would be talking of it for years.
        [1] I came to you because yours is the one voice that could turn this village.
       *[2] Anyone can follow. It would take somebody remarkable to stand up tonight.
    }
evening-say-mediate-pride =
    { $variant ->
        [0] People watch to see what you do. If you of all people spoke for me, it would never be forgotten.
        [1] I came to you because yours is the one voice that could turn this village.
       *[2] It would take somebody remarkable to forgive me in public. I know of only one.
    }
evening-say-not-pride = Save the butter for your bread. I don't care what anyone thinks of me.
evening-say-plead-gain =
    { $variant ->
        [0] If { $accused } goes, that share of the tithe and the harvest work falls on you.
        [1] { $accused } would owe you for life. Think what that is worth, come harvest.
       *[2] Every house that empties is one customer fewer, and more tax for the rest.
    }
evening-say-mediate-gain =
    { $variant ->
        [0] If I go, my share of the tithe and the harvest work falls on you.
        [1] I would owe you for life. Your wood chopped, your roof mended, anything.
       *[2] If I am over the pass, I shall never pay what I owe you. If I stay, you'll have it twice over.
    }
evening-say-not-gain = Do you think that I can be bought? Now I am insulted as well.
evening-say-plead-anger =
    { $variant ->
        [0] Then be angry at the right one. Whoever did it is here tonight, laughing at you.
        [1] Send { $accused } away, and whoever really did it has got clean off. With your help.
       *[2] Somebody is using you to finish their dirty work. Are you going to let them?
    }
evening-say-mediate-anger =
    { $variant ->
        [0] Then be angry at the right one. Whoever did it is here tonight, laughing at us both.
        [1] Send me away, and whoever really did it has got clean off. With your help.
       *[2] Somebody is using your grudge to finish their dirty work. Are you going to let them?
    }
evening-say-not-anger = I don't want anybody's blood. You have not been listening.
