### The six villages, each with its law, and the tale of the tinker's mother.

## The tale. $page is how many the player has heard, from p0.

evening-mother-so-far =
    { $page ->
        [p1] Nethercote banished your mother for poisoning its well. Why did she vote against herself?
        [p2] Nethercote banished your mother for poisoning its well. What was she trying to get out of it?
        [p3] Nethercote banished your mother for poisoning its well. Whose boat was at the bottom?
        [p4] All Nethercote knew that your mother was innocent. Why did every one of them vote to banish her?
       *[p0] Thirty years ago, far-off Nethercote banished your mother. She never told you why. She walked this round too, and each village remembers a little.
    }
window-mother-pages = Win in another village to hear more ({ $n } of { $count } heard).

evening-say-mother-0-0 = Wait, { $player }. I owe you more than thanks. Merle, the old tinker: she was your mother, wasn't she?
evening-say-mother-0-1 = She wintered in my family's loft, the year that Nethercote threw her out. Their well had turned bad, and the children sickened. They said that she had poisoned it.
evening-say-mother-0-2 = She cut the count into a rafter. Not one vote to stay. And the accused has a vote, { $player }. That is all I know. Ask further along the road.
evening-say-mother-1-0 = { $player }, your mother left this behind our chimney. It is a page from the record of her hearing. She must have torn it out.
evening-say-mother-1-1 = There was a witness then, too, who saw her at the well at midnight, with a rope. The rest is struck through. Hold it to the light.
evening-say-mother-1-2 = “She was not putting anything in. She was weeping, and trying to get something out.” Burn it when you are over the pass.
evening-say-mother-2-0 = Your mother paid my father to get rid of this, { $player }, and he never could. They found it when they drained that well.
evening-say-mother-2-1 = A toy boat, cut from tin. It still has its cargo tied on: a whole pot of tinker's green. One spoonful of that paint would kill a horse.
evening-say-mother-2-2 = Somebody very small has scratched a black bird on the sail. No, don't thank me. Go, before I say the rest.
evening-say-mother-3-0 = You have been going about with that little boat in your pack, { $player }. You have guessed, haven't you? You were four.
evening-say-mother-3-1 = Their law doesn't ask a culprit's age. You would have gone over the pass alone, in January. So she said that she had done it.
evening-say-mother-3-2 = But here is what you haven't guessed. They knew. They had all seen you sailing it. Every one of them knew, and still they voted.
evening-say-mother-4-0 = Sit down, { $player }. This is the last of it. On that night your mother went from door to door, just as you do.
evening-say-mother-4-1 = She made peaces, and called in favours, and begged each of them for a vote against her. Only a verdict with no voice against it can never be tried again. She won them all. Nobody has ever worked a village better.
evening-say-mother-4-2 = A carter from Nethercote stops here every autumn, and asks if you have been by, and whether you look well. They have always known who you are. Your bed is made up there, whenever you want it.

## The road

window-road = Where next?
window-road-new = Go to { $village }
window-road-stay = A year later: { $crime }
window-road-return = Go back to { $village }
window-case-in = { $village }: { $crime }
window-road-hook =
    { $law ->
        [jury] Only nine jurors vote, drawn by lot. Reach them through the people whom they love, and strike one from the stones.
        [graves] The dead keep their votes, and whoever tends a grave casts them. Not everyone in the churchyard is dead.
        [tables] Each table at the feast casts one vote, and you must carry them all. You have got hold of the seating plan.
        [candles] A vote is cast when its candle goes out, and somebody has been cutting the wicks. Whom will you reach in time?
        [beans] The ballot is secret. Six friends swear that they are with you, and two of them have been bought. Which two?
       *[hands] Seven raised hands are enough to banish, and somebody is writing to your friends in violet ink.
    }

## Arriving, and the law

evening-say-arrival =
    { $law ->
        [jury] Ninestones lies above the snowline. Nobody here trusts a crowd, or uses two words where one would do. Tonight there is a fire inside the ring.
        [graves] Yewbarrow has twenty-four living souls and a much larger churchyard. Nobody here has ever let dying stop them from having an opinion. Tonight the graves are lit.
        [tables] Merrymeet does nothing on an empty stomach: not weddings, not burials, and not justice. Tonight the four long tables are laid.
        [candles] Wick's End hangs on its cliff, and measures everything in wax: rents, sermons, and how long a friend may stay. Tonight there is a candle on every step.
        [beans] In Hushcombe it always rains, and everybody agrees with you to your face. Tonight they have carried out the great jar.
       *[hands] Harrowmere sits by its black water, and settles everything at the well, by a show of hands. Tonight the bell rope has been let down.
    }
evening-say-law =
    { $law ->
        [jury] It isn't the village that you must persuade. Nine were drawn by lot, and sit on the stones. Two of them are enough to send me away, and there isn't a friend of mine among them.
        [graves] And it isn't only the living. Whoever tends a grave votes for whoever is in it. { $accuser } has three dead aunts, and they never liked me either.
        [tables] They will vote after the pudding, table by table. One table against me, and I go. But if you could change who sits where...
        [candles] Each of us has drawn a candle. When it goes out, that vote is cast, for good. And some of them are nothing but stubs.
        [beans] We vote with beans, in the dark. Six friends have sworn to stand by me. But we tried it among ourselves, and there were black beans in the jar.
       *[hands] They will vote at midnight, with their hands up, where I can see them. I don't know which will be worse.
    }
evening-goal-law =
    { $law ->
        [jury] { $when }, { $voters } jurors vote on banishing { $accused }, and nobody else does. You need { $needed } of them.
        [graves] { $when }, the living and the dead cast { $voters } votes on banishing { $accused }. You need { $needed }, and have { $votes }.
        [tables] { $when }, { $voters } tables vote on banishing { $accused }, each as most of its people do. You need them all.
        [candles] { $when }, { $voters } votes are counted. To save { $accused } you need { $needed }, and have { $votes }. Some are cast early, as their candles go out.
        [beans] { $when }, { $voters } people vote in secret on banishing { $accused }. You need { $needed }, and have been promised { $votes }. At dusk, two of those promises were false.
       *[hands] { $when }, { $voters } people vote on banishing { $accused }. You need { $needed } to say “stay”, and have { $votes }.
    }
evening-goal-keepsake = { $tool } is in your pack. { $use }.
evening-custom =
    { $law ->
        [jury] Once, you may challenge a juror. Whoever is closest to them takes the stone.
        [graves] Once, you may take over somebody's graves, and their dead with them. They will not forgive it.
        [tables] Twice, you may seat somebody at another table.
        [candles] Once, you may lend somebody your own candle, which lasts all night.
       *[beans] Work out the two false friends from the trial ballots, and tell them so.
    }
window-law =
    { $law ->
        [jury] Only jurors vote. Once, for no move, click one to challenge them.
        [graves] Once, for no move, click a keeper of graves to take over their dead.
        [tables] Carry every table. Click someone to change their seat, for no move ({ $n } left).
        [candles] Win a stub before it goes out. Once, for no move, click one to lend your candle.
       *[beans] Of the six marked “friend?”, two were bought. Click one to say so. Trial ballots:
    }
window-jar = { $names }: { $n } black
window-table =
    { $n ->
        [0] { $table }: carried
       *[other] { $table }: { $n } more to win
    }
evening-table = { FORM($head, "possessive") } table
window-tally-votes = votes to let { $a } stay
window-tally-jurors = of the jurors would let { $a } stay
window-tally-tables = of the tables would let { $a } stay
evening-standing-juror = Juror
evening-standing-votes = { $n } votes
evening-standing-absent = Indisposed
evening-standing-candle = Candle: { $n } { PLURAL($n, "move", "moves") }
evening-standing-friend = Friend?
evening-marked = { $name } ({ $tag })
evening-tip-candle-lend = { FORM($a, "possessive") } candle is guttering. Win that vote now, lend your own candle, or lose it for good.
evening-tip-candle = { FORM($a, "possessive") } candle is guttering. Win that vote now, or lose it for good.
evening-tip-custom =
    { $law ->
        [jury] Before your last move: you may still challenge a juror, for nothing. Click one to see who would take the stone.
        [graves] Before your last move: you may still take over the graves of someone whom you cannot win. Click them.
        [tables] Before your last move: you may still change the seating, for nothing. Click someone.
        [candles] You may still lend your candle.
       *[beans] Before your last move: a false friend is still to be found. Compare the trial ballots, and click them.
    }
evening-vote-mind-snuffed = voted “banish” when the candle went out
evening-vote-mind-sealed = voted “stay” when the candle went out
evening-vote-mind-bought = was paid by { $b } to drop a black bean
evening-vote-mind-unbought = has sent back { FORM($b, "possessive") } bribe
evening-vote-mind-duped = is holding a white bean, and thinks it black

## Small talk

evening-say-local-0 =
    { $law ->
        [jury] Tinker. Cold. Ask.
        [graves] Mind where you stand. That is my grandfather, and he is against you already.
        [tables] You can't ask questions with an empty plate. Hold still, this is only the first goose.
        [candles] You may have an inch of my time. I have lit it, so talk.
        [beans] I quite agree with you. What was it that you were going to say?
       *[hands] Don't look at the mere too long, tinker. It gives people ideas.
    }
evening-say-local-1 =
    { $law ->
        [jury] I sat on the stones once. They had to pour a kettle on me before I could give the verdict.
        [graves] My mother has changed her mind twice this week. She has been dead nine years.
        [tables] We tried a man for murder once, and let him off by the cheese. Nobody could face getting up.
        [candles] My wedding was three inches. My mother's funeral was only two, but there was a draught.
        [beans] We never spoke. I am not here, and that isn't my door.
       *[hands] Seven hands. My uncle was sent away by eight, and one of those was only waving at a wasp.
    }
evening-say-local-2 =
    { $law ->
        [jury] Third question today. People will say that I chatter.
        [graves] Keep your voice down. Half the village is trying to rest.
        [tables] Sit, sit! No, not there, that is a pie.
        [candles] Shut that door! Every breeze in this town costs somebody a say.
        [beans] I have voted for the winning side all my life. So has everybody.
       *[hands] We are a friendly place, really. It is only once a year or so that we do this.
    }

## Each law's own move. $a is whom it is made on.

window-custom = Change their seat…
window-custom-detail = It costs no move. Choose a table.
evening-move-custom-jury = Challenge this juror
evening-may-custom-jury = Once, for no move. The stone would go to { $b }, who { $why }.
evening-move-custom-graves = Take over their graves
evening-may-custom-graves = Once, for no move. { $b } would cast { $n } more votes, and you would lose { $a } for good.
evening-move-custom-tables = { $table }
evening-may-custom-tables =
    { $n ->
        [0] With { $a }, it would vote “stay”.
       *[other] With { $a }, it would still have { $n } to win.
    }
evening-move-custom-candles = Lend your candle
evening-may-custom-candles = Once, for no move. You could then win { $a } at any hour.
evening-move-custom-beans = “You dropped a black bean”
evening-may-custom-beans = It costs no move. If you are right, { $a } comes back for good. If not, you lose a true friend.
evening-say-custom-jury = I challenge this juror. I need give no reason, I believe?
evening-say-custom-jury-reply = None. And I had just got it warm. Well, the law says that I choose who follows me.
evening-say-custom-jury-seated = Me? I only came up to bring the soup.
evening-say-custom-graves = Your graves were all nettles, { $listener }. { $accused } has just weeded them, and planted asters.
evening-say-custom-graves-reply = Those are my dead! I was going to do it on Sunday! Father would never have voted for... oh, he would, for asters.
evening-say-custom-tables =
    { $variant ->
        [0] There has been a mistake with the place cards, { $listener }. You are over there.
        [1] { $listener }, they have not touched their crackling at that other table.
       *[2] You are in a dreadful draught there, { $listener }. Let me carry your plate.
    }
evening-say-custom-tables-reply =
    { $variant ->
        [0] Thirty years I have sat here. Is that one nearer the gravy? Then lead on.
        [1] I know what you are up to. I am only going for the food.
       *[2] Very well, but the ham comes with me.
    }
evening-say-custom-candles = Nobody should have to judge a neighbour in a hurry. Take mine, { $listener }.
evening-say-custom-candles-reply = A whole one? And you will go about in the dark? I promise nothing, mind. But I will listen.
evening-say-custom-beans = I have been counting beans, { $listener }. One of the black ones was yours.
evening-say-custom-beans-reply =
    { $variant ->
        [0] { $accuser } has paid for our roof. It is the first dry winter that we have had. I thought that one bean couldn't matter.
        [1] Nobody was ever going to know. That is what is so horrible about it: I found that I could.
       *[2] Ten crowns, from { $accuser }. I haven't spent it. I take it out at night, and feel sick.
    }
evening-say-custom-beans-pardon =
    { $variant ->
        [0] You sat with me all last night, and held my hand. No, don't go. I can't afford to hate you until tomorrow.
        [1] I would have gone over the pass, and written to you every week.
       *[2] Give it back, and stand where I can see you. We will never speak of it.
    }
evening-say-custom-wrong = I? Mine was white, and I have been spat at in the street for it. Well, now you may wonder.
evening-feed-candles = Out of candle: { $names }
evening-say-candles-out = Down on the steps, there is a little less light. A thread of smoke goes up.
evening-say-sealed =
    { $variant ->
        [0] That is mine gone. “Stay”, and nobody can get at me now.
        [1] You were just in time. I have burnt my thumb, holding on for you.
       *[2] Out. Do you know, I feel quite peaceful about it.
    }
evening-say-snuffed =
    { $variant ->
        [0] I kept thinking that somebody would come. “Banish”, then.
        [1] There. I might have been wrong, and now I need never find out.
       *[2] Too late, tinker. Whatever you were going to say, tell it to the smoke.
    }

## Midnight, and dawn

evening-say-count =
    { $law ->
        [jury] The nine put their mittens to their mouths, and breathe. Then, one by one, they answer.
        [graves] The living raise their hands. Those who keep graves raise a lantern for each of their dead.
        [tables] The spoons go down. At each table in turn, the heads draw together.
        [candles] Everyone who still has a flame holds it up. They blow them out, one at a time.
        [beans] They file past the jar with their fists closed. You have stood where you can see each hand open.
       *[hands] Nobody wants to be first. Then the hands begin to go up.
    }
evening-say-bought =
    { $variant ->
        [0] You saw my hand, didn't you? { $accused } must never know. We have shared everything, for years.
        [1] It was black. It was black in the trial, too. You had only to count.
       *[2] I cried when they read it out. That was real, you know.
    }
evening-say-keepsake =
    { $law ->
        [jury] Take this plum brandy. It is all that has ever made anyone in Ninestones talk. It should do wonders at the next village.
        [graves] Take this key. It was buried with a burglar, who says that he has finished with it. You may want it at the next village.
        [tables] Take these puppets. They have made four tables cry into their pudding. Try them at the next village.
        [candles] Take this music box. It came ashore in a wreck, and nobody can hear it and stay angry. Keep it for the next village.
        [beans] Take this speaking trumpet. Nobody in Hushcombe has ever had a use for it. Perhaps the next village will.
       *[hands] Take the old postman's boots. They know every short cut on your round, and you will need them at the next village.
    }

## Each law's dilemma. dilemmas.ftl says how they are laid out.

evening-stake-absent = { $names } will miss the vote
evening-stake-forfeit = { FORM($a, "possessive") } three dead will vote with { $b }
evening-say-ham-title = The juror's ham
evening-say-ham-0 = { $a } is sitting on a stone, oddly high. There is a ham under that cloak.
evening-say-ham-1 = It came from { $accuser }. I meant to send it back. But the children got at it, and now it is only half a ham.
evening-say-ham-2 = I can't give back half, so I must vote as I was paid to. If it comes out, I shall be the next in that ring.
evening-say-ham-repay-label = Mend the butcher's pans, for a new ham
evening-say-ham-repay-reply = A whole one. I'll leave it on that doorstep myself, and knock very loudly.
evening-say-ham-repay-told = You worked off half a ham, so that { $a } could be an honest juror.
evening-say-ham-repay-dawn = There is a ham on a doorstep, frozen solid. Nobody has dared to take it in.
evening-say-ham-squeeze-label = “Vote my way, or everyone hears of it”
evening-say-ham-squeeze-reply = So I have been bought twice, and you didn't even bring a ham.
evening-say-ham-squeeze-told = You blackmailed { $a } over half a ham.
evening-say-ham-squeeze-dawn = { $a } is burying a bone, a long way from the house.
evening-say-ham-refuse-label = You have seen no ham
evening-say-ham-refuse-reply = Thank you. I wish that I hadn't.
evening-say-ham-refuse-told = You knew of { FORM($a, "possessive") } ham, and said nothing.
evening-say-lodger-title = The late Aunt Agatha
evening-say-lodger-0 = { $a } is carrying a bowl of soup up a ladder, to a loft where nobody lives.
evening-say-lodger-1 = It is for the cat. The cat is very fond of... oh, come up, then, and don't scream.
evening-say-lodger-2 = An old woman is sitting up in bed, doing a puzzle. You passed her gravestone an hour ago.
evening-say-lodger-3 = She is { FORM($accuser, "possessive") } aunt. We buried turnips. It was the only way that she could get out of that house. One false grave forfeits them all, but she would be sent back.
evening-say-lodger-expose-label = Have the grave opened
evening-say-lodger-expose-reply = Six years she has been dead, and they were the happiest of her life. I hope that it is worth it.
evening-say-lodger-expose-told = You dug up a coffin of turnips, and brought Aunt Agatha back to life, against her will.
evening-say-lodger-expose-dawn = Aunt Agatha is back at her old window. She is said to be looking very poorly, and practising.
evening-say-lodger-smuggle-label = Let her rest in peace
evening-say-lodger-smuggle-reply = She says that you may call again, and bring a pencil. You have my vote, at least, and I am alive.
evening-say-lodger-smuggle-told = You found Aunt Agatha alive in { FORM($a, "possessive") } loft, and let her stay dead.
evening-say-lodger-smuggle-dawn = A small hand waves from a loft. In the churchyard, one grave has come up in turnips.
evening-say-rhubarb-title = Rhubarb surprise
evening-say-rhubarb-0 = { $a } beckons you behind the ovens, and lifts the cloth from two small puddings.
evening-say-rhubarb-1 = Rhubarb, senna and a little saddle soap. One for { $b }, and one for { $c }. Nothing lasting.
evening-say-rhubarb-2 = Whoever leaves the table has no vote. And they will leave the table, tinker. They will leave it at some speed.
evening-say-rhubarb-serve-label = Serve the puddings
evening-say-rhubarb-serve-reply = How kind. What an unusual... Excuse me. Excuse me! Let me through!
evening-say-rhubarb-serve-told = You served { $b } and { $c } a pudding that kept them from the vote.
evening-say-rhubarb-serve-dawn = { $b } has come out of the privy at last, and is asking who made the pudding.
evening-say-rhubarb-warn-label = Knock the spoon from { FORM($b, "possessive") } hand
evening-say-rhubarb-warn-reply = Tampering with a pudding? In Merrymeet? And you told me, when it would have suited you not to. Sit by me.
evening-say-rhubarb-warn-told = You saved { $b } from { FORM($a, "possessive") } pudding.
evening-say-rhubarb-warn-dawn = A pig has found two small puddings behind the ovens. It is now a long way off.
evening-say-wicks-title = Wax on the scissors
evening-say-wicks-0 = { $a } drops a pair of scissors at your feet. The blades are thick with wax.
evening-say-wicks-1 = It wasn't luck, who drew the stubs. { $accuser } gave me a list: everyone who might have listened to you.
evening-say-wicks-2 = My boy's place on the boats hung on it. If you tell them, they will light those candles again. And nobody here will ever sell me so much as a spark.
evening-say-wicks-expose-label = Show the scissors from door to door
evening-say-wicks-expose-reply = I knew that you would. I think that is why I dropped them. I shall still hate you.
evening-say-wicks-expose-told = You showed that { $a } had cut the wicks, and had two candles lit again.
evening-say-wicks-expose-dawn = Every house has smoke in its chimney, but one.
evening-say-wicks-spare-label = Throw them in the harbour
evening-say-wicks-spare-reply = You need those votes. Why would you... Mine is a long one, at least. It is yours.
evening-say-wicks-spare-told = You knew that { $a } had cut the wicks, and threw the scissors in the harbour.
evening-say-wicks-spare-dawn = A boy goes out with the boats for the first time. { $a } watches from the steps.
evening-say-soot-title = Soot and varnish
evening-say-soot-0 = { $a } opens one fist, under a dripping arch. It is full of black beans. One of them is running in the rain.
evening-say-soot-1 = White ones, in soot. They wash the beans before the count, you know. They always have.
evening-say-soot-2 = A little jostle in the queue, and they will vote for { $accused } with all the spite in their hearts.
evening-say-soot-swap-label = Jostle the queue
evening-say-soot-swap-reply = What dirty fingers you have, tinker. I say nothing. I only notice.
evening-say-soot-swap-told = You slipped white beans, black with soot, to those who meant to banish.
evening-say-soot-swap-dawn = The water in the counting bowl is grey. Everybody has noticed, and everybody agrees that it is not.
evening-say-soot-wash-label = Hold them out in the rain
evening-say-soot-wash-reply = I was behind the shutter. I have never seen anyone be honest when they thought that nobody was looking.
evening-say-soot-wash-told = You washed the soot off { FORM($a, "possessive") } beans, and { $b } saw it.
evening-say-soot-wash-dawn = { $b } has opened a shutter, all the way. The neighbours are appalled.
evening-say-soot-outed = Look at your beans, neighbours! Spit on them, and rub. Then look at the tinker's fingers.

## Each village has a first crime of its own, and three wrongs that might have led to it.

evening-say-own-charge =
    { $crime ->
        [fold] Nine ewes. I knew them by name. { $witness } saw you, { $accused }. That is all I have to say.
        [angel] My own face, { $accused }! I was to have lain under it for ever. Tell them, { $witness }, and speak up for the back graves.
        [cheese] Eleven years I have sung to that cheese! And you, { $accused }, have been looking very well fed. Tell them, { $witness }.
        [boat] Four hundred pounds of wax, { $accused }. This town will be in the dark until spring. Be brief, { $witness }: I am paying for the candle.
       *[diary] I have always been so fond of you, { $accused }, whatever you may have read. It grieves me that { $witness } saw you.
    }
evening-say-still-sore = I shall not forgive that sentence in a hurry. But I pay my debts.
deed-woodpile = { $actor } burned { FORM($target, "possessive") } winter wood, for a birthday bonfire
deed-snow-boots = { $actor } borrowed { FORM($target, "possessive") } only boots, and kept them until spring
deed-sheepdog = { $actor } sold { FORM($target, "possessive") } old dog to a passing drover
deed-grave-plot = { $actor } bought the grave that { $target } had been saving up for
deed-epitaph = { $actor } had a headstone cut for { FORM($target, "object") }, reading “At last”
deed-grandfather = { $actor } dug up { FORM($target, "possessive") } grandfather, to widen the vault
deed-recipe = { $actor } stole { FORM($target, "possessive") } family recipe, and won the prize with it
deed-marrow = { $actor } sat on { FORM($target, "possessive") } prize marrow, on the morning of the show
deed-small-table = { $actor } seated { FORM($target, "object") } with the children, nine feasts running
deed-sand-candle = { $actor } sold { FORM($target, "object") } a funeral candle that was half sand
deed-nets = { $actor } cut { FORM($target, "possessive") } nets, on the one night of the herring
deed-salvage = { $actor } pulled { FORM($target, "object") } out of the sea, and sent a bill
deed-steam = { $actor } steamed open { FORM($target, "possessive") } letters for six years
deed-blind-wall = { $actor } built a wall across { FORM($target, "possessive") } only window
deed-sickbed = { $actor } told everyone what { $target } had said in a fever
evening-say-retort =
    { $wrong ->
        [woodpile] But I was too cold to go out after that.
        [snow-boots] But I would not walk up to your fold. Not on eight toes.
        [sheepdog] But I have no quarrel with sheep.
        [grave-plot] But I can wait. We shall be neighbours for a very long time.
        [epitaph] But I respect good marble, whoever's face is on it.
        [grandfather] But he has said that he will see to you himself.
        [recipe] But I would never take it out on a cheese.
        [marrow] But I haven't been able to face food since.
        [small-table] But I have got quite fond of the jelly.
        [sand-candle] But I wouldn't waste wax. Not even yours.
        [nets] But a boat is a boat. She never did me any harm.
        [salvage] But I am still paying it off. I can't afford a grudge.
        [steam] But I don't mind in the least. I never think of it.
        [blind-wall] But it is a lovely wall. I tell everyone so.
       *[sickbed] But I am sure that it was kindly meant.
    }

## The accuser's turn at that move. $a is whom it is made on.

window-counter =
    { $law ->
        [jury] When you have { $n } moves left, { $accuser } will challenge one of yours.
        [graves] When you have { $n } moves left, { $accuser } will take the graves of someone whom you have won.
       *[tables] When you have { $n } moves left, { $accuser } will change two seats as well.
    }
evening-say-counter-jury = I have a challenge too, you know. Get down, { $listener }. You have been listening to the tinker.
evening-say-counter-jury-reply = Five hours I have sat on this! I can't feel my legs. Somebody will have to lift me off.
evening-feed-counter-jury = { $b } has taken { FORM($a, "possessive") } stone
evening-say-counter-graves = You have been so busy with the tinker, { $listener }, that I took the liberty of doing your graves. Lilies.
evening-say-counter-graves-reply = Mother hated lilies! Oh, but she will vote for them. She always did what looked well.
evening-feed-counter-graves = { FORM($a, "possessive") } dead will now vote with { $b }
evening-say-counter-tables = Two can play at place cards. { $listener }, there is a syllabub over there with your name on it.
evening-say-counter-tables-reply = I know that it's a trick. But it is a syllabub.
evening-feed-counter-tables = { $accuser } has seated { $a } beside { $b }
evening-no-watchful = { $a } is far too watchful for that.
evening-say-grudges =
    { $law ->
        [jury] Nobody else volunteers a word. { $accused } has to point them out.
        [graves] In Yewbarrow, grudges are written in the burial register, so that they will keep. Three are fresh.
        [tables] { $accuser } has had a third cup, and rises to toast three dear old enemies.
        [candles] A crumb of candle is lit for anyone else with a complaint. Three people speak very fast.
       *[beans] Nobody has a word to say against anybody. But on the way to the jar, three people whisper in your ear.
    }

## What people say of the village's own crime.

evening-say-local-crime-0 =
    { $crime ->
        [fold] I helped to bring in what was left. One of them was called Margaret.
        [angel] I think that it looks better without. More restful.
        [cheese] Eleven years I have been saving a biscuit for that cheese.
        [boat] I have been down on the rocks all day, scraping. I have got nearly a thimbleful.
       *[diary] My page said that I have a laugh like a gate. I have not laughed since.
    }
evening-say-local-crime-1 =
    { $crime ->
        [fold] The wolves were back last night. They sat at the gate, and waited for somebody to open it.
        [angel] I asked my grandmother if she saw anything, but she has been sulking since her funeral.
        [cheese] Somebody in this village is not hungry tonight. I am watching the plates.
        [boat] She used to creak so prettily against the quay. I can't sleep without it.
       *[diary] Mine said only “Tuesday: kind to that person again. Exhausting.” I had thought that we were friends.
    }
evening-say-local-crime-2 =
    { $crime ->
        [fold] No wool, no socks. Somebody will answer for my feet.
        [angel] They have put a turnip on it, for now. Several people have said how like it is.
        [cheese] The mice are going about in a daze. It was all that they had to live for.
        [boat] No wax until spring. We shall have to be born, wed and buried very quickly.
       *[diary] My page was perfectly charming. Now nobody will speak to me.
    }
evening-feed-counter-none = { $accuser } counts heads, and counts again, and can find no way to turn the law against you
