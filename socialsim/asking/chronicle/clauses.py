"""One entry in words."""

from collections.abc import Mapping
from typing import Any

from socialsim.asking.chronicle.viewpoint import Viewpoint, exposes_lie
from socialsim.engine.agents import Agent
from socialsim.languages.nouns import Noun
from socialsim.state.happenings import Happening, deed_message
from socialsim.state.phrases import deed_text, noun, pronoun, say, words_for
from socialsim.state.turn_kinds import (
    AFFAIR,
    BIRTH,
    DISCOVERY,
    ENMITY,
    FEUD,
    PARTING,
    QUARREL,
    RECONCILIATION,
)


def clause(
    view: Viewpoint,
    entry: Happening,
    nouns: Mapping[Agent, Noun] | None = None,
    *,
    follows: Happening | None = None,
) -> str:
    """`nouns` gives other ways to call its people. It may say "it" of the entry it `follows`."""
    context, nouns = view.context, nouns or {}

    def called(agent: Agent) -> Noun:
        return nouns.get(agent) or noun(context, agent)

    actor, source, kind = entry.actor, entry.source, entry.kind
    if view.is_lie(entry):
        told = _deed(
            view, entry, {each: word for each, word in nouns.items() if each is not source}
        )
        key = "chronicle-lie" if source else "chronicle-falsehood"
        return say(context, key, actor=called(source or actor), deed=told)
    if kind == DISCOVERY:
        deed = entry.because[0]
        confessed = source is deed.actor or (source is deed.target and deed.kind.romantic)
        if view.is_lie(deed) or exposes_lie(entry):
            how = "exposed" if exposes_lie(entry) else "misled"
        else:
            how = "confessed" if confessed else "told" if source else "found"
        via = called(source or entry.target)
        if follows is deed:
            return say(context, f"chronicle-it-{how}", actor=called(actor), via=via)
        just_named = source if source and confessed else actor
        told = _deed(view, deed, {just_named: pronoun(context, just_named)})
        return say(context, f"chronicle-{how}", actor=called(actor), via=via, deed=told)
    pair = {"actor": called(actor), "target": called(entry.target)}
    if closer := _as_its_causes_make_it(view, entry):
        return say(context, f"chronicle-{closer}", **pair)
    if kind == BIRTH:
        names: dict[str, Any] = {
            "actor": called(actor),
            "target": entry.target,
            "via": source or entry.target,
        }
        return say(context, "chronicle-born-to-two" if source else "chronicle-born", **names)
    if kind == QUARREL and entry.item:
        topic = words_for(context, "topic", entry.item)
        return say(context, "chronicle-quarrel", topic=topic, **pair)
    text = _deed(view, entry, nouns)
    if entry.seen_as and view.actor(entry) is actor:
        return say(context, "chronicle-disguised", deed=text, alias=entry.seen_as)
    return text


def _as_its_causes_make_it(view: Viewpoint, entry: Happening) -> str | None:
    if not (causes := view.causes(entry)):
        return None
    if entry.kind == PARTING:
        theirs = {entry.actor, entry.target} == {causes[0].actor, causes[0].target}
        return "broke-off" if theirs and causes[0].kind == AFFAIR else "left"
    if entry.kind == RECONCILIATION and not any(each.kind in (ENMITY, FEUD) for each in causes):
        return None if any(each.kind.repairs for each in causes) else "softened"
    return "would-not-marry" if entry.motive == "proposal" and entry.kind.is_harmful else None


def people_named(view: Viewpoint, entry: Happening, *, follows: Happening | None) -> list[Agent]:
    """Those whom its clause names, in order."""
    if view.is_lie(entry):
        return list(filter(None, (entry.source, entry.actor, entry.target)))
    if entry.kind == DISCOVERY:
        deed = entry.because[0]
        others = () if follows is deed else (view.actor(deed), deed.target)
        via = entry.target if exposes_lie(entry) else entry.source
        return list(filter(None, (entry.actor, via, *others)))
    second_parent = entry.source if entry.kind == BIRTH else None
    return list(dict.fromkeys(filter(None, (view.actor(entry), entry.target, second_parent))))


def _deed(view: Viewpoint, entry: Happening, nouns: Mapping[Agent, Noun]) -> str:
    context, masked = view.context, view.actor(entry) is not entry.actor
    # "Ann and Bo parted" takes no pronoun.
    if " and {target}" in entry.kind.wording():
        nouns = {each: own for each, own in nouns.items() if own != pronoun(context, each)}
    return deed_text(
        context, deed_message(context.library, entry, "deed.done", masked=masked), nouns=nouns
    )
