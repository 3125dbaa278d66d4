"""A tie's score: its variables, weighed as its holder weighs them, plus a prior."""

import math
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any, Self

import numpy as np
from pydantic import model_validator

from socialsim.engine.agents import Agent, Identities
from socialsim.engine.columns import Rows, column
from socialsim.engine.definitions import Definition, Reference
from socialsim.engine.library import Library
from socialsim.engine.roster import PersonColumns, Roster
from socialsim.engine.settings import Section
from socialsim.engine.table import Parts
from socialsim.inputs.fields import Name, NonNegative, Number
from socialsim.rules.arrays import Floats, Ints
from socialsim.rules.zones import CLEAR, ZoneRanges
from socialsim.state.people import groups_of
from socialsim.state.ties import Ties


class ZoneSettings(Section):
    section = "zones"

    hysteresis: NonNegative = 1.2
    """How many points a score must stray beyond its zone before it is classified afresh."""
    white_above: Number = 15.0
    """White begins above this score."""
    green_above: Number = 7.0
    """Green begins above this score."""
    yellow_above: Number = -5.0
    """Yellow begins above this score."""
    red_above: Number = -15.0
    """Red begins above this score; the rest is Black."""

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if not self.white_above > self.green_above > self.yellow_above > self.red_above:
            raise ValueError("the thresholds must fall from white to green, yellow and red")
        return self

    @property
    def floors(self) -> tuple[float, float, float, float]:
        return self.white_above, self.green_above, self.yellow_above, self.red_above

    @cached_property
    def ranges(self) -> ZoneRanges:
        return ZoneRanges(self.floors, self.hysteresis)


class Variable(Definition):
    """Something that a tie holds beside affinity, and that counts toward its score."""

    table = "variables"
    noun = "variable"

    weight: Number
    """The points of score that a value of 1 gives."""
    fade_per_day: NonNegative = 0.0
    """It fades as `exp(-fade_per_day * days)`."""
    signed: bool = True
    """Whether it runs from -1 to 1, or from 0 to 1."""

    @model_validator(mode="after")
    def _not_reserved(self) -> Self:
        if self.name == "prior":
            raise ValueError("'prior' is the name of a score's other term; choose another")
        if self.name == "affinity" and (self.fade_per_day or not self.signed):
            raise ValueError("affinity takes only a weight; it fades by decay.rate_per_day")
        return self

    def is_required(self) -> bool:
        return True

    def clamp(self, value: float) -> float:
        least = -1.0 if self.signed else 0.0
        return least if value < least else 1.0 if value > 1.0 else value


class Profile(Definition):
    """A way of weighing ties. A variable that it leaves out keeps its own weight."""

    table = "profiles"
    noun = "profile"

    weights: dict[Name, Number]
    """A weight for any variable, affinity included."""

    def references(self) -> Iterator[Reference]:
        return (Reference(("weights", name), Variable, name) for name in self.weights)


class Scoring(PersonColumns, guarded=False):
    """Keeps people's weights and the ties' priors in step with what defines them."""

    weights: Floats = column(float, width=0, saved=False)

    def __init__(self) -> None:
        super().__init__()
        self.pair_priors: dict[tuple[int, int], float] = {}
        self.group_priors: dict[tuple[str, str], float] = {}
        # Each variable but affinity, and its field in `ties.variables`.
        self.fields: dict[str, int] = {}

    def bind(self, parts: Parts) -> None:
        super().bind(parts)
        self._parts = parts
        self._roster = parts.of(Roster)
        self._ties = parts.of(Ties)
        self._library = parts.of(Library)

    def middle_of(self, zone: int) -> float:
        """The score at the middle of a zone. White and Black are taken to be 10 points wide."""
        floors = self._parts.of(ZoneSettings).floors
        edges = floors[0] + 10, *floors, floors[-1] - 10
        return (edges[zone] + edges[zone + 1]) / 2

    def scores(self, rows: Rows) -> Floats:
        ties = self._ties
        weights = self.weights.take(ties.source[rows], axis=0)
        scores: Floats = weights[:, 0] * ties.affinity[rows] + ties.prior[rows]
        for field in self.fields.values():
            scores += weights[:, field + 1] * ties.variables[:, field][rows]
        return scores

    def short_of_turning(
        self, rows: Rows, affinities: Floats | float, before: Floats | None = None
    ) -> Floats:
        """As near these affinities as leaves no former friend hostile, and no former foe friendly.

        `before` is their scores, if their other variables have just faded.
        """
        ties, now, ranges = self._ties, self.scores(rows), self._parts.of(ZoneSettings).ranges
        side, weight = ties.last_side[rows], self.weights.take(ties.source[rows], axis=0)[:, 0]
        wanted = side * (now + weight * (affinities - ties.affinity[rows]))
        brink = ranges.brinks.take(side * (CLEAR + 1) + ties.zone[rows])
        past = np.minimum(side * (now if before is None else before), brink) - wanted
        kept: Floats = affinities + side * np.maximum(past, 0.0) / np.where(weight, weight, np.inf)
        return kept

    def step_short_of_turning(self, row: int, step: float) -> float:
        """The same for one tie: as much of a change of its affinity as it may take."""
        cells = self._ties.cells
        side, weight = cells.last_side[row], self.cells.weights[0][cells.source[row]]
        if side * weight * step >= 0:
            return step
        brink = self._parts.of(ZoneSettings).ranges.brinks.item(side, cells.zone[row])
        room = side * self.score(row) - brink
        return math.copysign(min(abs(step), max(room, 0.0) / abs(weight)), step)

    def points_of(self, holder: int, rows: Ints) -> Floats:
        """The scores of one person's ties, less their priors."""
        weights, ties = self.weights[holder], self._ties
        points: Floats = weights[1:].dot(ties.variables.T.take(rows, axis=1))
        points += weights.item(0) * ties.affinity[rows]
        return points

    def score(self, row: int) -> float:
        """As `scores`, for one tie."""
        cells, weights = self._ties.cells, self.cells.weights
        holder = cells.source[row]
        score: float = weights[0][holder] * cells.affinity[row] + cells.prior[row]
        for field, values in enumerate(cells.variables, 1):
            if value := values[row]:
                score += weights[field][holder] * value
        return score

    def variable(self, row: int, name: str) -> float:
        """A variable of one tie; 0 where there is no such tie or variable."""
        cells, field = self._ties.cells, self.fields.get(name)
        if row < 0 or (field is None and name != "affinity"):
            return 0.0
        value: float = cells.affinity[row] if field is None else cells.variables[field][row]
        return value

    def variables(self, row: int) -> dict[str, float]:
        """All of one tie's, affinity first."""
        cells = self._ties.cells
        others = {name: cells.variables[field][row] for name, field in self.fields.items()}
        return {"affinity": cells.affinity[row], **others}

    def points(self, holder: int, changes: Mapping[str, float]) -> float:
        """What changes to these variables would add to a score of the holder's."""
        weights, fields, points = self.cells.weights, self.fields, 0.0
        for name, by in changes.items():
            points += weights[fields.get(name, -1) + 1][holder] * by
        return points

    def terms(self, holder: int, variables: Mapping[str, float]) -> dict[str, float]:
        """What each of a tie's `variables` adds to the holder's score."""
        pairs = zip(variables.items(), self.cells.weights, strict=True)
        return {name: weights[holder] * value + 0.0 for (name, value), weights in pairs}

    def reweigh_everyone(self) -> None:
        names = [name for name in self._library[Variable] if name != "affinity"]
        self.fields = {name: field for field, name in enumerate(names)}
        self._ties.widen("variables", len(names))
        self.widen("weights", len(names) + 1)
        self.reweigh_many(list(self._roster.by_name.values()))

    def reweigh_many(self, agents: list[Agent]) -> None:
        usual = [self._library[Variable][name].weight for name in ("affinity", *self.fields)]
        self.weights[np.array([agent.slot for agent in agents], np.intp)] = usual
        for agent in agents:
            if "profile" in agent.traits or "weights" in agent.traits:
                self.reweigh(agent)

    def reweigh(self, agent: Agent) -> None:
        variables, profile = self._library[Variable], agent.traits.get("profile")
        own = {
            **(self._library[Profile][profile].weights if profile else {}),
            **agent.traits.get("weights", {}),
        }
        names = ("affinity", *self.fields)
        self.weights[agent.slot] = [own.get(name, variables[name].weight) for name in names]

    def prior(self, source: int, target: int) -> float:
        prior = self.pair_priors.get((source, target), 0.0)
        if self.group_priors:
            theirs = groups_of(self._roster.by_slot[target])
            for own in groups_of(self._roster.by_slot[source]):
                prior += sum(self.group_priors.get((own, other), 0.0) for other in theirs)
        return prior

    def refresh_priors(self, rows: Ints) -> None:
        ties = self._ties
        if self.pair_priors or self.group_priors:
            pairs = zip(ties.source[rows].tolist(), ties.target[rows].tolist(), strict=True)
            ties.prior[rows] = np.array([self.prior(*pair) for pair in pairs])
        elif ties.prior[rows].any():
            ties.prior[rows] = 0.0

    def on_leave(self, agent: Agent) -> None:
        self.pair_priors = {
            pair: prior for pair, prior in self.pair_priors.items() if agent.slot not in pair
        }

    def dump(self, identities: Identities) -> dict[str, Any]:
        return {
            "pairs": [[*pair, prior] for pair, prior in sorted(self.pair_priors.items())],
            "groups": [[*pair, prior] for pair, prior in sorted(self.group_priors.items())],
        }

    def load(self, saved: dict[str, Any], identities: Identities) -> None:
        self.pair_priors = {(source, target): prior for source, target, prior in saved["pairs"]}
        self.group_priors = {(source, target): prior for source, target, prior in saved["groups"]}
        self.reweigh_everyone()
        if self.pair_priors or self.group_priors:
            self.refresh_priors(self._ties.all_rows())
