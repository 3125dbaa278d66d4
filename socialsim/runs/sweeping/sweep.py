"""Run every seed with every setting, and keep one table."""

import importlib.util
import itertools
import math
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from socialsim.built_in import registry_of
from socialsim.engine.settings import Settings, flatten
from socialsim.exchange import write_csv
from socialsim.files.lock import FolderLock
from socialsim.files.paths import Location, checked_path, explaining_write_errors
from socialsim.inputs import checks
from socialsim.inputs.errors import SocialSimError, unknown
from socialsim.runs.plan import Length, SceneSource, left_out, setting_mistakes
from socialsim.runs.sweeping import workers as backends
from socialsim.runs.sweeping.dask_cluster import run_on_cluster
from socialsim.runs.sweeping.plots import plot_setting
from socialsim.runs.sweeping.store import TABLE, SweepStore
from socialsim.runs.sweeping.trial import WITHOUT, SharedOptions, Trial, own_version
from socialsim.scenes.loader import load_scene
from socialsim.scenes.schema import Scene
from socialsim.story import BOTS

MAX_RUNS = 1_000_000

_SECONDS_BETWEEN_TABLES = 2.0


@dataclass(frozen=True, kw_only=True)
class SweepResult:
    rows: tuple[dict[str, Any], ...]
    """The rows of the table. `error` is None for a run that ended well."""
    table: Path
    plots: tuple[Path, ...]
    """Empty without the `tools` extra."""
    reused: int
    """How many runs the folder already held."""


def sweep(
    scene: SceneSource,
    out: Location,
    *,
    seeds: int | Iterable[int],
    vary: Mapping[str, Iterable[object]] | None = None,
    days: float | None = None,
    ticks: int | None = None,
    years: float | None = None,
    settings: Mapping[str, object] | None = None,
    without: Iterable[str] = (),
    player: str | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    overwrite: bool = False,
    plots: bool = True,
    on_run: Callable[[int, int], object] | None = None,
) -> SweepResult:
    """Run `scene` for each seed and each combination of the values in `vary`.

    `seeds` is a count, from 0, or the seeds themselves. The runs go to a pool of `workers`
    processes, one a core by default, or to the Dask `scheduler` at that address. Those that `out`
    already holds are not run again. `on_run` is told how many are done, and of how many.
    """
    length = Length(days, ticks, years)
    if workers is not None and (scheduler is not None or checks.whole("workers", workers) < 1):
        raise SocialSimError("Give either a scheduler, or a number of workers of at least 1.")
    if player is not None and player not in BOTS:
        raise unknown("bot", player, BOTS)
    loaded = scene if isinstance(scene, Scene) else load_scene(scene)
    given = dict(flatten(settings or {}))
    base = registry_of().default_settings.changed(loaded.settings | given)
    fixed = {key: base.flat()[key] for key in given}
    shared = SharedOptions(loaded, fixed, left_out(without), length, player, own_version())
    grid = {key: _values(base, key, values) for key, values in (vary or {}).items()}
    trials = _trials(seeds, grid)

    folder = checked_path(out)
    with (
        closing(FolderLock(folder)),
        closing(SweepStore(folder, shared, grid, overwrite=overwrite)) as store,
    ):
        trials += store.besides(trials)
        missing = [trial for trial in trials if not store.has(trial)]
        done, tabled_at = len(trials) - len(missing), -math.inf
        try:
            if on_run:
                on_run(done, len(trials))
            with closing(_start(shared, missing, workers, scheduler)) as finished:
                for trial, result in finished:
                    store.add(trial, result)
                    done += 1
                    if time.monotonic() - tabled_at > _SECONDS_BETWEEN_TABLES:
                        # A table that is open in Excel is no reason to stop the runs.
                        with suppress(SocialSimError):
                            _write_table(folder, store, trials)
                        tabled_at = time.monotonic()
                    if on_run:
                        on_run(done, len(trials))
        except BaseException:
            with suppress(SocialSimError):
                _write_table(folder, store, trials)
            raise
        if not store.begun:
            raise SocialSimError(
                f"Every run failed, so the earlier sweep in {folder} is kept. "
                f"The first said: {store.results[trials[0].key]['error']}"
            )
        try:
            rows, metrics = _write_table(folder, store, trials)
        except SocialSimError as error:
            raise SocialSimError(
                f"{error} The runs are kept: the same command, without --force, writes the table."
            ) from error
        return SweepResult(
            rows=tuple(rows),
            table=folder / TABLE,
            plots=_plot(folder, rows, grid, metrics) if plots else (),
            reused=len(trials) - len(missing),
        )


def _values(base: Settings, key: str, values: Iterable[object]) -> list[Any]:
    """Each value as its setting holds it. Whether it fits the others shows when it is run."""
    if isinstance(values, str) or not isinstance(values, Iterable) or not (listed := [*values]):
        raise SocialSimError(f"Give {key} a list of values to try, not {values!r}.")
    if key == WITHOUT:
        return list(
            dict.fromkeys(v if v == "none" else registry_of().system_name(str(v)) for v in listed)
        )
    if key not in base.flat():
        raise unknown("setting", key, [*base.flat(), WITHOUT])
    faults = [
        f"Setting {key}: {text}" for value in listed for text in setting_mistakes(key, value)[:1]
    ]
    if faults:
        raise SocialSimError("\n".join(faults))
    held = []
    for value in listed:
        changed, clashes = base.attempt({key: value})
        # None stands for a word, such as "never", which makes the better label.
        held.append(value if clashes or changed.flat()[key] is None else changed.flat()[key])
    return list({repr(value): value for value in held}.values())


def _trials(seeds: int | Iterable[int], grid: Mapping[str, list[Any]]) -> list[Trial]:
    if not isinstance(seeds, Iterable):
        seeds = range(checks.whole("The number of seeds", seeds))
    some = itertools.islice(seeds, MAX_RUNS + 1)
    chosen = dict.fromkeys(checks.whole("A seed", seed) for seed in some)
    if not 0 < len(chosen) * math.prod(map(len, grid.values())) <= MAX_RUNS:
        raise SocialSimError(f"A sweep takes at least one seed, and at most {MAX_RUNS:,} runs.")
    return [
        Trial(seed, dict(zip(grid, values, strict=True)))
        for values in itertools.product(*grid.values())
        for seed in chosen
    ]


def _start(
    shared: SharedOptions, trials: Sequence[Trial], workers: int | None, scheduler: str | None
) -> backends.Finished:
    if trials and scheduler is not None:
        return run_on_cluster(shared, trials, scheduler)
    workers = min(backends.pool_size(workers), len(trials))
    if workers > 1:
        return backends.run_on_pool(shared, trials, workers)
    return backends.run_here(shared, trials)


def _write_table(
    folder: Path, store: SweepStore, trials: Sequence[Trial]
) -> tuple[list[dict[str, Any]], list[str]]:
    """Returns the rows, and which of their columns are metrics."""
    results = [(trial, store.results[trial.key]) for trial in trials if trial.key in store.results]
    metrics = list({name: None for _, result in results for name in result.get("metrics", ())})
    rows = [
        {"seed": trial.seed, **trial.varied}
        | {name: result.get(name) for name in ("ticks", "digest", "error")}
        | {name: result.get("metrics", {}).get(name) for name in metrics}
        for trial, result in results
    ]
    if rows and store.begun:
        write_csv(folder / TABLE, rows, columns=list(rows[0]))
    return rows, metrics


def _plot(
    folder: Path, rows: list[dict[str, Any]], grid: Mapping[str, list[Any]], metrics: list[str]
) -> tuple[Path, ...]:
    sound = [row for row in rows if row["error"] is None]
    if not sound or importlib.util.find_spec("matplotlib") is None:
        return ()
    changing = [key for key in grid if len({repr(row[key]) for row in rows}) > 1]
    paths = {key: folder / f"{key}.png" for key in changing or grid or ["seed"]}
    with explaining_write_errors(folder):
        # While no key had two values, each had a plot, which is out of date now.
        for key in grid.keys() - paths.keys():
            (folder / f"{key}.png").unlink(missing_ok=True)
    for key, path in paths.items():
        others = [other for other in changing if other != key]
        plot_setting(path, sound, key, others=others, metrics=metrics)
    return tuple(paths.values())
