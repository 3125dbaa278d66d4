"""Figures for a whole society."""

import numpy as np

from socialsim.errors import SocialSimError
from socialsim.rules.arrays import Bools, Floats
from socialsim.state.state import State
from socialsim.state.tie_life import ZONE_KINDS
from socialsim.state.triangles.walk import Walker
from socialsim.systems.sphere import SphereSettings, similarities

_COUNTS = ("conversations", "deeds", "rumors_heard", "zone_changes", "migrations", "milestones")
_MOST_COMPARED = 2000


def _mean(values: Floats | Bools) -> float:
    return float(values.mean()) if len(values) else 0.0


def measure(state: State) -> dict[str, float]:
    ties, contacts, clusters = state.ties, state.contacts, state.roster.cluster
    rows = ties.all_rows()
    loose = rows[~ties.pinned[rows]]
    returned = rows[ties.reverse[rows] != rows]
    sizes = np.unique(clusters[state.roster.slots()], return_counts=True)[1]
    touching = contacts.all_rows()
    weights = contacts.weight[touching]
    inside = clusters[contacts.source[touching]] == clusters[contacts.target[touching]]
    return {
        "people": len(state.roster),
        "ties": len(rows),
        **{
            zone.value: _mean(ties.zone[loose] == code) for code, zone in enumerate(ZONE_KINDS[:-1])
        },
        "mean_affinity": _mean(ties.affinity[loose]),
        "mean_strength": _mean(np.abs(ties.affinity[loose])),
        "saturated": _mean(np.abs(ties.affinity[loose]) > 0.95),
        "balance": _balance(state),
        "returned": len(returned) / max(len(rows), 1),
        "reciprocity_gap": _mean(
            np.abs(ties.affinity[returned] - ties.affinity[ties.reverse[returned]])
        ),
        "clusters": len(sizes),
        "largest_cluster": int(sizes.max(initial=0)),
        "contact_in_clusters": float(weights[inside].sum() / weights.sum())
        if weights.any()
        else 0.0,
        "attractions": len(state.attractions),
        **{name: state.tally[name] for name in _COUNTS},
    }


def _balance(state: State) -> float:
    """Of the triangles A→B, B→C, A→C with no zero in them, the share whose product is positive."""
    signs = np.sign(state.ties.affinity[: state.ties.extent]).astype(np.int8)
    balanced = signed = 0
    for rows, ab, bc, closing in Walker(state.ties).blocks(state.roster.slots()):
        products = signs[ab] * signs[bc] * signs[rows][closing]
        balanced, signed = balanced + int((products > 0).sum()), signed + int((products != 0).sum())
    return balanced / max(signed, 1)


def measure_spheres(state: State) -> dict[str, float]:
    roster = state.roster
    people = (roster.in_spheres & roster.has_sphere)[: roster.extent].nonzero()[0]
    count = len(people)
    if count > _MOST_COMPARED:
        raise SocialSimError(
            f"sphere_metrics compares every pair, so it takes at most {_MOST_COMPARED:,} people."
        )
    if count < 2:
        return {"links": 0.0, "triads": 0.0, "sphere": 0.0}
    weights = state.settings[SphereSettings].homophily_weights
    homophily = np.array(
        [similarities(state, np.full(count, slot), people) @ weights for slot in people]
    )
    homophily = (homophily + homophily.T) / 2
    tied = np.array([state.ties.find_many(np.full(count, slot), people) >= 0 for slot in people])
    pairs = np.triu_indices(count, 1)
    alike = np.triu((homophily > 0) & (homophily >= homophily[pairs].mean() - 1e-12), 1).astype(
        float
    )
    triples = count * (count - 1) * (count - 2) / 6
    return {
        "links": 100 * _mean((tied | tied.T)[pairs]),
        "triads": float(100 * (alike @ alike * alike).sum() / triples) if triples else 0.0,
        "sphere": float(100 * homophily[pairs].mean() / weights.sum()) if weights.any() else 0.0,
    }
