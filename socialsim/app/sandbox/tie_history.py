"""What the inspector plots: each tie's past on the branch that is shown."""

from socialsim import Society
from socialsim.app.sandbox.moments import Moment
from socialsim.view.census import SMALL_CAST, Census
from socialsim.view.history import History, Sample, sample_of

_MOST_SAMPLES = 600


class TieHistory(History):
    """A crowd has too many ties to keep, so there it follows one pair, as any view does."""

    def __init__(self) -> None:
        super().__init__()
        self.now: Moment | None = None
        self._kept: dict[Moment, Sample] = {}
        self._every_seconds = 1.0
        self._shown: object = None

    def visit(self, moment: Moment, society: Society) -> None:
        if moment not in self._kept and self._is_due(moment):
            if len(society.names()) <= SMALL_CAST:
                self._kept[moment] = sample_of(society)
            while len(self._kept) > _MOST_SAMPLES:
                self._every_seconds *= 2
                kept = [item for item in self._kept.items() if self._is_due(item[0])]
                self._kept = dict(kept[-_MOST_SAMPLES:])

    def _is_due(self, moment: Moment) -> bool:
        every = 1
        while every * moment.step.stride_seconds < self._every_seconds:
            every *= 2
        return moment.strides % every == 0

    def sample(self, census: Census, pair: tuple[str, str] | None) -> None:
        if not (census.small and self.now):
            super().sample(census, pair)
        elif pair and self._shown != self.now:
            ends = {end.step: (at, end.strides) for at, end in enumerate(self.now.path())}
            past = [m for m in self._kept if m.step in ends and m.strides <= ends[m.step][1]]
            past.sort(key=lambda moment: (ends[moment.step], moment.strides))
            self._samples, self._shown = [self._kept[moment] for moment in past], self.now

    @property
    def changes(self) -> object:
        return super().changes, self._shown
