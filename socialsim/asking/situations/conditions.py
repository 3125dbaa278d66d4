"""Tests a condition of particular people, and lists those of whom it might hold."""

import math
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np

from socialsim.asking.situations.kinds import Condition
from socialsim.asking.situations.popularity import Popularity
from socialsim.engine.agents import GONE
from socialsim.outputs.values import SECONDS_PER_DAY, ZoneKind
from socialsim.rules.arrays import Bools, Ints
from socialsim.rules.zones import CLEAR
from socialsim.state.context import Context
from socialsim.state.deed_kinds import DeedKind, built_in_deeds
from socialsim.state.ledger import TieReason, reasons_of
from socialsim.state.people import groups_of
from socialsim.systems.attraction import Attractions

Cast = Mapping[str, int]
"""The slot of whoever fills each role."""

# These say that a deed did not happen.
_DENIALS = ("deed.invented", "deed.disproved")
_FULL_SCORE, _FULL_FOES = 20.0, 10.0


class ConditionTest:
    """A condition, in the form that is quick to try."""

    def __init__(self, condition: Condition, built_in: bool) -> None:
        ours = built_in_deeds() if built_in else ()
        self._roles = {each.role for each in ours if each.role and each.name in condition.did}
        self.condition, self.roles, self.links = condition, condition.roles, condition.links
        self.source, self.target = condition.source, condition.target or ""
        self.needs_tie = condition.needs_tie
        self.has_size = (
            condition.loves or self.needs_tie or bool(condition.above and not self.target)
        )
        self._zones = np.array([not condition.zone or zone in condition.zone for zone in ZoneKind])
        self._limits = [
            (name, condition.above.get(name, -math.inf), condition.below.get(name, math.inf))
            for name in {**condition.above, **condition.below}
        ]
        self._reads_tie = bool(condition.zone or self._limits or condition.was)
        # What was done to someone is a fact, but whether they like the doer is theirs to say.
        self._reads_liking = bool(condition.zone or condition.was) or any(
            name in ("score", "affinity") for name, _, _ in self._limits
        )
        self._days = condition.within_days or 1e12

    def holds(self, context: Context, cast: Cast) -> bool:
        condition, source = self.condition, cast[self.source]
        if not self.target:
            return self.holds_of_one(context, source)
        target = cast[self.target]
        if condition.loves and not love(context, source, target):
            return False
        if self._reads_tie and not self._tie_holds(context, source, target):
            return False
        if condition.attracts and context[Attractions].find(source, target) < 0:
            return False
        if condition.bond and not any(
            (kind, target) in context.bonds.of(source) for kind in condition.bond
        ):
            return False
        return not condition.did or self.deed(context, cast) is not None

    def size(self, context: Context, source: int, target: int) -> float:
        """Of the feeling that it tests, if it `has_size`."""
        if self.condition.loves:
            return love(context, source, target)
        if self.needs_tie:
            return abs(context.scoring.score(context.ties.find(source, target))) / _FULL_SCORE
        return abs(context[Popularity].balance(source)) / _FULL_FOES

    def deed(self, context: Context, cast: Cast) -> TieReason | None:
        """The latest reason that bears out `did`."""
        actor, target = cast[self.source], cast[self.target]
        row = context.ties.find(cast[self.condition.known_to or self.target], actor)
        earliest = context.clock.now - self._days * SECONDS_PER_DAY
        found = [
            each
            for each in (reasons_of(context, row) if row >= 0 else ())
            if (deed := each.deed) and self._is_meant(deed.kind) and each.seconds >= earliest
            if each.message and each.message.id not in _DENIALS
            if (deed.actor.slot, deed.target.slot) == (actor, target)
        ]
        return max(found, key=lambda each: (each.seconds, abs(each.amount)), default=None)

    def _is_meant(self, kind: DeedKind) -> bool:
        """In a built-in situation, a deed is one with that role, whatever it is called."""
        return kind.role in self._roles if self._roles else kind.name in self.condition.did

    def fitting(self, context: Context, rows: Ints) -> Bools:
        """Which of these ties pass its tests of a tie."""
        fits: Bools = self._zones[context.ties.zone[rows]]
        if self.condition.was:
            fits &= self._was(context, rows)
        for name, floor, ceiling in self._limits:
            at = fits.nonzero()[0]
            values = _values(context, name, rows[at])
            fits[at] = (values > floor) & (values < ceiling)
        return fits

    def pairs(self, context: Context, slots: Ints) -> Iterable[tuple[int, int]]:
        """For a round over these people: sources and targets, of a test that needs no tie."""
        condition, table = self.condition, context[Attractions]
        if condition.did:
            ties, rows = context.ties, context.ties.rows_of_many(slots)[0]
            rows = rows[ties.newest_reason[rows] >= 0]
            return zip(ties.target[rows].tolist(), ties.source[rows].tolist(), strict=True)
        found: list[tuple[int, int]] = []
        if condition.attracts or condition.loves:
            rows = table.rows_of_many(slots)[0]
            ends = table.source[rows].tolist(), table.target[rows].tolist()
            found += zip(*(ends if condition.attracts else ends[::-1]), strict=True)
        if not condition.attracts and (bonds := context.bonds.by_slot):
            found += sorted({(a, b) for a in slots.tolist() for _, b in bonds.get(a, ())})
        return found

    def others(self, context: Context, cast: Cast, role: str) -> list[int]:
        """Who might fill `role`, given those of its roles that are filled. It may list too many."""
        condition, ties = self.condition, context.ties
        if condition.did:
            return self._others_in_deed(context, cast, role)
        outward = role == self.target
        known = cast[self.source if outward else self.target]
        bonded = {other for _, other in context.bonds.of(known)}
        if condition.bond:
            return sorted(bonded)
        if condition.attracts or condition.loves:
            table = context[Attractions]
            if outward == condition.attracts:
                drawn = table.target[table.rows_of(known)]
            else:
                drawn = table.source[table.rows_toward(known)]
            return sorted(bonded.union(drawn.tolist()))
        rows = ties.rows_of(known) if outward else ties.rows_toward(known)
        ends = ties.target if outward else ties.source
        return list(ends[rows[self.fitting(context, rows)]].tolist())

    def _others_in_deed(self, context: Context, cast: Cast, role: str) -> list[int]:
        """A deed is remembered on the tie from whoever knows of it to the doer."""
        ties, knower = context.ties, self.condition.known_to or self.target
        if role == self.source and knower in cast:
            return list(ties.target[ties.rows_of(cast[knower])].tolist())
        if role == knower and self.source in cast:
            return list(ties.source[ties.rows_toward(cast[self.source])].tolist())
        row = ties.find(cast[knower], cast[self.source])
        deeds = (each.deed for each in (reasons_of(context, row) if row >= 0 else ()))
        return sorted({deed.target.slot for deed in deeds if deed} - {GONE})

    def next_role(self, cast: Cast) -> str | None:
        """A role that `others` can fill."""
        first, second = self.source, self.condition.known_to or self.target
        if not self.links or (first not in cast and second not in cast):
            return None
        return next((role for role in (first, second, self.target) if role not in cast), None)

    def holds_of_one(self, context: Context, slot: int) -> bool:
        condition = self.condition
        if condition.dead and not context.people.dead.item(slot):
            return False
        if condition.group and set(condition.group).isdisjoint(
            groups_of(context.people.by_slot[slot])
        ):
            return False
        for name, floor, ceiling in self._limits:
            if not floor < context[Popularity].measure(name, slot) < ceiling:
                return False
        return True

    def _tie_holds(self, context: Context, source: int, target: int) -> bool:
        ties, scoring = context.ties, context.scoring
        row = ties.find(source, target)
        if not self._zones.item(ties.zone.item(row) if row >= 0 else CLEAR):
            return False
        if row < 0:
            unknown = self._limits and not context.people.acts.item(source)
            return not (self.needs_tie or (unknown and not self.condition.loves))
        if self.condition.was and not self._was(context, row):
            return False
        for name, floor, ceiling in self._limits:
            value = scoring.score(row) if name == "score" else scoring.variable(row, name)
            if not floor < value < ceiling:
                return False
        own = context.people.acts.item(source) or ties.host_set.item(row) or self.condition.loves
        return bool(own or not self._reads_liking)

    def _was(self, context: Context, rows: Ints | int) -> Any:
        ties = context.ties
        until = ties.friend_until if self.condition.was == "friend" else ties.foe_until
        return until[rows] >= np.float32(context.clock.now / SECONDS_PER_DAY - self._days)


def love(context: Context, lover: int, beloved: int) -> float:
    """How strong it is, or 0. A bond, or an attraction that the host has set, counts in full."""
    table = context[Attractions]
    row = table.find(beloved, lover)
    if row >= 0 and table.authored.item(row):
        return 1.0
    if lover in context.bonds.by_slot and beloved in context.bonds.partners(lover):
        return 1.0
    if row < 0 or not context.people.acts.item(lover):
        return 0.0
    return max(context.ties.affinity_of(lover, beloved), 0.1)


def _values(context: Context, name: str, rows: Ints) -> Any:
    if name == "score":
        return context.scoring.scores(rows)
    if name == "affinity":
        return context.ties.affinity[rows]
    field = context.scoring.fields.get(name)
    return np.zeros(len(rows)) if field is None else context.ties.variables[rows, field]
