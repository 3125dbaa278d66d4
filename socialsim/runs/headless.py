"""Run a scene with no window, and record it."""

import warnings
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import tomlkit

from socialsim.built_in import own_features, registry_of
from socialsim.engine.ctrl_c import CtrlCGuard
from socialsim.engine.feature import Feature
from socialsim.files.paths import Location, checked_path
from socialsim.inputs.errors import SocialSimError
from socialsim.runs import layout
from socialsim.runs.plan import (
    Length,
    OnTick,
    SceneSource,
    left_out,
    prepare,
    run_ticks,
    systems_of,
    vote_tick,
)
from socialsim.runs.recorder import Recorder, header_of, resume_writing, start_writing
from socialsim.runs.recording import Recording, read_index, resumable
from socialsim.runs.stopwatch import Stopwatch
from socialsim.runs.versions import changes_since
from socialsim.runs.writer import Writer
from socialsim.scenes.loader import load_scene
from socialsim.scenes.schema import Scene
from socialsim.society import Society
from socialsim.story import Bot


def record(
    scene: SceneSource | None,
    out: Location,
    *,
    seed: int | None = None,
    days: float | None = None,
    ticks: int | None = None,
    years: float | None = None,
    settings: Mapping[str, object] | None = None,
    without: Iterable[str] = (),
    player: str | None = None,
    overwrite: bool = False,
    resume: bool = False,
    snapshot_every_ticks: int | None = None,
    on_tick: OnTick | None = None,
    features: Iterable[Feature] = (),
) -> Recording:
    """Run `scene` to its end, or for `days` or `ticks`, and write the run into the folder `out`.

    `years` pass in coarse ticks, as with `skip`, and so does a scene of more than two years of
    its calendar. `player` names a bot to play a scene that has a goal. With `resume`, a run that
    `out` already holds goes on, and `scene` may be None. `on_tick` is called after each tick, with
    the society and the tick at which the run will end.
    """
    features = own_features(features)
    folder, without = checked_path(out), left_out(without, features)
    length = Length(days, ticks, years)
    if overwrite and resume:
        raise SocialSimError("Either replace a run (--force) or go on with it (--resume).")
    stopwatch = Stopwatch()
    with stopwatch.timing("scene"):
        loaded = scene if scene is None or isinstance(scene, Scene) else load_scene(scene, features)
    if resume and layout.holds_run(folder) and read_index(folder)[0]:
        recording = resumable(Recording(folder, features=features))
        _check_same_run(recording, loaded, seed, settings or {}, without, player)
        with stopwatch.timing("scene"):
            last_tick = _resumed_length(recording, length)
            if recording.complete and last_tick == recording.ticks:
                return recording
            _warn_of_other_versions(recording)
            writer = resume_writing(recording, planned_ticks=last_tick)
        player = writer.header.player
        bot = None if player is None else Bot(writer.society, player)
    elif loaded is None:
        raise SocialSimError(f"{folder} holds no run to go on with. Name a scene to record.")
    else:
        layout.check_free(folder, overwrite=overwrite or resume)
        with stopwatch.timing("scene"):
            society = Society.from_scene(
                loaded, seed, systems_of(loaded, without, features), settings, features=features
            )
            scene_text = tomlkit.dumps(loaded.document())
        last_tick, coarse = prepare(society, length, player)
        bot = None if player is None else Bot(society, player)
        header = header_of(society, snapshot_every_ticks)
        header.planned_ticks, header.coarse = last_tick, coarse
        header.headless, header.player = True, player
        header.scene = None if isinstance(scene, Scene) else Path(str(scene)).name
        writer = start_writing(
            society, folder, header, overwrite=overwrite or resume, scene_text=scene_text
        )
    _run(writer, bot, on_tick)
    recording = Recording(folder, features=features)
    recording._seconds_spent = stopwatch.seconds | writer.stopwatch.seconds
    return recording


def _warn_of_other_versions(recording: Recording) -> None:
    if changes := changes_since(recording.versions):
        warnings.warn(
            f"{recording.folder} was begun with other versions ({'; '.join(changes)}), "
            "so it may not end as an unbroken run would.",
            stacklevel=3,
        )


def _run(writer: Writer, bot: Bot | None, on_tick: OnTick | None) -> None:
    society, last_tick = writer.society, writer.header.planned_ticks or 0
    with society, CtrlCGuard() as ctrl_c, Recorder._from_writer(writer) as recorder:
        vote = vote_tick(society)
        if vote is None or society.tick < vote:
            recorder.outcome = None

        def keep(outcome: dict[str, Any]) -> None:
            recorder.outcome = outcome
            recorder.checkpoint()

        for _ in run_ticks(society, last_tick, writer.header.coarse, bot, keep, writer.stopwatch):
            if on_tick:
                on_tick(society, last_tick)
            if society.tick < last_tick and (ctrl_c.pressed or writer.error):
                break
        recorder._finish(complete=society.tick >= last_tick)


def _resumed_length(recording: Recording, length: Length) -> int:
    last_tick, coarse = recording._header.planned_ticks or 0, recording._header.coarse
    if (length.days if coarse else length.years) is not None:
        begun = (
            "--years, so give its new length in years" if coarse else "no --years, so give --days"
        )
        raise SocialSimError(f"The run in {recording.folder} was begun with {begun}.")
    if length != Length():
        with recording.society() as society:
            last_tick = length.last_tick(society)
    if last_tick < recording.ticks:
        raise SocialSimError(
            f"The run in {recording.folder} is already at tick {recording.ticks:,}, "
            f"so it cannot end at {last_tick:,}."
        )
    return last_tick


def _check_same_run(
    recording: Recording,
    scene: Scene | None,
    seed: int | None,
    settings: Mapping[str, object],
    without: set[str],
    player: str | None,
) -> None:
    """What is asked for must be what was begun. What is left unsaid is taken from the run."""
    header, folder = recording._header, recording.folder
    if not header.headless:
        raise SocialSimError(
            f"The run in {folder} was driven by a game, so only that game can go on with it, "
            "through Recorder.resume."
        )
    faults = [f"{name} switched on" for name in header.systems if name in without]
    if seed is not None and seed != header.seed:
        faults.append(f"seed {header.seed}")
    if player is not None and player != header.player:
        faults.append(f"the player {header.player}" if header.player else "no player")
    if scene is not None and scene != load_scene(folder / layout.SCENE, recording._features):
        faults.append(f"another scene, which is kept in {folder / layout.SCENE}")
    begun = registry_of(recording._features).default_settings.attempt(header.settings)[0]
    asked = begun.changed(settings).flat()
    faults += [f"{key}={value}" for key, value in begun.flat().items() if asked[key] != value]
    if faults:
        raise SocialSimError(
            f"The run in {folder} was begun with {' and '.join(faults)}. To go on with it as it "
            "is, give only --out and --resume; to start anew, give --force in place of --resume."
        )
