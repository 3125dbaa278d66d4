"""What each kind of stored file answers, as plain data. This runs under every release."""

import dataclasses
import math
from collections.abc import Mapping

import esper
from pydantic import BaseModel

import socialsim
from socialsim import Society
from socialsim.components import Affinity, Cluster, Sphere, Zone
from socialsim.runs import Campaign, Recording
from socialsim.story.saving import load_evening

DEFINITIONS = {
    "circles": socialsim.Circle,
    "deed_kinds": socialsim.DeedKind,
    "groups": socialsim.Group,
    "interactions": socialsim.Interaction,
    "milestones": socialsim.Milestone,
    "places": socialsim.Place,
    "profiles": socialsim.Profile,
    "routines": socialsim.Routine,
    "variables": socialsim.Variable,
}


@dataclasses.dataclass
class Purse:
    """A host's own component."""

    coins: int
    owed: dict[str, float]
    keepsakes: list[str]


class Bell(esper.Processor):
    """A host's own system, with state to save."""

    rung = 0

    def process(self, tick):
        self.rung += 1

    def save_state(self):
        return {"rung": self.rung}

    def load_state(self, state):
        self.rung = state["rung"]


def plain(value):
    if isinstance(value, BaseModel):
        return plain(dict(value))
    if dataclasses.is_dataclass(value):
        names = [field.name for field in dataclasses.fields(value)]
        return {name: plain(getattr(value, name)) for name in names if name[0] != "_"}
    if isinstance(value, Mapping):
        return {str(key): plain(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [plain(each) for each in value]
    if isinstance(value, float) and not math.isfinite(value):
        return str(value)
    return value


def remembered(answer):
    """Of a tie's reasons, those that are stored. Totals by cause are worded when they are read."""
    if "reasons" in answer:
        stored = [
            each
            for each in answer["reasons"]
            if each["time"] or (each["cause"] == "authored" and each["text"] != "their history")
        ]
        answer["sum_of_reasons"] = sum(each["amount"] for each in answer["reasons"])
        answer["reasons"] = sorted(stored, key=lambda each: (each["text"], each["amount"]))
    return answer


def _tie(society, tie):
    why = plain(society.why(tie.source, tie.target))
    del why["summary"]
    return remembered(plain(tie) | why)


def _person(society, name):
    with society.world():
        entity = society.entity(name)
        kinds = [k for k in (Affinity, Cluster, Sphere, Zone) if esper.has_component(entity, k)]
    return plain(society.person(name)) | {
        "components": [kind.__name__ for kind in kinds],
        "contacts": society.contacts(name),
        "sphere": society.sphere(name),
        "friends": society.friends(name),
        "foes": society.foes(name),
        "standing": society.standing(name),
    }


def of_society(society, only=None):
    """To stay small, `only` names the people whose traits and ties are asked about."""
    names = society.names() if only is None else only
    ties = [tie for name in names for tie in society.ties(name)]
    return {
        "names": list(society.names()),
        "seed": society.seed,
        "tick": society.tick,
        "tick_fraction": society.tick_fraction,
        "time": plain(society.time),
        "scene": plain(society.scene),
        "settings": plain(society.settings),
        "systems": plain(society.systems),
        "definitions": {key: plain(society.definitions(k)) for key, k in DEFINITIONS.items()},
        "people": {name: _person(society, name) for name in names},
        "ties": {f"{tie.source} > {tie.target}": _tie(society, tie) for tie in ties},
        "rumors": [
            plain(rumor) | {"hearings": plain(society.hearings(rumor.id))}
            for rumor in society.rumors()
        ],
        "attractions": plain(society.attractions()),
        "metrics": plain(society.metrics()),
    }


def of_scene(path):
    with Society.from_scene(path) as society:
        return of_society(society)


def of_save(path):
    with Society.load(path) as society:
        society.keep(Purse, name="purse")
        society.add_system(bell := Bell())
        with society.world():
            purses = {who.name: purse for _, (who, purse) in esper.get_components(Zone, Purse)}
        return of_society(society) | {"purses": plain(sorted(purses.items())), "rung": bell.rung}


def of_recording(path):
    run = Recording(path)
    members = ("title", "seed", "ticks", "digest", "complete", "outcome", "versions", "checkpoints")
    answers = {member: plain(getattr(run, member)) for member in members}
    answers |= {"events": list(run.events()), "metrics": plain(run.metrics()), "societies": []}
    for at in range(len(run.checkpoints)):
        with run.society(at) as society:
            answers["societies"].append(of_society(society, society.names()[:1]))
    return answers


def of_campaign(path):
    campaign = Campaign(path)
    with campaign.society() as society:
        return {"entries": plain(campaign.entries()), "truth": of_society(society)}


def of_quick_save(path):
    evening = load_evening(path)
    answers = {
        "past": plain(evening.past),
        "diary": evening.player.diary,
        "moves_left": evening.player.moves_left,
        "society": of_society(evening.society, [evening.player.name, evening.plot.accused]),
        "twin": of_society(evening.twin, [evening.plot.accused]),
    }
    evening.close()
    return answers


FILES = {
    "harbour.toml": of_scene,
    "harbour.save": of_save,
    "harbour.run": of_recording,
    "court.campaign": of_campaign,
    "quick.evening": of_quick_save,
}


def differences(kept, today, where=""):
    """Where `today` lacks or contradicts what was kept. Its mappings may have more keys."""
    if isinstance(kept, dict) and isinstance(today, dict):
        for key, value in kept.items():
            if key in today:
                yield from differences(value, today[key], f"{where}/{key}")
            else:
                yield f"{where}/{key} is gone"
    elif isinstance(kept, list) and isinstance(today, list) and len(kept) == len(today):
        for at, pair in enumerate(zip(kept, today, strict=True)):
            yield from differences(*pair, f"{where}/{at}")
    elif isinstance(kept, float) and isinstance(today, int | float):
        if not math.isclose(kept, today, rel_tol=1e-6, abs_tol=1e-9):
            yield f"{where} was {kept}, and is {today}"
    elif kept != today:
        yield f"{where} was {kept!r}, and is {today!r}"
