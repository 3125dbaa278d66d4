"""What a game master can do to a campaign. Each move changes its state and returns its entry."""

import heapq
from collections.abc import Iterator, Sequence
from itertools import count, islice

from socialsim.errors import SocialSimError
from socialsim.events import Event
from socialsim.society import Society
from socialsim.story.timing import moment_of
from socialsim.studies.attraction.cast import labels_of
from socialsim.studies.campaign.picture import MANNER, tell_bond
from socialsim.studies.campaign.state import CampaignState
from socialsim.studies.campaign.store import Entry
from socialsim.systems import death
from socialsim.systems.attraction.data import Milestone
from socialsim.systems.deeds.kinds import DeedKind
from socialsim.systems.deeds.reports import DeedDone
from socialsim.values import SECONDS_PER_DAY, ZoneKind

Told = tuple[str, Sequence[Event]]


def attract(state: CampaignState, a: str, b: str, secret: bool | None) -> Entry:
    source, target = _labels(state, a, b)
    known = (a, b) in state.public_picture().attractions
    if secret is None:
        holds = (a, b) in state.true_picture().attractions
        secret = (a, b) in state.secret_attractions or (holds and not known)
    if not secret:
        state.secret_attractions.discard((a, b))
    elif not known:
        # One that the players know of stays in the handout: its vanishing would be a sign.
        state.secret_attractions.add((a, b))

    def change(society: Society) -> Told:
        return f"{source} attracts {target}.", society.set_attraction(a, b)

    return state.happen("attract", change, secret=secret, attraction=(a, b))


def end(state: CampaignState, a: str, b: str, secret: bool | None) -> Entry:
    source, target = _labels(state, a, b)
    known = (a, b) in state.public_picture().attractions
    holding = state.true_picture().attractions
    if not known and (a, b) not in holding:
        hint = f" {target} attracts {source}: swap the names." if (b, a) in holding else ""
        raise SocialSimError(f"{source} does not attract {target}, so nothing can end.{hint}")

    def change(society: Society) -> Told:
        return f"{source} no longer attracts {target}.", society.set_attraction(a, b, False)

    secret = not known if secret is None else secret
    return state.happen("end", change, secret=secret, attraction=(a, b))


def feel(state: CampaignState, a: str, b: str, affinity: float, secret: bool | None) -> Entry:
    _labels(state, a, b)
    secret = (a, b) in state.secret_feelings if secret is None else secret
    (state.secret_feelings.add if secret else state.secret_feelings.discard)((a, b))

    def change(society: Society) -> Told:
        events = society.set_affinity(a, b, affinity)
        return f"{_feeling(society, a, b)}.", events

    return state.happen("feel", change, secret=secret, feeling=(a, b))


def deed(
    state: CampaignState, actor: str, kind: str, target: str, witnesses: Sequence[str], secret: bool
) -> Entry:
    # A scene may have its own "kill", which is a deed like any other.
    of_death = list(death.FEATURE.defaults() if death.FEATURE.defaults else ())
    if isinstance(kind, str) and state.truth.definitions(DeedKind).get(kind) in of_death:
        raise SocialSimError("Record a death with `campaign die NAME`, and --killer if it has one.")

    def change(society: Society) -> Told:
        events = society.act(actor, kind, target, witnesses)
        done = next(event for event in events if isinstance(event, DeedDone))
        labels = labels_of(society)
        seen = ", ".join(labels[name] for name in done.witnesses)
        return f"{done.text}, in front of {seen}." if seen else f"{done.text}.", events

    return state.happen("deed", change, secret=secret)


def die(
    state: CampaignState, name: str, killer: str | None, witnesses: Sequence[str], secret: bool
) -> Entry:
    """The death is always public. If it is `secret`, the players do not learn of the killer."""

    def change(society: Society) -> Told:
        slayer = None if secret and society is state.appearance else killer
        events, labels = society.die(name, killer=slayer, witnesses=witnesses), labels_of(society)
        return (
            f"{labels[slayer]} kills {labels[name]}." if slayer else f"{labels[name]} dies.",
            events,
        )

    before = state.true_picture()
    entry = state.happen("die", change, secret=False)
    if secret:
        state.hide_changes_since(before)
    return entry


def reveal_bond(state: CampaignState, a: str, b: str) -> Entry:
    source, target = _labels(state, a, b)
    known = state.appearance.bonds(a)
    hidden = [bond for bond in state.truth.bonds(a) if bond.target == b and bond not in known]
    if not hidden:
        raise SocialSimError(f"{source} has no secret bond with {target} to reveal.")

    def change(society: Society) -> Told:
        for bond in hidden if society is state.appearance else ():
            # A tie that the players know of is the whole feeling already.
            shown = [t for t in (*society.ties(a), *society.ties(b)) if t.target in (a, b)]
            society.set_bond(a, bond.kind, b)
            for tie in shown:
                society.set_affinity(tie.source, tie.target, tie.affinity)
        told = " and ".join(tell_bond(bond, labels_of(society)) for bond in hidden)
        return f"It comes out that {told}.", []

    return state.happen("reveal", change, secret=False)


def reveal_attraction(state: CampaignState, a: str, b: str) -> Entry:
    source, target = _labels(state, a, b)
    holds = (a, b) in state.true_picture().attractions
    if holds == ((a, b) in state.public_picture().attractions):
        fact = "attracts" if holds else "does not attract"
        raise SocialSimError(
            f"{source} {fact} {target}, and the handout agrees: there is nothing to reveal. "
            "For a feeling, add --feeling; for a bond, --bond."
        )
    state.secret_attractions.discard((a, b))

    def change(society: Society) -> Told:
        fact = "attracts" if holds else "does not attract"
        unchanged = society is state.truth
        events = [] if unchanged else society.set_attraction(a, b, holds)
        return f"It comes out that {source} {fact} {target}.", events

    return state.happen("reveal", change, secret=False, attraction=(a, b))


def reveal_feeling(state: CampaignState, a: str, b: str) -> Entry:
    source, target = _labels(state, a, b)
    true = state.truth.why(a, b)
    if true.zone == ZoneKind.CLEAR:
        raise SocialSimError(f"{source} has no feeling toward {target} to reveal.")
    state.secret_feelings.discard((a, b))

    def change(society: Society) -> Told:
        if society is state.appearance:
            for variable, value in true.variables.items():
                society.set_variable(a, b, variable, value)
        return f"It comes out that {_feeling(society, a, b)}.", []

    return state.happen("reveal", change, secret=False, feeling=(a, b))


def join(state: CampaignState, name: str, label: str | None) -> Entry:
    def change(society: Society) -> Told:
        return f"{society.label(society.add(name, label))} joins the cast.", []

    return state.happen("join", change, secret=False)


def leave(state: CampaignState, name: str) -> Entry:
    def change(society: Society) -> Told:
        return f"{society.label(name)} leaves the cast.", society.remove(name)

    return state.happen("leave", change, secret=False)


def note(state: CampaignState, text: str, secret: bool) -> Entry:
    if not isinstance(text, str) or not text.strip():
        raise SocialSimError(f"A note needs some words, not {text!r}.")
    # Bytes that a shell could not decode arrive as surrogates, which no file can hold.
    words = text.encode(errors="replace").decode().strip()
    return state.happen("note", lambda _: (words, []), secret=secret)


def milestone(state: CampaignState) -> Entry:
    schedules = map(_occasions, state.truth.definitions(Milestone).values())
    occasion = next(islice(heapq.merge(*schedules), state.milestones, None), None)
    state.milestones += 1
    text = f"Milestone {state.milestones}{f': {occasion[1]}' if occasion else ''}."
    return state.happen("milestone", lambda society: (text, society.milestone()), secret=False)


def _occasions(planned: Milestone) -> Iterator[tuple[float, str]]:
    """When a scene's milestone falls, in seconds, and what it is called."""
    first, apart = moment_of(planned), (planned.every_days or 0) * SECONDS_PER_DAY
    for repeat in count() if apart else [0]:
        yield first + repeat * apart, planned.label or planned.name


def _labels(state: CampaignState, a: str, b: str) -> tuple[str, str]:
    """Asking the society first has it refuse a name that it does not know."""
    names = [state.truth.person(name).name for name in (a, b)]
    labels = labels_of(state.truth)
    return labels[names[0]], labels[names[1]]


def _feeling(society: Society, a: str, b: str) -> str:
    labels = labels_of(society)
    return f"{labels[a]} is {MANNER[society.zone(a, b)]} {labels[b]}"
