"""A run's main stories: the weightiest of its chronicle, and how things stand at its end."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from socialsim.asking.rumors import Rumor
from socialsim.outputs.values import Reason
from socialsim.runs.recording import Recording
from socialsim.runs.reporting.changes import FOE, FRIEND, NEITHER, SIDES, Changes, sides_of
from socialsim.runs.reporting.events import EventSummary
from socialsim.runs.reporting.hearsay import false_rumor_behind
from socialsim.runs.reporting.words import ReportWords, speak_as
from socialsim.state.context import Context
from socialsim.state.happenings import deed_message
from socialsim.state.phrases import phrase

_NOTABLE_POINTS = 2.0
_MOST_STORIES = 12
_MOST_RETOLD, _MOST_SITUATIONS = 4, 6
_CANDIDATES = 60
_MOST_EQUALS_NAMED = 3
_SIDE_NAMES = {FRIEND: "friend", NEITHER: "neither", FOE: "foe"}


@dataclass(frozen=True)
class Story:
    heading: str
    text: str
    people: tuple[str, ...]
    seconds: float
    """When it is best seen."""


class Storyteller:
    def __init__(
        self, recording: Recording, words: ReportWords, changes: Changes, events: EventSummary
    ) -> None:
        self._recording, self._words, self._last = recording, words, words.society
        self._changes, self._events = changes, events
        self._began = recording.checkpoints[0].seconds

    def stories(self) -> list[Story]:
        retold = list(self._retold())
        rest = [*self._changes_of_heart(), *self._reputations(), *self._widest_rumor()]
        room = min(_MOST_STORIES - len(retold) - len(rest), _MOST_SITUATIONS)
        return [*retold, *self._situations(room), *rest]

    def _at_the_end(self, heading: str, text: str, *people: str) -> Story:
        return Story(heading, text, people, self._last.time.seconds)

    def _retold(self) -> Iterator[Story]:
        """The weightiest entries of the run, of different kinds, none a part of another's story."""
        entries = [e for e in self._last.chronicle() if e.time.seconds >= self._began]
        by_id, told, kinds = {each.id: each for each in entries}, set[int](), set[str]()
        chosen = []
        for entry in sorted(entries, key=lambda e: (-e.weight - 0.2 * bool(e.because), -e.id)):
            story, waiting = set[int](), [entry.id]
            while waiting and len(story) < _CANDIDATES:
                story.add(number := waiting.pop())
                waiting += set(by_id[number].because) - story if number in by_id else ()
            if entry.kind not in kinds and not story & told:
                told, kinds = told | story, kinds | {entry.kind}
                chosen.append(entry)
            if len(chosen) == _MOST_RETOLD:
                break
        for entry in sorted(chosen, key=lambda each: each.time):
            people = tuple(filter(None, (entry.actor, entry.target)))
            heading = self._words.capital(self._words.when(entry.time.seconds))
            yield Story(heading, self._last.retell(entry.id), people, entry.time.seconds)

    def _situations(self, most: int) -> Iterator[Story]:
        """One of each kind before a second of any; and of a kind, first what began in the run."""
        found, seen = self._last.situations(), Counter[str]()
        ranked = []
        for each in sorted(found, key=lambda each: each.since.seconds <= self._began):
            ranked.append((seen[each.kind], each))
            seen[each.kind] += 1
        for _, each in sorted(ranked, key=lambda pair: pair[0])[:most]:
            text = self._words.sentences(each.text, each.cause.text, *self._denials(each.cause))
            yield self._at_the_end(each.title, text, *each.roles.values())

    def _denials(self, *reasons: Reason) -> Iterator[str]:
        lies = dict.fromkeys(false_rumor_behind(self._last, each) for each in reasons)
        for lie in filter(None, lies):
            yield self._words("was-untrue", news=self._last.call(_claim, lie))

    def _changes_of_heart(self) -> Iterator[Story]:
        changes, words, page = self._changes, self._words, self._words.of_the_page()
        for sign, way in ((1, "up"), (-1, "down")) if len(changes.amounts) else ():
            row = int((sign * changes.amounts).argmax())
            if sign * changes.amounts[row] < _NOTABLE_POINTS:
                continue
            pair, (old, new) = changes.pair(row), changes.zones(row)
            sides = SIDES[old], SIDES[new]
            plain = sides == (NEITHER, NEITHER) or sign * (sides[1] - sides[0]) < 0
            heading = "-".join([way, *(() if plain else map(_SIDE_NAMES.__getitem__, sides))])
            a, b = map(words.who, pair)
            text = words("warmed" if sign > 0 else "cooled", a=a, b=b)
            if old != new:
                text = words("from-to", text=text, first=page[old], last=page[new])
            why = self._last.why(*pair)
            text = words.sentences(text, why.brief, *self._denials(*why.reasons[:3]))
            yield self._at_the_end(words(heading), text, *pair)

    def _reputations(self) -> Iterator[Story]:
        ties, words = self._changes.last, self._words
        living = self._last.people_arrays().alive[ties.sources]
        for side, heading in ((FRIEND, "loved"), (FOE, "resented")):
            counts = np.bincount(ties.targets[living & (sides_of(ties) == side)], minlength=1)
            if (most := int(counts.max())) < 2:
                continue
            names = [ties.names[at] for at in np.flatnonzero(counts == most)]
            several = len(names) > 1
            text = words(f"as-{_SIDE_NAMES[side]}{'s' * several}", n=most, who=words.listed(names))
            title = words(heading + "-equally" * several)
            yield self._at_the_end(title, text, *names[:_MOST_EQUALS_NAMED])

    def _widest_rumor(self) -> Iterator[Story]:
        events, words = self._events, self._words
        most = max(events.hearers.values(), default=0)
        widest = [rumor for rumor, count in events.hearers.items() if count == most]
        if not widest or (rumor := self._rumor(widest[0])) is None:
            return
        seconds = events.first_told[rumor.id][1]
        parts = [words("spread", news=rumor.text, time=words.when(seconds), n=most)]
        if not rumor.true:
            doubters = events.doubters[rumor.id]
            parts.append(words("found-out", n=doubters) if doubters else words("never-found-out"))
        if len(widest) > 1:
            parts.append(words("as-far", n=len(widest) - 1))
        heading = words("widest" if rumor.true else "widest-lie")
        people = tuple(filter(None, (rumor.behind_alias or rumor.actor, rumor.target)))
        yield Story(heading, words.sentences(*parts), people, seconds)

    def _rumor(self, number: int) -> Rumor | None:
        """If it is forgotten by the end, the snapshot after its first telling may have it."""
        if found := next((each for each in self._last.rumors() if each.id == number), None):
            return found
        tick, ticks = self._events.first_told[number][0], self._recording.checkpoints
        after = next((at for at, each in enumerate(ticks) if each.tick > tick), -1)
        with self._recording.society(after) as society:
            speak_as(society, self._last)
            return next((each for each in society.rumors() if each.id == number), None)


def _claim(context: Context, number: int) -> str:
    deed = context.happenings.by_id[number]
    return phrase(context, deed_message(context.library, deed, "deed.done", masked=True))
