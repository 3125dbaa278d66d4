"""Would she? A request has a threshold, and considerations that add up to an answer."""

import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from pydantic import Field

from socialsim.asking.ties import reputation_beside
from socialsim.asking.why import reason_of, why
from socialsim.engine.agents import GONE, Agent
from socialsim.engine.definitions import Definition, Reference
from socialsim.engine.feature import Feature
from socialsim.inputs import checks
from socialsim.inputs.fields import Name, Number
from socialsim.outputs.lazy import LazyAnswer
from socialsim.outputs.values import Reason
from socialsim.state.bonds import BondKind
from socialsim.state.context import Context
from socialsim.state.deed_kinds import DeedKind
from socialsim.state.happenings import deed_message
from socialsim.state.hooks import CONSIDERS, FIRST_IMPRESSION
from socialsim.state.messages import Message
from socialsim.state.people import groups_of
from socialsim.state.phrases import phrase
from socialsim.state.scoring import Variable
from socialsim.systems.deeds import opinion_of_alias, require_leverage
from socialsim.systems.personality import Personality, personalities_of

# What she has heard counts as at most this many deeds of full force, each way.
_MOST_HEARD = 1.5
_SHOWN = 0.05
# Less newsworthy deeds are trifles, which like kisses count only where a request names them.
_TALKED_OF = 0.5
_MUCH = 7.0
_LEVERAGE = 12.0


class Request(Definition):
    """Something that can be asked of people. Every number is in points of score."""

    table = "requests"
    noun = "request"

    needs: Number = 0.0
    """What the tie's score and the considerations below must reach."""
    weights: dict[Name, Number] = Field(default_factory=dict)
    """What a variable of 1 adds, beyond its part in the score."""
    bonds: dict[Name, Number] = Field(default_factory=dict)
    """What it adds that the asker is their spouse or the like. "kin" stands for any kin."""
    personalities: dict[Name, Number] = Field(default_factory=dict)
    """What each of their own personalities adds."""
    reputation: Number = 0.0
    """What a reputation of 1 in their groups adds."""
    hearsay: Number = 0.0
    """Multiplies the affinity's worth of what they know the asker to have done to others."""
    deeds: dict[Name, Number] = Field(default_factory=dict)
    """What each such deed of a kind adds, in place of `hearsay`."""

    def references(self) -> Iterator[Reference]:
        kinds: dict[str, type[Definition]] = {
            "weights": Variable,
            "bonds": BondKind,
            "personalities": Personality,
            "deeds": DeedKind,
        }
        for key, kind in kinds.items():
            yield from (Reference((key, name), kind, name) for name in getattr(self, key))


@dataclass(frozen=True)
class Answer(LazyAnswer):
    """It is true if they would. Its `reasons`, in points of score, add up to its `margin`."""

    name: str
    request: str
    asker: str
    margin: float
    reasons: tuple[Reason, ...]
    summary: str

    def __bool__(self) -> bool:
        return self.margin >= 0

    def __str__(self) -> str:
        shown = (each for each in self.reasons if abs(each.amount) >= _SHOWN)
        lines = (f"  {each.text}{each.colon}{each.amount:+.1f}" for each in shown)
        return "\n".join([self.summary, *lines])


def would(
    context: Context, name: str, request: str, asker: str, *, leverage: int | None = None
) -> Answer:
    """Whether someone would grant a request, and why. It prints as sentences.

    `leverage` is the id of a secret of theirs that the asker knows. Asking does not spend it.
    """
    person, wanted = context.people.get(name), context.library.get(Request, request)
    if name == asker:
        context.people.pair(name, asker)
    other = context.aliases.person_or_mask(asker)
    if other.slot != GONE:
        context.people.living(asker, "ask")
    secret = None if leverage is None else require_leverage(context, other, person, leverage)
    if alive := context.people.hears(person.slot):
        size = "much" if wanted.needs > _MUCH else "favour" if wanted.needs > 0 else "easy"
        considered = [
            *_considerations(context, person, wanted, other),
            (Message(f"request.{size}"), -wanted.needs),
        ]
        if secret:
            fear = deed_message(context.library, secret, "request.leverage")
            considered.append((fear, _LEVERAGE * (1 + secret.weight)))
    else:
        considered = [(Message(_why_not_asked(context, person)), -max(wanted.needs, 1.0))]
    felt = _points(context, person, wanted, _variables(context, person, other)) if alive else 0.0
    # Rounding must not decide a score that is exactly what is needed.
    margin = round(math.fsum([felt, *(points for _, points in considered)]), 11) + 0.0

    def in_words(_field: str) -> dict[str, Any]:
        reasons = _feelings(context, person, wanted, asker) if alive else []
        for message, points in _summed(considered).items():
            if points:
                text = phrase(context, message, person, other)
                reasons.append(reason_of(context, "request", message, text, points))
        verdict = Message("request.yes" if margin >= 0 else "request.no")
        return {
            "reasons": tuple(sorted(reasons, key=lambda each: -abs(each.amount))),
            "summary": f"{phrase(context, verdict, person, other)} ({margin:+.1f})",
        }

    return context.answer(Answer, in_words, name=name, request=request, asker=asker, margin=margin)


def _why_not_asked(context: Context, person: Agent) -> str:
    if context.people.dead[person.slot]:
        return "request.dead"
    return "request.away" if context.people.away[person.slot] else "request.unaware"


def _variables(context: Context, person: Agent, asker: Agent) -> dict[str, float]:
    if asker.slot == GONE:
        return opinion_of_alias(context, person, asker)[0]
    row = context.ties.find(person.slot, asker.slot)
    return context.scoring.variables(row) if row >= 0 else {}


def _points(context: Context, person: Agent, request: Request, values: dict[str, float]) -> float:
    extra = sum(weight * values.get(name, 0.0) for name, weight in request.weights.items())
    return context.scoring.points(person.slot, values) + extra


def _feelings(context: Context, person: Agent, request: Request, asker: str) -> list[Reason]:
    """The reasons of `why`, in points."""
    return [
        replace(each, amount=points, variables={})
        for each in why(context, person.name, asker).reasons
        if (
            points := _points(context, person, request, {"affinity": each.amount, **each.variables})
        )
    ]


def _considerations(
    context: Context, person: Agent, request: Request, asker: Agent
) -> Iterator[tuple[Message, float]]:
    for name in personalities_of(person):
        if name in request.personalities:
            yield Message("request.personality", topic=name), request.personalities[name]
    for group in (groups := groups_of(person)) if request.reputation else ():
        view = reputation_beside(context, asker, group, person.slot)
        key = "reputation.good" if view > 0 else "reputation.bad"
        yield Message(key, topic=group), request.reputation * view / len(groups)
    if request.hearsay or request.deeds:
        yield from _heard(context, person, request, asker)
    if asker.slot == GONE:
        return
    for others in context.ask(CONSIDERS, person, request.name, asker):
        yield from ((message, checks.number("Points", n)) for message, n in others.items())
    prior = context.scoring.prior(person.slot, asker.slot)
    yield Message("request.goodwill" if prior > 0 else "request.distrust"), prior
    if context.ties.find(person.slot, asker.slot) < 0:
        weight = _points(context, person, request, {"affinity": 1.0})
        for amount, message in context.ask(FIRST_IMPRESSION, person.slot, asker.slot):
            yield message, weight * amount
    for kind, other in context.bonds.of(asker.slot):
        if other == person.slot:
            bond = context.library[BondKind][kind]
            points = request.bonds.get(kind, request.bonds.get("kin", 0.0) * bond.kin)
            is_family = points > 0 and (bond.kin or bond.romantic)
            key = "request.bond" if is_family else "request.other_bond"
            yield Message(key, kind, asker, person), points


def _heard(
    context: Context, person: Agent, request: Request, asker: Agent
) -> list[tuple[Message, float]]:
    """What the asker did to others, as far as they believe it. A tie may hold none of it."""
    found = []
    for deed in context.happenings.done_by(asker):
        known = (
            deed.is_rumor and deed.target is not person and context.knowledge.get(deed, person.slot)
        )
        if known and not known.knows_false and context.aliases.actor_for(person, deed) is asker:
            kind, masked = deed.kind, asker is deed.seen_as
            worth = kind.target.get("affinity", 0.0) * request.hearsay
            worth *= kind.newsworthy >= _TALKED_OF and not kind.romantic
            if points := request.deeds.get(kind.name, worth) * known.belief * min(deed.force, 1.0):
                message = deed_message(context.library, deed, "request.known", masked=masked)
                found.append((message, points))
    if not found:
        return found
    together = _summed(found)
    most = _MOST_HEARD * max(map(abs, (request.hearsay, *request.deeds.values())))
    sides = {
        good: sum(abs(p) for p in together.values() if (p > 0) == good) for good in (True, False)
    }
    return [(m, p * min(most / sides[p > 0], 1.0)) for m, p in together.items() if p]


def _summed(parts: list[tuple[Message, float]]) -> dict[Message, float]:
    together: dict[Message, float] = defaultdict(float)
    for message, points in parts:
        together[message] += points
    return together


def _defaults() -> list[Request]:
    return [
        Request(
            name="help",
            needs=2,
            bonds={"spouse": 4, "kin": 5},
            personalities={"generous": 4, "cheerful": 2, "proud": -2},
            reputation=3,
        ),
        Request(
            name="lend",
            needs=9,
            weights={"trust": 8},
            bonds={"spouse": 4, "kin": 4},
            personalities={"generous": 5, "trusting": 3, "suspicious": -4},
            reputation=6,
            hearsay=4,
        ),
        Request(
            name="confide",
            needs=11,
            weights={"trust": 10},
            bonds={"spouse": 4, "lover": 4},
            personalities={"gossip": 5, "trusting": 3, "shy": -2, "discreet": -4, "suspicious": -4},
            hearsay=3,
        ),
        Request(
            name="vouch",
            needs=8,
            weights={"trust": 5},
            bonds={"spouse": 6, "kin": 6},
            personalities={"loyal": 3, "shy": -2, "suspicious": -3},
            reputation=6,
            hearsay=5,
        ),
    ]


FEATURE = Feature("requests", definitions=[Request], defaults=_defaults)

# It stands apart so that a save from before it gains these too.
OFFERS = Feature(
    "offers",
    defaults=lambda: [
        Request(name="court", needs=5, hearsay=4),
        Request(name="marry", needs=10, weights={"trust": 5}, hearsay=4),
        Request(name="bond", needs=8, weights={"trust": 5}, hearsay=4),
    ],
)
