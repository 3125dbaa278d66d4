"""Names the go-between behind what the triad system did to a tie."""

from socialsim.features import Context, Message
from socialsim.rules.zones import BLACK, GREEN


def name_go_between(context: Context, row: int, amount: float) -> dict[Message, float]:
    """The one whose `ab * bc` pulls hardest in the direction of `amount`."""
    ties = context.ties
    first = ties.rows_of(ties.source.item(row))
    vias = ties.target[first]
    second = ties.find_many(vias, ties.target[row : row + 1])
    # Row -1 is blank. What systems made an idle player feel pulls on nobody.
    pulls = ties.affinity[first] * ties.affinity[second] * amount
    pulls *= context.people.acts[vias] | ties.host_set[second]
    if pulls.item(strongest := pulls.argmax()) <= 0:
        return {}
    toward_via, toward_b, cells = first.item(strongest), second.item(strongest), ties.cells
    who = "friend" if cells.zone[toward_via] <= GREEN else "other"
    feels = "likes" if cells.affinity[toward_b] > 0 else "dislikes"
    if cells.affinity[toward_via] < 0:
        who = "foe"
    elif feels == "dislikes" and cells.zone[toward_b] == BLACK:
        feels = "loathes"
    via = context.people.by_slot[cells.target[toward_via]]
    return {Message(f"triad.{who}_{feels}", via=via): 1.0}
