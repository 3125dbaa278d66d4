### What differs from one night to the next: the witness's tale, the accuser's scheme, the culprit's slip and the tinker's kit.

## A witness who has sworn to too much. $site is where the crime was done.

evening-saw-flawed =
    { $flaw ->
        [fog] I saw { $accused } leave { $site }, and cross the high pasture. It was so clear a night that I could have counted the buttons.
        [clock] { $accused } ran out from { $site }. I can give you the very minute, for I counted the strokes from the tower.
        [geese] { $accused } came from { $site }, and crept right past the pens by the pond. The whole village was as quiet as a church.
        [gate] I followed { $accused } from { $site }, as far as the churchyard. Then the little gate swung shut in my face.
        [mare] I saw { $accused } come from { $site }, and gallop off on the old grey. I saw the sparks fly from the cobbles.
        [furrows] { $accused } ran from { $site }, straight across Long Acre. I heard the stubble crackle all the way.
        [tune] { $accused } strolled away from { $site }, bold as you like, whistling that new jig about the miller's cat.
        [elder] { $accused } came from { $site }, and passed within a yard of me. I was hidden in the big elder bush by the stile.
        [forge] { $accused } hurried up from { $site }, and past the workshop. The glow from its door lit the whole face.
       *[cows] { $accused } ran from { $site } through the water meadow, and set the whole herd lowing.
    }
evening-account-flaw =
    { $flaw ->
        [fog] A clear night? I was on the high pasture until dawn, in fog so thick that I counted one ewe nine times.
        [clock] Counted the strokes? The clapper was on my bench all that week. Nothing struck at all.
        [geese] Quiet, past my pens? They scream the place down if a leaf falls. Nobody went that way.
        [gate] That gate, swing? It rusted solid two winters ago. I have broken a crowbar on it.
        [mare] Sparks? The grey had her shoes off, and stood in my yard all night with her foot in a poultice.
        [furrows] Stubble? Long Acre was turned that very morning. And next day there wasn't a footprint on it.
        [tune] The miller's cat? I only made that up yesterday. Nobody was whistling it three nights ago.
        [elder] In the elder? I cut it to the ground last month, for the bark. It wouldn't hide a hen.
        [forge] What glow? We had run out of charcoal. That hearth was so cold that the cat slept in it.
       *[cows] What herd? I had brought every one of them in, for the frost. That meadow was empty.
    }
evening-account-abed = It was not me. I was in bed, and nobody was awake to vouch for it.
evening-say-no-alibi =
    { $variant ->
        [0] I was in bed, and can't prove it. But that tale is too good. Somebody here must know where it is wrong. And I am not the only one with a grudge.
        [1] Nobody can say where I was. But a liar always says one thing too many. Find who would know. And hear who else had cause.
       *[2] I have no alibi at all. So go over that story, word by word, with someone who knows such things. Others had as much cause as I.
    }
evening-say-ask-expert = You know your trade, { $listener }. Listen to what { $witness } has sworn, word for word.
evening-say-no-expert =
    { $variant ->
        [0] It sounds right enough to me. But then, none of it is in my line of work.
        [1] Why ask me? I was indoors with the shutters closed. Try somebody whose business it is.
       *[2] I wouldn't know if it was wrong. Who would have been there, or had the care of it?
    }
evening-may-ask-expert = Would this calling know of a mistake in the witness's tale? If not, it wastes the move.
evening-tip-experts = One detail in { FORM($witness, "possessive") } tale is false. Whose calling would know it? They are at the foot of the case.
evening-tip-flawed = { $k } has found the hole in that tale. Click { $a }, and show the note.
evening-truth-flaw = { $a } could have shown you the hole in { FORM($witness, "possessive") } tale.
window-flaw = One detail of this is false. Whose calling would know?

## The accuser's schemes. $a is the accuser in the window's lines, and their mark in the tips.

evening-goal-scheme =
    { $scheme ->
        [hush] { $accuser } means to frighten your witnesses into silence. Get to them first.
        [threat] { $accuser } holds half the village's debts, and will use them on your friends. Put them to work first.
        [feast] { $accuser } has roasted an ox, and will feast those whom others follow. Win them first.
       *[smear] { $accuser } will follow you round with a jug, and smear { $accused } to those whom you win.
    }
window-visit-smear = { $a } will smear { $accused } to { $b }. A gift, or a friend who vouches for you, would prevent it.
window-visit-hush = { $a } will frighten { $b } into silence. Ask first, and it will backfire.
window-visit-threat = { $a } will threaten { $b }, who will then do nothing for you. Ask { $b } a favour first.
window-visit-threat-vote = Do nothing, and you lose { $names }.
window-visit-feast = { $a } will feast { $b }, and then only a scandal would turn that vote. Win it first.
window-visit-due =
    { $n ->
        [one] You have { $n } move.
       *[other] You have { $n } moves.
    }
evening-tip-guard-smear = { $accuser } is making for { $a }, to win that vote back. A gift, or a friend who vouches for you, would prevent it.
evening-tip-guard-hush = Why does { $accuser } want { $a } silenced? Whoever has already talked resents the threat, and votes with you.
evening-tip-guard-threat = { $accuser } is making for { $a }, with a threat. Whoever has done you a favour is past frightening.
evening-tip-guard-feast = { $accuser } is making for { $a }, with a plate of beef. Can you win that vote first?
evening-feed-hush = { $a } frightened { $b } into silence
evening-feed-threat = { $a } threatened { $b } over a debt
evening-feed-feast = { $a } won { $b } with a dinner
evening-no-scared = { $a } has been threatened, and dares do nothing for you.
evening-say-scheme-hush =
    { $variant ->
        [0] What a fine thatch you have, { $listener }. So dry. I should hate to hear that you had been talking.
        [1] The tinker leaves at dawn. You and I will be neighbours for thirty years. Think what you remember.
       *[2] People who chatter about that night may find that they are the next in the ring.
    }
evening-say-scheme-hush-works =
    { $variant ->
        [0] I saw nothing. I heard nothing. I am not even here.
        [1] Do you know, it has gone clean out of my head.
       *[2] There is no need for that. I never meant to say a word.
    }
evening-say-scheme-hush-foiled =
    { $variant ->
        [0] Too late: the tinker was here before you. And now I wonder what you are so afraid of.
        [1] Is that a threat? Then I shall say it again at midnight, and louder.
       *[2] An honest charge wouldn't need this. Take your foot out of my door.
    }
evening-say-scheme-hush-result = { $a } will not talk to you now, without a gift or a friend's good word.
evening-say-scheme-threat =
    { $variant ->
        [0] I was looking through my papers, { $listener }, and found your name. Twelve crowns. Shall we say tomorrow?
        [1] Your lease is up at midwinter. I do hope that we are still friends by then.
       *[2] That seed corn was a loan, you remember. I have been so patient. Stay indoors tonight.
    }
evening-say-scheme-threat-works =
    { $variant ->
        [0] I haven't got it. You know that I haven't. Tell { $accused } that I am sorry.
        [1] I have mouths to feed. I'll keep out of it.
       *[2] Nobody has seen me with the tinker yet. Nobody will.
    }
evening-say-scheme-threat-foiled =
    { $variant ->
        [0] The whole village has seen which side I am on. Ruin me, and they will all know why.
        [1] An hour ago, that would have worked. I seem to have got a taste for being brave.
       *[2] Take the bed, then, and the spoons. I have already spoken up.
    }
evening-say-scheme-threat-result = { $a } will do you no favours tonight.
evening-say-scheme-threat-vote = Nor does { $a } dare to vote for { $accused } now. A friend's plea might mend that.
evening-say-scheme-feast =
    { $variant ->
        [0] { $listener }! I have kept you the best cut, and the chair by the fire.
        [1] I always say that you are the only one here with any judgement. More gravy?
       *[2] There is a pudding coming that takes two to carry. Do sit down.
    }
evening-say-scheme-feast-works =
    { $variant ->
        [0] Well, only a slice. You know, people are very unfair about you.
        [1] Nobody who keeps such a table could tell a lie.
       *[2] I can't get up. I don't want to get up. What was it that I am voting for?
    }
evening-say-scheme-feast-foiled =
    { $variant ->
        [0] It smells wonderful. But I have promised my vote, and I should choke.
        [1] A feast, on the night that you send a neighbour into the snow? No.
       *[2] Wrap it up, then. { $accused } has not eaten for three days.
    }
evening-say-scheme-feast-result = { $a } now takes { FORM($accuser, "possessive") } word for everything. Only a scandal would change that.

## The slip of $a, the culprit. Each $riddle has what everyone knows, and three things that $a says.

evening-say-slip-title = Which could only the culprit know?
evening-say-slip-1 = { $a } rounds on the neighbours, and cannot stop talking. Listen for something that only the culprit could know.
evening-say-slip-0 =
    { $riddle ->
        [barn1] All that is known: the barn stands alone, beyond the bend, and was ablaze before anyone came. The dog that slept there turned up next day, unhurt.
        [strongbox0] All that is known: the box held four hundred crowns. It was opened with the key, and then its lid was battered, for show. Nothing has been found.
        [strongbox1] All that is known: the coins weighed as much as a calf. The room has a door and a window, and people came and went all evening. Nobody saw the money leave.
        [sluice0] All that is known: at six in the morning the sluice stood wide open, and the field was full. It takes three hours to fill. The barley is rotting.
        [sluice1] All that is known: the barley stood in two feet of water. The crank of the sluice is gone, and the pond has been dragged for it in vain.
        [hives0] All that is known: nine full hives were found on their sides, under the windows of three houses. Nobody woke.
        [hives1] All that is known: the orchard has a wall, a gate and an old pear tree. The gate was found latched, and every comb trodden flat.
        [fold] All that is known: the gate was found open, and the sheepdog never barked. It was cold enough to split stones, and snow had covered everything by dawn.
        [angel] All that is known: the angel stands nine feet high. Its head was knocked off with something heavy, and has not been found.
        [cheese] All that is known: the cheese weighed ninety pounds, and was sealed in its box eleven years ago. Everybody could smell it, and nobody had seen it since.
        [boat] All that is known: the boat lay at the foot of two hundred steps, full of wax. By morning she was in a hundred pieces, on the rocks.
        [diary] All that is known: a page was pasted on every door, in pouring rain. The diary had been hidden in the house, and its owner won't say where.
       *[barn0] All that is known: the alarm went only when the roof fell in. The wind took sparks as far as the cottages. By dawn there was nothing but ash.
    }
evening-say-slip-caught-label =
    { $riddle ->
        [barn1] You make me out a monster. Would a monster have gone back in to carry the dog out?
        [strongbox0] Search my house, from roof to cellar. I have never so much as owned a coal hammer.
        [strongbox1] With my back? I could never have heaved it up over that sill.
        [sluice0] It can't have been meant to go so far. Why else try to wind it shut again?
        [sluice1] And what would I want with a crank that is snapped in two?
        [hives0] Look at my temper! I'd never have had the patience to smoke them first.
        [hives1] Me, out along a branch in the dark? I get giddy on a stool.
        [fold] And where would I find a marrowbone, at this time of year?
        [angel] I couldn't lift that head, let alone roll it as far as the pond.
        [cheese] What would I want with it? I never could abide a blue cheese.
        [boat] I am no carpenter. I couldn't bore a hole in a plank to save my life.
        [diary] Me, put my arm up a chimney? In these cuffs?
       *[barn0] Any tramp might have kicked that lantern over. Have you even looked for a tramp?
    }
evening-say-slip-first-label =
    { $riddle ->
        [barn1] You can't even see that barn from the lane. Anybody could have gone there.
        [strongbox0] Why would I spoil a good lid, when I'd had the key in my hand?
        [strongbox1] It must have taken a barrow. Has anybody seen me with a barrow?
        [sluice0] It was open by three, at the latest. I am never awake at three.
        [sluice1] It isn't in the pond. So some stranger has carried it over the pass!
        [hives0] It was done as softly as a cat, and I can't cross a room without breaking something.
        [hives1] Whoever it was had honey up to the ankles. Look at my boots!
        [fold] That dog barks at its own mother. It would have woken the whole mountain.
        [angel] Nine feet up? I don't even own a ladder.
        [cheese] Ninety pounds! I should have needed a barrow.
        [boat] Down all those wet steps, and up again? With my knees?
        [diary] I should have been soaked to the skin. Have you heard me sneeze?
       *[barn0] It had been burning a good while before anyone shouted. I'd have been long gone!
    }
evening-say-slip-second-label =
    { $riddle ->
        [barn1] Not a hair of any creature was singed, and you talk as if it were murder.
        [strongbox0] That would keep me for twenty years. Have you seen me spend one penny?
        [strongbox1] Somebody might have walked in at any moment. I haven't the nerve for that.
        [sluice0] I can't bear to go past that field. The stink of it turns my stomach.
        [sluice1] It was up to the knees out there. And my stockings were dry all week!
        [hives0] There were thousands upon thousands of them. I should have been stung to death.
        [hives1] What sort of wrecker leaves a gate shut? I never latched one in my life.
        [fold] Out of doors, in that frost? I should have lost both ears.
        [angel] It must have taken a sledgehammer. Look at my wrists!
        [cheese] After eleven years, you would smell it on me from the pass.
        [boat] All that good wax, gone to the fishes. Nobody born here could do it.
        [diary] There was a page on my own door too, remember.
       *[barn0] With the wind in that quarter? My own roof might have been next!
    }
evening-say-slip-catch =
    { $riddle ->
        [barn1] Everyone thought that the dog got out by itself. Who told you that it was carried?
        [strongbox0] Nobody knows what the lid was hit with. Nobody but you.
        [strongbox1] Who said that it went out by the window?
        [sluice0] It was found wide open. Who says that anybody tried to shut it?
        [sluice1] That crank has never been found. How do you know that it is broken?
        [hives0] So that is why nobody was woken. Who told you about the smoke?
        [hives1] We had all been wondering how they got in. So it was the pear tree.
        [fold] So that is why the dog kept quiet. Who told you about a bone?
        [angel] That head has never been found. Who says that it is in the pond?
        [cheese] Nobody has seen that cheese for eleven years. How do you know that it had gone blue?
        [boat] She is in a hundred pieces. Who told you that she had been holed first?
        [diary] So that is where it was hidden. We had all been wondering.
       *[barn0] What lantern? Nobody knows how it began.
    }
evening-say-slip-caught-reply =
    { $variant ->
        [0] Somebody said so. Somebody must have. Didn't they?
        [1] I... It stands to reason. I only guessed.
       *[2] I never said that. Did I say that?
    }
evening-say-slip-heard =
    { $variant ->
        [0] I wouldn't take it from the tinker. But I have just had it from you.
        [1] Oh, { $listener }. I would have stood by you, if only you had kept quiet.
       *[2] Nobody said so. I have been here all night, and nobody said so.
    }
evening-say-slip-first-reply = A child could have worked that out. Is that your great catch?
evening-say-slip-second-reply = Everybody knows that much. You are clutching at straws, tinker.
evening-say-slip-caught-told = Then { $a } said one word too many, and you pounced.
evening-say-slip-first-told = { $a } let something slip, and you missed it.
evening-say-slip-second-told = { evening-say-slip-first-told }

## The tinker's kit. $a is on whom a tool is used.

evening-say-pack-warning =
    { $scheme ->
        [hush] And don't dawdle. Anyone who knows anything is being paid a visit, and comes out very quiet.
        [threat] You will find your friends frightened. Debts are being called in, all down the street.
        [feast] They are roasting an ox for the night of the vote, and everyone who matters is invited.
       *[smear] You will hear dreadful things about me, along with a free drink. Only the one about the cheese is true.
    }
evening-say-pack-title = Room for one thing more
evening-say-pack-0 = You have picked up some odd things this year. Whichever you pack is yours for every night to come.
evening-say-pack-brandy-label = The plum brandy
evening-say-pack-music-label = The music box
evening-say-pack-key-label = The skeleton key
evening-say-pack-puppets-label = The puppet theatre
evening-say-pack-trumpet-label = The speaking trumpet
evening-say-pack-boots-label = The postman's boots
evening-tool =
    { $tool ->
        [brandy] Once a night, anyone but a suspect tells you the whole truth, for no move
        [music] Once a night, win one voter, however bitter, for no move
        [key] Once a night, search the accuser's or the witness's house for a secret, for no move
        [puppets] Once a night, play to a whole circle, and win most of its doubters
        [trumpet] News that you spread reaches three more people
       *[boots] You get about faster, with two more moves
    }
evening-move-use =
    { $tool ->
        [brandy] Pour the plum brandy
        [music] Wind up the music box
        [key] Search the house
       *[puppets] Play the puppets to this circle
    }
evening-may-use =
    { $tool ->
        [brandy] { $a } will tell the whole truth. It takes no move.
        [key] You will find what { $a } is hiding. It takes no move.
        [music] It takes no move.
       *[puppets] It takes a move.
    }
evening-no-tool = You have nothing left that would help with { $a }.
evening-vote-mind-moved = has been moved to tears
evening-say-use-brandy = You pour one thimbleful. { $a } swallows it, and goes pink to the tips of the ears.
evening-say-use-music = You say nothing at all. You wind the little box, set it down beside { $a }, and wait.
evening-say-use-key = { $a } is out. The back door opens at the third try, and you go up in your stockings.
evening-say-use-puppets = You set up on a barrel. It is the tale of a sheep who is blamed for a wolf's dinner. The sheep walks just like { $accused }.
evening-key-finds = Under the mattress is a diary. It is quite plain that { $news }.
evening-say-moved-music =
    { $variant ->
        [0] My mother used to sing that. She wouldn't know me, tonight. Turn it off. No, let it finish.
        [1] They played that at the fair, when we were all children. { $accused } trod on my foot. Oh, damn you.
       *[2] It is the smoke. It gets in my eyes. You can have your vote, only don't tell anyone.
    }
evening-say-moved-puppets =
    { $variant ->
        [0] Behind you! The wolf is behind you! Why does nobody listen to that poor sheep?
        [1] What a stupid lot of geese, to vote like that. Oh. Oh, I see.
       *[2] It is only a sock. I know that it is only a sock. But it had nowhere to go.
    }

## A suspect whom the player saved on an earlier night

evening-say-old-friend = But you know me, { $player }. I have stood in that ring. Would I put anybody else there?
evening-say-old-friend-named = You, { $player }? You stood on this very spot, and told them that I was no criminal.
evening-say-old-friend-breaks = They had tried me for it already, { $player }. All year they looked at me as if I had done something. So I did. I'm sorry that you wasted a night on me.
evening-say-fits-too = All of that is just as true of { $a }. Why not name { $a }? You will need something that tells us apart.
