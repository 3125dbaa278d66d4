"""The old wrongs that give people cause, as the chronicle has them."""

from socialsim import ChronicleEntry, DeedKind, Society

_BREACHES = ("parting", "feud")


def wrongs_done_to(society: Society, name: str) -> dict[str | None, ChronicleEntry]:
    """By who did it: the worst that someone knows to have been done to them."""
    kinds, worst = society.definitions(DeedKind), dict[str | None, ChronicleEntry]()
    for entry in society.chronicle(name, known_by=name):
        harm = entry.kind in kinds and kinds[entry.kind].is_harmful and entry.target == name
        if entry.true and (harm or entry.kind in _BREACHES):
            doer = entry.actor if entry.target == name else entry.target
            if doer not in worst or entry.weight > worst[doer].weight:
                worst[doer] = entry
    return worst
