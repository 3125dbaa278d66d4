### The evening's dilemmas, and the morning after. The player is "you", a tinker.
### $a is who comes to the player. Each has a title and numbered lines. Each answer has a label, a
### reply, how it is told afterwards, and perhaps what has come of it by dawn.

## What is at stake. $a is one person, and $names a list.

evening-stake-none = Costs nothing
evening-stake-wins = Wins { $names }
evening-stake-may-win = { $percent }% to win { $names }
evening-stake-else-wins = Failing that, only { $names }
evening-stake-else-robbed = Failing that, you lose all your gifts
evening-stake-learns = { $a } tells you everything, for no move
evening-stake-trusts = { $a } will trust you with anything
evening-stake-retracts = The witness takes it all back
evening-stake-reopens = Earns last year's star for proof
evening-stake-cleared = Clears { FORM($a, "possessive") } name at last
evening-stake-returns = { $a } comes home
evening-stake-loses = Loses { $names } for good
evening-stake-cost =
    { $n ->
        [one] Takes { $n } move
       *[other] Takes { $n } moves
    }
evening-stake-sulks = { $a } will do no more favours
evening-stake-promise = If you name { $a } after all, you lose those votes and your clean hands
evening-stake-seen-by = { $a } sees it, and will undo it at the hearing unless won over or given a welcome gift
evening-stake-leaves = { $a } is banished
evening-stake-shameful = Costs the star for clean hands. Without proof, it may cost a vote too
evening-stake-shameful-again = Shameful: without proof, it may cost another vote
evening-stake-friend = { $a } will be for you next year
evening-stake-foe = { $a } will be against you next year
evening-outed = Red in the face, { $names } will vote to banish after all.

## $a loves the suspect $b.

evening-say-oath-title = A promise
evening-say-oath-0 = { $a } catches your sleeve, and pulls you behind the woodpile.
evening-say-oath-1 = I heard { FORM($b, "possessive") } gate go that night, very late. Since then, not a word to me. I haven't dared to ask.
evening-say-oath-2 = It may be nothing. But swear that whatever you find, you will not name { $b }, and I'll vote any way you like.
evening-say-oath-swear-label = Swear not to name { $b }
evening-say-oath-swear-reply = Bless you. I never want to know.
evening-say-oath-swear-told = You swore to { $a } that you would not name { $b }.
evening-say-oath-swear-dawn = Somebody has left a warm loaf on your pack. { $a } is watching from a doorway.
evening-say-oath-refuse-label = Promise nothing
evening-say-oath-refuse-reply = No. I suppose you can't. Then I hope that you are a bad tinker and a worse judge.
evening-say-oath-refuse-told = { $a } begged you to spare { $b }, and you promised nothing.

## $a knows something about the case.

evening-say-drunk-title = One cup too many
evening-say-drunk-0 = { $a } is sitting in the horse trough, singing.
evening-say-drunk-1 = Tinker! Lovely tinker. I know a thing about that night, and I'm not telling. Not me. Shh.
evening-say-drunk-2 = Only, my cup is empty. And it's so hard to keep a secret on an empty cup.
evening-say-drunk-pour-label = Fill the cup
evening-say-drunk-pour-reply = You're my best friend. I shall hate you when I'm sober. Now, listen.
evening-say-drunk-pour-told = You filled { FORM($a, "possessive") } cup until the truth came out.
evening-say-drunk-pour-dawn = { $a } has a splitting head, and remembers exactly who poured.
evening-say-drunk-home-label = Fish { $a } out, and find dry clothes
evening-say-drunk-home-reply = Did anyone see? You could have had anything out of me, and you went for a towel.
evening-say-drunk-home-told = You fished { $a } out of the horse trough, and told nobody.
evening-say-drunk-home-dawn = { $a } has sworn off ale for ever, or at least until market day.

## $a was with the accused that night.

evening-say-window-title = An open shutter
evening-say-window-0 = Behind { FORM($a, "possessive") } shutter, two people are whispering.
evening-say-window-1 = One word from me would clear you, { $accused }. You know that it would.
evening-say-window-2 = And ruin you. No. I gave my word, and I'll keep it on the pass road if I must.
evening-say-window-listen-label = Keep still, and listen
evening-say-window-listen-reply = Who's there? You! Under my window, like a cat. Then you have heard it already.
evening-say-window-listen-told = You crouched under { FORM($a, "possessive") } window, and stole a secret.
evening-say-window-listen-dawn = { $a } is nailing the shutter closed.
evening-say-window-knock-label = Cough loudly, and knock
evening-say-window-knock-reply = You might have stood there and heard everything. Come and ask me, when I have found my nerve.
evening-say-window-knock-told = You could have listened at { FORM($a, "possessive") } window, and you knocked.
evening-say-window-knock-dawn = { $a } has slept, for the first time in four nights.

## $a longs for $b.

evening-say-letter-title = A love letter
evening-say-letter-0 = { $a } has walked past you three times, holding something very much folded.
evening-say-letter-1 = It's for { $b }. It took me two winters, and some of it rhymes.
evening-say-letter-2 = You'll be gone tomorrow, so you can't laugh at me for long. Would you take it?
evening-say-letter-carry-label = Carry it to { $b }
evening-say-letter-carry-reply = From { $a }? It rhymes “heart” with “dung cart”. Oh, tell that fool yes. Yes!
evening-say-letter-carry-told = You carried { FORM($a, "possessive") } love letter to { $b }, who said yes.
evening-say-letter-carry-dawn = { $a } and { $b } are still sitting on the churchyard wall, wet with dew.
evening-say-letter-spurned-reply = Oh. Oh, dear. Take it back, and say no as gently as you can.
evening-say-letter-spurned-told = You carried { FORM($a, "possessive") } love letter to { $b }, and brought back a kind no.
evening-say-letter-spurned-dawn = { $a } is digging the garden, very hard, and seems the better for knowing.
evening-say-letter-keep-label = Threaten to read it aloud
evening-say-letter-keep-reply = You wouldn't. Please. I'll vote as you say, only give it back.
evening-say-letter-keep-told = You kept { FORM($a, "possessive") } love letter, and traded it for a vote.
evening-say-letter-keep-dawn = There are scraps of burnt paper in { FORM($a, "possessive") } yard. { $b } will never know.
evening-say-letter-refuse-label = Not tonight
evening-say-letter-refuse-reply = No, of course. It was a stupid idea. Forget that I spoke.
evening-say-letter-refuse-told = You had no time for { FORM($a, "possessive") } love letter.

## $a has a following, and is in the wrong. $b stands alone.

evening-say-feud-title = Whose pig?
evening-say-feud-0 = { $a } and { $b } have hold of one pig, an end each. A crowd is gathering.
evening-say-feud-1 = I reared her on a spoon! Look, she comes when I call. Turnip! Here, Turnip!
evening-say-feud-2 = She has eaten my cabbages since spring. By now she is mostly my cabbages.
evening-say-feud-3 = Let the tinker judge. The tinker knows how many friends I have, and what night it is.
evening-say-feud-strong-label = Give the pig to { $a }
evening-say-feud-strong-reply = She was all that I had for the winter. And you knew that she was mine.
evening-say-feud-strong-told = You gave { FORM($b, "possessive") } pig to { $a }, who had more friends.
evening-say-feud-strong-dawn = There is a smell of bacon from { FORM($a, "possessive") } chimney.
evening-say-feud-weak-label = Give the pig to { $b }
evening-say-feud-weak-reply = An honest judge. How nice. I hope that { $accused } enjoys the walk.
evening-say-feud-weak-told = You gave { $b } back the pig, and made an enemy of { $a }.
evening-say-feud-weak-dawn = { $b } has brought Turnip to see you off. She eats your map.
evening-say-feud-refuse-label = Talk until both let go
evening-say-feud-refuse-reply = Half a litter each, in spring? I don't like it. But I see that nobody does.
evening-say-feud-refuse-told = You talked { $a } and { $b } out of a fight over a pig, and pleased neither.

## $a is the accuser, and $b is watching.

evening-say-purse-title = A heavy purse
evening-say-purse-0 = { $a } is waiting by your pack. Across the lane, { $b } has stopped sweeping.
evening-say-purse-1 = You ask a great many questions, for someone who mends pans.
evening-say-purse-2 = Here is a year's pans. Take it, and let the village see to its own.
evening-say-purse-spend-label = Take it, and buy votes with it
evening-say-purse-spend-reply = Going from door to door, tinker, with that purse? I have eyes.
evening-say-purse-spend-told = You took { FORM($a, "possessive") } bribe, and bought votes with it.
evening-say-purse-spend-dawn = Three people have new boots, and none of them can say why.
evening-say-purse-well-label = Drop it down the well
evening-say-purse-well-reply = That was forty crowns! You will be sorry that you ever came over the pass.
evening-say-purse-well-told = You dropped { FORM($a, "possessive") } bribe down the well, with { $b } looking on.
evening-say-purse-well-dawn = Every child in the village is at the well, with a hook and a string.
evening-say-purse-outed = Ask where the tinker's friends got their silver! I saw it counted out, from { FORM($a, "possessive") } own purse.

## $a is a friend of the accused's. $c is the witness, whom $b loves.

evening-say-mob-title = A stone in the hand
evening-say-mob-0 = Glass breaks. { $a } is outside { FORM($c, "possessive") } house, with a second stone.
evening-say-mob-1 = Come out, { $c }! Say what you really saw, or the next one goes through more than a window.
evening-say-mob-2 = Stop this, tinker, it's your side doing it! Whatever { $c } has sworn, I can't stand by and watch.
evening-say-mob-allow-label = Look the other way
evening-say-mob-allow-reply = Don't! Put it down! I'll say it, I'll say it.
evening-say-mob-allow-told = You let { $a } stone the truth out of { $c }.
evening-say-mob-allow-dawn = { $b } is sweeping up { FORM($c, "possessive") } windows, and does not look round.
evening-say-mob-stop-label = Stand in the doorway
evening-say-mob-stop-reply = Whose side are you on? Do it all by yourself, then.
evening-say-mob-stop-told = You stood between { FORM($a, "possessive") } stone and { FORM($c, "possessive") } door.
evening-say-mob-stop-dawn = { $a } has come back with a pane of glass and some putty.

## $a has a following.

evening-say-wager-title = One throw
evening-say-wager-0 = { $a } sets a dice cup on the barrel in front of you.
evening-say-wager-1 = Guilty, innocent, who can tell? Let luck decide. One throw: my vote and my friends', against all that's in your pack.
evening-say-wager-2 = You happen to have a die of your own, with a little lead in it.
evening-say-wager-roll-label = Throw fairly
evening-say-wager-roll-reply = A six! Well, heaven has spoken. I always pay what I lose.
evening-say-wager-roll-told = You staked your pack against { FORM($a, "possessive") } vote, and threw a six.
evening-say-wager-roll-dawn = { $a } wants a second throw, double or nothing. You walk faster.
evening-say-wager-lost-reply = A one! Oh, bad luck. Is this ribbon silk?
evening-say-wager-lost-told = You staked your pack against { FORM($a, "possessive") } vote, and threw a one.
evening-say-wager-lost-dawn = { $a } has set up a stall, and is selling your things.
evening-say-wager-cheat-label = Use your own die
evening-say-wager-cheat-reply = A six! And it landed so firmly, too. Well, I pay what I lose.
evening-say-wager-cheat-told = You won { FORM($a, "possessive") } vote with a loaded die.
evening-say-wager-cheat-dawn = You left your die on the barrel. { $a } has now thrown eleven sixes with it.
evening-say-wager-refuse-label = Refuse to dice for a life
evening-say-wager-refuse-reply = How very solemn. It's only what the rest of them are doing, with less honesty.
evening-say-wager-refuse-told = You would not throw dice with { $a } for a neighbour's life.
evening-say-wager-outed = That vote was won with a loaded die! Weigh it, { $a }, if you don't believe me.

## $a bears the accused a grudge.

evening-say-kneel-title = In the mud
evening-say-kneel-0 = { $a } has stopped { $accused } in the middle of the square, where the mud is deepest.
evening-say-kneel-1 = So now you need me. Kneel, then, here, and tell them all what you are. I'll vote for that.
evening-say-kneel-2 = My good name is all that I have left. But I'll do it, if you say that I must.
evening-say-kneel-kneel-label = Tell { $accused } to kneel
evening-say-kneel-kneel-reply = There. They all saw. Don't ask me to face anyone else tonight.
evening-say-kneel-kneel-told = You had { $accused } kneel in the mud to { $a }.
evening-say-kneel-kneel-dawn = The marks of two knees have frozen hard in the square.
evening-say-kneel-yourself-label = Kneel there yourself, for as long as it takes
evening-say-kneel-yourself-reply = Get up. Get up, people are looking. For a stranger? Oh, have your vote.
evening-say-kneel-yourself-told = You knelt in the mud to { $a }, so that { $accused } need not.
evening-say-kneel-yourself-dawn = Your other breeches are hanging on the gate, washed. { $a } denies it.
evening-say-kneel-refuse-label = Lead { $accused } away
evening-say-kneel-refuse-reply = Keep your pride, then. It will be something to eat on the road.
evening-say-kneel-refuse-told = You would not let { $accused } kneel to { $a }.

## $a is innocent, and loves the accused.

evening-say-martyr-title = A false confession
evening-say-martyr-0 = { $a } has put on a travelling coat, and given away the cat.
evening-say-martyr-1 = They only want somebody to blame. So I shall tell them that I did it.
evening-say-martyr-2 = I never did, of course. But I could bear the road, and { $accused } could not. Will you let me?
evening-say-martyr-accept-label = Let { $a } confess
evening-say-martyr-accept-reply = Thank you. Don't tell { $accused } until it's done.
evening-say-martyr-accept-told = You let { $a } offer a false confession, to save { $accused }.
evening-say-martyr-accept-dawn = { $a } has gone to ask for the cat back.
evening-say-martyr-refuse-label = Say that you will find who really did it
evening-say-martyr-refuse-reply = Then be quick, and be right. I shall keep the coat on.
evening-say-martyr-refuse-told = { $a } offered to take the blame, and you would not have it.
evening-say-martyr-confesses = There is no need to vote on { $accused }. It was me. I did it alone, and I am ready to go.

## $a is the accused, and $b has been won.

evening-say-flight-title = Cold feet
evening-say-flight-0 = You find { $a } at the back gate, with a bundle. { $b } is coming down the lane.
evening-say-flight-1 = I can't stand in that ring and watch their hands go up. People whom I have known all my life.
evening-say-flight-2 = If I go now, I shall never have to know who it was that voted.
evening-say-flight-sit-label = Sit down, and listen for a while
evening-say-flight-sit-reply = Nobody has asked me how I am for three days. All right. I'll see it through.
evening-say-flight-sit-told = { $a } meant to run, and you sat by the gate until it passed.
evening-say-flight-sit-dawn = The turf by the back gate still shows where two people sat.
evening-say-flight-drag-label = March { $a } back, past { $b }
evening-say-flight-drag-reply = { $b } saw the bundle. Now I look guilty, and a coward too.
evening-say-flight-drag-told = { $a } meant to run, and { $b } saw you put a stop to it.
evening-say-flight-drag-dawn = { $b } is telling everyone about the bundle, for the ninth time.
evening-say-flight-lock-label = Lock { $a } in the apple store
evening-say-flight-lock-reply = Let me out! You are no better than the rest of them!
evening-say-flight-lock-told = { $a } meant to run, and you turned the key of the apple store.
evening-say-flight-lock-dawn = There are scratches on the inside of the apple store's door.

## $a is a friend of the accused's.

evening-say-perjury-title = A kind lie
evening-say-perjury-0 = { $a } has been counting heads, and does not like the sum.
evening-say-perjury-1 = Suppose that I saw { $accused } asleep that night, with a fever. Suppose that I sat by the bed.
evening-say-perjury-2 = I know just who would believe me. It isn't true, but it is on the side of the truth. Isn't it?
evening-say-perjury-accept-label = Help to get the story straight
evening-say-perjury-accept-reply = A fever, a wet cloth, and the clock striking two. I shall be wonderful.
evening-say-perjury-accept-told = You coached { $a } in a false alibi for { $accused }.
evening-say-perjury-accept-dawn = { $a } has told the story of the fever so often as to believe it.
evening-say-perjury-refuse-label = Forbid it
evening-say-perjury-refuse-reply = Then keep your clean hands, and find your own votes.
evening-say-perjury-refuse-told = { $a } would have lied for { $accused }, and you forbade it.
evening-say-perjury-outed = A fever, was it, { $a }? I heard you learning that tale by heart, with the tinker prompting!

## $a has friends among the doubters.

evening-say-fire-title = Sparks in the thatch
evening-say-fire-0 = { FORM($a, "possessive") } chimney is roaring, and sparks are settling on the thatch.
evening-say-fire-1 = Help! They are all at the tavern, and nobody can hear me over the fiddle!
evening-say-fire-2 = I know that you have your own work tonight. But everything I own is in there.
evening-say-fire-help-label = Get up on the roof
evening-say-fire-help-reply = It's out! Your poor eyebrows. Everyone I know shall hear of this.
evening-say-fire-help-told = You gave an hour of that night to saving { FORM($a, "possessive") } roof.
evening-say-fire-help-dawn = { FORM($a, "possessive") } roof is black, and whole. Your eyebrows will grow back.
evening-say-fire-refuse-label = Shout for the others, and go on
evening-say-fire-refuse-reply = You are walking away? I shall remember that at midnight.
evening-say-fire-refuse-told = You left { FORM($a, "possessive") } roof to the neighbours, and half of it burned.

## $a is the culprit, and has been cornered.

evening-say-bargain-title = The culprit's offer
evening-say-bargain-0 = { $a } is waiting for you in the dark of the cart shed.
evening-say-bargain-1 = You know, don't you? Then you should know why.
evening-say-bargain-2 = I never meant it to fall on { $accused }. Leave my name out of it, and I'll bring you every vote that I can.
evening-say-bargain-swear-label = Swear to keep silent
evening-say-bargain-swear-reply = It's more than I deserve. I know that.
evening-say-bargain-swear-told = You knew that it was { $a }, and swore to keep silent.
evening-say-bargain-swear-dawn = { $a } has left a winter's firewood at { FORM($accused, "possessive") } door.
evening-say-bargain-refuse-label = Refuse
evening-say-bargain-refuse-reply = Then I shall deny every word. I'm sorry. I am too frightened to do anything else.
evening-say-bargain-refuse-told = { $a } offered you votes for your silence, and you refused.

## $a has confessed to harming $b. $c loves $a.

evening-say-sentence-title = The sentence
evening-say-sentence-0 = Nobody has the heart for a second vote. They look to you.
evening-say-sentence-1 =
    { $variant ->
        [0] You found { $a } out, so finish it. The pass road was good enough an hour ago.
        [1] Am I to meet { $a } at the pump every morning, and say good day? I can't do it.
       *[2] If { $a } stays, then anyone may do anything here, and be sorry afterwards.
    }
evening-say-sentence-2 =
    { $variant ->
        [0] I won't beg. But I was born here, and I don't know anywhere else.
        [1] Send me, if you like. It may be easier than staying, and being looked at.
       *[2] I can work. Give me ten years, and I'll make up for it. Over the pass, I can't make up for anything.
    }
evening-say-sentence-dear =
    { $variant ->
        [0] I am begging you. You came here to stop a banishment, tinker. Stop this one.
        [1] I have known { $a } for a great many days, and you have known one night. Don't judge by the worst of them.
       *[2] There is snow on the pass. You said so yourself, when it was somebody else.
    }
evening-say-sentence-banish-label = The pass road
evening-say-sentence-banish-reply = Yes. It is what I would have let happen to { $accused }.
evening-say-sentence-banish-told = You sent { $a } over the pass.
evening-say-sentence-pardon-label = Stay, and work it off
evening-say-sentence-pardon-reply = Stay? After all that? I'll make it up to you all, if it takes my life.
evening-say-sentence-pardon-told = You let { $a } stay, and { $b } has not forgiven it.

## $b did last year's crime, $old_crime, for which $c was blamed.

evening-say-reopen-title = Last year's case
evening-say-reopen-0 = { $a } beckons you to { FORM($b, "possessive") } back door. { $b } has seen you both, and has gone grey.
evening-say-reopen-1 =
    { $old_crime ->
        [strongbox] You were right about the hearthstone. It has new mortar round it. An hour with a crowbar, and the whole village could see.
        [sluice] I have watched this house for a year. The crank of the sluice is under that woodpile. Shift it, and the whole village could see.
        [hives] I have watched this house for a year. There is a coat buried under that midden, stiff with honey. Dig, and the whole village could see.
        [fold] I have watched this house for a year. The bar of the sheepfold is up in those rafters. Fetch it down, and the whole village could see.
        [angel] I have watched this house for a year. That is no turnip in the rain butt: it has a halo. Drain it, and the whole village could see.
        [cheese] Every mouse in the village has moved into this house. Lift that floor, and the whole village could see.
        [boat] I have watched this house for a year. The boat's two ropes are under that woodpile. Shift it, and the whole village could see.
        [diary] I have watched this house for a year. The cover of the diary is under that doorstep. Lift it, and the whole village could see.
       *[barn] I have watched this house for a year. The barn's own lantern is at the bottom of that rain butt. Drain it, and the whole village could see.
    }
evening-say-reopen-2 = Wait! That is over and done with. It's votes that you need tonight, isn't it? I can get you votes.
evening-say-reopen-expose-label = Call the neighbours, and bring it to light
evening-say-reopen-expose-reply = A whole year I have listened for this. Yes. It was me, and { $c } never had any part in it.
evening-say-reopen-expose-told = A year late, you proved it against { $b }, and cleared { $c }.
evening-say-reopen-expose-dawn = { $b } is in the stocks. Nobody is throwing anything, which seems to be worse.
evening-say-reopen-sent-for = Somebody runs for a horse. Before dawn, word will be over the pass: { $c } may come home.
evening-say-reopen-squeeze-label = Take the votes, and leave it buried
evening-say-reopen-squeeze-reply = So we understand each other. I always thought that we might.
evening-say-reopen-squeeze-told = You could have exposed { $b }, and sold your silence for votes.
evening-say-reopen-squeeze-dawn = { $b } has had a bonfire in the night. There is nothing left to find.
evening-say-reopen-refuse-label = There is no time for it
evening-say-reopen-refuse-reply = It will be gone by morning. A year, I watched that door.
evening-say-reopen-refuse-told = You had your chance to expose { $b }, and let it go.

## The hearing

evening-say-forsworn = You swore to me! You looked me in the face, and swore!
evening-say-kin-named =
    { $variant ->
        [0] That is my family that you're pointing at. Expect no vote from me, tinker.
        [1] Don't you answer, { $named }. I'll not lift a hand for anyone who says such things.
       *[2] { $named }? I would know. I would know, wouldn't I?
    }
evening-say-partner-hears =
    { $variant ->
        [0] You came to bed that night, and I warmed your feet.
        [1] You let me stand up for you, { $named }. You let me.
       *[2] Three days you have sat across the table from me, and passed the salt.
    }

## The morning after, and the next year

evening-say-dawn = Dawn. You strap up your pack, and walk down to the gate.
evening-say-homecoming = High on the pass road, a horse is coming down with two riders. The one behind is thinner, and is waving with both arms. It is { $a }.
evening-say-gloat-missed = Leaving, tinker? You never thought of me, did you? I can say it now that it's over. I did it.
evening-say-gloat-cornered = You had me, tinker, and you never said my name. I have been wondering why all night. Yes, it was me.
evening-say-gloat-named = You were right, you know. It was me. It's a pity that being right was not enough.
evening-say-gloat-shielded = You swore not to name me, and you kept your word. So you shall have the truth: it was me.
evening-say-gloat-end = Tell whom you like. And don't come back, because I shall be here.
evening-say-pack-1 = A year later, and forty miles off, a letter finds you. It is from { $a }.
evening-say-pack-plea =
    { $next_crime ->
        [strongbox] { $player }, the winter money is gone from the strongbox, and they say that I took it. You are the only one I know who asks before voting. Come.
        [sluice] { $player }, somebody has drowned a field of barley, and they say that it was me. I used to wonder how it felt. Please come.
        [hives] { $player }, the hives have been smashed, and somebody swears to having seen me. They vote on Friday. I have nobody else to write to.
       *[barn] { $player }, a barn has burned, and this time it is my name that they are whispering. Come quickly.
    }
evening-say-pack-postscript = And there is something else. I think that we could still prove last year's business against { $b }.
evening-say-home-again = They sent a horse for me, { $player }. I had forgotten how the well water tastes. Whatever you want tonight, it is yours.
evening-say-at-large = Back again, tinker? You and I know what we know. Whoever you speak for tonight, I am against.
evening-say-indebted =
    { $variant ->
        [0] I haven't forgotten, { $player }. You have my vote, and any favour that you ask.
        [1] I said that I would pay you back some day. Where do you want me?
       *[2] { $player }! You needn't even ask. My hand goes up with yours.
    }
evening-say-slighted =
    { $variant ->
        [0] I have had a whole year to think about that. Don't trouble to ask for my vote.
        [1] So you are back. I'll hear what side you take, and take the other.
       *[2] Did you suppose that I would have forgotten?
    }
