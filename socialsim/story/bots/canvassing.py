"""How a thoughtful player spends the evening after a night: on the case, and on each doubt."""

from collections.abc import Iterator

from socialsim.story.bots.customs import customs, outlook
from socialsim.story.bots.looking import allies
from socialsim.story.bots.sleuthing import (
    after_the_alibi,
    get_talking,
    inquiries,
    win_over,
)
from socialsim.story.candles import stubs
from socialsim.story.doubts import answered_by, clout, doubts, following, holding, led_by
from socialsim.story.inquiry import confrontations
from socialsim.story.moves import Move, choices, favours, first_allowed
from socialsim.story.moves.deeds import tellable
from socialsim.story.moves.questions import tattle
from socialsim.story.moves.reveals import unrevealed, whose
from socialsim.story.notebook import shown_by
from socialsim.story.options import favour_wins, telling
from socialsim.story.player import Player
from socialsim.story.schemes import in_danger, kindness_would_guard, scheme_of

Offer = tuple[float, Move]
"""The votes that a move is expected to bring."""

_EARLY = 0.1
_GUTTERING = 2
"""In moves."""


def canvass(player: Player, *, sleuth: bool) -> Move | None:
    if sleuth and (move := first_allowed(player, confrontations(player))):
        return move
    # A bot cannot read, so it is taken to see whose tale it is.
    guesses = (Move("reveal", whose(note.id), note=note.id) for note in unrevealed(player))
    if move := first_allowed(player, guesses):
        return move
    offers = [*_favour_offers(player), *_guarding(player)]
    guttering = [name for name, left in stubs(player).items() if left <= _GUTTERING]
    if move := _best(player, [each for each in offers if each[1].other in guttering]):
        return move
    if move := first_allowed(player, customs(player)):
        return move
    if sleuth:
        if move := first_allowed(player, inquiries(player)):
            return move
        offers += [*_news_offers(player), *_digging(player)]
    return _best(player, offers)


def _best(player: Player, offers: list[Offer]) -> Move | None:
    offers.sort(key=lambda offer: -offer[0])
    return first_allowed(player, (move for worth, move in offers if worth > 0))


def worth_of_votes(player: Player, wins: list[str]) -> float:
    """Whoever the hearing will win anyway is worth only the favours that they could do."""
    poll, (hoped, lost) = player.poll(), outlook(player)
    assert poll
    return poll.lacking(hoped) - poll.lacking(hoped | ({*wins} - lost)) + _EARLY * len(wins)


def _favour_offers(player: Player) -> Iterator[Offer]:
    for kind in (each for each in ("plead", "mediate", "invite") if each in player.offers):
        for asker in (each for each in allies(player) if not favours.unwilling(player, kind, each)):
            for move in choices(player, kind, asker):
                if (odds := favours.best_odds(player, move)) > 0.1:
                    wins = favour_wins(player, move)
                    yield odds * worth_of_votes(player, wins) + _foiling(player, asker, wins), move


def _foiling(player: Player, asker: str, wins: list[str]) -> float:
    """What a favour is worth besides, for getting there before the accuser."""
    mark, scheme = in_danger(player), scheme_of(player)
    foils = mark == asker if scheme == "threat" else scheme == "feast" and mark in wins
    return clout(player, mark) if mark and foils else 0


def _guarding(player: Player) -> Iterator[Offer]:
    name = in_danger(player)
    if name and scheme_of(player) == "hush":
        yield worth_of_votes(player, [name, *led_by(player, name)]), Move("ask", name)
    elif name and player.is_for_accused(name) and kindness_would_guard(player, name):
        yield from ((clout(player, name), move) for move in win_over(player, name))


def _news_offers(player: Player) -> Iterator[Offer]:
    # The latest first, since a retraction betrays no confidence as the alibi does.
    for note in (each for each in reversed(tellable(player)) if each.kind != "lie"):
        for name in player.society.names():
            if name != player.name:
                move = Move("tell", name, note=note.id)
                yield worth_of_votes(player, telling(player, move).wins), move


def _digging(player: Player) -> Iterator[Offer]:
    """Finding news is worth the votes that it answers, shared among the moves that it takes."""
    true = (note for note in tellable(player) if note.kind != "lie")
    in_hand = answered_by(player, (claim for note in true for claim in shown_by(player, note)))

    def worth(*kinds: str, moves: int) -> float:
        won = holding(player, kinds)
        in_time = (player.moves_left or 0) > moves - (kinds[0] != "witness") and kinds[
            0
        ] not in in_hand
        return in_time * worth_of_votes(player, [*won, *following(player, won)]) / moves

    if steps := list(after_the_alibi(player)):
        # The witness is won too, and can recant at the hearing.
        moves = 1 + (steps[0].kind != "ask")
        yield from ((worth("witness", moves=moves) * 1.2, move) for move in steps)
    for name in doubts(player).keys() | allies(player) if "accuser" not in in_hand else ():
        if (secret := tattle(player, name)) and secret.actor == player.plot.accuser:
            for move in get_talking(player, name):
                yield worth("accuser", "smeared", moves=2 + (move.kind != "ask")), move
