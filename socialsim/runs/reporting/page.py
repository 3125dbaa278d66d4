"""Put a run's report together as one file."""

import math
from html import escape
from typing import Any

from socialsim.assets import palette
from socialsim.files.pages import write_page
from socialsim.files.paths import Location, checked_path
from socialsim.outputs.values import TieArrays, ZoneKind
from socialsim.runs import layout
from socialsim.runs.cadence import thinned
from socialsim.runs.recording import Recording, viewable
from socialsim.runs.reporting.changes import FOE, FRIEND, Changes, has_triangles, sides_of
from socialsim.runs.reporting.events import EventSummary
from socialsim.runs.reporting.graph_frames import build_frames, choose_cast, choose_moments
from socialsim.runs.reporting.highlights import Story, Storyteller
from socialsim.runs.reporting.history import Families, history_for_page
from socialsim.runs.reporting.listing import Listing
from socialsim.runs.reporting.turn_reasons import TurnReasons
from socialsim.runs.reporting.turns import kept_turns, main_turns, turns_for_page
from socialsim.runs.reporting.verdict import verdict_markup
from socialsim.runs.reporting.words import ReportWords
from socialsim.society import Society
from socialsim.studies.labels import distinct_labels

_MOST_POINTS = 600
_SCRIPTS = ("common.js", "graph.js", "panel.js", "turns.js", "history.js", "charts.js", "page.js")

Metrics = dict[str, list[float]]


def report(run: Recording | Location, out: Location, *, language: Location | None = None) -> None:
    """Write one page that needs no other file: the graph over time, charts and stories.

    `language` is as for `set_language`; by default it is the one that the run ended in.
    """
    recording = viewable(run)
    layout.check_not_part_of_run(checked_path(out), recording.folder)
    with recording.society(0) as society:
        first = society.tie_arrays()
    del society
    with recording.society() as last:
        if language is not None:
            last.set_language(language)
        words = ReportWords(last, recording.checkpoints[0].seconds)
        markup, data = _contents(recording, words, Changes(first, last.tie_arrays()))
    write_page(out, __package__, markup=markup, data=data, scripts=_SCRIPTS)


def _contents(
    recording: Recording, words: ReportWords, changes: Changes
) -> tuple[dict[str, str], dict[str, Any]]:
    last, metrics, events = words.society, recording.metrics(), EventSummary(recording)
    stories = Storyteller(recording, words, changes, events).stories()
    main = main_turns(events.turns, changes)
    leads = [name for story in stories for name in story.people]
    cast = choose_cast(last, leads + [name for turn in main for name in turn.pair])
    moments, kept = choose_moments(recording), kept_turns(events.turns, main, set(cast))
    reasons = TurnReasons(kept, [recording.checkpoints[at] for at in moments], words)
    listing, families = Listing(leads), Families()

    def see(place: int, society: Society) -> None:
        reasons.see(place, society)
        families.see(society)

    frames, drawn = build_frames(recording, moments, cast, listing, words, see)
    places = {name: at for at, name in enumerate(drawn)}
    present = {name: last.label(name) for name in last.names()}
    words.labels = distinct_labels(families.labels | listing.others | drawn | present)
    turns = turns_for_page(
        events.turns, kept, main, places, lambda name: listing.outsider(name, name), reasons, words
    )
    page = words.of_the_page()
    data = {
        "words": page,
        "daysPerYear": last.settings.get("calendar.days_per_year"),
        "people": [words.labels[name] for name in drawn],
        "others": [words.labels.get(name, name) for name in listing.others],
        "frames": frames,
        "metrics": _for_charts(metrics),
        "stories": [
            {"seconds": story.seconds, "people": [places[n] for n in story.people if n in places]}
            for story in stories
        ],
        "turns": turns,
        "history": history_for_page(words, places),
        "zoneColours": [_css(palette.ZONES[zone]) for zone in ZoneKind],
        "clusterColours": [_css(colour) for colour in palette.CLUSTERS],
    }
    release = str(recording.versions.get("socialsim"))
    texts = {f"page_{key}": text for key, text in page.items()} | {
        "title": words.authored(recording.title),
        "description": words.authored(recording._header.description),
        "span": _span(recording, words),
        "footer": words("footer", release=release, digest=recording.digest),
    }
    cards = "\n".join(_story(story, words) for story in stories)
    markup = {blank: escape(text) for blank, text in texts.items()} | {
        "verdict": verdict_markup(recording, words),
        "figures": _figures(recording, metrics, changes, words),
        "stories": cards or f"<p>{escape(words('no-story'))}</p>",
        "families": families.markup(words),
    }
    return markup, data


def _css(colour: palette.Colour) -> str:
    return "#" + bytes(colour).hex()


def _for_charts(metrics: Metrics) -> Metrics:
    rows = thinned(list(range(len(metrics["seconds"]))), _MOST_POINTS)
    return {
        name: [round(values[row], 4) if math.isfinite(values[row]) else 0 for row in rows]
        for name, values in metrics.items()
    }


def _span(recording: Recording, words: ReportWords) -> str:
    first, last = recording.checkpoints[0], recording.checkpoints[-1]
    parts = [
        words("span", first=words.when(first.seconds), last=words.when(last.seconds)),
        words("ticks", n=last.tick - first.tick),
        words("seed", seed=str(recording.seed)),
    ]
    if recording.outcome and "won" in recording.outcome and not recording.outcome.get("early"):
        verdict, bot = "won" if recording.outcome["won"] else "lost", recording._header.player
        parts.append(words(f"{verdict}-by", bot=bot) if bot else words(verdict))
    if not recording.complete:
        parts.append(words("cut"))
    return " · ".join(parts)


def _figures(recording: Recording, metrics: Metrics, changes: Changes, words: ReportWords) -> str:
    def count(column: str) -> tuple[str, ...]:
        began, ended = round(metrics[column][0]), round(metrics[column][-1])
        return words(column, n=ended), words("number", n=began), words("number", n=ended)

    def percent(share: float) -> str:
        """Only none is 0%, and only all is 100%."""
        figure = "<1" if 0 < share < 0.01 else ">99" if 0.99 < share < 1 else f"{share * 100:.0f}"
        return words("percent", n=figure)

    def share(ties: TieArrays, side: int) -> str:
        return percent(float((sides_of(ties) == side).sum() / max(len(ties.zones), 1)))

    def balance(*, at_start: bool) -> str:
        if not has_triangles(recording, at_start=at_start):
            return words("none")
        return percent(metrics["balance"][0 if at_start else -1])

    tiles = []
    for label, began, ended in (
        count("people"),
        *([count("dead")] if any(metrics.get("dead", ())) else []),
        count("ties"),
        (words("friends"), share(changes.first, FRIEND), share(changes.last, FRIEND)),
        (words("foes"), share(changes.first, FOE), share(changes.last, FOE)),
        (words("balance"), balance(at_start=True), balance(at_start=False)),
        count("clusters"),
    ):
        change = words("same") if began == ended else words("began", figure=began)
        figure, what, note = map(escape, (ended, label, change))
        tiles.append(f"<li><b>{figure}</b><span>{what}</span><small>{note}</small></li>")
    return "\n".join(tiles)


def _story(story: Story, words: ReportWords) -> str:
    return (
        f'<article class="card story"><h3>{escape(story.heading)}</h3><p>{escape(story.text)}</p>'
        f'<button type="button">{escape(words("show"))}</button></article>'
    )
