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
       *[y0] Dear { $a }, how do you bear it? I shouldn't. It would be so easy, and somebody else would be blamed.
    }
evening-say-letter-at-gate =
    { $year ->
        [y1] There is another on the gatepost. The ink is still wet.
        [y2] You look on the gatepost, and there is nothing. It is in your own pocket.
        [y3] The last one is tied to your pack, with a ribbon.
       *[y0] There is another nailed to the gatepost, in the same violet ink. It has your name on it.
    }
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
        [woman] One line has been struck out, but you can read it against the light: “Even as a little girl, I liked to watch.”
        [man] One line has been struck out, but you can read it against the light: “Even as a little boy, I liked to watch.”
        [old] On the back is a postscript: “I have not had such fun since the great flood.” That was forty years ago.
        [young] On the back is a postscript: “They say that it beats the great flood. How I wish I had been born in time.” That was forty years ago.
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
        [old] It is somebody over forty.
        [young] It is somebody born since the flood.
       *[trade] The last letter talks shop.
    }
evening-story-letters = The Well-Wisher
evening-letters-known = Somebody put the culprit up to it, and means to do it again.
evening-letters-left = That leaves { $names }.
window-signed = A Well-Wisher
window-lineup = Who is the Well-Wisher?
window-lineup-left =
    { $more ->
        [0] It is one of these { $n }. You have one guess.
        [1] It is one of these { $n }. One more letter, and you can name them.
       *[other] It is one of these { $n }. With { $more } more letters, you could name them.
    }

## A note in the night. $a has found it.

evening-stake-letter = One more clue to the Well-Wisher
evening-say-wish-title = Violet ink
evening-say-wish-0 = { $a } holds out a folded paper, by one corner.
evening-say-wish-1 = It was in your hat. Your hat has been on your head all evening, hasn't it?
evening-say-wish-2 = Dear tinker, you might lose, and that would be dull. I know what some of these people do at night. Chalk a cross on the pump, and they shall vote as you like.
evening-say-wish-accept-label = Chalk the cross
evening-say-wish-accept-reply = Look at them. They have each had a note, and they have gone as white as lard. What have you done?
evening-say-wish-accept-told = { $a } brought you the Well-Wisher's offer, and you took it.
evening-say-wish-accept-dawn = { $a } is scrubbing the pump. The chalk will not quite come off.
evening-say-wish-watch-label = Hide by the pump, and see who comes to look
evening-say-wish-watch-reply = There! In the hood! Go left, and I'll go round by the midden!
evening-say-wish-dropped = You catch nothing but a stitch. But something white is lying in the mud: the draft of another letter.
evening-say-wish-watch-told = You and { $a } lay in wait for the Well-Wisher, and came within a yard.
evening-say-wish-watch-dawn = { $a } is going round the village, looking at everyone's muddy hems.
evening-say-wish-refuse-label = Burn it
evening-say-wish-refuse-reply = Good. Even the smoke is violet.
evening-say-wish-refuse-told = { $a } brought you the Well-Wisher's offer, and you burned it.

## The one guess. $a is the writer, and $b whom the player names.

evening-picked = { $a }, { $calling }
evening-say-unmask-title = Whose door?
evening-say-unmask-0 = You read the last words again. “{ evening-say-letter-idiom }”
evening-say-unmask-door = { $a } opens before you have knocked. There are two cups on the table, and a bottle of violet ink.
evening-say-unmask-right-0 = At last! I was afraid that I should have to sign them.
evening-say-unmask-right-1 = I never burned or broke a thing. I wrote down what they were already thinking. All my life they have talked across me, as if I were a chair.
evening-say-unmask-right-2 = And then you came, and read every word. Nobody ever had. I suppose that you won't be back, now.
evening-say-unmask-right-end = You pour the ink down the drain. By noon, { $a } is reading every letter aloud at the well, and for once the whole village listens.
evening-say-unmask-right-told = It was { $a }, all those years. You knocked at the right door.
evening-say-unmask-wrong-reply = Me? I had one of those letters myself, and was sick for a week. Get off my step.
evening-say-unmask-wrong-end = At the top of the pass, you look back. Somebody is waving from a window, with violet fingers. It is { $a }.
evening-say-unmask-wrong-wave = So near, tinker! And who would believe you a second time?
evening-say-unmask-wrong-told = You knocked at { FORM($b, "possessive") } door. It was { $a }, all those years.
