"""A feeling and its main reasons, as a game can show them: few, merged, and with no figure."""

import math
from dataclasses import dataclass, field

from socialsim.components.zone import ZONE_KINDS
from socialsim.engine.agents import GONE, Agent
from socialsim.languages.nouns import Noun
from socialsim.outputs.values import SECONDS_PER_DAY, ZoneKind
from socialsim.state.chronicle import known_dead
from socialsim.state.context import Context
from socialsim.state.happenings import Happening, deed_message
from socialsim.state.language import Language
from socialsim.state.ledger import TieReason, message_of
from socialsim.state.messages import Message
from socialsim.state.phrases import (
    bond_name,
    deed_text,
    joined,
    phrase,
    phrase_with,
    pronoun,
    say,
    sentence,
)
from socialsim.state.reasons import UNDATED
from socialsim.state.turn_kinds import PARTING
from socialsim.state.zoning import SIDES

_MOST_REASONS = 3
# A reason is worth a mention from so many points, and from this share of the first.
_LEAST_POINTS, _LEAST_SHARE = 0.5, 0.25
# One that pulls the other way must be worth this much.
_DESPITE = 6.0
# Something that happened says more than a drift of its size, and a mere total says less.
_EVENT, _TOTAL = 2.0, 0.1
_LATELY_DAYS = 14
_HOW_KNOWN = ("seen", "heard", "heard_of", "confessed", "invented", "inherited")


@dataclass
class _Merged:
    """Reasons that would read alike."""

    message: Message
    deed: Happening | None
    points: float = 0.0
    times: list[float] = field(default_factory=list)

    @property
    def weight(self) -> float:
        is_total = self.message.id.startswith("cause.")
        return abs(self.points) * (_EVENT if self.times else _TOTAL if is_total else 1.0)


def brief(
    context: Context, holder: Agent, other: Agent, zone: ZoneKind, reasons: list[TieReason]
) -> str:
    merged, side = _merged(context, holder, reasons), SIDES.item(ZONE_KINDS.index(zone))
    is_late = (
        other.slot != GONE
        and context.people.dead[other.slot]
        and known_dead(context, holder, other)
    )
    if is_late:
        # Manners and likings are worded in the present tense.
        merged = [e for e in merged if e.times or e.message.id in ("authored", "late_bond")]
    entries = reversed(context.happenings.between(holder, other))
    if parting := next((each for each in entries if each.kind == PARTING), None):
        merged = [each for each in merged if each.deed is not parting]
        parted = deed_message(context.library, parting, "deed.done")
        is_over = other.slot not in context.bonds.partners(holder.slot)
        merged[:0] = [_Merged(parted, parting, -_DESPITE - 1, [parting.seconds])] * is_over
    lean = side or math.copysign(1, merged[0].points if merged else 1)
    chosen = [each for each in merged if each.points * lean > 0]
    against = [e for e in merged if e.points * lean < -(_DESPITE if side else _LEAST_POINTS)]
    against = [each for each in against if not each.message.id.startswith("cause.")][:1]
    chosen = [each for each in chosen if each.weight >= _LEAST_SHARE * chosen[0].weight]
    # That they agree about something goes without saying, once they have seen eye to eye.
    topics = [each.message.topic for each in chosen]
    chosen = [e for at, e in enumerate(chosen) if not topics[at] or topics[at] not in topics[:at]]
    chosen = chosen[: (_MOST_REASONS if side else 2) - len(against)]

    stance = Message(
        f"stance.late.{'fond' if side > 0 else 'cold'}" if is_late and side else f"stance.{zone}"
    )
    text = phrase(context, stance, holder, other)
    if chosen:
        nouns = {holder: pronoun(context, holder), other: pronoun(context, other)}
        if nouns[holder].pronouns == nouns[other].pronouns:
            del nouns[other]
        words = [_worded(context, each, holder, other, nouns) for each in (*chosen, *against)]
        given = joined(context, "list-notes", dict.fromkeys(words[: len(chosen)]))
        if against:
            key = "brief-yet" if len(chosen) > 1 else "brief-but"
            given = say(context, key, first=given, second=words[-1])
        text = say(context, "brief-because", stance=text, reasons=given)
    return sentence(context, text, (holder, other))


def _merged(context: Context, holder: Agent, reasons: list[TieReason]) -> list[_Merged]:
    """The weightiest first."""
    by_key: dict[object, _Merged] = {}
    for reason in reasons:
        message = message_of(context, reason)
        if message.id in ("cause.fading", "cause.decay"):
            continue
        deed = reason.deed if message.id.startswith("deed.") else None
        if message.kind and message.id.startswith("deed."):
            key: object = message.id == "deed.invented", message.kind, message.actor, message.target
        else:
            key = message._replace(text=None) if message.id.startswith("dyad.") else message
        alike = by_key.setdefault(key, _Merged(message, deed))
        alike.points += context.scoring.points(
            holder.slot, {"affinity": reason.amount, **reason.variables}
        )
        if reason.seconds != UNDATED and message.id not in ("authored", "modifier"):
            alike.times.append(deed.seconds if deed else reason.seconds)
    worth_saying = (each for each in by_key.values() if abs(each.points) >= _LEAST_POINTS)
    return sorted(worth_saying, key=lambda each: -each.weight)


def _worded(
    context: Context, reason: _Merged, holder: Agent, other: Agent, nouns: dict[Agent, Noun]
) -> str:
    message, times = reason.message, set(reason.times)
    family, _, how = message.id.partition(".")
    if family == "deed" and message.kind:
        # "Ann and Bo parted" takes no pronoun.
        is_joint = reason.deed and " and {target}" in reason.deed.kind.wording()
        text = deed_text(context, message, nouns=None if is_joint else nouns)
    elif family in ("bond", "late_bond"):
        text = _bond(context, message, holder, other, nouns)
    else:
        if family == "dyad" and how in ("warm", "cold"):
            message = message._replace(id=f"brief.{how}")
        text = phrase_with(context, message, holder, other, nouns)
    if len(times) > 1:
        text = say(context, "brief-times", text=text, count=len(times))
    if family == "deed" and how in _HOW_KNOWN:
        text = say(context, f"brief-{how}", a=nouns[holder], via=message.via or other, deed=text)
        deed = reason.deed
        is_gloating_or_envy = deed and deed.kind.is_harmful == (reason.points > 0)
        if deed and is_gloating_or_envy and how != "invented" and not deed.concerns:
            text = say(context, "brief-pleased" if reason.points > 0 else "brief-galled", text=text)
    elif times and (when := _when(context, times)):
        text = say(context, f"brief-{when}", text=text)
    return text


def _bond(
    context: Context, message: Message, holder: Agent, other: Agent, nouns: dict[Agent, Noun]
) -> str:
    """English says "wife" here, where `why` says "spouse"."""
    text, catalog = phrase_with(context, message, holder, other, nouns), context[Language].catalog
    if len(catalog.bundles) > 1 or catalog.has_own:
        return text
    kind = bond_name(context, message.kind or "", other)
    gendered = say(context, "part-relation", bond=message.kind or "", kind=kind, who=other)
    return text.removesuffix(kind.text) + gendered if text.endswith(kind.text) else text


def _when(context: Context, times: set[float]) -> str | None:
    clock = context.clock
    if clock.now - max(times) > clock.days_per_year * SECONDS_PER_DAY * 1.5:
        return "long-ago"
    if len(times) > 1 and clock.calendar and clock.at(min(times)).year == clock.time.year:
        return "this-year"
    is_recent = clock.now - min(times) < _LATELY_DAYS * SECONDS_PER_DAY
    return "lately" if len(times) > 1 and is_recent else None
