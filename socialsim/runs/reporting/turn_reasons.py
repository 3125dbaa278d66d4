"""Why each tie turned, from its reasons in the snapshots on either side of the turn."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

from socialsim.outputs.values import Reason
from socialsim.runs.recording import Checkpoint
from socialsim.runs.reporting.changes import SIDES, Pair
from socialsim.runs.reporting.events import Turn
from socialsim.runs.reporting.hearsay import false_rumor_behind
from socialsim.runs.reporting.words import ReportWords
from socialsim.society import Society

_FAINT = 0.004
# What came on the very tick of a turn tipped it, unless something far greater was at work.
_TIPPING_WEIGHT = 4.0


class TurnReasons:
    """Show it each snapshot, from the last to the first."""

    def __init__(
        self, turns: Iterable[Turn], moments: Sequence[Checkpoint], words: ReportWords
    ) -> None:
        self._words, self._moments = words, moments
        ticks = [each.tick for each in moments]
        self._before: defaultdict[int, list[Turn]] = defaultdict(list)
        """The turns, by the place of the snapshot that follows them."""
        for turn in turns:
            # A snapshot of the turn's own tick may have been stored before or after it.
            self._before[min(bisect_left(ticks, turn.tick + 1), len(ticks) - 1)].append(turn)
        self._after: dict[Pair, list[Reason]] = {}
        self.why: dict[Turn, str] = {}
        self.bonds: dict[Turn, str] = {}
        """What the second was to the first, on both sides of the turn."""
        self._bonds_after: dict[Pair, str] = {}

    def see(self, place: int, society: Society) -> None:
        earlier = self._before.get(place + 1, [])
        pairs = {turn.pair for turn in (*earlier, *self._before.get(place, ()))}
        present = [pair for pair in pairs if all(name in society for name in pair)]
        reasons = {pair: self._reasons(society, pair) for pair in present}
        bonds = {pair: _bond(society, pair) for pair in present}
        for turn in earlier:
            then, pair = self._moments[place].seconds, turn.pair
            self._explain(turn, reasons.get(pair, []), self._after.get(pair, []), then)
            if bonds.get(pair) == self._bonds_after.get(pair):
                self.bonds[turn] = bonds.get(pair, "")
        for turn in self._before.get(0, ()) if place == 0 else ():
            self._explain(turn, [], reasons.get(turn.pair, []), 0.0)
        self._after, self._bonds_after = reasons, bonds

    def _reasons(self, society: Society, pair: Pair) -> list[Reason]:
        return [
            replace(each, text=self._words("untrue", text=each.text))
            if false_rumor_behind(society, each)
            else each
            for each in society.why(*pair).reasons
        ]

    def _explain(self, turn: Turn, before: list[Reason], after: list[Reason], then: float) -> None:
        sign = 1 if SIDES[turn.new] > SIDES[turn.old] else -1
        past = [r for r in after if r.time is None or r.time.seconds <= turn.seconds]
        pulling = [r for r in past or before if sign * _worth(r) > _FAINT]
        # A drift counts for what its cause has gained since the snapshot before.
        gained = defaultdict[str, float](float)
        for reasons, side in ((after, sign), (before, -sign)):
            for reason in reasons:
                gained[reason.cause] += side * _worth(reason) * (reason.time is None)

        def push(reason: Reason) -> float:
            if reason.time is None:
                return min(gained[reason.cause], abs(_worth(reason)))
            weight = _TIPPING_WEIGHT if reason.time.seconds == turn.seconds else 1.0
            return abs(_worth(reason)) * weight * (reason.time.seconds >= then)

        tipped = max((r for r in pulling if push(r) > 0), key=push, default=None)
        standing = max(pulling, key=lambda reason: abs(_worth(reason)), default=None)
        texts = [tipped.text if tipped else self._words("faded" if after else "untraced")]
        # A tie that falls back to neither side has lost something, and needs no older reason.
        if standing and standing is not tipped and SIDES[turn.new]:
            texts = [*texts[: tipped is not None], standing.text]
        text = self._words.joined(dict.fromkeys(texts), "list-notes")
        self.why[turn] = self._words("because", text=text)


def _worth(reason: Reason) -> float:
    """A reason that leaves affinity alone can still move the score, by trust or betrayal."""
    others = reason.variables
    return reason.amount + 0.3 * (others.get("trust", 0.0) - others.get("betrayal", 0.0))


def _bond(society: Society, pair: Pair) -> str:
    kinds = (bond.kind for bond in society.bonds(pair[1]) if bond.target == pair[0])
    return ", ".join(society.translate("bond", kind, of=pair[1]) for kind in kinds)
