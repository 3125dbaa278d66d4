"""What the view knows of a society, read anew each frame at a cost that suits its size."""

from collections import defaultdict
from collections.abc import Callable
from itertools import count
from statistics import mode, multimode
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from socialsim import (
    Bond,
    BondKind,
    ChronicleEntry,
    Group,
    Person,
    Personality,
    SocialSimError,
    Society,
)
from socialsim.assets import palette
from socialsim.assets.people import CROWD_FACES, Look, crowd_look, dead_look, look_of, townsperson
from socialsim.languages.nouns import Noun
from socialsim.view.words import ViewWords

# Up to this many people, the view can afford a table of every pair.
SMALL_CAST = 160
# Up to this many, there is room to draw every tie.
HANDFUL = 10
_MOST_DEAD_AMONG_LIVING = 4
_REREADS_A_FRAME = 2
_FRAMES_BETWEEN_READS = 8
_FRAMES_BETWEEN_SETTINGS = 30

T = TypeVar("T")


class Census:
    def __init__(self, society: Society) -> None:
        self.society, self.words = society, ViewWords(society)
        self.language = society.language
        self.hides_secrets = False
        """Whether secret bonds are left out, as they must be for a player."""
        self.cluster_names: dict[int, str] = {}
        """A game's own, by cluster."""
        self.names: tuple[str, ...] = ()
        self.rows: dict[str, int] = {}
        self.costumes: dict[str, Look] = {}
        self._persons: dict[str, Person] = {}
        # Each with the facts that it was made from.
        self._looks: dict[str, tuple[object, Look]] = {}
        # For each cluster, the group whose coat most of it wears, if any, and which shade it has.
        self._shades: dict[int, tuple[int | None, int]] = {}
        self._shaded_for: object = None
        self._groups: list[str] = []
        self._cache: dict[str, tuple[object, int, Any]] = {}
        self._turn = 0
        self.refresh()

    def refresh(self, *, complete: bool = True) -> None:
        self.people = self.society.people_arrays()
        complete |= self.language != self.society.language
        self.language = self.society.language
        if self.people.names != self.names:
            self.names = self.people.names
            self.rows = {name: row for row, name in enumerate(self.names)}
            self._persons, self._cache = {}, {}
        if complete:
            self._persons, self._cache = {}, {}
        self.small = len(self.names) <= SMALL_CAST
        dead = ~self.people.alive
        # Those whom the graph sets apart from the living.
        self.buried = dead & (self.small and np.count_nonzero(dead) > _MOST_DEAD_AMONG_LIVING)
        # In a crowd, only the bonds of whoever is in focus are drawn.
        self.bonds: list[Bond] = self.bonds_of() if self.small else []
        if complete or self._turn % _FRAMES_BETWEEN_SETTINGS == 0:
            settings = self.society.settings
            usual = 50 * settings["clock.tick_seconds"]
            self.whole_cooldown_seconds: float = settings["clusters.cooldown_seconds"] or usual
            scene = self.society.scene
            self.title, self.description = map(
                self.words.authored, (scene.title, scene.description)
            )
            self.has_shards = settings["clusters.shards"] > 0
            self.shard_size: int = settings["clusters.max_size"]
            self._bond_kinds = self.society.definitions(BondKind)
            named, defined = self.society.translate, self.society.definitions
            self.group_labels = {name: named("group", name) for name in defined(Group)}
            self.personality_labels = {n: named("personality", n) for n in defined(Personality)}
        self._turn += 1
        for name in self._due(list(self._persons)):
            del self._persons[name]
        if self.small:
            self._share_out_colours()

    def change_to(self, society: Society) -> None:
        self.society, self.words = society, ViewWords(society)
        self._persons, self._cache, self._turn, self._shaded_for = {}, {}, 0, None

    def cached(self, what: str, about: object, read: Callable[[], T]) -> T:
        """What `read` gives. In a crowd it may be a few frames old, if it is `about` the same."""
        if self.small:
            return read()
        # Each kind of reading has its own turn, so that they fall on different frames.
        offset = [*self._cache, what].index(what)
        period = (self._turn + offset) // _FRAMES_BETWEEN_READS
        if what not in self._cache or self._cache[what][:2] != (about, period):
            self._cache[what] = about, period, read()
        value: T = self._cache[what][2]
        return value

    def person(self, name: str) -> Person:
        """As they were at most a moment ago."""
        if name not in self._persons:
            self._persons[name] = self.society.person(name)
        return self._persons[name]

    def label(self, name: str) -> str:
        return self.words.label(name)

    def short_label(self, name: str) -> str:
        """A first name, where that is enough to tell who is meant."""
        label = self.label(name)
        first = label.partition(" ")[0]
        return first if name.casefold() == first.casefold() else label

    def tag_label(self, name: str) -> str:
        """What stands at someone's feet. In a crowd, a surname is cut to its initial."""
        if self.small:
            return self.short_label(name)
        known: dict[str, str] = self.cached("tags", None, dict)
        if name not in known:
            label = self.short_label(name)
            first, _, last = label.partition(" ")
            known[name] = f"{first} {last[0]}." if label.istitle() and last.isalpha() else label
        return known[name]

    def short_noun(self, name: str) -> Noun:
        """`short_label`, for a message."""
        noun = self.words.who(name)
        return noun if noun.pronouns == "you" else noun._replace(text=self.short_label(name))

    def bond_sort(self, kind: str) -> str:
        """Which sign a kind of bond gets: "romantic", "kin" or "other"."""
        known = self._bond_kinds.get(kind) or BondKind(name=kind)
        return "romantic" if known.romantic else "kin" if known.kin else "other"

    def bonds_of(self, name: str | None = None) -> list[Bond]:
        return [
            each for each in self.society.bonds(name) if not (each.secret and self.hides_secrets)
        ]

    def bonded_to(self, name: str) -> dict[str, list[str]]:
        """What each of the others is to someone."""
        return {
            other: [
                self.society.translate("bond", bond.kind, of=other)
                for bond in self.bonds_of(other)
                if bond.target == name
            ]
            for other in dict.fromkeys(bond.target for bond in self.bonds_of(name))
        }

    def is_alive(self, name: str) -> bool:
        return name not in self.rows or bool(self.people.alive[self.rows[name]])

    def look(self, name: str, *, stock: bool = False) -> Look:
        """With `stock`, someone in a crowd gets one of a few faces, which saves sprites."""
        look = self._look_in_life(name, stock)
        return look if self.is_alive(name) else dead_look(look)

    def _look_in_life(self, name: str, stock: bool) -> Look:
        if name in self.costumes:
            return self.costumes[name]
        if not self.small:
            row = self.rows[name]
            shade = self.people.clusters.item(row) % len(palette.CLUSTERS)
            return crowd_look(row % CROWD_FACES, shade) if stock else townsperson(name, shade)
        person, group = self.person(name), self._coat(name)
        own = {"age": person.age and int(person.age), "gender": person.gender}
        made_from = group, person.notes, person.demographics, own
        if name not in self._looks or self._looks[name][0] != made_from:
            facts = {**person.notes, **person.demographics}
            facts |= {key: value for key, value in own.items() if value is not None}
            self._looks[name] = made_from, look_of(name, group=group, facts=facts)
        return self._looks[name][1]

    def age_in_words(self, name: str) -> str:
        age = self.person(name).age
        key = "aged" if self.is_alive(name) else "died-at"
        return "" if age is None else self.words(key, n=int(age), a=self.words.who(name))

    def retell(self, entry: ChronicleEntry) -> str:
        try:
            return self.society.retell(entry.id)
        except SocialSimError:
            # It has been forgotten since it was read.
            return entry.text

    def group_label(self, name: str) -> str:
        """Of someone's first group, if they have one."""
        groups = self.person(name).groups
        return self.group_labels.get(groups[0], groups[0]) if groups else ""

    def knot_name(self, row: int) -> str:
        """For those who stand with someone. A shard is spread wide, so its groups are named."""
        cluster = self.people.clusters.item(row)
        if not self.small:
            return str(cluster)
        if not self.has_shards:
            return self.cluster_name(cluster)
        group = self.group_label(self.names[row])
        return group and f"{group} · {cluster}"

    def cluster_name(self, cluster: int) -> str:
        """After whoever began in it, or else its first member. Each begins in their own number."""
        if self.has_shards:
            return self.words("shard", n=cluster)
        if cluster in self.cluster_names:
            return self.cluster_names[cluster]
        inside = self.people.clusters == cluster
        first = self.names[cluster if inside[cluster : cluster + 1].any() else inside.argmax()]
        return self.words("circle", who=self.short_noun(first))

    def cluster_colour(self, cluster: int) -> palette.Colour:
        if self.has_shards or not self.small:
            return palette.cluster_colour(cluster)
        coat, rank = self._shades.get(cluster, (None, cluster))
        return palette.cluster_colour(rank) if coat is None else palette.circle_colour(coat, rank)

    def affinity_matrix(self) -> NDArray[np.float64]:
        """For a small cast only."""
        ties = self.society.tie_arrays()
        matrix = np.zeros((len(self.names), len(self.names)))
        matrix[ties.sources, ties.targets] = ties.affinities
        return matrix

    def _due(self, names: list[str]) -> list[str]:
        start = self._turn * _REREADS_A_FRAME % max(len(names), 1)
        return names[start : start + _REREADS_A_FRAME]

    def _coat(self, name: str) -> int | None:
        """The number of someone's first group."""
        if (group := next(iter(self.person(name).groups), None)) is None:
            return None
        if group not in self._groups:
            defined = self.society.definitions(Group)
            self._groups = list(dict.fromkeys([*self._groups, *defined, group]))
        return self._groups.index(group)

    def _share_out_colours(self) -> None:
        """Give each cluster its own shade of the coat that most of it wears, and keep to it."""
        clusters = self.people.clusters.tolist()
        if self._shaded_for == (self.names, clusters):
            return
        self._shaded_for = self.names, clusters
        coats = defaultdict[int, list[int | None]](list)
        for name, cluster in zip(self.names, clusters, strict=True):
            if cluster >= 0:
                coats[cluster].append(self._coat(name))
        shades = {
            cluster: (coat, rank)
            for cluster, (coat, rank) in self._shades.items()
            if cluster in coats
            and coat in multimode(coats[cluster])
            and len(coats[cluster]) > (coat is not None)
            and rank < len(palette.CLUSTERS if coat is None else palette.CIRCLE_SHADES)
        }
        for cluster in sorted(coats.keys() - shades, key=lambda c: (-len(coats[c]), c)):
            free = ((mode(coats[cluster]), rank) for rank in count())
            shades[cluster] = next(shade for shade in free if shade not in shades.values())
        self._shades = shades
