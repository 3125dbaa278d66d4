### The story of `socialsim play`. No other game shows these, so `check` does not ask for them.
### The player is "you". A message with $variant has three wordings, which take turns.

## The goal, and tips. $a and $b are whom the tip points at.

evening-midnight = At midnight
evening-at-time = At { $time }
evening-goal = { $when }, { $voters } people vote on banishing { $accused }. You need { $needed } to say “stay”, and have { $votes }.
evening-goal-proof = Win people over, and find who really did it. Without proof, some will go back on you at midnight.
evening-goal-temper =
    { $temper ->
        [grudges] This year, the village is all old grudges. { $accused } will have to go from door to door.
        [hearsay] This year, the village believes whatever it heard last. Pleas will do little: find some news, and the right mouth to spread it.
       *[cliques] This year, the village is split into cliques. Many will vote with whoever they sit with, so mind who sits where.
    }
evening-goal-hardship =
    { $hardship ->
        [robbed] You were robbed on the pass, and have only one gift left to give.
        [wary] { $accuser } has heard of your ways, and will go round the voters faster.
       *[late] Snow held you up on the pass, and you have one move fewer.
    }
evening-goal-none = There is nothing to win here. Stir things up, and see what comes of it.
evening-tip-ask = Start with the case. Click someone with a speech bubble, such as { $a }, and ask.
evening-tip-clash = Two accounts in your notebook cannot both be true. Click one speaker, and show them the other's words. If you are right, it costs no move.
evening-tip-sure = Why is { $a } so sure of { $accused }? Win { FORM($a, "possessive") } trust with a gift or a friend's good word, and ask.
evening-tip-confide = { $a } trusts you now, and has something to tell. Ask.
evening-tip-keeper = { $a } may have a secret. Win { FORM($a, "possessive") } trust, and then ask.
evening-tip-witness = If { $accused } was elsewhere that night, whom did { $a } see? Confront { $a } with the alibi.
evening-tip-second = A liar need not be the culprit. Does { $suspect } bear the new story out?
evening-tip-think =
    { $crime ->
        [strongbox] When did the box turn light? Start in the middle. A friend of the key's holder may call it heavy, and a foe light.
        [sluice] Match each trace to what everyone knows of the suspects. Doubt any trace that would clear its teller's friend.
        [hives] Ask whoever told a suspect, and then whoever told them.
       *[barn] Check the alibis. Do people agree on who was there, and on what happened? Friends cover for a liar, and foes deny the truth.
    }
evening-tip-oath = { $a } would not swear to it at the hearing. Win { FORM($a, "possessive") } vote or liking first.
evening-tip-plead = You need votes too. Drag from { $a } to { $b }, to have { $a } plead for { $accused }. People listen to those whom they love.
evening-tip-mediate = You need votes too. { $b } bears a grudge. Drag from { $a } to { $b }, to make their peace.
evening-tip-invite = You need votes too. { $b } goes with the crowd. Drag from { $a } to { $b }, to offer better company.
evening-tip-tell = You have news that would change minds. Under “The votes”, click it to see who would spread it best.
evening-tip-telltale = { $a } saw what you did, and will tell the hearing. Win that vote first, or give a gift.
evening-tip-unproved = You have the votes, for now. But unless you prove who did it, { $accuser } will win some back at the hearing.
evening-tip-enough = If you can prove who did it, you have enough. Ring the bell when you are sure.
evening-tip-close = It may be just enough. Whoever you name will not vote with you, nor will their followers.
evening-tip-short = Proof alone will not be enough. Whoever has arrows brings others along, and a third note at the hearing may win more.
evening-tip-break-0 = Call a note that answers { $a }.
evening-tip-break-1 = Now break the second story. A note that you have already called may serve again.
evening-tip-break-1-fresh = One more note, and { $a } has nothing left to say.
evening-tip-votes = Point at those who vote “banish” to see who is nearest to turning. Whoever you win can plead with their own friends, and pulls their circle along.
evening-tip-free = Click someone to speak to them, or drag from one person to another to ask a favour.
evening-tip-name = Name the culprit, if you know. A wrong name will turn that person's friends against you.
evening-tip-call = Call what clears { $accused }. It sways those who like its speaker.
evening-tip-rest = You have had your say. Rest your case.

## The board and the cards. $a is whom the card is about.

evening-circle = { FORM($head, "possessive") } circle
evening-role-accused = The accused
evening-role-accuser = The accuser
evening-role-suspect = Suspect
evening-role-witness = The witness
evening-role-player = You
evening-card-age = aged { $age }
evening-card-bond = { $bond } of { $b }
evening-card-loves = Would love your { $item }
evening-card-favours = Favours left to ask: { $n }
evening-card-silent = Will not talk to you
evening-card-talks = Will talk to you
evening-card-confides = Trusts you with anything
evening-card-knows = Knows something about { $b }
evening-remedy-unsure = Send a friend to plead
evening-remedy-grudge = Send { $accused } to make peace
evening-remedy-witness = Break the witness, and spread the news
evening-remedy-accuser = Tell them something against { $accuser }
evening-remedy-smeared = Send { $accused } to deny it, or expose { $accuser }
evening-remedy-follower = Win whoever the arrow comes from
evening-remedy-leader = Win { $b }
evening-remedy-leader-lost = { $b } is lost for good, and this vote too
evening-remedy-following = { $b } is won, so this vote will follow after your next move
evening-remedy-circle = Invite into a friendly circle
evening-remedy-culprit = Prove who did it, at midnight
evening-card-telltale = Saw what you did, and means to tell the hearing
evening-card-mind = { $a } { $why }.
evening-card-family = If named, takes along { $names }
evening-card-related = Would turn if you named { $names }
evening-keeper = { $a } does not trust you enough to confide.
evening-keeper-ready = { $a } will confide if you ask.
evening-keeper-early = { $a } will not talk before { $time }.

## Why someone votes as they do. $a is the voter, who is not named. $news is a clause.

evening-vote-accused = is the one on trial
evening-vote-accuser = brought the charge
evening-vote-pity = feels for { $b }
evening-vote-lukewarm = likes { $b }, but not enough
evening-vote-no-pity = has no love for { $b }
evening-vote-likes = thinks well of { $b }
evening-vote-dislikes = thinks little of { $b }
evening-vote-circle = goes along with { $b }
evening-vote-knows = is sure that { $b } is innocent
evening-vote-mind-unsure = cannot decide, and wants a friend's word
evening-vote-mind-grudge = bears { $b } a grudge
evening-vote-mind-witness = believes what { $b } saw
evening-vote-mind-accuser = takes { FORM($b, "possessive") } word for it
evening-vote-mind-smeared = has swallowed a tale of { FORM($b, "possessive") }
evening-vote-mind-follower = votes as { $b } does
evening-vote-mind-circle = goes with the crowd
evening-vote-mind-culprit = wants somebody to answer for it
evening-vote-mind-sworn = has sworn against { $b }
evening-vote-mind-offended = resents the charge against { $b }
evening-vote-mind-loyal = stands by { $b }
evening-vote-mind-knows = will not see { $b } sent away
evening-vote-mind-plead = has listened to { $b }
evening-vote-mind-mediate = has made peace with { $b }
evening-vote-mind-undeceived = no longer believes { $b }
evening-vote-mind-retracted = has taken back the oath against { $b }
evening-vote-mind-proved = has seen it proved against { $b }
evening-vote-mind-jilted = has learned of { FORM($b, "possessive") } affair
evening-vote-mind-named = has been named in { FORM($b, "possessive") } place
evening-vote-mind-indebted = is in your debt
evening-vote-mind-exposed = has been found out
evening-vote-mind-obliged = owes you a vote
evening-vote-mind-slighted = has not forgiven you
evening-vote-mind-ashamed = has been shamed by your dealings
evening-vote-mind-fearful = got away with it once, and wants you gone
evening-vote-guilt = did it, and needs someone else to be blamed
evening-vote-confessed = has confessed
evening-vote-confession = heard { $b } confess
evening-vote-news = has heard that { $news }
evening-vote-heard = heard from { $b } that { $news }
evening-vote-lie = knows it is a lie that { $news }
evening-vote-silent = sees no reason to speak up

## Moves. $a is whom the player asks, and $b whom $a would go to.

evening-move-ask = Ask
evening-move-gift = Give a gift
evening-move-praise = Praise
evening-move-insult = Insult
evening-move-plead = Plead for { $accused }
evening-move-vouch = Vouch for you
evening-move-mediate = Make peace
evening-move-invite = Invite into the circle
evening-move-introduce = Ask for a dance
evening-move-name = { $a } did it
evening-sworn-by = Sworn by { $a }
evening-own-word = On your own word

evening-may-ask = { $a } may know something about it.
evening-may-ask-frank = { $a } will tell you everything about that night.
evening-may-ask-blind = Nothing points to { $a }. This would probably waste the move.
evening-may-ask-news = { $a } may have a secret, a hint or some news.
evening-may-confront = If it shows that { $a } is lying, the truth comes out, for no move. If you are wrong, it may cost one.
evening-may-confront-secret = { $a } will own up to what was really seen. Blackmail is hated, and costs you score.
evening-may-gift = { $a } will like you better.
evening-may-gift-loved = { $a } would love it.
evening-may-gift-hated = { $a } cannot abide it.
evening-may-praise = { $a } warms to you, as do friends who overhear; foes cool.
evening-may-insult = { $a } turns on you, as do friends who overhear; foes warm to you.
evening-may-jilt = It would tell { $names } of the affair, and lose that vote for good.
evening-may-undo = { $a } is on the way to { $b }, and would undo this unless you gave a gift.
evening-may-break-word = You swore not to.
evening-may-lose = Right or wrong, it would lose { $names }.
evening-may-total = If proved: at least { $n }.
evening-may-argue = That is with the right argument, so listen well. With a wrong one, it is { $percent }%.
evening-may-lie = A lie costs the star for clean hands. It will come apart at the hearing, and those whom it won may go back.
evening-may-betray = { $a } told you in confidence, and will do nothing more for you if it comes out.
evening-may-betray-now = { $a } told you in confidence, will find out at once, and will do nothing more for you.
evening-may-plead = { $b } would warm to { $accused }, and friends would follow.
evening-may-vouch = { $b } would come to trust you.
evening-may-mediate = { $b } would warm to { $a }, and more so as the evening goes on.
evening-may-invite = { $b } would change circles, and lean as { FORM($a, "possessive") } does. Until won, { $b } pulls it the other way.
evening-may-introduce = At the next dance, { $b } would be drawn to whoever draws { $a }.
evening-may-turn = That would win { $b } over.
evening-may-win = It would win { $names }.
evening-may-win-nobody = It would win nobody yet.
evening-may-pass-on = { $a } would tell { $names }.
evening-may-guard = { $a } would send { $b } away.
evening-may-fall-short = That would bring { $b } closer, but not all the way.

evening-odds-sweet = { $b } is sweet on { $a }
evening-odds-doubt = { $b } { $doubt }, and a plea is no answer to that
evening-odds-in-person = { $a } would come in person
evening-odds-softened = { $b } thinks well of you
evening-odds-shared = they have friends in common
evening-odds-settled-against = { $b } has friends in their own circle
evening-odds-company = { $b } likes the company
evening-odds-company-against = { $b } dislikes the company

evening-no-time = Not at this hour.
evening-no-moves = You have no moves left.
evening-no-busy = Your last move is not over yet.
evening-no-body = Choose somebody else.
evening-no-ware = You have no such thing to give.
evening-no-note = You have heard no such thing.
evening-no-news = Everyone here has heard that.
evening-no-talk = { $a } will not talk to you. Try a gift, or have a friend vouch for you.
evening-no-more = { $a } has nothing more to tell you.
evening-no-hearing = { $a } will stick to that story until midnight. Keep your notes for the hearing.
evening-no-story = { $a } will stick to that story, unless you can show it to be false.
evening-no-trust = { $a } would only say the same. It takes more trust, or a contradiction.
evening-no-account = Hear { FORM($a, "possessive") } own account first.
evening-no-again = You have put that to { $a } already.
evening-no-pair = That makes no sense for these two.
evening-no-tried = { $a } has tried that with { $b } already.
evening-no-tired = { $a } has done enough for you tonight.
evening-no-sulking = { $a } will do nothing more for you tonight.
evening-no-partnered = { $a } has a partner for tonight.
evening-no-pleading = { $a } would vote to banish { $accused }, and so will not plead.
evening-no-favour = { $a } does not like you enough.
evening-no-room = { FORM($a, "possessive") } circle is full.
evening-no-moved = { $b } has only just changed company.
evening-no-twice = The village has heard that.
evening-no-oath = { $a } will not stand up for you.
evening-no-fair = { $b } need not answer { $a }, who is a foe or another suspect.
evening-no-forgiving = { $a } has not forgiven you, and will not speak.
evening-no-naming = It is too late to name anyone.
evening-no-grounds = You have no grounds to name { $a }.

## Accounts of the night, in the speaker's words. $company is a list of names.

evening-at =
    { $place ->
        [tavern] in the tavern
        [market] at the market
        [workshop] in the workshop
        [well] at the well
        [mill-lane] in Mill Lane
       *[other] at { $name }
    }
evening-account-place = I was { $at }, with { $company }.
evening-account-ran-out = At the alarm, I ran out.
evening-account-fiddle-own = Somebody played a squeezebox all night.
evening-account-fiddle = We danced until the alarm.
evening-account-no-fiddle-own = The squeezebox had split, so there was no dancing.
evening-account-no-fiddle = Not a note of music all night, worse luck.
evening-account-lamp-own = We read the almanac aloud, by the lamp.
evening-account-lamp = The lamp was good, so we had the almanac out.
evening-account-no-lamp-own = We had no oil, and sat in the dark.
evening-account-no-lamp = I couldn't see my own hand all night.
evening-account-pie-own = We shared a hot pie.
evening-account-pie = We all ate far too much.
evening-account-no-pie-own = Nobody had brought a bite to eat.
evening-account-no-pie = We all went to bed hungry.
evening-account-cards-own = We played cards for pennies.
evening-account-cards = I was dealt rubbish all night, and lost fourpence.
evening-account-no-cards-own = Nobody could find the cards, so we only talked.
evening-account-no-cards = With the pack lost, there was nothing to do but talk.
evening-account-quiet-own = Nothing stirred all night.
evening-account-quiet = We never once got up from the bench.
evening-account-pig-own = A pig got loose, and we all chased it for hours.
evening-account-pig = My legs still ache from running after that pig.
evening-account-home = I know nothing of it. I was at home that night, and nobody came to the door.
evening-account-silent = It was not me. I gave my word not to say where I was.
evening-account-guest = I was at { FORM($other, "possessive") } house.
evening-account-host = { $other } was at my house all that night.
evening-account-affair = We are lovers, and nobody must know.
evening-account-dice = We were dicing, for money that neither of us has.
evening-account-poaching = We were gutting trout from the abbot's pond.
evening-account-still = We keep a still under the floor, and it is not for water.
evening-account-letters = We were writing a play. Everybody is in it, and nobody would like it.
evening-account-runaway = We have a deserter hidden in the loft, and he had a fever.
evening-account-spirits = We were trying to raise the dead, with a candle and a sieve.
evening-account-salt = We were bagging salt that never paid the toll.
evening-account-leaving = We were planning to leave the village for good.
evening-account-key =
    { $turn ->
        [t0] I had the key first, at dusk.
        [t1] I had the key second, at supper.
        [t2] I had the key third, at nine.
        [t3] I had the key fourth, at ten.
       *[t4] I had the key fifth, at eleven.
    }
evening-account-key-after = I did my errand, and locked up. { $company } came in as I left.
evening-account-key-last = I did my errand, and locked up. Nobody came after me.
evening-account-came-after = I came in just after { $other }.
evening-account-heavy =
    { $sign ->
        [s0] I tried to shift the box, to sweep, and nearly broke my back.
        [s1] I stubbed my toe on the box. It never budged.
        [s3] I tried to drag the box over for a seat, and couldn't shift it.
        [s4] I leaned my whole weight on the box, and it stayed put.
        [s5] The door swung against the box, and bounced.
        [s6] I dropped a glove behind the box, and had to fish it out with the poker.
        [s7] I slammed the door, and everything shook but the box.
       *[s2] The shelf was bowed under the box, as ever.
    }
evening-account-light =
    { $sign ->
        [s0] I slid the box aside with one hand, to sweep.
        [s1] The cat jumped on the box, and sent it skidding.
        [s3] I sat on the end of the box to take off a boot, and it tipped up.
        [s4] I leaned on the box, and it slid out from under me.
        [s5] The door swung against the box, and knocked it right round.
        [s6] I dropped a glove behind the box, and just lifted it out of the way.
        [s7] I slammed the door, and the box hopped.
       *[s2] I drummed on the box while I waited. It boomed like an empty barrel.
    }
evening-account-light-before = For all anyone knows, that box was empty before I ever had the key.
evening-account-heavy-after = So it was full when I came. Then it was full when I left! Look to those who came after.
evening-account-alone =
    { $errand ->
        [e0] I was out looking for my cat, alone.
        [e1] I couldn't sleep, so I walked. I met nobody.
        [e2] I was at an old friend's grave. The dead won't vouch for me.
        [e3] I was sleeping off the ale, in somebody's hayloft.
        [witness] I was out taking the air, which is how I came to see it.
       *[e4] I was sitting up with a toothache, by myself.
    }
evening-account-trace-lame = I saw the footprints. One was deep, and the other dragged.
evening-account-trace-nimble = I saw somebody take the stile in one leap.
evening-account-trace-dog = There were paw prints beside the footprints, there and back.
evening-account-trace-no-dog = Whoever it was had no dog. Even the miller's old hound, who loves everyone, went for them.
evening-account-trace-swimmer = The tracks go into the deep pond, and come out on the far side.
evening-account-trace-no-swimmer = The tracks go a mile round by the bridge, to avoid the ford.
evening-account-trace-owl = Somebody crossed the narrow plank, in pitch dark, with no lantern.
evening-account-trace-mole = Somebody carried two lanterns, and still walked into the gatepost.
evening-account-no-trace = Show me one thing that points to me.
evening-account-one-trace = That would fit half the village! You have nothing else.
evening-account-heard =
    { $hour ->
        [h0] I first heard of it in the small hours, from { $teller }.
        [h1] I first heard of it at cockcrow, from { $teller }.
        [h2] I first heard of it at sunrise, from { $teller }.
        [h3] I first heard of it at breakfast, from { $teller }.
       *[h4] I first heard of it at noon, from { $teller }.
    }
evening-account-told = Later I told { $other }.
evening-account-heard-late = I was off at market, and knew nothing of it until supper.
evening-bystanders = These four were out of doors that night. One of them is shielding a friend.
evening-known-lame = Has a bad knee.
evening-account-really-lame = Whoever it was went hobbling.
evening-known-nimble = Is as spry as a goat.
evening-account-really-nimble = Whoever it was ran like a hare.
evening-known-dog = Goes nowhere without the dog.
evening-account-really-dog = There was a dog at their heel.
evening-known-no-dog = Is hated by every dog.
evening-account-really-no-dog = Every dog in the lane was snarling at them.
evening-known-swimmer = Swims like an otter.
evening-account-really-swimmer = They dived straight into the pond.
evening-known-no-swimmer = Is afraid of water.
evening-account-really-no-swimmer = They stood trembling at the ford, and turned back.
evening-known-owl = Sees like an owl.
evening-account-really-owl = They had no light, and never put a foot wrong.
evening-known-mole = Is blind as a mole after dark.
evening-account-really-mole = They were groping along the wall, under a full moon.
evening-account-unsay = I made that up. I saw more than I cared to.
evening-account-asleep = I know nothing of it. I went up early that night, and I sleep like a log.
evening-site =
    { $crime ->
        [strongbox] the counting house
        [sluice] the sluice
        [hives] the orchard
        [fold] the sheepfold
        [angel] the vault
        [cheese] the cheese cellar
        [boat] the quay
        [diary] the back lane
       *[barn] the barn
    }
evening-saw-accused =
    { $variant ->
        [0] I looked up the lane, and saw { $accused } run from { $site }.
        [1] The moon came out, and there was { $accused }, creeping away from { $site }.
       *[2] { $accused } came from { $site }, and passed so close that I heard the breathing.
    }
# $fits is whether the accused has that look too.
evening-saw-figure =
    { $fits ->
        [yes] I never saw the face. It was { $look }, and I took it for { $accused }.
       *[no] I never saw the face. It was { $look }. I said { $accused } because I wanted it to be.
    }
evening-saw-nothing = I saw nothing at all. { $accuser } paid me to say that it was { $accused }.
evening-design-debt = { $a } owes { $b } eighty crowns, due on Monday. The banished cannot collect.
evening-design-spring = The only spring that never dries is on { FORM($b, "possessive") } land, and { $a } is next in line for it.
evening-design-weights = { $b } has found out that { $a } keeps two sets of weights.
evening-design-will = { FORM($a, "possessive") } rich old neighbour has changed her will, in favour of { $b }.
evening-design-rescue = { $b } once pulled { $a } from the millpond, and tells the story at every feast.
evening-design-name = { $b } has had a letter from the town that { $a } came from, and has asked some odd questions.
evening-design-grave = { FORM($a, "possessive") } little brother drowned years ago, while { $b } was minding him.
evening-design-rhyme = { $b } made up a rhyme about { $a }, and the children skip to it.
evening-design-spite = { $a } has not forgiven you for last year, and knows that { $b } is your friend.
evening-crime =
    { $crime ->
        [strongbox] The Empty Strongbox
        [sluice] The Drowned Field
        [hives] The Broken Hives
        [fold] The Open Fold
        [angel] The Headless Angel
        [cheese] The Great Cheese
        [boat] The Wreck of the Thrift
        [diary] The Diary on the Doors
       *[barn] The Burnt Barn
    }
evening-look =
    { $look ->
        [woman] a woman
        [man] a man
        [young] somebody young, and quick
        [grey] somebody old and grey
       *[cloak] somebody in a cloak
    }

## Speech. $speaker says it to $listener. $player is the player's name, and $named whom they have
## named at the hearing. Only the lines of a `night` and of a plea speak of the tinker.

evening-say-crime =
    { $crime ->
        [strongbox] Three nights ago, { FORM($accuser, "possessive") } strongbox was emptied. It held the village's winter money.
        [sluice] Three nights ago, somebody opened the sluice, and drowned { FORM($accuser, "possessive") } barley.
        [hives] Three nights ago, somebody kicked over { FORM($accuser, "possessive") } hives, every last one.
        [fold] Three nights ago, somebody opened { FORM($accuser, "possessive") } sheepfold, and left it open. By the time the alarm went, the wolves had had nine ewes.
        [angel] Three nights ago, somebody beheaded the marble angel on { FORM($accuser, "possessive") } family vault. It had been carved, at great expense, to look like { $accuser }.
        [cheese] The Great Cheese weighed ninety pounds, and { $accuser } had been ripening it for eleven years. Three nights ago, it left its locked box.
        [boat] Three nights ago, { FORM($accuser, "possessive") } boat slipped her ropes, and went on the rocks with a whole year's wax. Nobody was aboard, which is all that can be said.
        [diary] Three nights ago, somebody stole { FORM($accuser, "possessive") } diary, and pasted one page on every door. It says what { $accuser } really thinks of whoever lives there.
       *[barn] Three nights ago, { FORM($accuser, "possessive") } barn burned, with the whole harvest in it.
    }
evening-say-return-won = A year has passed. { $b } took the pass road, and { $a } still lives here, thanks to you.
evening-say-return-mercy = A year has passed. { $a } still lives here, and so does whoever really did it.
evening-say-return-pardoned = A year has passed. { $a } still lives here, and so does { $b }, who is still making amends.
evening-say-return-lost = A year has passed. Nobody has heard from { $a }, and you have not forgiven yourself.
evening-since = You hear that { $news }.
evening-say-charge =
    { $variant ->
        [0] I am ruined! You have always hated me, { $accused }, and { $witness } saw you.
        [1] You thought that it was dark enough, { $accused }. { $witness } saw you. At midnight, you go.
       *[2] I want you gone by dawn, { $accused }. Tell them what you saw, { $witness }.
    }
evening-say-appeal =
    { $variant ->
        [0] It wasn't me, and I can't tell you where I was. But I am not the only one with a grudge. Listen to them.
        [1] I have no love for { $accuser }, but I never did it. Others had as much cause. Hear them yourself.
       *[2] You were kind to me once, when you needn't have been. Help me again. I am not the only one who had cause.
    }
evening-say-not-me =
    { $variant ->
        [0] But I never did this.
        [1] That doesn't mean that I did this.
       *[2] Still, you can't lay this at my door.
    }
evening-say-send-off = One of those three did it. Or else { $witness } did, or { $accuser }, to be rid of me. Find out which, and find me friends.

evening-say-puzzle =
    { $crime ->
        [strongbox] The damage was for show: it was opened with the key. That night, all five had the key in turn, to pay their dues. The box was heavy until the thief's turn, and light after.
        [sluice] None of the five has an alibi. But the culprit left three traces, and only one suspect fits all three.
        [hives] Nobody found the hives until breakfast, yet the news was abroad before sunrise. Follow it back: whoever knew first did it.
        [fold] Five suspects, and five alibis. Two are lying, but one of those has only a secret to hide. The culprit is the one who lies twice.
        [angel] The five suspects were all out alone, and the dead won't testify. But the culprit left three traces, and only one suspect fits all three.
        [cheese] That night, all five suspects had the key in turn, to pour brandy through the lid. The box was heavy until the thief's turn, and light after.
        [boat] Nobody saw the wreck until the fog lifted at breakfast, yet the news was abroad before sunrise. Follow it back: whoever knew first did it.
        [diary] Nobody here opens a door before breakfast, yet the news was abroad before sunrise. Follow it back: whoever knew first did it.
       *[barn] All five have an alibi. Two are lying, but one of those has only a secret to hide. The culprit is the one who lies twice.
    }
evening-puzzle-brief =
    { $crime ->
        [strongbox] They had the key in this order. During whose turn did the box go light?
        [sluice] The culprit left three traces. Who fits all three? One of the four who saw a trace lies, to shield a friend.
        [hives] The news was abroad too early. Who knew of it first?
       *[barn] Two of these alibis are false. The culprit is the one who lies twice.
    }
evening-say-ask =
    { $variant ->
        [0] Where were you that night, { $listener }?
        [1] A word, { $listener }. The night it happened: where were you?
       *[2] I'm asking about that night. Who was with you?
    }
evening-say-ask-about =
    { $crime ->
        [strongbox] Were you in the counting house that night, { $listener }?
        [sluice] Did you see anything by the sluice, { $listener }?
        [hives] When did you first hear about the hives, { $listener }, and from whom?
        [angel] Did you see anything near the vault, { $listener }?
        [cheese] Were you down in the cheese cellar that night, { $listener }?
        [boat] When did you first hear of the wreck, { $listener }, and from whom?
        [diary] When did you first hear about the diary, { $listener }, and from whom?
       *[barn] Where were you that night, { $listener }?
    }
evening-say-ask-again =
    { $variant ->
        [0] Is that really all there is to tell, { $listener }?
        [1] It's only the two of us now. What did you leave out?
       *[2] You can trust me, { $listener }. What really happened?
    }
evening-say-ask-news =
    { $variant ->
        [0] What do you know, { $listener }?
        [1] Anything I should hear, { $listener }?
       *[2] What's the news, { $listener }?
    }
evening-say-confides =
    { $variant ->
        [0] Come away from the others, then.
        [1] Not here. Over by the wall, and keep your voice down.
       *[2] I can't carry it any longer. Come where they won't hear.
    }
evening-say-was-there =
    { $variant ->
        [0] Yes, { $suspect } was there, right beside me.
        [1] { $suspect }? Sat across from me until the alarm.
       *[2] If it's { $suspect } you're after, you can save your shoes.
    }
evening-say-not-there =
    { $variant ->
        [0] Nobody else. { $suspect }? Not that I saw.
        [1] That was all of us. I'd have noticed { $suspect }.
       *[2] No, no { $suspect }. Who told you so?
    }
evening-say-covered =
    { $variant ->
        [0] { $suspect } came to me in tears, and I said what I was asked to. What would you have done?
        [1] I said otherwise for { FORM($suspect, "possessive") } sake. I would do it again.
       *[2] { $suspect } begged me to say otherwise. Must it come out that I told?
    }
evening-say-covered-unnamed = I was asked to say otherwise. No, I won't tell you who by. You have had enough out of me.
evening-say-framed = I said otherwise only to see { $suspect } sweat.
evening-say-spited = Yes, { $suspect } too. I only wanted to see that face sweat.
evening-say-never-came = { $suspect } claims to have been at my house? Never. I won't be used so.
evening-say-sure = But it wasn't { $accused }. Don't ask me how I know. I hardly know you.
evening-say-tattle =
    { $variant ->
        [0] And since you're asking questions, here's one for nothing: { $news }. I saw it.
        [1] If it's wickedness you're after, I happen to know that { $news }.
       *[2] You didn't have this from me, but { $news }.
    }

# $a said $quote.
evening-say-confront = Then why does { $a } say this? “{ $quote }”
evening-say-i-know = I know that { $news }. Shall I tell the village, or will you talk to me?
evening-say-opens =
    { $variant ->
        [0] Keep your voice down! All right. All right.
        [1] I should have known that would come out.
       *[2] Oh, damn it. Come over here, away from the others.
    }
evening-say-retracts =
    { $variant ->
        [0] Somebody will swear to that? Then I... I had better tell you what I really saw.
        [1] You are sure? Oh, I knew that I should have kept my mouth shut.
       *[2] Then it can't have been. I have not slept since I swore it. Here is the truth.
    }
evening-say-jilted = Lovers, { $listener }? All this time, and I am the last to know? Expect nothing from me tonight.
evening-say-cowed =
    { $variant ->
        [0] Who told you that? You are a cold one, tinker. Have it, then.
        [1] You wouldn't. No, you would. Very well.
       *[2] I'll talk. And I will not forget this.
    }
evening-say-firm =
    { $variant ->
        [0] I have told you the truth, and I'd say it in church.
        [1] Then somebody is lying to you, and it isn't me.
       *[2] Believe whom you like. I know what I know.
    }
evening-say-that-was-all = You have had all of it, and it was the truth. I would not lie to you, of all people.
evening-say-cornered = Then somebody's memory is at fault. I have nothing more to say to you.
evening-say-scoffs =
    { $variant ->
        [0] That one would say anything to see me hang. Bring me a fair witness.
        [1] You'd take that one's word? Find somebody with nothing to gain.
       *[2] Of course that one says so. Ask somebody with no axe to grind.
    }
evening-say-unmoved =
    { $variant ->
        [0] And what of it? That's nothing against what I said.
        [1] Both can be so, can't they? You're wasting my evening.
       *[2] I don't see what that has to do with me.
    }

evening-say-grudging =
    { $variant ->
        [0] You know that I wouldn't come to you by choice.
        [1] Don't look so pleased. I'm not here for your sake.
       *[2] I'll make this short, for both our sakes.
    }
evening-say-plead =
    { $variant ->
        [0] I've come about { $accused }. You can't mean to go along with this.
        [1] Walk with me a moment. It's about tonight, and { $accused }.
       *[2] You know { $accused }. Do you really see a criminal?
    }
evening-say-doubts =
    { $variant ->
        [0] I've nothing against { $accused }. But there is a witness.
        [1] I'd like to believe that. Only, who else could it have been?
       *[2] Everyone at my table says that it was { $accused }.
    }
evening-say-mind-grudge = After what { $accused } has been to me? You ask a great deal.
evening-say-mind-witness = But there is a witness. Why would anyone make that up?
evening-say-mind-accuser = { $accuser } has never told me a lie.
evening-say-mind-smeared = You haven't heard what { $accuser } has just told me.
evening-say-mind-follower = I have no head for these things. I meant to vote as I am told.
evening-say-mind-circle = Everyone at my table says that it was { $accused }.
evening-say-mind-culprit = Somebody did it. If not { $accused }, then who?
evening-say-plead-spouse = I have to wake beside you tomorrow, and every day after. Let me be proud to.
evening-say-plead-parent = I did not bring you up to throw stones with the crowd.
evening-say-plead-child = It was you who taught me to stand up for people. Was that only talk?
evening-say-plead-sibling = You know what our mother would have done.
evening-say-plead-sweet = I have seen how you look at me. I should think so much more of you.
evening-say-try-again =
    { $variant ->
        [0] I put that badly. Tell me again what it is.
        [1] I wasn't listening, before. I am now.
       *[2] Give me one more minute.
    }
evening-say-plead-more =
    { $variant ->
        [0] The pass road, with winter coming. Would you have that on your conscience?
        [1] Then don't do it for { $accused }. Do it because I ask.
       *[2] Next time it may be you in that ring, and I would speak for you too.
    }
evening-say-plead-yes =
    { $nature ->
        [blunt] Fine. Two fools, then.
        [charming] How could I refuse you anything? You shall have my hand, in the air.
        [cheerful] Oh, go on, then! I never could bear a sad ending.
        [discreet] I'll do it. Don't tell anyone that we spoke.
        [forgiving] You are right. We have all done worse, and been let stay.
        [generous] It costs me a vote, and it would cost { $accused } everything. Of course.
        [gossip] Well! Wait until I tell the others that I've changed my mind.
        [loyal] Where you stand, I stand. It was always so.
        [proud] I had already decided as much. You merely happen to agree.
        [shy] If you stand next to me. Right next to me.
        [suspicious] I trust nobody in this. But I distrust you the least.
        [trusting] If you say so, then it is so.
        [vengeful] Very well. But whoever really did it will answer to me.
       *[other] If it were anyone but you... All right.
    }
evening-say-plead-no =
    { $variant ->
        [0] Did the tinker send you? Tell them both that my mind is made up.
        [1] Don't you preach at me. The harm is done, and somebody will pay.
       *[2] The more you beg, the guiltier { $accused } looks. Good night.
    }
evening-say-not-from-you =
    { $variant ->
        [0] You may well be right. But you and I have never been close, and I won't be led by you.
        [1] From a dear friend, that might have moved me. From you, it only sounds clever.
       *[2] I can't answer that, and I don't like it. Send somebody whom I trust.
    }
evening-say-not-even-for-you = I would do most things for you, and you know it. But that doesn't touch what is troubling me.
evening-say-vouch =
    { $variant ->
        [0] { $player } is honest. You can speak freely there.
        [1] Give { $player } a hearing, would you? For me.
       *[2] I'd trust { $player } with my last spoon, and so can you.
    }
evening-say-vouch-yes =
    { $variant ->
        [0] Any friend of yours, then. I'll listen.
        [1] Your word is enough for me.
       *[2] Well, you're seldom wrong about people.
    }
evening-say-vouch-no =
    { $variant ->
        [0] A stranger with a pack and too many questions? No.
        [1] Then you are a bigger fool than I took you for.
       *[2] I'll choose my own friends, thank you.
    }
evening-say-mediate =
    { $variant ->
        [0] We have never been close, and some of that is my fault. Here is my hand.
        [1] Whatever lies between us, I'd like to put it down tonight.
       *[2] I've been too proud to come to you before. Can we begin again?
    }
evening-say-smear = { $accuser } has just told me: “{ $quote }” Is it true?
evening-say-deny-smear =
    { $variant ->
        [0] That tale came with a free drink. Have you ever known me do such a thing?
        [1] Not a word of it is true. Why do you suppose that it came out only tonight?
       *[2] Look at me, and tell me that you believe it.
    }
evening-say-old-score =
    { $score ->
        [s0] Your hens ate my beans two summers running, and you laughed.
        [s1] I sat up all night with a sick child, and you complained of the noise.
        [s2] You moved the boundary stone. A foot, it may be, but you moved it.
        [s3] You have had my ladder for six years. I can see it from my window.
        [s4] I told you one thing in confidence, and I heard it again at the pump.
        [s5] The whole village came to my father's burying. All but one.
       *[s6] You did my walk, at the harvest supper. Everybody laughed, and I was standing behind you.
    }
evening-say-old-score-owned =
    { $score ->
        [s0] I did laugh. I'll mend that fence myself, if I am here to do it.
        [s1] I have heard myself say it, every night since. How is the child?
        [s2] It was nearer two feet. I'll dig it back on Sunday.
        [s3] After the first year, I was too ashamed to bring it back.
        [s4] I wanted to be listened to, for once. I had nothing of my own to tell.
        [s5] I got as far as the gate. I was fond of him, and I couldn't go in.
       *[s6] I saw your face, just too late. I have never done it since.
    }
evening-say-own-up =
    { $variant ->
        [0] I did, and I have been ashamed of it since. Here is my hand.
        [1] I know. I should have come to you long before I needed you.
       *[2] I was too proud to say that I was sorry. I am saying it now.
    }
evening-say-mediate-yes =
    { $variant ->
        [0] I had meant to stay angry until I died. Oh, very well.
        [1] I never thought I'd hear that from you. Sit down.
       *[2] It may be that I have had you wrong. You shall have my vote.
    }
evening-say-mediate-no =
    { $variant ->
        [0] Now you come? Tonight, of all nights? I wonder why.
        [1] Fine words. You would say anything tonight.
       *[2] No. I need more than your word for that.
    }
evening-say-invite =
    { $variant ->
        [0] You look out of place over here. Come and sit with us.
        [1] There's a stool free at our table, and better talk.
       *[2] Leave this lot to their muttering. We've kept you a place.
    }
evening-say-invite-yes =
    { $variant ->
        [0] They won't even notice I've gone. Lead on.
        [1] Do you know, I think I will.
       *[2] I was hoping that somebody would ask.
    }
evening-say-invite-no =
    { $variant ->
        [0] With your lot? I'm well where I am.
        [1] And leave my own people? Not tonight.
       *[2] I know what that seat would cost me at midnight.
    }
evening-say-introduce = { $player } thinks that we should dance. What do you say?
evening-say-introduce-yes = Well, why not? Keep me the last one.
evening-say-introduce-no = I would sooner dance with the pump.

evening-say-gift =
    { $variant ->
        [0] This is for you, { $listener }.
        [1] A little something, { $listener }.
       *[2] Here, { $listener }. No need to mention it.
    }
evening-say-praise =
    { $variant ->
        [0] We'd be lost without you, { $listener }.
        [1] Good hands and a good heart, { $listener }.
       *[2] I'll say it before anyone: well done, { $listener }.
    }
evening-say-insult =
    { $variant ->
        [0] I've met turnips with more sense, { $listener }.
        [1] Your own dog crosses the road, { $listener }.
       *[2] You'd sell the bell and keep the rope, { $listener }.
    }
evening-say-apologize =
    { $variant ->
        [0] I was wrong, { $listener }.
        [1] Let's not carry this any further, { $listener }.
       *[2] Shake on it, { $listener }?
    }
evening-say-toast =
    { $variant ->
        [0] This one's on me, { $listener }.
        [1] Your cup's empty, { $listener }!
       *[2] To you, { $listener }.
    }
evening-say-delighted =
    { $variant ->
        [0] How did you know? I have wanted this all year.
        [1] For me? Oh, you shouldn't have. No, don't take it back.
       *[2] Now that is a present. What can I do for you?
    }
evening-say-pleased =
    { $nature ->
        [blunt] It's a bribe. It's a good one, mind.
        [charming] You have exquisite taste, for a tinker.
        [cheerful] A present, and it isn't even my name day!
        [discreet] Put it under the bench. Thank you.
        [forgiving] Whatever I have said about tinkers, I take it back.
        [generous] Now I shall have to find something for you.
        [gossip] Who told you? No, don't say. What else did they tell you?
        [loyal] I don't forget a kindness.
        [proud] I suppose that I can find a use for it.
        [shy] Oh. For me? Oh.
        [suspicious] What do you want for it? No, I'll keep it.
        [trusting] I knew that you were a good sort.
        [vengeful] I keep a list of who has been good to me, too. It is shorter.
       *[other] Well! That's kind.
    }
evening-say-gift-no = What would I want with that?
evening-say-praise-no = Save your honey for someone else.
evening-say-insult-no =
    { $variant ->
        [0] How dare you!
        [1] I'll remember that.
       *[2] Say that again. Go on.
    }
evening-say-undeceived =
    { $variant ->
        [0] And I believed every word! I can't vote against { $accused } on that.
        [1] Then we have been made fools of. { $accused } shall have my vote.
       *[2] I nearly sent { $accused } away for that? People must hear of this.
    }
evening-say-undeceived-kin = { $a } did that? My own family. I have wondered all week why nobody at home would meet my eye. I can't raise my hand for it.
evening-say-robbed = From me? And then sat at my table, and asked how I was managing. { $accuser } can whistle for my vote.
evening-say-own-news = I told you that myself. But you are right: I have kept it quiet too long.
evening-say-pass-on =
    { $variant ->
        [0] Well, now. I know some who should hear that.
        [1] Is that so? I shan't keep it to myself.
       *[2] That is too good to keep. Excuse me.
    }
evening-passed-on = { $a } tells { $names }.
evening-say-belief =
    { $variant ->
        [0] Never! Truly?
        [1] That changes things.
       *[2] I had a feeling.
    }
evening-say-doubt =
    { $variant ->
        [0] So you say.
        [1] Hm. Perhaps.
       *[2] I'd want that from a friend.
    }
evening-say-denial = That is a lie, and you know it!

evening-say-bell = The bell rings midnight. The village gathers in a ring.
evening-say-hearing =
    { $variant ->
        [0] You've been busy, { $player }. Say your piece, and then we vote on { $accused }.
        [1] We all know that it was { $accused }. If { $player } knows better, let's hear it.
       *[2] Well, { $player }? If it wasn't { $accused }, who was it?
    }
evening-say-slandered = But first: { $player } has been telling people that { $news }. It is a lie. Remember that, whatever comes next.
evening-say-naming = It was not { $accused } who did it. It was you, { $suspect }.
evening-say-denies =
    { $variant ->
        [0] Me? You have all known me for years, and { $player } for an evening!
        [1] I have nothing to hide. Who says otherwise?
       *[2] That is a wicked thing to say. Prove it.
    }
evening-say-oath =
    { $variant ->
        [0] I swear it.
        [1] Every word of that is so.
       *[2] I'll take my oath on it.
    }
evening-say-own-word = You lied about that night, { $listener }. You told me so yourself.
evening-say-brazen =
    { $variant ->
        [0] A fine tale. It proves nothing.
        [1] And that makes me guilty, does it?
       *[2] And what of it? That could mean anything.
    }
evening-say-falls-back =
    { $variant ->
        [0] Very well, I lied! But I can explain. Must I say it before everyone?
        [1] All right. That was not quite so. You will be sorry that you made me say this.
       *[2] So I bent the truth. It is no crime.
    }
evening-say-proved = There is no answer to that. Those who wanted a culprit are staring at { $named }.
evening-say-unsays = Whatever I said to you in a corner, nobody else heard it. This is my story.
evening-say-counted = The count is over. Nobody goes home. One by one, they turn and look at { $named }.
evening-say-condemned-accused = You tried, { $player }. I saw you running from door to door. I shall take that with me.
evening-say-condemned-accuser = You have until dawn. One bag.
evening-say-condemned = It is counted twice, and it is the same both times. Nobody looks at { $accused }.
evening-say-spared-accused = My knees have gone. Hold on to me a moment, { $player }. I had already given away the hens.
evening-say-spared-accuser = Stay, then. But somebody did it, and I shall be watching your door.
evening-say-spared = It is counted twice. Somebody whoops, and is shushed, and then everybody is shouting. { $accused } stays.
evening-say-rattled =
    { $nature ->
        [blunt] Damn you. Damn the lot of you.
        [charming] Now, friends. Surely we can all laugh about... no?
        [cheerful] It's a joke! Isn't it? Somebody say that it's a joke.
        [discreet] I should prefer not to answer that.
        [forgiving] I don't blame you for saying it. I wish that you hadn't.
        [generous] After all that I have given you. All of you.
        [gossip] This will be all round the village by morning. Me, talked about!
        [loyal] Nobody helped me. I mean, there was nothing to help with.
        [proud] I will not stand here and be... I will not...
        [shy] Please stop looking at me.
        [suspicious] You are all in this together. You have been planning it.
        [trusting] But I thought that you were my friend.
        [vengeful] I shall remember every face in this ring.
       *[other] That's not... It was dark. Stop looking at me, all of you.
    }
evening-say-shaken =
    { $variant ->
        [0] What? Why is this the first I hear of it?
        [1] That can't be right. It can't.
       *[2] You might have said so three days ago!
    }
evening-say-scandal = Who told you that? It was not how it sounds! Don't look at me like that, all of you.
evening-say-so-what =
    { $variant ->
        [0] And what has that to do with anything?
        [1] Is that meant to prove something?
       *[2] { $player } is wasting our night.
    }
evening-say-breaks =
    { $variant ->
        [0] Enough! Yes. It was me. Are you all satisfied?
        [1] Stop. Please, stop. I did it.
       *[2] Oh, what is the use? Yes. I did it.
    }
evening-say-how =
    { $crime ->
        [strongbox] It is under my hearthstone, every penny. I found that I couldn't spend it.
        [sluice] I wound until my arms gave out. I could hear the water all the way home.
        [hives] I am stung all over, under these sleeves. I thought that somebody would notice.
        [fold] I only meant them to stray. Then I heard the howling, and I pulled the blanket over my head.
        [angel] It took three blows. It went on smirking all the way down the hill.
        [cheese] I have been eating it for three days. There are eighty pounds to go. I never want to see cheese again.
        [boat] She went out so quietly. I nearly swam after her.
        [diary] I read it all first, in one night. The page about me was blank. That was what did it.
       *[barn] I only had to tip the lantern. I stood and watched until the roof went.
    }
evening-say-why =
    { $motive ->
        [debt] Eighty crowns, by Monday, and I have six. You were so patient about it, { $accused }. I couldn't bear how patient you were.
        [spring] Three summers I have carried water past your spring, { $accused }, and listened to it run. I began to hear it in my sleep.
        [weights] You saw my other weights, { $accused }, and you never said a word. Every day I waited for you to. Nobody can live like that.
        [will] Eleven years I cut that old woman's toenails. You took her soup twice, { $accused }, and she left you the house.
        [rescue] You saved my life, { $accused }, and I have had to be grateful every day since. Do you know how heavy that gets?
        [name] I live here under a false name. The one that I was born with is on a gallows list, and you had nearly spelled it out, { $accused }.
        [grave] My brother was six, { $accused }. You were a child too, and you looked away from the pond for one minute. But you have been let forget it. I wanted you to lose your home, as he did.
        [rhyme] They sing it under my window, { $accused }. They will sing it at my funeral. And it took you no time at all.
        [spite] It was never about you, { $accused }. I wanted the tinker to come all this way, and to lose.
        [horse] I kept that horse. I lead it round the field every evening, and think about what the money was for.
        [stocks] My mother came to the fair that day. She stood there and wiped my face, between throws.
        [bread] We boiled the seed corn, and then the harness. I could smell your oven from my door.
        [field] My father is buried at the top of that field. I have to ask leave to visit him.
        [snow] I lost two toes that night. I stood in the lane, and watched you put out the lamp.
        [wages] It was to have been a roof. We have slept under a wagon cloth for two winters.
        [ring] It was all that I had of my grandmother's. You use it to prop a window.
        [woodpile] We burned the chairs, and then the cradle. We could see your bonfire from the bed.
        [snow-boots] I count them every night. It is always eight. And you never even wore them.
        [sheepdog] She walked back. Forty miles. I found her at the gate in the morning, and she had been there some hours.
        [grave-plot] It was next to my mother. You keep your rakes in it.
        [epitaph] It is paid for, so they will use it. That is what I shall be, for ever. Two words.
        [grandfather] You gave him back to me in a sack. Some of it was somebody else.
        [recipe] Five generations, and they call it by your name now. And you put in too much nutmeg.
        [marrow] I had sat up with it through two frosts. And you looked first. I saw you look.
        [small-table] Somebody cut up my meat for me. In front of everyone whom I have ever loved.
        [sand-candle] It went out in the middle of my father's name. And here, when it goes out, you stop.
        [nets] The sea was silver with them. We ate limpets until June.
        [salvage] You held the oar just out of reach, until I had agreed the price.
        [steam] One of them you didn't send on. It said “come”. I found it in your diary, marking a place.
        [blind-wall] I had a quarter of an hour of sun, in the afternoons. I used to put my hands in it.
        [sickbed] It was one name. I had kept it in for years. That person crosses the street now.
       *[other] And you never lost a night's sleep over it, { $accuser }. I wanted you to lose one.
    }
evening-say-confession =
    { $variant ->
        [0] And when they came for you, { $accused }, I let them. That was the worst of it.
        [1] I never meant it to fall on you, { $accused }. But I was glad when it did.
       *[2] I'm sorry, { $accused }. Every hour I meant to speak, and every hour I didn't.
    }
evening-say-at-bay =
    { $variant ->
        [0] I have nothing to say. Vote, then. Go on, vote!
        [1] You are my neighbours. You wouldn't take a tinker's part against me. Would you?
       *[2] It is { $accused } who is on trial, not me. Not me.
    }
evening-say-shaken-but =
    { $variant ->
        [0] It may be so. But I am not the only one here who would be glad to see you go, { $accused }. Call the vote.
        [1] I don't know what to think. But the charge is laid, and it must be voted on.
       *[2] Proof or no proof, people vote as they please. Vote, neighbours.
    }
evening-say-holds-out =
    { $variant ->
        [0] Look round the ring, { $player }. Who here believes you?
        [1] Is that the end of it? Then I have nothing to answer.
       *[2] A good story. You should take it to the next village.
    }
evening-say-wrong-name = I never did it, and there are people here who know that!
evening-say-bears-out = It's true. We were together all that night. You have shamed two people for nothing, tinker.
evening-say-sorry =
    { $variant ->
        [0] I would have had you on the pass road by dawn. I take it back, { $accused }. All of it.
        [1] I wanted it to be you, { $accused }. That is the truth, and I'm ashamed of it.
       *[2] I was wrong about you. I don't ask you to forgive me, { $accused }.
    }
evening-say-who-else =
    { $variant ->
        [0] Fine speeches, and not a scrap of proof against anyone else. Will you sleep sound, with the one who did it next door?
        [1] If not { $accused }, then who? The tinker can't show you. The tinker will be over the pass tomorrow, and you will not.
       *[2] You have been petted and begged all evening. Has anybody shown you another culprit? Then think of your own barns.
    }
evening-say-dirty-hands =
    { $variant ->
        [0] And look who pleads for { $accused }. Shall I tell them how you have spent your evening, tinker?
       *[1] Does innocence need such friends? The whole village is going to hear what you did tonight, tinker.
    }
evening-say-not-that-one = { $a }? Who here can picture that? It is a kind heart talking, and { $accused } is hiding behind it.
evening-won-back = That goes home with { $names }.
evening-say-insists =
    { $variant ->
        [0] Talk, and nothing but talk. I named you, { $accused }, and I name you still.
        [1] None of that undoes what was done to me. Call the vote.
       *[2] We have heard enough. Vote, neighbours.
    }
evening-say-cleared =
    { $variant ->
        [0] I told you all, and told you. I only want to go home.
        [1] All this time, and hardly anyone would look at me. Look at me now.
       *[2] Thank you, { $player }. There's a bowl at my table whenever you pass.
    }
evening-say-spare-them = Don't send { $named } away on a word. That is what you are doing to me.
evening-say-last-word =
    { $variant ->
        [0] I can't make you believe me. I can only say that I didn't do it.
        [1] I have lived among you all my life. Think of that, and then vote.
       *[2] If I go, whoever did it will still be your neighbour.
    }
evening-say-last-word-proved =
    { $variant ->
        [0] You have all heard it now. I have nothing to add.
        [1] Three days I have been telling you. Perhaps you will believe your own ears.
       *[2] I only want to sleep in my own bed.
    }

## Overheard in the village. $b is whom it is about.

evening-say-gossip =
    { $variant ->
        [0] Have you heard that { $news }?
        [1] They say that { $news }.
       *[2] Not a word of this, but { $news }.
    }
evening-say-made-it-up = So { $b } made it up!
evening-say-smitten =
    { $variant ->
        [0] Has { $b } always looked like that?
        [1] Oh. Hello, { $b }.
       *[2] Save me a dance, { $b }?
    }
evening-say-jealous = What has { $b } got that I haven't?
evening-say-stay =
    { $variant ->
        [0] Let { $accused } stay, I say.
        [1] I can't send { $accused } away.
       *[2] I've been thinking about { $accused }. It isn't right.
    }
evening-say-banish =
    { $variant ->
        [0] { $accused } has to go.
        [1] I'm sorry for { $accused }, but no.
       *[2] No smoke without fire.
    }
evening-say-wronged = I told you that in confidence!
evening-say-smeared =
    { $variant ->
        [0] I never knew that. And I had almost been talked round!
        [1] Truly? Then { $accused } can expect nothing from me.
       *[2] That puts it in another light. Fill my cup.
    }
evening-say-could-guard = { $accuser } will go on from voter to voter, and you will be warned each time. A gift beforehand would have had { $a } refuse that drink.
evening-say-sends-off =
    { $nature ->
        [blunt] I know what is in that cup, and it isn't only ale. Clear off.
        [charming] How sweet of you. But I have had a better offer.
        [cheerful] No, thank you! I have decided to like the tinker.
        [discreet] I think that I had rather not hear it.
        [forgiving] Whatever you have come to tell me, I have already forgiven it.
        [generous] Keep your jug. You have lost enough this week.
        [gossip] For once in my life, I don't want to know.
        [loyal] I have given my word elsewhere.
        [proud] Do I look as if I could be had for one drink?
        [shy] I... no. No, thank you. Please go away.
        [suspicious] You have never bought me a drink in your life. Why tonight?
        [trusting] The tinker said that you would try this. And here you are!
        [vengeful] I remember the last thing that you told me. Go away.
       *[other] Save your breath.
    }
evening-say-rebuff = Save your breath, { $b }.

## The feed. $a does it, to or with $b. Either may be the player, unless it is a favour.

evening-feed-told = { $a } told { $b } that { $news }
evening-feed-caught = { $a } caught { $b } in a lie
evening-feed-wronged = { $a } has found out that you told their secret
evening-feed-making-for = { $a } is making for { $b }
evening-feed-rebuff = { $a } sent { $b } away, being a friend of yours
evening-feed-stay = { $names } would now let { $accused } stay
evening-feed-banish = { $names } would now banish { $accused }
evening-feed-because = { $text }. { $a } { $why }
evening-feed-turn = A turning point
evening-feed-smitten = { FORM($a, "is") } drawn to { $b }
evening-feed-jilted = { $a } lost { FORM($b, "possessive") } interest to { $rival }
evening-feed-warmer = { $a } warmed to { $b }
evening-feed-cooler = { $a } cooled toward { $b }
evening-feed-company = { $a } went over to { $names }
evening-feed-talk-white = { $a } is laughing with { $b }
evening-feed-talk-green = { $a } is chatting with { $b }
evening-feed-talk-yellow = { $a } is sounding out { $b }
evening-feed-talk-red = { $a } is bickering with { $b }
evening-feed-talk-black = { $a } is quarrelling with { $b }
evening-feed-talk-clear = { $a } is meeting { $b }
evening-feed-plead-yes = { $a } pleaded for { $accused }, and { $b } listened
evening-feed-plead-no = { $a } pleaded for { $accused }, and { $b } only hardened
evening-feed-vouch-yes = { $a } vouched for you to { $b }
evening-feed-vouch-no = { $a } vouched for you, and { $b } would have none of it
evening-feed-mediate-yes = { $a } made peace with { $b }
evening-feed-mediate-no = { $a } held out a hand, and { $b } refused it
evening-feed-invite-yes = { $a } drew { $b } into a new circle
evening-feed-invite-no = { $b } would not sit with { $a }
evening-feed-introduce-yes = { $a } and { $b } agreed to dance
evening-feed-introduce-no = { $b } would not dance with { $a }
evening-watch-tally = { $votes } would let { $accused } stay; { $needed } needed

## The ending

evening-ending-truth = The truth is out
evening-ending-mercy = Mercy, and no answer
evening-ending-lie = Saved by a lie
evening-ending-scapegoat = A scapegoat
evening-ending-too-late = The truth was not enough
evening-ending-wrong-name = The wrong name
evening-ending-caught = Caught in a lie
evening-ending-banished = Banished
evening-end-truth = Nobody will stand near { $culprit }. { $accused } walks home, cleared.
evening-end-mercy = They cannot bring themselves to do it. { $accused } stays, and somebody sleeps badly.
evening-end-lie = { $accused } stays, on the strength of a story that you made up. Leave before anyone checks it.
evening-end-scapegoat = { $accused } stays. { $scapegoat }, who had no part in it, takes the pass road at dawn.
evening-end-too-late = Some of them believe that it was { $culprit }. They send { $accused } away all the same.
evening-end-wrong-name = After that, nobody would listen to you. { $accused } takes the pass road, and { $culprit } goes home to bed.
evening-end-caught = Your story came apart before them all, and took { FORM($accused, "possessive") } last chance with it.
evening-end-banished = { $accused } takes the pass road with one bag, and does not look back.

evening-score-votes = { $n } on your side
evening-score-named = The culprit named
evening-score-slip = Caught the culprit's slip
evening-score-opened = { $n } { $n ->
        [one] person
       *[other] people
    } opened up
evening-score-favours = { $n } { $n ->
        [one] favour
       *[other] favours
    } that went well
evening-score-wronged = { $n } { $n ->
        [one] secret
       *[other] secrets
    } misused

evening-story-truth = What really happened
evening-story-hearing = The hearing
evening-story-choices = What you chose
evening-story-favour = One friend to the next
evening-story-misstep = A word too many
evening-story-sequel = One thing led to another
evening-truth-culprit = It was { $culprit } who did it.
evening-truth-deed =
    { $crime ->
        [strongbox] emptied the strongbox
        [sluice] opened the sluice
        [hives] smashed the hives
        [fold] let in the wolves
        [angel] beheaded the angel
        [cheese] stole the Great Cheese
        [boat] wrecked the boat
        [diary] pasted up the diary
       *[barn] burned the barn
    }
evening-truth-blame = So { $culprit } { $deed }, and let { $accused } take the blame.
evening-truth-frame = So { $culprit } { $deed }, on purpose to have { $accused } blamed.
evening-truth-shield = { $names } lied, to shield { $culprit }.
evening-truth-paid = { $a } saw nothing, and was paid by { $accuser } to swear.
evening-truth-witness = { $a } saw only a figure, and was glad to give it a name.
evening-truth-alibi = { $a } was with { $b } that night, { $excuse ->
        [affair] and they are lovers.
        [dice] dicing.
        [poaching] gutting the abbot's trout.
        [still] tending a still.
        [letters] writing a rude play.
        [runaway] nursing a deserter.
        [spirits] trying to raise the dead.
        [salt] bagging smuggled salt.
       *[leaving] planning to leave the village.
    }
evening-truth-other = { $a } lied too, but only to hide { $excuse ->
        [affair] an affair with { $b }.
        [dice] a night's dicing with { $b }.
        [poaching] some poaching with { $b }.
        [still] a still kept with { $b }.
        [letters] a rude play, written with { $b }.
        [runaway] a deserter, sheltered with { $b }.
        [spirits] a séance with { $b }.
        [salt] some smuggling with { $b }.
       *[leaving] a plan to run off with { $b }.
    }
evening-told-named = You named { $a } before them all.
evening-told-swore = { $a } swore that { $news }.
evening-told-owned = It came out that { $news }.
evening-told-own-word = You told them that { $news }.
evening-told-broke-0 = { $a } answered { FORM($b, "possessive") } first defence.
evening-told-broke-1 = { $b } tried another, and { $a } answered that too.
evening-told-lie = Your story that { $news } was denied before them all.
evening-told-missed = The truth from { $names } would have proved it.
evening-told-silent = You kept your word, and the culprit went unnamed.
evening-told-broke = With { $votes } of the village on your side, { $a } broke and confessed.
evening-told-held-out = { $a } held out, and never admitted it.
evening-told-wronged = But { $a } was innocent.
evening-say-reason-retracted =
    { $variant ->
        [0] { $witness } has taken back every word. What is there left to vote on?
        [1] There was one witness, and now there is none. Would you buy a goat on that?
       *[2] Ask { $witness } to swear it again, and watch what happens.
    }
