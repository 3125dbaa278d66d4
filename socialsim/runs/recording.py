"""A run that was recorded, read from its folder. Nothing here runs the simulation."""

import csv
import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, FiniteFloat, NonNegativeInt, ValidationError

from socialsim.calls.recorded import Call
from socialsim.errors import SocialSimError
from socialsim.files.paths import Location, checked_path, explaining_read_errors
from socialsim.files.text import read_bytes
from socialsim.limits import MAX_SCENE_BYTES
from socialsim.runs import layout
from socialsim.runs.logs import damaged, parse_line, read_entries, read_lines
from socialsim.society import Society


class Header(BaseModel):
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
    snapshot_every_ticks: NonNegativeInt | None = None
    headless: bool = False
    """Whether `record` made it, so that it can go on without a host."""
    player: str | None = None
    outcome: dict[str, Any] | None = None
    systems: list[str] = []
    settings: dict[str, Any] = {}

    def text(self) -> str:
        fields = self.model_dump(exclude={"outcome"} if self.outcome is None else None)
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


class Recording:
    """A run's folder, as far as its last checkpoint: finished, cut short or still being written."""

    def __init__(self, folder: Location) -> None:
        self.folder = checked_path(folder)
        self._header = _read_header(self.folder)
        self._index, self._index_bytes = read_index(self.folder)
        self.checkpoints = tuple(Checkpoint(at.tick, at.seconds, at.digest) for at in self._index)
        self._seconds_spent: dict[str, float] = {}
        """Fresh from `record`, the real time that it spent beside the systems, by part."""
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
        return Society.load(layout.snapshot_path(self.folder, checkpoint % count))

    def events(self) -> Iterator[dict[str, Any]]:
        """Every event in order, one at a time: its `type`, `tick`, `seconds` and own fields."""
        return read_entries(self.folder / layout.EVENTS, end=self._size(layout.EVENTS))

    def metrics(self) -> dict[str, list[float]]:
        """The columns of metrics.csv."""
        path = self.folder / layout.METRICS
        lines = read_lines(path, end=self._size(layout.METRICS))
        try:
            columns, *rows = csv.reader(line.decode() for line in lines)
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


def opened(run: Recording | Location) -> Recording:
    return run if isinstance(run, Recording) else Recording(run)


def _read_header(folder: Path) -> Header:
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
        raise SocialSimError(
            f"{folder} has format {version}, and this socialsim reads up to {layout.FORMAT}. "
            "It comes from a newer socialsim: upgrade to open it."
        )
    try:
        return Header.model_validate(fields)
    except ValidationError:
        raise damaged(path) from None


def read_index(folder: Path) -> tuple[tuple[IndexLine, ...], int]:
    """The checkpoints, and the bytes of the index that hold them."""
    path = folder / layout.INDEX
    checkpoints: list[IndexLine] = []
    size = 0
    for number, line in enumerate(read_lines(path) if path.exists() else (), 1):
        try:
            checkpoint = IndexLine.model_validate(parse_line(line, path, number))
        except ValidationError:
            raise damaged(path, number) from None
        goes_back = checkpoints and checkpoint.tick < checkpoints[-1].tick
        if goes_back or not checkpoint.sizes.keys() >= set(layout.LOGS):
            raise damaged(path, number)
        checkpoints.append(checkpoint)
        size += len(line)
    return tuple(checkpoints), size
