"""An entry and what led to it, as a paragraph."""

import itertools
from collections import Counter
from typing import Any

from socialsim.asking.chronicle.clauses import clause, people_named
from socialsim.asking.chronicle.viewpoint import Viewpoint, in_order
from socialsim.engine.agents import GONE, Agent
from socialsim.inputs import checks
from socialsim.inputs.errors import SocialSimError
from socialsim.languages.nouns import Noun
from socialsim.outputs.values import SECONDS_PER_DAY
from socialsim.state.bonds import BondKind
from socialsim.state.context import Context
from socialsim.state.deed_kinds import WEIGHTY
from socialsim.state.happenings import Happening
from socialsim.state.phrases import bond_name, joined, noun, pronoun, say, sentence, words_for
from socialsim.state.stakes import open_bonds
from socialsim.state.turn_kinds import (
    BIRTH,
    COURTSHIP,
    DISCOVERY,
    ENMITY,
    PARTING,
    QUARREL,
    WEDDING,
)

_MOST_SENTENCES, _PROMPT_DAYS = 6, 30
_NEAR_KIN = ("child", "parent", "sibling", "grandchild")
_MOTIVES_TOLD = (
    *("jealousy", "revenge", "grudge", "anger", "spite", "secret", "leverage", "defence"),
    *("gratitude", "loyalty", "remorse", "pity", "discontent", "hurt", "enmity"),
)


def retell(context: Context, id: int, *, known_by: str | None = None) -> str:
    """An entry of the chronicle and what led to it, as a paragraph with no figures."""
    view = Viewpoint(context, known_by)
    story, sentences = _story(view, _find(view, id, known_by)), []
    before: Happening | None = None
    named: list[Agent] = []
    last_named: list[Agent] = []
    for _, alike in itertools.groupby(story, lambda e: (e.kind.name, e.actor, e.target, e.true)):
        entry, *again = alike
        people = people_named(view, entry, follows=before)
        nouns = _pronouns(context, people, last_named)
        for newcomer in (each for each in people[:2] if each not in named):
            # "His daughter" is of someone in the last sentence, or of this one's subject.
            nearby = last_named if newcomer is people[0] else people[:1]
            if introduced := _introduced(view, entry, newcomer, named, nearby):
                nouns |= {newcomer: introduced}
                break
        text = clause(view, entry, nouns, follows=before)
        if again:
            text = say(context, "brief-times", text=text, count=len(again) + 1)
        if before:
            text = _when(
                context, before, entry, _why(view, story[: story.index(entry)], entry, text)
            )
        sentences.append(sentence(context, text, people))
        before, named, last_named = [entry, *again][-1], named + people, people
    return joined(context, "list-sentences", sentences)


def _find(view: Viewpoint, number: int, known_by: str | None) -> Happening:
    happenings, wanted = view.context.happenings, checks.whole("An entry's id", number)
    found = happenings.chronicle.get(wanted) or happenings.by_id.get(wanted)
    found = found or next((each for each in view.entries() if each.id == wanted), None)
    if found is None or not view.knows(found):
        whose = "" if known_by is None else f" that {known_by!r} knows of"
        raise SocialSimError(f"There is no entry {wanted}{whose}. Pass an id from chronicle().")
    return found


def _story(view: Viewpoint, entry: Happening) -> list[Happening]:
    """It, its causes, and a thread of what led to those."""
    if entry.kind.role == "death":
        entry = next((c for c in view.causes(entry) if c.kind.role == "killing"), entry)
    found, latest = {entry}, [entry]
    for depth in range(_MOST_SENTENCES):
        causes = [c for each in latest for c in _worth_telling(view, each, is_last=not depth)]
        latest = [each for each in dict.fromkeys(causes) if each not in found]
        # A discovery means nothing without what was found out.
        latest += [c for each in latest if each.kind == DISCOVERY for c in view.causes(each)]
        if depth and len(found.union(latest)) > _MOST_SENTENCES:
            break
        found.update(latest)
    return sorted(found, key=in_order)


def _worth_telling(view: Viewpoint, entry: Happening, *, is_last: bool) -> list[Happening]:
    """Further back, only the weightiest cause, and only while it stays among these families."""
    causes = view.causes(entry)
    if is_last or not causes or entry.motive in ("secret", "leverage"):
        weighty = [each for each in causes if each.weight >= WEIGHTY]
        return weighty if len(weighty) > 1 else causes
    if entry.weight < WEIGHTY:
        # Who began a round of insults is no story.
        causes = [each for each in causes if each.weight >= WEIGHTY]
    family, own = view.context.bonds.open_family, view.parties(entry)

    def is_close(person: Agent) -> bool:
        return any(
            person is each or family.kinship(person.serial, each.serial) in _NEAR_KIN
            for each in own
        )

    close = [c for c in causes if entry.kind == DISCOVERY or all(map(is_close, view.parties(c)))]
    close = close or [each for each in causes if each.kind == DISCOVERY or each.kind.romantic]
    return [max(close, key=lambda each: (each.weight, each.id))] if close else []


def _pronouns(context: Context, people: list[Agent], last_named: list[Agent]) -> dict[Agent, Noun]:
    """For whoever was in the last sentence, unless it could be taken for another there."""
    sharing = Counter(noun(context, each).pronouns for each in {*people, *last_named})
    clear = (each for each in people if sharing[noun(context, each).pronouns] == 1)
    return {each: pronoun(context, each) for each in clear if each in last_named}


def _introduced(
    view: Viewpoint, entry: Happening, person: Agent, named: list[Agent], last_named: list[Agent]
) -> Noun | None:
    """Such as "Ann's husband Bo", for a newcomer to the story."""
    context = view.context
    family = context.bonds.open_family
    found = [(each, family.kinship(person.serial, each.serial)) for each in reversed(named)]
    found = [(each, kind) for each, kind in found if kind in _NEAR_KIN]
    found[:0] = [(each, "spouse") for each in named if _were_married(context, person, each, entry)]
    if entry.kind == DISCOVERY and entry.item:
        found[:0] = [
            (t, entry.item)
            for each, t in entry.because[0].concerns
            if each is person and t in named
        ]
    own = noun(context, person)
    if not found or own.pronouns == "you" or entry.kind in (BIRTH, WEDDING, COURTSHIP):
        return None
    whose, kind = found[0][0], found[0][1] or ""
    owner = _pronouns(context, [whose], last_named).get(whose) or noun(context, whose)
    words: dict[str, Any] = {"bond": kind, "kind": bond_name(context, kind, person), "who": own}
    text = say(context, "chronicle-relative", other=whose, owner=owner, **words)
    return own._replace(text=text)


def _were_married(context: Context, first: Agent, second: Agent, entry: Happening) -> bool:
    """Openly, at the time of the entry."""
    later = [each for each in context.happenings.between(first, second) if each.id >= entry.id]
    if turn := next((each for each in later if each.kind in (WEDDING, PARTING)), None):
        ended = context.library.find(BondKind, turn.item or "")
        return turn.kind == PARTING and turn.public and bool(ended and ended.is_marriage)
    pair = first.slot, second.slot
    return GONE not in pair and any(kind.is_marriage for kind in open_bonds(context, *pair))


def _why(view: Viewpoint, earlier: list[Happening], entry: Happening, text: str) -> str:
    """The words that link an entry to those of its causes that have been told."""
    causes, before = [each for each in earlier if each in view.causes(entry)], earlier[-1]
    if not causes:
        return text
    is_prompt = entry.seconds - causes[-1].seconds < _PROMPT_DAYS * SECONDS_PER_DAY
    answers = before in causes and (before.actor, before.target) == (entry.target, entry.actor)
    in_kind = entry.kind.role != "turn" and entry.kind == before.kind and entry.true and before.true
    if answers and is_prompt and in_kind and entry.motive != "defence":
        return say(view.context, "chronicle-in-return", text=text)
    motive = "enmity" if entry.kind == ENMITY else entry.motive
    motive = "leverage" if entry.kind.role == "blackmail" else motive
    is_spite = entry.kind.is_harmful and any(e.kind.is_harmful or e.kind == QUARREL for e in causes)
    if motive == "grudge" or (not motive and is_spite and entry.weight >= WEIGHTY):
        # Once a quarrel is under way, each blow is plainly for the last.
        is_first = not any(each.kind.is_harmful and each.weight >= WEIGHTY for each in earlier)
        motive = "enmity" if not is_first else "anger" if is_prompt else "grudge"
    told = motive in _MOTIVES_TOLD
    return say(view.context, f"chronicle-motive-{motive}", text=text) if told else text


def _when(context: Context, before: Happening, entry: Happening, text: str) -> str:
    then, now = context.clock.at(before.seconds), context.clock.at(entry.seconds)
    days, years = now.day - then.day, (now.year or 0) - (then.year or 0)
    if entry.seconds - before.seconds < 3600:
        return text
    if days < 2:
        key = "next-day" if days else "same-day"
    elif now.season is None:
        years, key = days // 365, "days" if days < 14 else "weeks" if days < 60 else "months"
        key = "years" if years else key
    elif years > 1:
        key = "years"
    else:
        key = "next-year" if years else "days" if now.season == then.season else "this-year"
    season = now.season or ""
    words = words_for(context, "season", season) if season else ""
    return say(context, f"chronicle-{key}", text=text, count=years, season=words, season_id=season)
