"""Reading a scene's story, and naming every mistake in it."""

import difflib
import math
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import Any

from pydantic import ValidationError

from socialsim import DeedKind, Milestone, Place, Request, SocialSimError, Society
from socialsim.inputs.errors import suggestion
from socialsim.inputs.fields import KeyPath, dotted
from socialsim.outputs.wording import counted
from socialsim.story.case import Account, Case, Earlier, Law, Table
from socialsim.story.plot import (
    LEAST_NIGHT_CAST,
    PARTS,
    Act,
    Campaign,
    Claim,
    Clue,
    HearingRules,
    Lead,
    MoveKind,
    Mystery,
    Night,
    Past,
    Plot,
    Village,
    adults,
    voters,
)
from socialsim.story.timing import moment_of

Mistake = tuple[KeyPath, str]

_MOST_VOTERS = 200
"""The ending shows every voter, and the tally is counted on every tick."""
_LEAST_CAST = 10
_DEFAULT_MOVES = 8
_MISSPELLING_SIMILARITY = 0.8
_PLAIN_MOVES: tuple[MoveKind, ...] = ("praise", "insult", "gift", "ask", "tell", "mediate")
_NIGHT_MOVES: tuple[MoveKind, ...] = (
    *("ask", "confront", "gift", "tell"),
    *("plead", "vouch", "mediate", "invite"),
)

_TABLES: dict[str, type[Table]] = {
    "": Plot,
    "leads": Lead,
    "acts": Act,
    "mystery": Mystery,
    "clues": Clue,
    "past": Past,
    "night": Night,
    "villages": Village,
    "case": Case,
    "campaign": Campaign,
    "hearing": HearingRules,
    **dict.fromkeys(("secret", "lies", "smears"), Claim),
}
_NAMES_SOMEONE = {"accused", "accuser", "name", "actor", "target", "suspects", "culprit", "dancers"}
_DEED = DeedKind, "kind of deed"
_NAMES_DEFINITION: dict[str, tuple[type[Any], str]] = {
    **dict.fromkeys(("kind", "crime", "testimony", "favour", "plea"), _DEED),
    **dict.fromkeys(("sighting", "retraction", "alibi", "bribe"), _DEED),
    **dict.fromkeys(("false_account", "second_account", "wrongs"), _DEED),
    **dict.fromkeys(("vote", "request"), (Request, "request")),
    "after": (Milestone, "milestone"),
    **dict.fromkeys(("place", "places"), (Place, "place")),
}
_NEEDS_A_VOTE = (
    *("accuser", "votes_needed", "evidence", "won", "lost"),
    *("acts", "vote", "mystery", "campaign", "hearing", "endings"),
)


def read_plot(society: Society, *, source: str | None = None) -> Plot:
    """The story of a society's scene. Every mistake is listed, under the name of its `source`."""
    scene = society.scene
    try:
        plot = Plot.model_validate(scene.notes.get("story", {}))
        # People may leave once it runs, which is no mistake in the file.
        mistakes = list(_misfits(plot, society)) if society.tick == 0 else []
    except ValidationError as error:
        mistakes = [_mistake(dict(found)) for found in error.errors()]
    if mistakes:
        count = f"{len(mistakes)} mistakes" if len(mistakes) > 1 else "a mistake"
        where = f"{source}: " if source else ""
        lines = [f"{where}{dotted(('notes', 'story', *place))}: {text}" for place, text in mistakes]
        raise SocialSimError("\n".join([f"The scene's story has {count}:", *lines]))
    return plot if plot.acts else plot.model_copy(update={"acts": [_only_act(plot)]})


def is_dealt(society: Society, plot: Plot) -> bool:
    return plot.dealt or (plot.player in society and "diary" in society.person(plot.player).notes)


def _only_act(plot: Plot) -> Act:
    return Act(
        title="Before the bell" if plot.has_goal else "Free play",
        moves=plot.moves or (_DEFAULT_MOVES if plot.has_goal else None),
        offers=list(_NIGHT_MOVES if plot.night else _PLAIN_MOVES),
    )


def _mistake(found: dict[str, Any]) -> Mistake:
    # pydantic ends the place of a bad key with this marker.
    place = tuple(key for key in found["loc"] if key != "[key]")
    return place, _wording(place, found)


def _wording(place: KeyPath, found: dict[str, Any]) -> str:
    if found["type"] == "extra_forbidden":
        table = _TABLES.get(next((k for k in place[-2::-1] if isinstance(k, str)), ""), Account)
        return f"there is no such key.{suggestion(str(place[-1]), table.model_fields)}"
    if found["type"] == "missing":
        return "this key is needed. Add it."
    if found["type"] in ("too_short", "too_long"):
        sizes = found["ctx"]
        bound = "least" if found["type"] == "too_short" else "most"
        limit = sizes.get("min_length") or sizes["max_length"]
        return f"list at {bound} {limit}, not {len(found['input'])}."
    if found["type"] in ("model_type", "dict_type"):
        return f"give a table of keys, not {found['input']!r:.60}."
    return f"{found['msg'].replace('Input should be', 'give')}, not {found['input']!r:.60}."


def _misfits(plot: Plot, society: Society) -> Iterator[Mistake]:
    # Each call of `definitions` copies them all.
    cast, defined = voters(society, plot), cache(society.definitions)
    for place, value in _values(plot):
        if isinstance(value, Claim) and value.actor == value.target:
            yield place, "the actor and the target must differ."
        key = next(key for key in place[::-1] if isinstance(key, str))
        own_word = place[0] == "villages" and key != "wrongs"
        if not isinstance(value, str) or own_word or (plot.night and value in PARTS):
            continue
        if key in _NAMES_SOMEONE and value == plot.player:
            yield place, f"{value!r} is the player. Name somebody else."
        elif key in _NAMES_SOMEONE and value not in society:
            yield place, f"there is nobody named {value!r}.{suggestion(value, cast)}"
        elif key in _NAMES_DEFINITION:
            yield from _undefined(defined, place, value, *_NAMES_DEFINITION[key])
    for table in ("evidence", "lines"):
        for kind in getattr(plot, table):
            yield from _undefined(defined, (table, kind), kind, *_DEED)
    # In a small cast, the deal may give a second part to one of the author's leads.
    dealt = is_dealt(society, plot)
    for at, lead in enumerate(plot.leads):
        if plot.lead(lead.name) is not lead and not dealt:
            yield ("leads", at, "name"), f"{lead.name!r} is a lead already. Keep one entry."
    for name in (each for each in plot.callings if each not in society and not dealt):
        yield ("callings", name), f"there is nobody named {name!r}.{suggestion(name, cast)}"
    if plot.villages and not plot.night:
        yield ("villages",), "these need a `night`."
    for at, village in enumerate(() if dealt else plot.villages):
        for name in (each for each in village.labels if each not in society):
            cause = f"there is nobody named {name!r}.{suggestion(name, cast)}"
            yield ("villages", at, "labels", name), cause
    yield from _past_misfits(plot)
    yield from _ware_misfits(plot, society)
    yield from _act_misfits(plot, society)
    yield from _goal_misfits(plot, len(cast), society.scene.days)
    yield from _night_misfits(plot, len(adults(society, plot))) if plot.night else ()


def _values(value: object, place: KeyPath = ()) -> Iterator[tuple[KeyPath, object]]:
    """Everything in the story's tables and lists, with its place."""
    if isinstance(value, Earlier | Law):
        # The one may name someone who has since been banished, and the other is no author's.
        return
    inner = value if isinstance(value, Table) else enumerate(value if type(value) is list else ())
    for key, item in inner:
        yield (*place, key), item
        yield from _values(item, (*place, key))


def _undefined(
    defined: Callable[[Any], Mapping[str, object]],
    place: KeyPath,
    name: str,
    kind: type[Any],
    noun: str,
) -> Iterator[Mistake]:
    if name not in (known := defined(kind)):
        yield place, f"there is no {noun} {name!r}.{suggestion(name, known)}"


def _past_misfits(plot: Plot) -> Iterator[Mistake]:
    try:
        if plot.past and not plot.dealt:
            Society(settings=plot.past.settings).close()
    except SocialSimError as error:
        yield ("past", "settings"), " ".join(str(error).split())


def _ware_misfits(plot: Plot, society: Society) -> Iterator[Mistake]:
    """Items have no definitions, so a ware is suspect only if it nearly matches a taste."""
    if not plot.wares:
        return
    items = {item for name in society.names() for item in society.person(name).traits["tastes"]}
    folded = {item.casefold(): item for item in sorted(items)}
    for at, ware in enumerate(plot.wares):
        near = difflib.get_close_matches(ware.casefold(), folded, 1, _MISSPELLING_SIMILARITY)
        if near and ware not in items:
            cure = f"Did you mean {folded[near[0]]!r}? If not, add it to someone's `tastes`."
            yield ("wares", at), f"nobody has a taste for {ware!r}. {cure}"


def _act_misfits(plot: Plot, society: Society) -> Iterator[Mistake]:
    milestones, last = society.definitions(Milestone), -math.inf
    if plot.acts and plot.moves:
        yield ("moves",), "each act has its own `moves`. Remove this key."
    for at, act in enumerate(plot.acts):
        if (act.after is None) != (at == 0):
            yield ("acts", at, "after"), "name a milestone for each act but the first."
        elif act.after in milestones:
            if (moment := moment_of(milestones[act.after])) <= last:
                yield ("acts", at, "after"), "this must come later than the act before."
            last = moment


def _goal_misfits(plot: Plot, cast: int, days: float | None) -> Iterator[Mistake]:
    if not plot.has_goal:
        for key in _NEEDS_A_VOTE:
            if getattr(plot, key):
                yield (key,), "this needs a vote. Name the `accused` too."
        return
    yield from () if plot.night else _party_misfits(plot)
    if plot.hearing and cast <= len({plot.accused, plot.accuser} - {None}):
        yield ("hearing",), "nobody is left to stand behind a claim. Add more people."
    if plot.mystery and cast < _LEAST_CAST:
        yield ("mystery",), f"it takes {_LEAST_CAST} people to cast one, and there are {cast}."
    if days is None:
        yield ("accused",), "the vote falls at the scene's end. Give the scene its `days`."
    if cast > _MOST_VOTERS:
        yield ("accused",), f"a vote takes at most {_MOST_VOTERS} people, and there are {cast:,}."
    if (plot.votes_needed or 0) > cast:
        yield (
            ("votes_needed",),
            f"the scene has only {counted(cast, 'voter')}. Ask for fewer votes.",
        )


def _party_misfits(plot: Plot) -> Iterator[Mistake]:
    for key in ("request", "plea") if plot.hearing else ():
        if getattr(plot.hearing, key) is None:
            yield ("hearing", key), "this is missing."
    if plot.accuser == plot.accused:
        yield ("accuser",), "the accuser and the accused must differ."
    for key in ("mystery", "campaign"):
        if getattr(plot, key) and plot.accuser is None:
            yield (key,), "this needs an `accuser`."
    if plot.accused in plot.suspects:
        yield ("mystery", "suspects"), "the accused is innocent. Leave them out."
    if plot.mystery and len({*plot.suspects}) < 2:
        yield ("mystery", "suspects"), "name at least two different people."
    if plot.mystery and plot.mystery.culprit not in (None, *plot.suspects):
        yield ("mystery", "culprit"), "name one of the `suspects`."


def _night_misfits(plot: Plot, cast: int) -> Iterator[Mistake]:
    assert plot.mystery and plot.night
    if plot.case is None:
        given: dict[KeyPath, object] = {("accused",): plot.accused, ("accuser",): plot.accuser}
        given |= {
            ("mystery", k): getattr(plot.mystery, k) for k in ("suspects", "culprit", "clues")
        }
        for place in (place for place, value in given.items() if value):
            yield place, "with a `night`, the seed chooses this. Remove one or the other."
    for key in (each for each in ("vote", "evidence") if getattr(plot, each)):
        yield (key,), "with a `night`, each voter has one doubt instead. Remove one or the other."
    if plot.hearing is None:
        yield ("hearing",), "a `night` needs this: it is where the culprit is named."
    if len({*plot.night.places}) < len(plot.night.places):
        yield ("mystery", "night", "places"), "name each place once."
    if cast < (least := LEAST_NIGHT_CAST):
        yield ("mystery", "night"), f"it takes {least} adults to cast one, and there are {cast}."
