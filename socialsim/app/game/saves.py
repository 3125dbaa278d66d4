"""The player's files: the quick save, and for each village an autosave and the mark of a win."""

import glob
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

from socialsim.story.dilemmas import pending
from socialsim.story.evening import Evening
from socialsim.story.plot import has_next_case
from socialsim.story.saving import load_evening, save_evening


class Saves:
    def __init__(
        self,
        path: Path,
        language: str | None = None,
        seed: int | None = None,
        *,
        auto: bool = False,
    ) -> None:
        """`path` is the quick save's. `language` and `seed` are what the player asked for."""
        self.path, self.auto, self._language, self._seed = path, auto, language, seed
        self._won: set[str] = set()
        self._autosaved: object = None

    def _beside(self, ending: str) -> Path:
        return self.path.parent / f"{self.path.stem}.{ending}"

    def _files(self, ending: str) -> list[Path]:
        return list(self.path.parent.glob(f"{glob.escape(self.path.stem)}.{ending}"))

    def villages_won(self) -> set[str]:
        """Their seeds."""
        with suppress(OSError):
            self._won |= {path.stem.rpartition(".")[2] for path in self._files("*.won")}
        return self._won

    def note_win(self, seed: int) -> None:
        """If the mark cannot be made, the next launch is only gentle again."""
        self._won.add(str(seed))
        with suppress(OSError):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._beside(f"{seed}.won").touch()

    def unplayed(self, after: int) -> Iterator[int]:
        """Seeds that have no village under way, whose autosave a new one would replace."""
        return (seed for seed in count(after + 1) if not self._files(f"{seed}.*"))

    def load(self, path: Path | None = None) -> Evening:
        evening = load_evening(path or self.path)
        for society in filter(None, (evening.society, evening.twin)):
            if self._language is not None:
                society.set_language(self._language)
        return evening

    def unfinished(self) -> Evening | None:
        """The village that was played last, of those with the seed that was asked for."""
        seed, latest = "*" if self._seed is None else self._seed, None
        with suppress(OSError):
            found = self._files(f"{seed}.autosave")
            latest = max(found, key=lambda path: path.stat().st_mtime_ns, default=None)
        return self.load(latest) if latest and self.auto else None

    def autosave(self, evening: Evening) -> None:
        """Between moves. Each seed has its own file, so a new village never replaces an old one."""
        society, plot, diary = evening.society, evening.plot, evening.player.diary
        now = evening, society.tick, len(diary), evening.over
        if not (self.auto and plot.case and (diary or plot.earlier)) or now == self._autosaved:
            return
        if evening.busy_seconds or evening.interludes:
            return
        self._autosaved, path = now, self._beside(f"{society.seed}.autosave")
        if evening.over and not (has_next_case(society, plot) or pending(evening.player)):
            with suppress(OSError):
                path.unlink()
        else:
            save_evening(evening, path)
