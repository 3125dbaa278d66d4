"""What the story does between ticks: the accuser's round, a keeper's anger, the hearing's start.

All that it remembers is in the player's memo, so it goes on from any save.
"""

import math
import random
from collections.abc import Iterator
from typing import NamedTuple

from socialsim.story import schemes
from socialsim.story.candles import burn_down
from socialsim.story.circles import circles_of
from socialsim.story.customs import counter
from socialsim.story.hearing import open_hearing
from socialsim.story.notebook import set_going
from socialsim.story.player import Player
from socialsim.story.plot import Campaign, Claim

_WARNING = 0.7
"""The accuser sets off toward the next voter this share of a round before speaking to them."""
_NOTICE_MOVES = 1.6
_VISITS = 3
"""About so many a night, so the next night takes up the smears from there."""
_HURRY = 1.25
_AMBLE = 0.1
"""A villager's pace, for a scene in which nobody else walks."""


class Notice(NamedTuple):
    """Something for the feed. The first of `people` says the `line`."""

    kind: str
    text: str
    people: tuple[str, ...]
    line: str = ""


def direct(player: Player) -> list[Notice]:
    """Call once after each tick."""
    if player.memo.get("hearing") or player.society.tick > (player.last_tick or math.inf):
        return []
    notices = list(_grievances(player))
    if out := burn_down(player):
        text = player.words("evening-feed-candles", names=player.words.listed(out))
        notices.append(Notice("candles", text, tuple(out)))
    if (made := counter(player)) is not None:
        key, accuser = f"evening-feed-counter-{player.plot.law.kind}", player.plot.accuser
        told = [player.words.about(key, a=a, b=b, accuser=accuser) for a, b in made]
        told = told or [player.words.about("evening-feed-counter-none", accuser=accuser)]
        notices.append(Notice("counter", player.words.sentences(*told), made[0] if made else ()))
    if player.at_hearing:
        player.remember(hearing=True, courting=None)
        open_hearing(player)
        return notices
    waiting = player.memo.get("rang")
    if player.plot.campaign and player.plot.accuser in player.society and not waiting:
        notices += _campaign(player, player.plot.campaign, player.plot.accuser or "")
    meeting = player.memo.get("meeting") if player.turn_based and player.busy_ticks else None
    if meeting and all(name in player.society for name in meeting):
        player.bring_together(*meeting)
    return notices


def would_find_out(player: Player, keeper: str, hearers: set[str]) -> bool:
    """A keeper learns that their secret is out once it is told to one of their circle."""
    return not hearers.isdisjoint(circles_of(player.society, player.name).get(keeper, ()))


def confidences(player: Player) -> dict[str, int]:
    """By keeper: the rumor of a secret that the player had from them, and has told."""
    told = player.told()
    kept = {keeper: rumor for keeper, rumor in player.secrets().items() if rumor in told}
    case = player.plot.case
    for entry in player.made("tell"):
        if case and entry["note"] == case.alibi_note:
            kept[case.keeper] = entry["rumor"]
    return kept


def _grievances(player: Player) -> Iterator[Notice]:
    society, words = player.society, player.words
    for keeper, rumor in confidences(player).items():
        hearers = {each.hearer for each in society.hearings(rumor) if each.teller}
        if keeper not in player.wronged and would_find_out(player, keeper, hearers):
            player.remember(wronged=[*player.wronged, keeper])
            player.act_on("betray", keeper)
            text = words.about("evening-feed-wronged", a=keeper)
            yield Notice("exposed", text, (keeper, player.name), words("evening-say-wronged"))


def _due_tick(player: Player, campaign: Campaign, visits: int) -> float | None:
    """When the accuser would reach the next voter, if it is time to set off."""
    tick = player.society.tick
    a_round = 60 * campaign.every_minutes / player.society.settings["clock.tick_seconds"]
    if tick < (visits + 1 - _WARNING) * a_round:
        return None
    # The player has two moves' warning, and followers have time to go too.
    if player.busy_ticks or (player.moves_left or 0) < _NOTICE_MOVES:
        return None
    return tick + _NOTICE_MOVES * player.ticks_of_a_move()


def _campaign(player: Player, campaign: Campaign, accuser: str) -> Iterator[Notice]:
    society = player.society
    seconds = society.settings["clock.tick_seconds"]
    visited, voter = player.memo.get("visited", []), player.memo.get("courting")
    if voter not in society:
        due = _due_tick(player, campaign, len(visited))
        if due and (voter := _next_voter(player, visited)):
            society.change(accuser, routine=None)
            player.remember(courting=voter, courting_until=due)
            text = player.words.about("evening-feed-making-for", a=accuser, b=voter)
            yield Notice("campaign", text, (accuser,))
        return
    assert voter is not None
    here, there = society.position(accuser), society.position(voter)
    if here and there and (gap := math.dist(here, there) - player.speaking_distance) > 0:
        stride = _HURRY * (society.settings["routine.walk_speed"] or _AMBLE) * seconds
        share = min(stride, gap) / math.dist(here, there)
        society.move(accuser, tuple(a + (b - a) * share for a, b in zip(here, there, strict=True)))
        if gap > stride:
            return
    if society.tick >= player.memo.get("courting_until", 0):
        player.remember(courting=None, visited=[*visited, voter])
        yield _court(player, campaign, accuser, voter)


def _next_voter(player: Player, visited: list[str]) -> str | None:
    rng = random.Random(f"campaign {player.society.seed} {len(visited)}")
    if found := schemes.next_mark(player, rng.random):
        player.remember(scheme=found[0])
    return found and found[1]


def smear_told_to(player: Player, voter: str) -> Claim | None:
    """On the accuser's last visit. They take turns."""
    smears = player.plot.campaign.smears if player.plot.campaign else []
    visits = [at for at, name in enumerate(player.memo.get("visited", ()), 1) if name == voter]
    return (
        smears[(visits[-1] + _VISITS * len(player.plot.earlier)) % len(smears)]
        if smears and visits
        else None
    )


def _court(player: Player, campaign: Campaign, accuser: str, voter: str) -> Notice:
    society, words = player.society, player.words
    if not schemes.visit(player, voter):
        text = words.about("evening-feed-rebuff", a=voter, b=accuser)
        return Notice(
            "rebuff", text, (voter, accuser), words.about("evening-say-rebuff", b=accuser)
        )
    if (scheme := schemes.scheme_of(player)) != "smear":
        text = words.about(f"evening-feed-{scheme}", a=accuser, b=voter)
        return Notice("campaign", text, (accuser, voter))
    society.act(accuser, campaign.favour, voter, [])
    if (smear := smear_told_to(player, voter)) is None:
        return Notice("campaign", words.deed(accuser, campaign.favour, voter), (accuser, voter))
    if voter not in player.minds:
        # In a mind it has become a doubt, which goes no further.
        society.tell(accuser, voter, set_going(player, smear, True, accuser))
    people = {"a": words.who(accuser), "b": words.who(voter)}
    text = words("evening-feed-told", news=words.claim(smear), **people)
    line = words.sentences(words.claim(smear, accuser, voter))
    return Notice("campaign", text, (accuser, voter), line)
