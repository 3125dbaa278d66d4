"""The vote: each person adds up their feelings, what they have heard, and their cluster's mood."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from socialsim import DeedKind, Hearing, Request, Rumor, Society, Tie, ZoneKind
from socialsim.features import Context
from socialsim.story.case import Mind
from socialsim.story.circles import circles_of
from socialsim.story.plot import Plot, culprit_of, keepers_of, voters
from socialsim.story.reading import read_plot
from socialsim.story.words import StoryWords

# What a zone is worth: toward the accused, and toward those who plead for or against.
_WORTH = {
    ZoneKind.WHITE: (4.0, 1.5),
    ZoneKind.GREEN: (2.5, 1.0),
    ZoneKind.RED: (-1.5, -1.0),
    ZoneKind.BLACK: (-3.0, -1.5),
}
_CLIQUE_PULL_BY_ZONES = 0.75
# Where the vote is a request: what a point of score is worth, and the most that a clique pulls.
POINT_WORTH = {"accused": 0.35, "player": 0.1, "accuser": -0.1}
CLIQUE_PULL = 2.25
# Evidence that turns out to be false counts this much the other way.
_BACKLASH = 0.5
_CERTAIN = 10.0
_FEELING_WORTH = 7.0
_WAVERING = 0.5


class Motive(NamedTuple):
    """One part of a lean. `cause` is accused, accuser, player, secret, rumor, cluster or self."""

    cause: str
    text: str
    amount: float


@dataclass(frozen=True, slots=True)
class Ballot:
    """`motives`, strongest first, add up to `lean`. Above zero, the voter says “stay”."""

    voter: str
    motives: tuple[Motive, ...]
    lean: float

    @property
    def stay(self) -> bool:
        return self.lean > 0

    @property
    def wavering(self) -> bool:
        return abs(self.lean) < _WAVERING

    @property
    def settled(self) -> bool:
        """Whether they are a party to the case, whom nothing sways."""
        return any(motive.cause == "self" for motive in self.motives)

    @property
    def reasons(self) -> list[Motive]:
        """The motives that point the way that the vote goes."""
        return [motive for motive in self.motives if (motive.amount > 0) == self.stay]


@dataclass(frozen=True, slots=True)
class Poll:
    ballots: dict[str, Ballot]
    needed: int
    weights: dict[str, int] = field(default_factory=dict)
    """Whose vote does not count once."""
    blocs: tuple[tuple[str, ...], ...] = ()
    """If there are any, each casts one vote, which is “stay” if most of it says so."""

    @property
    def stayers(self) -> set[str]:
        return {name for name, ballot in self.ballots.items() if ballot.stay}

    @property
    def votes(self) -> int:
        return self.count(self.stayers)

    @property
    def total(self) -> int:
        return self.count(self.ballots)

    def weight(self, names: Iterable[str]) -> int:
        return sum(self.weights.get(name, 1) for name in names)

    def count(self, stayers: Collection[str]) -> int:
        """The votes, if these people said “stay”."""
        if self.blocs:
            return sum(not self.short(bloc, stayers) for bloc in self.blocs)
        return self.weight(stayers)

    def short(self, bloc: Collection[str], stayers: Collection[str]) -> int:
        """How many more it would take to carry a bloc."""
        return max(self.weight(bloc) // 2 + 1 - self.weight(n for n in bloc if n in stayers), 0)

    def lacking(self, stayers: Collection[str]) -> int:
        """How many more plain votes it would take to win."""
        if self.blocs:
            return sum(self.short(bloc, stayers) for bloc in self.blocs)
        return self.needed - self.count(stayers)

    @property
    def won(self) -> bool:
        return self.votes >= self.needed

    def turned_since(self, before: "Poll", *, stay: bool) -> list[str]:
        """The voters who have changed their vote to “stay”, or else to “banish”."""
        return [
            name
            for name, ballot in self.ballots.items()
            if ballot.stay == stay != before.ballots.get(name, ballot).stay
        ]

    def roll_call(self) -> list[Ballot]:
        """The surest vote first, so that the count hangs on the waverers."""
        counted = (ballot for name, ballot in self.ballots.items() if self.weight([name]))
        seats = {name: at for at, bloc in enumerate(self.blocs) for name in bloc}
        return sorted(counted, key=lambda ballot: (seats.get(ballot.voter, 0), -abs(ballot.lean)))

    def summary(self) -> dict[str, bool | int]:
        return {
            "won": self.won,
            "votes": self.votes,
            "needed": self.needed,
            "voters": self.total,
        }


def outcome(society: Society) -> Poll | None:
    """How the vote would go now, with or without a player; None if the scene has no goal."""
    return Pollster(society, read_plot(society)).poll()


def with_guilt(society: Society, plot: Plot, poll: Poll) -> Poll:
    """The culprit knows too, but fear cancels it. Shown before the ending, it would betray them."""
    words, name = StoryWords(society), culprit_of(society, plot) or ""
    ballot = poll.ballots.get(name)
    if ballot is None or ballot.stay or ballot.settled or not plot.certainty:
        return poll
    fear = Motive("secret", words.about("evening-vote-guilt", a=name), -plot.certainty)
    knows = words.about("evening-vote-knows", a=name, b=plot.accused)
    motives = fear, Motive("secret", knows, plot.certainty), *ballot.motives
    return replace(poll, ballots=poll.ballots | {name: replace(ballot, motives=motives)})


def minds(plot: Plot, memo: dict[str, Any]) -> dict[str, Mind]:
    """As they were dealt, but for those that have changed since."""
    dealt = plot.case.minds if plot.case else {}
    return dealt | {name: Mind(**mind) for name, mind in memo.get("minds", {}).items()}


def _memo(society: Society, plot: Plot) -> dict[str, Any]:
    notes = society.person(plot.player).notes if plot.player in society else {}
    return dict(notes.get("diary", {}).get("memo", {}))


def has_confessed(society: Society, plot: Plot) -> bool:
    return bool(_memo(society, plot).get("confessed"))


def stand_in(society: Society, plot: Plot) -> str | None:
    """Whoever has falsely confessed, in the accused's place."""
    name: str | None = _memo(society, plot).get("stand_in")
    return name


def rumors_of(society: Society, kinds: Collection[str]) -> list[Rumor]:
    """`Society.rumors` would word every rumor of the village's past."""

    def ids(context: Context) -> list[int]:
        deeds = context.happenings.by_id.values()
        return [deed.id for deed in deeds if deed.is_rumor and deed.kind.name in kinds]

    return [society.rumor(each) for each in society.call(ids)]


class Pollster:
    """Counts one society's vote as often as it is asked, and keeps what is slow to read."""

    def __init__(self, society: Society, plot: Plot) -> None:
        self._society, self._plot, self._words = society, plot, StoryWords(society)
        self._grave = {name for name, kind in society.definitions(DeedKind).items() if kind.grave}
        request = society.definitions(Request).get(plot.vote or "")
        self._only_tie_changes = request is not None and not (
            request.weights or request.reputation or request.hearsay or request.deeds
        )
        self._offsets: dict[str, float] = {}
        """By voter: the part of their answer that does not come from their tie to the accused."""
        self._said = lru_cache(maxsize=4096)(self._word)

    def poll(self, *, before_confession: bool = False) -> Poll | None:
        society, plot = self._society, self._plot
        if plot.accused not in society:
            return None
        motives: dict[str, list[Motive]] = {name: [] for name in voters(society, plot)}
        memo = _memo(society, plot)
        confessed, now = memo.get("confessed") and not before_confession, minds(plot, memo)
        knowledge = self._knowledge(motives if confessed else None)
        for voter, motive in (*self._feelings(motives, now), *knowledge, *self._hearsay()):
            if voter in motives and motive.amount:
                motives[voter].append(motive)
        fixed = {plot.accused: self._motive("self", "accused", _CERTAIN, plot.accused)}
        if plot.accuser and not (confessed and plot.accuser != culprit_of(society, plot)):
            fixed[plot.accuser] = self._motive("self", "accuser", -_CERTAIN, plot.accuser)
        motives |= {name: [motive] for name, motive in fixed.items() if name in motives}
        for voter, motive in list(self._company(motives)):
            # Whoever has a reason of their own is not swayed by their company.
            if voter not in fixed and (voter not in now or now[voter].kind == "circle"):
                motives[voter].append(motive)
        ballots = {
            name: Ballot(name, tuple(sorted(own, key=lambda one: -abs(one.amount))), _total(own))
            for name, own in motives.items()
        }
        tables = circles_of(society, plot.player).values() if plot.law.kind == "tables" else ()
        weights = plot.law.weights | memo.get("weights", {})
        needed = plot.law.needed or plot.votes_needed or len(ballots) // 2 + 1
        return Poll(ballots, needed, weights, tuple(dict.fromkeys(tables)))

    def _motive(
        self, cause: str, key: str, amount: float, voter: str | None, *others: str, news: str = ""
    ) -> Motive:
        return Motive(cause, self._said(self._society.language, key, voter, others, news), amount)

    def _word(
        self, _language: str, key: str, voter: str, others: tuple[str, ...], news: str
    ) -> str:
        words = self._words
        other = words.who(others[0]) if len(others) == 1 else words.listed(others, most=2)
        return words(f"evening-vote-{key}", a=words.who(voter), b=other, news=news)

    def _knowledge(self, heard_confession: Iterable[str] | None) -> Iterator[tuple[str, Motive]]:
        """The words do not say how a keeper knows, which is their secret."""
        plot = self._plot
        if heard_confession is None:
            for name in keepers_of(plot, "alibi", "proof"):
                yield (
                    name,
                    self._motive("secret", "knows", plot.certainty, name, plot.accused or ""),
                )
            return
        culprit = culprit_of(self._society, plot) or ""
        for name in heard_confession:
            key = "confessed" if name == culprit else "confession"
            yield name, self._motive("secret", key, 2 * _CERTAIN, name, culprit)

    def _feelings(self, cast: Iterable[str], now: dict[str, Mind]) -> Iterator[tuple[str, Motive]]:
        """A mind is the one reason for a tie to the accused, and no other tie then counts."""
        plot, accused = self._plot, self._plot.accused or ""
        for tie in self._society.ties(target=accused) if now else ():
            if mind := now.get(tie.source):
                key, amount = f"mind-{mind.kind}", _FEELING_WORTH * tie.affinity
                motive = self._motive("accused", key, amount, tie.source, mind.about or accused)
                yield tie.source, motive
        if rest := {*cast} - {*now, accused, plot.accuser}:
            felt = self._answers(plot.vote) if plot.vote else self._zones()
            yield from (each for each in felt if each[0] in rest)

    def _answers(self, request: str) -> Iterator[tuple[str, Motive]]:
        society, plot, accused = self._society, self._plot, self._plot.accused or ""
        scores = {tie.source: tie.score for tie in society.ties(target=accused)}
        for voter in voters(society, plot):
            if voter in (accused, plot.accuser):
                continue
            # `would` is slow, so ask once if only the tie can change its answer.
            if not (self._only_tie_changes and voter in self._offsets and voter in scores):
                margin = society.would(voter, request, accused).margin
                self._offsets[voter] = round(margin - scores.get(voter, 0.0), 6)
            score = scores.get(voter, 0.0)
            margin = score + self._offsets[voter]
            key = "pity" if margin > 0 else "lukewarm" if score > 0 else "no-pity"
            yield (
                voter,
                self._motive("accused", key, margin * POINT_WORTH["accused"], voter, accused),
            )
        for cause, tie in self._ties("accuser", "player"):
            yield tie.source, self._feeling(cause, tie, tie.score * POINT_WORTH[cause])

    def _ties(self, *parties: str) -> Iterator[tuple[str, Tie]]:
        for cause in parties:
            if (name := getattr(self._plot, cause)) is not None and name in self._society:
                yield from ((cause, tie) for tie in self._society.ties(target=name))

    def _feeling(self, cause: str, tie: Tie, amount: float) -> Motive:
        key = "likes" if tie.score > 0 else "dislikes"
        return self._motive(cause, key, amount, tie.source, tie.target)

    def _zones(self) -> Iterator[tuple[str, Motive]]:
        for cause, tie in self._ties("accused", "accuser", "player"):
            if tie.zone in _WORTH:
                for_accused, for_pleader = _WORTH[tie.zone]
                amount = {"accused": for_accused, "accuser": -for_pleader, "player": for_pleader}
                yield tie.source, self._feeling(cause, tie, amount[cause])

    def _unswayed(self, rumor: Rumor) -> set[str | None]:
        """Whom a rumor cannot sway: its inventor, or those who knew the truth already."""
        mystery = self._plot.mystery
        if not rumor.true and mystery and mystery.certainty and rumor.kind == mystery.testimony:
            return {rumor.source, *keepers_of(self._plot, "alibi", "proof", "witness")}
        if not rumor.true:
            return {rumor.source}
        claim = {"actor": rumor.actor, "kind": rumor.kind, "target": rumor.target}
        keepers = (lead.name for lead in self._plot.leads if dict(lead.secret or ()) == claim)
        # A grave deed is done behind its target's back.
        return {rumor.actor, *keepers, None if rumor.kind in self._grave else rumor.target}

    def _hearsay(self) -> Iterator[tuple[str, Motive]]:
        """Each kind of evidence counts once. What points at a suspect is lost on their friends."""
        society, plot = self._society, self._plot
        heard = [
            (rumor, hearing)
            for rumor in rumors_of(society, plot.evidence)
            for unswayed in (self._unswayed(rumor),)
            for hearing in society.hearings(rumor.id)
            if hearing.hearer not in unswayed
        ]
        crime = plot.mystery and plot.mystery.crime
        cleared = {(h.hearer, r.actor) for r, h in heard if r.kind == crime and h.knows_false}
        best: dict[tuple[str, str], Motive] = {}
        for rumor, hearing in heard:
            voter, weight = hearing.hearer, plot.evidence[rumor.kind]
            if weight > 0 and rumor.actor in plot.suspects and not hearing.knows_false:
                loyalty = max(society.affinity(voter, rumor.actor), 0.0)
                weight *= 0.0 if (voter, rumor.actor) in cleared else 1 - loyalty
            motive, key = self._heard(rumor, hearing, weight), (voter, rumor.kind)
            best[key] = max(best.get(key, motive), motive, key=lambda one: abs(one.amount))
        yield from ((voter, motive) for (voter, _), motive in best.items())

    def _heard(self, rumor: Rumor, hearing: Hearing, weight: float) -> Motive:
        voter, teller, news = hearing.hearer, hearing.teller, rumor.text
        if hearing.knows_false:
            return self._motive("rumor", "lie", -_BACKLASH * weight, voter, news=news)
        amount = weight * hearing.belief
        if teller in (None, rumor.actor):
            return self._motive("rumor", "news", amount, voter, news=news)
        return self._motive("rumor", "heard", amount, voter, teller or "", news=news)

    def _company(self, motives: dict[str, list[Motive]]) -> Iterator[tuple[str, Motive]]:
        """People are pulled by how the rest of their circle privately leans."""
        most = CLIQUE_PULL if self._plot.vote else _CLIQUE_PULL_BY_ZONES
        private = {name: float(np.sign(_total(own))) for name, own in motives.items()}
        for name, circle in circles_of(self._society, self._plot.player).items():
            others = [other for other in circle if other != name]
            if margin := sum(private[other] for other in others):
                side = (other for other in others if private[other] * margin > 0)
                pull = most * margin / max(len(others), 2)
                yield name, self._motive("cluster", "circle", pull, name, *side)


def _total(motives: list[Motive]) -> float:
    return round(sum(motive.amount for motive in motives), 9)
