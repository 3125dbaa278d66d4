"""Finds who fills the roles of a kind of situation, by walking out from a few people."""

from collections.abc import Iterable, Iterator
from statistics import fmean

import numpy as np

from socialsim.rules.arrays import Ints
from socialsim.state.context import Context
from socialsim.systems.situations.conditions import Cast, Test, love
from socialsim.systems.situations.kinds import SituationKind
from socialsim.systems.situations.sides import Regard

_FULL_SCORE, _FULL_FOES = 20.0, 10.0


class Pattern:
    def __init__(self, kind: SituationKind) -> None:
        self.kind, self.roles = kind, kind.roles
        self.when, self._unless = [*map(Test, kind.when)], [*map(Test, kind.unless)]
        self._lasting = [*map(Test, kind.lasts_while)] or self.when
        self._dead = {each.source for each in kind.when if each.dead}
        self.deeds = {name for each in kind.when for name in each.did}
        self.about_groups = any(each.group for each in (*kind.when, *kind.unless))
        self.longest_memory_days = max(each.within_days or 0.0 for each in kind.when)
        self._first = next((test for test in self.when if test.links), None)
        ends = (
            (test.condition.known_to, test.source) if test.condition.known_to else test.roles
            for test in (*self.when, *self._unless)
            if test.target
        )
        self._pairs = list({frozenset(pair): pair for pair in ends}.values())
        self._singles = list(dict.fromkeys(test.source for test in self.when if not test.target))
        self._ready: dict[tuple[str, ...], list[Test]] = {}

    def key(self, cast: Cast) -> tuple[int, ...]:
        """Casts that have the same key are one situation."""
        one_per = self.kind.one_per
        return tuple(sorted(map(cast.__getitem__, one_per)) or map(cast.__getitem__, self.roles))

    def lasts(self, context: Context, cast: Cast) -> bool:
        return all(test.holds(context, cast) for test in self._lasting) and not any(
            test.holds(context, cast) for test in self._unless
        )

    def can_fill(self, context: Context, cast: Cast) -> bool:
        dead = context.people.dead.item
        return all(dead(slot) == (role in self._dead) for role, slot in cast.items())

    def around(
        self, context: Context, pairs: Iterable[tuple[int, int]], people: Iterable[int]
    ) -> Iterator[Cast]:
        """The casts in which a condition is about one of these pairs, or these people."""
        for one, other in self._pairs:
            for a, b in pairs:
                yield from self._extend(context, {one: a, other: b})
                yield from self._extend(context, {one: b, other: a})
        for role in self._singles:
            for slot in people:
                yield from self._extend(context, {role: slot})

    def among(self, context: Context, slots: Ints) -> Iterator[Cast]:
        """The casts that start from these people. A round over everyone finds every cast."""
        first, ties = self._first, context.ties
        if first is None:
            starts = [{self.roles[0]: slot} for slot in slots.tolist()]
        elif first.needs_tie:
            rows = self._promising(context, first, ties.rows_of_many(slots)[0])
            ends = zip(ties.source[rows].tolist(), ties.target[rows].tolist(), strict=True)
            starts = [{first.source: a, first.target: b} for a, b in ends]
        else:
            second = first.condition.known_to or first.target
            starts = [{first.source: a, second: b} for a, b in first.pairs(context, slots)]
        for cast in starts:
            yield from self._extend(context, cast)

    def strength(self, context: Context, cast: Cast) -> float:
        """The mean size of the feelings that it is made of. Devotion or hatred is about 1."""
        sizes = []
        for test in self.when:
            source, target = cast[test.source], cast.get(test.target, -1)
            if test.condition.loves:
                sizes.append(love(context, source, target))
            elif test.needs_tie:
                terms = context.scoring.terms(context.ties.find(source, target))
                sizes.append(abs(sum(terms.values())) / _FULL_SCORE)
            elif not test.target and test.condition.above:
                regard = context[Regard]
                sizes.append(
                    abs(regard.foes.item(source) - regard.friends.item(source)) / _FULL_FOES
                )
        return round(fmean(sizes or [1.0]), 9)

    def _promising(self, context: Context, first: Test, rows: Ints) -> Ints:
        """Rules out most ties at once, by the tests of the tie and of the one that comes back."""
        for test in self.when:
            if len(rows) and test.needs_tie and test.roles == first.roles:
                rows = rows[test.fitting(context, rows)]
            elif len(rows) and test.needs_tie and test.roles == first.roles[::-1]:
                back = context.ties.reverse[rows]
                rows = rows[np.logical_and(back != rows, test.fitting(context, back))]
        return rows

    def _extend(self, context: Context, cast: Cast) -> Iterator[Cast]:
        if (ready := self._ready.get(filled := tuple(cast))) is None:
            ready = self._ready[filled] = [t for t in self.when if set(t.roles) <= set(filled)]
        for test in ready:
            if not test.holds(context, cast):
                return
        if not self.can_fill(context, cast):
            return
        if len(cast) == len(self.roles):
            if self.lasts(context, cast):
                yield {role: cast[role] for role in self.roles}
            return
        for test in self.when:
            if role := test.next_role(cast):
                for slot in test.others(context, cast, role):
                    if slot not in cast.values():
                        yield from self._extend(context, {**cast, role: slot})
                return
