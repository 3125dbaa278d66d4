"""What the readers hand back, and their account of the reading."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

Attribute = str | float | int | bool
_MOST_LISTED = 8


class NetworkTie(NamedTuple):
    """One directed tie. `value` is as the file gives it; `affinity` is scaled into [-1, 1]."""

    source: str
    target: str
    value: float
    affinity: float
    baseline: float = 0.0
    pinned: bool = False


class Contact(NamedTuple):
    seconds: float
    a: str
    b: str
    weight: float = 1.0


class Skipped(NamedTuple):
    """The rows of one file (its lines, in a graph file) that were left out for one reason."""

    file: str
    reason: str
    rows: tuple[int, ...]


@dataclass(frozen=True)
class Account:
    """How a file was read. It prints as sentences, in which names are quoted and inert."""

    summary: str
    notes: tuple[str, ...] = ()
    skipped: tuple[Skipped, ...] = ()

    def __str__(self) -> str:
        return "\n".join([self.summary, *self.notes])


@dataclass(frozen=True)
class Network:
    """People and ties. Where `directed` is false, `ties` holds both directions of each pair.

    `direction_guessed` is true where neither the file nor the caller said that ties are mutual,
    and the readers inferred it.
    """

    people: tuple[str, ...]
    attributes: Mapping[str, Mapping[str, Attribute]]
    ties: tuple[NetworkTie, ...]
    directed: bool
    direction_guessed: bool
    scale: float
    account: Account


@dataclass(frozen=True)
class ContactLog:
    """Contacts in time order, and people in order of their first contact."""

    people: tuple[str, ...]
    contacts: tuple[Contact, ...]
    account: Account


def quoted(text: str) -> str:
    """Text from a file, made short and safe to print."""
    return repr(text if len(text) <= 60 else text[:57] + "...")


def listed(items: Iterable[object]) -> str:
    words = [str(item) for item in items]
    if len(words) > _MOST_LISTED:
        words[_MOST_LISTED:] = [f"{len(words) - _MOST_LISTED:,} more"]
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def counted(number: int, one: str, many: str | None = None) -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def places(rows: Sequence[int], unit: str) -> str:
    distinct = list(dict.fromkeys(rows))
    return f"{unit}{'' if len(distinct) == 1 else 's'} {listed(distinct)}"
