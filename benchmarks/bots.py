"""How often each bot wins the evening: python benchmarks/bots.py --first 1000 --seeds 100"""

import statistics
from collections import Counter

import click

from socialsim import DeedDone, Society, ZoneChanged, ZoneKind
from socialsim.story import BOTS, Bot, outcome

# The most that a careless player may win, and the least that the planner must.
CEILINGS = {"idle": 0.20, "spam": 0.35}
PLANNER_FLOOR = 0.70


def play(scene: str, name: str, seed: int) -> dict[str, float]:
    with Society.from_scene(scene, seed=seed) as society:
        bot, settings = Bot(society, name), society.settings
        ticks = round(society.scene.days * 86_400 / settings["clock.tick_seconds"])
        last_minute = ticks - 60 * settings["clock.speed"] / settings["clock.tick_seconds"]
        seen = Counter()
        for _ in range(ticks):
            bot.play()
            for event in society.step():
                seen["deeds"] += isinstance(event, DeedDone)
                if isinstance(event, ZoneChanged) and event.old != ZoneKind.CLEAR:
                    seen["late"] += event.tick > last_minute
        return outcome(society).summary() | dict(seen) | {"moves": len(bot.player.diary)}


def meets_target(name: str, share: float) -> bool:
    return share > PLANNER_FLOOR if name == "planner" else share < CEILINGS[name.split(":")[0]]


@click.command(help=__doc__)
@click.argument("bots", nargs=-1, type=click.Choice(BOTS))
@click.option("--scene", default="village-evening")
@click.option("--first", default=1000, help="The first seed. Those below 1000 served for tuning.")
@click.option("--seeds", default=100, type=click.IntRange(1))
def main(bots: tuple[str, ...], scene: str, first: int, seeds: int) -> None:
    print("| bot | wins | votes: mean (least, most) | moves | deeds | fewest late zone changes |")
    print("|---|---|---|---|---|---|")
    missed = []
    for name in bots or BOTS:
        runs = [play(scene, name, seed) for seed in range(first, first + seeds)]
        won, votes, moves, deeds, late = (
            [run[key] for run in runs] for key in ("won", "votes", "moves", "deeds", "late")
        )
        print(
            f"| {name} | {sum(won)} of {seeds} "
            f"| {statistics.mean(votes):.1f} ({min(votes)}, {max(votes)}) "
            f"| {statistics.mean(moves):.1f} | {statistics.mean(deeds):.0f} | {min(late)} |",
            flush=True,
        )
        if not meets_target(name, sum(won) / seeds):
            missed.append(name)
    if missed:
        raise SystemExit(f"Off target: {', '.join(missed)}")


if __name__ == "__main__":
    main()
