"""Life's own turns, and the weighty deeds, which are done unbidden while `life.deeds` is on."""

from functools import cache
from typing import Any

from socialsim.features import PARTING, Agent, Context, DeedKind, Happening

# A deed that moves a feeling this far is grave, and is held for half a year.
_GRAVE = 0.5

ARRIVAL, DEPARTURE, RETURN, JEALOUSY = (
    DeedKind(name=name, text=text, weight=weight, role="turn", newsworthy=1.0)
    for name, text, weight in (
        ("arrival", "{actor} came to live here", 0.4),
        ("departure", "{actor} went away", 0.5),
        ("return", "{actor} came home", 0.4),
        ("jealousy", "{actor} grew jealous of {target}", 0.5),
    )
)


def deed_kind(name: str, text: str | None, effect: float, **more: Any) -> DeedKind:
    """A kind whose other numbers follow from its effect on its target."""
    grave = abs(effect) >= _GRAVE
    usual: dict[str, Any] = {
        "target": {"affinity": effect, "trust": effect / 2},
        "witness": {"affinity": effect / 2, "trust": effect / 5},
        "newsworthy": min(0.4 + abs(effect), 1.0),
        "grave": grave,
        "lasts_days": 180 if grave else None,
    }
    return DeedKind(name=name, text=text, **usual | more)


@cache
def weighty_deeds() -> list[DeedKind]:
    seen = {"face_to_face": True}
    amends = {"target": {"affinity": 0.6, "trust": 0.2, "repair": 0.8}, "repairs": True}
    return [
        deed_kind(
            "help", "{actor} helped {target}", 0.25, weight=0.3, motives={"gratitude": 1.0}, **seen
        ),
        deed_kind(
            "defend", "{actor} stood up for {target}", 0.35, motives={"loyalty": 1.0}, **seen
        ),
        deed_kind("rescue", "{actor} saved {target}'s life", 0.7, motives={"danger": 1.0}, **seen),
        deed_kind(
            "amends",
            "{actor} made amends to {target}",
            0.6,
            weight=0.5,
            motives={"remorse": 1.0, "pity": 1.0},
            **amends,
            **seen,
        ),
        deed_kind("snub", "{actor} snubbed {target}", -0.15),
        deed_kind("refuse", "{actor} turned {target} down", -0.15, weight=0.35, **seen),
        deed_kind("accuse", "{actor} accused {target}", -0.3),
        deed_kind(
            "slander",
            "{actor} slandered {target}",
            -0.4,
            role="slander",
            motives={"grudge": 0.5, "jealousy": 0.3, "revenge": 0.3},
        ),
        deed_kind(
            "threaten",
            "{actor} threatened {target}",
            -0.4,
            motives={"grudge": 0.3, "jealousy": 0.5, "revenge": 0.5, "secret": 1.0},
            **seen,
        ),
        deed_kind(
            "cheat", "{actor} cheated {target}", -0.45, motives={"grudge": 0.3, "spite": 0.3}
        ),
        deed_kind(
            "humiliate",
            "{actor} humiliated {target}",
            -0.5,
            motives={"grudge": 0.4, "jealousy": 0.6, "revenge": 0.4},
            **seen,
        ),
        deed_kind(
            "steal", "{actor} stole from {target}", -0.5, motives={"grudge": 0.5, "revenge": 0.2}
        ),
        deed_kind(
            "blackmail",
            "{actor} blackmailed {target}",
            -0.6,
            role="blackmail",
            motives={"leverage": 1.0},
            **seen,
        ),
        deed_kind(
            "attack",
            "{actor} attacked {target}",
            -0.7,
            motives={"grudge": 0.04, "jealousy": 0.8, "revenge": 0.7},
            **seen,
        ),
    ]


def refusal_kind(context: Context) -> DeedKind:
    ours = next(kind for kind in weighty_deeds() if kind.name == "refuse")
    return context.library.find(DeedKind, ours.name) or ours


def rejection(context: Context, actor: Agent, target: Agent) -> Happening | None:
    """When the one last turned the other down, or left them."""
    names = refusal_kind(context).name, PARTING.name
    entries = context.happenings.between(actor, target)[::-1]
    return next((e for e in entries if e.true and e.actor is actor and e.kind.name in names), None)
