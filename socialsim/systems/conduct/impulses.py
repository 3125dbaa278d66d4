"""The deeds that people do by themselves, as their zones incline them."""

import numpy as np

from socialsim.definitions import DeedKind
from socialsim.rules.arrays import Ints
from socialsim.state.state import State
from socialsim.state.tie_life import ZONE_KINDS
from socialsim.systems.conduct.deeds import Deed, DeedSettings, do_deed, is_harmful
from socialsim.systems.conduct.partners import within_reach
from socialsim.values import SECONDS_PER_DAY

_INTENT_LASTS_SECONDS = SECONDS_PER_DAY


def act_on_impulse(state: State, askers: Ints, partners: Ints) -> None:
    impulse = state.settings[DeedSettings].impulse
    if not impulse:
        return
    kinds = state.library[DeedKind].values()
    strongest = sum(max(kind.urges.values(), default=0.0) for kind in kinds)
    # Most conversations can be passed over without weighing each kind of deed.
    needed = state.rng.random(len(askers)) / impulse
    tempted = needed < strongest * np.maximum(state.roster.temper[askers], 1.0)
    for at in tempted.nonzero()[0].tolist():
        urges = _urges(state, askers.item(at), partners.item(at))
        if needed[at] < sum(urges.values()):
            _do_one(state, askers.item(at), partners.item(at), urges, may_be_answered=True)


def answer_deeds(state: State) -> None:
    """Those who mean to answer a deed do so once they meet the doer."""
    intents, roster, now = state.intents, state.roster, state.clock.now
    if not len(intents):
        return
    rows = (intents.live[: intents.extent] & (intents.due_at[: intents.extent] <= now)).nonzero()[0]
    actors, targets = intents.source[rows], intents.target[rows]
    meet = within_reach(state, actors, targets) & roster.acts[actors]
    meet &= ~(roster.silent[actors] | roster.silent[targets])
    lapsed = intents.due_at[rows] < now - _INTENT_LASTS_SECONDS - state.clock.dt_seconds
    kinds = state.library[DeedKind]
    answering = set(rows[meet & ~lapsed].tolist())
    for row in intents.in_order(rows[meet | lapsed]).tolist():
        actor, target = intents.source.item(row), intents.target.item(row)
        harmful = intents.harmful.item(row)
        intents.remove(row)
        if row in answering:
            urges = _urges(state, actor, target)
            in_kind = {
                name: urge for name, urge in urges.items() if is_harmful(kinds[name]) == harmful
            }
            # An answer is not answered in turn, or a feud would feed itself.
            _do_one(state, actor, target, in_kind, may_be_answered=False)


def _urges(state: State, actor: int, target: int) -> dict[str, float]:
    row = state.ties.find(actor, target)
    if row < 0 or state.ties.calm_until.item(row) > state.clock.now:
        return {}
    zone, temper = ZONE_KINDS[state.ties.zone.item(row)], state.roster.temper.item(actor)
    return {
        kind.name: urge * (temper if is_harmful(kind) else 1.0)
        for kind in state.library[DeedKind].values()
        for urged_in, urge in kind.urges.items()
        if urged_in == zone
    }


def _do_one(
    state: State, actor: int, target: int, urges: dict[str, float], *, may_be_answered: bool
) -> None:
    bounds = np.cumsum([0.0, *urges.values()])
    if bounds[-1] > 0:
        name = list(urges)[bounds.searchsorted(state.rng.random() * bounds[-1], side="right") - 1]
        people, kind = state.roster.by_slot, state.library[DeedKind][name]
        do_deed(state, Deed(people[actor], kind, people[target]), may_be_answered=may_be_answered)
