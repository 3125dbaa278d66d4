"""Play one recorded game on real shards twice: placed by socialsim, and by nearest centroid."""

import argparse
import asyncio
import sys
from collections import defaultdict

import numpy as np
from recording import MODELS, TICKS, Recording, record
from server import Server, ServerError, Tick, connect
from table import Game, table
from worlds import WORLDS

PLAYED_TICKS = {"raid": 30, "large": 6}


async def play(
    servers: dict[str, Server], game: Recording, ticks: list[int], proximity: bool
) -> dict[str, list[Tick]]:
    """The models take turns tick by tick, so that whatever else the machine does slows both."""
    played = defaultdict(list)
    for model, server in servers.items():
        await server.start(game.homes[model][0])
    for turn, tick in enumerate(ticks):
        for model in MODELS[:: -1 if turn % 2 else 1]:
            server, homes = servers[model], game.homes[model]
            # The moves of the ticks that were left out are made, but not timed.
            await server.move(homes[max(tick - 1, 0)])
            played[model].append(await server.tick(homes[tick], game.traffic(tick, proximity)))
    return played


async def compare(world: str, options: argparse.Namespace) -> dict[str, list[dict[str, Game]]]:
    """For each case, the games of each seed by model."""
    print(f"Recording games in the {world} world...", file=sys.stderr)
    games = [record(world, seed) for seed in range(options.seeds)]
    shards, cases = games[0].shards, defaultdict(list)
    print(f"Playing them on {shards} shards...", file=sys.stderr)
    async with connect(options.scheduler, shards) as client:
        servers = {model: Server(client) for model in MODELS}
        for server in servers.values():
            await server.open(shards, options.batch)
        for seed, game in enumerate(games):
            count = min(options.ticks or PLAYED_TICKS[world], TICKS)
            rng = np.random.default_rng(seed)
            ticks = [rng.choice(part) for part in np.array_split(np.arange(TICKS), count)]
            for proximity in (False, True):
                played = await play(servers, game, ticks, proximity)
                cases[f"{world}, with proximity" if proximity else world].append(
                    {model: Game.of(game, model, proximity, played[model]) for model in MODELS}
                )
    return cases


def positive(text: str) -> int:
    if (number := int(text)) < 1:
        raise argparse.ArgumentTypeError("must be 1 or more")
    return number


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--seeds", type=positive, default=2, help="how many games (2)")
    add("--worlds", choices=WORLDS, nargs="+", default=["raid"], help="60 players, or 600 (raid)")
    add("--ticks", type=positive, help=f"how many of a game's {TICKS} to play (30, or 6 if large)")
    add("--batch", action="store_true", help="send a shard one message a tick, with all its news")
    add("--scheduler", metavar="ADDRESS", help="a Dask cluster, with 4 workers, or 8 for large")
    options, cases = parser.parse_args(), {}
    try:
        for world in options.worlds:
            cases |= asyncio.run(compare(world, options))
    except ServerError as error:
        sys.exit(str(error))
    finally:
        if cases:
            print(table(cases))


if __name__ == "__main__":
    main()
