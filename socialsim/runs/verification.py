"""Check that a run recomputes, and that its files are as they were written."""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from socialsim.built_in import own_features
from socialsim.engine.feature import Feature
from socialsim.files.paths import Location
from socialsim.inputs.errors import SocialSimError
from socialsim.outputs.values import GameTime
from socialsim.outputs.wording import listed
from socialsim.runs import checksums, layout
from socialsim.runs.plan import OnTick
from socialsim.runs.recording import Checkpoint, Recording
from socialsim.runs.resimulation import CallFailed, Resimulation
from socialsim.runs.versions import changes_since

_MOST_NAMED = 5


@dataclass(frozen=True, kw_only=True)
class Verification:
    """What `verify` found. It is true if the run matches, and it prints as sentences."""

    first_difference: Checkpoint | None
    matched: int
    """How many checkpoints matched, counted from the first."""
    damaged: tuple[Path, ...]
    """The files that are missing, damaged or edited."""
    _reason: str
    _version_changes: tuple[str, ...]
    _has_checksums: bool

    def __bool__(self) -> bool:
        return self.first_difference is None

    def __str__(self) -> str:
        versions = f"The versions differ ({'; '.join(self._version_changes)})"
        if self.first_difference is None:
            each = f"all {self.matched:,} checkpoints match"
            each = each if self.matched > 1 else "its one checkpoint matches"
            verdict = f"The run recomputes exactly: {each}."
            if self._version_changes:
                verdict += f" {versions}, to no effect."
            if not self._has_checksums:
                verdict += " It has no checksums, so an edit to a table or log may go unnoticed."
            return verdict
        if self.damaged:
            cause = (
                f"Damaged, edited or missing: {listed(self.damaged, most=_MOST_NAMED)}. "
                "Restore from a copy, or record the run again."
            )
        elif self._version_changes:
            cause = (
                f"{versions}, and another version may compute otherwise. "
                "The run can still be watched, reported and exported."
            )
        else:
            cause = (
                "The versions are the same, so the run's files have been changed, or the "
                "society was changed other than through its calls."
            )
        tick, time = self.first_difference.tick, GameTime(self.first_difference.seconds)
        return (
            f"Checkpoint {self.matched}, at tick {tick:,} ({time}), is the first that differs: "
            f"{self._reason}\n{cause}"
        )


def verify(
    run: Recording | Location, *, on_tick: OnTick | None = None, features: Iterable[Feature] = ()
) -> Verification:
    """Check a run's files, and recompute it as far as the first checkpoint that differs.

    A run that had `features` of your own needs them, here or in its `Recording`.
    """
    if isinstance(run, Recording):
        features = own_features(features) or run._features
        run = run.folder
    # The folder may have changed since a Recording of it was made.
    recording = Recording(run, features=features)
    damaged, count = _damaged_files(recording), len(recording.checkpoints)
    first_spoiled = min(damaged.values(), default=count)
    matched, reason = 0, ""
    if recording._snapshot_path(0) not in damaged:
        matched, reason = _recompute(recording, min(first_spoiled + 1, count), on_tick)
    if damaged and not reason:
        matched, reason = first_spoiled, "its files are not as they were written."
    return Verification(
        matched=matched,
        first_difference=recording.checkpoints[matched] if reason else None,
        damaged=tuple(damaged),
        _reason=reason,
        _version_changes=tuple(changes_since(recording.versions)),
        _has_checksums=all(line.checksums for line in recording._index),
    )


def _recompute(recording: Recording, count: int, on_tick: OnTick | None) -> tuple[int, str]:
    """How many of the first `count` checkpoints match, and why the next does not."""
    with recording.society(0) as society:
        resimulation = Resimulation(recording, society)
        for number, checkpoint in enumerate(recording.checkpoints[:count]):
            try:
                for _ in resimulation.run_to(number) if number else ():
                    if on_tick:
                        on_tick(society, recording.ticks)
            except CallFailed as failure:
                return number, str(failure)
            if (digest := society.digest()) != checkpoint.digest:
                return number, (
                    f"its digest was recorded as {checkpoint.digest}, and recomputes as {digest}."
                )
            if (society.tick, society.time.seconds) != (checkpoint.tick, checkpoint.seconds):
                return number, f"{layout.INDEX} gives it another time than {society.time}."
    return count, ""


def _damaged_files(recording: Recording) -> dict[Path, int]:
    """Each such file, with the number of the first checkpoint that it spoils."""
    found: dict[Path, int] = {}
    for number in range(len(recording.checkpoints)):
        if not recording._snapshot_is_whole(number):
            found[recording._snapshot_path(number)] = number
        for name in layout.LOGS:
            if not _log_is_whole(recording, name, number):
                found.setdefault(recording.folder / name, number)
    for name in _damaged_at_end(recording):
        found.setdefault(recording.folder / name, len(recording.checkpoints) - 1)
    return found


def _log_is_whole(recording: Recording, name: str, number: int) -> bool:
    path, line = recording.folder / name, recording._index[number]
    start, end = recording._size(name, number - 1) if number else 0, line.sizes[name]
    if not path.is_file() or not start <= end <= path.stat().st_size:
        return False
    return not line.checksums or checksums.of_file(path, start, end) == line.checksums.get(name)


def _damaged_at_end(recording: Recording) -> Iterator[str]:
    folder, header, last = recording.folder, recording._header, recording._index[-1]
    if header.edited or (last.checksums and header.checksum is None and header.complete):
        yield layout.HEADER
    elif header.ticks > last.tick or (header.complete and header.digest != last.digest):
        # The header is written after the index, so it is never ahead of a whole one.
        yield layout.INDEX
    for name, size in last.sizes.items():
        path = folder / name
        if recording.complete and path.is_file() and path.stat().st_size > size:
            yield name
    changed = [
        name
        for name in (layout.SCENE, layout.TIES, layout.AGENTS)
        if name in header.checksums
        and not (
            (folder / name).is_file() and checksums.of_file(folder / name) == header.checksums[name]
        )
    ]
    # A run that stopped while storing a checkpoint may have that checkpoint's tables already.
    unfinished = (
        header.digest != last.digest or layout.snapshot_path(folder, len(recording._index)).exists()
    )
    yield from (name for name in changed if name == layout.SCENE or not unfinished)
    if not last.checksums:
        yield from _unreadable_logs(recording)


def _unreadable_logs(recording: Recording) -> Iterator[str]:
    try:
        recording.metrics()
    except SocialSimError:
        yield layout.METRICS
    try:
        deque(recording.events(), maxlen=0)
    except SocialSimError:
        yield layout.EVENTS
