"""The running record of reading one file: what was assumed, skipped or refused, and where."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from socialsim.errors import SocialSimError
from socialsim.exchange.network import Account, Skipped
from socialsim.wording import listed


@dataclass
class Journal:
    file: str
    unit: str = "row"
    notes: list[str] = field(default_factory=list)
    skipped: dict[str, list[int]] = field(default_factory=dict)

    def note(self, sentence: str) -> None:
        self.notes.append(sentence)

    def skip(self, row: int, reason: str) -> None:
        self.skipped.setdefault(reason, []).append(row)

    def at(self, *rows: int) -> str:
        distinct = list(dict.fromkeys(rows))
        return f"{self.unit}{'' if len(distinct) == 1 else 's'} {listed(distinct)}"

    def refusal(self, message: str, rows: Sequence[int] = ()) -> SocialSimError:
        place = f", {self.at(*rows)}" if rows else ""
        return SocialSimError(f"{self.file}{place}: {message}")

    def account(self, summary: str, *others: "Journal") -> Account:
        notes: list[str] = []
        skipped: list[Skipped] = []
        for journal in (self, *others):
            lead = "" if journal is self else f"{journal.file}: "
            notes += [lead + note for note in journal.notes]
            for reason, rows in journal.skipped.items():
                rows = sorted(rows)
                skipped.append(Skipped(journal.file, reason, tuple(rows)))
                notes.append(f"{lead}Skipped {journal.at(*rows)}: {reason}.")
        return Account(summary, tuple(notes), tuple(skipped))
