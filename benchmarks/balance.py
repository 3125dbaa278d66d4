"""Structural balance against known results: Zachary's karate club, and Read's tribes."""

import math
from itertools import permutations

import networkx as nx

from benchmarks.data import DATA
from socialsim import Society
from socialsim.exchange import read_network

# The shift of Marvel, Kleinberg, Kleinberg and Strogatz (2011). It was fitted to this club.
_SHIFT = 0.58


def karate_misfits() -> list[int]:
    """The members, counted from 1, whom the bare triad rule puts on the wrong side."""
    club = nx.karate_club_graph()
    settings = {"triad.reach": math.inf, "triad.rate_per_day": 1, "clock.tick_seconds": 900}
    with Society(systems=["triad"], settings=settings) as society:
        names = [society.add() for _ in club]
        for a, b in permutations(club, 2):
            weight = club[a][b]["weight"] if club.has_edge(a, b) else 0
            society.set_affinity(names[a], names[b], (weight - _SHIFT) / 10)
        for _ in range(100):
            if abs(society.tie_arrays().affinities).min() == 1:
                break
            society.advance(days=1, collect=False)
        metrics = society.metrics()
        if (metrics["saturated"], metrics["balance"]) != (1, 1):
            raise SystemExit("The club did not settle into two camps.")
        return [
            member + 1
            for member in list(club)[1:]
            if (society.affinity(names[0], names[member]) > 0)
            != (club.nodes[member]["club"] == club.nodes[0]["club"])
        ]


def tribes_balance() -> float:
    network = read_network(DATA / "tribes.net")
    with Society(systems=[]) as society:
        for name in network.people:
            society.add(name)
        for tie in network.ties:
            society.set_affinity(tie.source, tie.target, tie.affinity)
        return society.metrics()["balance"]


def main() -> None:
    misfits = karate_misfits()
    print(f"Karate club: {34 - len(misfits)} of 34 on the side that they took; not {misfits}")
    if DATA.is_dir():
        balance = tribes_balance()
        print(f"Tribes: balance {balance:.4f}, which is {balance * 68:.1f} of 68 triangles")
    else:
        print(f"No real networks in {DATA}; set SOCIALSIM_DATA.")


if __name__ == "__main__":
    main()
