"""Streams a society's calls, events, metrics and snapshots into a run's folder."""

import dataclasses
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from socialsim import saves
from socialsim.engine.recorded import Call
from socialsim.exchange import write_csv
from socialsim.exchange.writing.csv_file import csv_line, write_table
from socialsim.files.atomic import write_text
from socialsim.files.lock import FolderLock
from socialsim.inputs.errors import SocialSimError
from socialsim.outputs.events import Event
from socialsim.outputs.values import SECONDS_PER_DAY
from socialsim.runs import checksums, layout, tables
from socialsim.runs.access import Access
from socialsim.runs.cadence import Cadence
from socialsim.runs.logs import Log, json_line
from socialsim.runs.move_buffer import MoveBuffer
from socialsim.runs.recording import IndexLine, Recording, RunHeader
from socialsim.runs.stopwatch import Stopwatch
from socialsim.society import Society


class Writer:
    """A line in the index commits a checkpoint. It is written after all that it refers to."""

    def __init__(self, society: Society, folder: Path, header: RunHeader, lock: FolderLock) -> None:
        self.society, self.folder, self.header = society, folder, header
        self.error: SocialSimError | None = None
        self.torn = False
        """Whether something, such as Ctrl-C, broke in while it was writing."""
        self.stopwatch, self._access = Stopwatch(), Access(society)
        self._lock = lock
        self._logs: dict[str, Log] = {}
        self._columns: list[str] = []
        self._late_metrics: list[str] = []
        self._count = 0
        self._last: IndexLine | None = None
        self._last_host: object = self._access.unclaimed_host_data()
        self._measured: tuple[int, int] | None = None
        self._calls_heard = 0
        self._moves = MoveBuffer(society)

    def begin(self, scene_text: str | None, *, overwrite: bool) -> None:
        """Start a new run. Any that is there stays until the first checkpoint is stored."""
        with self._closing_on_error():
            home = self.folder
            # Another writer may have recorded a run here before the lock was ours.
            layout.check_free(home, overwrite=overwrite)
            with layout.replacing_run(home) as self.folder:
                if scene_text is not None:
                    write_text(self.folder / layout.SCENE, scene_text)
                    self._note_checksum(layout.SCENE)
                self._listen(self.society.tick, self.society.time.seconds)
                try:
                    self._open_logs(dict.fromkeys((*layout.LOGS, layout.INDEX), 0))
                    self.checkpoint()
                finally:
                    # Windows cannot move a file that is open.
                    self._close_logs()
            self.folder = home
            self._open_logs({name: log.size for name, log in self._logs.items()})

    def resume(self, recording: Recording) -> None:
        """Take a run up at its last checkpoint. What the logs hold beyond it is done again."""
        with self._closing_on_error():
            first, self._last = recording._index[0], recording._index[-1]
            self._count, self._columns = len(recording.checkpoints), list(recording.metrics())
            self._measured = self._moment()
            sizes = {name: self._last.sizes[name] for name in layout.LOGS}
            for name, size in sizes.items():
                _require_size(self.folder / name, size)
            self.header.ticks, self.header.digest = self._last.tick, self._last.digest
            self._write_tables()
            self._write_header()
            # The index is cut first, so that it never refers to what is gone.
            self._open_logs({layout.INDEX: recording._index_ends[self._count - 1]} | sizes)
            layout.drop_snapshots(self.folder, first=self._count)
            self._listen(first.tick, first.seconds)

    def called(self, call: Call, events: list[Event]) -> None:
        if not events and self._moves.hold(call):
            return
        with self._stopping_on_error():
            self._add_call(self._moves.take())
            self._add_call(call)
            self._moves.after_call(call)
            self._add_events(events)

    def ticked(self, events: list[Event]) -> None:
        with self._stopping_on_error():
            with self.stopwatch.timing("events"):
                self._add_call(self._moves.take())
                self._moves.after_tick()
                self._add_events(events)
            if self.society.tick >= self._next_snapshot:
                self.checkpoint()
            elif self.society.tick >= self._next_measurement:
                self._measure()

    def checkpoint(self) -> None:
        torn, self.torn = self.torn, True
        self._add_call(self._moves.take())
        self._measure()
        with self.stopwatch.timing("events"):
            for name in layout.LOGS:
                self._logs[name].flush(durably=True)
        with self.stopwatch.timing("snapshots"):
            checkpoint = self._store_snapshot()
        if checkpoint is not self._last:
            with self.stopwatch.timing("tables"):
                self._write_tables()
            self._logs[layout.INDEX].add(json_line(checkpoint.model_dump()))
            self._logs[layout.INDEX].flush(durably=True)
            self._count, self._last = self._count + 1, checkpoint
            for log in self._logs.values():
                log.checksum = 0
        self.header.ticks, self.header.digest = checkpoint.tick, checkpoint.digest
        self._write_header()
        self._next_snapshot = self._cadence.next_snapshot(self.header.snapshot_every_ticks)
        self.torn = torn

    def close(self) -> None:
        """Let go of the society and the files. It takes no checkpoint."""
        self._access.stop_listening(self)
        self._close_logs()
        self._lock.close()

    def _open_logs(self, sizes: dict[str, int]) -> None:
        for name, size in sizes.items():
            self._logs[name] = Log(self.folder / name, size)

    def _close_logs(self) -> None:
        for log in self._logs.values():
            log.close()

    def _listen(self, first_tick: int, first_seconds: float) -> None:
        self._first_seconds = first_seconds
        self._cadence = Cadence(self.society, first_tick, self.header.planned_ticks)
        self._next_snapshot = self._cadence.next_snapshot(self.header.snapshot_every_ticks)
        self._next_measurement = self._cadence.next_measurement()
        self._access.listen(self)

    def _add_call(self, call: Call | None) -> None:
        if call is not None:
            entry = {"tick": call.tick, "call": call.name, "args": call.args}
            optional = {"options": call.kwargs, "within": call.within}
            entry |= {key: value for key, value in optional.items() if value}
            self._calls_heard += 1
            self._logs[layout.CALLS].add(json_line(entry))

    def _add_events(self, events: list[Event]) -> None:
        log = self._logs[layout.EVENTS]
        for event in events:
            own = {field.name: getattr(event, field.name) for field in dataclasses.fields(event)}
            line = {"tick": own.pop("tick"), "seconds": own.pop("time").seconds}
            line["type"] = type(event).__name__
            # A user's event may have a `type` or `seconds` of its own.
            line |= {f"{name}_" if name in line else name: value for name, value in own.items()}
            log.add(json_line(line))

    def _moment(self) -> tuple[int, int]:
        return self.society.tick, self._calls_heard

    def _measure(self) -> None:
        if self._measured != self._moment():
            seconds = self.society.time.seconds
            days = round((seconds - self._first_seconds) / SECONDS_PER_DAY, 9)
            row = {"tick": self.society.tick, "seconds": seconds, "days": days}
            with self.stopwatch.timing("metrics"):
                row |= self.society.metrics()
            log = self._logs[layout.METRICS]
            if not self._columns:
                self._columns = list(row)
                log.add(csv_line(self._columns))
            if late := sorted(row.keys() - {*self._columns, *self._late_metrics}):
                self._late_metrics += late
                warnings.warn(
                    f"{layout.METRICS} has no column for {', '.join(late)}, which the run's first "
                    "row lacked. Return each metric from the start; the snapshots have them all.",
                    stacklevel=2,
                )
            log.add(csv_line(map(row.get, self._columns)))
        self._measured, self._next_measurement = self._moment(), self._cadence.next_measurement()

    def _store_snapshot(self) -> IndexLine:
        """One copy of the state serves for both its digest and its file, and then goes."""
        document = self._access.snapshot()
        checkpoint = IndexLine(
            tick=self.society.tick,
            seconds=self.society.time.seconds,
            digest=saves.digest(document["state"]),
            sizes={name: self._logs[name].size for name in layout.LOGS},
        )
        same_host, self._last_host = document["host"] == self._last_host, document["host"]
        last = self._last and self._last.model_copy(update={"checksums": {}})
        if self._last and same_host and checkpoint == last:
            return self._last
        path = layout.snapshot_path(self.folder, self._count)
        saves.write(path, document)
        sums = {name: self._logs[name].checksum for name in layout.LOGS}
        sums[layout.SNAPSHOTS] = checksums.of_file(path)
        return checkpoint.model_copy(update={"checksums": sums})

    def _write_tables(self) -> None:
        society, folder = self.society, self.folder
        write_table(folder / layout.TIES, tables.TIE_COLUMNS, tables.tie_lines(society))
        write_csv(folder / layout.AGENTS, tables.agent_rows(society), columns=tables.AGENT_COLUMNS)
        self._note_checksum(layout.TIES)
        self._note_checksum(layout.AGENTS)

    def _note_checksum(self, name: str) -> None:
        self.header.checksums[name] = checksums.of_file(self.folder / name)

    def _write_header(self) -> None:
        write_text(self.folder / layout.HEADER, self.header.text())

    @contextmanager
    def _stopping_on_error(self) -> Iterator[None]:
        """A full disk ends the recording, but not the game that is being recorded."""
        try:
            yield
        except SocialSimError as error:
            self.error = self.with_what_is_kept(error)
            self.close()
            if not self.header.headless:
                warnings.warn(f"Recording has stopped. {self.error}", stacklevel=2)
        except BaseException:
            self.torn = True
            raise

    def with_what_is_kept(self, error: SocialSimError) -> SocialSimError:
        if self._last is None:
            return error
        cure = ", and --resume goes on from there" if self.header.headless else ""
        return SocialSimError(f"{error} The run is whole up to tick {self._last.tick:,}{cure}.")

    @contextmanager
    def _closing_on_error(self) -> Iterator[None]:
        try:
            yield
        except BaseException:
            self.close()
            raise


def _require_size(path: Path, size: int) -> None:
    if not path.is_file() or path.stat().st_size < size:
        raise SocialSimError(f"{path} is cut short, so the run cannot go on. Record it again.")
