"""The player: one more person in the society, who listens and keeps a diary of moves.

All that the game remembers of them is in their notes, so a society's save holds it too.
"""

import math
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import numpy as np

from socialsim import Answer, Milestone, SocialSimError, Society, ZoneKind
from socialsim.story.case import Decision
from socialsim.story.dealing import deal
from socialsim.story.letters import LETTERS_NEEDED
from socialsim.story.plot import Act
from socialsim.story.timing import last_tick, moment_of
from socialsim.story.vote import Poll, Pollster, minds
from socialsim.story.words import StoryWords

Point = tuple[float, float]

FRIENDLY = (ZoneKind.WHITE, ZoneKind.GREEN)
UNFRIENDLY = (ZoneKind.RED, ZoneKind.BLACK)

_DIARY_FORMAT = 1
_SPEAKING_EARSHOTS = 0.4
_REGARD = {"indebted": 0.8, "loyal": 0.5, "knows": 0.3, "grudge": -0.15, "accuser": -0.15}
_REGARD |= {"slighted": -0.15, "fearful": -0.15}
"""What people begin by feeling for the accused's champion, by their mind."""
_FREE_MOVE_SECONDS = 240.0
_BOOTS_MOVES = 2

_T = TypeVar("_T")


class Player:
    """Joins the society, unless a save or a snapshot already holds them."""

    def __init__(self, society: Society) -> None:
        self.society = society
        self.plot = deal(society)
        self.name = self.plot.player
        self.last_tick = last_tick(society)
        if self.name not in society or "diary" not in society.person(self.name).notes:
            self._join()
        diary = society.person(self.name).notes["diary"]
        if not isinstance(diary, dict) or diary.get("format") != _DIARY_FORMAT:
            raise SocialSimError(
                f"The notes of {self.name!r} hold a diary that this socialsim cannot read. "
                "Upgrade, or name another `player` in the scene's notes.story."
            )
        self.diary: list[dict[str, Any]] = diary["moves"]
        self.memo: dict[str, Any] = diary.get("memo", {})
        """The state of the campaign, the hearing and a bot. Change it with `remember`."""
        self.minds = minds(self.plot, self.memo)
        self._pollster = Pollster(society, self.plot)
        self._counted: tuple[object, Poll | None] = None, None
        self.cache: dict[object, Any] = {}
        self._tastes: dict[str, dict[str, float]] = {}
        self.words = StoryWords(society)
        milestones = self.milestones = society.definitions(Milestone)
        self.act_starts = [
            moment_of(milestones[act.after]) if act.after in milestones else -math.inf
            for act in self.plot.acts
        ]

    def _join(self) -> None:
        society, plot = self.society, self.plot
        if self.name not in society:
            at = self._doorstep()
            society.add(self.name, position=at, acts=False, in_spheres=False, pronouns="you")
        self._store([], {})
        for name in society.names() if plot.case else ():
            mind = plot.case and plot.case.minds.get(name)
            party = "loyal" if name == plot.accused else "accuser"
            felt = _REGARD.get(mind.kind if mind else party, 0.0)
            if name != self.name:
                reason = "the side that you have taken"
                society.set_affinity(name, self.name, felt, pinned=True, reason=reason)
        for lead in plot.leads:
            if lead.regard and lead.name in society:
                society.set_affinity(lead.name, self.name, lead.regard, reason="first impressions")

    def _doorstep(self) -> Point | None:
        """Beside the accused, or else in the midst of everyone."""
        society, accused = self.society, self.plot.accused or ""
        if accused in society and (beside := society.position(accused)):
            return beside[0] - self.earshot * 0.45, beside[1] + self.earshot * 0.2
        positions = society.people_arrays().positions
        placed = positions[~np.isnan(positions[:, 0])]
        return (float(placed[:, 0].mean()), float(placed[:, 1].mean())) if len(placed) else None

    def _store(self, moves: list[dict[str, Any]], memo: dict[str, Any]) -> None:
        self.diary, self.memo = moves, memo
        notes = dict(self.society.person(self.name).notes)
        notes["diary"] = {"format": _DIARY_FORMAT, "moves": moves, "memo": memo}
        self.society.change(self.name, acts=False, routine=None, notes=notes)

    def write(self, entry: dict[str, Any]) -> None:
        self._store([*self.diary, {"seconds": self.society.time.seconds, **entry}], self.memo)

    def remember(self, **facts: Any) -> None:
        self._store(self.diary, self.memo | facts)
        if facts.keys() & {"minds", "weights"}:
            self.minds, self._counted = minds(self.plot, self.memo), (None, None)

    def made(self, kind: str) -> list[dict[str, Any]]:
        return [entry for entry in self.diary if entry["kind"] == kind]

    @property
    def cornered(self) -> str | None:
        """The suspect whom the player has caught in a second lie."""
        return next((entry["target"] for entry in self.diary if "cornered" in entry), None)

    @property
    def decisions(self) -> list[Decision]:
        """Tonight's."""
        answers = (Decision(**entry["decision"]) for entry in self.diary if "decision" in entry)
        return self.cached(("decisions", len(self.diary)), lambda: list(answers))

    def cached(self, key: object, work_out: Callable[[], _T]) -> _T:
        if key not in self.cache:
            self.cache[key] = work_out()
        found: _T = self.cache[key]
        return found

    @property
    def misdeeds(self) -> list[Decision]:
        return [each for each in self.decisions if each.outcome.shameful]

    @property
    def letters(self) -> int:
        """How many of the Well-Wisher's the player has read. One comes with each dawn."""
        decisions = [*self.plot.past_decisions, *self.decisions]
        dawns = len(self.plot.earlier) + bool(self.memo.get("rested"))
        return min(dawns + sum(each.outcome.letter for each in decisions), LETTERS_NEEDED)

    @property
    def act_number(self) -> int:
        """From 1."""
        now = self.society.time.seconds
        return sum(start <= now for start in self.act_starts)

    @property
    def act(self) -> Act:
        return self.plot.acts[self.act_number - 1]

    @property
    def at_hearing(self) -> bool:
        return self.plot.hearing is not None and self.society.tick == self.last_tick

    @property
    def offers(self) -> tuple[str, ...]:
        """The kinds of move that can be made now."""
        if self.at_hearing:
            return ("name", "claim")
        kinds = [kind for kind in self.plot.move_kinds if kind in self.act.offers]
        return (
            *kinds,
            *["reveal", "bottle"] * bool(self.plot.case),
            *["custom"] * (self.plot.law.kind != "hands"),
            *["use"] * bool(self.tools),
            "wait",
        )

    @property
    def move_limit(self) -> int | None:
        """For this act, or for the hearing. None is no limit."""
        if self.plot.hearing and self.at_hearing:
            return self.plot.hearing.claims
        extra = self.memo.get("extra_moves", 0) + _BOOTS_MOVES * ("boots" in self.tools)
        return self.act.moves and self.act.moves + extra

    @property
    def moves_left(self) -> int | None:
        if (limit := self.move_limit) is None:
            return None
        if self.at_hearing:
            return limit - len(self.made("claim"))
        began = self.act_starts[self.act_number - 1]
        spent = sum(entry["seconds"] >= began and "free" not in entry for entry in self.diary)
        return max(limit - spent - sum(each.outcome.cost for each in self.decisions), 0)

    @property
    def moves_spent(self) -> int:
        return (self.move_limit or 0) - (self.moves_left or 0)

    @property
    def tools(self) -> list[str]:
        """With any keepsake of the last village."""
        return [*self.plot.tools, *filter(None, [self.memo.get("keepsake")])]

    @property
    def wares(self) -> list[str]:
        left = list(self.plot.wares)
        for entry in self.made("gift"):
            if entry.get("item") in left:
                left.remove(entry["item"])
        return [] if any(each.outcome.robbed for each in self.decisions) else left

    @property
    def earshot(self) -> float:
        return float(self.society.settings["encounters.earshot"])

    @property
    def speaking_distance(self) -> float:
        """How far apart two people stand to talk."""
        return _SPEAKING_EARSHOTS * self.earshot

    @property
    def position(self) -> Point | None:
        return self.society.position(self.name)

    def poll(self) -> Poll | None:
        """Only a tick or a move changes it."""
        now = self.society.tick, len(self.diary), self.society.language, self.memo.get("rested")
        if now != self._counted[0]:
            self._counted = now, self._pollster.poll()
        return self._counted[1]

    def act_on(
        self, kind: str, target: str, witnesses: Sequence[str] = (), item: str | None = None
    ) -> None:
        """A deed. It is felt even through a tie that is pinned against drift."""
        society = self.society
        pinned = {tie.source for tie in society.ties(target=self.name) if tie.pinned}
        present = [name for name in (target, *witnesses) if name in pinned]
        for name in present:
            society.set_affinity(name, self.name, None, pinned=False)
        society.act(self.name, kind, target, list(witnesses), item=item)
        for name in present:
            society.set_affinity(name, self.name, None, pinned=True)

    def is_for_accused(self, name: str) -> bool:
        poll = self.poll()
        return poll is not None and name in poll.ballots and poll.ballots[name].stay

    @property
    def turn_based(self) -> bool:
        """Whether time waits for the player's moves."""
        return self.plot.has_goal and self.last_tick is not None

    @property
    def busy_ticks(self) -> int:
        """How much longer the last move takes."""
        return max(int(self.memo.get("busy_until", 0)) - self.society.tick, 0)

    def ticks_of_a_move(self) -> int:
        """The moves that are left share out the time that is left of the act."""
        society, seconds = self.society, self.society.settings["clock.tick_seconds"]
        if not self.turn_based:
            return math.ceil(_FREE_MOVE_SECONDS / float(seconds))
        later = self.act_starts[self.act_number :]
        ends = (math.ceil((start - society.time.seconds) / seconds) for start in later)
        left = min([(self.last_tick or 0) - society.tick, *ends])
        return int(left // max(self.moves_left or 0, 1))

    def distance_to(self, name: str) -> float:
        """Zero where either has no position: they can talk from anywhere."""
        here, there = self.position, self.society.position(name)
        return 0.0 if here is None or there is None else math.dist(here, there)

    def spot_beside(self, visitor: str, host: str) -> Point | None:
        """On the side that the visitor comes from."""
        here, there = self.society.position(visitor), self.society.position(host)
        if here is None or there is None:
            return None
        return there[0] + math.copysign(self.speaking_distance, here[0] - there[0]), there[1]

    def bring_together(self, visitor: str, host: str) -> None:
        if spot := self.spot_beside(visitor, host):
            self.society.move(visitor, spot)

    def audience(self, target: str) -> list[str]:
        """Who else hears what is said to `target`. Without positions, whoever talks with them."""
        if self.society.position(target) is not None:
            return [name for name in self.society.nearby(target) if name != self.name]
        partner = self.society.person(target).talking_to
        return [] if partner is None else [partner]

    def regard(self, name: str) -> ZoneKind:
        return self.society.zone(name, self.name)

    def would(self, name: str, request: str) -> Answer:
        return self.society.would(name, request, self.name)

    def taste(self, name: str, item: str | None) -> float:
        if name not in self._tastes:
            self._tastes[name] = self.society.person(name).traits["tastes"]
        return self._tastes[name].get(item or "", 0.0)

    def next_turning_point(self) -> Milestone | None:
        now, milestones = self.society.time.seconds, self.milestones.values()
        return min((m for m in milestones if moment_of(m) > now), key=moment_of, default=None)

    def secrets(self) -> dict[str, int]:
        """The rumor that each keeper has confided."""
        return {entry["target"]: entry["rumor"] for entry in self.diary if entry.get("secret")}

    @property
    def wronged(self) -> list[str]:
        """The keepers who have found out that the player told their secret."""
        return list(self.memo.get("wronged", ()))

    def told(self) -> set[int]:
        """The rumors that the player has passed on."""
        return {entry["rumor"] for entry in self.made("tell") if "rumor" in entry}
