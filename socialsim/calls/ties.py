"""Authoring ties."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import ArrayLike

from socialsim.calls import checks
from socialsim.calls.door import Door, changes, changes_and_reports
from socialsim.definitions import Group, Variable
from socialsim.errors import SocialSimError
from socialsim.limits import MAX_TIES
from socialsim.rules.arrays import distinct, pair_keys
from socialsim.state.ledger import UNDATED, Account, Cause
from socialsim.state.tie_life import classify, drop_tie, make_tie, make_ties, note, rescoring


class TieCalls(Door):
    @changes_and_reports
    def set_affinity(
        self,
        a: str,
        b: str,
        value: float | None,
        baseline: float | None = None,
        pinned: bool | None = None,
        *,
        reason: str | None = None,
    ) -> None:
        """Author the tie a→b. It decays toward `baseline`; if `pinned`, only you change it.

        None keeps what the tie had. `reason` is what `why` will say of the change.
        """
        state, ties = self._state, self._state.ties
        source, target = checks.pair(state.roster, a, b)
        value = ties.affinity_of(source, target) if value is None else value
        value = checks.number("An affinity", value, -1, 1)
        baseline = None if baseline is None else checks.number("A baseline", baseline, -1, 1)
        pinned = None if pinned is None else checks.flag("pinned", pinned)
        reason = None if reason is None else checks.text("A reason", reason)

        row = self._authored_tie(source, target)
        change = ties.write_one(row, value, Cause.AUTHORED)
        if reason is not None:
            # What is set before the clock starts is history, and has no date.
            seconds = state.clock.now if state.clock.tick else UNDATED
            note(state, row, Cause.AUTHORED, change, Account(reason), seconds)
        if baseline is not None:
            ties.baseline[row] = baseline
        if pinned is not None:
            ties.pinned[row] = pinned
            ties.movable[row] = state.roster.has_affinity[source] and not pinned
        classify(state, np.array([row]), afresh=True)

    @changes
    def set_affinities(
        self,
        sources: Iterable[str],
        targets: Iterable[str],
        values: ArrayLike,
        *,
        lasting: bool = True,
    ) -> None:
        """`set_affinity` for many ties at once.

        Unless `lasting`, they count as having arisen by themselves, and may be forgotten.
        """
        state, ties = self._state, self._state.ties
        holders = checks.slots(state.roster, "sources", sources)
        others = checks.slots(state.roster, "targets", targets)
        if len(holders) != len(others):
            raise SocialSimError(f"There are {len(holders)} sources but {len(others)} targets.")
        affinities = checks.numbers("values", values, (len(holders),), -1, 1)
        lasting = checks.flag("lasting", lasting)
        if (holders == others).any():
            raise SocialSimError(
                f"Item {(holders == others).argmax()} ties somebody to themselves."
            )
        if len(distinct(pair_keys(holders, others))) < len(holders):
            raise SocialSimError("A pair is given more than once. Give each tie one value.")
        rows = ties.find_many(holders, others)
        new = rows < 0
        if len(ties) + new.sum() > MAX_TIES:
            raise SocialSimError(f"A society holds at most {MAX_TIES:,} ties.")

        rows[new] = make_ties(state, holders[new], others[new])
        ties.authored[rows] |= lasting
        ties.write(rows, affinities, Cause.AUTHORED, author=True)
        classify(state, rows, afresh=True)

    @changes_and_reports
    def adjust_affinity(self, a: str, b: str, amount: float, reason: str | None = None) -> None:
        """Add `amount` to the tie a→b, stopping at ±1. `why` gives the `reason`, dated."""
        state = self._state
        source, target = checks.pair(state.roster, a, b)
        amount = checks.number("An amount", amount, -2, 2)
        reason = None if reason is None else checks.text("A reason", reason)

        row = self._authored_tie(source, target)
        change = state.ties.write_one(row, state.ties.affinity.item(row) + amount, Cause.AUTHORED)
        if reason is not None:
            note(state, row, Cause.AUTHORED, change, Account(reason), state.clock.now)
        classify(state, np.array([row]), afresh=True)

    @changes_and_reports
    def set_variable(self, a: str, b: str, variable: str, value: float) -> None:
        """Author one variable of the tie a→b, such as "trust"."""
        state = self._state
        source, target = checks.pair(state.roster, a, b)
        signed = state.library.get(Variable, variable).signed
        value = checks.number(variable, value, -1 if signed else 0, 1)

        row = self._authored_tie(source, target)
        if variable == "affinity":
            state.ties.write_one(row, value, Cause.AUTHORED)
        else:
            state.ties.variables[row, state.scoring.fields[variable]] = value
        classify(state, np.array([row]), afresh=True)

    @changes_and_reports
    def remove_tie(self, a: str, b: str) -> None:
        """Remove the tie a→b, if there is one. The other direction stays."""
        row = self._state.ties.find(*checks.pair(self._state.roster, a, b))
        if row >= 0:
            drop_tie(self._state, row, "removed")

    @changes_and_reports
    def set_prior(self, a: str, b: str, points: float) -> None:
        """Add `points` to a's score for b, whenever they have a tie: goodwill, or distrust."""
        state = self._state
        pair, points = checks.pair(state.roster, a, b), checks.number("A prior", points)
        rows = np.array([state.ties.find(*pair)])
        with rescoring(state, rows[rows >= 0]):
            state.scoring.pair_priors[pair] = points

    @changes_and_reports
    def set_group_prior(self, group: str, toward: str, points: float) -> None:
        """As `set_prior`, from every member of `group` to every member of `toward`."""
        state = self._state
        pair = state.library.get(Group, group).name, state.library.get(Group, toward).name
        points = checks.number("A prior", points)
        with rescoring(state, state.ties.rows_of_many(state.roster.group_members(group))[0]):
            state.scoring.group_priors[pair] = points

    def _authored_tie(self, source: int, target: int) -> int:
        row = self._state.ties.find(source, target)
        row = row if row >= 0 else make_tie(self._state, source, target)
        self._state.ties.authored[row] = True
        return row
