"""The record: what happened, who knows of it, and the reasons that ties keep."""

from socialsim.engine.agents import GONE, Agent
from socialsim.engine.definitions import Definition
from socialsim.engine.feature import Feature
from socialsim.engine.hooks import CHECK_REMOVAL, DEFINED, LOADED, SOCIETY_MADE, TICK_BEGAN
from socialsim.inputs.errors import SocialSimError
from socialsim.outputs.values import SECONDS_PER_DAY
from socialsim.state.aliases import Aliases
from socialsim.state.context import Context
from socialsim.state.deed_kinds import DeedKind, built_in_deeds
from socialsim.state.happenings import Happenings
from socialsim.state.holds import Holds
from socialsim.state.hooks import PERSON_LEAVING, TIE_DROPPING
from socialsim.state.knowledge import Knowledge
from socialsim.state.reasons import Reasons
from socialsim.state.scoring import Variable
from socialsim.state.secrets import Secrets
from socialsim.state.stakes import concerns_of

_OLD_NEWS_SECONDS = 10 * SECONDS_PER_DAY


def _begin_tick(context: Context) -> None:
    clock = context.clock
    context[Holds].update_due(keep_sides=context.keeps_sides)
    if clock.now // _OLD_NEWS_SECONDS != clock.previous // _OLD_NEWS_SECONDS:
        context.happenings.pack_old_news(clock.now - _OLD_NEWS_SECONDS / 2)
        context.happenings.forget_slight_enmities(clock.now - clock.days_per_year * SECONDS_PER_DAY)


def _person_leaving(context: Context, agent: Agent) -> None:
    """What was done to them is still told, and still stirs those who loved them."""
    ties, toward = context.ties, context.ties.rows_toward(agent.slot)
    serials = context.people.serial[ties.source[toward]].tolist()
    loyalties = dict(zip(serials, ties.affinity[toward].tolist(), strict=True))
    for deed in context.happenings.by_id.values():
        if deed.target is agent:
            deed.loyalties = loyalties


def _tie_dropping(context: Context, row: int) -> None:
    context.happenings.turns.pop(context.ties.agents_of(row), None)


def _defined(context: Context, definition: Definition) -> None:
    if isinstance(definition, DeedKind):
        context.happenings.redefine(definition)
    elif isinstance(definition, Variable):
        _fit_variables(context)


def _check_removal(context: Context, kind: Definition) -> None:
    for deed in context.happenings.by_id.values() if isinstance(kind, DeedKind) else ():
        if (deed.is_rumor or deed.seen_as) and deed.kind == kind:
            raise SocialSimError(
                f"The kind of deed {kind.name!r} is still used: people know that "
                f"{deed.actor.name!r} did it. To have nobody do it again, define it with no urges."
            )


def _fit_variables(context: Context) -> None:
    context.reasons.widen("variables", len(context.scoring.fields))


def _loaded(context: Context) -> None:
    _fit_variables(context)
    context[Holds].index_all()
    # Earlier formats judged a deed by the bonds of the day on which it was heard.
    if context.counts.pop("lacks_concerns", 0):
        for deed in context.happenings.by_id.values():
            if deed.is_rumor and GONE not in (deed.actor.slot, deed.target.slot):
                deed.concerns = concerns_of(context, deed)


FEATURE = Feature(
    "record",
    tables=[Aliases, Happenings, Knowledge, Secrets, Reasons, Holds],
    definitions=[DeedKind],
    defaults=built_in_deeds,
    hooks={
        SOCIETY_MADE: _fit_variables,
        LOADED: _loaded,
        DEFINED: _defined,
        CHECK_REMOVAL: _check_removal,
        PERSON_LEAVING: _person_leaving,
        TIE_DROPPING: _tie_dropping,
        TICK_BEGAN: _begin_tick,
    },
)
