"""The three affinity rules in plain Python, on a dictionary of ties."""

import math


def _clamp(value):
    return max(-1.0, min(1.0, value))


def _sign(value):
    return (value > 0) - (value < 0)


def triad(ties, pinned, rate, dt, reach):
    after = dict(ties)
    for (a, c), ac in ties.items():
        legs = [
            (ab, ties[b, c]) for (holder, b), ab in ties.items() if holder == a and (b, c) in ties
        ]
        total = sum(ab * bc for ab, bc in legs)
        if total == 0 or (a, c) in pinned:
            continue
        step = rate * dt * abs(total)
        if not math.isinf(reach):
            view = total / sum(abs(ab) for ab, _ in legs)
            step = min(step, max(0.0, reach * abs(view) - _sign(total) * ac))
        after[a, c] = _clamp(ac + _sign(total) * step)
    return after


def dyad(ties, pinned, rate, dt):
    after = dict(ties)
    for (a, b), own in ties.items():
        if (b, a) in ties and (a, b) not in pinned:
            mean = (own + ties[b, a]) / 2
            after[a, b] = own + (mean - own) * max(0.0, min(1.0, rate * dt))
    return after


def decay(ties, pinned, baselines, rate, dt):
    after = dict(ties)
    for pair, value in ties.items():
        if pair not in pinned:
            gap = value - baselines[pair]
            after[pair] = baselines[pair] + _sign(gap) * max(0.0, abs(gap) - rate * dt)
    return after
