"""Turns a message into the `Reason` that a caller gets."""

from socialsim.engine.agents import Agent, name_if_present
from socialsim.state.context import Context
from socialsim.state.messages import Message
from socialsim.state.phrases import phrase
from socialsim.values import Reason


def reason_of(
    context: Context,
    cause: str,
    message: Message,
    amount: float,
    a: Agent | None,
    b: Agent | None,
) -> Reason:
    return Reason(
        cause,
        phrase(context, message, a, b),
        amount,
        kind=message.kind,
        actor=name_if_present(message.actor),
        target=name_if_present(message.target),
        via=name_if_present(message.via),
        topic=message.topic,
        item=message.item,
        message=message.id,
    )
