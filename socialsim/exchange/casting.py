"""Turn a person's attributes into the keys of a scene's entry."""

import re
from collections.abc import Mapping
from typing import Any

from socialsim.exchange.network import Attribute
from socialsim.exchange.values import YES_OR_NO, number

_GROUP_HEADINGS = {"group", "groups", "faction", "guild", "family", "party", "team", "clan"}
_NOTE_HEADINGS = {"note", "notes", "comment", "comments", "remarks", "description", "bio", "id"}
# Someone with a position and no routine would stand still, out of everyone's earshot.
_DRAWING_HEADINGS = {"x", "y", "z", "r", "g", "b", "size"}
_OWN_KEYS = {"sociability", "temper"}
_TOPIC = re.compile(r"(knowledge|belief)s?[.:_ ]+(.+)")
_USUAL_TRAITS = (
    "label acts cluster activity activities age gender sex role job occupation profession class "
    "race species title rank home hometown town city village house tribe religion"
)


def is_trait_heading(heading: str) -> bool:
    """Whether a column under this heading describes a person, and so names no other."""
    heading = "_".join(heading.casefold().split())
    known = (_GROUP_HEADINGS, _NOTE_HEADINGS, _OWN_KEYS, _USUAL_TRAITS.split())
    return any(heading in headings for headings in known) or bool(_TOPIC.fullmatch(heading))


def _number(value: Attribute) -> Attribute:
    """One word in a column makes all of it text, and only that word is at fault."""
    readings = (number(value, mark) for mark in ".,") if isinstance(value, str) else ()
    return next((reading for reading in readings if reading is not None), value)


def _parts(value: Attribute) -> list[str]:
    return [part.strip() for part in re.split(r"[;,|]", str(value)) if part.strip()]


def _says_alive(heading: str, value: Attribute) -> bool | None:
    return YES_OR_NO.get(str(value).casefold()) if heading == "alive" else None


def is_dead(attributes: Mapping[str, Attribute]) -> bool:
    return _says_alive("alive", attributes.get("alive", True)) is False


def person_entry(name: str, attributes: Mapping[str, Attribute]) -> dict[str, Any]:
    entry: dict[str, Any] = {"name": name}
    for heading, value in attributes.items():
        if heading == "label":
            if str(value).strip() and value != name:
                entry["label"] = str(value)
        elif heading == "acts":
            if (acts := YES_OR_NO.get(str(value).casefold(), value)) is not True:
                entry["acts"] = acts
        elif _says_alive(heading, value) is not None or (heading, value) == ("cluster", -1):
            continue
        elif heading in _OWN_KEYS:
            entry[heading] = _number(value)
        elif heading == "cluster" and str(value).isdecimal():
            entry[heading] = int(value)
        elif heading in _GROUP_HEADINGS:
            entry["groups"] = list(dict.fromkeys([*entry.get("groups", []), *_parts(value)]))
        elif heading in ("activity", "activities"):
            entry["activities"] = _parts(value)
        elif topic := _TOPIC.fullmatch(heading):
            table = "beliefs" if topic[1] == "belief" else "knowledge"
            entry.setdefault(table, {})[topic[2]] = _number(value)
        elif heading in _NOTE_HEADINGS | _DRAWING_HEADINGS | {""} or isinstance(value, float):
            # Demographics count only when equal, which measurements hardly ever are.
            entry.setdefault("notes", {})[heading] = value
        else:
            entry.setdefault("demographics", {})[heading] = str(value)
    return entry
