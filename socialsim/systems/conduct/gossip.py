"""How a deed reaches those who were not there, and how a lie is found out."""

import numpy as np

from socialsim.definitions import DeedKind
from socialsim.events import RumorExposed, RumorHeard
from socialsim.state.ledger import Account, Cause
from socialsim.state.roster import GONE, Agent
from socialsim.state.rumors import Tale, name_if_present
from socialsim.state.state import State
from socialsim.state.tie_life import shift
from socialsim.systems.conduct.deeds import Deed, react, template
from socialsim.systems.conduct.news import GossipSettings, best_news, denies, keep_to_hand, learn
from socialsim.systems.conduct.partners import Conversations

# How freely someone confides, by the zone in which they hold the listener, White to Clear.
_CONFIDES = np.array([1.0, 1.0, 0.6, 0.25, 0.0, 0.4])


def account_of(state: State, tale: Tale, lead: str = "", teller: Agent | None = None) -> Account:
    kind = state.library[DeedKind][tale.kind]
    return Account(template(kind, lead), tale.actor, tale.target, teller)


def exchange_news(state: State, talks: Conversations) -> None:
    if not state.rumors.tales:
        return
    tellers, hearers, rows = talks.both_sides(state.ties)
    mood = _CONFIDES.take(np.where(rows >= 0, state.ties.zone[rows], -1))
    mood *= state.settings[GossipSettings].tell_probability
    luck = state.rng.random(len(tellers))
    chatty = (luck < mood).nonzero()[0]
    people = state.roster.by_slot
    for teller, hearer, needed in zip(
        tellers[chatty].tolist(),
        hearers[chatty].tolist(),
        (luck[chatty] / mood[chatty]).tolist(),
        strict=True,
    ):
        if tale := best_news(state, people[teller], hearer, needed):
            tell(state, people[teller], people[hearer], tale)


def credit(state: State, hearer: Agent, teller: Agent) -> float:
    """How far `hearer` believes `teller`: a half for a stranger, more with trust and liking."""
    row, variable = state.ties.find(hearer.slot, teller.slot), state.scoring.variable
    faith = variable(row, "affinity") + variable(row, "trust") - variable(row, "betrayal")
    return min(max(0.5 + 0.5 * faith, 0.0), 1.0)


def tell(state: State, teller: Agent, hearer: Agent, tale: Tale) -> None:
    """A rumor counts once for each hearer. Between a believer and a denier, truth may out."""
    if hearer.slot not in tale.hearers:
        hear(state, hearer, tale, teller, credit(state, hearer, teller))
    for believer, denier in ((hearer, teller), (teller, hearer)):
        doubts = denies(tale, denier) and believer.slot not in tale.knows_false
        if doubts and state.rng.random() < credit(state, believer, denier):
            find_out(state, believer, tale)


def hear(state: State, hearer: Agent, tale: Tale, teller: Agent | None, belief: float) -> None:
    accused = hearer is tale.actor
    belief = 0.0 if accused else belief
    text = str(account_of(state, tale)) if state.announcing else ""
    state.announce(RumorHeard, tale.id, hearer.name, name_if_present(teller), belief, text)
    state.tally["rumors_heard"] += 1
    learn(state, hearer, tale, belief, teller)
    if accused:
        find_out(state, hearer, tale)
        return
    account = account_of(
        state, tale, "heard from {teller} that " if teller else "heard that ", teller
    )
    force = tale.force * belief * state.settings[GossipSettings].hearsay_force
    deed = Deed(tale.actor, state.library[DeedKind][tale.kind], tale.target)
    effects = react(state, hearer, deed, force, Cause.GOSSIP, account)
    if effects and not tale.true:
        tale.effects[hearer.slot] = effects


def find_out(state: State, hearer: Agent, tale: Tale) -> None:
    """Undo what a false rumor did to the hearer, who then holds the lie against its source."""
    effects, tale.hearers[hearer.slot] = tale.effects.pop(hearer.slot, {}), 0.0
    tale.knows_false.add(hearer.slot)
    keep_to_hand(state, hearer, tale)
    text = str(account_of(state, tale))
    state.announce(RumorExposed, tale.id, hearer.name, name_if_present(tale.source), text)
    row = state.ties.find(hearer.slot, tale.actor.slot)
    if row >= 0 and state.ties.made_at[row] <= tale.heard_at(hearer.slot):
        account = account_of(state, tale, "learned it was false that ")
        for variable, amount in effects.items():
            shift(state, row, variable, -amount, Cause.GOSSIP, account)
    liar = tale.source
    if liar is not None and liar.slot != GONE and liar is not hearer:
        account = account_of(state, tale, "found out that {teller} made it up that ", liar)
        lie = Deed(liar, state.library[DeedKind]["lie"], hearer)
        react(state, hearer, lie, 1.0, Cause.GOSSIP, account)
