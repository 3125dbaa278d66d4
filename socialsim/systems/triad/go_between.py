"""Names the go-between behind what the triad system did to a tie."""

from socialsim.features import Context, Message
from socialsim.rules.zones import BLACK, GREEN


def name_go_between(context: Context, row: int, amount: float) -> dict[Message, float]:
    """The one whose `ab * bc` pulls hardest in the direction of `amount`."""
    ties, cells, acts = context.ties, context.ties.cells, context.people.cells.acts
    find, affinity, target, other = ties.find, cells.affinity, cells.target, cells.target[row]
    strongest, toward_via, toward_b = 0.0, -1, -1
    for first in ties.rows_of(cells.source[row]).tolist():
        # Row -1 is blank.
        pull = affinity[first] * affinity[second := find(target[first], other)] * amount
        # What systems made an idle player feel pulls on nobody.
        if pull > strongest and (acts[target[first]] or cells.host_set[second]):
            strongest, toward_via, toward_b = pull, first, second
    if not strongest:
        return {}
    who = "friend" if cells.zone[toward_via] <= GREEN else "other"
    feels = "likes" if cells.affinity[toward_b] > 0 else "dislikes"
    if cells.affinity[toward_via] < 0:
        who = "foe"
    elif feels == "dislikes" and cells.zone[toward_b] == BLACK:
        feels = "loathes"
    via = context.people.by_slot[cells.target[toward_via]]
    return {Message(f"triad.{who}_{feels}", via=via): 1.0}
