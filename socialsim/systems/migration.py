"""Contact weights decay, and people move to the cluster that they have most contact with."""

import numpy as np

from socialsim.events import ClusterChanged
from socialsim.state.fields import NonNegative, Positive, PositiveCount
from socialsim.state.settings import Section
from socialsim.state.state import State
from socialsim.systems.base import System


class ClusterSettings(Section):
    section = "clusters"

    threshold: NonNegative = 3.0
    """By how much another cluster's score must beat one's own."""
    cooldown_seconds: NonNegative | None = None
    """How long after a move before another; 50 ticks' worth unless given."""
    max_size: PositiveCount = 150
    """No cluster ever has more members."""
    half_life_hours: Positive = 24.0
    """How soon a contact weight falls to half."""


def cooldown_left(state: State) -> np.typing.NDArray[np.float64]:
    """Game seconds until each slot may migrate again."""
    seconds = state.settings[ClusterSettings].cooldown_seconds
    seconds = 50 * state.clock.dt_seconds if seconds is None else seconds
    return np.maximum(
        state.roster.migrated_at[: state.roster.extent] + seconds - state.clock.now, 0
    )


def welcome(state: State, slot: int) -> None:
    """Give a newcomer a cluster."""
    state.roster.cluster[slot] = state.roster.serial[slot]


class MigrationSystem(System):
    name = "migration"

    def run(self, state: State) -> None:
        roster, contacts, share = state.roster, state.contacts, state.share
        settings = state.settings[ClusterSettings]
        rows, counts = contacts.rows_of_many(share.agents)
        contacts.weight[rows] *= 0.5 ** (share.agent_days * 24 / settings.half_life_hours).repeat(
            counts
        )
        contacts.remove_many(rows[contacts.weight[rows] < 0.001])
        ready = roster.has_cluster[share.agents] & (cooldown_left(state)[share.agents] == 0)
        for slot in share.agents[
            ready & (roster.talked_at[share.agents] == state.clock.now)
        ].tolist():
            rows, own = contacts.rows_of(slot), roster.cluster.item(slot)
            scores = np.bincount(
                roster.cluster[contacts.target[rows]], contacts.weight[rows], own + 1
            )
            best = int(scores.argmax())
            if (
                scores[best] > scores[own] + settings.threshold
                and (roster.cluster == best).sum() < settings.max_size
            ):
                roster.cluster[slot], roster.migrated_at[slot] = best, state.clock.now
                state.tally["migrations"] += 1
                state.announce(ClusterChanged, roster.name(slot), own, best)
