"""A dilemma in words for the player: what each answer would bring and cost, and what it did."""

from collections.abc import Iterator
from typing import NamedTuple

from socialsim.story.cards import calling_of, marked
from socialsim.story.case import Decision, Outcome
from socialsim.story.dilemmas.casting import Dilemma
from socialsim.story.doubts import following, led_by, lost_with
from socialsim.story.letters import age_of, clues
from socialsim.story.moves.bottles import bottles_seen
from socialsim.story.player import Player
from socialsim.story.plot import has_next_case
from socialsim.story.words import StoryWords


class Stake(NamedTuple):
    text: str
    good: bool


def say(words: StoryWords, about: Dilemma | Decision, key: str, accused: str | None) -> str:
    people = {part: words.who(n) for part, n in {"accused": accused, **about.people}.items() if n}
    return words.line(f"evening-say-{about.kind}-{key}", 0, **people, **about.words)


def label(player: Player, dilemma: Dilemma, answer: Outcome) -> str:
    words = player.words
    if name := answer.picks:
        return " · ".join([words.label(name), *buyer_facts(player, name)])
    return say(words, dilemma, f"{answer.key}-label", player.plot.accused)


def buyer_facts(player: Player, name: str) -> list[str]:
    """What the Well-Wisher's letters can be checked against."""
    words, person, case = player.words, player.society.person(name), player.plot.case
    bottle = "empty" if case and name in case.empty_bottles else "full"
    return [
        calling_of(player, name),
        words("window-lineup-person", gender=person.gender or ""),
        words("window-lineup-born", age=age_of(person, len(player.plot.earlier))),
        *[words(f"window-bottle-{bottle}")] * (name in bottles_seen(player)),
    ]


def known_of_writer(player: Player) -> str:
    found = clues(player.society, player.plot, player.letters)
    return player.words.sentences(*(player.words("evening-clue", clue=each) for each in found))


def told(words: StoryWords, decision: Decision, accused: str | None) -> str:
    """What the player did, as it is remembered."""
    return say(words, decision, f"{decision.outcome.key}-told", accused)


def won_by(player: Player, answer: Outcome) -> list[str]:
    """With whoever would follow."""
    case = player.plot.case
    first = [*answer.wins, *([case.witness] if case and answer.retracts else ())]
    return [*first, *(name for name in following(player, first) if name not in answer.loses)]


def lost_by(player: Player, answer: Outcome) -> list[str]:
    return lost_with(player, answer.loses)


def stakes(player: Player, answer: Outcome) -> list[Stake]:
    return list(_stakes(player, answer)) or [Stake(player.words("evening-stake-none"), True)]


def _stakes(player: Player, answer: Outcome) -> Iterator[Stake]:
    words = player.words

    def stake(key: str, good: bool, *people: str, **values: object) -> Stake:
        named = {"names": marked(player, people), "a": words.who(people[0])} if people else {}
        return Stake(words(f"evening-stake-{key}", **named, **values), good)

    if wins := won_by(player, answer):
        key = "may-win" if answer.failed else "wins"
        yield stake(key, True, *wins, n=len(wins), percent=round(100 * answer.odds))
    if name := answer.keeps:
        yield stake("keeps", True, name, *led_by(player, name))
    if failed := answer.failed:
        kept = won_by(player, failed)
        yield stake("else-wins", True, *kept) if kept else stake("else-robbed", False)
    if name := answer.learns:
        yield stake("learns", True, name)
    if name := answer.trusts:
        yield stake("trusts", True, name)
    if answer.letter:
        yield stake("letter", True)
    if answer.tool:
        yield Stake(words("evening-tool", tool=answer.tool), True)
    if names := list(answer.weights):
        absent = not any(answer.weights.values())
        yield Stake(
            words(
                f"evening-stake-{'absent' if absent else 'forfeit'}",
                names=words.listed(names),
                a=words.who(names[0]),
                b=words.who(names[1]),
            ),
            True,
        )
    if answer.retracts:
        yield stake("retracts", True)
    if answer.reopens:
        last = player.plot.earlier[-1]
        yield stake("cleared" if "proved" in last.stars else "reopens", True, last.accused)
        yield from [stake("returns", True, last.left)] if last.left else ()
    if lost := lost_by(player, answer):
        yield stake("loses", False, *lost)
    if answer.cost:
        yield stake("cost", False, n=answer.cost)
    for key in ("sulks", "promise", "seen_by", "leaves"):
        if name := getattr(answer, key):
            yield stake(key.replace("_", "-"), False, name)
    if answer.shameful:
        yield stake("shameful-again" if player.misdeeds else "shameful", False)
    # Until the night is over, nobody knows who will remember it.
    foreseen = player.at_hearing and has_next_case(player.society, player.plot)
    for key in ("friend", "foe") if foreseen else ():
        if name := getattr(answer, key):
            yield stake(key, key == "friend", name)
