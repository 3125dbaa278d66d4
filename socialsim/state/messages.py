"""What a reason says: stored as an id with its people and details, and worded when read."""

from typing import NamedTuple

from socialsim.engine.agents import Agent


class Message(NamedTuple):
    """`id` names a message in a language file, or in some feature's `messages`."""

    id: str
    kind: str | None = None
    """The kind of deed, bond or modifier."""
    actor: Agent | None = None
    target: Agent | None = None
    via: Agent | None = None
    """The teller, or the go-between."""
    topic: str | None = None
    text: str | None = None
    """The author's own words."""
    item: str | None = None
    """What was given, taken or used."""
