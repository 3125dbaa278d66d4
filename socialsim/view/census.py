"""What the view knows of a society, read anew each frame at a cost that suits its size."""

from collections.abc import Callable, Sequence
from itertools import count
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from socialsim import Attraction, Group, Person, Rumor, Society
from socialsim.assets import palette
from socialsim.assets.people import Look, crowd_look, look_of

# Up to this many people, the view can afford a table of every pair.
_SMALL_CAST = 160
_REREADS_A_FRAME = 3
_FRAMES_BETWEEN_SETTINGS = 30
_FACES_IN_A_CROWD = 7

T = TypeVar("T")


class Census:
    def __init__(self, society: Society) -> None:
        self.society = society
        self.names: tuple[str, ...] = ()
        self.rows: dict[str, int] = {}
        self.costumes: dict[str, Look] = {}
        self._persons: dict[str, Person] = {}
        self._looks: dict[tuple[str, int | None], Look] = {}
        self._colour_slots: dict[int, int] = {}
        self._groups: list[str] = []
        self._slow: dict[str, tuple[float, Sequence[Any]]] = {}
        self._turn = 0
        self.refresh()

    def refresh(self) -> None:
        self.people = self.society.people_arrays()
        if self.people.names != self.names:
            self.names = self.people.names
            self.rows = {name: row for row, name in enumerate(self.names)}
            self._persons = {}
        self.small = len(self.names) <= _SMALL_CAST
        if self._turn % _FRAMES_BETWEEN_SETTINGS == 0:
            settings = self.society.settings
            usual = 50 * settings["clock.tick_seconds"]
            self.whole_cooldown_seconds: float = settings["clusters.cooldown_seconds"] or usual
            self.title, self.description = (scene := self.society.scene).title, scene.description
        self._turn += 1
        for name in self._due(list(self._persons)):
            del self._persons[name]
        if self.small:
            self._share_out_colours()

    def change_to(self, society: Society) -> None:
        self.society = society
        self._persons, self._slow, self._turn = {}, {}, 0

    def attractions(self, seconds: float) -> Sequence[Attraction]:
        return self._now_and_then("attractions", seconds, self.society.attractions)

    def rumors(self, seconds: float, *, wanted: int | None) -> Sequence[Rumor]:
        if all(rumor.id != wanted for rumor in self._slow.get("rumors", (0, ()))[1]):
            self._slow.pop("rumors", None)
        return self._now_and_then("rumors", seconds, self.society.rumors)

    def person(self, name: str) -> Person:
        """As they were at most a moment ago."""
        if name not in self._persons:
            self._persons[name] = self.society.person(name)
        return self._persons[name]

    def label(self, name: str) -> str:
        return self.person(name).label if name in self.rows else name

    def short_label(self, name: str) -> str:
        """A first name, where that is enough to tell who is meant."""
        first, _, rest = self.label(name).partition(" ")
        return first if name.casefold() == first.casefold() or not rest else self.label(name)

    def look(self, name: str) -> Look:
        if name in self.costumes:
            return self.costumes[name]
        if not self.small:
            row = self.rows[name]
            shade = self.people.clusters.item(row) % len(palette.CLUSTERS)
            return crowd_look(row % _FACES_IN_A_CROWD, shade)
        person = self.person(name)
        group = self._group_number(person.groups[0]) if person.groups else None
        if (name, group) not in self._looks:
            facts = {**person.notes, **person.demographics}
            self._looks[name, group] = look_of(name, group=group, facts=facts)
        return self._looks[name, group]

    def cluster_colour(self, cluster: int) -> palette.Colour:
        return palette.cluster_colour(
            self._colour_slots.get(cluster, cluster) if self.small else cluster
        )

    def affinity_matrix(self) -> NDArray[np.float64]:
        """For a small cast only."""
        ties = self.society.tie_arrays()
        matrix = np.zeros((len(self.names), len(self.names)))
        matrix[ties.sources, ties.targets] = ties.affinities
        return matrix

    def _now_and_then(
        self, what: str, seconds: float, read: Callable[[], Sequence[T]]
    ) -> Sequence[T]:
        """A list that is long in a large society, and so is read there only every few seconds."""
        if self.small or what not in self._slow or seconds - self._slow[what][0] > 3:
            self._slow[what] = seconds, read()
        return self._slow[what][1]

    def _due(self, names: list[str]) -> list[str]:
        start = self._turn * _REREADS_A_FRAME % max(len(names), 1)
        return names[start : start + _REREADS_A_FRAME]

    def _group_number(self, group: str) -> int:
        if group not in self._groups:
            defined = self.society.definitions(Group)
            self._groups = list(dict.fromkeys([*self._groups, *defined, group]))
        return self._groups.index(group)

    def _share_out_colours(self) -> None:
        """Give living clusters different colours, and let each keep its own."""
        ids, sizes = np.unique(self.people.clusters[self.people.clusters >= 0], return_counts=True)
        slots = {c: self._colour_slots[c] for c in ids.tolist() if c in self._colour_slots}
        for cluster in ids[np.argsort(-sizes, kind="stable")].tolist():
            if slots.get(cluster, len(palette.CLUSTERS)) >= len(palette.CLUSTERS):
                slots.pop(cluster, None)
                taken = set(slots.values())
                slots[cluster] = next(slot for slot in count() if slot not in taken)
        self._colour_slots = slots
