"""Bonds: marriages, families and a scene's own. Each is a hold on both ties of a pair."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np

from socialsim.engine.agents import GONE
from socialsim.engine.commands import reporting_command
from socialsim.engine.definitions import Definition, Entry, Lookup, Reference
from socialsim.engine.feature import Feature, SceneList
from socialsim.engine.hooks import CHECK_DEFINITION, CHECK_REMOVAL, DEFINED, UNDEFINED
from socialsim.inputs import checks
from socialsim.inputs.errors import SocialSimError
from socialsim.inputs.fields import KeyPath, Name
from socialsim.outputs.events import Event
from socialsim.state.bonds import BondKind, Bonds, inverse_of, parent_and_child
from socialsim.state.causes import BOND
from socialsim.state.chronicle import add_turn, latest_romance
from socialsim.state.context import Context
from socialsim.state.happenings import Happening
from socialsim.state.hooks import BONDS_CHANGED
from socialsim.state.interests import is_minor
from socialsim.state.knowledge import Known
from socialsim.state.ledger import remove_hold
from socialsim.state.stakes import concerns_of, note_untold, secret_bond
from socialsim.state.tie_life import hold_bonds, hold_kin, kin_through
from socialsim.state.turn_kinds import AFFAIR, COURTSHIP, PARTING, SECRET_BOND, WEDDING
from socialsim.state.zoning import classify

_YOUNGEST_PARENT = 12


@dataclass(frozen=True, slots=True)
class Bond:
    """`source` is `target`'s `kind`."""

    source: str
    kind: str
    target: str
    late: bool = field(default=False, compare=False)
    """Whether either has died."""
    secret: bool = field(default=False, compare=False)
    """Whether it has yet to come out."""


@dataclass(frozen=True, slots=True)
class BondMade(Event):
    """`source` is now `target`'s `kind`."""

    source: str
    kind: str
    target: str
    secret: bool = False


@dataclass(frozen=True, slots=True)
class BondEnded(Event):
    source: str
    kind: str
    target: str
    secret: bool = False


class BondEntry(Entry):
    """`source` is `target`'s `kind`. The inverse follows."""

    source: Name
    """Such as the parent."""
    kind: Name
    """A kind of bond."""
    target: Name
    """Such as the child."""
    secret: bool = False
    """Whether only the two know of it. A campaign's handout hides it."""

    def references(self) -> Iterator[Reference]:
        yield Reference(("kind",), BondKind, self.kind)
        yield from (Reference((key,), None, getattr(self, key)) for key in ("source", "target"))

    def mistakes(self, lookup: Lookup) -> Iterator[tuple[KeyPath, str]]:
        if self.source == self.target:
            yield ("target",), "the source and the target must be different people."


@reporting_command
def set_bond(context: Context, a: str, kind: str, b: str, *, secret: bool = False) -> None:
    """Make a the `kind` of b, as in `set_bond("Hesper", "parent", "Joss")`. The inverse follows.

    A `secret` one is known to the two alone, until it comes out or is set again openly.
    """
    check_bond(context, a, kind, b)
    secret, bonds = checks.flag("secret", secret), context.bonds
    first, second = context.people.pair(a, b)
    is_new = (kind, second) not in bonds.of(first)
    inverse = bonds.of(first).get((kind, second)) or inverse_of(context.library[BondKind], kind)

    # Two kinds may share an inverse, as "mother" and "parent" do. The later replaces the earlier.
    if (earlier := bonds.of(second).get((inverse, first), kind)) != kind:
        _remove(context, first, earlier, second)
    hidden = context.secrets.bond(first, kind, second, inverse)
    if hidden and (is_new or not secret):
        context.secrets.end(hidden)
    if is_new or secret != (hidden is not None):
        _note_making(context, first, kind, second, secret=secret)
    bonds.add(first, kind, second, inverse)
    if (link := bonds.link(first, kind, second, inverse)) and secret:
        bonds.open_family.remove(link)
    hold_bonds(context, second, first)
    hold_bonds(context, first, second)
    if link:
        hold_kin(context, kin_through(context, link))
    context.note_edit([first, second])
    context.run(BONDS_CHANGED, first, second)
    if is_new:
        context.emit(BondMade, a, kind, b, secret)


def check_bond(context: Context, a: str, kind: str, b: str) -> None:
    bonds, definition = context.bonds, context.library.get(BondKind, kind)
    if context.people.slot(a) == context.people.slot(b):
        raise SocialSimError(f"{a!r} cannot be their own {kind}.")
    first, second = context.people.pair(a, b)
    kinds, name = context.library[BondKind], context.people.name
    inverse = bonds.of(first).get((kind, second)) or inverse_of(kinds, kind)
    if line := parent_and_child(first, kind, second, inverse):
        if bonds.descends(*line):
            raise SocialSimError(descent_mistake(name(line[0]), name(line[1])))
        require_older(context, line[0], name(line[1]), context.people.age.item(line[1]))
    if definition.romantic or kinds[inverse].romantic:
        _require_adults(context, kind, (first, second))
    uncles = not context.happenings.is_backstory
    if couple := bonds.couple_too_close(first, kind, second, kinds, uncles=uncles):
        raise SocialSimError(kinship_mistake(*map(name, couple)))


@reporting_command
def remove_bond(context: Context, a: str, kind: str, b: str) -> None:
    """End a bond and its inverse, if they are there. Each takes back what it gave."""
    people, (first, second) = context.people, context.people.pair(a, b)
    definition = context.library.get(BondKind, kind)
    if (kind, second) not in context.bonds.of(first):
        return
    secret = secret_bond(context, first, second, kind) is not None
    _remove(context, first, kind, second)
    context.emit(BondEnded, a, kind, b, secret)
    # Lovers who marry do not part.
    together = second in context.bonds.partners(first)
    if definition.romantic and not (together or people.dead[first] or people.dead[second]):
        weight = PARTING.importance() if definition.is_marriage else COURTSHIP.importance()
        pair = people.by_slot[first], people.by_slot[second]
        making = latest_romance(context, *pair)
        add_turn(
            context, PARTING, *pair, public=not making or making.public, item=kind, weight=weight
        )


def bonds(context: Context, name: str | None = None, *, former: bool = False) -> list[Bond]:
    """Every bond, in both directions; or what someone is to others.

    With `former`, the romantic ones that have ended instead.
    """
    people = context.people
    slots = people.listing()[1].tolist() if name is None else [people.slot(name)]
    of = _former(context).__getitem__ if former else context.bonds.of
    return [
        Bond(
            people.name(slot),
            kind,
            people.name(other),
            people.dead.item(slot) or people.dead.item(other),
            secret_bond(context, slot, other, kind) is not None,
        )
        for slot in slots
        for kind, other in sorted(of(slot))
    ]


def _former(context: Context) -> dict[int, set[tuple[str, int]]]:
    found, kinds = defaultdict(set), context.library[BondKind]
    for entry in context.happenings.chronicle.values():
        a, kind, b = entry.actor.slot, entry.item or "", entry.target.slot
        ended = entry.kind == PARTING and (kind, b) not in context.bonds.of(a)
        if ended and kind in kinds and GONE not in (a, b):
            found[a].add((kind, b))
            found[b].add((inverse_of(kinds, kind), a))
    return found


def _note_making(context: Context, first: int, kind: str, second: int, *, secret: bool) -> None:
    people = context.people
    happenings = context.happenings
    definition = context.library[BondKind][kind]
    turn = WEDDING if definition.is_marriage else COURTSHIP if definition.romantic else SECRET_BOND
    pair = people.by_slot[first], people.by_slot[second]
    if not secret:
        is_past = happenings.is_backstory or people.dead[first] or people.dead[second]
        if definition.romantic and not is_past:
            add_turn(context, turn, *pair, item=kind)
        return
    deed = Happening(pair[0], turn, pair[1], context.clock.now, item=kind)
    if concerns := concerns_of(context, deed):
        deed.concerns, deed.kind = concerns, AFFAIR if turn is COURTSHIP else turn
    happenings.add(deed, is_rumor=True)
    context.knowledge.put(deed, filter(people.hears, (first, second)), Known(1.0, deed.seconds))
    note_untold(context, deed, sworn=True)


def require_older(context: Context, parent: int, child: str, age: float) -> None:
    """The dead have stopped ageing, and a scene's may not have been buried yet."""
    people = context.people
    exempt = people.dead[parent] or context.happenings.is_backstory
    if is_too_young(people.age[parent], age) and not exempt:
        raise SocialSimError(younger_mistake(people.name(parent), people.age[parent], child, age))


def is_too_young(parents_age: float, childs_age: float) -> bool:
    """An unknown age is no obstacle."""
    return parents_age - childs_age < _YOUNGEST_PARENT - 1e-6


def younger_mistake(parent: str, age: float, child: str, childs_age: float) -> str:
    return (
        f"{parent!r}, who is {age:.4g}, cannot be a parent of {child!r}, who is {childs_age:.4g}. "
        f"A parent is at least {_YOUNGEST_PARENT} years older."
    )


def descent_mistake(parent: str, child: str) -> str:
    return f"{parent!r} descends from {child!r}, and so cannot be their parent."


def kinship_mistake(first: str, second: str) -> str:
    return (
        f"{first!r} and {second!r} cannot have a romantic bond and also be close kin: siblings, "
        "an aunt or uncle and a niece or nephew, or one descended from the other."
    )


def age_mistake(name: str, kind: str) -> str:
    return f"{name!r} is under 18, and so cannot have the romantic bond {kind!r}."


def _require_adults(context: Context, kind: str, slots: Iterable[int]) -> None:
    for slot in slots:
        if is_minor(context, slot):
            raise SocialSimError(age_mistake(context.people.name(slot), kind))


def _remove(context: Context, first: int, kind: str, second: int) -> None:
    inverse = context.bonds.of(first)[kind, second]
    link = context.bonds.link(first, kind, second, inverse)
    kin = kin_through(context, link) if link else []
    context.bonds.remove(first, kind, second)
    context.note_edit([first, second])
    for holder, role, other in ((second, kind, first), (first, inverse, second)):
        if remove_hold(context, row := context.ties.find(holder, other), BOND, role):
            side = context.ties.last_side[row]
            classify(context, np.array([row]), afresh=True)
            # Those who have parted are still former friends.
            context.ties.last_side[row] = context.ties.last_side[row] or side
    hold_kin(context, [(first, second), *kin])


def _uses(context: Context, kind: str) -> list[tuple[int, int]]:
    by_slot = context.bonds.by_slot
    return sorted((slot, other) for slot, own in by_slot.items() for k, other in own if k == kind)


def _check_definition(context: Context, definition: Definition) -> None:
    if isinstance(definition, BondKind) and definition.romantic:
        for pair in _uses(context, definition.name):
            _require_adults(context, definition.name, pair)
        for pair in _uses(context, definition.name):
            if context.bonds.too_close(*pair):
                raise SocialSimError(kinship_mistake(*map(context.people.name, pair)))


def _defined(context: Context, definition: Definition) -> None:
    if not isinstance(definition, BondKind):
        return
    if definition.inverse not in (None, *context.library[BondKind]):
        context.library.put(definition.mirrored())
    for slot, other in _uses(context, definition.name):
        hold_bonds(context, other, slot)
        context.note_edit([slot, other])
        context.run(BONDS_CHANGED, slot, other)


def _check_removal(context: Context, definition: Definition) -> None:
    if not isinstance(definition, BondKind):
        return
    for name in sorted(_going_with(context, definition)):
        for slot, _ in _uses(context, name):
            raise SocialSimError(
                f"The kind of bond {name!r} is still used by {context.people.name(slot)!r}. "
                "Change that first."
            )


def _undefined(context: Context, definition: Definition) -> None:
    if isinstance(definition, BondKind):
        for name in _going_with(context, definition) - {definition.name}:
            del context.library[BondKind][name]


def _going_with(context: Context, definition: BondKind) -> set[str]:
    """A kind makes no sense without its inverse, so those that name it go when it does."""
    going, kinds = {definition.name}, context.library[BondKind].values()
    while more := {kind.name for kind in kinds if kind.inverse in going} - going:
        going |= more
    return going


def _build(context: Context, entries: Sequence[BondEntry]) -> None:
    for entry in entries:
        set_bond(context, entry.source, entry.kind, entry.target, secret=entry.secret)


def _defaults() -> list[Definition]:
    return [
        BondKind(name="spouse", inverse="spouse", affinity=0.7, romantic=True),
        BondKind(name="lover", inverse="lover", affinity=0.6, romantic=True),
        BondKind(name="parent", inverse="child", affinity=0.5, kin=True),
        BondKind(name="child", inverse="parent", affinity=0.65, kin=True),
        BondKind(name="sibling", inverse="sibling", affinity=0.5, kin=True),
        BondKind(name="kin", inverse="kin", affinity=0.3, kin=True),
    ]


FEATURE = Feature(
    "bonds",
    tables=[Bonds],
    definitions=[BondKind],
    defaults=_defaults,
    scene_lists=[SceneList("bonds", BondEntry, _build)],
    causes=[BOND],
    events=[BondMade, BondEnded],
    commands=[set_bond, remove_bond],
    hooks={
        CHECK_DEFINITION: _check_definition,
        DEFINED: _defined,
        CHECK_REMOVAL: _check_removal,
        UNDEFINED: _undefined,
    },
)
