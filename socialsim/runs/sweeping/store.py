"""A sweep's folder. Each result joins a journal at once, and the table is made from that."""

import hashlib
import json
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from socialsim.errors import SocialSimError
from socialsim.files.atomic import write_text
from socialsim.files.paths import explaining_write_errors
from socialsim.files.text import read_bytes
from socialsim.runs.logs import Log, damaged, json_line, parse_line, read_lines
from socialsim.runs.sweeping.trial import Common, Result, Trial

FORMAT = 1
HEADER = "sweep.json"
JOURNAL = "runs.jsonl"
TABLE = "results.csv"


class Store:
    def __init__(
        self, folder: Path, common: Common, keys: Iterable[str], *, overwrite: bool
    ) -> None:
        self.results: dict[str, Result] = {}
        self._varied = sorted(keys)
        header, size = _header(common) | {"vary": self._varied}, 0
        if overwrite:
            _remove_results(folder)
        else:
            _check_same_sweep(folder, header)
            size = self._read(folder / JOURNAL)
        self._journal = Log(folder / JOURNAL, size)
        try:
            write_text(folder / HEADER, json.dumps(header, indent=2) + "\n")
        except SocialSimError:
            self.close()
            raise

    def has(self, trial: Trial) -> bool:
        return "digest" in self.results.get(trial.key, ())

    def besides(self, trials: Sequence[Trial]) -> list[Trial]:
        """The sound runs that are here from earlier, with other seeds or values."""
        asked, order = {trial.key for trial in trials}, trials[0].varied
        earlier = (json.loads(key) for key in self.results if key not in asked)
        found = (Trial(seed, {key: varied[key] for key in order}) for seed, varied in earlier)
        return list(filter(self.has, found))

    def add(self, trial: Trial, result: Result) -> None:
        self._journal.add(json_line({"trial": trial.key, **result}))
        self._journal.flush(durably=True)
        self.results[trial.key] = result

    def close(self) -> None:
        self._journal.close()

    def _read(self, path: Path) -> int:
        size = 0
        for number, line in enumerate(read_lines(path) if path.exists() else (), 1):
            entry = parse_line(line, path, number)
            key = str(entry.pop("trial", ""))
            if not (self._is_key(key) and isinstance(entry.get("metrics", {}), dict)):
                raise damaged(path, number)
            self.results[key] = entry
            size += len(line)
        return size

    def _is_key(self, text: str) -> bool:
        try:
            seed, varied = json.loads(text)
            return isinstance(seed, int) and sorted(varied.keys()) == self._varied
        except (ValueError, TypeError, AttributeError):
            return False


def _remove_results(folder: Path) -> None:
    """An earlier sweep's table and plots would pass for those of the new one."""
    try:
        keys = list(parse_line(read_bytes(folder / HEADER), folder / HEADER, None)["vary"])
    except (SocialSimError, KeyError, TypeError):
        return
    with explaining_write_errors(folder):
        (folder / TABLE).unlink(missing_ok=True)
        for path in folder.glob("*.png"):
            if path.stem in (keys or ["seed"]):
                path.unlink()


def _header(common: Common) -> dict[str, Any]:
    scene = json.dumps(common.scene.document(), sort_keys=True).encode()
    return {
        "format": FORMAT,
        "title": common.scene.title,
        "version": common.version,
        "scene": hashlib.sha256(scene).hexdigest()[:32],
        "length": {"days": common.days, "ticks": common.ticks},
        "settings": {key: str(value) for key, value in common.settings.items()},
        "player": common.player,
        "without": sorted(common.without),
    }


def _check_same_sweep(folder: Path, header: dict[str, Any]) -> None:
    cure = "Choose another folder, or replace it (--force; in Python, overwrite=True)."
    path = folder / HEADER
    if not path.exists():
        for found in (folder / TABLE, folder / JOURNAL):
            if found.exists() and found.stat().st_size:
                raise SocialSimError(f"{found} is not part of a sweep. {cure}")
        return
    stored = parse_line(read_bytes(path), path, None)
    if stored.get("format") != FORMAT:
        raise SocialSimError(
            f"{folder} has format {stored.get('format')}, and this socialsim reads {FORMAT}. "
            "If it comes from a newer socialsim, upgrade."
        )
    differing = [key for key in header if key != "title" and stored.get(key) != header[key]]
    if differing == ["vary"]:
        before, now = (json.dumps(each.get("vary")) for each in (stored, header))
        raise SocialSimError(
            f"{folder} holds a sweep that varies {before}, not {now}, and one table cannot hold "
            f"both. {cure}"
        )
    if differing:
        named = " and ".join("varied settings" if key == "vary" else key for key in differing)
        raise SocialSimError(
            f"{folder} holds a sweep that differs in its {named}, "
            f"so its runs cannot be compared with these. {cure}"
        )
