"""How a secret comes out: by a confession, a confidence, a falling-out or a witness."""

import numpy as np

from socialsim.features import (
    GONE,
    SECONDS_PER_DAY,
    SIDES,
    WEIGHTY,
    Agent,
    Context,
    Happening,
    Known,
    exposed_by,
    is_minor,
    stake_in,
    talkativeness,
)
from socialsim.rules.arrays import happens
from socialsim.rules.zones import GREEN
from socialsim.systems.conversation import within_reach
from socialsim.systems.deeds.data import SEEN
from socialsim.systems.deeds.discoveries import come_to_know
from socialsim.systems.deeds.events import RumorHeard
from socialsim.systems.deeds.gossip import tell
from socialsim.systems.deeds.news import eagerness, keep_as_news, make_fresh, text_of
from socialsim.systems.deeds.reactions import react

_LOOK_EVERY_SECONDS = 6 * 3600.0
# Each of these is a chance for one day.
_CONFESSES, _CONFIDES, _SEEN_TOGETHER = 0.003, 0.004, 0.005
# Someone who is not to blame lets it out: of a foe, of someone indifferent, and of a friend.
_BETRAYS_FOE, _BETRAYS_OTHER, _BETRAYS_FRIEND = 3.0, 0.03, 0.005
_FOE, _FRIEND = -0.25, 0.2
_OWNS_UP_TO_KILLING = 0.2


def strain_secrets(context: Context) -> None:
    clock, secrets, people = context.clock, context.secrets, context.people
    looks = clock.now // _LOOK_EVERY_SECONDS - clock.previous // _LOOK_EVERY_SECONDS
    if not looks:
        return
    days = looks * _LOOK_EVERY_SECONDS / SECONDS_PER_DAY
    _retire(context)
    for deed, keepers in list(secrets.keepers.items()):
        for slot in list(keepers):
            if deed in secrets.keepers and people.acts[slot] and people.hears(slot):
                _strain(context, people.by_slot[slot], deed, days)
        if (
            deed.kind.role == "turn"
            and deed.kind.romantic
            and happens(context.rng, _SEEN_TOGETHER * days)
        ):
            _be_seen(context, deed)


def _strain(context: Context, keeper: Agent, deed: Happening, days: float) -> None:
    talks = days * talkativeness(context, keeper)
    if keeper in exposed_by(context, deed):
        if happens(context.rng, _CONFESSES * days):
            _confess(context, keeper, deed)
        elif happens(context.rng, _CONFIDES * talks):
            _confide(context, keeper, deed)
        return
    stake = stake_in(context, keeper, deed)
    rate = _BETRAYS_FOE if stake < _FOE else _BETRAYS_OTHER if stake < _FRIEND else _BETRAYS_FRIEND
    # The dearer the friend, the safer the secret: a wife seldom gives her husband away.
    if happens(context.rng, rate * talks * (_FRIEND / max(stake, _FRIEND)) ** 2):
        context.secrets.keepers[deed].remove(keeper.slot)
        make_fresh(context, deed)
        keep_as_news(context, [keeper.slot], deed)


def _confess(context: Context, keeper: Agent, deed: Happening) -> None:
    """Guilt follows love."""
    owed = [each.slot for each, _ in deed.concerns if context.secrets.owes(each.slot, deed)]
    wronged, love = _dearest(context, keeper, owed)
    chance = love * (_OWNS_UP_TO_KILLING if deed.kind.role == "killing" else 1.0)
    if wronged and context.rng.random() < chance:
        tell(context, keeper, wronged, deed)


def _confide(context: Context, keeper: Agent, deed: Happening) -> None:
    ties, people = context.ties, context.people.by_slot
    rows = ties.rows_of(keeper.slot)
    friends = ties.target[rows[ties.zone[rows] <= GREEN]].tolist()
    outside = [at for at in friends if at not in deed.knowers and not deed.wrongs(people[at])]
    friend, _ = _dearest(context, keeper, [at for at in outside if not is_minor(context, at)])
    if friend and deed.kind.role != "killing":
        tell(context, keeper, friend, deed)


def _dearest(context: Context, person: Agent, slots: list[int]) -> tuple[Agent | None, float]:
    """Of those whom they can speak to now, and the affinity."""
    others = np.array(list(filter(context.people.hears, slots)), np.intp)
    near = others[within_reach(context, np.full(len(others), person.slot), others)].tolist()
    love, slot = max(
        ((context.ties.affinity_of(person.slot, at), at) for at in near), default=(0, GONE)
    )
    return context.people.by_slot.get(slot), love


def _be_seen(context: Context, affair: Happening) -> None:
    """Lovers go on meeting, and somebody comes upon them."""
    people, pair = context.people, (affair.actor.slot, affair.target.slot)
    if GONE in pair or not all(map(people.hears, pair)) or affair not in context.secrets.keepers:
        return
    if pair[1] not in context.bonds.partners(pair[0]):
        return
    about = context.ties.source[context.ties.rows_toward(pair[0])].tolist()
    if others := [at for at in sorted(about) if people.hears(at) and at not in affair.knowers]:
        witness = people.by_slot[others[context.rng.integers(len(others))]]
        context.knowledge.put(affair, [witness.slot], Known(1.0, context.clock.now))
        if context.wants(RumorHeard):
            context.emit(RumorHeard, affair.id, witness.name, None, 1.0, text_of(context, affair))
        come_to_know(context, witness, affair, None)
        keep_as_news(context, [witness.slot], affair)
        react(context, witness, affair, SEEN)


def _retire(context: Context) -> None:
    """The dead are owed no news, and what only the dead knew will never come out."""
    secrets, dead = context.secrets, context.people.cells.dead
    for slot, deeds in list(secrets.owed.items()):
        for deed in [each for each in deeds if dead[slot] or all(dead[at] for at in each.knowers)]:
            secrets.settle(slot, deed)
    for deed in [each for each in secrets.keepers if all(dead[at] for at in each.knowers)]:
        secrets.end(deed)


def hear_what_was_missed(context: Context, person: Agent) -> None:
    """Someone who comes home is told what has befallen those whom they care about."""
    people, ties = context.people, context.ties
    rows = ties.rows_of(person.slot)
    cared_for = set(ties.target[rows[SIDES.take(ties.zone[rows]) != 0]].tolist())
    for deed in list(context.happenings.by_id.values()):
        matters = deed.wrongs(person) or not cared_for.isdisjoint(
            (deed.actor.slot, deed.target.slot)
        )
        if matters and deed.is_rumor and deed.weight >= WEIGHTY and person.slot not in deed.knowers:
            tellers = [people.by_slot[at] for at in deed.knowers if people.hears(at)]
            tellers.sort(key=lambda each: -ties.affinity_of(person.slot, each.slot))
            for teller in tellers:
                believes = context.knowledge.believes(deed, teller.slot)
                if believes and eagerness(context, teller, person.slot, deed):
                    tell(context, teller, person, deed)
                    break
