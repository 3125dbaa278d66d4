"""A trace as one HTML page that needs nothing beside it."""

import html
import json
import os
from importlib import resources
from string import Template

from socialsim.errors import SocialSimError
from socialsim.files.atomic import write_text
from socialsim.runs.attraction.trace import AttractionTrace

MAX_PAGE_PEOPLE = 150


def write_attraction_page(trace: AttractionTrace, path: str | os.PathLike[str]) -> None:
    """Write a page that animates who attracts whom, and how fast each one approaches."""
    if len(trace.labels) > MAX_PAGE_PEOPLE:
        raise SocialSimError(
            f"The page has room for {MAX_PAGE_PEOPLE} people, and {trace.title} has "
            f"{len(trace.labels):,}. Show a part of the cast, or read the account as text."
        )
    page = Template(_part("page.html")).substitute(
        title=html.escape(trace.title),
        verdict=html.escape(trace.verdict),
        order=trace.order,
        style=_part("page.css"),
        script=_part("page.js"),
        # With no "<" left in it, no name can end the script element.
        data=json.dumps(_data(trace), separators=(",", ":")).replace("<", "\\u003c"),
    )
    write_text(path, page)


def _part(name: str) -> str:
    return resources.files(__package__).joinpath(name).read_text(encoding="utf-8")


def _data(trace: AttractionTrace) -> dict[str, object]:
    index = {name: number for number, name in enumerate(trace.labels)}
    frames = [
        {
            "pairs": sorted((index[a], index[b]) for a, b in frame.pairs),
            "shifts": [
                (index[shift.source], index[shift.target], shift.started, index[shift.because[0]])
                for shift in frame.shifts
            ],
        }
        for frame in trace.frames
    ]
    return {
        "people": list(trace.labels.values()),
        "frames": frames,
        "steps": trace.steps,
        "period": trace.period,
    }
