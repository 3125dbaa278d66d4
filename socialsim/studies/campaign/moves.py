"""What a game master can do to a campaign. Each move changes a table and returns its entry."""

import heapq
from collections.abc import Iterator, Sequence
from itertools import count, islice

from socialsim.errors import SocialSimError
from socialsim.events import Event
from socialsim.society import Society
from socialsim.story.timing import moment_of
from socialsim.studies.attraction.cast import labels_of
from socialsim.studies.campaign.picture import MANNER
from socialsim.studies.campaign.store import Entry
from socialsim.studies.campaign.table import Table
from socialsim.systems.attraction.data import Milestone
from socialsim.systems.deeds.reports import DeedDone
from socialsim.values import SECONDS_PER_DAY, ZoneKind

Told = tuple[str, Sequence[Event]]


def attract(table: Table, a: str, b: str, secret: bool | None) -> Entry:
    source, target = _labels(table, a, b)
    known = (a, b) in table.public_picture().attractions
    if secret is None:
        holds = (a, b) in table.true_picture().attractions
        secret = (a, b) in table.secret_attractions or (holds and not known)
    if not secret:
        table.secret_attractions.discard((a, b))
    elif not known:
        # One that the players know of stays in the handout: its vanishing would be a sign.
        table.secret_attractions.add((a, b))

    def change(society: Society) -> Told:
        return f"{source} attracts {target}.", society.set_attraction(a, b)

    return table.happen("attract", change, secret=secret, attraction=(a, b))


def end(table: Table, a: str, b: str, secret: bool | None) -> Entry:
    source, target = _labels(table, a, b)
    known = (a, b) in table.public_picture().attractions
    holding = table.true_picture().attractions
    if not known and (a, b) not in holding:
        hint = f" {target} attracts {source}: swap the names." if (b, a) in holding else ""
        raise SocialSimError(f"{source} does not attract {target}, so nothing can end.{hint}")

    def change(society: Society) -> Told:
        return f"{source} no longer attracts {target}.", society.set_attraction(a, b, False)

    secret = not known if secret is None else secret
    return table.happen("end", change, secret=secret, attraction=(a, b))


def feel(table: Table, a: str, b: str, affinity: float, secret: bool | None) -> Entry:
    _labels(table, a, b)
    secret = (a, b) in table.secret_feelings if secret is None else secret
    (table.secret_feelings.add if secret else table.secret_feelings.discard)((a, b))

    def change(society: Society) -> Told:
        events = society.set_affinity(a, b, affinity)
        return f"{_feeling(society, a, b)}.", events

    return table.happen("feel", change, secret=secret, feeling=(a, b))


def deed(
    table: Table, actor: str, kind: str, target: str, witnesses: Sequence[str], secret: bool
) -> Entry:
    def change(society: Society) -> Told:
        events = society.act(actor, kind, target, witnesses)
        done = next(event for event in events if isinstance(event, DeedDone))
        labels = labels_of(society)
        seen = ", ".join(labels[name] for name in done.witnesses)
        return f"{done.text}, in front of {seen}." if seen else f"{done.text}.", events

    return table.happen("deed", change, secret=secret)


def reveal_attraction(table: Table, a: str, b: str) -> Entry:
    source, target = _labels(table, a, b)
    holds = (a, b) in table.true_picture().attractions
    if holds == ((a, b) in table.public_picture().attractions):
        fact = "attracts" if holds else "does not attract"
        raise SocialSimError(
            f"{source} {fact} {target}, and the handout agrees: there is nothing to reveal. "
            "For a feeling, add --feeling."
        )
    table.secret_attractions.discard((a, b))

    def change(society: Society) -> Told:
        fact = "attracts" if holds else "does not attract"
        unchanged = society is table.truth
        events = [] if unchanged else society.set_attraction(a, b, holds)
        return f"It comes out that {source} {fact} {target}.", events

    return table.happen("reveal", change, secret=False, attraction=(a, b))


def reveal_feeling(table: Table, a: str, b: str) -> Entry:
    source, target = _labels(table, a, b)
    true = table.truth.why(a, b)
    if true.zone == ZoneKind.CLEAR:
        raise SocialSimError(f"{source} has no feeling toward {target} to reveal.")
    table.secret_feelings.discard((a, b))

    def change(society: Society) -> Told:
        if society is table.appearance:
            for variable, value in true.variables.items():
                society.set_variable(a, b, variable, value)
        return f"It comes out that {_feeling(society, a, b)}.", []

    return table.happen("reveal", change, secret=False, feeling=(a, b))


def join(table: Table, name: str, label: str | None) -> Entry:
    def change(society: Society) -> Told:
        return f"{society.label(society.add(name, label))} joins the cast.", []

    return table.happen("join", change, secret=False)


def leave(table: Table, name: str) -> Entry:
    def change(society: Society) -> Told:
        return f"{society.label(name)} leaves the cast.", society.remove(name)

    return table.happen("leave", change, secret=False)


def note(table: Table, text: str, secret: bool) -> Entry:
    if not isinstance(text, str) or not text.strip():
        raise SocialSimError(f"A note needs some words, not {text!r}.")
    # Bytes that a shell could not decode arrive as surrogates, which no file can hold.
    words = text.encode(errors="replace").decode().strip()
    return table.happen("note", lambda _: (words, []), secret=secret)


def milestone(table: Table) -> Entry:
    schedules = map(_occasions, table.truth.definitions(Milestone).values())
    occasion = next(islice(heapq.merge(*schedules), table.milestones, None), None)
    table.milestones += 1
    text = f"Milestone {table.milestones}{f': {occasion[1]}' if occasion else ''}."
    return table.happen("milestone", lambda society: (text, society.milestone()), secret=False)


def _occasions(planned: Milestone) -> Iterator[tuple[float, str]]:
    """When a scene's milestone falls, in seconds, and what it is called."""
    first, apart = moment_of(planned), (planned.every_days or 0) * SECONDS_PER_DAY
    for repeat in count() if apart else [0]:
        yield first + repeat * apart, planned.label or planned.name


def _labels(table: Table, a: str, b: str) -> tuple[str, str]:
    """Asking the society first has it refuse a name that it does not know."""
    names = [table.truth.person(name).name for name in (a, b)]
    labels = labels_of(table.truth)
    return labels[names[0]], labels[names[1]]


def _feeling(society: Society, a: str, b: str) -> str:
    labels = labels_of(society)
    return f"{labels[a]} is {MANNER[society.zone(a, b)]} {labels[b]}"
