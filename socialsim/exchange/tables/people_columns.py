"""Find which column of a table of people holds what."""

import re
from collections.abc import Collection

from socialsim.exchange.cells.headings import TASTE_KEYS, key_of, lists_people, name_rank
from socialsim.exchange.cells.relation_words import bond_word, names_others, sounds_hostile
from socialsim.exchange.cells.tidying import spelling_key, words_of
from socialsim.exchange.tables.headed_table import HeadedTable
from socialsim.exchange.tables.row_kind import ask_about_rows
from socialsim.outputs.wording import listed, quoted

_NAMING = ("name", "id", "label", "first_name")
_LIKELY = {"family": "kin", "partner": "lover", "consort": "spouse", "sire": "father"}
_DEATH = re.compile(r"\b(death|died|dead|deces|mort|muerte|tod|gestorben)\b|没|死亡")
_COUNTED = re.compile(r"(?<!parent)s$|children|married|engaged|wed")


def find_person_keys(table: HeadedTable, tied: Collection[str]) -> dict[int, str]:
    """The key of each column that is read. `tied` are the people whom the table is joined to."""
    worded = enumerate(map(table.values.own_value, table.headings))
    said = {c: f"{value:g}" for c, value in worded if value is not None} | dict(table.mapped)
    keys = {c: said.get(c) or key_of(table.heading(c)) or "" for c in table.used}
    _settle_names(table, keys, tied)
    naming = [column for column in keys if keys[column] in _NAMING]
    spelt = [column for column in naming if not table.holds_numbers(column)]
    stems = [re.sub(r" ?ids?$", "", " ".join(words_of(heading))) for heading in table.headings]
    doubts = {}
    for column in [column for column in keys if column not in (*said, *naming)]:
        key, heading, values = keys[column], table.heading(column), table.holds_values(column)
        names_cast = any(table.shares_names(other, column) for other in (naming if key else spelt))
        # Beside "Mother ID", "Mother name" says the same less surely.
        if stems[column].endswith(" name") and stems[column][:-5] in stems and naming[1:]:
            keys[column] = "notes"
        elif bond_word(key):
            keys[column] = key if not values or _holds_ids(table, column, keys) else "trait"
        elif key == "gender" and table.holds_numbers(column):
            keys[column] = "trait"
            table.journal.note(f"{quoted(heading)} holds codes. For genders, write woman and man.")
        elif lists_people(key) and tied:
            keys[column] = key if key in TASTE_KEYS else "trait"
            note = f"{quoted(heading)} names people, but is read as a trait; --map makes them ties."
            table.journal.notes += [note] * names_cast
        elif lists_people(key) and key not in TASTE_KEYS:
            people = names_cast + names_others(heading) + (not values) > 1
            keys[column] = key if people else "trait"
        elif names_cast and not (values or tied) and (not key or stems[column] in _LIKELY):
            likely = _LIKELY.get(stems[column], "-0.5" if sounds_hostile(heading) else "0.5")
            mostly = any(table.shares_names(other, column, mostly=True) for other in spelt)
            doubts[column] = likely if mostly else key or "trait"
        elif not key and (hinted := _hinted_key(table, column)):
            doubts[column] = hinted
    keys = {c: key or ("trait" if table.heading(c) else "notes") for c, key in keys.items()}
    if doubts:
        why = f"it is not clear what {listed(map(table.name, doubts))} says of each person."
        raise table.ask(why, keys | doubts, doubts)
    return keys


def _hinted_key(table: HeadedTable, column: int) -> str | None:
    """An unknown column that may tell of gender or death is too weighty to pass as a trait."""
    cells = {cell.casefold() for cell in table.cells(column)} if table.header else set()
    if cells in ({"m", "f"}, {"male", "female"}) or cells & {"dead", "deceased"}:
        return "status" if cells & {"dead", "deceased"} else "gender"
    known = any(key_of(heading) in ("alive", "dead", "died") for heading in table.headings)
    return (
        "died" if not known and _DEATH.search(" ".join(words_of(table.heading(column)))) else None
    )


def _settle_names(table: HeadedTable, keys: dict[int, str], tied: Collection[str]) -> None:
    """Leave at most one column as the name and one as the id, and at least one of the two."""

    def having(key: str) -> list[int]:
        found = (column for column in keys if keys[column] == key)
        return sorted(found, key=lambda c: (c not in table.mapped, name_rank(table.heading(c))))

    names, ids = having("name"), having("id")
    # "First name" counts for more than "Actor" or "Maiden name".
    weak = names and having("first_name") and name_rank(table.heading(names[0])) > name_rank("npc")
    keys |= dict.fromkeys(names[0 if weak and names[0] not in table.mapped else 1 :], "trait")
    keys |= dict.fromkeys(ids[1:], "notes")
    named = having("name") or having("first_name") or having("label")
    if ids and named:
        pairs = {(r.cell(ids[0]), r.cell(named[0])) for r in table.sample if r.cell(ids[0])}
        keys[ids[0]] = "id" if len(dict(pairs)) == len(pairs) else "notes"
    if known := set(map(spelling_key, tied)):
        matches = {c: len({spelling_key(row.cell(c)) for row in table.body} & known) for c in keys}
        best = max(keys, key=lambda column: (matches[column], keys[column] in _NAMING))
        if not matches[best]:
            example = quoted(next(iter(tied)))
            raise table.journal.refusal(f"no column holds a name from the ties, such as {example}.")
        if keys[best] != "name":
            keys |= dict.fromkeys(having("id"), "notes") | {best: "id"}
    worded = [column for column in keys if not table.holds_numbers(column)]
    if named:
        return
    ids = having("id")
    unknown = [c for c in worded if not keys[c] and (table.is_unique(c) or not tied)]
    if not ids and worded and keys[worded[0]] in ("", "groups", "child"):
        keys[worded[0]] = "name"
    elif not ids or (ids[0] not in worded and unknown):
        raise ask_about_rows(table, "no heading is known to mean the people's names.")


def _holds_ids(table: HeadedTable, column: int, keys: dict[int, str]) -> bool:
    """Under "children" a 2 may be their number, and under "married" a 1 is a yes."""
    ids, last = [c for c in keys if keys[c] == "id"], words_of(table.heading(column))[-1]
    own = any(row.cell(column) == row.cell(c) != "" for row in table.sample for c in ids)
    counts = _COUNTED.search(last) and table.holds_numbers(column)
    return bool(ids) and (last.endswith(("id", "ids")) or not (own or counts))
