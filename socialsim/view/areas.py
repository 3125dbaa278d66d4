"""Which area the map shows: the one chosen, or the one that the selected person has gone to."""

from types import EllipsisType

import numpy as np
from numpy.typing import NDArray

from socialsim.view.census import Census


class AreaChoice:
    def __init__(self, census: Census) -> None:
        self._census = census
        self._followed: tuple[str, str | None] | None = None
        self.shown: str | None = None
        self.choose(..., None)

    @property
    def names(self) -> list[str | None]:
        """Those that anybody is in, and the one shown."""
        people = self._census.people
        used = np.bincount(people.areas).nonzero()[0].tolist() if self.in_use else []
        names = {self.shown, *(people.area_names[code] for code in used)}
        return sorted(names, key=lambda name: name or "")

    @property
    def in_use(self) -> bool:
        return len(self._census.people.area_names) > 1 or self.shown is not None

    def choose(self, area: str | EllipsisType | None, selected: str | None) -> None:
        """`...` is the fullest. The choice holds until the selected person next changes area."""
        people, society = self._census.people, self._census.society
        fullest = people.area_names[np.bincount(people.areas, minlength=1).argmax()]
        self.shown = fullest if area is ... else area
        if selected is not None and selected in society:
            self._followed = selected, society.person(selected).area

    def choose_next(self) -> None:
        names = self.names
        self.shown = names[(names.index(self.shown) + 1) % len(names)]

    def follow(self, selected: str | None) -> None:
        people, before = self._census.people, self._followed
        self._followed = None
        if selected is not None:
            area = people.area_names[people.areas.item(self._census.rows[selected])]
            self._followed = selected, area
            self.shown = self.shown if self._followed == before else area

    def elsewhere(self) -> NDArray[np.bool_]:
        """For each person, whether they are in another area."""
        people = self._census.people
        names = people.area_names
        apart: NDArray[np.bool_] = people.areas != (
            names.index(self.shown) if self.shown in names else -1
        )
        return apart
