"""Record any society, whoever drives it."""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, Self

from socialsim.engine.feature import Feature
from socialsim.files.lock import FolderLock
from socialsim.files.paths import Location, checked_path
from socialsim.inputs import checks
from socialsim.inputs.errors import SocialSimError
from socialsim.runs import layout
from socialsim.runs.access import Access
from socialsim.runs.cadence import scene_ticks
from socialsim.runs.recording import Recording, RunHeader, resumable
from socialsim.runs.versions import versions
from socialsim.runs.writer import Writer
from socialsim.society import Society


class Recorder:
    """Writes all that happens to `society` into `folder`, from now until it is closed.

    A snapshot is stored every `snapshot_every_ticks`; by default, as suits the run's length and
    size. Should the disk fill, it warns and stops, the game goes on, and `close` raises the error.
    """

    def __init__(
        self,
        society: Society,
        folder: Location,
        *,
        overwrite: bool = False,
        snapshot_every_ticks: int | None = None,
    ) -> None:
        if not isinstance(society, Society):
            raise SocialSimError(f"A Recorder takes a Society, not {society!r}.")
        header = header_of(society, snapshot_every_ticks)
        self._writer = start_writing(society, checked_path(folder), header, overwrite=overwrite)
        self._closed = False

    @classmethod
    def resume(cls, folder: Location, *, features: Iterable[Feature] = ()) -> Self:
        """Go on recording from the last checkpoint. Drive the `society` of the result."""
        recording = resumable(Recording(folder, features=features))
        return cls._from_writer(resume_writing(recording, headless=False))

    @classmethod
    def _from_writer(cls, writer: Writer) -> Self:
        recorder = cls.__new__(cls)
        recorder._writer, recorder._closed = writer, False
        return recorder

    @property
    def society(self) -> Society:
        return self._writer.society

    @property
    def outcome(self) -> Mapping[str, Any] | None:
        """How the game ended, as plain data such as `{"won": True}`. It goes into run.json."""
        return self._writer.header.outcome

    @outcome.setter
    def outcome(self, outcome: Mapping[str, Any] | None) -> None:
        try:
            text = json.dumps(None if outcome is None else {**outcome}, allow_nan=False)
        except (TypeError, ValueError) as error:
            raise SocialSimError(f"An outcome must be a mapping of plain data: {error}.") from None
        self._writer.header.outcome = json.loads(text)

    def checkpoint(self) -> None:
        """Store a snapshot now, so that a crash loses nothing up to here."""
        if self._writer.error:
            raise self._writer.error
        if self._closed:
            raise SocialSimError("This recorder is closed. Recorder.resume goes on with its run.")
        Access(self.society).require_whole()
        self._writer.checkpoint()

    def close(self) -> None:
        """Store the end of the run, and stop listening. The society stays open."""
        self._finish(complete=True)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, *_error: object) -> None:
        if kind is None or issubclass(kind, SystemExit):
            self.close()
        elif not (self._writer.error or self._writer.torn or Access(self.society).interrupted):
            self._finish(complete=False)
        else:
            # Half a tick or half a line cannot be stored, so the last checkpoint stays the last.
            self._closed = True
            self._writer.close()

    def _finish(self, *, complete: bool) -> None:
        if self._closed:
            return
        Access(self.society).require_whole()
        self._closed, writer = True, self._writer
        if writer.error:
            raise writer.error
        writer.header.complete = complete
        try:
            writer.checkpoint()
        except SocialSimError as error:
            raise writer.with_what_is_kept(error) from error
        finally:
            writer.close()


def header_of(society: Society, snapshot_every_ticks: int | None) -> RunHeader:
    if snapshot_every_ticks is not None:
        snapshot_every_ticks = checks.whole("snapshot_every_ticks", snapshot_every_ticks, low=1)
    return RunHeader(
        versions=versions(),
        title=society.scene.title,
        description=society.scene.description,
        seed=society.seed,
        ticks=society.tick,
        planned_ticks=scene_ticks(society),
        snapshot_every_ticks=snapshot_every_ticks,
        features=Access(society).own_features,
        systems=[name for name, on in society.systems.items() if on],
        settings=json.loads(json.dumps(Access(society).settings())),
    )


def start_writing(
    society: Society,
    folder: Path,
    header: RunHeader,
    *,
    overwrite: bool,
    scene_text: str | None = None,
) -> Writer:
    Access(society).require_open_between_ticks()
    layout.check_free(folder, overwrite=overwrite)
    writer = Writer(society, folder, header, FolderLock(folder))
    writer.begin(scene_text, overwrite=overwrite)
    return writer


def resume_writing(recording: Recording, **changes: object) -> Writer:
    lock = FolderLock(recording.folder)
    try:
        # Another writer may have added to the run until the lock was ours.
        latest = Recording(recording.folder, features=recording._features)
        if latest._index_ends != recording._index_ends or latest._header != recording._header:
            recording = resumable(latest)
        society = recording.society()
    except BaseException:
        lock.close()
        raise
    header = recording._header.model_copy(update={"complete": False, **changes}, deep=True)
    writer = Writer(society, recording.folder, header, lock)
    writer.resume(recording)
    return writer
