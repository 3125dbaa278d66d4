"""A society as a campaign speaks of it, and in words how it has changed."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import compress
from typing import Self

from socialsim.core.bonding import Bond
from socialsim.outputs.events import Event
from socialsim.outputs.values import LEAST_SHOWN, Tie, ZoneKind
from socialsim.outputs.wording import sentence
from socialsim.society import Society
from socialsim.studies.attraction.cast import shifts_in, unruled_in
from socialsim.studies.attraction.trace import Pair, grounds_of
from socialsim.studies.attraction.words import tell_fleeting, tell_shift
from socialsim.studies.labels import labels_of

MANNER = {
    ZoneKind.WHITE: "devoted to",
    ZoneKind.GREEN: "friendly toward",
    ZoneKind.YELLOW: "undecided about",
    ZoneKind.RED: "wary of",
    ZoneKind.BLACK: "hostile to",
}
ZONE_WORDS = {zone: manner.split()[0] for zone, manner in MANNER.items()}


@dataclass(frozen=True)
class Picture:
    labels: Mapping[str, str]
    attractions: frozenset[Pair]
    feelings: Mapping[Pair, Tie]
    withheld: frozenset[Pair]
    """Attractions that must go unsaid, whether they hold or not."""
    bonds: tuple[Bond, ...]
    """Each once, from whichever of the two comes first in the cast."""
    dead: frozenset[str]
    situations: Mapping[tuple[str, frozenset[str]], str]
    """The words for each, by its kind and its people."""
    day: int | None
    """None until game time has passed."""

    @classmethod
    def of(cls, society: Society, *, withheld: Collection[Pair] = ()) -> Self:
        labels = labels_of(society)
        place = {name: number for number, name in enumerate(labels)}
        ties = sorted(society.ties(), key=lambda tie: (place[tie.source], place[tie.target]))
        pairs = frozenset((each.source, each.target) for each in society.attractions())
        bonds = tuple(bond for bond in society.bonds() if place[bond.source] < place[bond.target])
        dead = frozenset(compress(labels, ~society.people_arrays().alive))
        feelings = {(tie.source, tie.target): tie for tie in ties if tie.source not in dead}
        unsaid = [set(pair) for pair in pairs.intersection(withheld)]
        situations = {
            (each.kind, people): each.text
            for each in society.situations()
            for people in [frozenset(each.roles.values())]
            if not any(pair <= people for pair in unsaid)
        }
        shown, day = pairs.difference(withheld), society.time.day if society.tick else None
        return cls(labels, shown, feelings, frozenset(withheld), bonds, dead, situations, day)


def tell_bond(bond: Bond, labels: Mapping[str, str]) -> str:
    return f"{labels[bond.source]} is {labels[bond.target]}'s {bond.kind}"


def attraction_news(
    before: Picture, after: Picture, events: Sequence[Event], *, told: Pair | None
) -> Iterator[str]:
    """Each start and stop but the one already `told`, with its reason unless that is withheld."""
    labels = {**before.labels, **after.labels}
    shifts = {(shift.source, shift.target): shift for shift in shifts_in(events)}
    moved_by_feeling = unruled_in(events)
    starts, stops = after.attractions - before.attractions, before.attractions - after.attractions
    shown = set(before.attractions | after.attractions)
    for pair in (*sorted(starts - {told}), *sorted(stops - {told})):
        if pair in shifts and after.withheld.isdisjoint(grounds_of(shifts[pair])):
            # A reason may name an attraction that came and went between the two pictures.
            for ground in grounds_of(shifts[pair]):
                if ground not in shown:
                    shown.add(ground)
                    yield f"{tell_fleeting(ground, labels)}."
            yield f"{tell_shift(shifts[pair], labels)}."
        else:
            verb = "starts to attract" if pair in starts else "stops attracting"
            felt = pair in moved_by_feeling and set(pair) <= after.labels.keys()
            why = f", because of how {labels[pair[1]]} feels" if felt else ""
            yield f"{labels[pair[0]]} {verb} {labels[pair[1]]}{why}."


def feeling_news(before: Picture, after: Picture) -> Iterator[str]:
    """For the game master: every affinity that moved."""
    for (a, b), tie in after.feelings.items():
        old = before.feelings.get((a, b))
        zone, affinity = (old.zone, old.affinity) if old else (ZoneKind.YELLOW, 0.0)
        if zone != tie.zone or abs(tie.affinity - affinity) >= LEAST_SHOWN:
            was = "no tie" if old is None else f"{old.affinity:+.2f} ({ZONE_WORDS[old.zone]})"
            now = f"{tie.affinity:+.2f} ({ZONE_WORDS[tie.zone]})"
            yield f"{after.labels[a]} toward {after.labels[b]}: from {was} to {now}."


def situation_news(before: Picture, after: Picture) -> Iterator[str]:
    for key, text in after.situations.items():
        if key not in before.situations:
            yield f"New: {sentence(text, after.labels.values())}"
    for key, text in before.situations.items():
        if key not in after.situations:
            yield f"Over: {sentence(text, before.labels.values())}"


def manner_news(before: Picture, after: Picture, *, told: Pair | None) -> Iterator[str]:
    """For the players: only changes great enough to show."""
    for (a, b), tie in after.feelings.items():
        old = before.feelings.get((a, b))
        if (a, b) != told and tie.zone != (ZoneKind.YELLOW if old is None else old.zone):
            yield f"{after.labels[a]} is now {MANNER[tie.zone]} {after.labels[b]}."
