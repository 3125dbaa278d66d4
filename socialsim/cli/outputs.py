"""Keep a command from writing over anything but its own earlier output."""

import os
import re
from collections import Counter
from pathlib import Path
from typing import NamedTuple

import click

from socialsim.files import pictures
from socialsim.files.paths import explaining_write_errors
from socialsim.inputs.errors import SocialSimError
from socialsim.runs.filming import MARK
from socialsim.story.saving import MAGIC

_SEARCHED_BYTES = 2**16

force_option = click.option(
    "--force", is_flag=True, help="Replace a file that this command did not write."
)


class Output(NamedTuple):
    """A kind of file: what it is called, its endings if any, and a pattern that ours hold."""

    name: str
    endings: tuple[str, ...]
    mark: bytes | None


_PAGE, _TEXT = (".html", ".htm"), (".md", ".markdown", ".txt")
SCENE = Output("a scene", (".toml",), None)
REPORT = Output("a report", _PAGE, rb'<meta name="generator" content="socialsim report">')
ATTRACTION = Output(
    "an attraction page", _PAGE, rb'<meta name="generator" content="socialsim attraction">'
)
EXPORT = Output(
    "an export",
    (".gexf", ".graphml", ".csv"),
    rb"\A(tick,days,)?source,target,affinity,score,zone,baseline,pinned(,bond(,bond_details)?)?\n"
    rb"|\A<\?xml.*\n<!-- Written by socialsim -->",
)
CLUSTERS = Output("a table of clusters", (".csv",), rb"\Aname,cluster\n")
DIGEST = Output("a digest", _TEXT, rb"\A# .*\n\n\*\*Not for the players\.\*\* How things stand ")
HANDOUT = Output("a handout", _TEXT, rb"\A# .*\n\nHow things look from the outside, ")
VIDEO = Output("a video", (".gif", ".mp4"), MARK.encode())
PICTURE = Output("a picture", pictures.SUFFIXES, pictures.MARK)
EVENING = Output("a saved evening", (), rb"\A" + MAGIC)


def check_ending(out: Path, kind: Output) -> None:
    # A pipe or a device, such as /dev/stdout, has no ending to go by.
    stream = os.path.exists(out) and not (out.is_file() or out.is_dir())
    if kind.endings and out.suffix.lower() not in kind.endings and not stream:
        *others, last = kind.endings
        endings = f"{', '.join(others)} or {last}" if others else last
        raise SocialSimError(f"Cannot write {kind.name} as {out}. End its name with {endings}.")


def check_output(out: Path, kind: Output, *, force: bool) -> None:
    check_ending(out, kind)
    with explaining_write_errors(out):
        if force or not out.is_file() or not out.stat().st_size or _is_ours(out, kind):
            return
    raise SocialSimError(
        f"{out} exists, and is not {kind.name} that socialsim wrote. "
        "Choose another name, or add --force to replace it."
    )


def _is_ours(path: Path, kind: Output) -> bool:
    with path.open("rb") as file:
        ends = file.read(_SEARCHED_BYTES)
        file.seek(max(len(ends), path.stat().st_size - _SEARCHED_BYTES))
        ends += file.read()
    marked = kind.mark is not None and re.search(kind.mark, ends) is not None
    return marked and (kind is not CLUSTERS or _is_numbered_by_size(path))


def _is_numbered_by_size(path: Path) -> bool:
    """A hand-made table may have the same header, but hardly counts from 0, the largest first."""
    sizes = Counter(map(int, re.findall(rb",(\d{1,9})\n", path.read_bytes())))
    in_order = [sizes[number] for number in range(len(sizes))]
    return bool(sizes) and all(in_order) and in_order == sorted(in_order, reverse=True)


def check_not_an_input(option: str, out: Path, *inputs: str | Path | None) -> None:
    for path in filter(None, inputs):
        try:
            same = out.samefile(path)
        except (OSError, ValueError):
            # Reading or writing explains a file that is missing or cannot be reached.
            continue
        if same:
            raise click.UsageError(f"{option} would replace {path} itself. Name another file.")
