"""A sweep's folder. Each result joins a journal at once, and the table is made from that."""

import hashlib
import json
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from socialsim.files.atomic import replacing, write_text
from socialsim.files.paths import explaining_write_errors
from socialsim.files.text import read_bytes
from socialsim.inputs.errors import SocialSimError, too_new
from socialsim.runs.logs import Log, damaged, json_line, parse_line, read_lines
from socialsim.runs.sweeping.trial import Result, SharedOptions, Trial

FORMAT = 1
HEADER = "sweep.json"
JOURNAL = "runs.jsonl"
TABLE = "results.csv"


class SweepStore:
    """With `overwrite`, an earlier sweep stays whole until a run of the new one has ended well."""

    def __init__(
        self, folder: Path, shared: SharedOptions, keys: Iterable[str], *, overwrite: bool
    ) -> None:
        self.results: dict[str, Result] = {}
        self._folder, self._varied = folder, sorted(keys)
        header = _header(shared) | {"vary": self._varied}
        self._header_text = json.dumps(header, indent=2) + "\n"
        self._journal: Log | None = None
        if overwrite and any((folder / name).exists() for name in (HEADER, JOURNAL, TABLE)):
            return
        _check_same_sweep(folder, header)
        self._journal = Log(folder / JOURNAL, self._read(folder / JOURNAL))
        try:
            write_text(folder / HEADER, self._header_text)
        except SocialSimError:
            self.close()
            raise

    @property
    def begun(self) -> bool:
        """False while the folder still holds the sweep that this one is to replace."""
        return self._journal is not None

    def has(self, trial: Trial) -> bool:
        return "digest" in self.results.get(trial.key, ())

    def besides(self, trials: Sequence[Trial]) -> list[Trial]:
        """The sound runs that are here from earlier, with other seeds or values."""
        asked, order = {trial.key for trial in trials}, trials[0].varied
        earlier = (json.loads(key) for key in self.results if key not in asked)
        found = (Trial(seed, {key: varied[key] for key in order}) for seed, varied in earlier)
        return list(filter(self.has, found))

    def add(self, trial: Trial, result: Result) -> None:
        if self._journal:
            self._journal.add(_line(trial.key, result))
            self._journal.flush(durably=True)
        self.results[trial.key] = result
        if not self._journal and self.has(trial):
            self._replace_earlier_sweep()

    def close(self) -> None:
        if self._journal:
            self._journal.close()

    def _replace_earlier_sweep(self) -> None:
        folder = self._folder
        lines = "".join(_line(key, result) for key, result in self.results.items()).encode()
        with replacing(folder / JOURNAL) as journal, replacing(folder / HEADER) as header:
            # A full disk shows here, before anything is removed.
            for file, content in ((journal, lines), (header, self._header_text.encode())):
                file.write(content)
                file.flush()
            _remove_results(folder)
        self._journal = Log(folder / JOURNAL, len(lines))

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


def _line(key: str, result: Result) -> str:
    return json_line({"trial": key, **result})


def _remove_results(folder: Path) -> None:
    """An earlier sweep's runs, table and plots would pass for those of the new one."""
    try:
        header = parse_line(read_bytes(folder / HEADER), folder / HEADER, None)
        keys = list(header["vary"]) or ["seed"]
    except (SocialSimError, KeyError, TypeError):
        keys = []
    plots = [path for path in folder.glob("*.png") if path.stem in keys]
    # The journal goes last: if another program holds the table open, no run is lost.
    for path in (folder / TABLE, *plots, folder / JOURNAL):
        with explaining_write_errors(path):
            path.unlink(missing_ok=True)


def _header(shared: SharedOptions) -> dict[str, Any]:
    scene = json.dumps(shared.scene.document(), sort_keys=True).encode()
    return {
        "format": FORMAT,
        "title": shared.scene.title,
        "version": shared.version,
        "scene": hashlib.sha256(scene).hexdigest()[:32],
        "length": asdict(shared.length),
        "settings": {key: str(value) for key, value in shared.settings.items()},
        "player": shared.player,
        "without": sorted(shared.without),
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
    if (version := stored.get("format")) != FORMAT:
        raise too_new(folder, version, FORMAT) if isinstance(version, int) else damaged(path)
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
