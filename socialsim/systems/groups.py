"""Trades, families, parties and guilds."""

from collections.abc import Iterator
from typing import Annotated

import numpy as np
from pydantic import AfterValidator

from socialsim import checks
from socialsim.engine.agents import GONE
from socialsim.engine.commands import reporting_command
from socialsim.engine.definitions import Definition, PersonKeys, Reference
from socialsim.engine.feature import Feature
from socialsim.engine.hooks import UNDEFINED
from socialsim.fields import Names
from socialsim.rules.arrays import mean
from socialsim.state.causes import REPUTATION
from socialsim.state.context import Context
from socialsim.state.hooks import FIRST_IMPRESSION, OPINIONS_OF
from socialsim.state.messages import Message
from socialsim.state.people import Group, groups_of
from socialsim.state.phrases import WORDS_FOR
from socialsim.state.tie_life import Leaning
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


def reputation(context: Context, name: str, group: str) -> float:
    """The mean affinity toward someone of the members who have an opinion; 0 if none has."""
    return reputation_beside(context, name, context.library.get(Group, group).name)


def reputation_beside(context: Context, name: str, group: str, judge: int = GONE) -> float:
    """As `reputation`, leaving out what one member thinks."""
    people, ties = context.people, context.ties
    members = people.group_members(group)
    members = members[~people.dead[members] & (members != judge)]
    if (
        isinstance(name, str)
        and name not in people.by_name
        and (views := context.ask(OPINIONS_OF, name, members))
    ):
        return mean(np.array([view.affinity for view in views[0] if view.reasons]))
    rows = ties.find_many(members, np.full(len(members), people.slot(name)))
    return mean(ties.affinity[rows[rows >= 0]])


def _first_impression(context: Context, holder: int, other: int) -> Leaning | None:
    """Of several groups, the one that sways them most."""
    groups, leanings = context.library[Group], []
    for name in groups_of(context.people.by_slot[holder]):
        if (share := groups[name].first_impression) and (
            view := reputation_beside(context, context.people.name(other), name)
        ):
            key = "reputation.good" if view > 0 else "reputation.bad"
            leanings.append(Leaning(share * view, Message(key, topic=name)))
    return max(leanings, key=lambda leaning: abs(leaning.amount), default=None)


def _words_for(context: Context, what: str, name: str) -> str | None:
    group = context.library.find(Group, name) if what == "group" else None
    return group.label if group else None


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
    causes=[REPUTATION],
    hooks={
        UNDEFINED: _undefined,
        FIRST_IMPRESSION: _first_impression,
        WORDS_FOR: _words_for,
    },
)
