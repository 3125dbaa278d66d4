"""The evening's events in words: lines for the feed, and things for people to say."""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from socialsim import (
    AttractionStarted,
    AttractionStopped,
    ClusterChanged,
    DeedDone,
    Event,
    MilestoneReached,
    RumorExposed,
    RumorHeard,
    SocialSimError,
    Society,
    TieLost,
    TieMade,
    ZoneChanged,
    ZoneKind,
)
from socialsim.story.plot import Plot
from socialsim.story.timing import began_at
from socialsim.story.vote import Ballot, Poll
from socialsim.story.words import StoryWords, fill, pick

_MOST_KEPT = 3000
_SPOKEN = ("praise", "insult", "gift", "apologize", "toast")
# A town makes more news than anyone could read, so what is out of earshot only fills a lull.
_TOWN_PEOPLE = 200
_MOST_AT_ONCE = 120
# Small news makes the feed only once it has been still for so many real seconds.
_SMALL_NEWS = {"gossip", "zone", "cluster"}
_SMALL_NEWS_IN_TOWN = _SMALL_NEWS | {"smitten", "jilted"}
_CHATTER = _SMALL_NEWS_IN_TOWN - {"cluster"} | {"talk", "deed"}
"""What the feed leaves out while the player has a case to think about."""
_LULL_SECONDS = 3.5
_SILENCE_SECONDS = 9.0


@dataclass(frozen=True, slots=True)
class Happening:
    """The first of `people` may have a `line` to say. `detail` names a deed, zone or rumor."""

    seconds: float
    kind: str
    text: str
    people: tuple[str, ...] = ()
    line: str = ""
    detail: str = ""
    in_feed: bool = True


class Feed:
    def __init__(self, society: Society, plot: Plot, past: Iterable[Happening] = ()) -> None:
        self._society, self._plot, self._words = society, plot, StoryWords(society)
        self.happenings = deque(past, maxlen=_MOST_KEPT)
        self._in_town = len(society.names()) > _TOWN_PEOPLE and plot.player in society
        self._speed: float = society.settings["clock.speed"]
        self._last_news = next((each.seconds for each in self.news()), began_at(society))

    def add(self, kind: str, text: str, *people: str, line: str = "", detail: str = "") -> None:
        seconds = self._society.time.seconds
        small = _SMALL_NEWS_IN_TOWN if self._in_town else _SMALL_NEWS
        # Where there is a vote, other people's courtesies would crowd the story out.
        aside = kind == "deed" and self._plot.has_goal and self._plot.player not in people
        chatter = self._plot.case and self._plot.player in self._society and kind in _CHATTER
        in_feed = not chatter and (not (kind in small or aside) or self._in_lull())
        self.happenings.append(
            Happening(seconds, kind, self._words.capital(text), people, line, detail, in_feed)
        )
        self._last_news = seconds if in_feed else self._last_news

    def _in_lull(self, real_seconds: float = _LULL_SECONDS) -> bool:
        return self._society.time.seconds - self._last_news > real_seconds * self._speed

    def note_events(self, events: Iterable[Event]) -> None:
        noted = [event for event in events if _worth_noting(event)]
        if noted and self._in_town:
            near = {self._plot.player, *self._society.nearby(self._plot.player)}
            quiet = not self.happenings or self._in_lull()
            afar: list[Event] = [e for e in noted if quiet and isinstance(e, DeedDone)]
            noted = [event for event in noted if _concerns(event, near)] or afar[:1]
        for event in noted[:_MOST_AT_ONCE]:
            self._note(event)
        if not self._in_town and self._in_lull(_SILENCE_SECONDS):
            self._note_conversation()

    def _note_conversation(self) -> None:
        """With no news at all, tell of a conversation that is going on."""
        society, people = self._society, self._society.people_arrays()
        talkers = (people.talking_to >= 0).nonzero()[0].tolist()
        if talkers:
            row = talkers[society.tick % len(talkers)]
            one, other = people.names[row], people.names[people.talking_to[row]]
            text = self._text(f"talk-{society.zone(one, other)}", one, other)
            said = society.line(one, to=other, about=other)
            self.add("talk", text, one, other, line=said.text if said else "")

    def note_votes(self, before: Poll, after: Poll) -> None:
        words, accused = self._words, self._words.who(self._plot.accused or "")
        for stay, kind in ((True, "stay"), (False, "banish")):
            if turned := after.turned_since(before, stay=stay):
                names = words.listed(turned)
                text = words(f"evening-feed-{kind}", names=names, n=len(turned), accused=accused)
                if why := _tipped_by(before.ballots[turned[0]], after.ballots[turned[0]]):
                    text = words("evening-feed-because", text=text, a=words.who(turned[0]), why=why)
                self.add(kind, text, *turned, line=self._say(kind, accused=accused))

    def since(self, last: Happening | None) -> list[Happening]:
        newer = []
        for happening in reversed(self.happenings):
            if happening is last:
                break
            newer.append(happening)
        return newer[::-1]

    def news(self) -> Iterator[Happening]:
        """What the feed shows, latest first."""
        return (each for each in reversed(self.happenings) if each.in_feed)

    def _text(self, key: str, a: str, b: str, **more: Any) -> str:
        words = self._words
        return words(f"evening-feed-{key}", a=words.who(a), b=words.who(b), **more)

    def _say(self, key: str, **values: Any) -> str:
        """The lines take turns, so that two people who speak at once do not say the same."""
        return self._words.line(f"evening-say-{key}", len(self.happenings), **values)

    def _note(self, event: Event) -> None:
        who = self._words.who
        match event:
            case DeedDone(actor=actor, kind=kind, target=target):
                self.add("deed", event.text, actor, target, line=self._doing(event), detail=kind)
            case RumorHeard(teller=str(teller), hearer=hearer):
                text, line = (
                    self._text("told", teller, hearer, news=event.text),
                    self._gossip(event),
                )
                self.add("gossip", text, teller, hearer, line=line, detail=str(event.rumor))
            case RumorExposed(liar=str(liar), hearer=hearer):
                text, line = (
                    self._text("caught", hearer, liar),
                    self._say("made-it-up", b=who(liar)),
                )
                self.add("exposed", text, hearer, liar, line=line, detail=str(event.rumor))
            case MilestoneReached(name=name):
                text = self._society.translate("milestone", name) if name else ""
                self.add("milestone", text or self._words("evening-feed-turn"), detail=name or "")
            case AttractionStarted(source=source, target=target):
                line = self._say("smitten", b=who(source))
                self.add(
                    "smitten", self._text("smitten", target, source), target, source, line=line
                )
            case AttractionStopped(source=source, target=target, because=(rival, _)):
                text = self._text("jilted", source, target, rival=who(rival))
                line = self._say("jealous", b=who(rival))
                self.add("jilted", text, source, target, rival, line=line)
            case ZoneChanged(source=source, target=target, new=new) if source != self._plot.player:
                warmest_first = list(ZoneKind)
                warmer = warmest_first.index(new) < warmest_first.index(event.old)
                text = self._text("warmer" if warmer else "cooler", source, target)
                self.add("zone", text, source, target, detail=new)
            case ClusterChanged(name=name, new=cluster) if cluster >= 0 and self._in_lull():
                others = [n for n in self._society.cluster_members(cluster) if n != name]
                if others and name != self._plot.player:
                    names = self._words.listed(others, most=2)
                    self.add("cluster", self._text("company", name, name, names=names))

    def _doing(self, deed: DeedDone) -> str:
        words = self._words
        if own := self._plot.lines.get(deed.kind):
            line = words.authored(pick(own, len(self.happenings)))
            return words.capital(fill(line, target=words.label(deed.target)))
        return self._say(deed.kind, listener=words.who(deed.target)) if deed.kind in _SPOKEN else ""

    def _gossip(self, event: RumorHeard) -> str:
        try:
            rumor = self._society.rumor(event.rumor)
        except SocialSimError:
            # A busy tick may have pushed it out of memory.
            return ""
        if rumor.target is None or rumor.behind_alias or event.teller not in self._society:
            return ""
        speaker, hearer = event.teller, event.hearer
        news = self._words.deed(
            rumor.actor, rumor.kind, rumor.target, speaker=speaker, listener=hearer
        )
        own = speaker in (rumor.actor, rumor.target)
        return self._words.sentences(news) if own else self._say("gossip", news=news)


def _tipped_by(before: Ballot, after: Ballot) -> str:
    """The motive that has grown most toward the new vote."""
    sign, change = 1 if after.stay else -1, defaultdict[str, float](float)
    for ballot, way in ((before, -sign), (after, sign)):
        for motive in ballot.motives:
            change[motive.cause] += way * motive.amount
    grown = max(after.reasons, key=lambda motive: change[motive.cause], default=None)
    return grown.text if grown and change[grown.cause] > 0 else ""


def _concerns(event: Event, people: set[str]) -> bool:
    roles = ("actor", "source", "target", "hearer", "name")
    return isinstance(event, MilestoneReached) or any(
        getattr(event, r, "") in people for r in roles
    )


def _worth_noting(event: Event) -> bool:
    if isinstance(event, ZoneChanged):
        return ZoneKind.CLEAR not in (event.old, event.new)
    return not isinstance(event, TieMade | TieLost)
