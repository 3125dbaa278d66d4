"""The game master's digest and the players' handout."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence

from socialsim.studies.attraction.trace import Pair, speeds_of
from socialsim.studies.attraction.words import SPEED_RULE
from socialsim.studies.campaign.picture import MANNER, ZONE_WORDS, Picture, tell_bond
from socialsim.studies.campaign.store import Entry, Narration, Record
from socialsim.wording import printable

_MARKUP = re.compile(r"[\\`*_\[\]<>|&~#$]|^[-+]|(?<=\d)[.)](?= )")


def handout(
    title: str, milestones: int, appearance: Picture, chronicle: Sequence[Narration]
) -> str:
    """For the players. It is given nothing secret, so it can tell nothing secret."""
    name = {key: _plain(label) for key, label in appearance.labels.items()}
    feelings = (
        f"- {name[a]} is {MANNER[feeling.zone]} {name[b]}."
        for (a, b), feeling in appearance.feelings.items()
    )
    return _document(
        [f"# {_plain(title)}"],
        [f"How things look from the outside, {_when(milestones)}."],
        _section("People", (f"- {name[key]}{_if_dead(key, appearance)}" for key in name)),
        _section("Bonds", _bonds(appearance, appearance)),
        _section("Attractions", _attraction_table(appearance), empty="None is known."),
        _section("Feelings", feelings, empty="None is known."),
        _section("The story so far", (line for told in chronicle for line in _bullets(told))),
    )


def digest(
    records: Sequence[Record],
    truth: Picture,
    appearance: Picture,
    *,
    premise: str,
    coming: Entry,
    outlook: str,
) -> str:
    """For the game master: all that is true, and where the handout differs from it."""
    now = records[-1]
    chronicle = (
        line
        for record in records[1:]
        for line in _bullets(record.entry.account, secret=record.entry.public is None)
    )
    changes = coming.account.details or ["It would change nothing."]
    next_milestone = [_plain(coming.account.text), "", *(f"- {_plain(line)}" for line in changes)]
    return _document(
        [f"# {_plain(now.title)}: game master's digest"],
        [f"**Not for the players.** How things stand {_when(now.milestones)}."],
        *([_plain(paragraph)] for paragraph in premise.split("\n\n") if paragraph.strip()),
        _section("People", _people(truth, appearance)),
        _section("Bonds", _bonds(truth, appearance)),
        _section(
            "Attractions", _attraction_table(truth, known=appearance.attractions), empty="None."
        ),
        _section("False appearances", _false_appearances(truth, appearance)),
        _section("Feelings", _feeling_table(truth, appearance, set(now.secret_feelings))),
        _section("The next milestone", next_milestone),
        [f"By the rule alone: {outlook[0].lower()}{outlook[1:]}"],
        _section("The story so far", chronicle),
    )


def _people(truth: Picture, appearance: Picture) -> Iterator[str]:
    for name, label in truth.labels.items():
        named = "" if label == name else f", named {_plain(name)}"
        unknown = ", which is **secret**" if name in truth.dead - appearance.dead else ""
        yield f"- {_plain(label)}{named}{_if_dead(name, truth)}{unknown}"


def _if_dead(name: str, picture: Picture) -> str:
    return " (dead)" if name in picture.dead else ""


def _bonds(picture: Picture, appearance: Picture) -> Iterator[str]:
    for bond in picture.bonds:
        mark = "" if bond in appearance.bonds else "**Secret:** "
        yield f"- {mark}{_plain(tell_bond(bond, picture.labels))}."


def _attraction_table(picture: Picture, known: Collection[Pair] | None = None) -> Iterator[str]:
    """With `known`, a last column says whether the players know of each."""
    if not picture.attractions:
        return
    speeds = speeds_of(picture.attractions)
    place = {name: number for number, name in enumerate(picture.labels)}
    yield from (SPEED_RULE, "")
    headings = ["Who attracts", "who is drawn to them", "how fast"]
    yield from _head(*headings) if known is None else _head(*headings, "in the handout")
    for a, b in sorted(picture.attractions, key=lambda pair: (place[pair[0]], place[pair[1]])):
        cells = [_plain(picture.labels[a]), _plain(picture.labels[b]), str(speeds[a])]
        if known is not None:
            cells.append("known" if (a, b) in known else "**secret**")
        yield _row(cells)


def _false_appearances(truth: Picture, appearance: Picture) -> Iterator[str]:
    for a, b in sorted(appearance.attractions - truth.attractions):
        source, target = _plain(truth.labels[a]), _plain(truth.labels[b])
        yield f"- The handout says that {source} attracts {target}. It is not so."


def _feeling_table(truth: Picture, appearance: Picture, secret: Collection[Pair]) -> Iterator[str]:
    if truth.feelings:
        yield from _head("From", "toward", "affinity", "zone", "in the handout")
    for (a, b), feeling in truth.feelings.items():
        seen = appearance.feelings.get((a, b))
        if seen is None:
            shown = "**secret**"
        elif seen.zone != feeling.zone:
            shown = f"**seems {ZONE_WORDS[seen.zone]}**"
        else:
            seems = f"**secret**, but seems {ZONE_WORDS[seen.zone]}"
            shown = seems if (a, b) in secret else "known"
        who = [_plain(truth.labels[a]), _plain(truth.labels[b])]
        yield _row([*who, f"{feeling.affinity:+.2f}", ZONE_WORDS[feeling.zone], shown])


def _bullets(account: Narration, *, secret: bool = False) -> Iterator[str]:
    yield f"- {'**Secret:** ' if secret else ''}{_plain(account.text)}"
    for detail in account.details:
        yield f"  - {_plain(detail)}"


def _when(milestones: int) -> str:
    return f"after milestone {milestones}" if milestones else "before the first milestone"


def _plain(text: str) -> str:
    """Text that Markdown shows as it is, on one line."""
    return _MARKUP.sub(lambda found: f"\\{found[0]}", printable(text).strip())


def _row(cells: Iterable[str]) -> str:
    return f"| {' | '.join(cells)} |"


def _head(*cells: str) -> list[str]:
    return [_row(cells), _row("---" for _ in cells)]


def _section(heading: str, lines: Iterable[str], *, empty: str | None = None) -> list[str]:
    body = list(lines) or ([empty] if empty else [])
    return [f"## {heading}", "", *body] if body else []


def _document(*blocks: Sequence[str]) -> str:
    return "\n\n".join("\n".join(block) for block in blocks if block) + "\n"
