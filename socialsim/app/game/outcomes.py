"""The placard that ends a move's scene. Only news gets one; the rest shows on the board."""

from collections.abc import Callable, Sequence
from functools import partial

from socialsim.app.game.facts import Facts
from socialsim.app.game.lineup import lineup
from socialsim.app.game.sheets import Placard
from socialsim.app.game.signs import BANISH, STAY
from socialsim.story.moves import Move, Result
from socialsim.story.notebook import Note, has_retracted
from socialsim.story.recap import favour_line


def outcome_placard(
    facts: Facts, result: Result, wins: Sequence[str], queue: Callable[[Move], None]
) -> Placard | None:
    """`wins` are the votes that the move promised, and `queue` takes a move to make next."""
    if result.move.kind == "bottle":
        return lineup(facts.player)
    words = facts.words
    if result.move.kind == "custom" and result.went_well and not result.turned:
        return None
    make = partial(Placard, words, turned=result.turned)
    free = words("window-free") if "free" in result.facts and result.went_well else ""
    if result.answer == "cornered":
        key = "window-cornered-again" if facts.evening.plot.earlier else "window-cornered-detail"
        line = words.about(key, a=result.move.target)
        return make(words("window-cornered"), line, colour=STAY, sound="note")
    if result.notes:
        said, story = result.notes[0], _story_beside(facts, result.notes[0])
        use = [_use_of(facts, note) for note in result.notes if note.kind == "secret"]
        use += [words("window-use-kindness") for note in result.notes if note.kind == "kindness"]
        if story is None:
            noted = make(words("window-noted"), free, *use, notes=result.notes, sound="note")
            noted.repeats = not (free or use or result.turned)
            return noted
        challenge = Move("confront", story.speaker or "", note=said.id)
        label = words.about("window-challenge", a=story.speaker)
        # At midnight there is no time left for it.
        offer = (label, partial(queue, challenge)) if facts.player.moves_left else None
        return make(
            words("window-compare"), free, notes=[story, said], sound="note", challenge=offer
        )
    if result.went_well is False:
        whom = result.move.other or result.move.target
        why = words.about(f"window-{result.answer}", a=whom) if result.answer else ""
        if result.move.other and not why:
            why = words.sentences(favour_line(facts.player, facts.player.diary[-1]))
        if "free" in result.facts:
            return make(words("window-clash"), why, sound="note")
        return make(words("window-went-wrong"), why, colour=BANISH, sound="exposed")
    if not result.turned and not (wins and result.went_well):
        return None
    later = [name for name in wins if name not in result.turned]
    line = words("window-will-follow", names=words.listed(later)) if later else ""
    won = any(result.turned.values()) or bool(later)
    title = words("window-went-well" if won else "window-turned")
    return make(title, line, colour=STAY if won else BANISH, sound="stay" if won else "banish")


def _use_of(facts: Facts, secret: Note) -> str:
    plot, (doer,) = facts.evening.plot, secret.people
    key = "window-use-accuser" if doer == plot.accuser else "window-use-witness"
    return facts.words.about(key, a=doer) if plot.case else ""


def _story_beside(facts: Facts, note: Note) -> Note | None:
    """A suspect's standing story that names a note's speaker, or whom the note names."""
    plot = facts.evening.plot
    if plot.case and note.id == plot.case.keepers_note and not has_retracted(facts.player):
        return next(each for each in facts.notes if each.id == "sighting")
    if note.account is None or note.speaker in plot.suspects or (plot.case and plot.case.defences):
        return None
    if facts.player.cornered:
        return None
    stories = [
        n for n in facts.notes if n.speaker in plot.suspects and n.account and not n.withdrawn
    ]
    linked = [n for n in stories if note.speaker in n.people or n.speaker in note.people]
    # Whoever is pointed at matters most; then a second story; then the one that they speak of.
    return max(
        linked,
        key=lambda n: (n.speaker in note.people, n.version, n.speaker == note.topic),
        default=None,
    )
