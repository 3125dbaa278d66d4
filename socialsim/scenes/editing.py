"""Changes a scene's text where two descriptions differ. Its comments and the rest stay."""

import json
import re
from collections.abc import Iterable, Mapping
from typing import Any

import tomlkit
from tomlkit.items import AoT, Array, Table

from socialsim.scenes.describing import Description, EntryTable, Key
from socialsim.scenes.schema import Scene

# tomlkit is slow at adding entries, and drops the comments of one that it deletes. So it only
# marks the places, and the rest is done in the text.
_NEW, _GONE = "socialsim-new", "socialsim-gone"
_GONE_ENTRY = re.compile(rf"(?m)^[ \t]*\[\[.*\n((?:[ \t]*(?:#.*)?\n)*).*{_GONE}.*\n?")


def edited(text: str, scene: Scene, old: Description, new: Description, *, whole: bool) -> str:
    """`text` loads as `scene`, and builds what `old` describes.

    A `whole` result has no includes and no generated crowd. For that, `old` describes an empty
    society, and the file's entries are only places to fill.
    """
    document, values = tomlkit.parse(text), dict(new.values)
    if whole:
        document.pop("include", None)
        values["crowd", "agents"] = 0
    for key, value in values.items():
        _set_value(document, key, value, old.values[key], whole=whole)
    if values["crowd", "agents"] and old.lists["people"] != new.lists["people"]:
        # A file's own people can name only the places and routines that a file defines.
        old.lists |= {"places": {}, "routines": {}}
    added = {}
    for name, wanted in new.lists.items():
        entries = document.get(name, [])
        missing = {key: wanted[key] for key in _revise(name, entries, old, new, whole=whole)}
        for model in scene.lists[name] if missing and name != "people" else ():
            stated = model.model_dump(exclude_unset=True)
            for key in missing.keys() & new.keys(name, stated):
                kept = _kept(name, stated) - wanted[key].keys()
                missing[key] = missing[key] | {field: stated[field] for field in sorted(kept)}
        if more := _joined(name, missing, new):
            added[name] = more
            _mark_end(name, entries)
    text = _GONE_ENTRY.sub(r"\1", document.as_string())
    for name, more in added.items():
        text = _with_entries(text, name, more)
    return text


def _kept(name: str, stated: EntryTable) -> set[str]:
    """The keys that a society does not hold for good, so that the file's own must stay."""
    if name == "bonds" and stated.get("secret"):
        return set()
    return stated.keys() & {"secret", "reason"}


def _set_value(document: Any, key: Key, value: Any, was: Any, *, whole: bool) -> None:
    *section, field = key
    table = document.get(section[0], {}) if section else document
    if value == was and not (whole and field in table and table[field] != value):
        return
    if key == ("sphere", "refresh_days") and value is None:
        value = "never"
    if value is None:
        table.pop(field, None)
    elif section and section[0] not in document:
        document[section[0]] = {field: _item(value)}
    else:
        _put(table, field, value)


def _put(table: Any, key: Any, value: Any) -> None:
    """Change as little as will do, since a comment may stand anywhere inside."""
    old = table[key] if isinstance(table, list) or key in table else None
    if isinstance(old, dict) and isinstance(value, dict):
        for gone in old.keys() - value.keys():
            del old[gone]
        for inner, item in value.items():
            if item is not None:
                _put(old, inner, item)
    elif isinstance(old, list) and isinstance(value, list | tuple) and len(old) == len(value):
        for index, item in enumerate(value):
            _put(old, index, item)
    elif old != value:
        table[key] = _item(value)


def _revise(
    name: str, entries: Any, old: Description, new: Description, *, whole: bool
) -> list[Key]:
    """Change or delete the file's entries of one list. Returns the keys that it then lacks."""
    before, after, covered = old.lists[name], new.lists[name], set[Key]()
    for index, entry in reversed(list(enumerate(entries))):
        stated = entry.unwrap()
        keys = new.keys(name, stated)
        if not whole and all(before.get(key) == after.get(key) for key in keys):
            continue
        if not (left := [key for key in keys if key in after]):
            _delete(entries, index)
            continue
        wanted = _joined(name, {key: after[key] for key in left}, new)[0]
        covered.update(new.keys(name, wanted))
        was = {} if whole else before.get(left[0], {})
        was = {key: value for key, value in was.items() if key not in ("source", "target")}
        for key in stated.keys() - wanted.keys() - _kept(name, stated):
            if whole or key in (*was, "mutual", "hearers"):
                del entry[key]
        for key, value in wanted.items():
            if value != was.get(key):
                _put(entry, key, value)
        # The other direction of a mutual entry that is split in two needs an entry of its own.
        before = before | {key: {} for key in left if key not in covered} if left[1:] else before
    return [key for key in after if key not in covered and after[key] != before.get(key)]


def _joined(name: str, entries: dict[Key, EntryTable], new: Description) -> list[EntryTable]:
    """Two directions of a pair that are alike become one mutual entry."""
    if name not in ("relationships", "modifiers", "priors", "attractions"):
        return list(entries.values())
    joined: dict[Key, EntryTable] = {}
    for key, entry in entries.items():
        mirror = entry | {"source": entry["target"], "target": entry["source"]}
        if joined.get(reverse := new.keys(name, mirror)[0]) == mirror:
            joined[reverse] = mirror | {"mutual": True}
        else:
            joined[key] = entry
    return list(joined.values())


def _delete(entries: Any, index: int) -> None:
    if isinstance(entries, AoT):
        table, tail = entries[index], _take_tail(entries[index])
        table.clear()
        table[_GONE] = True
        table.value.body.extend(tail)
    else:
        del entries[index]


def _mark_end(name: str, entries: Any) -> None:
    if isinstance(entries, AoT):
        # The comments after the last entry are about whatever comes next.
        mark, tail = tomlkit.table(), _take_tail(entries[-1])
        mark[_NEW] = name
        mark.value.body.extend(tail)
        entries.append(mark)
    elif isinstance(entries, Array):
        entries.append(f"{_NEW} {name}")


def _take_tail(table: Any) -> list[Any]:
    """Remove the comments and blank lines at the end of a table, and return them."""
    body, tail = table.value.body, list[Any]()
    if body and isinstance(last := body[-1][1], AoT | Table):
        return _take_tail(last[-1] if isinstance(last, AoT) else last)
    while body and body[-1][0] is None:
        tail.insert(0, body.pop())
    return tail


def _with_entries(text: str, name: str, entries: list[EntryTable]) -> str:
    if (mark := f'"{_NEW} {name}"') in text:
        return text.replace(mark, ",\n  ".join(map(inline_toml, entries)))
    tables = "\n".join(f"[[{name}]]\n{''.join(_pairs(entry, end=chr(10)))}" for entry in entries)
    above, _, below = text.partition(f'[[{name}]]\n{_NEW} = "{name}"\n')
    return f"{above.rstrip()}\n\n{tables}{below}"


def _item(value: Any) -> Any:
    return tomlkit.value(inline_toml(value))


def _pairs(table: Mapping[str, Any], end: str = "") -> Iterable[str]:
    for key, value in table.items():
        if value is not None:
            bare = re.fullmatch(r"[A-Za-z0-9_-]+", key)
            yield f"{key if bare else inline_toml(key)} = {inline_toml(value)}{end}"


def inline_toml(value: Any) -> str:
    """On one line."""
    if isinstance(value, Mapping):
        return f"{{ {', '.join(_pairs(value))} }}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(inline_toml, value))}]"
    if isinstance(value, str | bool):
        # JSON's escapes are TOML's too, but it leaves DEL as it is.
        return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")
    return str(value)
