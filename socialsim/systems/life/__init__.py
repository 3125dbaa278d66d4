"""Lives: love, weighty deeds, births, deaths and comings and goings. Each is off by default."""

from socialsim.features import (
    CAME_BACK,
    CAME_OF_AGE,
    CONSIDERS,
    SECONDS_PER_DAY,
    Context,
    Feature,
    System,
)
from socialsim.systems.life import offers
from socialsim.systems.life.courtship import court
from socialsim.systems.life.heirs import inherit_feuds, join_feuds
from socialsim.systems.life.kinds import deed_kind, weighty_deeds
from socialsim.systems.life.motives import LastActed, act_on_motives
from socialsim.systems.life.names import MEN, WOMEN
from socialsim.systems.life.population import (
    Travellers,
    come_and_go,
    come_back,
    grow_old,
    have_children,
)
from socialsim.systems.life.settings import LifeSettings

__all__ = ["FEATURE", "MEN", "WOMEN", "deed_kind", "weighty_deeds"]

# Life takes its turn once a day, at an hour when people are about.
_HOUR_SECONDS = 17 * 3600


def live(context: Context) -> None:
    clock, rates = context.clock, context[LifeSettings]
    today, last = ((at - _HOUR_SECONDS) // SECONDS_PER_DAY for at in (clock.now, clock.previous))
    if not (days := today - last):
        return
    years = days / clock.days_per_year
    if rates.deeds:
        # A long tick seldom holds a whole number of days.
        is_long = clock.dt_seconds >= SECONDS_PER_DAY
        since = clock.previous if is_long else clock.now - days * SECONDS_PER_DAY
        join_feuds(context, since)
        act_on_motives(context, days * rates.deeds, clock.now - days * SECONDS_PER_DAY)
    for rate, step in (
        (rates.courtship, court),
        (rates.births, have_children),
        (rates.mortality, grow_old),
        (rates.arrivals, come_and_go),
    ):
        if rate:
            step(context, years * rate)


FEATURE = Feature(
    "life",
    settings=[LifeSettings],
    tables=[LastActed, Travellers],
    defaults=weighty_deeds,
    commands=[offers.propose],
    systems=[
        System(
            "life", live, summary="Love, crime, birth and death", rate="life.deeds", unit="deeds"
        )
    ],
    hooks={CONSIDERS: offers.consider_offer, CAME_OF_AGE: inherit_feuds, CAME_BACK: come_back},
)
