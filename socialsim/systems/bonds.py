"""Bonds: marriages, families and a scene's own. Each is a hold on both ties of a pair."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from socialsim.engine.commands import reporting_command
from socialsim.engine.definitions import Definition, Entry, Lookup, Reference
from socialsim.engine.feature import Cause, Feature, SceneList
from socialsim.engine.hooks import CHECK_REMOVAL, DEFINED, UNDEFINED
from socialsim.errors import SocialSimError
from socialsim.fields import KeyPath, Name
from socialsim.state.bonds import BondKind, Bonds
from socialsim.state.context import Context
from socialsim.state.holds import Hold, Holds
from socialsim.state.hooks import BONDS_CHANGED
from socialsim.state.interests import is_minor
from socialsim.state.messages import Message
from socialsim.state.tie_life import authored_tie, classify

BOND = Cause("bond", "what they are to each other")


@dataclass(frozen=True, slots=True)
class Bond:
    """`source` is `target`'s `kind`."""

    source: str
    kind: str
    target: str


class BondEntry(Entry):
    """`source` is `target`'s `kind`. The inverse follows."""

    source: Name
    """Such as the parent."""
    kind: Name
    """A kind of bond."""
    target: Name
    """Such as the child."""
    secret: bool = False
    """Whether a campaign's handout must hide it."""

    def references(self) -> Iterator[Reference]:
        yield Reference(("kind",), BondKind, self.kind)
        yield from (Reference((key,), None, getattr(self, key)) for key in ("source", "target"))

    def mistakes(self, lookup: Lookup) -> Iterator[tuple[KeyPath, str]]:
        if self.source == self.target:
            yield ("target",), "the source and the target must be different people."


@reporting_command
def set_bond(context: Context, a: str, kind: str, b: str) -> None:
    """Make a the `kind` of b, as in `set_bond("Hesper", "parent", "Joss")`. The inverse follows."""
    bonds, definition = context[Bonds], context.library.get(BondKind, kind)
    if context.people.slot(a) == context.people.slot(b):
        raise SocialSimError(f"{a!r} cannot be their own {kind}.")
    first, second = context.people.pair(a, b)
    inverse = bonds.of(first).get((kind, second)) or definition.inverse or kind
    elder, younger = (first, second) if kind == "parent" else (second, first)
    if kind in ("parent", "child") and younger in bonds.ancestors(elder):
        name = context.people.name
        raise SocialSimError(
            f"{name(elder)!r} descends from {name(younger)!r}, and so cannot be their parent."
        )
    for name_of_one, slot in ((a, first), (b, second)) if definition.romantic else ():
        if is_minor(context, slot):
            raise SocialSimError(f"{name_of_one!r} is under 18, and so cannot be anyone's {kind}.")

    bonds.add(first, kind, second, inverse)
    _hold(context, second, kind, first)
    _hold(context, first, inverse, second)
    context.run(BONDS_CHANGED, first, second)


@reporting_command
def remove_bond(context: Context, a: str, kind: str, b: str) -> None:
    """End a bond and its inverse, if they are there. Each takes back what it gave."""
    first, second = context.people.pair(a, b)
    context.library.get(BondKind, kind)
    if (inverse := context[Bonds].of(first).get((kind, second))) is not None:
        context[Bonds].remove(first, kind, second)
        for row, role in (
            (context.ties.find(second, first), kind),
            (context.ties.find(first, second), inverse),
        ):
            if _release(context, row, role):
                classify(context, np.array([row]), afresh=True)


def bonds(context: Context, name: str | None = None) -> list[Bond]:
    """Every bond, in both directions; or what someone is to others."""
    people = context.people
    slots = people.listing()[1].tolist() if name is None else [people.slot(name)]
    return [
        Bond(people.name(slot), kind, people.name(other))
        for slot in slots
        for kind, other in sorted(context[Bonds].of(slot))
    ]


def _hold(context: Context, holder: int, kind: str, other: int) -> None:
    """What `holder` feels for their `kind`. A hold that is already right stays as it is."""
    row, amount = authored_tie(context, holder, other), context.library[BondKind][kind].affinity
    if not any(_is_for(hold, kind) and hold.full == amount for hold in context[Holds].of(row)):
        _release(context, row, kind)
        agents = context.people.by_slot
        message = Message("bond", kind, agents[other], agents[holder])
        hold = Hold("bond", context.ties.field_of(BOND), message, amount, context.clock.now)
        context[Holds].add(row, hold)
        classify(context, np.array([row]), afresh=True)


def _release(context: Context, row: int, kind: str) -> int:
    return context[Holds].end(row, lambda hold: _is_for(hold, kind))


def _is_for(hold: Hold, kind: str) -> bool:
    return hold.sort == "bond" and hold.message.kind == kind


def _uses(context: Context, kind: str) -> list[tuple[int, int]]:
    by_slot = context[Bonds].by_slot
    return sorted((slot, other) for slot, own in by_slot.items() for k, other in own if k == kind)


def _defined(context: Context, definition: Definition) -> None:
    if not isinstance(definition, BondKind):
        return
    if definition.inverse not in (None, *context.library[BondKind]):
        mirrored = {"name": definition.inverse, "inverse": definition.name}
        context.library.put(definition.model_copy(update=mirrored))
    for slot, other in _uses(context, definition.name):
        _hold(context, other, definition.name, slot)
        context.run(BONDS_CHANGED, slot, other)


def _check_removal(context: Context, definition: Definition) -> None:
    if not isinstance(definition, BondKind):
        return
    users = [repr(context.people.name(slot)) for slot, _ in _uses(context, definition.name)]
    if users:
        raise SocialSimError(
            f"The kind of bond {definition.name!r} is still used by {users[0]}. Change that first."
        )


def _undefined(context: Context, definition: Definition) -> None:
    """A kind makes no sense without its inverse, so the two go together."""
    kinds = context.library[BondKind]
    for kind in list(kinds.values()) if isinstance(definition, BondKind) else ():
        if kind.inverse == definition.name and not _uses(context, kind.name):
            del kinds[kind.name]


def _build(context: Context, entries: Sequence[BondEntry]) -> None:
    for entry in entries:
        set_bond(context, entry.source, entry.kind, entry.target)


def _defaults() -> list[Definition]:
    return [
        BondKind(name="spouse", affinity=0.7, romantic=True),
        BondKind(name="lover", affinity=0.6, romantic=True),
        BondKind(name="parent", inverse="child", affinity=0.5, kin=True),
        BondKind(name="child", inverse="parent", affinity=0.65, kin=True),
        BondKind(name="sibling", affinity=0.5, kin=True),
        BondKind(name="kin", affinity=0.3, kin=True),
    ]


FEATURE = Feature(
    "bonds",
    tables=[Bonds],
    definitions=[BondKind],
    defaults=_defaults,
    scene_lists=[SceneList("bonds", BondEntry, _build)],
    causes=[BOND],
    messages={"bond": "{b} is {a}'s {kind}"},
    commands=[set_bond, remove_bond],
    hooks={DEFINED: _defined, CHECK_REMOVAL: _check_removal, UNDEFINED: _undefined},
)
