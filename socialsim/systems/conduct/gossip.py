"""How a deed reaches those who were not there, and how a lie is found out."""

import numpy as np

from socialsim.definitions import DeedKind
from socialsim.events import RumorExposed, RumorHeard
from socialsim.rules.arrays import Ints
from socialsim.state.ledger import Account, Cause
from socialsim.state.roster import GONE, Agent
from socialsim.state.rumors import Heard, Tale, name_if_present
from socialsim.state.state import State
from socialsim.state.tie_life import shift
from socialsim.systems.conduct.deeds import Deed, GossipSettings, interest, learn, react, template

# How freely someone confides, by the zone in which they hold the listener, White to Clear.
_CONFIDES = np.array([1.0, 1.0, 0.6, 0.25, 0.0, 0.4])
# Someone who gives a rumor less credit than this does not pass it on.
_WORTH_REPEATING = 0.2


def account_of(state: State, tale: Tale, lead: str = "", teller: Agent | None = None) -> Account:
    return Account(
        lead + template(state.library[DeedKind][tale.kind]), tale.actor, tale.target, teller
    )


def exchange_news(state: State, askers: Ints, partners: Ints) -> None:
    if not state.rumors.tales:
        return
    tellers, hearers = np.concatenate([askers, partners]), np.concatenate([partners, askers])
    rows = state.ties.find_many(tellers, hearers)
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
        if tale := _best_news(state, people[teller], hearer, needed):
            tell(state, people[teller], people[hearer], tale)


def _best_news(state: State, teller: Agent, hearer: int, needed: float) -> Tale | None:
    """The most interesting thing that would be news, if its interest exceeds `needed`."""
    best, tales, kinds = None, state.rumors.tales, state.library[DeedKind]
    for rumor in teller.news:
        tale = tales.get(rumor)
        if tale is None or kinds[tale.kind].newsworthy <= needed:
            continue
        own, theirs = tale.hearers[teller.slot], tale.hearers.get(hearer)
        if _denies(tale, teller):
            worth_telling = theirs is not None and not theirs.knows_false
        else:
            denial_due = theirs is not None and theirs.knows_false and tale.source is not teller
            worth_telling = (theirs is None or denial_due) and own.belief >= _WORTH_REPEATING
        if worth_telling and (appeal := interest(state, tale)) > needed:
            best, needed = tale, appeal
    return best


def _denies(tale: Tale, agent: Agent) -> bool:
    """Whether they know it to be false and say so. The one who made it up sticks to it."""
    heard = tale.hearers.get(agent.slot)
    return heard is not None and heard.knows_false and agent is not tale.source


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
        doubts = _denies(tale, denier) and not tale.hearers[believer.slot].knows_false
        if doubts and state.rng.random() < credit(state, believer, denier):
            find_out(state, believer, tale)


def hear(state: State, hearer: Agent, tale: Tale, teller: Agent | None, belief: float) -> None:
    accused, now = hearer is tale.actor, state.clock.now
    belief = 0.0 if accused else belief
    text = str(account_of(state, tale)) if state.announcing else ""
    state.announce(RumorHeard, tale.id, hearer.name, name_if_present(teller), belief, text)
    state.tally["rumors_heard"] += 1
    if accused:
        learn(state, hearer, tale, Heard(teller, now, belief))
        find_out(state, hearer, tale)
        return
    account = account_of(
        state, tale, "heard from {teller} that " if teller else "heard that ", teller
    )
    force = tale.force * belief * state.settings[GossipSettings].hearsay_force
    deed = Deed(tale.actor, state.library[DeedKind][tale.kind], tale.target)
    effects = react(state, hearer, deed, force, Cause.GOSSIP, account)
    learn(
        state,
        hearer,
        tale,
        Heard(teller, now, belief, effects=() if tale.true else tuple(effects.items())),
    )


def find_out(state: State, hearer: Agent, tale: Tale) -> None:
    """Undo what a false rumor did to the hearer, who then holds the lie against its source."""
    heard = tale.hearers[hearer.slot]
    learn(state, hearer, tale, Heard(heard.teller, heard.seconds, 0.0, knows_false=True))
    text = str(account_of(state, tale))
    state.announce(RumorExposed, tale.id, hearer.name, name_if_present(tale.source), text)
    row = state.ties.find(hearer.slot, tale.actor.slot)
    if row >= 0 and state.ties.made_at[row] <= heard.seconds:
        account = account_of(state, tale, "learned it was false that ")
        for variable, amount in heard.effects:
            shift(state, row, variable, -amount, Cause.GOSSIP, account)
    liar = tale.source
    if liar is not None and liar.slot != GONE and liar is not hearer:
        account = account_of(state, tale, "found out that {teller} made it up that ", liar)
        lie = Deed(liar, state.library[DeedKind]["lie"], hearer)
        react(state, hearer, lie, 1.0, Cause.GOSSIP, account)
