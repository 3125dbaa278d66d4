"""A society's history, or one person's life, as Markdown."""

from collections.abc import Iterator
from itertools import groupby

from socialsim.outputs.values import GameTime, clock_of
from socialsim.runs.reporting.words import ReportWords
from socialsim.society import Society
from socialsim.studies.markdown import document, plain, section

_MOST_FEELINGS = 2


def annals(society: Society, person: str | None = None) -> str:
    words, entries = ReportWords(society), society.chronicle(person)
    title = words.authored(society.scene.title) or words("chronicle")
    # A story is told once, where it ends.
    causes = {cause for entry in entries for cause in entry.because}
    chapters = []
    for heading, chapter in groupby(entries, lambda entry: _chapter(words, entry.time)):
        lines = []
        for entry in chapter:
            when = words.capital(words.season(entry.time)) or clock_of(entry.time)
            text = words.sentences(entry.text)
            lines.append(f"- {plain(words('entry', time=when, text=text))}")
            if entry.because and entry.id not in causes:
                lines.append(f"  > {plain(society.retell(entry.id))}")
        chapters.append(section(plain(heading), lines))
    return document(
        [f"# {plain(title if person is None else words.labels.get(person, person))}"],
        *(chapters or [[plain(words.of_the_page()["no_history"])]]),
        section(plain(words("now")), _standing(words, person) if person in society else ()),
    )


def _chapter(words: ReportWords, time: GameTime) -> str:
    year = words.at(time.seconds).year
    return words.capital(words("year", n=str(year)) if year else words("day", n=str(time.day)))


def _standing(words: ReportWords, person: str | None) -> Iterator[str]:
    society, name = words.society, person or ""
    others: dict[str, list[str]] = {}
    for bond in society.bonds(name):
        others.setdefault(bond.kind, []).append(bond.target)
    for kind, whom in others.items():
        word = society.translate("bond", kind, of=name)
        yield f"- {plain(words.sentences(words('bond', word=word, who=words.listed(whom, 20))))}"
    for other in (*society.friends(name)[:_MOST_FEELINGS], *society.foes(name)[:_MOST_FEELINGS]):
        yield f"- {plain(society.why(name, other).brief)}"
