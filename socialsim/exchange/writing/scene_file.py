"""Make a scene file from a table or a graph."""

import os
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, Unpack

from pydantic import ValidationError

from socialsim.exchange.cells.character_cells import BUILT_IN
from socialsim.exchange.network import Network
from socialsim.exchange.options import ReadOptions
from socialsim.exchange.readers import read_with_draft
from socialsim.exchange.settling.the_dead import take_the_dead
from socialsim.exchange.writing.person_entry import person_entry
from socialsim.exchange.writing.read_back import read_back
from socialsim.files.atomic import replacing
from socialsim.files.paths import Location, checked_path
from socialsim.inputs import limits
from socialsim.inputs.errors import SocialSimError
from socialsim.inputs.fields import refusal
from socialsim.outputs.wording import listed, printable, quoted
from socialsim.scenes.editing import inline_toml
from socialsim.scenes.schema import FORMAT, person_model

_DAYS = 30
_CURE = "If the column means something else, add --map HEADING=notes."
_LONGEST_REASON = 1000
_SCALED_DECIMALS = 12


def import_scene(
    path: Location, out: Location, *, overwrite: bool = False, **options: Unpack[ReadOptions]
) -> Network:
    """Write the network in `path` as the scene `out`. The options are those of `read_network`."""
    inputs = [checked_path(each) for each in (path, options.get("people") or path)]
    _check_destination(checked_path(out), inputs, overwrite=overwrite)
    network, draft = read_with_draft(path, options)
    notes, people, places = list(network.account.notes), [], draft.places
    dead = take_the_dead(draft, notes)
    keys, cast = {"label": "label"} | draft.keys, draft.first_rows
    for name in network.people:
        try:
            people.append(person_entry(name, draft.attributes.get(name, {}), keys, cast))
            person_model().model_validate(people[-1])
        except ValidationError as error:
            fault = refusal(error, person_model(), quoted(name))
            raise SocialSimError(f"{places.get(name, path)}: {fault}\n{_CURE}") from None
        except SocialSimError as error:
            raise SocialSimError(f"{places.get(name, path)}: {error}\n{_CURE}") from None
    for tie in network.ties:
        if len(tie.reason) > _LONGEST_REASON:
            raise SocialSimError(
                f"{path}: the reason from {quoted(tie.source)} to {quoted(tie.target)} has over "
                f"{_LONGEST_REASON:,} characters. Shorten it."
            )
    size = 0
    with replacing(out) as file:
        for line in _scene_lines(network, people, dead, Path(path)):
            size += file.write(f"{line}\n".encode(errors="replace"))
            if size > limits.MAX_SCENE_BYTES:
                raise SocialSimError(
                    f"{path} makes a scene beyond the limit of {limits.MAX_SCENE_BYTES // 2**20} "
                    "MB. Import a part of it, or pass read_network's ties to a Society in Python."
                )
    notes += [*_notes_on(people), *read_back(network, people, dead, draft.journal.encoding)]
    return replace(network, account=replace(network.account, notes=tuple(notes)))


def _own_personalities(people: list[dict[str, Any]]) -> list[str]:
    names = dict.fromkeys(name for person in people for name in person.get("personality", ()))
    return [name for name in names if name not in BUILT_IN]


def _notes_on(people: list[dict[str, Any]]) -> Iterator[str]:
    if own := _own_personalities(people):
        yield (
            f"Not built in, and so of no effect until given numbers in the scene's personalities: "
            f"{listed(map(quoted, own))}."
        )
    if len({person.get("area") for person in people}) > 1:
        yield "People in different areas never talk. To let them, add --map area=trait."


def _check_destination(out: Path, inputs: Iterable[Path], *, overwrite: bool) -> None:
    if not os.path.isfile(out):
        return
    for path in inputs:
        if os.path.isfile(path) and out.samefile(path):
            raise SocialSimError(f"{out} is a file being imported. Give the scene another name.")
    if not overwrite:
        raise SocialSimError(
            f"{out} exists already. "
            "Choose another name, or replace it (--force; in Python, overwrite=True)."
        )


def _scene_lines(
    network: Network, people: list[dict[str, Any]], dead: list[str], source: Path
) -> Iterator[str]:
    divided = "" if network.scale == 1 else f" Its values are divided by {network.scale:g}."
    yield f"# Imported from {quoted(source.name)}.{divided}"
    title = (Path(source.stem) if source.suffix.casefold() == ".gz" else source).stem
    header = {"format": FORMAT, "title": printable(title), "days": _DAYS}
    yield from (f"{key} = {inline_toml(value)}" for key, value in header.items())
    groups = dict.fromkeys(group for person in people for group in person.get("groups", ()))
    if groups:
        yield from _array("groups", ({"name": group} for group in groups))
    if own := _own_personalities(people):
        comment = "Give each its numbers, such as harm = 1.4."
        yield from _array("personalities", ({"name": name} for name in own), comment)
    yield from _array(
        "people", people, "They have no positions, so they talk with whom they are drawn to."
    )
    if network.bond_kinds:
        kinds = ({"name": k.name} | k.model_dump(exclude_none=True) for k in network.bond_kinds)
        yield from _array("bond_kinds", kinds)
    if network.bonds:
        bonds = ({k: v for k, v in bond._asdict().items() if v} for bond in network.bonds)
        yield from _array(
            "bonds", bonds, "The source is the target's `kind`. A relationship includes its bond."
        )
    if dead:
        yield from _array("deaths", ({"name": name} for name in dead))
    yield from _array(
        "relationships",
        _relationships(network),
        "Affinity runs from -1 to 1, and fades toward `baseline` (0) unless `pinned = true`.",
    )


def _relationships(network: Network) -> Iterator[dict[str, Any]]:
    """In the order of the people, so that the order of a file's rows leaves no trace."""
    place = {name: index for index, name in enumerate(network.people)}
    ties = {(place[tie.source], place[tie.target]): tie for tie in network.ties}
    for (source, target), tie in sorted(ties.items()):
        mutual = ties.get((target, source)) == tie._replace(source=tie.target, target=tie.source)
        if mutual and source > target:
            continue
        affinity = tie.affinity if network.scale == 1 else round(tie.affinity, _SCALED_DECIMALS)
        entry = {"source": tie.source, "target": tie.target, "affinity": affinity}
        unusual = {"mutual": mutual} | dict(zip(tie._fields[4:], tie[4:], strict=True))
        yield entry | {key: value for key, value in unusual.items() if value}


def _array(key: str, entries: Iterable[Mapping[str, Any]], comment: str = "") -> Iterator[str]:
    """One entry a line. A tomlkit document of many thousand entries is too slow to build."""
    yield f"\n# {comment}" if comment else ""
    yield f"{key} = ["
    yield from (f"  {inline_toml(entry)}," for entry in entries)
    yield "]"
