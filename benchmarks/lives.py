"""What happens in `generations`, and whether a coarse skip gives the same as ordinary ticks.

`python -m benchmarks.lives [--seeds 10] [--years 60] [--fidelity] [--pace [PYTHON]]`
"""

import argparse
import subprocess
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from time import process_time

import numpy as np

from socialsim import ChronicleEntry, DeedKind, Society, ZoneChanged

Figures = dict[str, float]
_SIDES = {"white": 1, "green": 1, "red": -1, "black": -1}
_LOVE = ("courtship", "wedding", "affair", "parting", "jealousy")
_PETTY = ("steal", "cheat", "slander", "humiliate", "threaten")
_COUNTED = ("wedding", "affair", "discovery", "feud", "reconciliation", "kill")


def count_turns(society: Society) -> Counter[bool]:
    """Counts the ties that change sides from now on, by whether `why` then shows what did it."""
    sides, turns = {}, Counter[bool]()

    def note(event: ZoneChanged) -> None:
        pair, side = (event.source, event.target), _SIDES.get(event.new, 0)
        last, since = sides.get(pair, (0, 0.0))
        if side * last < 0:
            dated = (
                each for each in society.why(*pair).reasons if each.time or each.cause == "bond"
            )
            turns[
                any(e.amount * side > 0 and (not e.time or e.time.seconds >= since) for e in dated)
            ] += 1
        if side or event.new == "clear":
            sides[pair] = side, since if side == last else event.time.seconds

    society.on(ZoneChanged, note)
    return turns


def lifetime(seed: int, years: int, keep: Path | None) -> Figures:
    society, sizes = Society.from_scene("generations", seed), []
    turns = count_turns(society)
    for _ in range(years):
        society.skip(years=1, coarse=True, collect=False)
        sizes.append(
            sum(each.alive and not each.away for each in map(society.person, society.names()))
        )
    if keep:
        society.save(keep / f"{seed}.save")
    return {
        "fewest": min(sizes),
        "most": max(sizes),
        "turned": turns.total(),
        "with no cause": turns[False],
        **history(society),
    }


def history(society: Society) -> Figures:
    entries = {each.id: each for each in society.chronicle()}
    kinds, deeds = Counter(each.kind for each in entries.values()), society.definitions(DeedKind)

    def depth(entry: ChronicleEntry) -> int:
        return 1 + max((depth(entries[each]) for each in entry.because), default=-1)

    def has_deed(entry: ChronicleEntry) -> bool:
        causes = (entries[each] for each in entry.because)
        return any(each.kind in deeds or each.kind == "affair" or has_deed(each) for each in causes)

    def generation(name: str) -> int:
        return 1 + max(map(generation, society.person(name).parents), default=0)

    def is_inherited(entry: ChronicleEntry) -> bool:
        """Someone is the enemy of one who wronged a parent, with whom that parent had a feud."""
        parents = society.person(entry.actor).parents
        return any({parent, entry.target} in feuds for parent in parents)

    feuds = [{each.actor, each.target} for each in entries.values() if each.kind == "feud"]
    grave = [each for each in entries.values() if each.kind in ("parting", "kill", "feud")]
    founders = sum(each.kind == "spouse" for each in Society.from_scene("generations").bonds())
    ended = sum(each.kind == "spouse" for each in society.bonds(former=True))
    return {
        "generations": max(map(generation, society.names())),
        **{kind: kinds[kind] for kind in _COUNTED},
        "turns of love": sum(kinds[kind] for kind in _LOVE),
        "petty crimes": sum(kinds[kind] for kind in _PETTY),
        "marriages parted": ended / (2 * kinds["wedding"] + founders),
        "feuds inherited": sum(
            is_inherited(e) for e in entries.values() if e.kind in ("enmity", "feud")
        ),
        "with a deed": float(np.mean([has_deed(each) for each in grave])),
        "two causes back": float(np.mean([depth(each) >= 2 for each in grave])),
        "entries": len(entries),
    }


def few_years(seed: int, years: int, coarse: bool) -> Figures:
    society, began = Society.from_scene("generations", seed), process_time()
    if coarse:
        society.skip(years=years, coarse=True, collect=False)
    else:
        society.advance(days=years * society.settings["calendar.days_per_year"], collect=False)
    taken, metrics = process_time() - began, society.metrics()
    kinds = Counter(each.kind for each in society.chronicle())
    return {
        "friends": metrics["white"] + metrics["green"],
        "foes": metrics["red"] + metrics["black"],
        **{kind: kinds[kind] for kind in ("wedding", "discovery")},
        "seconds": taken,
    }


def pace(neighborly: str | None) -> None:
    print("Person-years a second, in years of 365 days", flush=True)
    for days in (7, 30):
        settings = {"calendar.days_per_year": 365, "clock.coarse_days": days}
        society, began = Society.from_scene("generations", settings=settings), process_time()
        society.skip(years=3, coarse=True, collect=False)
        taken = process_time() - began
        print(f"socialsim, 40 people, {days} days a tick: {40 * 3 / taken:.0f}", flush=True)
    if neighborly:
        subprocess.run([neighborly, Path(__file__).with_name("neighborly_town.py")], check=True)


def spread(runs: list[Figures], name: str) -> str:
    values = [each[name] for each in runs]
    return f"{np.mean(values):.3g} ({min(values):.3g} to {max(values):.3g})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=10)
    parser.add_argument("--years", type=int, help="60; or 4, with --fidelity")
    parser.add_argument("--fidelity", action="store_true")
    parser.add_argument(
        "--keep", type=Path, help="a folder for each seed's save, to read its stories"
    )
    parser.add_argument(
        "--pace", nargs="?", const="", metavar="PYTHON", help="one that has Neighborly"
    )
    parser.add_argument("--jobs", type=int, help="processes; one for each core unless given")
    given = parser.parse_args()
    if given.pace is not None:
        pace(given.pace)
        return
    with ProcessPoolExecutor(given.jobs) as pool:
        if given.fidelity:
            work = (
                partial(few_years, years=given.years or 4, coarse=each) for each in (False, True)
            )
            ticked, coarse = (list(pool.map(each, range(given.seeds))) for each in work)
            for name in ticked[0]:
                print(f"{name:<12} ticks {spread(ticked, name):<28} coarse {spread(coarse, name)}")
            return
        runs = list(
            pool.map(
                partial(lifetime, years=given.years or 60, keep=given.keep), range(given.seeds)
            )
        )
        for name in runs[0]:
            print(f"{name:<20}{spread(runs, name)}")


if __name__ == "__main__":
    main()
