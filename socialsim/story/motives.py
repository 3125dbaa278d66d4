"""The old wrongs that give people cause, as the chronicle has them."""

from socialsim import ChronicleEntry, DeedKind, Society
from socialsim.story.plot import Plot
from socialsim.story.words import StoryWords

_BREACHES = ("parting", "feud")


def is_vague(wrong: ChronicleEntry | None) -> bool:
    """“You betrayed me” leaves a player asking how, and a parting or a feud has two sides."""
    return wrong is not None and wrong.kind in ("betray", *_BREACHES)


def _rank(wrong: ChronicleEntry) -> float:
    return wrong.weight / (2 if is_vague(wrong) else 1)


def wrongs_done_to(society: Society, name: str) -> dict[str | None, ChronicleEntry]:
    """By who did it: the worst that someone knows to have been done to them."""
    kinds, worst = society.definitions(DeedKind), dict[str | None, ChronicleEntry]()
    for entry in society.chronicle(name, known_by=name):
        harm = entry.kind in kinds and kinds[entry.kind].is_harmful and entry.target == name
        if entry.true and (harm or entry.kind in _BREACHES):
            doer = entry.actor if entry.target == name else entry.target
            if doer not in worst or _rank(entry) >= _rank(worst[doer]):
                worst[doer] = entry
    return worst


def victim_of(plot: Plot, suspect: str) -> str:
    """Whom a suspect would have meant to harm."""
    framing = plot.case and suspect in (plot.accuser, plot.case.witness)
    return (plot.accused if framing else plot.accuser) or ""


def motive_of(society: Society, plot: Plot, suspect: str, *, in_full: bool = False) -> str:
    victim = victim_of(plot, suspect)
    if plot.case and (design := plot.case.designs.get(suspect)):
        return StoryWords(society).about(f"evening-design-{design}", a=suspect, b=victim)
    if wrong := wrongs_done_to(society, suspect).get(victim):
        return society.retell(wrong.id) if in_full else wrong.text
    return society.why(suspect, victim).brief
