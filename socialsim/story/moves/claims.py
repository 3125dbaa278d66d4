"""The hearing's moves: naming a suspect, and calling someone to swear to a note."""

from collections.abc import Iterator

from socialsim import Rumor
from socialsim.story.hearing import deny, named
from socialsim.story.moves.rule import Move, Result, Rule, no
from socialsim.story.notebook import Note, lies, notes, set_going, shown_by
from socialsim.story.player import UNFRIENDLY, Player
from socialsim.story.plot import Claim, culprit_of, voters

_LIAR_MARGIN = 6.0
"""How much more willing someone must be to stand behind a story that the player made up."""


def swears(player: Player, name: str, *, to_a_lie: bool = False) -> bool:
    """Whether someone would stand up at the hearing."""
    rules = player.plot.hearing
    if rules is None or name in player.wronged:
        return False
    if to_a_lie:
        return player.would(name, rules.request).margin >= _LIAR_MARGIN
    # Whoever has been caught out cannot very well deny it.
    caught = (each["target"] for each in player.made("confront") if "version" in each)
    promised = (each.get("other") for each in player.made("vouch") if each.get("well"))
    if name == player.name or name in caught or name in promised:
        return True
    glad_to = player.is_for_accused(name) and player.regard(name) not in UNFRIENDLY
    return glad_to or bool(player.would(name, rules.request))


def backer_of(player: Player, note: Note) -> str:
    """No suspect repeats an admission, so for that the village has only the player's word."""
    own_word = note.version is not None and note.speaker in player.plot.suspects
    return player.name if own_word else note.speaker or ""


def _sworn(player: Player) -> list[Rumor]:
    return [player.society.rumor(each["rumor"]) for each in player.made("claim") if "rumor" in each]


def callable_notes(player: Player) -> list[Note]:
    """All that could be said, each with who would have to swear to it as its `speaker`."""
    society, plot = player.society, player.plot
    if plot.hearing is None or plot.accused is None:
        return []
    parties = plot.accused, plot.accuser, *(plot.suspects if plot.case else [named(player)])
    others = [name for name in voters(society, plot) if name not in parties]

    def best(names: list[str], *, lie: bool) -> str:
        return max(
            names or others, key=lambda n: (swears(player, n, to_a_lie=lie), society.standing(n))
        )

    pleaded = [rumor.target or "" for rumor in _sworn(player) if rumor.kind == plot.hearing.plea]
    friend = best(
        pleaded or [n for n in others if society.affinity(n, plot.accused) > 0], lie=False
    )
    plea = Claim(actor=plot.accused, kind=plot.hearing.plea, target=friend)
    text = player.words.sentences(player.words.claim(plea))
    found = [Note("plea", "plea", friend, text, plot.accused, claim=plea)]
    for note in notes(player):
        first_story = note.version == 0 and note.speaker in (*plot.suspects, plot.accused)
        testimony = note.version is not None and not (first_story or note.withdrawn)
        if (testimony and note.kind != "sighting") or note.rumor in player.secrets().values():
            found.append(note)
    for lie in lies(player):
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
    if note.claim in heard or any(each.get("note") == note.id for each in player.made("claim")):
        return no(player, "twice", move)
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
    shown = shown_by(player, note, named(player))
    for claim, true in shown:
        source = player.name if note.kind == "lie" else backer
        result.rumor = set_going(player, claim, true, source)
        set_going(player, claim, true, backer)
        _tell_the_ring(player, backer, result.rumor)
        if not true:
            deny(player, result.rumor, backer)
    result.went_well = bool(shown) and all(true for _, true in shown)
    against = [claim.kind for claim, true in shown if true and claim.actor == named(player)]
    result.facts |= {"well": result.went_well, "against": against}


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


CLAIM = Rule(_claim, _unbacked, _claims)
NAME = Rule(_name, _no_naming, _suspects)
