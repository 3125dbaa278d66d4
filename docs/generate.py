"""Writes the two reference pages that follow from the code: `python -m docs.generate`."""

import json
import math
from pathlib import Path

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from socialsim import DeedKind, Stop, Variable
from socialsim.asking.situations.kinds import Condition
from socialsim.built_in import registry_of
from socialsim.features import Definition, PairEntry
from socialsim.scenes.schema import Header, lists_of

_MADE_BY = "<!-- Written by `python -m docs.generate`. Change the code, not this page. -->"
_SETTINGS = """\
A setting has a dotted key. From weakest to strongest, it is given by:

1. a table in a scene file: `[triad]`, then `rate_per_day = 0.2`;
2. on the command line only, the environment: `SOCIALSIM_TRIAD__RATE_PER_DAY=0.2`;
3. `--set triad.rate_per_day=0.2`, or `settings={"triad.rate_per_day": 0.2}` from Python.

`society.configure({...})` changes settings while a society runs, and `society.settings` reads them.
Rates are per game day, durations are game time, and distances are in the units of your positions.
[The model](model.md) says which defaults have a source."""
_KEYS = """\
Every key of a [scene file](scenes.md). From Python, a person's keys are the arguments of `add` and
`change`. The tables leave out the keys that lists share:

- Each list before `[[people]]` holds definitions, which need a `name`. From Python, they are
  classes with the same fields.
- Priors, relationships, modifiers and attractions need a `source` and a `target`. With
  `mutual = true`, they hold both ways."""


def _shown(value: object) -> str:
    if value in (None, "", (), {}):
        return ""
    return "`inf`" if value == math.inf else f"`{json.dumps(value)}`"


def _row(key: str, field: FieldInfo) -> str:
    default = (
        "required" if field.is_required() else _shown(field.get_default(call_default_factory=True))
    )
    return f"| `{key}` | {default} | {' '.join((field.description or '').split())} |"


def _is_shared(key: str, field: FieldInfo) -> bool:
    """Whether the key is inherited unchanged, so that the top of the page explains it."""
    inherited = (Definition.model_fields | PairEntry.model_fields).get(key)
    return inherited is not None and inherited.description == field.description


def _table(model: type[BaseModel], prefix: str = "") -> str:
    fields = sorted(model.model_fields.items(), key=lambda item: not item[1].is_required())
    rows = [_row(prefix + key, field) for key, field in fields if not _is_shared(key, field)]
    return "\n".join(["| key | default | meaning |", "|---|---|---|", *rows])


def _effects(effects: dict[str, float]) -> str:
    """Affinity and trust go by their place, and any other variable by its name."""
    if not effects:
        return ""
    usual = ("affinity", "trust")
    shown = [f"{effects[name]:+g}" if name in effects else "0" for name in usual]
    shown += [f"{name} {amount:+g}" for name, amount in effects.items() if name not in usual]
    return ", ".join(shown)


def _defaults() -> list[str]:
    variables = ["| variable | weight | fade per day |", "|---|---|---|"]
    deeds = ["| kind | target | witness | anyone |", "|---|---|---|---|"]
    for each in (each for own in registry_of().default_definitions.values() for each in own):
        if isinstance(each, Variable):
            variables.append(f"| {each.name} | {each.weight:g} | {each.fade_per_day or ''} |")
        elif isinstance(each, DeedKind):
            effects = map(_effects, (each.target, each.witness, each.anyone))
            deeds.append(f"| {each.name} | {' | '.join(effects)} |")
    return [
        "## Defined from the start",
        "Define one of these names again to replace it. `society.definitions(DeedKind)` and its\n"
        "kin give the whole of each, and the profiles (family, trade, romance) and interactions.",
        "\n".join(variables),
        "Each effect of a deed gives the change in affinity, and then in trust.",
        "\n".join(deeds),
    ]


def pages() -> dict[str, str]:
    settings = ["# Settings", _MADE_BY, _SETTINGS]
    for section in registry_of().sections:
        settings += [f"## {section.section}", _table(section, f"{section.section}.")]
    keys = ["# Scene keys", _MADE_BY, _KEYS, "## Top level", _table(Header)]
    for name, model in lists_of(registry_of()).items():
        summary = [model.__doc__.splitlines()[0]] if model.__doc__ else []
        keys += [f"## `[[{name}]]`", *summary, _table(model)]
        if name == "routines":
            keys += ["Each of its `stops` lasts until the next:", _table(Stop)]
        if name == "situation_kinds":
            keys += ["Each condition of `when`, `unless` and `lasts_while`:", _table(Condition)]
    parts = {"settings.md": settings, "scene-keys.md": keys + _defaults()}
    return {name: "\n\n".join(part) + "\n" for name, part in parts.items()}


if __name__ == "__main__":
    for page, text in pages().items():
        (Path(__file__).parent / page).write_text(text, "utf-8")
