"""Finds the lie behind a reason."""

from socialsim.outputs.values import Reason
from socialsim.society import Society
from socialsim.state.context import Context

_HEARSAY = ("deed.heard", "deed.heard_of")


def false_rumor_behind(society: Society, reason: Reason) -> int | None:
    """The id of the rumor, if a reason is hearsay of something that never happened."""
    if reason.message not in _HEARSAY or reason.time is None:
        return None
    return society.call(_false_rumor, reason, reason.time.seconds)


def _false_rumor(context: Context, reason: Reason, seconds: float) -> int | None:
    actor = context.people.by_name.get(reason.actor or "")
    alike = [
        deed
        for deed in (context.happenings.done_by(actor) if actor else ())
        if deed.kind.name == reason.kind and deed.seconds <= seconds
        if reason.target in (None, deed.target.name)
    ]
    # Where the same was both done and made up, the moment of hearing tells which it was.
    heard = [
        deed
        for deed in alike
        if any(
            (known := context.knowledge.get(deed, slot)) and known.seconds == seconds
            for slot in deed.knowers
        )
    ]
    latest = max(heard or alike, key=lambda deed: deed.id, default=None)
    return None if latest is None or latest.true else latest.id
