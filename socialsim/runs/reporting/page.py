"""Put a run's report together as one file."""

import math
from html import escape

from socialsim.assets import palette
from socialsim.files.paths import Location, checked_path
from socialsim.runs import layout
from socialsim.runs.pages import write_page
from socialsim.runs.recording import Recording, opened
from socialsim.runs.reporting.frames import build_frames, choose_cast
from socialsim.runs.reporting.stories import Story, find_stories
from socialsim.runs.thinning import thinned
from socialsim.runs.triangles import has_triangles
from socialsim.values import GameTime, ZoneKind
from socialsim.wording import counted

_MOST_POINTS = 600
_NO_TRIANGLES = "no triangles"
_SCRIPTS = ("common.js", "graph.js", "charts.js", "page.js")

Metrics = dict[str, list[float]]


def report(run: Recording | Location, out: Location) -> None:
    """Write one page that needs no other file: the graph over time, charts and stories."""
    recording = opened(run)
    layout.check_not_part_of_run(checked_path(out), recording.folder)
    stories, cast = _stories_and_cast(recording)
    metrics, graph = recording.metrics(), build_frames(recording, cast)
    data = graph | {
        "metrics": _for_charts(metrics),
        "stories": [
            {"seconds": story.seconds, "people": [cast.index(n) for n in story.people if n in cast]}
            for story in stories
        ],
        "zoneColours": [_css(palette.ZONES[zone]) for zone in ZoneKind],
        "clusterColours": [_css(colour) for colour in palette.CLUSTERS],
    }
    versions = recording.versions
    markup = {
        "title": escape(recording.title),
        "description": escape(recording._header.description),
        "span": escape(_span(recording)),
        "figures": _figures(recording, metrics),
        "stories": "\n".join(map(_story, stories)) or "<p>Little changed in this run.</p>",
        "shown": _shown(len(graph["people"]), int(max(metrics["people"]))),
        "footer": escape(
            f"Recorded with socialsim {versions.get('socialsim')} · digest {recording.digest}"
        ),
    }
    write_page(out, __package__, markup=markup, data=data, scripts=_SCRIPTS)


def _stories_and_cast(recording: Recording) -> tuple[list[Story], list[str]]:
    with recording.society(0) as society:
        first = society.tie_arrays()
    # A large town fits in memory once, not twice.
    del society
    with recording.society() as last:
        stories = find_stories(recording, first, last)
        return stories, choose_cast(last, (name for story in stories for name in story.people))


def _css(colour: palette.Colour) -> str:
    return "#" + bytes(colour).hex()


def _for_charts(metrics: Metrics) -> Metrics:
    rows = thinned(list(range(len(metrics["seconds"]))), _MOST_POINTS)
    return {
        name: [round(values[row], 4) if math.isfinite(values[row]) else 0 for row in rows]
        for name, values in metrics.items()
    }


def _span(recording: Recording) -> str:
    first, last = recording.checkpoints[0], recording.checkpoints[-1]
    parts = [
        f"From {GameTime(first.seconds)} to {GameTime(last.seconds)}",
        counted(last.tick - first.tick, "tick"),
        f"seed {recording.seed}",
    ]
    if recording.outcome and "won" in recording.outcome and not recording.outcome.get("early"):
        verdict, bot = "won" if recording.outcome["won"] else "lost", recording._header.player
        parts.append(f"{verdict} by the bot {bot}" if bot else f"goal {verdict}")
    if not recording.complete:
        parts.append("cut short")
    return " · ".join(parts)


def _figures(recording: Recording, metrics: Metrics) -> str:
    figures = (
        ("people", ("people",), ",.0f"),
        ("ties", ("ties",), ",.0f"),
        ("ties to friends", ("white", "green"), ".0%"),
        ("ties to foes", ("red", "black"), ".0%"),
        ("balanced triangles", ("balance",), ".0%"),
        ("clusters", ("clusters",), ",.0f"),
    )
    tiles = []
    for label, columns, form in figures:
        began, ended = (format(sum(metrics[c][at] for c in columns), form) for at in (0, -1))
        if columns == ("balance",):
            began = began if has_triangles(recording, at_start=True) else _NO_TRIANGLES
            ended = ended if has_triangles(recording) else _NO_TRIANGLES
        change = "as at the start" if began == ended else f"from {began}"
        if ended == _NO_TRIANGLES:
            ended, label = "No", "triangles"
        tiles.append(f"<li><b>{ended}</b><span>{label}</span><small>{change}</small></li>")
    return "\n".join(tiles)


def _story(story: Story) -> str:
    return (
        f'<article class="card story"><h3>{escape(story.heading)}</h3><p>{escape(story.text)}</p>'
        '<button type="button">Show in the graph</button></article>'
    )


def _shown(drawn: int, everyone: int) -> str:
    if drawn >= everyone:
        return ""
    return (
        f"Shown are {drawn} of {everyone:,} people: those in the stories, and those they feel "
        "most strongly about. The figures and charts count everyone."
    )
