### Another telling of the village, and the tale of the tinker's mother, which runs through five.

window-tellings = What if…?
window-tellings-with = What if { $a } were accused?
window-tellings-detail = The same neighbours, had the last years gone otherwise: other marriages and feuds, other secrets, and another hand behind the letters. Whom will you stand by?
window-tellings-chance = Leave it to chance
window-defend = Defend { $a }
window-telling-culprit = This time, { $a } really didn't do it. Could you believe that?
window-telling-accuser = Tonight, { $a } pointed the finger. This time, every finger points back.
window-telling-witness = Tonight, { $a } swore a neighbour's life away. Now somebody is swearing to { FORM($a, "possessive") } guilt.
window-telling-helper = { $a } went from door to door for you tonight. Will anybody do as much in return?
window-telling-suspect = Tonight, you only suspected { $a }. This time, the whole village is sure.

## $page is how many the player has heard, from p0.

evening-mother-so-far =
    { $page ->
        [p1] Your mother was banished from here for poisoning the well. Why did she vote against herself?
        [p2] Your mother was banished from here for poisoning the well. What was she trying to get out of it?
        [p3] Your mother was banished from here for poisoning the well. Whose boat was at the bottom?
        [p4] The whole village knew that your mother was innocent. Why did every one of them vote to banish her?
       *[p0] Thirty years ago, this village banished your mother. She never told you why, and nobody here will speak of it.
    }
window-mother-pages = Win a “what if” to hear more ({ $n } of { $count } heard).

evening-say-mother-0-0 = Wait, { $player }. I owe you more than thanks. Merle, the old tinker: she was your mother, wasn't she?
evening-say-mother-0-1 = Every house here is sworn not to speak of it. The well turned bad one winter, and the children sickened. They said that she had poisoned it.
evening-say-mother-0-2 = The count is cut into the church door, low down. Not one vote to stay. And the accused has a vote, { $player }. That is all I dare say.
evening-say-mother-1-0 = { $player }, this was behind my chimney. It is a page from the record of your mother's hearing. Somebody tore it out.
evening-say-mother-1-1 = There was a witness then, too, who saw her at the well at midnight, with a rope. The rest is struck through. Hold it to the light.
evening-say-mother-1-2 = “She was not putting anything in. She was weeping, and trying to get something out.” Burn it when you are over the pass.
evening-say-mother-2-0 = I have had this in my loft for years, { $player }, and never dared to throw it away. They found it when they drained the well.
evening-say-mother-2-1 = A toy boat, cut from tin. It still has its cargo tied on: a whole pot of tinker's green. One spoonful of that paint would kill a horse.
evening-say-mother-2-2 = Somebody very small has scratched a black bird on the sail. No, don't thank me. Go, before I say the rest.
evening-say-mother-3-0 = You have been going about with that little boat in your pack, { $player }. You have guessed, haven't you? You were four.
evening-say-mother-3-1 = Our law doesn't ask a culprit's age. You would have gone over the pass alone, in January. So she said that she had done it.
evening-say-mother-3-2 = But here is what you haven't guessed. They knew. They had all seen you sailing it. Every one of them knew, and still they voted.
evening-say-mother-4-0 = Sit down, { $player }. This is the last of it. On that night your mother went from door to door, just as you do.
evening-say-mother-4-1 = She made peaces, and called in favours, and begged each of them for a vote against her. Only a verdict with no voice against it can never be tried again. She won them all. Nobody has ever worked a village better.
evening-say-mother-4-2 = Why do you think that we buy your ink, and your ribbons? Nobody here needs a tinker. We have always known who you were. Your bed is made up, whenever you want it.
