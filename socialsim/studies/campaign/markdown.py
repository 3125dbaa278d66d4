"""The game master's digest and the players' handout."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from socialsim.outputs.values import ZoneKind
from socialsim.outputs.wording import sentence
from socialsim.studies.attraction.trace import Pair, speeds_of
from socialsim.studies.attraction.words import SPEED_RULE
from socialsim.studies.campaign.hooks import PlotHook
from socialsim.studies.campaign.picture import MANNER, ZONE_WORDS, Picture, tell_bond
from socialsim.studies.campaign.store import Entry, Narration, Record
from socialsim.studies.markdown import document, plain, section

_LEAST_FEELINGS = 8


def handout(
    title: str, milestones: int, appearance: Picture, chronicle: Sequence[Narration]
) -> str:
    """For the players. It is given nothing secret, so it can tell nothing secret."""
    name = {key: plain(label) for key, label in appearance.labels.items()}
    return document(
        [f"# {plain(title)}"],
        [f"How things look from the outside, {_when(milestones, appearance.day)}."],
        section("People", (f"- {name[key]}{_if_dead(key, appearance)}" for key in name)),
        section("Bonds", _bonds(appearance, appearance)),
        section("What is going on", _situations(appearance, None)),
        section("Attractions", _attraction_table(appearance)),
        section("Feelings", _main_feelings(appearance), empty="None stands out."),
        section("The story so far", (line for told in chronicle for line in _bullets(told))),
    )


def digest(
    records: Sequence[Record],
    truth: Picture,
    appearance: Picture,
    *,
    premise: str,
    hooks: Sequence[PlotHook],
    coming: Entry,
    outlook: str,
) -> str:
    """For the game master: all that is true, and where the handout differs from it."""
    now = records[-1]
    chronicle = (
        line
        for record in records[1:]
        for line in _bullets(record.entry.account, _secrecy(record.entry))
    )
    attracted = bool(truth.attractions or coming.account.details)
    changes = coming.account.details or ["It would change nothing."]
    next_milestone = [plain(coming.account.text), "", *(f"- {plain(line)}" for line in changes)]
    return document(
        [f"# {plain(now.title)}: game master's digest"],
        [f"**Not for the players.** How things stand {_when(now.milestones, truth.day)}."],
        *([plain(paragraph)] for paragraph in premise.split("\n\n") if paragraph.strip()),
        section("Plot hooks", _hooks(hooks)),
        section("What is going on", _situations(truth, appearance)),
        section("People", _people(truth, appearance)),
        section("Bonds", _bonds(truth, appearance)),
        section(
            "Attractions", _attraction_table(truth, known=appearance.attractions), empty="None."
        ),
        section("False appearances", _false_appearances(truth, appearance)),
        section("Feelings", _feeling_table(truth, appearance, set(now.secret_feelings))),
        section("The next milestone", next_milestone if attracted else ()),
        [f"By the rule alone: {outlook[0].lower()}{outlook[1:]}"] if attracted else (),
        section("The story so far", chronicle),
    )


def _hooks(hooks: Sequence[PlotHook]) -> Iterator[str]:
    for number, hook in enumerate(hooks, 1):
        secrecy = " (the players do not know)" if hook.secret else ""
        title, facts, turn = map(plain, (hook.title, hook.facts, hook.turn))
        yield f"{number}. **{title}**{secrecy}. {facts} *{turn}*"


def _situations(picture: Picture, appearance: Picture | None) -> Iterator[str]:
    """A handout leaves out unrequited love, since the love may be returned in secret."""
    for key, text in picture.situations.items():
        if appearance or key[0] != "unrequited love":
            mark = "**Secret:** " if appearance and key not in appearance.situations else ""
            yield f"- {mark}{plain(sentence(text, picture.labels.values()))}"


def _main_feelings(picture: Picture) -> list[str]:
    """The strongest, about one for each person. Fondness within a bond goes without saying."""
    bonded = {frozenset((bond.source, bond.target)) for bond in picture.bonds}
    lines: dict[object, str] = {}
    for (a, b), tie in sorted(picture.feelings.items(), key=lambda each: -abs(each[1].score)):
        pair, back = frozenset((a, b)), picture.feelings.get((b, a))
        if tie.zone == ZoneKind.YELLOW or (pair in bonded and tie.score > 0):
            continue
        one, other = plain(picture.labels[a]), plain(picture.labels[b])
        returned = ", and it is mutual" if back and back.zone == tie.zone else ""
        lines.setdefault((pair, tie.zone), f"- {one} is {MANNER[tie.zone]} {other}{returned}.")
    return list(lines.values())[: max(len(picture.labels), _LEAST_FEELINGS)]


def _people(truth: Picture, appearance: Picture) -> Iterator[str]:
    for name, label in truth.labels.items():
        named = "" if label == name else f", named {plain(name)}"
        unknown = ", which is **secret**" if name in truth.dead - appearance.dead else ""
        yield f"- {plain(label)}{named}{_if_dead(name, truth)}{unknown}"


def _if_dead(name: str, picture: Picture) -> str:
    return " (dead)" if name in picture.dead else ""


def _bonds(picture: Picture, appearance: Picture) -> Iterator[str]:
    for bond in picture.bonds:
        mark = "" if bond in appearance.bonds else "**Secret:** "
        yield f"- {mark}{plain(tell_bond(bond, picture.labels))}."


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
        cells = [plain(picture.labels[a]), plain(picture.labels[b]), str(speeds[a])]
        if known is not None:
            cells.append("known" if (a, b) in known else "**secret**")
        yield _row(cells)


def _false_appearances(truth: Picture, appearance: Picture) -> Iterator[str]:
    for a, b in sorted(appearance.attractions - truth.attractions):
        source, target = plain(truth.labels[a]), plain(truth.labels[b])
        yield f"- The handout says that {source} attracts {target}. It is not so."


def _feeling_table(truth: Picture, appearance: Picture, secret: Collection[Pair]) -> Iterator[str]:
    """Those that the players know or that are kept from them, and the strongest of the rest."""
    recorded = {*secret, *appearance.feelings}
    rest = [pair for pair, tie in truth.feelings.items() if tie.zone != ZoneKind.YELLOW]
    rest = sorted(set(rest) - recorded, key=lambda pair: (-abs(truth.feelings[pair].score), pair))
    recorded.update(rest[: max(len(truth.labels), _LEAST_FEELINGS)])
    rows = {pair: tie for pair, tie in truth.feelings.items() if pair in recorded}
    if rows:
        yield from _head("From", "toward", "affinity", "zone", "in the handout")
    for (a, b), feeling in rows.items():
        seen = appearance.feelings.get((a, b))
        if seen is None:
            shown = "**secret**"
        elif seen.zone != feeling.zone:
            shown = f"**seems {ZONE_WORDS[seen.zone]}**"
        else:
            seems = f"**secret**, but seems {ZONE_WORDS[seen.zone]}"
            shown = seems if (a, b) in secret else "known"
        who = [plain(truth.labels[a]), plain(truth.labels[b])]
        yield _row([*who, f"{feeling.affinity:+.2f}", ZONE_WORDS[feeling.zone], shown])


def _secrecy(entry: Entry) -> str:
    if entry.hides_killer:
        return "**The killer is secret:** "
    return "**Secret:** " if entry.public is None else ""


def _bullets(account: Narration, mark: str = "") -> Iterator[str]:
    yield f"- {mark}{plain(account.text)}"
    for detail in account.details:
        yield f"  - {plain(detail)}"


def _when(milestones: int, day: int | None) -> str:
    if day is None:
        return f"after milestone {milestones}" if milestones else "before the first milestone"
    return f"on day {day}, after milestone {milestones}" if milestones else f"on day {day}"


def _row(cells: Iterable[str]) -> str:
    return f"| {' | '.join(cells)} |"


def _head(*cells: str) -> list[str]:
    return [_row(cells), _row("---" for _ in cells)]
