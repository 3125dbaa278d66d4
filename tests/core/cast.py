"""Small societies for tests."""

import numpy as np

from socialsim import Society

DAY = 86_400


def society_of(*names, systems=(), seed=0, **settings):
    """Only the named systems run. Write a setting as triad__reach."""
    dotted = {key.replace("__", "."): value for key, value in settings.items()}
    society = Society(seed=seed, systems=systems, settings=dotted)
    for name in names:
        society.add(name)
    return society


def tie_at_random(society, seed, density=0.3):
    rng = np.random.default_rng(seed)
    for a in society.names():
        for b in society.names():
            if a != b and rng.random() < density:
                baseline = rng.uniform(-0.5, 0.5) if rng.random() < 0.3 else None
                society.set_affinity(a, b, rng.uniform(-1, 1), baseline, bool(rng.random() < 0.1))


def affinities(society):
    return {(tie.source, tie.target): tie.affinity for tie in society.ties()}


def of_type(events, kind):
    return [event for event in events if isinstance(event, kind)]
