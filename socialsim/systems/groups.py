"""Trades, families, parties and guilds."""

from collections.abc import Iterator
from typing import Annotated

import numpy as np
from pydantic import AfterValidator

from socialsim import checks
from socialsim.engine.commands import reporting_command
from socialsim.engine.definitions import Definition, PersonKeys, Reference
from socialsim.engine.feature import Feature
from socialsim.engine.hooks import UNDEFINED
from socialsim.fields import Names
from socialsim.state.context import Context
from socialsim.state.people import Group
from socialsim.state.tie_life import rescoring


class GroupKeys(PersonKeys):
    groups: Annotated[Names, AfterValidator(lambda names: tuple(dict.fromkeys(names)))] = ()
    """The groups that they belong to."""

    def references(self) -> Iterator[Reference]:
        return (Reference(("groups",), Group, name) for name in self.groups)


@reporting_command
def set_group_prior(context: Context, group: str, toward: str, points: float) -> None:
    """As `set_prior`, from every member of `group` to every member of `toward`."""
    pair = context.library.get(Group, group).name, context.library.get(Group, toward).name
    points = checks.number("A prior", points)
    with rescoring(context, context.ties.rows_of_many(context.people.group_members(group))[0]):
        context.scoring.group_priors[pair] = points


def standing(context: Context, name: str, group: str | None = None) -> float:
    """The mean affinity toward someone of a group, or of everyone. No tie counts as 0."""
    slot = context.people.slot(name)
    if group is None:
        judges = context.people.slots()
    else:
        judges = context.people.group_members(context.library.get(Group, group).name)
    judges = judges[(judges != slot) & ~context.people.dead[judges]]
    rows = context.ties.find_many(judges, np.full(len(judges), slot))
    return float(context.ties.affinity[rows[rows >= 0]].sum() / max(len(judges), 1))


def group_members(context: Context, group: str) -> list[str]:
    members = context.people.group_members(context.library.get(Group, group).name)
    return [context.people.name(slot) for slot in members.tolist()]


def _undefined(context: Context, definition: Definition) -> None:
    if isinstance(definition, Group):
        priors = context.scoring.group_priors
        context.scoring.group_priors = {
            pair: points for pair, points in priors.items() if definition.name not in pair
        }


FEATURE = Feature(
    "groups",
    person_keys=[GroupKeys],
    definitions=[Group],
    commands=[set_group_prior],
    hooks={UNDEFINED: _undefined},
)
