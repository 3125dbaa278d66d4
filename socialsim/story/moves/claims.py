"""The hearing's moves: naming a suspect, and calling someone to swear to a note."""

from collections.abc import Iterator

from socialsim import Rumor
from socialsim.story.accounts import clash
from socialsim.story.case import DOUBTS
from socialsim.story.circles import friends_of
from socialsim.story.deduction import is_fair, standing_accounts
from socialsim.story.doubts import (
    answer,
    change_minds,
    family_of,
    hear_of_affair,
    holding,
    may_turn,
    promises_broken_by,
)
from socialsim.story.hearing import deny, is_proved, lies_exposed, named
from socialsim.story.moves.deeds import tellable
from socialsim.story.moves.rule import Move, Result, Rule, no
from socialsim.story.notebook import Note, find_note, lies, notes, set_going, shown_by
from socialsim.story.player import UNFRIENDLY, Player
from socialsim.story.plot import Claim, culprit_of, voters

_LIAR_MARGIN = 6.0
"""How much more willing someone must be to stand behind a story that the player made up."""


def swears(player: Player, name: str, *, to_a_lie: bool = False) -> bool:
    """Whether someone would stand up at the hearing."""
    rules = player.plot.hearing
    if rules is None or name in player.wronged:
        return False
    if rules.request is None:
        return True
    if to_a_lie:
        return player.would(name, rules.request).margin >= _LIAR_MARGIN
    promised = (each.get("other") for each in player.made("vouch") if each.get("well"))
    if name in promised:
        return True
    glad_to = player.is_for_accused(name) and player.regard(name) not in UNFRIENDLY
    return glad_to or bool(player.would(name, rules.request))


def backer_of(player: Player, note: Note) -> str:
    """No suspect repeats an admission, so for that the village has only the player's word."""
    own_word = note.version and note.speaker in player.plot.suspects
    return player.name if own_word else note.speaker or ""


def _sworn(player: Player) -> list[Rumor]:
    return [player.society.rumor(each["rumor"]) for each in player.made("claim") if "rumor" in each]


def callable_notes(player: Player) -> list[Note]:
    """All that could be said, each with who would have to swear to it as its `speaker`."""
    society, plot = player.society, player.plot
    if plot.hearing is None or plot.accused is None:
        return []
    own = f"account:{named(player)}:0", f"account:{plot.accused}:0"
    found = [note for note in standing_accounts(player) if note.id not in own]
    found += [note for note in tellable(player) if note.speaker and note not in found]
    parties = plot.accused, plot.accuser, named(player)
    others = [name for name in voters(society, plot) if name not in parties]

    def best(names: list[str], *, lie: bool) -> str:
        return max(
            names or others, key=lambda n: (swears(player, n, to_a_lie=lie), society.standing(n))
        )

    if kind := plot.hearing.plea:
        pleaded = [rumor.target or "" for rumor in _sworn(player) if rumor.kind == kind]
        friends = [name for name in others if society.affinity(name, plot.accused) > 0]
        plea = Claim(actor=plot.accused, kind=kind, target=best(pleaded or friends, lie=False))
        text = player.words.sentences(player.words.claim(plea))
        found.insert(0, Note("plea", "plea", plea.target, text, plot.accused, claim=plea))
    # Nobody swears to a lie unless the story says what it takes.
    for lie in lies(player) if plot.hearing.request else ():
        foes = [name for name in others if society.affinity(name, lie.people[0]) < 0]
        found.append(lie._replace(speaker=best(foes, lie=True)))
    return found


def called_note(player: Player, move: Move) -> Note | None:
    fitting = (note for note in callable_notes(player) if backer_of(player, note) == move.target)
    return next((note for note in fitting if note.id == move.note), None)


def _claims(player: Player, _target: str) -> Iterator[Move]:
    return (Move("claim", backer_of(player, note), note=note.id) for note in callable_notes(player))


def _unbacked(player: Player, move: Move) -> str | None:
    if (note := called_note(player, move)) is None:
        return no(player, "note", move)
    heard = [Claim(actor=r.actor, kind=r.kind, target=r.target or "") for r in _sworn(player)]
    # Whatever was tried against the first story may be tried against the second.
    called = [each for each in player.made("claim") if each.get("note") == note.id]
    spent = any(each.get("exposed", 0) == lies_exposed(player) for each in called)
    # Their own admission is what they fall back on.
    spent |= bool(lies_exposed(player) and note.version and note.speaker == named(player))
    spent |= bool(called) and is_proved(player)
    if note.claim in heard or spent:
        return no(player, "twice", move)
    case, suspect = player.plot.case, named(player)
    first = (
        case and suspect and not (case.defences or lies_exposed(player) or shown_by(player, note))
    )
    if first and note.speaker != suspect and not is_fair(player, note, suspect or ""):
        return no(player, "fair", Move("claim", move.target, suspect))
    if not swears(player, move.target, to_a_lie=note.kind == "lie"):
        return no(player, "forgiving" if move.target in player.wronged else "oath", move)
    return None


def _tell_the_ring(player: Player, teller: str, rumor: int) -> None:
    told = player.society.rumor(rumor)
    for name in voters(player.society, player.plot):
        if name != teller and (told.true or name != told.actor):
            player.society.tell(teller, name, rumor)


def _claim(player: Player, result: Result) -> None:
    backer, note = result.move.target, called_note(player, result.move)
    assert note is not None
    result.audience = [name for name in voters(player.society, player.plot) if name != backer]
    result.facts["exposed"], true = lies_exposed(player), note.kind != "lie"
    claims = shown_by(player, note)
    for claim in claims:
        answer(player, note, [claim], believers(player, note, claim))
    hear_of_affair(player, note, result.audience)
    claims += _break_story(player, note, result)
    for claim in claims:
        result.rumor = set_going(player, claim, true, backer if true else player.name)
        set_going(player, claim, true, backer)
        _tell_the_ring(player, backer, result.rumor)
        if not true:
            deny(player, result.rumor, backer)
    result.went_well = result.facts["well"] = bool(claims) and true
    against = [claim.kind for claim in claims if true and claim.actor == named(player)]
    result.facts["against"] = against


def believers(player: Player, note: Note, claim: Claim) -> list[str]:
    """The friends of whoever swears to it; or everyone, for a scandal or an admission."""
    if note.kind == "secret" or (note.kind == "retraction" and claim.actor == note.speaker):
        return voters(player.society, player.plot)
    return list(friends_of(player.society, backer_of(player, note), player.name))


def gives_the_lie(player: Player, note: Note, suspect: str, broken: int) -> bool:
    """Whether a note seems to break what a suspect now says."""
    case = player.plot.case
    defence = case.defence(suspect, broken) if case else None
    if not (case and defence and note.account):
        return False
    if not broken:
        fair = note.speaker == suspect or bool(case.defences) or is_fair(player, note, suspect)
        return fair and clash(note.account, defence)
    first = find_note(player, next(e["note"] for e in player.made("claim") if "caught" in e))
    assert first and first.account
    # One trace is not two, whoever else saw it.
    same = case.defences and first.account.facts == note.account.facts
    return not same and note.speaker != suspect and clash(note.account, defence)


def fit_as_well(player: Player, note: Note, suspect: str) -> list[str]:
    """The other suspects whom none of the traces that have been called rules out."""
    called = [note, *(find_note(player, entry["note"]) for entry in player.made("claim"))]
    cleared = [each.account.clears for each in called if each and each.account]
    ruled_out = {name for names in cleared if suspect not in names for name in names}
    return [name for name in player.plot.suspects if name not in (suspect, *ruled_out)]


def _break_story(player: Player, note: Note, result: Result) -> list[Claim]:
    """The named falls back on a second story. If that breaks too, the village has its culprit."""
    plot, suspect, told = player.plot, named(player), lies_exposed(player)
    if suspect is None or not gives_the_lie(player, note, suspect, told):
        return []
    assert plot.case and plot.night and plot.accuser and plot.accused
    defence = plot.case.defence(suspect, told)
    if defence and defence.true:
        result.answer = "firm"
        return []
    if told and plot.case.known_for and (alike := fit_as_well(player, note, suspect)):
        result.answer, result.facts["alike"] = "alike", alike[0]
        return []
    result.answer = "cornered" if told else "opens"
    result.facts["caught"] = suspect
    if told:
        # Whoever took the liar's word no longer does.
        kinds = {plot.accuser: ("accuser", "smeared"), plot.case.witness: ("witness",)}
        won = holding(player, ("culprit", *kinds.get(suspect, ())))
        # So does whoever has just helped to prove it.
        helped = (entry for entry in player.made("claim") if {"caught", "alike"} & entry.keys())
        backers = [*(entry["target"] for entry in helped), result.move.target]
        won += holding(player, DOUBTS, (name for name in backers if name not in won))
        change_minds(player, [name for name in won if name != suspect], "proved", suspect)
        if may_turn(player, suspect):
            change_minds(player, [suspect], "exposed")
    kind = plot.night.second_account if told else plot.night.false_account
    return [Claim(actor=suspect, kind=kind, target=plot.accused)]


def _suspects(player: Player, _target: str) -> Iterator[Move]:
    """Those who are known to have had a motive."""
    plot = player.plot
    pointed_at = {name for note in notes(player) if note.kind != "hint" for name in note.people}
    return (Move("name", name) for name in plot.suspects if name in pointed_at)


def _no_naming(player: Player, move: Move) -> str | None:
    if player.made("name") or player.made("claim"):
        return no(player, "naming", move)
    return None if move in _suspects(player, "") else no(player, "grounds", move)


def _name(player: Player, result: Result) -> None:
    """Whether it was the right name comes out only when the hearing closes."""
    plot, suspect = player.plot, result.move.target
    assert plot.mystery and plot.accused
    claim = Claim(actor=suspect, kind=plot.mystery.crime, target=plot.accused)
    result.audience = voters(player.society, plot)
    result.rumor = set_going(
        player, claim, suspect == culprit_of(player.society, plot), player.name
    )
    _tell_the_ring(player, player.name, result.rumor)
    for broken in promises_broken_by(player, suspect):
        change_minds(player, broken.outcome.wins, "slighted")
    change_minds(player, family_of(player, suspect), "offended", suspect)
    change_minds(player, [suspect] * may_turn(player, suspect), "named")


CLAIM = Rule(_claim, _unbacked, _claims)
NAME = Rule(_name, _no_naming, _suspects)
