"""How a deed reaches those who were not there, and how a lie is found out."""

import numpy as np

from socialsim.engine.agents import GONE, Agent, name_if_present
from socialsim.engine.feature import Cause
from socialsim.state.context import Context
from socialsim.state.reasons import Sentence
from socialsim.state.tie_life import shift
from socialsim.systems.conversation.partners import Conversations
from socialsim.systems.deeds.kinds import DeedKind
from socialsim.systems.deeds.news import GossipSettings, best_news, denies, keep_to_hand, learn
from socialsim.systems.deeds.reactions import Deed, react, template
from socialsim.systems.deeds.reports import RumorExposed, RumorHeard
from socialsim.systems.deeds.rumors import Rumors, RumorState

GOSSIP = Cause("gossip", "other things that {a} heard of {b}")

# How freely someone confides, by the zone in which they hold the listener, White to Clear.
_CONFIDES = np.array([1.0, 1.0, 0.6, 0.25, 0.0, 0.4])


def sentence_of(
    context: Context, rumor: RumorState, lead: str = "", teller: Agent | None = None
) -> Sentence:
    kind = context.library[DeedKind][rumor.kind]
    return Sentence(template(kind, lead), rumor.actor, rumor.target, teller)


def exchange_news(context: Context, talks: Conversations) -> None:
    if not context[Rumors].by_id:
        return
    tellers, hearers, rows = talks.both_sides(context.ties)
    mood = _CONFIDES.take(np.where(rows >= 0, context.ties.zone[rows], -1))
    mood *= context[GossipSettings].tell_probability
    luck = context.rng.random(len(tellers))
    chatty = (luck < mood).nonzero()[0]
    people = context.people.by_slot
    for teller, hearer, needed in zip(
        tellers[chatty].tolist(),
        hearers[chatty].tolist(),
        (luck[chatty] / mood[chatty]).tolist(),
        strict=True,
    ):
        if rumor := best_news(context, people[teller], hearer, needed):
            tell(context, people[teller], people[hearer], rumor)


def credit(context: Context, hearer: Agent, teller: Agent) -> float:
    """How far `hearer` believes `teller`: a half for a stranger, more with trust and liking."""
    row, variable = context.ties.find(hearer.slot, teller.slot), context.scoring.variable
    faith = variable(row, "affinity") + variable(row, "trust") - variable(row, "betrayal")
    return min(max(0.5 + 0.5 * faith, 0.0), 1.0)


def tell(context: Context, teller: Agent, hearer: Agent, rumor: RumorState) -> None:
    """A rumor counts once for each hearer. Between a believer and a denier, truth may out."""
    if hearer.slot not in rumor.hearers:
        hear(context, hearer, rumor, teller, credit(context, hearer, teller))
    for believer, denier in ((hearer, teller), (teller, hearer)):
        doubts = denies(rumor, denier) and believer.slot not in rumor.knows_false
        if doubts and context.rng.random() < credit(context, believer, denier):
            find_out(context, believer, rumor)


def hear(
    context: Context, hearer: Agent, rumor: RumorState, teller: Agent | None, belief: float
) -> None:
    accused = hearer is rumor.actor
    belief = 0.0 if accused else belief
    text = str(sentence_of(context, rumor)) if context.wants(RumorHeard) else ""
    context.emit(RumorHeard, rumor.id, hearer.name, name_if_present(teller), belief, text)
    context.counts["rumors_heard"] += 1
    learn(context, hearer, rumor, belief, teller)
    if accused:
        find_out(context, hearer, rumor)
        return
    sentence = sentence_of(
        context, rumor, "heard from {teller} that " if teller else "heard that ", teller
    )
    force = rumor.force * belief * context[GossipSettings].hearsay_force
    deed = Deed(rumor.actor, context.library[DeedKind][rumor.kind], rumor.target, rumor.last_regard)
    effects = react(context, hearer, deed, force, GOSSIP, sentence)
    if effects and not rumor.true:
        rumor.effects[hearer.slot] = effects


def find_out(context: Context, hearer: Agent, rumor: RumorState) -> None:
    """Undo what a false rumor did to the hearer, who then holds the lie against its source."""
    effects, rumor.hearers[hearer.slot] = rumor.effects.pop(hearer.slot, {}), 0.0
    rumor.knows_false.add(hearer.slot)
    keep_to_hand(context, hearer, rumor)
    text = str(sentence_of(context, rumor))
    context.emit(RumorExposed, rumor.id, hearer.name, name_if_present(rumor.source), text)
    row = context.ties.find(hearer.slot, rumor.actor.slot)
    if row >= 0 and context.ties.made_at[row] <= rumor.heard_at(hearer.slot):
        sentence = sentence_of(context, rumor, "learned it was false that ")
        for variable, amount in effects.items():
            shift(context, row, variable, -amount, GOSSIP, sentence)
    liar = rumor.source
    if liar is not None and liar.slot != GONE and liar is not hearer:
        sentence = sentence_of(context, rumor, "found out that {teller} made it up that ", liar)
        lie = Deed(liar, context.library[DeedKind]["lie"], hearer)
        react(context, hearer, lie, 1.0, GOSSIP, sentence)
