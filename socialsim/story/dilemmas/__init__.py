"""Between moves, somebody comes to the player with a choice that costs something either way.

Which one follows from the seed and the diary, so a save holds only the answers.
"""

import random

from socialsim.story.case import Decision, Outcome
from socialsim.story.dilemmas.casting import Casting, Dilemma
from socialsim.story.dilemmas.deck import PILES
from socialsim.story.dilemmas.local import LOCAL
from socialsim.story.dilemmas.midnight import sentence, slip
from socialsim.story.dilemmas.morning import pack, unmask
from socialsim.story.dilemmas.twists import bargain, poison, reopen
from socialsim.story.doubts import change_minds, reweigh, with_proof
from socialsim.story.player import Player

__all__ = ["Dilemma", "decide", "pending"]

_DUE = (0.2, 0.4, 0.75)
"""The share of the moves after which one comes from each pile."""
_FIRST = ((), (reopen,), (bargain, reopen))
"""These follow from the story so far, and come before their piles."""
_AFTER_THE_BELL = (slip, sentence, unmask, pack)
_POISON_DUE = 0.55
"""The Well-Wisher strikes by then, or as soon as the case could be won."""
_TRUSTED = 0.8


def pending(player: Player) -> Dilemma | None:
    """The one that waits for an answer."""
    if player.plot.case is None or (player.busy_ticks and not player.at_hearing):
        return None
    key = "dilemma", len(player.diary), player.society.tick, player.memo.get("rested")
    return player.cached(key, lambda: _draw(player))


def _draw(player: Player) -> Dilemma | None:
    tonight = [each.kind for each in player.decisions]
    if player.at_hearing:
        due = (cast(Casting(player)) for cast in _AFTER_THE_BELL if cast.__name__ not in tonight)
        return next(filter(None, due), None)
    limit, left = player.move_limit or 0, player.moves_left or 0
    if left in (0, limit) or player.diary[-1]["kind"] == "answer" or player.memo.get("rang"):
        return None
    local = LOCAL.get(player.plot.law.kind)
    # A first night under a strange law has enough to learn.
    lurking = "poison" not in tonight and (player.plot.earlier or not local)
    strikes = lurking and _is_threatening(player, 1 - left / limit)
    if strikes and (found := _affordable(poison(Casting(player)), left)):
        return found
    turn = sum(kind != "poison" for kind in tonight)
    if turn == len(_DUE) or limit - left < _DUE[turn] * limit:
        return None
    rng = random.Random(f"dilemmas {player.society.seed} {turn}")
    before = {each.kind for each in player.plot.past_decisions} - {"reopen"}
    once = [local] if local and turn and local.__name__ not in before else []
    own = [*once, *_FIRST[turn], *rng.sample(PILES[turn], len(PILES[turn]))]
    others = [cast for pile in PILES[:turn] for cast in pile]
    elsewhere = {*player.memo.get("faced", ())} - {cast.__name__ for cast in (*once, reopen)}
    for cast in sorted(own + others, key=lambda c: (c.__name__ in before, c.__name__ in elsewhere)):
        if cast.__name__ not in tonight and (found := _affordable(cast(Casting(player)), left)):
            return found
    return None


def _is_threatening(player: Player, spent: float) -> bool:
    """Whether the player is near enough to a win for the Well-Wisher to take the trouble."""
    poll, left = player.poll(), player.moves_left or 0
    short = poll.lacking(with_proof(player)) if poll else left
    return left > 1 and (short <= 0 or (spent >= _POISON_DUE and short <= left))


def _affordable(dilemma: Dilemma | None, moves: int) -> Dilemma | None:
    answers = [each for each in dilemma.answers if each.cost <= moves] if dilemma else []
    return dilemma._replace(answers=answers) if dilemma and len(answers) > 1 else None


def decide(player: Player, dilemma: Dilemma, answer: Outcome) -> Decision:
    society, case = player.society, player.plot.case
    assert case is not None
    roll = random.Random(f"{society.seed} {dilemma.kind} {len(player.plot.earlier)}").random()
    outcome = answer.failed if answer.failed and roll >= answer.odds else answer
    people, words = (
        dilemma.people | ({"b": outcome.picks} if outcome.picks else {}),
        {**dilemma.words},
    )
    decision = Decision(kind=dilemma.kind, people=people, outcome=outcome, words=words)
    change_minds(player, outcome.wins, outcome.mind.kind, outcome.mind.about)
    change_minds(player, outcome.loses, "slighted")
    if outcome.weights:
        reweigh(player, outcome.weights)
    entry = {"kind": "answer", "target": dilemma.people["a"], "free": True}
    if name := outcome.learns:
        entry |= {"target": name, "version": len(case.accounts[name]) - 1, "frank": True}
    if outcome.trusts:
        society.set_affinity(outcome.trusts, player.name, _TRUSTED, reason="a good turn")
    if outcome.retracts:
        entry["retracted"] = True
        change_minds(player, [case.witness], "retracted")
    if dilemma.kind == "martyr" and outcome.leaves:
        player.remember(stand_in=outcome.leaves)
    if outcome.cost:
        busy = outcome.cost * player.ticks_of_a_move()
        # The accuser's visit waits, so that its warning is not lost.
        due = player.memo.get("courting_until", 0) + busy
        player.remember(busy_until=society.tick + busy, meeting=None, courting_until=due)
    player.write(entry | {"decision": decision.model_dump(exclude_defaults=True)})
    return decision
