"""A society as it stands now, in the terms of a scene file."""

import math
from collections import Counter
from collections.abc import Iterator
from typing import Any

import numpy as np

from socialsim.asking.overview import person
from socialsim.asking.rumors import hearings, rumors
from socialsim.core.bonding import bonds
from socialsim.engine.registry import Registry
from socialsim.outputs.values import SECONDS_PER_DAY
from socialsim.scenes.schema import lists_of
from socialsim.state.bonds import BondKind, inverse_of
from socialsim.state.context import Context
from socialsim.state.deed_kinds import DeedKind
from socialsim.state.reasons import HoldKind
from socialsim.systems.attraction import attractions

EntryTable = dict[str, Any]
Key = tuple[Any, ...]

_DECIMALS = 4
# What tells the entries of a list apart. In any other list, it is the name.
_IDENTITY = {
    "bonds": ("source", "kind", "target"),
    "priors": ("source", "target", "between"),
    "relationships": ("source", "target"),
    "modifiers": ("source", "target", "name"),
    "rumors": ("actor", "kind", "target", "source", "item"),
    "attractions": ("source", "target"),
}


class Description:
    """The `values` of the header and the settings by their keys, and the entries of `lists`."""

    def __init__(self, context: Context) -> None:
        simulation, registry = context.simulation, context[Registry]
        self._bond_kinds = dict(context.library[BondKind])
        on = [name for name in registry.system_names if name in simulation.enabled]
        self.values: dict[Key, Any] = {
            **{(key,): value for key, value in simulation.scene.model_dump(mode="json").items()},
            ("seed",): simulation.seed,
            ("systems",): on if len(on) < len(registry.system_names) else None,
            **{tuple(key.split(".")): value for key, value in simulation.settings.flat().items()},
        }
        lists: dict[str, Any] = {
            kind.table: [_stated(each) for each in context.library[kind].values()]
            for kind in registry.kinds
        }
        relationships, modifiers = _ties(context)
        lists |= {
            "people": _people(context),
            "bonds": (_bond(each) for each in bonds(context)),
            "priors": _priors(context),
            "relationships": relationships,
            "modifiers": modifiers,
            "rumors": _rumors(context),
            "attractions": ({"source": a.source, "target": a.target} for a in attractions(context)),
            "deaths": _deaths(context),
        }
        self.lists: dict[str, dict[Key, EntryTable]] = {name: {} for name in lists}
        for name, entries in lists.items():
            for entry in entries:
                self.lists[name].setdefault(self.keys(name, entry)[0], entry)

    def keys(self, name: str, entry: EntryTable) -> list[Key]:
        """What an entry of a list is about: one key, or two if it is mutual."""
        entry = {"between": "people", **entry} if name == "priors" else entry
        key = tuple(map(entry.get, _IDENTITY.get(name, ("name",))))
        if name == "bonds" and key[1] in self._bond_kinds:
            return [min(key, (key[2], inverse_of(self._bond_kinds, key[1]), key[0]))]
        return [key, (key[1], key[0], *key[2:])] if entry.get("mutual") else [key]


def _stated(model: Any) -> EntryTable:
    stated: EntryTable = model.model_dump(exclude_defaults=True, exclude_none=True)
    return stated


def _rounded(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _rounded(item) for key, item in value.items()}
    return round(value, _DECIMALS) + 0.0 if isinstance(value, float) else value


def _given(**keys: Any) -> EntryTable:
    return {key: value for key, value in keys.items() if value}


def _people(context: Context) -> Iterator[EntryTable]:
    model = lists_of(context[Registry])["people"]
    everyone = [person(context, name) for name in context.people.by_name]
    sizes = Counter(each.cluster for each in everyone if each.alive)
    for each in everyone:
        keys = {
            key: value if key == "notes" else _rounded(value) for key, value in each.traits.items()
        }
        # Their bonds say who their parents are.
        keys |= {"name": each.name, "parents": (), "acts": each.acts or not each.alive}
        keys |= {"label": each.label} if each.label != each.name else {}
        keys |= {"cluster": each.cluster} if sizes[each.cluster] > 1 else {}
        if each.position and not each.traits["routine"]:
            keys["position"] = tuple(map(_rounded, each.position))
        yield {"name": each.name} | _stated(model.model_validate(keys))


def _bond(bond: Any) -> EntryTable:
    return {"source": bond.source, "kind": bond.kind, "target": bond.target} | _given(
        secret=bond.secret
    )


def _priors(context: Context) -> Iterator[EntryTable]:
    name = context.people.name
    for (a, b), points in context.scoring.pair_priors.items():
        yield {"source": name(a), "target": name(b), "points": points}
    for (group, toward), points in context.scoring.group_priors.items():
        yield {"source": group, "target": toward, "points": points, "between": "groups"}


def _ties(context: Context) -> tuple[list[EntryTable], list[EntryTable]]:
    """The relationships, less what modifiers add to them; and those modifiers."""
    ties, reasons, name = context.ties.cells, context.reasons.cells, context.people.name
    relationships, modifiers = list[EntryTable](), list[EntryTable]()
    rows = context.ties.all_rows()
    varied = np.count_nonzero(context.ties.variables[rows], axis=1)
    for row, has_variables in zip(rows.tolist(), varied.tolist(), strict=True):
        pair = {"source": name(ties.source[row]), "target": name(ties.target[row])}
        affinity, bonded, reason = ties.affinity[row], None, None
        held: dict[str, EntryTable] = {}
        for record in context.reasons.of(row):
            message = context.reasons.message(record)
            if reasons.hold[record] == HoldKind.BOND:
                bonded = (bonded or 0.0) + reasons.held[record]
            elif message.id == "modifier" and reasons.hold[record]:
                left = reasons.seconds[record] + reasons.lasts_seconds[record] - context.clock.now
                days = {"days": max(_rounded(left / SECONDS_PER_DAY), 0.01)}
                new = pair | {"name": message.kind, "amount": 0.0}
                entry = held.setdefault(message.kind or "", new | days if left < math.inf else new)
                entry["amount"] = _clamped(entry["amount"] + reasons.held[record])
            elif message.id == "authored":
                reason = reason or message.text
        if held:
            affinity += ties.overflow[row] - sum(each["amount"] for each in held.values())
        modifiers += held.values()
        variables = _rounded(context.scoring.variables(row)) if has_variables else {}
        variables.pop("affinity", None)
        more = _given(
            baseline=_rounded(ties.baseline[row]),
            pinned=ties.pinned[row],
            reason=reason,
            variables=_given(**variables),
        )
        # A bond makes its own ties.
        if more or bonded is None or _clamped(affinity) != _clamped(bonded):
            relationships.append(pair | {"affinity": _clamped(affinity)} | more)
    return relationships, modifiers


def _clamped(value: float) -> float:
    return round(min(max(value, -1.0), 1.0), _DECIMALS) + 0.0


def _rumors(context: Context) -> Iterator[EntryTable]:
    """Those that are going round or kept secret. What they did is in the ties already."""
    for rumor in rumors(context):
        actor, kind = rumor.behind_alias or rumor.actor, context.library.find(DeedKind, rumor.kind)
        is_there = {actor, rumor.target} <= context.people.by_name.keys()
        # A real killing is written among the deaths.
        left_out = ("death", "unmasking", "killing") if rumor.true else ("death", "unmasking")
        is_deed = kind and kind.role not in left_out
        keepers = context.secrets.keepers.get(context.happenings.rumor(rumor.id), ())
        heard = hearings(context, rumor.id)
        others = [each for each in heard if each.hearer not in (rumor.source, actor, rumor.target)]
        is_exposed = bool(others) and all(each.knows_false for each in others)
        if (rumor.fresh or keepers) and is_there and is_deed and not is_exposed:
            knowers = {
                each.hearer: _rounded(each.belief)
                for each in heard
                if not each.knows_false and each.hearer not in (rumor.source, actor)
            }
            yield {"actor": actor, "kind": rumor.kind, "target": rumor.target} | _given(
                true=rumor.true,
                source=rumor.source,
                known_by=knowers,
                kept_by=sorted(map(context.people.name, keepers)),
                item=rumor.item,
                seen_as=rumor.behind_alias and rumor.actor,
            )


def _deaths(context: Context) -> Iterator[EntryTable]:
    people, kinds = context.people, context.library[DeedKind]
    living = {name for name, agent in people.by_name.items() if not people.dead[agent.slot]}
    killers = {
        rumor.target: rumor.behind_alias or rumor.actor
        for rumor in rumors(context)
        if rumor.true and rumor.kind in kinds and kinds[rumor.kind].role == "killing"
    }
    for name in people.by_name:
        if name not in living:
            yield {"name": name} | _given(killer=killers.get(name) in living and killers[name])
