"""The comparison, as a Markdown table."""

from typing import NamedTuple, Self

import numpy as np
from recording import ACTION, COLLISION, MODELS, PROXIMITY, Recording
from server import Tick


class Game(NamedTuple):
    """One seed under one model. The counts are of all its ticks, whether played or not."""

    crossings: int
    actions_and_collisions: int
    migrations: int
    played: list[Tick]

    @classmethod
    def of(cls, game: Recording, model: str, proximity: bool, played: list[Tick]) -> Self:
        by_kind = game.crossings(model)
        crossings = by_kind.sum() - (0 if proximity else by_kind[PROXIMITY])
        return cls(crossings, by_kind[[ACTION, COLLISION]].sum(), game.migrations(model), played)


def figures(games: list[Game]) -> dict[str, float]:
    ticks = [tick for game in games for tick in game.played]
    latencies_ms = 1000 * np.concatenate([tick.latencies for tick in ticks])
    return {
        "interactions across shards": np.mean([game.crossings for game in games]),
        "of them, actions and collisions": np.mean([game.actions_and_collisions for game in games]),
        "migrations": np.mean([game.migrations for game in games]),
        "messages in a played tick": np.mean([tick.messages for tick in ticks]),
        "median latency, ms": np.median(latencies_ms),
        "99th percentile, ms": np.percentile(latencies_ms, 99),
        "ticks a second": len(ticks) / sum(tick.seconds for tick in ticks),
    }


def table(cases: dict[str, list[dict[str, Game]]]) -> str:
    columns = [_cells(seeds) for seeds in cases.values()]
    rows = [["socialsim / nearest centroid", *cases]]
    rows += [[name, *(column[name] for column in columns)] for name in columns[0]]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    rows.insert(1, ["-" * width for width in widths])
    return "\n".join("| " + " | ".join(map(str.ljust, row, widths)) + " |" for row in rows)


def _cells(seeds: list[dict[str, Game]]) -> dict[str, str]:
    """Both models' figures, and in brackets the seeds on which socialsim's is no worse."""
    ours, theirs = (figures([seed[model] for seed in seeds]) for model in MODELS)
    by_seed = [[figures([seed[model]]) for model in MODELS] for seed in seeds]
    cells = {}
    for name in ours:
        sign = -1 if name == "ticks a second" else 1
        wins = sum(sign * own[name] <= sign * other[name] for own, other in by_seed)
        cells[name] = f"{_rounded(ours[name])} / {_rounded(theirs[name])} ({wins} of {len(seeds)})"
    return cells


def _rounded(figure: float) -> str:
    return f"{figure:,.0f}" if figure >= 100 else f"{figure:.1f}"
