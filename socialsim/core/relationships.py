"""Ties in a scene: `[[relationships]]` and `[[priors]]`."""

from collections.abc import Iterator, Sequence
from typing import Literal

from pydantic import Field

from socialsim.core.authoring import set_prior
from socialsim.core.groups import set_group_prior
from socialsim.engine.definitions import Definition, Lookup, Reference
from socialsim.inputs.fields import KeyPath, Name, Number, Signed
from socialsim.state.context import Context
from socialsim.state.pair_entry import PairEntry
from socialsim.state.people import Group
from socialsim.state.scoring import Variable


class RelationshipEntry(PairEntry):
    """The tie from `source` to `target`."""

    affinity: Signed
    """From -1 (hatred) to 1 (devotion)."""
    baseline: Signed | None = None
    """What the affinity decays toward; 0 unless given."""
    pinned: bool = False
    """Whether systems must leave it as it is."""
    reason: Name | None = None
    """What `why` says of it."""
    variables: dict[Name, Signed] = Field(default_factory=dict)
    """Where its other variables start, such as `trust`."""
    secret: bool = False
    """Whether a campaign's handout must hide it."""

    def references(self) -> Iterator[Reference]:
        yield from super().references()
        yield from (Reference(("variables", name), Variable, name) for name in self.variables)

    def mistakes(self, lookup: Lookup) -> Iterator[tuple[KeyPath, str]]:
        for name, value in self.variables.items():
            if value < 0 and (variable := lookup(Variable, name)) and not variable.signed:
                yield ("variables", name), f"it runs from 0 to 1 (found {value})."


class PriorEntry(PairEntry):
    """Points added to the score of ties from `source` to `target`."""

    points: Number
    """Positive for goodwill, negative for distrust."""
    between: Literal["people", "groups"] = "people"
    """Whether source and target are people or groups."""
    secret: bool = False
    """Whether a campaign's handout must hide it."""

    def ends(self) -> type[Definition] | None:
        return Group if self.between == "groups" else None


def build_priors(context: Context, priors: Sequence[PriorEntry]) -> None:
    for prior in priors:
        setter = set_group_prior if prior.between == "groups" else set_prior
        for a, b in prior.pairs():
            setter(context, a, b, prior.points)


def build_relationships(context: Context, relationships: Sequence[RelationshipEntry]) -> None:
    # A file's tie replaces the same tie from a file that it includes.
    latest = {pair: entry for entry in relationships for pair in entry.pairs()}
    plain = {}
    for pair, entry in latest.items():
        if entry.baseline is None and not (entry.reason or entry.pinned or entry.variables):
            plain[pair] = entry.affinity
            continue
        context.society.set_affinity(
            *pair, entry.affinity, entry.baseline, entry.pinned, reason=entry.reason
        )
        for variable, value in entry.variables.items():
            context.society.set_variable(*pair, variable, value)
    context.society.set_affinities(
        [a for a, _ in plain], [b for _, b in plain], list(plain.values())
    )
