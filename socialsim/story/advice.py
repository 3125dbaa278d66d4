"""What the game tells the player: the goal, the next step, and what a move would do."""

import math

from socialsim import Milestone, RumorHeard
from socialsim.assets import lines
from socialsim.story.moves import MOVES, Result, rivals
from socialsim.story.player import FRIENDLY, UNFRIENDLY, Player, Statement
from socialsim.story.plot import Lead
from socialsim.story.vote import Poll
from socialsim.story.words import fill, listed, pick
from socialsim.wording import counted

RULES = {
    "praise": "They warm to you, and so do their friends who hear it. Their foes cool.",
    "insult": "They turn on you, with their friends who hear it. Their foes warm to you.",
    "gift": "The quickest way to be liked. Give it where few can see.",
    "ask": "Someone who likes you confides their secret. Others give a hint, or news.",
    "tell": "Pass on a rumor, or a lie. All in earshot believe it as far as they like you.",
    "mediate": "Reconcile two people who are at odds. Both must be in earshot.",
}


def key_of(kind: str) -> str:
    return str(MOVES.index(kind) + 1)


def goal(player: Player, poll: Poll | None) -> str:
    if poll is None or player.plot.accused is None:
        return "There is nothing to win here. Stir things up, and see what comes of it."
    return (
        f"At the bell, {len(poll.ballots)} people vote on banishing "
        f"{player.society.label(player.plot.accused)}. "
        f"You need {counted(poll.needed, 'vote')} for “stay”, and have {poll.votes} so far. "
        f"You may make only {counted(player.moves_left or 0, 'move')}."
    )


def next_step(player: Player, poll: Poll | None) -> str:
    label = player.society.label
    if player.moves_left == 0:
        return (
            "Your moves are spent. Press Z to watch the whole village, or F to hurry to the bell."
        )
    told = player.told()
    if any(
        statement.weight > 0 and statement.rumor not in told for statement in player.statements()
    ):
        return f"Find a crowd that would banish, and press {key_of('tell')} to tell what you know."
    ready = [lead.name for lead in player.keepers() if player.is_ready(lead)]
    ready.sort(key=lambda name: not player.can_reach(name))
    # A secret is of use only with a move left over to tell it.
    left = player.moves_left or math.inf
    if left >= 2 and (trusting := [name for name in ready if player.regard(name) in FRIENDLY]):
        return f"{label(trusting[0])} trusts you. Stand close and press {key_of('ask')} to ask."
    if ready and left >= 3:
        who = listed([label(name) for name in ready], most=2)
        return f"{who} may have a secret. Win them with a gift or praise, and then ask."
    if left >= 3 and player.keepers():
        return (
            "More secrets can be had later in the evening. Save a few moves; F hurries the clock."
        )
    if poll:
        return "Whoever likes you leans your way. Point at a face in the vote to see its reasons."
    return f"Click someone, and press 1 to {len(MOVES)} to make a move."


def standing(player: Player, lead: Lead) -> str:
    """What lies between the player and a lead's secret."""
    if not player.is_ready(lead):
        return f"will not talk before {player.society.definitions(Milestone)[lead.after or ''].at}"
    if player.regard(lead.name) in FRIENDLY:
        return "will confide if you ask"
    return "will confide only in someone they like"


def forecast(player: Player, kind: str, target: str) -> str:
    """What a move would meet with here and now, as far as the player can see."""
    society, label = player.society, player.society.label(target)
    if not player.can_reach(target):
        return f"You will walk over to {label} first."
    audience = player.audience(target)
    if kind == "ask":
        lead = player.keeper(target)
        return f"{label} {standing(player, lead) if lead else 'keeps no secret'}."
    if kind == "mediate":
        near = [society.label(n) for n in rivals(player, target) if player.can_reach(n)]
        return f"{label} is at odds with {listed(near) or 'nobody in earshot'}."
    if kind in ("praise", "insult") and audience:
        zones = [society.zone(name, target) for name in audience]
        friends, foes = (sum(zone in side for zone in zones) for side in (FRIENDLY, UNFRIENDLY))
        return f"In earshot: {counted(friends, 'friend')} and {counted(foes, 'foe')} of {label}."
    return f"{counted(len(audience), 'other is', 'others are')} in earshot."


def prospects(player: Player, statement: Statement, target: str) -> str:
    present = {target, *player.audience(target)}
    notes = [f"news to {len(present - player.knowers(statement))} here"]
    if statement.weight and player.plot.accused:
        side = "helps" if statement.weight > 0 else "harms"
        notes.insert(
            0, f"{side} {player.society.label(player.plot.accused)} ({statement.weight:+.1f})"
        )
    if statement.lie:
        wronged = player.society.label(statement.claim.actor)
        here = statement.claim.actor in present
        notes.append(f"{wronged} is right here!" if here else f"undone if it reaches {wronged}")
    return " · ".join(notes)


def exchange(player: Player, result: Result) -> tuple[str, str]:
    """What the player says, if no deed speaks for them, and what the other answers."""
    move, society = result.move, player.society
    occasion = move.target, len(player.diary)
    names = {
        "target": society.label(move.target),
        "other": society.label(move.other or move.target),
    }
    if result.confided:
        return "", ""
    if move.kind == "ask":
        return fill(pick(lines.ASKING, *occasion), **names), _answer(player, result)
    if move.statement is not None and result.rumor is not None:
        heard = next(h for h in society.hearings(result.rumor) if h.hearer == move.target)
        answers = lines.BELIEF if heard.belief >= 0.5 else lines.DOUBT
        news = any(isinstance(e, RumorHeard) and e.hearer == move.target for e in result.events)
        answers = answers if news else lines.OLD_NEWS
        return f"{move.statement.text}.", "" if heard.knows_false else pick(answers, *occasion)
    if move.kind == "mediate":
        return fill(pick(lines.MEDIATING, *occasion), **names), ""
    warmth = result.warmth[move.target]
    answers = lines.PLEASED if warmth > 1 else lines.HURT if warmth < -1 else lines.UNMOVED
    return "", pick(answers, *occasion)


def _answer(player: Player, result: Result) -> str:
    asked = result.move.target
    lead = player.keeper(asked)
    if player.regard(asked) in UNFRIENDLY:
        return pick(lines.REBUFF, asked)
    excuse = pick(lines.GUARDED if player.is_ready(lead) else lines.NOT_YET, asked) if lead else ""
    hint = result.hinted.hint if result.hinted else ""
    nothing = pick(lines.NOTHING, asked) if result.rumor is None else ""
    return f"{excuse} {hint}".strip() or nothing
