"""One recipe for every evening. If it wins often, the game needs no thought."""

from collections.abc import Iterator, Sequence

from socialsim.story.bots.looking import allies, doubters
from socialsim.story.bots.sleuthing import best_claim
from socialsim.story.deduction import contradicts, standing_accounts
from socialsim.story.leads import keepers
from socialsim.story.moves import Move, choices, favours, first_allowed
from socialsim.story.notebook import notes
from socialsim.story.player import Player

RECIPE = (
    *("ask", "gift", "ask", "gift", "ask", "confront", "tell"),
    *("mediate", "mediate", "plead", "plead", "invite", "invite"),
    *("introduce", "introduce", "praise", "praise"),
)


def rote(player: Player, recipe: Sequence[str] = RECIPE) -> Move | None:
    """The recipe's moves in turn. One that cannot be made gives way to the next, or to a plea."""
    if player.at_hearing:
        return _accuse(player) or best_claim(player)
    steps = list(recipe)
    for entry in player.diary:
        if entry["kind"] in steps:
            steps.remove(entry["kind"])
    kinds = (kind for kind in dict.fromkeys((*steps, "plead")) if kind in player.offers)
    return first_allowed(player, (move for kind in kinds for move in _obvious(player, kind)))


def _accuse(player: Player) -> Move | None:
    """Whichever suspect was first contradicted."""
    heard = standing_accounts(player)
    stories = [note for note in heard if note.speaker in player.plot.suspects]
    doubted = (own.speaker or "" for note in heard for own in stories if contradicts(note, own))
    return first_allowed(player, (Move("name", name) for name in doubted))


def _obvious(player: Player, kind: str) -> Iterator[Move]:
    """Whoever comes first to mind: a keeper, a suspect's companion, the nearest to turning."""
    plot, order = player.plot, doubters(player)
    secretive = [
        *(plot.case.experts[:1] or [plot.case.keeper] if plot.case else []),
        *(lead.name for lead in keepers(player)),
    ]
    if kind in favours.KINDS:
        askers = [plot.accused or ""] if kind == "mediate" else allies(player)
        yield from (Move(kind, asker, other) for other in order for asker in askers)
    elif kind == "confront" and plot.case:
        yield Move(kind, plot.case.witness, note=plot.case.keepers_note)
    else:
        company = [
            n.people[0] for n in notes(player) if plot.case and n.people and n.kind != "motive"
        ]
        everyone = {"ask": [*secretive, *company, *order], "gift": secretive}.get(kind, order)
        for name in everyone:
            moves = [m for m in choices(player, kind, name) if "lie:" not in (m.note or "")]
            yield from sorted(moves, key=lambda move: -player.taste(name, move.item))
