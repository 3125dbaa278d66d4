"""Plot hooks for the game master: a situation, its cause, and something that could come of it."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from itertools import combinations
from typing import NamedTuple

from socialsim.outputs.values import SECONDS_PER_DAY
from socialsim.outputs.wording import sentence
from socialsim.society import Society
from socialsim.state.deed_kinds import DeedKind
from socialsim.studies.labels import labels_of

HOOKS = 3
_FRESH_SECONDS = 14 * SECONDS_PER_DAY
_FOND = ("white", "green")

# For each kind: how much it promises, and turns that it could take.
_TURNS: dict[str, tuple[int, *tuple[str, ...]]] = {
    "vendetta": (
        9,
        "{avenger} offers the party a purse to bring {killer} in, and does not say alive.",
        "{killer} has noticed {avenger} watching, and wants to hire guards.",
    ),
    "betrayal": (
        8,
        "{victim} wants the party's help to make {traitor} regret it, in front of everyone.",
        "{traitor} asks the party to find out what {victim} means to do about it.",
    ),
    "mourning": (
        6,
        "{mourner} asks the party to find out how {lost} spent those last days.",
        "{mourner} has found a letter among {lost}'s things, and dares not open it alone.",
    ),
    "feud": (
        6,
        "{one} and {other} each try to hire the party, on the same day, against the other.",
        "Something of {one}'s is found wrecked. {other} is blamed, and swears to be innocent.",
    ),
    "love triangle": (
        5,
        "{rival} will pay for anything that would lower {suitor} in {beloved}'s eyes.",
        "{beloved} gets an unsigned warning about {rival}, and asks the party who wrote it.",
    ),
    "outcast": (
        5,
        "When something goes missing, everyone blames {outcast}, who begs the party for help.",
        "{outcast} has had enough, and offers to sell everybody's secrets.",
    ),
    "estrangement": (
        5,
        "{other} asks the party to learn what it would take to win {one} back.",
        "{one} still keeps a secret of {other}'s, and no longer sees why.",
    ),
    "false friend": (
        4,
        "{other} is about to trust {one} with something precious. The party overhears.",
    ),
    "unrequited love": (
        4,
        "{admirer} asks the party to carry a gift to {beloved}, and not to say who sent it.",
        "{admirer} is about to do something rash to be noticed by {beloved}.",
    ),
    "guilt": (
        6,
        "{keeper} gets an unsigned note that says “I know”, and asks the party who wrote it.",
    ),
    "confidence": (
        5,
        "{keeper} asks the party what a secret of {doer}'s might be worth, and to whom.",
    ),
    "reconciliation": (
        3,
        "Somebody did well out of the quarrel of {one} and {other}, and wants it back.",
    ),
    "grudge": (2, "{one} asks the party, idly, where {other} goes in the evenings."),
    "devotion": (
        1,
        "{other} gets into trouble, and {one} would promise anything to whoever helps.",
    ),
}
_OWN_KIND = (7, "One of them brings it to the party, and tells only half.")


class PlotHook(NamedTuple):
    title: str
    facts: str
    turn: str
    secret: bool
    """Whether the handout gives the players no sign of it."""


class _Lead(NamedTuple):
    kind: str
    title: str
    roles: Mapping[str, str]
    facts: Callable[[], str]
    """Only the few that are chosen are put into words."""
    seconds: float | None
    """When its cause happened, if it is an event."""


def plot_hooks(truth: Society, appearance: Society, week: int) -> list[PlotHook]:
    """The most promising, about different people where possible. The `week` varies the turns."""
    found, labels = list(_leads(truth)), labels_of(truth)
    known = {_identity(each) for each in _leads(appearance)}
    used: Counter[str] = Counter()
    hooks: list[PlotHook] = []

    def promise(each: _Lead) -> float:
        age = math.inf if each.seconds is None else truth.time.seconds - each.seconds
        overlap = sum(used[name] for name in each.roles.values()) / len(each.roles)
        own: int = _TURNS.get(each.kind, _OWN_KIND)[0]
        return own + (age < _FRESH_SECONDS) - 4 * overlap - 3 * used[each.title]

    while found and len(hooks) < HOOKS:
        found.remove(best := max(found, key=promise))
        used.update([best.title, *best.roles.values()])
        _, *turns = _TURNS.get(best.kind, _OWN_KIND)
        try:
            cast = {role: labels[name] for role, name in best.roles.items()}
            turn = str(turns[week % len(turns)]).format_map(cast)
        except KeyError:
            # A scene has defined this kind anew, with other roles.
            turn = _OWN_KIND[1]
        hooks.append(PlotHook(best.title, best.facts(), turn, _identity(best) not in known))
    living = (labels[name] for name in labels if truth.person(name).alive)
    for one, other in combinations(living, 2) if len(hooks) < HOOKS else ():
        turn = f"{one} and {other} need the same thing, and only one of them can have it."
        hooks.append(PlotHook("A first quarrel", "Little is going on yet.", turn, secret=False))
        if len(hooks) == HOOKS:
            break
    return hooks


def _identity(lead: _Lead) -> tuple[str, frozenset[str]]:
    return lead.kind, frozenset(lead.roles.values())


def _leads(society: Society) -> Iterator[_Lead]:
    """Its situations, its deaths and secrets, and each person's strongest feelings."""
    labels, entries = labels_of(society), {each.id: each for each in society.chronicle()}
    living = [name for name in labels if society.person(name).alive]

    def told(text: str, entry: int | None, otherwise: str = "") -> str:
        story = sentence(otherwise, labels.values()) if entry is None else society.retell(entry)
        return f"{sentence(text, labels.values())} {story}"

    for each in society.situations():
        cause = each.cause
        deed = cause.kind, cause.actor, cause.target
        ids = [e.id for e in entries.values() if (e.kind, e.actor, e.target) == deed]
        facts = partial(told, each.text, max(ids, default=None), cause.text)
        dated = cause.cause not in ("authored", "bond")
        yield _Lead(
            each.kind,
            each.title,
            each.roles,
            facts,
            (cause.time or each.since).seconds if dated else None,
        )
    kinds = society.definitions(DeedKind)
    for entry in entries.values():
        role = kinds[entry.kind].role if entry.kind in kinds else None
        lost = {"death": entry.actor, "killing": entry.target}.get(role or "")
        if lost in labels and not society.person(lost).alive:
            ties = [t for t in society.ties(target=lost) if t.source in living and t.zone in _FOND]
            if ties and (mourner := max(ties, key=lambda tie: tie.score).source):
                facts = partial(told, f"{labels[mourner]} mourns {labels[lost]}", entry.id)
                roles = {"mourner": mourner, "lost": lost}
                # Its story names the killer, so it is a secret for as long as they are.
                roles |= {"killer": entry.actor} if entry.actor in labels.keys() - {lost} else {}
                yield _Lead("mourning", "Mourning", roles, facts, entry.time.seconds)
    for name in living:
        for secret in society.secrets(name):
            if secret.id in entries and secret.actor in living:
                facts = partial(told, f"{labels[name]} is keeping a secret", secret.id)
                kind = "guilt" if secret.actor == name else "confidence"
                roles = {"keeper": name, "doer": secret.actor}
                yield _Lead(kind, "A secret", roles, facts, secret.time.seconds)
        for other in (*society.foes(name)[:1], *society.friends(name)[:1]):
            if other in living:
                fond, loved = (society.zone(*p) in _FOND for p in ((name, other), (other, name)))
                kind = "devotion" if fond else "false friend" if loved else "grudge"
                facts = partial(_brief, society, name, other)
                yield _Lead(kind, kind.capitalize(), {"one": name, "other": other}, facts, None)


def _brief(society: Society, one: str, other: str) -> str:
    return society.why(one, other).brief
