"""Conversations, and what passes in them: feeling, knowledge, gossip and deeds."""

from socialsim.state.state import State
from socialsim.systems.base import System
from socialsim.systems.conduct.gossip import exchange_news
from socialsim.systems.conduct.impulses import act_on_impulse, answer_deeds
from socialsim.systems.conduct.partners import pair_up
from socialsim.systems.conduct.talk import converse


class EncounterSystem(System):
    name = "encounters"

    def run(self, state: State) -> None:
        talks = pair_up(state)
        if len(talks.askers):
            converse(state, talks)
            exchange_news(state, talks)
            act_on_impulse(state, talks.askers, talks.partners)
        answer_deeds(state)
