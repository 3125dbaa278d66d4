"""What may be shown: all that the widgets say of a society passes through here."""

from typing import Any

from socialsim import (
    Bond,
    BondEnded,
    BondMade,
    ChronicleEntry,
    DeedDone,
    Reason,
    SocialSimError,
    Society,
)
from socialsim.features import Context, Message, deed_message, deed_text, phrase
from socialsim.outputs.wording import with_capital
from socialsim.words import Words

_FIRST_HAND = ("deed.done", "deed.loved", "deed.hated", "deed.seen")


class Viewpoint:
    """A player's; with none, an onlooker's, who is told no secret; with `reveal`, a designer's."""

    def __init__(self, society: Society, player: str | None, reveal: bool) -> None:
        self.society, self.reveal = society, reveal
        self.player = player if player in society else None
        # A player who has been removed learns nothing more.
        self._blind = player is not None and self.player is None and not reveal

    def area(self, name: str) -> str | None:
        return self.society.call(_area, name)

    def knows_rumor(self, rumor: int) -> bool:
        if self.reveal or self._blind:
            return self.reveal
        knowers = self._knowers(rumor)
        if self.player:
            return self.player in knowers
        return bool(knowers) and not self.society.call(_is_kept, rumor)

    def knows_deed(self, deed: DeedDone) -> bool:
        if self.reveal or self._blind:
            return self.reveal
        if self.player is None:
            return deed.rumor is None or self.knows_rumor(deed.rumor)
        if self.player == deed.actor or self.player in deed.witnesses:
            return True
        return self.player == deed.target and self.target_knows(deed)

    def target_knows(self, deed: DeedDone) -> bool:
        """Whether it was done to their face."""
        society, doer = self.society, deed.seen_as or deed.actor
        if deed.target not in society or deed.actor not in society:
            return False
        if deed.rumor is not None and deed.target in self._knowers(deed.rumor, untold=True):
            return True
        reasons = society.why(deed.target, doer).reasons
        return any(
            (each.kind, each.time) == (deed.kind, deed.time) and each.message in _FIRST_HAND
            for each in reasons
        )

    def knows_bond(self, bond: Bond | BondMade | BondEnded) -> bool:
        return self.reveal or self.player in (bond.source, bond.target) or not bond.secret

    def history(self, name: str, most: int) -> list[ChronicleEntry]:
        if not (self.reveal or self.player):
            return []
        return self.society.chronicle(
            name, known_by=None if self.reveal else self.player, most=most
        )

    def knows_reasons(self, holder: str, other: str) -> bool:
        """Whether nothing behind a feeling is hidden."""
        if self.reveal or self._blind:
            return self.reveal
        if not all(self.knows_bond(b) for b in self.society.bonds(holder) if b.target == other):
            return False
        return all(map(self._knows_reason, self.society.why(holder, other).reasons))

    def words(self, key: str, a: str | None = None, b: str | None = None, **values: Any) -> str:
        """A message in the society's language, with a capital unless it begins with a name."""
        return self.sentence(self.clause(key, a, b, **values), a, b)

    def clause(self, key: str, a: str | None = None, b: str | None = None, **values: Any) -> str:
        return self.society.call(_phrase, key, a, b, values)

    def spoken(self, rumor: int, teller: str, hearer: str) -> str:
        """The news as its teller puts it, with "me" and "you"."""
        return self.society.call(_spoken, rumor, teller, hearer) if self._knowers(rumor) else ""

    def listed(self, names: list[str]) -> str:
        return Words(self.society).series([self.clause("widget.name", name) for name in names])

    def sentence(self, words: str, *people: str | None) -> str:
        society = self.society
        return with_capital(words, [society.label(n) for n in people if n and n in society])

    def _knows_reason(self, reason: Reason) -> bool:
        message = reason.message or ""
        if message.startswith("attraction."):
            return False
        if not message.startswith("deed."):
            return True
        if self.player is None:
            rumors = self.society.rumors(actor=reason.actor, target=reason.target)
            return all(self.knows_rumor(each.id) for each in rumors if each.kind == reason.kind)
        if reason.actor == self.player and message in _FIRST_HAND:
            return True
        return any(
            (each.kind, each.actor, each.target) == (reason.kind, reason.actor, reason.target)
            for each in self.society.rumors(known_by=self.player, about=reason.actor)
        )

    def _knowers(self, rumor: int, *, untold: bool = False) -> list[str]:
        try:
            hearings = self.society.hearings(rumor)
        except SocialSimError:
            # It has been forgotten since.
            return []
        return [each.hearer for each in hearings if not (untold and each.teller)]


def _is_kept(context: Context, rumor: int) -> bool:
    return context.secrets.is_untold(context.happenings.rumor(rumor))


def _spoken(context: Context, rumor: int, teller: str, hearer: str) -> str:
    deed, people = context.happenings.rumor(rumor), context.people
    message = deed_message(context.library, deed, "deed.done", masked=True)
    return deed_text(
        context, message, speaker=people.get(teller), listener=people.by_name.get(hearer)
    )


def _area(context: Context, name: str) -> str | None:
    return list(context.people.area_codes)[context.people.area.item(context.people.slot(name))]


def _phrase(
    context: Context, key: str, a: str | None, b: str | None, values: dict[str, Any]
) -> str:
    first, second = (None if name is None else context.people.get(name) for name in (a, b))
    return phrase(context, Message(key, values=values), first, second)
