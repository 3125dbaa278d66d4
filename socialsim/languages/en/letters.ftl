### The Well-Wisher, whose letters lie behind every case.

## At dawn. The culprit speaks, and $year counts the cases from y0.

evening-say-letter-came =
    { $year ->
        [y1] I had a letter too, tinker. Violet ink. I read it until it fell apart at the folds.
        [y2] You are going to ask whether there was a letter. There were eleven. This is the last.
        [y3] I knew what they were. We all do, by now. And still I opened it.
       *[y0] One thing more, tinker. I'd have gone on hating, and done nothing, like everyone else. But this came under my door.
    }
evening-say-letter-goading =
    { $year ->
        [y1] Dear { $a }, everyone says how well you have taken it. They laugh when they say so. Thursday will be a dark night.
        [y2] Dear { $a }, I see that you have decided to forgive. I had thought you were the one person here with any pride.
        [y3] Dear { $a }, the others had no style. You would do it beautifully. Wouldn't you?
       *[y0] Dear { $a }, how do you bear it? I shouldn't. It would be so easy, and nobody need ever know.
    }
evening-say-letter-at-gate =
    { $year ->
        [y1] There is another on the gatepost. The ink is still wet.
        [y2] You look on the gatepost, and there is nothing. It is in your own pocket.
        [y3] The last one is tied to your pack, with a ribbon.
       *[y0] There is another nailed to the gatepost, in the same violet ink. It has your name on it.
    }
evening-say-letter-here-too = You know what is on the gatepost before you reach it. Violet ink. But it is not the same hand.
evening-say-letter-colleague = Dear tinker, my colleague down the road has told me so much about you. Did you think that there was only one of us? Every village has somebody who knows just what to say, and to whom. We exchange recipes.
evening-say-letter-won =
    { $year ->
        [y0] Dear tinker, you have spoiled a year's work, and I can't remember when I enjoyed a night more.
       *[other] Dear tinker, well played. I was standing so close to you at the count.
    }
evening-say-letter-lost =
    { $year ->
        [y0] Dear tinker, what a pity, and you tried so hard. Nobody has ever tried before.
       *[other] Dear tinker, that is one more empty house. I was standing so close to you at the count.
    }
evening-say-letter-saw = I saw that. I see everything.
evening-say-letter-alike = We are so alike, you and I.
evening-say-letter-next = I have already chosen next year's. Do come.
evening-say-letter-dare = You must know me by now. Knock, if you dare. I shall answer only once.

## What a letter gives away

evening-say-letter-clue =
    { $clue ->
        [outdoors] You hold it to the light. It was written on somebody's knee, in the rain, with a burr caught in the seal. The writer works out of doors.
        [indoors] You hold it to the light. It was written at a bench, by a good lamp, and by a hand that has never had chilblains. The writer works under a roof.
        [woman] One line has been struck out, but you can read it against the light: “As a girl, I used to set two ants' nests at war.”
        [man] One line has been struck out, but you can read it against the light: “As a boy, I used to set two ants' nests at war.”
        [old] On the back is a postscript: “I have not had such fun since the great flood.”
        [young] On the back is a postscript: “They say that it beats the great flood. How I wish I had been born in time.”
       *[trade] The writer has grown careless, and ends in their own voice.
    }
evening-say-letter-idiom =
    { $trade ->
        [seed-keeper] I only put it in the dark, and keep it dry, and wait. It comes up by itself.
        [goose-keeper] Start one of them hissing, and they all run the same way with their necks out.
        [ploughman] I only turn up what is lying underneath. One keeps straight on, and never looks back.
        [midwife] It is in them already. I only tell them when to push.
        [shepherd] Cut one out from the rest, and the others go on grazing. I count them every night.
        [milker] Warm hands, and a steady pull, and they let down all that they have.
        [molecatcher] One never sees them at it. One finds the run, sets the thing, and comes back in the morning.
        [herbalist] Three drops would be a comfort, and ten would kill. It is all in the dose.
        [blacksmith] Anybody will bend. One only has to watch the colour, and hit at the right moment.
        [cook] Keep the lid on, and the heat low, and in a year anybody falls off the bone.
        [inventor] One small wheel turns the next. I have drawn it all out, and for once it works.
        [farrier] Run a hand down gently, and the biggest brute will lift its foot for the nail.
        [gravedigger] I have the measure of every one of them. They all come to me in the end.
        [apprentice] Nobody looks at whoever holds the other end. They think that I have learned nothing, all these years.
        [locksmith] There is no need of force. One feels for each little catch in turn, and they fall open.
        [bell-ringer] One long pull, and then let go. The noise comes afterwards, a long way overhead.
        [merchant] I lay up grudges when they are cheap, and bring them out in a lean year.
        [fortune-teller] It is so easy to be right about what is coming, when one arranges it.
        [pedlar] I find the loose end, and pull out a yard or two, and tie it in a pretty bow.
        [fiddler] I wind them up a quarter turn at a time, and then how they all dance.
        [scribe] I have put so many other people's words in order. It is nice to sign something myself.
        [bookkeeper] Every slight is carried forward. I only see to it that both sides come out even.
        [carter] One more sack on each, every week, until the axle goes. Then I am miles away.
       *[candlemaker] One dips them, and lets them cool, and dips again. In the end they need only a spark.
    }
evening-clue =
    { $clue ->
        [outdoors] The writer works out of doors.
        [indoors] The writer works under a roof.
        [woman] It is a woman.
        [man] It is a man.
        [old] It is somebody born before the flood.
        [young] It is somebody born since the flood.
       *[trade] The last letter talks shop.
    }
evening-story-letters = The Well-Wisher
evening-letters-known = Somebody put the culprit up to it, and means to do it again.
evening-letters-left = You sold that ink to { $names }.
window-signed = A Well-Wisher
window-lineup = Who is the Well-Wisher?
window-lineup-sold = You know that ink. You sold it yourself at last year's fair, to these { $n }.
window-lineup-person =
    { $gender ->
        [woman] a woman
        [man] a man
       *[other] somebody
    }
window-lineup-born =
    { $age ->
        [old] born before the flood
       *[young] born since the flood
    }
evening-say-bottle-empty =
    { $variant ->
        [0] It is empty, as it happens. The cat knocked it over. Why do you ask?
        [1] All gone, I'm afraid. I dyed a scarf with it. No, I haven't the scarf.
       *[2] There is none left. I write poems, if you must know, and then I burn them.
    }
evening-say-bottle-full =
    { $variant ->
        [0] Here. The seal isn't broken. I was saving it for something worth saying.
        [1] Full to the neck. I wrote my name once, and it looked so vain.
       *[2] Take it! I only bought it because you looked so hungry. I have never had the cork out.
    }
evening-say-bottle =
    { $variant ->
        [0] How are you getting on with that violet ink? May I see the bottle?
        [1] I am taking back empty ink bottles, at a penny each. Have you yours?
       *[2] Lend me a drop of that violet, would you? I have a label to write.
    }
evening-may-bottle = { $a } bought a bottle. The Well-Wisher's must be empty by now. It wins no vote.
evening-move-bottle = Ask to see the violet ink
window-bottle-empty = bottle empty
window-bottle-full = bottle nearly full
window-lineup-left =
    { $more ->
        [0] Which is it? You have one guess.
       *[other] You have one guess, at any dawn from the second year on. With a move to spare, click one of them, and ask to see the bottle.
    }

## A letter in the night, to $a, who had been won.

evening-stake-letter = One more clue to the Well-Wisher
evening-stake-keeps = Keeps { $names }
evening-say-poison-title = Violet ink
evening-say-poison-0 = { $a } comes across the green with a letter in violet ink. It was pushed under the door a minute ago.
evening-say-poison-1 = Dear { $a }, before you raise your hand, you ought to know. It was { $accused } who { evening-wrong-done }
evening-say-poison-2 = I stood up for you tonight. Look at me, and say that it isn't so.
evening-say-poison-3 = { $player }, come here. It's true. I have been meaning to own up for years. But I thought that nobody saw. Who can have been watching?
evening-say-poison-4 = Behind the pump, somebody in a hood has been listening, and is starting to walk away.
evening-say-poison-own-label = Make { $accused } own up, and stay until it is mended
evening-say-poison-owned = It is so. I saw what it cost you, and I said good morning to you every day, and never told. Vote as you like. I wanted you to have it from me.
evening-say-poison-hour = { $a } says a great many things. You hold the lantern, and listen to the church clock.
evening-say-poison-own-reply = I shall be angry for a long time. But I want you here, where I can be angry at you.
evening-say-poison-own-told = A letter told { $a } the worst about { $accused }, and you had them talk it out.
evening-say-poison-own-dawn = Somebody is already at work in { FORM($a, "possessive") } yard, unpaid. It is { $accused }.
evening-say-poison-deny-label = Swear that the letter is a lie
evening-say-poison-deny-reply = Thank heaven. I am ashamed that I even asked. Who could write such a thing?
evening-say-poison-deny-told = A letter told { $a } the truth about { $accused }, and you swore that it was a lie.
evening-say-poison-deny-dawn = { $a } has burned the letter. { $accused } watched, and said nothing.
evening-say-poison-chase-label = Leave them to it, and run after the hood
evening-say-poison-chase-reply = Not a word, from either of you. Then I have my answer, and you shan't have my vote.
evening-say-poison-chase-told = A letter turned { $a } against { $accused }, and you ran after its writer.
evening-say-poison-chase-dawn = { $a } has nailed the letter to the church door.
evening-say-poison-refuse-label = There is no time for this
evening-say-poison-refuse-reply = { evening-say-poison-chase-reply }
evening-say-poison-refuse-told = A letter turned { $a } against { $accused }, and you let it.
evening-say-letter-dropped = You catch nothing but a stitch. But something white is lying in the mud: the draft of another letter.

## The one guess. $a is the writer, and $b whom the player names.

evening-say-unmask-title = Whose door?
evening-say-unmask-wait-label = Not yet: wait for another letter
evening-say-unmask-0 =
    { $letters ->
        [some] You could knock now. But you will get only one answer, ever.
       *[all] You read the last words again. “{ evening-say-letter-idiom }”
    }
evening-say-unmask-door = { $a } opens before you have knocked. There are two cups on the table, and a new bottle of violet ink.
evening-say-unmask-right-0 = At last! I was afraid that I should have to sign them.
evening-say-unmask-right-1 = I never burned or broke a thing. I wrote down what they were already thinking. All my life they have talked across me, as if I were a chair.
evening-say-unmask-right-2 = And then you came, and read every word. Nobody ever had. I suppose that you won't be back, now.
evening-say-unmask-right-end = You pour the ink down the drain. By noon, { $a } is reading every letter aloud at the well, and for once the whole village listens.
evening-say-unmask-right-told = It was { $a }, all those years. You knocked at the right door.
evening-say-unmask-wrong-reply = Me? I had one of those letters myself, and was sick for a week. Get off my step.
evening-say-unmask-wrong-end = At the top of the pass, you look back. Somebody is waving from a window, with violet fingers. It is { $a }.
evening-say-unmask-wrong-wave = So near, tinker! And who would believe you a second time?
evening-say-unmask-wrong-told = You knocked at { FORM($b, "possessive") } door. It was { $a }, all those years.
