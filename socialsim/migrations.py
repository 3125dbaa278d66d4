"""Brings the state in a save of an earlier format up to the present one."""

from typing import Any

import numpy as np

# fmt: off
_CAUSES_1 = (
    "authored", "conversation", "triad", "dyad", "decay", "deed", "witness", "gossip",
    "attraction", "jealousy",
)
_SYSTEMS_1 = (
    "routine", "sphere", "encounters", "triad", "dyad", "decay", "attraction", "zones", "migration",
)
# fmt: on


def upgraded(state: dict[str, Any]) -> dict[str, Any]:
    return state if "features" in state else _from_format_1(state)


def _from_format_1(old: dict[str, Any]) -> dict[str, Any]:
    """Format 1 kept every person's column in one table. Format 2 keeps each with its feature."""
    roster, ties, rumors = old["roster"], dict(old["ties"]), old["rumors"]
    agents, has = roster["agents"], roster["columns"]

    def columns(*same: str, **renamed: str) -> dict[str, Any]:
        names = {name: name for name in same} | renamed
        return {new: has[name] for new, name in names.items() if name in has}

    regards = {serial: regard for serial, _, _, *regard in old["departed"]}
    tables: dict[str, dict[str, Any]] = {
        "people": {
            "People": {
                "columns": columns("serial", "acts", "position", present="alive", asleep="silent"),
                "components": {
                    name: has[f"has_{name.lower()}"]
                    for name in ("Affinity", "Sphere", "Zone", "Cluster")
                },
                "agents": [agent[:4] for agent in agents],
                "next_serial": roster["next_serial"],
            },
            "Interests": {
                "columns": columns("knowledge", "activities", "beliefs", "demographics")
                | columns(authored_knowledge="schooling", authored_beliefs="convictions"),
                "topics": roster["topics"],
                "values": list(enumerate(roster["values"], 1)),
            },
        },
        "contacts": {"Contacts": old["contacts"]},
        "groups": {},
        "routine": {
            "Walks": {
                "columns": columns("goal", "decides_at", "busy", has_routine="walks"),
                "places": [(agent[0], agent[4]) for agent in agents if agent[4] is not None],
            }
        },
        "spheres": {
            "Spheres": old["spheres"],
            "Seeking": columns(drawn_at="sphere_drawn_at"),
            "Strategies": columns(mix="strategy"),
        },
        "conversation": {"Talkers": columns("partner", "talked_at")},
        "deeds": {
            "Cooldowns": {"calm_until": ties.pop("calm_until")},
            "Intents": old["intents"],
            "Rumors": {
                "next_id": rumors["next_id"],
                "repeats": rumors["repeats"],
                "to_hand": [(agent[0], agent[5]) for agent in agents],
                "rumors": [
                    each | {"last_regard": regards.get(each["deed"][2], [])}
                    for each in rumors["tales"]
                ],
            },
        },
        "attraction": {
            "Attractions": old["attractions"],
            "Admiration": {"above_threshold": ties.pop("smitten")},
            "WaitingCircles": old["waiting_circles"],
        },
        "clusters": {
            "Membership": columns("cluster"),
            "Migrants": columns(
                "migrated_at", "contact_strength", "tracked_position", "tracked_velocity"
            ),
        },
        "ties": {
            "Ties": {
                "columns": ties,
                "causes": [(name, name) for name in _CAUSES_1],
                "memories": [
                    [source, target, _CAUSES_1[cause], *rest]
                    for source, target, cause, *rest in old["memories"]
                ],
            },
            "Scoring": old["priors"],
            "Due": columns(updated_at="visited_at"),
        },
    }
    return {
        **{key: old[key] for key in ("seed", "settings", "clock", "scene", "definitions")},
        "systems": {name: name in old["systems"] for name in _SYSTEMS_1},
        "features": {
            name: {"tables": own, "rng": _branch(old["rng"], number)}
            for number, (name, own) in enumerate(tables.items())
        },
        "departed": [entry[:3] for entry in old["departed"]],
        "counts": old["tally"],
    }


def _branch(state: Any, number: int) -> Any:
    """Format 1 had one random stream. Each feature's starts a long way further along it."""
    stream = np.random.PCG64()
    stream.state = state
    return stream.jumped(number).state
