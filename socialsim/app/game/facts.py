"""What the window reads from the story, kept until a move or a tick changes it."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property, partial

from socialsim.app.game.doubt_marks import doubt_mark
from socialsim.app.game.signs import Badge, ballot_mark
from socialsim.story.advice import Tip, tip
from socialsim.story.cards import Card, card, standing, tie_text
from socialsim.story.case import Mind
from socialsim.story.doubts import clout, doubts
from socialsim.story.evening import Evening
from socialsim.story.inquiry import is_solved
from socialsim.story.moves import Move, favours, refusal
from socialsim.story.moves.deeds import tellable
from socialsim.story.moves.questions import is_frank
from socialsim.story.moves.reveals import unrevealed
from socialsim.story.moves.rule import no
from socialsim.story.notebook import Note, notes
from socialsim.story.options import Option, revealing, telling
from socialsim.story.schemes import in_danger
from socialsim.story.web import Clique, Link, Web, web

_FAIR_ODDS, _GOOD_ODDS = 0.5, 0.9


class Facts:
    def __init__(self, evening: Evening) -> None:
        self.evening, self.player, self.words = evening, evening.player, evening.words
        self.ballots = evening.poll.ballots if evening.poll else {}
        self._cards: dict[str, Card] = {}
        self._standings: dict[str, str] = {}
        self._refusals: dict[str, str | None] = {}
        self._ties: dict[tuple[str, str], str] = {}
        self._tellings: dict[tuple[str, str], Option] = {}
        self._options: dict[tuple[str, str | None], list[Option]] = {}

    @cached_property
    def web(self) -> Web:
        return web(self.player)

    @cached_property
    def resting_links(self) -> set[Link]:
        """The main links, less those between circles that would crowd one face."""
        if self.evening.plot.case:
            return set(filter(self._is_a_way_in, self.web.links))
        circle = {name: each.id for each in self.web.circles for name in each.members}
        found, crossing = set(), Counter[tuple[str, bool]]()
        for link in sorted(self.web.links, key=lambda link: -link.strength):
            ends = [(name, link.kind == "friend") for name in (link.source, link.target)]
            if link.main and circle[link.source] == circle[link.target]:
                found.add(link)
            elif link.main and all(
                crossing[end] < 1 + (end[0] in self.web.bridges) for end in ends
            ):
                found.add(link)
                crossing.update(ends)
        return found

    @cached_property
    def seating_links(self) -> list[tuple[str, str]]:
        """Who should sit near whom, so that few lines cross the board."""
        circle = {name: each.id for each in self.web.circles for name in each.members}
        if self.evening.plot.case is None:
            return [(link.source, link.target) for link in self.web.links if link.main]
        # An arrow between neighbours would be too short to see.
        drawn = (link for link in self.web.links if link in self.resting_links)
        return [(k.source, k.target) for k in drawn if circle[k.source] != circle[k.target]]

    def _is_a_way_in(self, link: Link) -> bool:
        """Whether a vote could be won along it, as things stand."""
        if link.kind == "leads":
            return link.target in self.doubts and self.matters(link.target)
        plea = Move("plead", link.target, link.source)
        if link.kind == "foe" or link.source not in self.doubts or refusal(self.player, plea):
            return False
        return self.matters(link.source) and favours.best_odds(self.player, plea) >= _GOOD_ODDS

    @cached_property
    def leads(self) -> list[tuple[str, str]]:
        """Each speaker, with someone whom their account names."""
        standing = (note for note in self.notes if note.account and not note.withdrawn)
        return [(note.speaker or "", name) for note in standing for name in note.people]

    @cached_property
    def doubts(self) -> dict[str, Mind]:
        return doubts(self.player)

    @cached_property
    def in_danger(self) -> str | None:
        return in_danger(self.player)

    @cached_property
    def solved(self) -> bool:
        return is_solved(self.player)

    @cached_property
    def news(self) -> list[Note]:
        """What the player could spread, after a night."""
        return tellable(self.player) if self.evening.plot.case else []

    @cached_property
    def kindnesses(self) -> dict[str, Note]:
        """Those that could still win a vote, by id."""
        return {note.id: note for note in unrevealed(self.player)}

    def badge(self, name: str) -> Badge | None:
        """How someone would vote; or better, what holds them back."""
        if not (self.matters(name) and (self.weight([name]) or not self.evening.rung)):
            return None
        if name in self.doubts:
            return partial(doubt_mark, self.doubts[name].kind)
        ballot, plain = self.ballots.get(name), bool(self.evening.plot.case)
        if ballot is None:
            return None
        return partial(ballot_mark, ballot.stay, wavering=ballot.wavering and not plain)

    def standing(self, name: str) -> str:
        """What the law makes of someone, after any part that they have in the case."""
        if name not in self._standings:
            tag = standing(self.player, name)
            self._standings[name] = tag and " · ".join(filter(None, (self.card(name).role, tag)))
        return self._standings[name]

    def weight(self, names: Iterable[str]) -> int:
        return self.evening.poll.weight(names) if self.evening.poll else 0

    @cached_property
    def _voiceless(self) -> set[str]:
        return {name for name in self.doubts if not clout(self.player, name)}

    def matters(self, name: str) -> bool:
        """Whether they are no doubter, or else have a vote or a follower with one."""
        return name not in self._voiceless

    def title_of(self, circle: Clique) -> str:
        """With its count, where it votes as one."""
        if not ((poll := self.evening.poll) and poll.blocs):
            return circle.name
        short = poll.short(circle.members, poll.stayers)
        return self.words("window-table", table=circle.name, n=short)

    def telling(self, note: str, name: str) -> Option:
        if (note, name) not in self._tellings:
            kind, offer = ("reveal", revealing) if note in self.kindnesses else ("tell", telling)
            self._tellings[note, name] = offer(self.player, Move(kind, name, note=note))
        return self._tellings[note, name]

    @cached_property
    def notes(self) -> list[Note]:
        return notes(self.player)

    @cached_property
    def tip(self) -> Tip:
        return tip(self.player)

    @cached_property
    def hearing_options(self) -> list[Option]:
        return self.evening.hearing_options()

    def card(self, name: str) -> Card:
        if name not in self._cards:
            self._cards[name] = card(self.player, name)
        return self._cards[name]

    def tie(self, name: str, other: str) -> str:
        if (name, other) not in self._ties:
            self._ties[name, other] = tie_text(self.player, name, other)
        return self._ties[name, other]

    def options(self, name: str, other: str | None = None) -> list[Option]:
        if not self.has_options(name, other):
            self._options[name, other] = self.evening.options(name, other)
        return self._options[name, other]

    def best_favours(self, name: str) -> list[Option]:
        """After a night: whom best to send to someone, for a vote or to open them up."""
        player, card, case = self.player, self.card(name), self.evening.plot.case
        if case is None:
            return []
        shut = not card.talks or (name == case.keeper and not is_frank(player, name))
        allies = (each for each, ballot in self.ballots.items() if ballot.stay and each != name)
        every = [o for each in allies for o in self.options(each, name) if not o.refusal]
        votes = [o for o in every if o.wins and (o.odds or 0) >= _FAIR_ODDS]
        words = [o for o in every if o.move.kind == "vouch" and shut and card.worth_asking]
        return [max(each, key=lambda o: o.odds or 0) for each in (votes, words) if each]

    def no_favours(self, name: str) -> str | None:
        """Why someone would do no favour at all, with anybody."""
        player = self.player
        kinds = [kind for kind in favours.KINDS if kind in player.offers]
        if name not in self._refusals:
            reasons = [favours.unwilling(player, kind, name) for kind in kinds] or ["time"]
            key = reasons[-1] if all(reasons) else None
            self._refusals[name] = key and no(player, key, Move("", name))
        return self._refusals[name]

    def has_options(self, name: str, other: str | None) -> bool:
        return (name, other) in self._options
