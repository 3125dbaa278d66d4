"""Trades, families, parties and guilds."""

import math
from collections.abc import Iterator
from typing import Annotated

from pydantic import AfterValidator

from socialsim.engine.agents import GONE
from socialsim.engine.commands import reporting_command
from socialsim.engine.definitions import Definition, PersonKeys, Reference
from socialsim.engine.feature import Feature
from socialsim.engine.hooks import UNDEFINED
from socialsim.inputs import checks
from socialsim.inputs.fields import Names
from socialsim.state.causes import REPUTATION
from socialsim.state.context import Context
from socialsim.state.hooks import FIRST_IMPRESSION
from socialsim.state.messages import Message
from socialsim.state.people import Group
from socialsim.state.tie_life import FirstImpression
from socialsim.state.zoning import rescoring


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


def group_opinion(context: Context, slot: int, group: str, judge: int = GONE) -> float:
    """The mean affinity toward someone of the living members who have a tie, but for one judge."""
    ties, dead = context.ties, context.people.cells.dead
    members = (each for each in context.people.members.get(group, ()) if each != judge)
    rows = (ties.find(each, slot) for each in members if not dead[each])
    felt = [ties.cells.affinity[row] for row in rows if row >= 0]
    return math.fsum(felt) / len(felt) if felt else 0.0


def _first_impression(context: Context, holder: int, other: int) -> FirstImpression | None:
    """Of several groups, the one that sways them most."""
    people = context.people
    if not (people.members and (own := people.by_slot[holder].traits.get("groups"))):
        return None
    groups, leanings = context.library[Group], []
    for name in own:
        if (share := groups[name].first_impression) and (
            view := group_opinion(context, other, name)
        ):
            key = "reputation.good" if view > 0 else "reputation.bad"
            leanings.append(FirstImpression(share * view, Message(key, topic=name)))
    return max(leanings, key=lambda leaning: abs(leaning.amount), default=None)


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
    causes=[REPUTATION],
    hooks={UNDEFINED: _undefined, FIRST_IMPRESSION: _first_impression},
)
