"""The vote: each person adds up their zones, what they have heard, and their cluster's mood."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from socialsim import Hearing, Rumor, Society, ZoneKind
from socialsim.story.plot import Plot, read_plot, voters
from socialsim.story.words import STANCES, listed

# What a zone is worth: toward the accused, and toward those who plead for or against.
_WORTH = {
    ZoneKind.WHITE: (4.0, 1.5),
    ZoneKind.GREEN: (2.5, 1.0),
    ZoneKind.RED: (-1.5, -1.0),
    ZoneKind.BLACK: (-3.0, -1.5),
}
_CLUSTER_PULL = 0.75
# Evidence that turns out to be false counts this much the other way.
_BACKLASH = 0.5
_CERTAIN = 10.0


class Motive(NamedTuple):
    """One part of a lean. `cause` is accused, accuser, player, rumor, cluster or self."""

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
    def settled(self) -> bool:
        """Whether they are a party to the case, whom nothing sways."""
        return any(motive.cause == "self" for motive in self.motives)

    @property
    def reasons(self) -> list[Motive]:
        """The motives that point the way that the vote goes."""
        agreeing = [motive for motive in self.motives if (motive.amount > 0) == self.stay]
        return agreeing or [Motive("self", "sees no reason to speak up", 0.0)]


@dataclass(frozen=True, slots=True)
class Poll:
    ballots: dict[str, Ballot]
    needed: int

    @property
    def votes(self) -> int:
        return sum(ballot.stay for ballot in self.ballots.values())

    @property
    def won(self) -> bool:
        return self.votes >= self.needed

    def summary(self) -> dict[str, bool | int]:
        return {
            "won": self.won,
            "votes": self.votes,
            "needed": self.needed,
            "voters": len(self.ballots),
        }


def outcome(society: Society) -> Poll | None:
    """How the vote would go now, with or without a player; None if the scene has no goal."""
    return take_poll(society, read_plot(society))


def take_poll(society: Society, plot: Plot) -> Poll | None:
    if plot.accused not in society:
        return None
    motives: dict[str, list[Motive]] = {name: [] for name in voters(society, plot)}
    for voter, motive in (*_feelings(society, plot), *_hearsay(society, plot)):
        if voter in motives and motive.amount:
            motives[voter].append(motive)
    fixed = {
        plot.accused: Motive("self", "is the one on trial", _CERTAIN),
        plot.accuser: Motive("self", "brought the charge", -_CERTAIN),
    }
    private = {
        name: (fixed[name].amount if name in fixed else _total(own)) > 0
        for name, own in motives.items()
    }
    for voter, motive in _company(society, private):
        motives[voter].append(motive)
    ballots = {}
    for name, own in motives.items():
        final = [fixed[name]] if name in fixed else sorted(own, key=lambda one: -abs(one.amount))
        ballots[name] = Ballot(name, tuple(final), _total(final))
    return Poll(ballots, plot.votes_needed or len(ballots) // 2 + 1)


def _total(motives: list[Motive]) -> float:
    return round(sum(motive.amount for motive in motives), 9)


def _feelings(society: Society, plot: Plot) -> Iterator[tuple[str, Motive]]:
    for cause, name in (
        ("accused", plot.accused),
        ("accuser", plot.accuser),
        ("player", plot.player),
    ):
        if name is None or name not in society:
            continue
        whom = "you" if cause == "player" else society.label(name)
        for tie in society.ties(target=name):
            if tie.zone in _WORTH:
                for_accused, for_pleader = _WORTH[tie.zone]
                amount = {"accused": for_accused, "accuser": -for_pleader, "player": for_pleader}
                yield tie.source, Motive(cause, f"{STANCES[tie.zone]} {whom}", amount[cause])


def _hearsay(society: Society, plot: Plot) -> Iterator[tuple[str, Motive]]:
    counted = set()
    for rumor in society.rumors():
        if weight := plot.evidence.get(rumor.kind):
            for hearing in society.hearings(rumor.id):
                key = hearing.hearer, rumor.actor, rumor.kind, rumor.target
                # Whoever made a story up is not swayed by it, either way.
                if key not in counted and (rumor.true or hearing.hearer != rumor.source):
                    counted.add(key)
                    yield hearing.hearer, _heard(society, plot, rumor, hearing, weight)


def _heard(society: Society, plot: Plot, rumor: Rumor, hearing: Hearing, weight: float) -> Motive:
    if hearing.knows_false:
        return Motive("rumor", f"knows it is a lie that {rumor.text}", -_BACKLASH * weight)
    if hearing.teller is None:
        return Motive("rumor", f"knows that {rumor.text}", weight * hearing.belief)
    teller = "you" if hearing.teller == plot.player else society.label(hearing.teller)
    return Motive("rumor", f"heard from {teller} that {rumor.text}", weight * hearing.belief)


def _company(society: Society, private: dict[str, bool]) -> Iterator[tuple[str, Motive]]:
    """People are pulled by how the rest of their cluster privately leans."""
    clusters = defaultdict(list)
    for name in private:
        clusters[society.cluster(name)].append(name)
    for members in clusters.values():
        for name in members:
            others = [other for other in members if other != name]
            margin = sum(1 if private[other] else -1 for other in others)
            if margin:
                side = [society.label(o) for o in others if private[o] == (margin > 0)]
                pull = _CLUSTER_PULL * margin / max(len(others), 2)
                yield name, Motive("cluster", f"goes along with {listed(side, most=2)}", pull)
