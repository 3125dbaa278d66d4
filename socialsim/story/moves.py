"""The player's moves. Each is one or two of the society's own calls, and nothing more."""

from dataclasses import dataclass, field
from typing import Any

from socialsim import Event, SocialSimError
from socialsim.errors import unknown
from socialsim.story.player import FRIENDLY, UNFRIENDLY, Player, Statement
from socialsim.story.plot import Lead

MOVES = ("praise", "insult", "gift", "ask", "tell", "mediate")

_GRATITUDE = 0.2
"""The affinity that each of two people gives whoever reconciles them."""


@dataclass(frozen=True, slots=True)
class Move:
    """Telling takes a `statement`, true or not, and mediating takes the `other` side."""

    kind: str
    target: str
    statement: Statement | None = None
    other: str | None = None


@dataclass(slots=True)
class Result:
    move: Move
    audience: list[str]
    events: list[Event] = field(default_factory=list)
    rumor: int | None = None
    """What was told or learned."""
    confided: Lead | None = None
    hinted: Lead | None = None
    warmth: dict[str, float] = field(default_factory=dict)
    """By how much the score of each who heard has moved toward the player."""
    sway: dict[str, float] = field(default_factory=dict)
    """By how much each voter's lean has moved."""


def rivals(player: Player, name: str) -> list[str]:
    """Those with whom someone is at odds, in either direction, the accused first."""
    society = player.society
    wary = [tie.source for tie in society.ties(target=name) if tie.zone in UNFRIENDLY]
    found = [other for other in dict.fromkeys(society.foes(name) + wary) if other != player.name]
    return sorted(found, key=lambda other: other != player.plot.accused)


def refusal(player: Player, move: Move) -> str | None:
    """Why a move cannot be made now, in words for the player; None if it can."""
    society = player.society
    if move.kind not in MOVES:
        raise unknown("move", move.kind, MOVES)
    if player.moves_left == 0:
        return "You have no moves left."
    for name in filter(None, (move.target, move.other)):
        if name == player.name:
            return "Choose somebody other than yourself."
        if not player.can_reach(name):
            return f"{society.label(name)} is out of earshot."
    if move.kind == "tell":
        if move.statement is None or move.statement.claim not in [
            statement.claim for statement in (*player.statements(), *player.lies(move.target))
        ]:
            return "You have heard no such thing."
        if player.knowers(move.statement) >= {move.target, *player.audience(move.target)}:
            return "Everyone here has heard that."
    if move.kind == "mediate":
        if move.other is None or move.other not in rivals(player, move.target):
            return f"{society.label(move.target)} has no such quarrel."
        for name in (move.target, move.other):
            if player.regard(name) in UNFRIENDLY:
                return f"{society.label(name)} dislikes you too much to listen."
    return None


def make_move(player: Player, move: Move) -> Result:
    if reason := refusal(player, move):
        raise SocialSimError(reason)
    society = player.society
    result = Result(move, player.audience(move.target))
    present = [move.target, *result.audience]
    scores, before = _scores(player, present), player.poll()
    unsubscribe = society.on(Event, result.events.append)
    try:
        if move.kind == "ask":
            _ask(player, result)
        elif move.statement is not None and move.kind == "tell":
            _tell(player, move.statement, result)
        elif move.other is not None and move.kind == "mediate":
            _mediate(player, (move.target, move.other), result.audience)
        else:
            society.act(player.name, move.kind, move.target, result.audience)
    finally:
        unsubscribe()
    player.write(_entry(result))
    result.warmth = {name: now - scores[name] for name, now in _scores(player, present).items()}
    if before and (after := player.poll()):
        leans = {name: one.lean - before.ballots[name].lean for name, one in after.ballots.items()}
        result.sway = {name: change for name, change in leans.items() if abs(change) > 1e-6}
    return result


def _scores(player: Player, names: list[str]) -> dict[str, float]:
    held = {tie.source: tie.score for tie in player.society.ties(target=player.name)}
    return {name: held.get(name, 0.0) for name in names}


def _entry(result: Result) -> dict[str, Any]:
    move = result.move
    extras = {"other": move.other, "rumor": result.rumor, "secret": bool(result.confided) or None}
    entry = {"kind": move.kind, "target": move.target}
    return entry | {key: value for key, value in extras.items() if value is not None}


def _ask(player: Player, result: Result) -> None:
    """A lead who likes the player confides. Anyone else offers a hint and their latest news."""
    society, asked = player.society, result.move.target
    lead = player.keeper(asked)
    if lead and lead.secret and player.is_ready(lead) and player.regard(asked) in FRIENDLY:
        result.confided = lead
        result.rumor = society.plant_rumor(
            **lead.secret.model_dump(), true=True, hearers=[player.name]
        )
        return
    if player.regard(asked) in UNFRIENDLY:
        return
    if hints := [lead for lead in player.keepers() if lead.hint and lead.name != asked]:
        result.hinted = max(hints, key=lambda lead: abs(society.affinity(asked, lead.name)))
    known = {rumor.id for rumor in society.rumors(known_by=player.name)}
    news = [r for r in society.rumors(known_by=asked) if r.id not in known and r.actor != asked]
    if news:
        result.rumor = news[-1].id
        society.tell(asked, player.name, result.rumor)


def _tell(player: Player, statement: Statement, result: Result) -> None:
    """Everyone in earshot hears it, and believes it as far as they trust the player."""
    society, rumor = player.society, statement.rumor
    if rumor is None:
        rumor = society.plant_rumor(**statement.claim.model_dump(), source=player.name)
    result.rumor = rumor
    for hearer in (result.move.target, *result.audience):
        society.tell(player.name, hearer, rumor)


def _mediate(player: Player, pair: tuple[str, str], audience: list[str]) -> None:
    society = player.society
    for first, second in (pair, pair[::-1]):
        society.act(first, "apologize", second, [*audience, pair[0]])
        reason = f"{society.label(player.name)} made their peace with {society.label(second)}"
        society.adjust_affinity(first, player.name, _GRATITUDE, reason)
