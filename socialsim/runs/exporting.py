"""A recorded run as a graph or a table for other tools."""

from collections.abc import Iterator

from socialsim.exchange import Snapshot, write_gexf, write_graphml
from socialsim.exchange.writing.csv_file import write_table
from socialsim.files.paths import Location, checked_path
from socialsim.inputs import checks
from socialsim.inputs.errors import SocialSimError
from socialsim.outputs.values import SECONDS_PER_DAY
from socialsim.runs import layout
from socialsim.runs.cadence import one_a_tick, thinned
from socialsim.runs.recording import Recording, as_recording, viewable
from socialsim.runs.tables import TIE_COLUMNS, agent_rows, tie_lines, tie_rows

_SUFFIXES = (".gexf", ".graphml", ".csv")
# A changing graph is put together in memory, so a large town gets fewer moments.
_MOST_TIES_OVER_TIME = 600_000


def export(
    run: Recording | Location,
    out: Location,
    *,
    tick: int | None = None,
    history: bool = False,
) -> list[int]:
    """Write a run as the ending of `out` says. Returns the ticks of the snapshots that it holds.

    GEXF holds the graph over time. GraphML and CSV hold it at the end, or at the last snapshot
    up to `tick`. With `history`, a CSV holds the ties of every snapshot.
    """
    recording, path = as_recording(run), checked_path(out)
    suffix = path.suffix.lower()
    if suffix not in _SUFFIXES:
        raise SocialSimError(f"Cannot export to {path}. End its name with .gexf, .graphml or .csv.")
    if history and suffix == ".graphml":
        raise SocialSimError("GraphML has no time. For the history, export to .gexf or .csv.")
    layout.check_not_part_of_run(path, recording.folder)
    first, last = recording.checkpoints[0].tick, recording.ticks
    if tick is not None and not first <= checks.whole("A tick", tick) <= last:
        raise SocialSimError(f"{recording.folder} runs from tick {first} to {last}, not to {tick}.")
    start_seconds, recording = recording.checkpoints[0].seconds, viewable(recording)
    numbers = _up_to(recording, last if tick is None else tick)
    days = {
        at: (recording.checkpoints[at].seconds - start_seconds) / SECONDS_PER_DAY for at in numbers
    }
    if suffix == ".gexf":
        ties = max(recording.metrics()["ties"])
        numbers = thinned(numbers, int(_MOST_TIES_OVER_TIME // max(ties, 1)))
        write_gexf(path, (_snapshot(recording, number, days[number]) for number in numbers))
    elif history:
        write_table(path, ("tick", "days", *TIE_COLUMNS), _history(recording, days))
    else:
        numbers = numbers[-1:]
        with recording.society(numbers[0]) as society:
            if suffix == ".csv":
                write_table(path, TIE_COLUMNS, tie_lines(society))
            else:
                write_graphml(path, list(agent_rows(society)), list(tie_rows(society)))
    return [recording.checkpoints[number].tick for number in numbers]


def _up_to(recording: Recording, tick: int) -> list[int]:
    numbers = [at for at in one_a_tick(recording) if recording.checkpoints[at].tick <= tick]
    if not numbers:
        raise SocialSimError(
            f"{recording.folder} has no whole snapshot up to tick {tick:,}. "
            f"The first is at {recording.checkpoints[0].tick:,}."
        )
    return numbers


def _snapshot(recording: Recording, number: int, days: float) -> Snapshot:
    with recording.society(number) as society:
        ties = [
            {key: tie[key] for key in ("source", "target", "affinity", "score", "zone")}
            # Readers take an attribute's latest value, so a bond that ends must give way to one.
            | {key: tie[key] or "" for key in ("bond", "bond_details")}
            for tie in tie_rows(society)
        ]
        return Snapshot(days, list(agent_rows(society)), ties)


def _history(recording: Recording, days: dict[int, float]) -> Iterator[str]:
    for number in days:
        tick = recording.checkpoints[number].tick
        with recording.society(number) as society:
            yield from tie_lines(society, tick, days[number])
        # A large town fits in memory once, not twice.
        del society
