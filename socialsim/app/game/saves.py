"""The player's files: the quick save, and for each village an autosave and the mark of a win."""

import glob
from collections.abc import Iterator
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

from socialsim import SocialSimError
from socialsim.story.evening import Evening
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
        self._won: list[int] = []
        self._autosaved: object = None
        # Autosaves that could not be opened, and so must not be replaced.
        self._kept: set[Path] = set()

    def _beside(self, ending: str) -> Path:
        return self.path.parent / f"{self.path.stem}.{ending}"

    def _files(self, ending: str) -> list[Path]:
        with suppress(OSError):
            return list(self.path.parent.glob(f"{glob.escape(self.path.stem)}.{ending}"))
        return []

    def _seeds(self, ending: str) -> list[int]:
        """Those that have such a file, the latest last."""
        found: dict[int, int] = {}
        for path in self._files(f"*.{ending}"):
            with suppress(OSError, ValueError):
                found[int(path.stem.rpartition(".")[2])] = path.stat().st_mtime_ns
        return sorted(found, key=found.__getitem__)

    def won(self) -> list[int]:
        """Seeds, the latest last."""
        return [*(seed for seed in self._seeds("won") if seed not in self._won), *self._won]

    def under_way(self) -> list[int]:
        """Seeds, the latest last."""
        seeds = self._seeds("autosave") if self.auto else []
        return [seed for seed in seeds if self._beside(f"{seed}.autosave") not in self._kept]

    def note_win(self, seed: int) -> None:
        """If the mark cannot be made, the next launch is only gentle again."""
        if self._won[-1:] == [seed]:
            return
        self._won.append(seed)
        with suppress(OSError):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._beside(f"{seed}.won").touch()

    def unplayed(self, after: int) -> Iterator[int]:
        """Seeds that have no village under way, whose autosave a new one would replace."""
        return (seed for seed in count(after + 1) if not self._files(f"{seed}.*"))

    def load(self, path: Path | None = None) -> Evening:
        evening = load_evening(path or self.path)
        if self._language is not None:
            evening.set_language(self._language)
        return evening

    def unfinished(self) -> Evening | None:
        """The village that was played last, of those with the seed that was asked for."""
        seeds = [seed for seed in self.under_way() if self._seed in (None, seed)]
        return self.resume(seeds[-1]) if seeds else None

    def resume(self, seed: int) -> Evening:
        self._kept.add(path := self._beside(f"{seed}.autosave"))
        evening = self.load(path)
        self._kept.remove(path)
        return evening

    def has_later_case(self, evening: Evening) -> bool:
        """Whether the village's autosave is further on."""
        if not self.auto:
            return False
        with suppress(SocialSimError), closing(load_evening(self._autosave_of(evening))) as saved:
            return len(saved.plot.earlier) > len(evening.plot.earlier)
        return False

    def _autosave_of(self, evening: Evening) -> Path:
        return self._beside(f"{evening.society.seed}.autosave")

    def autosave(self, evening: Evening) -> None:
        """Between moves. Each seed has its own file, so a new village never replaces an old one."""
        plot, diary, path = evening.plot, evening.player.diary, self._autosave_of(evening)
        now = evening, evening.society.tick, len(diary), evening.over, len(evening.player.memo)
        if not (self.auto and plot.case and (diary or plot.earlier)) or now == self._autosaved:
            return
        if not (evening.busy_seconds or evening.interludes or path in self._kept):
            self._autosaved = now
            save_evening(evening, path)

    def forget(self, evening: Evening) -> None:
        """The autosave of a village that is finished."""
        if self.auto and (path := self._autosave_of(evening)) not in self._kept:
            with suppress(OSError):
                path.unlink()
