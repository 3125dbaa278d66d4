"""How a deed reaches those who were not there, and how a lie is found out."""

import numpy as np

from socialsim.engine.agents import GONE, Agent, name_if_present
from socialsim.state.context import Context
from socialsim.state.ledger import take_back
from socialsim.state.phrases import phrase
from socialsim.systems.conversation.partners import Conversations
from socialsim.systems.deeds.data import GOSSIP, Deed, Evidence, GossipSettings
from socialsim.systems.deeds.hooks import BELIEVES, TELLS, TOLD
from socialsim.systems.deeds.kinds import DeedKind
from socialsim.systems.deeds.news import best_news, denies, keep_to_hand
from socialsim.systems.deeds.reactions import react
from socialsim.systems.deeds.repeats import force_left
from socialsim.systems.deeds.reports import RumorExposed, RumorHeard
from socialsim.systems.deeds.rumors import Rumors, RumorState

# How much surer a second teller must make someone for a rumor to count again.
_BETTER_EVIDENCE = 0.2
# How freely someone confides, by the zone in which they hold the listener, White to Clear.
CONFIDES = np.array([1.0, 1.0, 0.6, 0.25, 0.0, 0.4])


def deed_of(context: Context, rumor: RumorState) -> Deed:
    kind = context.library[DeedKind][rumor.kind]
    return Deed(
        rumor.actor,
        kind,
        rumor.target,
        rumor.force,
        rumor.id,
        rumor.last_regard,
        rumor.item,
        rumor.mask,
    )


def text_of(context: Context, rumor: RumorState) -> str:
    return phrase(context, deed_of(context, rumor).message("deed.done"))


def exchange_news(context: Context, talks: Conversations) -> None:
    if not context[Rumors].by_id:
        return
    tellers, hearers, rows = talks.both_sides(context.ties)
    mood = CONFIDES.take(np.where(rows >= 0, context.ties.zone[rows], -1))
    mood *= context[GossipSettings].tell_probability * context.factor(TELLS, tellers)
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
    return min(max(0.5 + 0.5 * faith, 0.0) * float(context.factor(BELIEVES, hearer.slot)), 1.0)


def tell(context: Context, teller: Agent, hearer: Agent, rumor: RumorState) -> None:
    """It counts again only on better evidence. Between a believer and a denier, truth may out."""
    if not context.people.hears(hearer.slot):
        return
    if hearer.slot not in rumor.hearers or (
        hearer.slot not in rumor.knows_false and not denies(rumor, teller)
    ):
        hear(context, hearer, rumor, teller)
        context.run(TOLD, hearer, rumor, teller)
    if not rumor.knows_false:
        return
    for believer, denier in ((hearer, teller), (teller, hearer)):
        doubts = denies(rumor, denier) and believer.slot not in rumor.knows_false
        if doubts and (
            outlives(context, rumor, denier)
            or context.rng.random() < credit(context, believer, denier)
        ):
            find_out(context, believer, rumor)


def outlives(context: Context, rumor: RumorState, person: Agent | None) -> bool:
    """Whether it tells of the killing of this person, who is alive."""
    is_victim = rumor.kind == "kill" and rumor.target is person
    return is_victim and not context.people.dead.item(rumor.target.slot)


def _knows_better(context: Context, hearer: Agent, rumor: RumorState) -> bool:
    """They know what they did. Harm can be done behind their back, but no kiss, gift or apology."""
    if hearer is not rumor.target or rumor.true:
        return hearer is rumor.actor
    kind = context.library[DeedKind][rumor.kind]
    return kind.romantic or kind.repairs or kind.name == "gift"


def _certainty_of(rumor: RumorState, person: Agent) -> float | None:
    """The share of its force that they have felt; None if they do not know of it."""
    if person.slot not in rumor.hearers:
        return None
    certainty = rumor.heard_by(person.slot).certainty
    return 1.0 if certainty is None else certainty


def hear(context: Context, hearer: Agent, rumor: RumorState, teller: Agent | None) -> None:
    confessed = teller is rumor.actor
    absurd = outlives(context, rumor, hearer) or outlives(context, rumor, teller)
    untrue = absurd or _knows_better(context, hearer, rumor)
    belief = 1.0 if teller is None or confessed else credit(context, hearer, teller)
    belief = 0.0 if untrue else belief
    certainty = 1.0 if confessed else belief * context[GossipSettings].hearsay_force
    earlier = _certainty_of(rumor, hearer)
    if earlier is not None and certainty <= earlier + (0.0 if confessed else _BETTER_EVIDENCE):
        return
    if context.wants(RumorHeard):
        text = text_of(context, rumor)
        context.emit(RumorHeard, rumor.id, hearer.name, name_if_present(teller), belief, text)
    context.counts["rumors_heard"] += earlier is None
    rumor.reach(hearer.slot, context.clock.now, belief, teller, None if untrue else certainty)
    keep_to_hand(context, [hearer], rumor)
    if untrue:
        if not rumor.true:
            find_out(context, hearer, rumor)
        return
    replaced = earlier if earlier and _take_back(context, hearer, rumor, whole=True) else 0.0
    certainty -= (earlier or 0.0) - replaced
    deed = deed_of(context, rumor)
    key = "deed.confessed" if confessed else "deed.heard" if teller else "deed.heard_of"
    after_repeats = force_left(context, hearer, deed, rumor.seconds, true=rumor.true)
    before = 0.0 if rumor.true else context.ties.affinity_of(hearer.slot, rumor.actor.slot)
    evidence = Evidence(GOSSIP, key, teller, certainty, after_repeats, replaces=replaced)
    react(context, hearer, deed, evidence)
    if not rumor.true:
        rumor.effects[hearer.slot] = (
            context.ties.affinity_of(hearer.slot, rumor.actor.slot) - before
        )


def find_out(context: Context, hearer: Agent, rumor: RumorState) -> None:
    """Undo what a false rumor did to the hearer, who then holds the lie against its source."""
    effect, rumor.hearers[hearer.slot] = rumor.effects.pop(hearer.slot, 0.0), 0.0
    rumor.knows_false.add(hearer.slot)
    keep_to_hand(context, [hearer], rumor)
    liar, ties = rumor.source, context.ties
    context.emit(
        RumorExposed, rumor.id, hearer.name, name_if_present(liar), text_of(context, rumor)
    )
    row = ties.find(hearer.slot, rumor.actor.slot)
    if not _take_back(context, hearer, rumor) and row >= 0 and ties.movable[row]:
        # The tie has forgotten it, so whatever is left of it lies in the total for gossip.
        left = np.clip(ties.totals[row, ties.field_of(GOSSIP)], min(effect, 0), max(effect, 0))
        ties.write_one(row, ties.affinity.item(row) - float(left), GOSSIP)
        ties.touched.append(row)
    if liar is not None and liar.slot != GONE and liar is not hearer:
        message = deed_of(context, rumor).message("deed.invented", liar)
        lie = Deed(liar, context.library[DeedKind]["lie"], hearer)
        react(context, hearer, lie, Evidence(GOSSIP, "deed.invented", words=message))


def _take_back(context: Context, hearer: Agent, rumor: RumorState, *, whole: bool = False) -> bool:
    """News of an affair moves the ties to both of its people."""
    blamed = (each.slot for each in (rumor.actor, rumor.target) if each.slot != GONE)
    found = [
        take_back(context, context.ties.find(hearer.slot, slot), rumor.id, whole=whole)
        for slot in blamed
    ]
    return any(found)
