"""A run that was recorded, read from its folder. Nothing here runs the simulation."""

import copy
import csv
import json
import warnings
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from pydantic import BaseModel, ConfigDict, Field, FiniteFloat, NonNegativeInt, ValidationError

from socialsim.built_in import own_features
from socialsim.engine.feature import Feature
from socialsim.engine.recorded import Call
from socialsim.files.paths import Location, checked_path, explaining_read_errors
from socialsim.files.text import read_bytes
from socialsim.inputs.errors import SocialSimError, too_new
from socialsim.inputs.limits import MAX_SCENE_BYTES
from socialsim.outputs.wording import listed, quoted
from socialsim.runs import checksums, layout
from socialsim.runs.logs import damaged, parse_line, read_entries, read_lines
from socialsim.society import Society


class RunHeader(BaseModel):
    """What run.json holds. `ticks` and `digest` are those of the last checkpoint."""

    format: int = layout.FORMAT
    versions: dict[str, str]
    scene: str | None = None
    title: str = ""
    description: str = ""
    seed: int
    ticks: NonNegativeInt
    digest: str = ""
    complete: bool = False
    planned_ticks: NonNegativeInt | None = None
    coarse: bool = False
    """Whether its ticks are the long ones that pass years."""
    snapshot_every_ticks: NonNegativeInt | None = None
    headless: bool = False
    """Whether `record` made it, so that it can go on without a host."""
    player: str | None = None
    outcome: dict[str, Any] | None = None
    features: list[str] = []
    """The names of the host's own features."""
    systems: list[str] = []
    settings: dict[str, Any] = {}
    checksums: dict[str, int] = {}
    """Of the scene and the two tables."""
    checksum: int | None = None
    """Of this header. Runs from 0.1.0 have none."""
    edited: bool = Field(default=False, exclude=True)
    """Whether it failed that checksum when it was read."""

    def text(self) -> str:
        fields = self.model_dump(exclude={"outcome"} if self.outcome is None else None)
        fields["checksum"] = checksums.of_header(fields)
        return json.dumps(fields, indent=2, allow_nan=False) + "\n"


@dataclass(frozen=True)
class Checkpoint:
    """A moment at which the whole society is stored."""

    tick: int
    seconds: float
    digest: str


class IndexLine(BaseModel):
    """A checkpoint as checkpoints.jsonl holds it."""

    model_config = ConfigDict(frozen=True)

    tick: NonNegativeInt
    seconds: FiniteFloat
    digest: str
    sizes: dict[str, NonNegativeInt]
    """How many bytes of each log belong to the run up to here."""
    checksums: dict[str, int] = {}
    """Of the snapshot, and of what each log gained since the checkpoint before."""


class Recording:
    """A run's folder, as far as its last checkpoint: finished, cut short or still being written.

    `features` are those of your own that its society had.
    """

    def __init__(self, folder: Location, *, features: Iterable[Feature] = ()) -> None:
        self._features = own_features(features)
        self._dropped: list[str] = []
        self.folder = checked_path(folder)
        self._header = _read_header(self.folder)
        self._index, self._index_ends = read_index(self.folder)
        self._numbers = tuple(range(len(self._index)))
        """Each checkpoint's number in the folder, which stays when damaged ones are left out."""
        self.checkpoints = tuple(Checkpoint(at.tick, at.seconds, at.digest) for at in self._index)
        self._seconds_spent: dict[str, float] = {}
        """Real time spent outside the systems, by part. Only `record` fills it in."""
        if not self.checkpoints:
            raise SocialSimError(
                f"The run in {self.folder} was stopped before anything was stored. Record it again."
            )

    @property
    def title(self) -> str:
        return self._header.title or self._header.scene or self.folder.resolve().name

    @property
    def seed(self) -> int:
        return self._header.seed

    @property
    def ticks(self) -> int:
        return self.checkpoints[-1].tick

    @property
    def digest(self) -> str:
        return self.checkpoints[-1].digest

    @property
    def complete(self) -> bool:
        """False if it was cut short."""
        return self._header.complete and self._header.digest == self.digest

    @property
    def outcome(self) -> dict[str, Any] | None:
        return self._header.outcome

    @property
    def versions(self) -> dict[str, str]:
        return dict(self._header.versions)

    def society(self, checkpoint: int = -1) -> Society:
        """The society as stored at one of `checkpoints`, the last by default. It can run on."""
        count = len(self.checkpoints)
        if not isinstance(checkpoint, int) or not -count <= checkpoint < count:
            raise SocialSimError(
                f"{self.folder} has checkpoints 0 to {count - 1}, and no {checkpoint!r}."
            )
        if missing := [name for name in self._missing_features() if name not in self._dropped]:
            raise SocialSimError(
                f"The run in {self.folder} uses features of its own: {listed(map(quoted, missing))}"
                ". To run it again, pass them from Python as features=[...]."
            )
        path = self._snapshot_path(checkpoint)
        return Society.load(path, features=self._features, drop=self._dropped)

    def events(self) -> Iterator[dict[str, Any]]:
        """Every event in order, one at a time: its `type`, `tick`, `seconds` and own fields."""
        start = self._size(layout.EVENTS, 0) if self._numbers[0] else 0
        return read_entries(self.folder / layout.EVENTS, start=start, end=self._size(layout.EVENTS))

    def metrics(self) -> dict[str, list[float]]:
        """The columns of metrics.csv."""
        path = self.folder / layout.METRICS
        lines = read_lines(path, end=self._size(layout.METRICS))
        try:
            columns, *rows = csv.reader(line.decode() for line in lines)
            if self._numbers[0]:
                rows = [row for row in rows if int(row[0]) >= self.checkpoints[0].tick]
            table = {
                column: [float(row[at] or "nan") for row in rows]
                for at, column in enumerate(columns)
            }
        except (ValueError, IndexError, csv.Error):
            raise damaged(path) from None
        if not table.get("seconds"):
            raise damaged(path)
        return table

    def __repr__(self) -> str:
        return f"<Recording of {self.ticks} ticks in {self.folder}>"

    def _missing_features(self) -> list[str]:
        given = {feature.name for feature in self._features}
        return [name for name in self._header.features if name not in given]

    def _snapshot_path(self, checkpoint: int) -> Path:
        return layout.snapshot_path(self.folder, self._numbers[checkpoint])

    def _snapshot_is_whole(self, checkpoint: int) -> bool:
        path, sums = self._snapshot_path(checkpoint), self._index[checkpoint].checksums
        with explaining_read_errors(path):
            if not path.is_file():
                return False
        # A file that cannot be read just now is not damaged, so this may raise.
        checksum = checksums.of_file(path)
        if sums:
            return checksum == sums.get(layout.SNAPSHOTS)
        try:
            with self.society(checkpoint) as society:
                return society.tick == self.checkpoints[checkpoint].tick
        except SocialSimError:
            return False

    def _only(self, kept: list[int], advice: str) -> Self:
        """This run with only those checkpoints. It warns of the others, which are damaged."""
        lost = sorted(set(range(len(self.checkpoints))) - set(kept))
        if not lost:
            return self
        if not kept:
            raise SocialSimError(
                f"Every snapshot in {self.folder / layout.SNAPSHOTS} is damaged or missing. "
                "Restore them from a copy, or record the run again."
            )
        others = f", and {len(lost) - 1:,} more besides" if len(lost) > 1 else ""
        warnings.warn(
            f"The snapshot {self._snapshot_path(lost[0])}, of tick "
            f"{self.checkpoints[lost[0]].tick:,}, is damaged or missing{others}. {advice}",
            stacklevel=4,
        )
        part = copy.copy(self)
        part._index = tuple(self._index[at] for at in kept)
        part._numbers = tuple(self._numbers[at] for at in kept)
        part.checkpoints = tuple(self.checkpoints[at] for at in kept)
        return part

    def _size(self, log: str, checkpoint: int = -1) -> int:
        return self._index[checkpoint].sizes[log]

    def _calls_before(self, checkpoint: int) -> Iterator[Call]:
        """The calls that were made between the checkpoint before this one, and this one."""
        path = self.folder / layout.CALLS
        start, end = self._size(layout.CALLS, checkpoint - 1), self._size(layout.CALLS, checkpoint)
        for entry in read_entries(path, start=start, end=end):
            try:
                within = entry.get("within")
                yield Call(
                    int(entry["tick"]),
                    str(entry["call"]),
                    list(entry["args"]),
                    dict(entry.get("options", {})),
                    None if within is None else (str(within[0]), str(within[1])),
                )
            except (LookupError, TypeError, ValueError, OverflowError):
                raise damaged(path) from None


def as_recording(run: Recording | Location) -> Recording:
    return run if isinstance(run, Recording) else Recording(run)


def viewable(run: Recording | Location) -> Recording:
    """A run to show or export. Checkpoints whose snapshots are damaged are left out."""
    recording = as_recording(run)
    if (missing := recording._missing_features()) != recording._dropped:
        message = f"The run is shown without the data of {listed(map(quoted, missing))}."
        warnings.warn(f"{message} Its effects on ties are all there.", stacklevel=3)
        recording = copy.copy(recording)
        recording._dropped = missing
    kept = [at for at in range(len(recording.checkpoints)) if recording._snapshot_is_whole(at)]
    ticks = [recording.checkpoints[at].tick for at in kept] or [0]
    span = f"from tick {ticks[0]:,} to {ticks[-1]:,}"
    return recording._only(kept, f"Only the whole snapshots are used, {span}.")


def resumable(recording: Recording) -> Recording:
    """A run as far as its last whole snapshot."""
    count = len(recording.checkpoints)
    while count and not recording._snapshot_is_whole(count - 1):
        count -= 1
    tick = recording.checkpoints[count - 1].tick
    advice = f"The run goes on from tick {tick:,}, and what followed that is recorded anew."
    return recording._only(list(range(count)), advice)


def _read_header(folder: Path) -> RunHeader:
    path = folder / layout.HEADER
    with explaining_read_errors(path):
        present = path.is_file()
    if not present:
        raise SocialSimError(
            f"{folder} holds no run: it has no {layout.HEADER}. "
            "Give the folder that `socialsim record --out` wrote."
        )
    fields = parse_line(read_bytes(path, limit=MAX_SCENE_BYTES), path, None)
    version = fields.get("format")
    if isinstance(version, int) and version > layout.FORMAT:
        raise too_new(folder, version, layout.FORMAT)
    edited = fields.get("checksum") not in (None, checksums.of_header(fields))
    try:
        return RunHeader.model_validate(fields | {"edited": edited})
    except ValidationError:
        raise damaged(path) from None


def read_index(folder: Path) -> tuple[tuple[IndexLine, ...], list[int]]:
    """The checkpoints, and the byte of the index at which each one ends."""
    path = folder / layout.INDEX
    checkpoints: list[IndexLine] = []
    ends = [0]
    for number, line in enumerate(read_lines(path) if path.exists() else (), 1):
        try:
            checkpoint = IndexLine.model_validate(parse_line(line, path, number))
        except ValidationError:
            raise damaged(path, number) from None
        goes_back = checkpoints and checkpoint.tick < checkpoints[-1].tick
        if goes_back or not checkpoint.sizes.keys() >= set(layout.LOGS):
            raise damaged(path, number)
        checkpoints.append(checkpoint)
        ends.append(ends[-1] + len(line))
    return tuple(checkpoints), ends[1:]
