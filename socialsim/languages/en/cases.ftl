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
evening-account-abed = It was not me. I was in bed, alone, and nobody can vouch for it.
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
