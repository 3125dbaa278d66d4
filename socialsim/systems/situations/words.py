"""Puts a situation into words."""

from socialsim.engine.agents import name_if_present
from socialsim.state.context import Context
from socialsim.state.messages import Message, fill, with_people
from socialsim.state.phrases import phrase
from socialsim.systems.situations.causes import Origin
from socialsim.systems.situations.data import Situation, Standing
from socialsim.values import GameTime, Reason

MESSAGES = {
    "situation.vendetta": "{avenger} wants {killer} to pay for killing {victim}",
    "situation.betrayal": "{victim} feels betrayed by {traitor}",
    "situation.feud": "{one} and {other} are locked in a feud",
    "situation.estrangement": "{one} was fond of {other} once, and has turned cold",
    "situation.outcast": "{outcast} has many enemies and hardly a friend",
    "situation.love-triangle": "{suitor} and {rival} are rivals for {beloved}'s heart",
    "situation.unrequited-love": "{admirer} longs for {beloved}, in vain",
    "situation.reconciliation": "{one} has made peace with {other}",
    "situation.drawn": "{a} is drawn to {b}",
    "situation.arose": "it came to pass",
    "situation.on": "{text}, {topic}",
    "situation.since": "{text}, since {topic}",
    "situation.reason": "{a}'s reason: {text}",
}


def describe(context: Context, standing: Standing, text: str | None) -> Situation:
    """`text` is that of its kind."""
    template = text or MESSAGES[f"situation.{standing.kind.replace(' ', '-')}"]
    labels = {role: agent.label for role, agent in standing.roles.items()}
    return Situation(
        standing.kind,
        {role: agent.name for role, agent in standing.roles.items()},
        fill(with_people(template, labels), labels),
        GameTime(standing.since),
        _reason(context, standing.origin),
        standing.kind[:1].upper() + standing.kind[1:],
    )


def _reason(context: Context, origin: Origin) -> Reason:
    message, holder, time = origin.message, origin.holder, GameTime(origin.seconds)
    text = phrase(context, message, holder, origin.other)
    # `why` leaves it understood whose reason it is. Here there are several people.
    if holder is not None and holder.label not in text:
        text = phrase(context, Message("situation.reason", text=text), holder)
    dating = "situation.on" if origin.dated else "situation.since"
    return Reason(
        origin.cause,
        phrase(context, Message(dating, text=text, topic=str(time))),
        origin.amount,
        time,
        kind=message.kind,
        actor=name_if_present(message.actor),
        target=name_if_present(message.target),
        via=name_if_present(message.via),
        topic=message.topic,
        message=message.id,
    )
