"""Settle whether a file's values measure liking, or its opposite."""

from socialsim.exchange.draft import Draft
from socialsim.exchange.headers import words_of
from socialsim.wording import quoted

_ILL_WILL = (
    "enemy enemies enmity foe foes rival rivals rivalry nemesis adversary opponent antagonist "
    "hate hates hated hater hatred dislike dislikes disliked despises loathes loathing contempt "
    "hostile hostility animosity grudge grudges feud resents resentment anger distrust distrusts "
    "mistrust suspicion fear fears conflict feind hass ennemi haine enemigo odio"
)
_GOOD_WILL = "friend friends friendly friendship ally allies love loves like likes trust"


def is_hostile(heading: str) -> bool:
    """True for "Arch enemy", but not for "Friend or foe"."""
    words = set(words_of(heading))
    return not words.isdisjoint(_ILL_WILL.split()) and words.isdisjoint(_GOOD_WILL.split())


def judge_sign(draft: Draft) -> bool:
    """Whether the headings ask for every value to be negated."""
    heading = next(filter(is_hostile, reversed(draft.headings)), None)
    values = [entry.value for entry in draft.entries]
    if heading is None or not any(value > 0 for value in values):
        return False
    # Beside "Rival", a value under another heading may measure the rivalry, or the liking.
    if min(values) < 0 or not (draft.value_heading is None or is_hostile(draft.value_heading)):
        raise draft.journal.refusal(
            f"the heading {quoted(heading)} speaks of ill will, so it is not clear what a value "
            "above 0 means. Add --negate if it means dislike, or --no-negate if it means liking."
        )
    draft.journal.note(
        f"The heading {quoted(heading)} speaks of ill will, so every value is negated; "
        "--no-negate keeps them friendly."
    )
    return True
