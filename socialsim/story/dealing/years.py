"""Plays a village's earlier nights and their verdicts again, and then deals tonight's."""

from collections.abc import Callable, Sequence
from typing import Any

from socialsim import BondKind, Society
from socialsim.story.case import HARDSHIPS, Earlier
from socialsim.story.circles import kin_of
from socialsim.story.dealing.night import Night
from socialsim.story.dealing.past import pass_days
from socialsim.story.plot import Plot, voters

_DAYS_BETWEEN = 39
_TURNS = ("wedding", "parting")
"""What everyone would know of."""
_WARY = 2 / 3
_IN_LOVE = 0.9


def lay_out_night(
    society: Society, plot: Plot, story: dict[str, Any], earlier: Sequence[Earlier]
) -> dict[str, Any]:
    """The story, with its people chosen and its `case`.

    Earlier nights are cast again, to the same people, and their verdicts carried out.
    """
    night, news, cast_before = Night(society, plot, (), ()), None, len(voters(society, plot))
    exiles: dict[str, Callable[[], None]] = {}
    for outcome in earlier:
        since = society.time.seconds
        if outcome.returns:
            exiles[outcome.returns]()
        if outcome.left:
            exiles[outcome.left] = _banish(society, outcome.left)
        for couple in (each.people for each in outcome.decisions if each.outcome.weds):
            _marry(society, couple["a"], couple["b"])
        pass_days(society, _DAYS_BETWEEN)
        night = Night(society, plot, (*night.before, night), earlier[: len(night.before) + 1])
        turns = [e for e in society.chronicle() if e.time.seconds > since and e.kind in _TURNS]
        news = turns[-1].id if turns else None
    wins = sum("saved" in each.stars for each in earlier)
    hardships = [HARDSHIPS[(society.seed + len(earlier) + n) % len(HARDSHIPS)] for n in range(wins)]
    case = night.case().model_copy(update={"news": news, "hardships": hardships})
    for hardship in hardships:
        story = story | _harder(plot, hardship)
    night.hide_secrets(case)
    story = story | {"earlier": [each.model_dump(exclude_none=True) for each in earlier]}
    if plot.votes_needed:
        story["votes_needed"] = round(plot.votes_needed * len(voters(society, plot)) / cast_before)
    if lies := story.get("lies"):
        here = plot.village(society.seed)
        turn = plot.villages.index(here) if here else society.seed
        story["lies"] = [lies[(turn + len(earlier)) % len(lies)]]
    parts = {"@accused": night.accused, "@accuser": night.accuser, "@witness": case.witness}
    cast: dict[str, Any] = _cast(story, parts)
    return cast | {
        "accused": night.accused,
        "accuser": night.accuser,
        "mystery": cast["mystery"] | {"suspects": night.suspects, "culprit": night.culprit},
        "case": case.model_dump(exclude_defaults=True),
    }


def _harder(plot: Plot, hardship: str) -> dict[str, Any]:
    """The keys of the story that a hardship changes."""
    if hardship == "robbed":
        return {"wares": plot.wares[:1]}
    if hardship == "wary" and plot.campaign:
        often = {"every_minutes": max(plot.campaign.every_minutes * _WARY, 1.0)}
        return {"campaign": plot.campaign.model_dump() | often}
    return {"moves": max(plot.moves - 1, 1)} if hardship == "late" and plot.moves else {}


def _banish(society: Society, name: str) -> Callable[[], None]:
    """Returns what would bring them home, to the family and the feelings that they left."""
    person, bonds = society.person(name), [b for b in society.bonds(name) if not b.secret]
    ties = [*society.ties(name), *society.ties(target=name)]
    society.remove(name)

    def come_home() -> None:
        traits: dict[str, Any] = {**person.traits, "parents": []}
        society.add(name, label=person.label, position=person.position, **traits)
        kinds = society.definitions(BondKind)
        for bond in (each for each in bonds if each.target in society):
            if not (kinds[bond.kind].romantic and kin_of(society, bond.target, partners_only=True)):
                society.set_bond(name, bond.kind, bond.target)
        for tie in (each for each in ties if each.source in society and each.target in society):
            society.set_affinity(tie.source, tie.target, tie.affinity, reason="old times")

    return come_home


def _marry(society: Society, one: str, other: str) -> None:
    if one in society and other in society:
        society.set_bond(one, "spouse", other)
        for each in (a for a in society.attractions() if a.target in (one, other)):
            society.set_attraction(each.source, each.target, False)
        for pair in ((one, other), (other, one)):
            society.set_affinity(*pair, _IN_LOVE, reason="a letter that the tinker carried")


def _cast(value: Any, parts: dict[str, str]) -> Any:
    if isinstance(value, dict):
        cast = {key: _cast(each, parts) for key, each in value.items()}
        return {key: each for key, each in cast.items() if not _names_one_twice(each)}
    if isinstance(value, list):
        return [each for each in (_cast(v, parts) for v in value) if not _names_one_twice(each)]
    return parts.get(value, value) if isinstance(value, str) else value


def _names_one_twice(claim: Any) -> bool:
    return isinstance(claim, dict) and "actor" in claim and claim["actor"] == claim.get("target")
