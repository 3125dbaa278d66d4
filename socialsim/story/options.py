"""The moves that are open on a face, a pair or at the hearing, each with what it may bring."""

from dataclasses import dataclass, field

from socialsim.story.arguments import argued
from socialsim.story.cards import marked
from socialsim.story.case import Mind
from socialsim.story.circles import circles_of, friends_of
from socialsim.story.customs import poll_after
from socialsim.story.director import would_find_out
from socialsim.story.doubts import (
    family_of,
    following,
    jilted_by,
    lost_with,
    may_turn,
    promises_broken_by,
    turncoats,
    undeceived,
    with_proof,
    would_carry,
)
from socialsim.story.moves import Move, choices, deeds, favours, refusal, tools
from socialsim.story.moves.claims import believers, called_note
from socialsim.story.moves.customs import custom_of
from socialsim.story.moves.questions import is_frank, is_worth_asking
from socialsim.story.notebook import Note, find_note, shown_by
from socialsim.story.player import Player
from socialsim.story.plot import voters
from socialsim.story.schemes import in_danger, kindness_would_guard, scheme_of
from socialsim.story.vote import POINT_WORTH
from socialsim.story.web import circle_name

Ripple = list[tuple[str, str, float]]

_POINTS = 20
"""Of score, in a whole unit of affinity."""
_WORTH_SHOWING = 0.25
_MOST_RIPPLES = 6


@dataclass(frozen=True, slots=True)
class Option:
    move: Move
    title: str
    detail: str = ""
    refusal: str | None = None
    odds: float | None = None
    factors: list[tuple[str, bool]] = field(default_factory=list)
    """What bears on the odds, and whether each helps."""
    ripple: Ripple = field(default_factory=list)
    """From whom to whom it may spread, and how strongly."""
    wins: list[str] = field(default_factory=list)
    """After a night: whose votes it would bring, if it goes well."""
    warning: str = ""
    """What it may cost."""


def on_person(player: Player, name: str) -> list[Option]:
    kinds = (kind for kind in player.plot.move_kinds if kind not in favours.KINDS)
    found = [
        _deed(player, move) for kind in (*kinds, "bottle") for move in choices(player, kind, name)
    ]
    found += [_tool(player, move) for move in choices(player, "use", name)]
    return found + [_custom(player, move) for move in choices(player, "custom", name)]


def on_pair(player: Player, asker: str, other: str) -> list[Option]:
    """Those that can be asked come first, and of those the most use."""
    kinds = (kind for kind in favours.KINDS if kind in player.plot.move_kinds)
    moves = (Move(kind, asker, other) for kind in kinds)
    found = [_favour(player, m) for m in moves if m in choices(player, m.kind, asker)]
    won = player.is_for_accused(other)

    def rank(option: Option) -> tuple[bool, bool, float]:
        worth = (option.odds or 0) * len(option.wins)
        return bool(option.refusal), won and option.move.kind != "vouch", -worth

    return sorted(found, key=rank)


def at_hearing(player: Player) -> list[Option]:
    words = player.words
    found = [_naming(player, move) for move in choices(player, "name")]
    for move in choices(player, "claim"):
        note, ring = called_note(player, move), voters(player.society, player.plot)
        assert note is not None
        key = "evening-own-word" if move.target == player.name else "evening-sworn-by"
        felt = ((name, player.society.affinity(name, move.target)) for name in ring)
        ripple = [(move.target, name, liking) for name, liking in felt if name != move.target]
        detail = words.capital(words.about(key, a=move.target))
        wins = [
            name
            for claim in shown_by(player, note)
            for name in undeceived(player, note, [claim], believers(player, note, claim))
        ]
        wins = _with_followers(player, wins)[0]
        cost = _jilting(player, note, ring)
        detail = words.sentences(detail, _winning(player, wins) if wins else "", cost)
        no = refusal(player, move)
        found.append(Option(move, note.text, detail, no, ripple=ripple, wins=wins))
    return found


def lost_by_naming(player: Player, suspect: str, *, family: bool = True) -> list[str]:
    """The suspect, their family, whoever had the player's promise, and those who follow them."""
    promised = [name for each in promises_broken_by(player, suspect) for name in each.outcome.wins]
    kin = family_of(player, suspect) if family else []
    turning = suspect, *kin, *promised
    return lost_with(player, (name for name in turning if may_turn(player, name)))


def _naming(player: Player, move: Move) -> Option:
    words, name = player.words, move.target
    turning = lost_by_naming(player, name)
    lost = [each for each in turning if player.is_for_accused(each)]
    cost = words("evening-may-lose", names=words.listed(lost)) if lost else ""
    if player.minds and (poll := player.poll()):
        left = with_proof(player) - {*turning}
        total = words("evening-may-total", n=poll.count(left) - len(turncoats(player)))
        cost = words.sentences(cost, total)
    if promises_broken_by(player, name):
        cost = words.sentences(words("evening-may-break-word"), cost)
    return Option(move, words.about("evening-move-name", a=name), cost, refusal(player, move))


def _winning(player: Player, names: list[str]) -> str:
    words = player.words
    listed = marked(player, names)
    return words("evening-may-win", names=listed) if names else words("evening-may-win-nobody")


def _jilting(player: Player, note: Note, hearers: list[str]) -> str:
    names = list(jilted_by(player, note, hearers))
    return player.words("evening-may-jilt", names=player.words.listed(names)) if names else ""


def _with_followers(player: Player, won: list[str]) -> tuple[list[str], Ripple]:
    after = following(player, won)
    return [*won, *after], [(leader, name, 1.0) for name, leader in after.items()]


def news_title(player: Player, note: Note) -> str:
    """What a note goes to show, in a sentence."""
    return player.words.sentences(player.words.claim(shown_by(player, note)[0]))


def revealing(player: Player, move: Move) -> Option:
    """It looks the same whether or not the guess is right."""
    words = player.words
    title = words.about("evening-move-reveal", a=move.target)
    return Option(move, title, words("evening-may-reveal"), refusal(player, move))


def telling(player: Player, move: Move) -> Option:
    """They pass it on, and it wins whoever has the doubt that it answers."""
    name, note = move.target, find_note(player, move.note, move.target)
    assert note is not None
    hearers = deeds.audience(player, move)
    won = list(undeceived(player, note, shown_by(player, note), [name, *hearers]))
    wins, after = _with_followers(player, won)
    words, ripple = player.words, [(name, each, 1.0 if each in won else 0.0) for each in hearers]
    passing = words("evening-may-pass-on", a=words.who(name), names=words.listed(hearers))
    warning = _jilting(player, note, [name, *hearers]) or _warning(player, move, note)
    detail = words.sentences(
        _winning(player, wins) if player.minds else "", passing if hearers else ""
    )
    title, no = news_title(player, note), refusal(player, move)
    return Option(move, title, detail, no, ripple=ripple + after, wins=wins, warning=warning)


def _tool(player: Player, move: Move) -> Option:
    words, tool = player.words, move.item
    wins, ripple = _with_followers(player, tools.won_with(player, tool, move.target))
    cost = words("evening-may-use", tool=tool, a=words.who(move.target))
    detail = words.sentences(_winning(player, wins) if wins else "", cost)
    title = words("evening-move-use", tool=tool)
    return Option(move, title, detail, refusal(player, move), ripple=ripple, wins=wins)


def _custom(player: Player, move: Move) -> Option:
    words, law, values = player.words, player.plot.law.kind, dict[str, object]()
    if custom := custom_of(move):
        poll, other = poll_after(player, custom), custom.other
        values = {"b": words.who(other), "n": player.plot.law.weights.get(custom.name, 1) - 1}
        if other in player.minds:
            values["why"] = _mind_text(player, other)
        for bloc in (each for each in poll.blocs if other in each):
            crowd = {n for n in bloc if player.minds.get(n) == Mind(kind="circle")}
            stayers = poll.stayers - crowd | {n for n in crowd if would_carry(player, n, bloc)}
            values = {"table": circle_name(player, bloc[:-1]), "n": poll.short(bloc, stayers)}
    title, detail = (
        words(f"evening-{part}-custom-{law}", a=words.who(move.target), **values)
        for part in ("move", "may")
    )
    return Option(move, title, detail, refusal(player, move))


def _deed(player: Player, move: Move) -> Option:
    if move.kind == "tell":
        return telling(player, move)
    words, name = player.words, move.target
    note = find_note(player, move.note, name) if move.note else None
    title, ripple = note.text if note else words(f"evening-move-{move.kind}"), Ripple()
    if move.kind == "gift":
        title = words.capital(words.item(move.item)) if move.item else title
        taste = player.taste(name, move.item)
        key = "gift-loved" if taste > 0 else "gift-hated" if taste < 0 else "gift"
    elif move.kind == "ask":
        key = "ask-frank" if player.plot.case and is_frank(player, name) else "ask"
        key = key if is_worth_asking(player, name) else "ask-blind"
        key = "ask-expert" if player.plot.case and name in player.plot.case.experts else key
        key = key if player.plot.case else "ask-news"
    elif move.kind == "confront":
        key = "confront-secret" if note and note.kind == "secret" else "confront"
    elif move.kind == "bottle":
        key = move.kind
    else:
        key, sign = move.kind, -1 if move.kind == "insult" else 1
        felt = player.society.affinity
        ripple = [(name, each, sign * felt(each, name)) for each in deeds.audience(player, move)]
    detail, warning = words(f"evening-may-{key}", a=words.who(name)), ""
    if move.kind == "confront" and note:
        warning = _jilting(player, note, [name])
    if move.kind == "gift" and taste >= 0 and kindness_would_guard(player, name):
        warning = words.about("evening-may-guard", a=name, b=player.plot.accuser)
    return Option(
        move, title, words.sentences(warning, detail), refusal(player, move), ripple=ripple
    )


def _warning(player: Player, move: Move, note: Note) -> str:
    words, keeper = player.words, note.speaker
    if note.kind == "lie":
        return words("evening-may-lie")
    alibi = player.plot.case and note.id == player.plot.case.alibi_note
    if keeper is None or not (alibi or note.rumor in player.secrets().values()):
        return ""
    at_once = would_find_out(player, keeper, {move.target, *deeds.audience(player, move)})
    return words.about(f"evening-may-betray{'-now' if at_once else ''}", a=keeper)


def lean_gained(player: Player, move: Move) -> float:
    """What a favour adds at once to the other's lean, if it goes well."""
    whom = favours.about_whom(player, move)
    party = {player.plot.accused: "accused", player.name: "player"}.get(whom)
    room = 1 - player.society.affinity(move.other or "", whom)
    warmth = min(favours.WARMTH.get(move.kind, 0.0), room)
    return warmth * _POINTS * POINT_WORTH[party] if party and player.plot.vote else 0.0


def favour_wins(player: Player, move: Move) -> list[str]:
    other, circle = move.other or "", circles_of(player.society, player.name)[move.target]
    won = move.kind != "invite" or would_carry(player, other, circle)
    return _with_followers(player, [other] * won)[0]


def _favour(player: Player, move: Move) -> Option:
    society, words, other = player.society, player.words, move.other or ""
    people = {"a": move.target, "b": other, "accused": player.plot.accused}
    detail = [words.about(f"evening-may-{move.kind}", **people)]
    poll, parties = player.poll(), (player.plot.accused, player.plot.accuser, move.target)
    dear = friends_of(society, other, player.name).items()
    ripple = [(other, name, liking) for name, liking in dear if name not in parties][:_MOST_RIPPLES]
    wins, warning = list[str](), ""
    if move.kind == "vouch":
        ripple = []
        if kindness_would_guard(player, other):
            detail.append(words.about("evening-may-guard", a=other, b=player.plot.accuser))
    elif other in player.minds:
        wins = favour_wins(player, move)
        ripple = _with_followers(player, wins[:1])[1]
        detail = [_winning(player, wins)]
        if in_danger(player) == other and scheme_of(player) == "smear":
            warning = words.about("evening-may-undo", a=player.plot.accuser, b=other)
        if favours.takes_argument(player, move):
            wrong = round(100 * argued(favours.odds(player, move), right=False))
            detail.append(words("evening-may-argue", percent=wrong))
    elif poll and not poll.ballots[other].stay and (gain := lean_gained(player, move)):
        if poll.ballots[other].lean + gain > 0:
            detail.append(words.about("evening-may-turn", **people))
        else:
            detail.append(words.about("evening-may-fall-short", **people))
    factors = [
        (
            words.feeling(other, move.target)
            if key == "liking"
            else _doubt_text(player, other)
            if key == "doubt"
            else words.about(f"evening-odds-{key}{'' if amount > 0 else '-against'}", **people),
            amount >= (1 if key == "liking" else 0),
        )
        for key, amount in favours.factors(player, move)
        if abs(amount) >= _WORTH_SHOWING or key == "liking"
    ]
    return Option(
        move,
        words.capital(words.about(f"evening-move-{move.kind}", **people)),
        words.sentences(*detail),
        refusal(player, move),
        favours.best_odds(player, move),
        [(words.capital(text), helps) for text, helps in factors],
        ripple,
        wins,
        warning,
    )


def _mind_text(player: Player, name: str) -> str:
    mind = player.minds[name]
    about = mind.about or player.plot.accused
    return player.words.about(f"evening-vote-mind-{mind.kind}", a=name, b=about)


def _doubt_text(player: Player, name: str) -> str:
    doubt = _mind_text(player, name)
    return player.words("evening-odds-doubt", b=player.words.who(name), doubt=doubt)
