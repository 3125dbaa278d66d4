"""What the inspector says of someone besides their ties, as titled lines."""

from socialsim import Group
from socialsim.view.census import Census
from socialsim.view.reasons import SHOWN

# Each costs a question on every frame.
_MOST_ASKED = 12


def traits_of(census: Census, name: str) -> list[tuple[str, str]]:
    society, person = census.society, census.person(name)
    tastes, worn = person.traits["tastes"], society.aliases()
    strongest = sorted(tastes, key=lambda item: -abs(tastes[item]))
    defined = society.definitions(Group).values()
    groups = sorted(defined, key=lambda group: group.name not in person.groups)[:_MOST_ASKED]
    others = list(dict.fromkeys(alias.name for alias in worn))[-_MOST_ASKED:]
    lines = {
        "Nature": [
            census.personality_labels.get(each, each) for each in person.traits["personality"]
        ],
        "Likes": [f"{item} {tastes[item]:+g}" for item in strongest if tastes[item] > 0],
        "Dislikes": [f"{item} {tastes[item]:+g}" for item in strongest if tastes[item] < 0],
        "Seen as": [
            f"{alias.name} (known to {len(alias.known_to) or 'nobody'})"
            for alias in worn
            if alias.wearer == name
        ],
        "Toward": _strongest({alias: society.affinity(name, alias) for alias in others}),
        "Repute": _strongest(
            {
                society.translate("group", group.name): society.reputation(name, group.name)
                for group in groups
            }
        ),
    }
    return [(title, ", ".join(parts)) for title, parts in lines.items() if parts]


def _strongest(amounts: dict[str, float]) -> list[str]:
    shown = [pair for pair in amounts.items() if abs(pair[1]) >= SHOWN]
    return [f"{words} {amount:+.2f}" for words, amount in sorted(shown, key=lambda p: -abs(p[1]))]
