"""Finds who fills the roles of a kind of situation, by walking out from a few people."""

from collections.abc import Callable

import numpy as np

from socialsim.asking.situations.conditions import Cast, ConditionTest
from socialsim.asking.situations.kinds import SituationKind
from socialsim.rules.arrays import Ints
from socialsim.state.context import Context

Key = tuple[int, ...]


class Pattern:
    def __init__(self, kind: SituationKind) -> None:
        self.kind, self.roles = kind, kind.roles
        self.when, self._unless, lasting = (
            [ConditionTest(each, built_in=kind.text is None) for each in conditions]
            for conditions in (kind.when, kind.unless, kind.lasts_while)
        )
        self._lasting = lasting or self.when
        self.dead = {each.source for each in kind.when if each.dead}
        self.longest_memory_days = max(each.within_days or 0.0 for each in kind.when)
        self._first = next((test for test in self.when if test.links), None)
        self._untried: dict[tuple[str, ...], list[ConditionTest]] = {}

    def key(self, cast: Cast) -> Key:
        """Casts that have the same key are one situation."""
        one_per = self.kind.one_per
        return tuple(sorted(map(cast.__getitem__, one_per)) or map(cast.__getitem__, self.roles))

    def lasts(self, context: Context, cast: Cast) -> bool:
        return all(test.holds(context, cast) for test in self._lasting) and not any(
            test.holds(context, cast) for test in self._unless
        )

    def can_fill(self, context: Context, cast: Cast) -> bool:
        dead = context.people.dead.item
        return all(dead(slot) == (role in self.dead) for role, slot in cast.items())

    def among(self, context: Context, slots: Ints, barred: Callable[[Key], bool]) -> list[Cast]:
        """The casts that start from these people. A round over everyone finds every cast.

        It may leave out those whose key is `barred`.
        """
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
        found: list[Cast] = []
        keyed = bool(starts) and starts[0].keys() >= set(self.kind.one_per or self.roles)
        for cast in starts:
            if not (keyed and barred(self.key(cast))):
                self._extend(context, cast, found)
        return found

    def strengths(self, context: Context, casts: list[Cast]) -> list[float]:
        """The mean size of the feelings that each is made of. Devotion or hatred is about 1."""
        totals, tests = [0.0] * len(casts), [test for test in self.when if test.has_size]
        for test in tests:
            # Many casts share a pair, as the suitors of one beloved do.
            pairs = [(cast[test.source], cast.get(test.target, -1)) for cast in casts]
            sizes = {pair: test.size(context, *pair) for pair in set(pairs)}
            totals = [total + sizes[pair] for total, pair in zip(totals, pairs, strict=True)]
        return [round(total / len(tests), 9) if tests else 1.0 for total in totals]

    def _promising(self, context: Context, first: ConditionTest, rows: Ints) -> Ints:
        """Rules out most ties at once, by the tests of the tie and of the one that comes back."""
        for test in self.when:
            if len(rows) and test.needs_tie and test.roles == first.roles:
                rows = rows[test.fitting(context, rows)]
            elif len(rows) and test.needs_tie and test.roles == first.roles[::-1]:
                back = context.ties.reverse[rows]
                rows = rows[np.logical_and(back != rows, test.fitting(context, back))]
        return rows

    def _extend(self, context: Context, cast: Cast, found: list[Cast]) -> None:
        """Add to `found` each way of filling the remaining roles."""
        if (untried := self._untried.get(filled := tuple(cast))) is None:
            ready = (test for test in self.when if set(test.roles) <= set(filled))
            untried = [test for test in ready if len(filled) <= 2 or filled[-1] in test.roles]
            self._untried[filled] = untried
        for test in untried:
            if not test.holds(context, cast):
                return
        if not self.can_fill(context, cast):
            return
        if len(cast) == len(self.roles):
            if not any(test.holds(context, cast) for test in self._unless):
                found.append({role: cast[role] for role in self.roles})
            return
        for test in self.when:
            if role := test.next_role(cast):
                for slot in test.others(context, cast, role):
                    if slot not in cast.values():
                        self._extend(context, {**cast, role: slot}, found)
                return
