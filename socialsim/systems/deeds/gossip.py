"""How a deed reaches those who were not there, and how a lie is found out."""

import math

import numpy as np

from socialsim.features import (
    BELIEVES,
    DISCOVERY,
    GONE,
    TELLS,
    WEIGHTY,
    WORTH_REPEATING,
    Agent,
    Context,
    Happening,
    Known,
    Message,
    add_turn,
    exposed_by,
    kind_for,
    name_if_present,
    take_back,
    take_back_enmity,
)
from socialsim.rules.arrays import Floats, Ints, pair_keys
from socialsim.systems.conversation import LatestTalks, in_earshot
from socialsim.systems.deeds.data import GOSSIP, Evidence, GossipSettings, hearsay
from socialsim.systems.deeds.discoveries import come_to_know
from socialsim.systems.deeds.disguises import see_through
from socialsim.systems.deeds.events import RumorExposed, RumorHeard
from socialsim.systems.deeds.news import (
    denies,
    eagerness,
    force_left,
    interest_in,
    keep_as_news,
    knows_false,
    repeats_of,
    text_of,
)
from socialsim.systems.deeds.reactions import feel, force_on, react

# How much surer a second teller must make someone for a rumor to count again.
_BETTER_EVIDENCE = 0.2
# Even a grudging teller, or a friend of the doer, breaks grave news with this chance.
_LEAST_CHANCE = 0.05
_MOST_EAGER, _COARSE_ROUNDS = 1.5, 4
# How freely someone confides, by the zone in which they hold the listener, White to Clear.
CONFIDES = np.array([1.0, 1.0, 0.6, 0.25, 0.0, 0.4])


def exchange_news(context: Context) -> None:
    talks = context[LatestTalks].talks
    if not (len(talks.askers) and context.happenings.by_id):
        return
    tellers, hearers, rows = talks.both_sides(context.ties)
    mood = CONFIDES.take(np.where(rows >= 0, context.ties.zone[rows], -1))
    mood *= context[GossipSettings].tell_probability * context.factor(TELLS, tellers)
    if context.secrets.owed:
        _break_news(context, tellers, hearers, mood)
    luck = context.rng.random(len(tellers))
    chatty = (luck < mood).nonzero()[0]
    if not context.clock.coarse:
        _pass_on(context, tellers[chatty], hearers[chatty], luck[chatty] / mood[chatty])
        return
    # In each round, a pair has one chance at weighty news, and so it can go from mouth to mouth.
    for part in np.array_split(context.rng.permutation(chatty), _COARSE_ROUNDS):
        part = part[np.isin(tellers[part], _with_weighty_news(context))]
        part = part[np.argsort(luck[part], kind="stable")]
        part = part[np.unique(pair_keys(tellers[part], hearers[part]), return_index=True)[1]]
        _pass_on(context, tellers[part], hearers[part], luck[part] / mood[part])


class _MostWorth(dict[Happening, float]):
    """What each item of news is worth on this tick to the most eager of tellers."""

    def __init__(self, context: Context) -> None:
        self._context = context

    def __missing__(self, deed: Happening) -> float:
        context, most = self._context, 0.0
        if deed.is_rumor and not deed.true and outlives(context, deed, deed.target):
            # Meeting its victim disproves it, however stale it is.
            most = math.inf
        elif deed.is_rumor and deed.weight >= WEIGHTY:
            most = interest_in(context, deed) * _MOST_EAGER
        elif deed.is_rumor and not context.clock.coarse:
            most = interest_in(context, deed)
        self[deed] = most
        return most


def _pass_on(context: Context, tellers: Ints, hearers: Ints, bars: Floats) -> None:
    people, news_of, most = context.people.by_slot, context.knowledge.news, _MostWorth(context)
    for teller, hearer, bar in zip(tellers.tolist(), hearers.tolist(), bars.tolist(), strict=True):
        # They bring up the most interesting thing that would be news, if it passes the bar.
        best = None
        for deed in news_of.get(teller, ()):
            if most[deed] <= bar:
                continue
            if deed.true:
                # Whoever doubted a foe may yet learn from a friend who wore an alias.
                is_news = hearer not in deed.knowers or (
                    deed.kind.role == "unmasking" and not context.knowledge.believes(deed, hearer)
                )
            else:
                if outlives(context, deed, people[hearer]):
                    _meet_the_living(context, people[teller], deed)
                is_news = _lie_is_news(context, deed, people[teller], hearer)
            if is_news:
                eager = eagerness(context, people[teller], hearer, deed)
                if eager and (worth := interest_in(context, deed) * eager) > bar:
                    best, bar = deed, worth
        if best:
            tell(context, people[teller], people[hearer], best)
            if best.weight >= WEIGHTY:
                # It may have come out, and so be fresh again.
                most.clear()


def _with_weighty_news(context: Context) -> list[int]:
    everything = {deed for news in context.knowledge.news.values() for deed in news}
    told = {deed for deed in everything if deed.weight >= WEIGHTY and interest_in(context, deed)}
    return [slot for slot, news in context.knowledge.news.items() if not told.isdisjoint(news)]


def _break_news(context: Context, tellers: Ints, hearers: Ints, chances: Floats) -> None:
    """What wrongs someone gravely reaches them in the end, however old it is."""
    people, secrets = context.people.by_slot, context.secrets
    is_owed = np.zeros(context.people.extent, bool)
    is_owed[list(secrets.owed)] = True
    due = is_owed[hearers].nonzero()[0]
    bars = context.rng.random(len(due)) / np.maximum(chances[due], _LEAST_CHANCE)
    for at, bar in zip(due[bars < 1].tolist(), bars[bars < 1].tolist(), strict=True):
        teller, hearer = people[tellers.item(at)], people[hearers.item(at)]
        for deed in secrets.owed.get(hearer.slot, ()):
            if teller.slot not in deed.knowers or secrets.is_kept_by(teller.slot, deed):
                continue
            least = 0.0 if teller in exposed_by(context, deed) else _LEAST_CHANCE
            eager = max(eagerness(context, teller, hearer.slot, deed), least)
            if eager > bar and context.knowledge.believes(deed, teller.slot):
                tell(context, teller, hearer, deed)
                break


def _meet_the_living(context: Context, person: Agent, deed: Happening) -> None:
    if not knows_false(context, person.slot, deed):
        find_out(context, person, deed)


def _lie_is_news(context: Context, deed: Happening, teller: Agent, hearer: int) -> bool:
    has_heard = hearer in deed.knowers
    # No liar takes the tale to the one whom it accuses.
    if teller is deed.source and hearer == deed.actor.slot:
        return False
    if denies(context, teller, deed):
        return has_heard and not knows_false(context, hearer, deed)
    return not has_heard or (knows_false(context, hearer, deed) and deed.source is not teller)


def credit(context: Context, hearer: Agent, teller: Agent) -> float:
    """How far `hearer` believes `teller`: a half for a stranger, more with trust and liking."""
    row, variable = context.ties.find(hearer.slot, teller.slot), context.scoring.variable
    faith = variable(row, "affinity") + variable(row, "trust") - variable(row, "betrayal")
    believes: float = context.factors[BELIEVES](hearer.slot)
    return min(max(0.5 + 0.5 * faith, 0.0) * believes, 1.0)


def tell(context: Context, teller: Agent, hearer: Agent, deed: Happening) -> None:
    """It counts again only on better evidence. Between a believer and a denier, truth may out."""
    if not context.people.hears(hearer.slot):
        return
    if hearer.slot not in deed.knowers or not (
        knows_false(context, hearer.slot, deed) or denies(context, teller, deed)
    ):
        hear(context, hearer, deed, teller)
    for believer, denier in () if deed.true else ((hearer, teller), (teller, hearer)):
        doubts = denies(context, denier, deed) and not knows_false(context, believer.slot, deed)
        if doubts and (
            outlives(context, deed, denier)
            or context.rng.random() < credit(context, believer, denier)
        ):
            find_out(context, believer, deed)


def outlives(context: Context, deed: Happening, person: Agent | None) -> bool:
    """Whether it tells of the killing of this person, who is alive."""
    is_victim = deed.kind.role == "killing" and deed.target is person
    return is_victim and not context.people.dead.item(deed.target.slot)


def hear(context: Context, hearer: Agent, deed: Happening, teller: Agent | None) -> None:
    _weigh_hearsay(context, hearer, deed, teller)
    if teller and (deed.seen_as or deed.kind.role == "unmasking"):
        _hear_of_disguise(context, hearer, deed, teller)


def _weigh_hearsay(context: Context, hearer: Agent, deed: Happening, teller: Agent | None) -> None:
    knowledge, slot, confessed = context.knowledge, hearer.slot, teller is deed.actor
    untrue = _knows_better(context, hearer, deed) or outlives(context, deed, teller)
    belief = (
        0.0 if untrue else 1.0 if teller is None or confessed else credit(context, hearer, teller)
    )
    # The killing of one's own strikes no less hard for being only heard of.
    is_bereaved = deed.kind.role == "killing" and deed.wrongs(hearer)
    force = 1.0 if is_bereaved else context[GossipSettings].hearsay_force
    certainty = 1.0 if confessed else belief * force
    earlier = knowledge.get(deed, slot)
    if earlier and certainty <= earlier.certainty + (0.0 if confessed else _BETTER_EVIDENCE):
        return
    if context.wants(RumorHeard):
        text = text_of(context, deed)
        context.emit(RumorHeard, deed.id, hearer.name, name_if_present(teller), belief, text)
    context.counts["rumors_heard"] += earlier is None
    known = Known(
        belief, context.clock.now, not untrue, False, 1.0 if untrue else certainty, teller
    )
    knowledge.put(deed, [slot], known)
    if belief >= WORTH_REPEATING:
        if deed.weight >= WEIGHTY and not (earlier and earlier.belief >= WORTH_REPEATING):
            come_to_know(context, hearer, deed, teller)
        keep_as_news(context, [slot], deed)
    if untrue:
        if not deed.true:
            find_out(context, hearer, deed)
        return
    felt = earlier.certainty if earlier else 0.0
    replaced = felt if felt and _take_back(context, hearer, deed) else 0.0
    left = force_left(context, hearer, deed, repeats_of(context, deed))
    before = 0.0 if deed.true else _affinity_to_actor(context, hearer, deed)
    told, new = hearsay(deed, teller), certainty - felt + replaced
    react(context, hearer, deed, Evidence(GOSSIP, told, new, left, None, replaced))
    if not deed.true:
        knowledge.change(deed, slot, effect=_affinity_to_actor(context, hearer, deed) - before)


def _knows_better(context: Context, hearer: Agent, deed: Happening) -> bool:
    """They know what they did. Harm can be done behind their back, but no kiss, gift or apology."""
    if hearer is not deed.target or deed.true:
        return hearer is deed.actor or _sees_alive(context, hearer, deed)
    kind = deed.kind
    return kind.romantic or kind.repairs or kind.face_to_face or outlives(context, deed, hearer)


def _sees_alive(context: Context, hearer: Agent, deed: Happening) -> bool:
    victim = deed.target
    if victim.slot == GONE or not outlives(context, deed, victim):
        return False
    return hearer is victim or victim.slot in in_earshot(context, hearer.slot)


def _hear_of_disguise(context: Context, hearer: Agent, deed: Happening, teller: Agent) -> None:
    """A doer who confesses is unmasked. Whoever names the wearer tells what the alias did, too."""
    wearer = deed.actor
    if deed.seen_as is not None:
        if teller is wearer:
            see_through(context, hearer, deed.seen_as, wearer)
        return
    mask = context.aliases.masks.get(deed.item or "")
    believes = context.knowledge.believes(deed, hearer.slot)
    if mask and believes and see_through(context, hearer, mask, wearer) and teller is not wearer:
        for each in [each for each in context.happenings.done_by(mask) if each.actor is wearer]:
            if each.is_rumor and teller.slot in each.knowers and hearer.slot not in each.knowers:
                hear(context, hearer, each, teller)


def find_out(context: Context, hearer: Agent, deed: Happening) -> None:
    """Undo what a false rumor did to the hearer, who then holds the lie against its source."""
    known, liar, ties = context.knowledge.get(deed, hearer.slot), deed.source, context.ties
    context.knowledge.change(deed, hearer.slot, belief=0.0, knows_false=True, effect=0.0)
    keep_as_news(context, [hearer.slot], deed)
    context.emit(RumorExposed, deed.id, hearer.name, name_if_present(liar), text_of(context, deed))
    row = -1 if deed.actor.slot == GONE else ties.find(hearer.slot, deed.actor.slot)
    if not _take_back(context, hearer, deed) and known and row >= 0:
        # The tie has forgotten it, so whatever is left of it lies in the total for gossip.
        total = ties.totals[row, ties.field_of(GOSSIP)]
        left = np.clip(total, min(known.effect, 0), max(known.effect, 0))
        context.write(row, ties.affinity[row] - left, GOSSIP)
    take_back_enmity(context, row, deed)
    if liar is not None and liar is not hearer:
        if hearer is deed.actor:
            add_turn(context, DISCOVERY, hearer, liar, causes=(deed,), public=False)
        lie = kind_for(context.library, "lie")
        evidence = Evidence(GOSSIP, Message("deed.invented", via=liar))
        if force := force_on(context, hearer, lie.target, evidence):
            reaction = lie.target, force, evidence.message, False
            feel(context, hearer, liar, lie, reaction, deed, evidence, suffers=True)


def _affinity_to_actor(context: Context, hearer: Agent, deed: Happening) -> float:
    gone = deed.actor.slot == GONE
    return 0.0 if gone else context.ties.affinity_of(hearer.slot, deed.actor.slot)


def _take_back(context: Context, hearer: Agent, deed: Happening) -> bool:
    """News of an affair moves the ties to both of its people."""
    blamed = [each.slot for each in (deed.actor, deed.target) if each.slot != GONE]
    found = [take_back(context, context.ties.find(hearer.slot, slot), deed) for slot in blamed]
    return any(found)
