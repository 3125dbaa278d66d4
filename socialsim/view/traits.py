"""What the inspector says of someone besides their ties."""

from socialsim import Group
from socialsim.outputs.values import LEAST_SHOWN
from socialsim.view.census import Census
from socialsim.view.stage import Stage

# Each costs a question on every frame.
_MOST_ASKED = 12


def describe(stage: Stage, name: str) -> str:
    """Someone's state, area, groups and cluster, in a line."""
    person, words = stage.census.person(name), stage.words
    cluster = [stage.census.cluster_name(person.cluster)] if person.cluster >= 0 else []
    groups = [stage.census.group_labels.get(group, group) for group in person.groups]
    states = {
        "dead": person.age is None and not stage.census.is_alive(name),
        "away": person.away,
        "unaware": not person.traits["aware"],
        "asleep": person.asleep,
    }
    state = [words(key, a=words.who(name)) for key, holds in states.items() if holds][:1]
    area = [] if person.area is None else [words("in-area", area=words.authored(person.area))]
    age = filter(None, [stage.census.age_in_words(name).capitalize()])
    return " · ".join([*state, *age, *area, *groups, *cluster])


def traits_of(census: Census, name: str) -> list[tuple[str, str]]:
    """Lines, each with its title."""
    society, person, words = census.society, census.person(name), census.words
    tastes, worn = person.traits["tastes"], society.aliases()
    strongest = sorted(tastes, key=lambda item: -abs(tastes[item]))
    items = {item: f"{society.translate('item', item)} {tastes[item]:+g}" for item in strongest}
    defined = society.definitions(Group).values()
    groups = sorted(defined, key=lambda group: group.name not in person.groups)[:_MOST_ASKED]
    others = list(dict.fromkeys(alias.name for alias in worn))[-_MOST_ASKED:]
    lines = {
        "nature": [
            census.personality_labels.get(each, each) for each in person.traits["personality"]
        ],
        "likes": [items[item] for item in strongest if tastes[item] > 0],
        "dislikes": [items[item] for item in strongest if tastes[item] < 0],
        "seen-as": [
            words("alias", alias=alias.name, n=len(alias.known_to))
            for alias in worn
            if alias.wearer == name
        ],
        "toward": _strongest({alias: society.affinity(name, alias) for alias in others}),
        "repute": _strongest(
            {
                society.translate("group", group.name): society.reputation(name, group.name)
                for group in groups
            }
        ),
    }
    return [(words(key), words.joined(parts)) for key, parts in lines.items() if parts]


def _strongest(amounts: dict[str, float]) -> list[str]:
    shown = [pair for pair in amounts.items() if abs(pair[1]) >= LEAST_SHOWN]
    return [f"{words} {amount:+.2f}" for words, amount in sorted(shown, key=lambda p: -abs(p[1]))]
