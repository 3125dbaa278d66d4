"""Brings the state in a save of format 2 to format 3, which has one record of what happened."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from socialsim.engine.packing import (
    Packed,
    looked_up,
    numbered,
    pack_dicts,
    pack_lists,
    unpack,
    unpack_dicts,
    unpack_lists,
)
from socialsim.rules.arrays import pair_keys
from socialsim.state.deed_kinds import WEIGHTY, DeedKind, built_in_deeds
from socialsim.state.holds import anchor_of, steps_left
from socialsim.state.knowers import KNOWLEDGE_FIELDS
from socialsim.state.reasons import UNDATED, HoldKind

_HOLD_KINDS = (HoldKind.BOND, HoldKind.MODIFIER, HoldKind.DEED, HoldKind.TALK, HoldKind.BASELINE)
_RENAMED = {"Lately": "RecentEffects", "Leanings": "TalkHistory"}
_DEED: dict[str, Any] = {
    "force": 1.0,
    "true": True,
    "is_rumor": False,
    "worth_until": 0.0,
    "felt_unaware": 0.0,
}
_DEED |= {
    "item": None,
    "seen_as": -1,
    "source": -1,
    "loyalties": {},
    "known": True,
    "news_rank": -1.0,
    "public": False,
    "reported": False,
}
_KNOWN = dict.fromkeys(KNOWLEDGE_FIELDS, 0) | {"belief": 1.0, "certainty": 1.0}

Row = dict[str, Any]


def from_format_2(state: dict[str, Any]) -> dict[str, Any]:
    features = state["features"]
    old = {name: each for own in features.values() for name, each in own["tables"].items()}
    _give_roles(state["definitions"]["deed_kinds"], has_death="death" in features)
    record = _Record(state, old)
    reasons = _reasons(old, record, state["clock"]["now"])
    past, columns = old.get("PastSides", {}), old["Ties"]["columns"]
    columns |= {name: past[name] for name in ("friend_until", "foe_until") if name in past}
    if "Situations" in old:
        _upgrade_situations(old["Situations"], state["clock"], record.next_id)

    moved = ("Rumors", "Repeats", "Holds", "Aliases", "PastSides", "Regard")
    for own in features.values():
        own["tables"] = {_RENAMED.get(k, k): v for k, v in own["tables"].items() if k not in moved}
    features["clusters"]["tables"]["ClusterTurns"] = old["Due"]
    features["spheres"]["tables"]["SphereTurns"] = old["Due"]
    features.pop("aliases", None)
    features.pop("romance", None)
    if "Bonds" in old:
        features["bonds"]["tables"]["Bonds"] = {"bonds": old["Bonds"], "family": [], "secret": []}
    if "Leanings" in old:
        columns["last_side"] = old["Leanings"].pop("last_side")
    masks = old["Aliases"]["masks"] if "Aliases" in old else []
    features["record"] = {"tables": {"Aliases": masks, **record.tables(), "Reasons": reasons}}
    state["counts"]["lacks_concerns"] = 1
    return state


def _give_roles(kinds: list[Row], *, has_death: bool) -> None:
    """Format 2 knew the built-in kinds by name. One that is worded otherwise is the game's own."""
    own = {kind["name"]: kind for kind in kinds}
    for ours in built_in_deeds():
        # Format 1 had none of these, so any that it holds are the game's own.
        is_later = not has_death and ours.name in ("unmask", "kiss", "die", "kill")
        if ours.name not in own:
            kinds += [ours.model_dump(mode="json")] if is_later else []
        elif own[ours.name]["text"] == ours.text and not is_later:
            own[ours.name] |= {"role": ours.role, "face_to_face": ours.face_to_face}


class _Record:
    """Gathers happenings and knowledge from rumors, repeats, blames and memories."""

    def __init__(self, state: dict[str, Any], old: dict[str, Any]) -> None:
        self.old, people = old["Rumors"], old["People"]
        self.next_id: int = self.old["next_id"]
        self.deeds: dict[Any, Row] = {}
        kinds = [DeedKind(**kind) for kind in state["definitions"]["deed_kinds"]]
        self._weights = {kind.name: kind.importance() for kind in kinds}
        self._kinds = self._weights.keys()
        self._serials = _listed(people["columns"]["serial"])
        self._slots = {self._serials[slot]: slot for slot in _listed(people["slots"])}
        self._add_rumors()
        for blame in old["Aliases"]["blames"] if "Aliases" in old else ():
            masks = {name: serial for serial, name, *_ in state["departed"] if serial < 0}
            self._add_blame(masks, *blame)
        self._add_repeats(old["Repeats"])

    def deed(
        self, key: Any, actor: int, kind: str, target: int, seconds: float, **more: Any
    ) -> Row:
        """The happening under this key, which is its id if it had one. It is added if need be."""
        if key not in self.deeds:
            if not isinstance(number := key, int):
                number, self.next_id = self.next_id, self.next_id + 1
            who = {"id": number, "actor": actor, "kind": kind, "target": target, "seconds": seconds}
            self.deeds[key] = _DEED | who | more | {"knowers": {}}
        return self.deeds[key]

    def _add_rumors(self) -> None:
        old = self.old
        columns = {
            name: old[name] for name in ("kind", "seconds", "force", "worth_until", "true", "item")
        }
        columns |= {name: _listed(old[name]) for name in ("actor", "target", "source")}
        columns |= {"seen_as": _listed(old["mask"]), "loyalties": unpack_dicts(old["last_regard"])}
        beliefs, times, certainties, effects = (
            unpack_dicts(old[name]) for name in ("hearers", "heard_later", "certainty", "effects")
        )
        deniers, told = (unpack_lists(old[name], np.intp) for name in ("knows_false", "told"))
        tellers = iter(_listed(old["tellers"]))
        for at, (number, row) in enumerate(zip(old["id"], _rows(columns), strict=True)):
            knowers = self.deed(number, **row, is_rumor=True, news_rank=row["seconds"])["knowers"]
            for slot, belief in beliefs[at].items():
                knowers[slot] = _KNOWN | {
                    "belief": belief,
                    "seconds": times[at].get(slot, row["seconds"]),
                    "by_hearsay": slot in certainties[at],
                    "certainty": certainties[at].get(slot, 1.0),
                    "knows_false": slot in deniers[at],
                    "effect": effects[at].get(slot, 0.0),
                }
            for slot, teller in zip(told[at], tellers, strict=False):
                knowers[slot] |= self._teller(teller)

    def _add_blame(self, masks: dict[str, int], who: Any, done: Any, evidence: Any) -> None:
        (slot, alias), (actor, kind, target, force, number, item, loyalty) = who, done
        cause, _, teller, certainty, after_repeats, seconds = evidence
        key, mask = number or (alias, actor, kind, target, seconds, len(self.deeds)), masks[alias]
        deed = self.deed(key, actor, kind, target, seconds, force=force, item=item, seen_as=mask)
        known = deed["knowers"].setdefault(
            slot, _KNOWN | {"seconds": seconds} | self._teller(teller)
        )
        known |= {"by_hearsay": cause == "gossip", "certainty": certainty}
        known |= {"alias_share": max(after_repeats, 1e-9), "loyalty": loyalty[0][1]}

    def _add_repeats(self, old: dict[str, Any]) -> None:
        present = iter(unpack_lists(old["present"], np.int64))
        for actor, guised_kind, target, times in old["deeds"]:
            # A lie's kind was led by "?", and a masked deed's by the mask's serial and "?".
            guise, _, kind = guised_kind.partition("?")
            if guised_kind in self._kinds or not _:
                guise, kind = None, guised_kind
            how = {"true": guise != "", "seen_as": int(guise or -1)}
            pair = self._serials[actor], kind, self._serials[target]
            for (seconds, number), serials in zip(times, present, strict=False):
                if number not in self.deeds:
                    deed = self.deed(number or object(), *pair, seconds, **how)
                    slots = (self._slots[each] for each in serials if each in self._slots)
                    deed["knowers"] = {slot: _KNOWN | {"seconds": seconds} for slot in slots}

    def _teller(self, serial: int | None) -> Row:
        return {} if serial is None or serial not in self._slots else {"teller": serial + 1}

    def tables(self) -> dict[str, Any]:
        deeds = sorted(self.deeds.values(), key=lambda deed: deed["id"])
        retired = {
            name: (DeedKind(name=name, text=text).model_dump_json(),)
            for name, text in self.old["retired"].items()
            if name not in self._kinds
        }
        happenings = {
            "next_id": self.next_id,
            "kind": numbered([retired.get(deed["kind"], deed["kind"]) for deed in deeds]),
            "item": numbered([deed["item"] for deed in deeds]),
            "motive": numbered([None] * len(deeds)),
            "loyalties": pack_dicts([deed["loyalties"] for deed in deeds]),
        }
        weights = [self._weights.get(deed["kind"], 0.0) for deed in deeds]
        nothing = pack_lists([[] for _ in deeds], np.int64)
        kept = [
            weight >= WEIGHTY and deed["known"] for weight, deed in zip(weights, deeds, strict=True)
        ]
        happenings |= {"because": nothing, "concerns": nothing, "turns": np.zeros(0, np.int64)}
        happenings |= {"weight": np.array(weights), "kept": np.array(kept, bool)}
        happenings["told_since"] = np.array([deed["seconds"] for deed in deeds])
        numbers = _DEED.keys() - happenings.keys() | {"id", "actor", "target", "seconds"}
        knowers = [deed["knowers"] for deed in deeds if deed["known"]]
        told = {deed["id"] for deed in deeds if deed["is_rumor"]}
        news = [
            [n for n in own if n in told] for own in unpack_lists(self.old["to_hand"], np.int64)
        ]
        return {
            "Happenings": happenings | _columns(deeds, numbers),
            "Knowledge": {
                "knowers": pack_lists(knowers, np.intp),
                "columns": _columns([row for own in knowers for row in own.values()], _KNOWN),
                "news": [self.old["holding"], pack_lists(news, np.int64)],
            },
        }


def _reasons(old: dict[str, Any], record: _Record, now: float) -> dict[str, Any]:
    """A memory and the hold of the same deed become one reason."""
    ties, holds = old["Ties"], old.get("Holds")
    columns, fields = ties["columns"], len(ties["columns"]["variables"])
    keys = pair_keys(*(unpack(columns[name], np.int64) for name in ("source", "target")))
    reasons = _memories(ties.pop("remembering"), ties.pop("memories"), keys)
    by_story = {_story(each): each for each in reasons}
    sums = np.zeros((len(_HOLD_KINDS) + 1, len(keys)))
    for hold, own in zip(
        _memories(holds["ties"], holds["messages"], keys) if holds else (),
        _rows({name: _listed(each, float) for name, each in holds["columns"].items()})
        if holds
        else (),
        strict=True,
    ):
        kind, began, lasts = _HOLD_KINDS[int(own["sort"])], own["began"], own["lasts_seconds"]
        hold |= {"rumor": int(own["rumor"]), "seconds": UNDATED if kind == HoldKind.BOND else began}
        if (reason := by_story.pop(_story(hold), hold)) is hold:
            reasons.append(hold)
        reason["amount"] += own["given"] - own["amount"]
        reason |= {"hold": kind, "held": own["amount"], "lasts_seconds": lasts}
        reason["steps_left"] = steps_left(began, lasts, now)
        sums[kind, hold["tie"]] += own["amount"]
    columns["held"] = sums[: HoldKind.BASELINE].sum(axis=0).round(13)
    anchors = map(anchor_of, sums[HoldKind.BOND].tolist(), sums[HoldKind.DEED].tolist())
    columns["anchor"] = np.fromiter(anchors, float, len(keys))
    if "fading" in ties["causes"]:
        columns["totals"][ties["causes"].index("fading")] = np.zeros(len(keys))

    reasons.sort(key=lambda each: each["tie"])
    for reason in reasons:
        key, kind, actor, target, via, _, _, item, _ = reason["message"]
        if key.startswith("deed.") and kind is not None:
            deed_key = reason["rumor"] or (actor, kind, target, item, reason["seconds"])
            how = {
                "item": item,
                "known": False,
                "true": key not in ("deed.invented", "deed.disproved"),
            }
            reason["deed"] = record.deed(deed_key, actor, kind, target, reason["seconds"], **how)[
                "id"
            ]
            reason["message"] = (key, None, None, None, via, None, None, None, ())
    numbers = (
        "cause",
        "seconds",
        "amount",
        "held",
        "hold",
        "lasts_seconds",
        "steps_left",
        "days_faded",
    )
    changes = np.array([(*each["variables"], *[0.0] * fields)[:fields] for each in reasons], float)
    return {
        "counts": np.bincount(
            np.array([each["tie"] for each in reasons], np.intp), minlength=len(keys)
        ),
        "columns": _columns(reasons, numbers) | {"variables": changes.reshape(-1, fields).T},
        "causes": ties["causes"],
        "deeds": _columns(reasons, ["deed"])["deed"],
        "messages": numbered([each["message"] for each in reasons]),
    }


def _memories(whose: list[Packed], saved: dict[str, Any], ties: NDArray[np.int64]) -> list[Row]:
    sources, targets, counts = (unpack(each, np.int64) for each in whose)
    places = ties.searchsorted(wanted := pair_keys(sources, targets))
    if (ties[places] != wanted).any():
        raise ValueError("a memory belongs to no tie")
    people = (
        [None if n == -1 else n for n in _listed(saved[each])]
        for each in ("actor", "target", "via")
    )
    words = looked_up(*saved["words"])
    columns = {
        "tie": places.repeat(counts.astype(np.intp)).tolist(),
        "message": [
            (*w[:2], *who, *w[2:], *[None] * (5 - len(w)), ())
            for w, *who in zip(words, *people, strict=True)
        ],
        "variables": looked_up(*saved["variables"]),
        **{name: _listed(saved[name]) for name in ("cause", "rumor")},
        **{name: _listed(saved[name], float) for name in ("amount", "seconds", "days_faded")},
    }
    plain = {"deed": 0, "held": 0.0, "hold": 0, "lasts_seconds": 0.0, "steps_left": 0}
    return [plain | row for row in _rows(columns)]


def _story(reason: Row) -> tuple[Any, ...]:
    return tuple(reason[name] for name in ("tie", "cause", "message", "rumor", "seconds"))


def _upgrade_situations(saved: dict[str, Any], clock: dict[str, Any], next_id: int) -> None:
    for *_, (_, message, *_) in [*saved["standing"], *(each for each, _ in saved["ended"])]:
        message.append(())
    saved["seen"] = clock["tick"], clock["now"], next_id, 0.0


def _listed(packed: Packed, dtype: DTypeLike = np.int64) -> list[Any]:
    return list(unpack(packed, dtype).tolist())


def _rows(columns: Mapping[str, Any]) -> Iterator[Row]:
    return (dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True))


def _columns(rows: list[Row], names: Iterable[str]) -> dict[str, NDArray[Any]]:
    return {name: np.array([row[name] for row in rows]) for name in names}
