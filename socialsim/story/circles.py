"""Who is whose friend or foe, and who keeps company with whom."""

from statistics import fmean
from typing import Literal

from socialsim import BondKind, Society

Side = Literal["friend", "foe", "neither"]

_FRIEND, _FOE = 0.35, -0.3
DOUBTING, WON = -0.4, 0.7
"""After a night: what someone feels for the accused while they doubt, and once they do not."""


def side_of(affinity: float) -> Side:
    return "friend" if affinity >= _FRIEND else "foe" if affinity <= _FOE else "neither"


def circles_of(society: Society, player: str) -> dict[str, tuple[str, ...]]:
    """Everyone in each person's circle. The player belongs to none."""
    people, members = society.people_arrays(), dict[int, list[str]]()
    for name, cluster in zip(people.names, people.clusters.tolist(), strict=True):
        if name != player and cluster >= 0:
            members.setdefault(cluster, []).append(name)
    return {name: tuple(names) for names in members.values() for name in names}


def has_room(society: Society, name: str) -> bool:
    """Whether someone's circle could take one more. The player may be taking up a place in it."""
    size = len(society.cluster_members(society.cluster(name)))
    return bool(size < society.settings["clusters.max_size"])


def attachment(society: Society, name: str, circle: tuple[str, ...]) -> float:
    return fmean([society.affinity(name, other) for other in circle if other != name] or [0.0])


def friends_of(society: Society, name: str, player: str) -> dict[str, float]:
    """Those who hold someone dear, and so drift after their opinions; the fondest first."""
    ties = sorted(society.ties(target=name), key=lambda tie: -tie.affinity)
    return {t.source: t.affinity for t in ties if t.affinity >= _FRIEND and t.source != player}


def kin_of(society: Society, name: str, *, partners_only: bool = False) -> set[str]:
    """Their family, as the village knows it."""
    kinds = society.definitions(BondKind)
    bonds = ((bond.target, kinds[bond.kind]) for bond in society.bonds(name) if not bond.secret)
    return {other for other, kind in bonds if kind.romantic or (kind.kin and not partners_only)}
