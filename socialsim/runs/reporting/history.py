"""A run's chronicle and its family trees, as markup."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from html import escape
from typing import Any

from socialsim.runs.reporting.words import ReportWords
from socialsim.society import Society
from socialsim.state.deed_kinds import DeedKind

MOST_ENTRIES = 1500

_MOST_IN_TREES = 2000
_MOST_GENERATIONS = 60
_OPEN_FAMILIES = 12


def history_for_page(words: ReportWords, places: Mapping[str, int]) -> dict[str, Any]:
    society = words.society
    return {
        "total": len(society.chronicle()),
        "list": [
            {
                "when": words.when(entry.time.seconds),
                "text": words.sentences(entry.text),
                "story": society.retell(entry.id) if entry.because else "",
                "weight": round(entry.weight, 3),
                "people": [places[n] for n in (entry.actor, entry.target) if n and n in places],
            }
            for entry in society.chronicle(most=MOST_ENTRIES)
        ],
    }


class Families:
    """Show it each snapshot, from the last to the first, so that it meets those who have left."""

    def __init__(self) -> None:
        self._parents: dict[str, list[str]] = {}
        self.labels: dict[str, str] = {}
        self._dead: set[str] = set()

    def see(self, society: Society) -> None:
        found: defaultdict[str, dict[str, None]] = defaultdict(dict)
        for bond in society.bonds():
            if bond.kind in ("parent", "child"):
                pair = bond.source, bond.target
                parent, child = pair if bond.kind == "parent" else pair[::-1]
                found[child][parent] = None
        for child, parents in found.items():
            self._parents[child] = sorted({*self._parents.get(child, ()), *parents})
            for name in {child, *parents} - self.labels.keys():
                self.labels[name] = society.label(name)
                self._dead |= set() if society.person(name).alive else {name}

    def markup(self, words: ReportWords) -> str:
        return _Trees(self._parents, self._dead, words).markup() if self._parents else ""


class _Trees:
    """Each founder's descendants, as nested lists. Nobody's line is drawn twice."""

    def __init__(
        self, parents: Mapping[str, list[str]], dead: set[str], words: ReportWords
    ) -> None:
        self._parents, self._dead, self._words = parents, dead, words
        self._born: dict[str, float] = {}
        self._died: dict[str, float] = {}
        roles = {name: kind.role for name, kind in words.society.definitions(DeedKind).items()}
        for entry in words.society.chronicle():
            if entry.kind == "birth":
                self._born[entry.actor] = entry.time.seconds
            elif entry.true and (role := roles.get(entry.kind)) in ("death", "killing"):
                name = entry.actor if role == "death" else entry.target
                self._died[name or ""] = entry.time.seconds
        self._children: defaultdict[str, list[str]] = defaultdict(list)
        for child in sorted(parents, key=lambda name: (self._born.get(name, -1.0), name)):
            for parent in parents[child]:
                self._children[parent].append(child)
        self._drawn: set[str] = set()

    def markup(self) -> str:
        words, trees, left_out = self._words, list[str](), 0
        sizes = {n: len(self._heirs(n)) for n in list(self._children) if n not in self._parents}
        # Whoever married into a family comes after it, and is then drawn already.
        for founder in sorted(sizes, key=lambda n: (self._married_in(n), -sizes[n], n)):
            heirs_drawn = self._drawn.issuperset(self._children[founder])
            if founder in self._drawn or (heirs_drawn and self._married_in(founder)):
                continue
            if len(self._drawn) > _MOST_IN_TREES:
                left_out += 1
                continue
            heading = words("family", who=words.who(founder), n=sizes[founder])
            opened = " open" if len(trees) < _OPEN_FAMILIES else ""
            trees.append(
                f'<details class="card family"{opened}><summary>{escape(heading)}</summary>'
                f"<ul>{self._branch(founder, 0)}</ul></details>"
            )
        note = escape(words("more-families", n=left_out)) if left_out else ""
        return (
            f'<h2>{escape(words("families"))}</h2><section id="families">{"".join(trees)}</section>'
            f'<p class="muted note">{note}</p>'
        )

    def _heirs(self, name: str) -> set[str]:
        found, latest = set[str](), {name}
        while latest := {c for each in latest for c in self._children.get(each, ())} - found:
            found |= latest
        return found

    def _married_in(self, name: str) -> bool:
        broods = (self._parents[child] for child in self._children[name])
        return all(any(parent in self._parents for parent in parents) for parents in broods)

    def _branch(self, name: str, depth: int) -> str:
        children = self._children.get(name, [])
        again = name in self._drawn
        self._drawn.add(name)
        if children and (again or depth >= _MOST_GENERATIONS):
            more = escape(self._words("elsewhere")) if again else "…"
            return f"<li>{self._person(name)} <small>· {more}</small></li>"
        broods: defaultdict[tuple[str, ...], list[str]] = defaultdict(list)
        for child in children:
            broods[tuple(each for each in self._parents[child] if each != name)].append(child)
        return f"<li>{self._person(name)}{''.join(self._broods(broods, depth))}</li>"

    def _broods(self, broods: Mapping[tuple[str, ...], list[str]], depth: int) -> Iterator[str]:
        for others, children in broods.items():
            for other in others:
                # A partner with no other line needs no tree of their own.
                if other not in self._parents and self._children[other] == children:
                    self._drawn.add(other)
                before, _, after = self._words("partner", who="\0").partition("\0")
                yield f'<p class="partner">{escape(before)}{self._person(other)}{escape(after)}</p>'
            yield f"<ul>{''.join(self._branch(child, depth + 1) for child in children)}</ul>"

    def _person(self, name: str) -> str:
        words = self._words
        dates = [
            words(key, time=self._date(times[name]))
            for key, times in (("born", self._born), ("died", self._died))
            if name in times
        ]
        label = escape(words.labels.get(name, name)) + " †" * (name in self._dead)
        return f"<b>{label}</b> <small>{escape(' · '.join(dates))}</small>"

    def _date(self, seconds: float) -> str:
        year = self._words.at(seconds).year
        return self._words.when(seconds) if year is None else self._words("year", n=str(year))
