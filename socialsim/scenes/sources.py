"""Reads a scene's files, its includes among them, and collects the mistakes found in them."""

import os
import re
import tomllib
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from socialsim.engine.definitions import Entry
from socialsim.files.text import read_text
from socialsim.inputs.errors import SocialSimError, shown, suggestion, too_new
from socialsim.inputs.fields import KeyPath, dotted
from socialsim.inputs.limits import MAX_NESTING, MAX_SCENE_BYTES
from socialsim.scenes.lines import Lines
from socialsim.scenes.schema import FORMAT

_BUNDLED = Path(__file__).parent
_MOST_FILES = 1000
_MOST_SHOWN = 200
# Finding the nearest name takes a pass over the cast, so a flood of mistakes goes without.
_MOST_SUGGESTIONS = 50


@dataclass(eq=False)
class Source:
    path: Path
    text: str
    data: dict[str, Any]
    mistakes: list[tuple[KeyPath, str]] = field(default_factory=list)

    def complain(self, place: KeyPath, text: str) -> None:
        self.mistakes.append((place, text))

    def describe(self) -> list[str]:
        lines = Lines(self.text)
        return [
            f"{self.path}:{lines.of(place) or 1}: {dotted(place)}: {text}"
            for place, text in sorted(
                dict.fromkeys(self.mistakes), key=lambda found: lines.of(found[0]) or 1
            )
        ]


class SourceEntry(NamedTuple):
    """An entry as a file has it. Its model is None if it fails validation outright."""

    source: Source
    place: KeyPath
    raw: dict[str, Any]
    model: Entry | None

    def complain(self, place: KeyPath, text: str) -> None:
        self.source.complain((*self.place, *place), text)

    def require(self, place: KeyPath, name: object, noun: str, known: Collection[str]) -> None:
        if isinstance(name, str) and name not in known:
            hint = suggestion(name, known) if len(self.source.mistakes) < _MOST_SUGGESTIONS else ""
            self.complain(
                place, f"there is no {noun} {name!r}.{hint or ' Add it, or correct the name.'}"
            )


def bundled_scenes() -> list[str]:
    """The scenes that ship. A file that begins with an underscore is only for including."""
    return sorted(path.stem for path in _BUNDLED.glob("[!_]*.toml"))


def find_scene(scene: str | os.PathLike[str], beside: Path = Path()) -> Path:
    if not isinstance(scene, str | os.PathLike) or "\0" in os.fspath(scene):
        raise SocialSimError(f"A scene is a bundled name or a path, not {shown(scene)}.")
    path = beside / scene
    if os.path.isfile(path):
        return path
    for bundled in _BUNDLED.glob("*.toml"):
        if str(scene) == bundled.stem.lstrip("_"):
            return bundled
    nearby = (
        [file.name for file in path.parent.glob("*.toml") if file.stem != "pyproject"]
        if len(str(path)) < 250
        else []
    )
    hint = suggestion(path.name, [*bundled_scenes(), *nearby]) or suggestion("", bundled_scenes())
    raise SocialSimError(f"There is no scene file or bundled scene {str(scene)!r}.{hint}")


def read_sources(scene: str | os.PathLike[str], text: str | None = None) -> list[Source]:
    """The scene's files, each once, and each after those that it includes.

    `text` stands in for what the scene's own file holds.
    """
    sources: dict[Path, Source] = {}

    def visit(path: Path, through: tuple[Path, ...]) -> None:
        source, through = _parse(path, None if through else text), (*through, path.resolve())
        listed = source.data.get("include", [])
        for index, name in enumerate(listed if isinstance(listed, list) else [listed]):
            if not isinstance(name, str):
                continue
            try:
                included = find_scene(name, path.parent)
            except SocialSimError as error:
                source.complain(("include", index), str(error))
                continue
            if included.resolve() in through:
                source.complain(
                    ("include", index), f"{name!r} includes this file in turn. Break the loop."
                )
            elif len(through) >= MAX_NESTING or len(sources) >= _MOST_FILES:
                limits = f"{MAX_NESTING} deep and {_MOST_FILES:,} files"
                source.complain(("include", index), f"includes go past the limit of {limits}.")
            elif included.resolve() not in sources:
                visit(included, through)
        sources[path.resolve()] = source

    visit(find_scene(scene) if text is None else Path(scene), ())
    return list(sources.values())


def raise_mistakes(sources: list[Source]) -> None:
    found = [line for source in sources if source.mistakes for line in source.describe()]
    if found:
        count = f"{len(found)} mistakes" if len(found) > 1 else "a mistake"
        more = [f"… and {len(found) - _MOST_SHOWN} more."] if len(found) > _MOST_SHOWN else []
        raise SocialSimError("\n".join([f"The scene has {count}:", *found[:_MOST_SHOWN], *more]))


def _parse(path: Path, text: str | None) -> Source:
    text = read_text(path, limit=MAX_SCENE_BYTES) if text is None else text
    too_deep = SocialSimError(f"{path} nests its tables and lists past the limit of {MAX_NESTING}.")
    # tomllib takes quadratic time over a key of very many parts.
    if re.search(rf"(?m)^[\[ \t]*(?:[\w\"'-]+ *\. *){{{MAX_NESTING}}}[\w\"'. -]*[=\]]", text):
        raise too_deep
    try:
        data = tomllib.loads(text)
    except RecursionError:
        raise too_deep from None
    except ValueError as error:
        raise SocialSimError(_syntax_error(path, text, str(error))) from None
    if _nests_past(data, MAX_NESTING):
        raise too_deep
    if isinstance(data.get("format"), int) and data["format"] > FORMAT:
        raise too_new(path, data["format"], FORMAT)
    return Source(path, text, data)


def _nests_past(value: object, depth: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    inner = value.values() if isinstance(value, dict) else value
    return depth < 0 or any(_nests_past(item, depth - 1) for item in inner)


def _syntax_error(path: Path, text: str, error: str) -> str:
    lines, at = text.rstrip("\n").split("\n"), re.search(r" \(at line (\d+), (column \d+)\)", error)
    number = min(int(at[1]), len(lines)) if at else len(lines)
    line = lines[number - 1].strip()
    if path.suffix.lower() not in (".toml", ""):
        cure = "If it is a table or a graph, make a scene of it with `socialsim import`."
    elif re.search("[“”‘’]", line):
        cure = 'Use straight quotes ("), not curly ones.'
    elif hidden := re.search("[\u00a0\u2000-\u200f\u202f\ufeff]", lines[number - 1]):
        cure = f"It holds an invisible character (U+{ord(hidden[0]):04X}). Type its spaces again."
    elif line.startswith("```"):
        cure = "Remove the ``` lines, which belong to Markdown."
    elif "twice" in error or "overwrite" in error:
        cure = "Give each table and each key once."
    else:
        cure = "Check its quotes, commas and brackets; text needs quotes, and decimals a point."
    problem = error.replace(at[0], f", at {at[2]}") if at else error
    return f"{path}:{number}: this is not valid TOML: {problem}.\n    {line:.200}\n{cure}"
