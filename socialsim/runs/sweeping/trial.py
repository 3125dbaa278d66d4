"""One run of a sweep. It travels whole to its worker, which needs no files."""

import json
from dataclasses import dataclass
from typing import Any

from socialsim.inputs.errors import SocialSimError
from socialsim.runs.plan import Length, prepare, run_ticks, systems_of
from socialsim.runs.stopwatch import Stopwatch
from socialsim.runs.versions import versions
from socialsim.scenes.schema import Scene
from socialsim.society import Society
from socialsim.story import Bot

WITHOUT = "without"
"""What may be varied besides the settings: the system that is left out, or "none"."""

Result = dict[str, Any]


@dataclass(frozen=True)
class SharedOptions:
    """What all the runs of a sweep share."""

    scene: Scene
    settings: dict[str, Any]
    without: set[str]
    length: Length
    player: str | None
    version: str


@dataclass(frozen=True)
class Trial:
    seed: int
    varied: dict[str, Any]

    @property
    def key(self) -> str:
        return json.dumps([self.seed, self.varied], sort_keys=True, default=str)


def own_version() -> str:
    return "{socialsim} ({simulation})".format_map(versions())


def run_trial(shared: SharedOptions, trial: Trial) -> Result:
    """The run's digest and last metrics, or its error. It never raises one."""
    try:
        version = own_version()
        if version != shared.version:
            raise SocialSimError(
                f"A worker has socialsim {version}. Install {shared.version} on every worker."
            )
        settings = shared.settings | trial.varied
        without = shared.without | {settings.pop(WITHOUT, "none")}
        systems = systems_of(shared.scene, without)
        with Society.from_scene(shared.scene, trial.seed, systems, settings) as society:
            last_tick, coarse = prepare(society, shared.length, shared.player)
            bot = None if shared.player is None else Bot(society, shared.player)
            outcome: dict[str, Any] = {}
            for _ in run_ticks(society, last_tick, coarse, bot, outcome.update, Stopwatch()):
                pass
            metrics = society.metrics()
            if outcome:
                metrics |= {key: int(outcome.get(key, False)) for key in ("won", "early")}
            return {"ticks": society.tick, "digest": society.digest(), "metrics": metrics}
    except Exception as error:
        return failure(error)


def failure(error: BaseException) -> Result:
    text = str(error) if isinstance(error, SocialSimError) else f"{type(error).__name__}: {error}"
    return {"error": " ".join(text.split())}
