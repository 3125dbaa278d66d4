"""Does `socialsim clusters` find known groups? Runs it on real networks and on planted ones."""

import argparse
import gzip
import statistics
from collections import Counter
from collections.abc import Hashable, Mapping
from math import log

import numpy as np

from benchmarks.data import DATA
from socialsim.exchange import ContactLog, Network
from socialsim.exchange.network import Contact, NetworkTie, ReadReport
from socialsim.studies.clusters import find_clusters

Truth = dict[str, int]

PLANTED = {
    "2 of 15": ([15] * 2, 8, 0.15),
    "2 of 100": ([100] * 2, 16, 0.2),
    "4 of 32": ([32] * 4, 16, 0.3),
    "5 to 80, unequal": ([5, 10, 20, 40, 80], 12, 0.2),
    "12 of 10": ([10] * 12, 10, 0.3),
    "10 of 30, dense": ([30] * 10, 50, 0.5),
    "6 of 50, sparse": ([50] * 6, 7, 0.15),
    "40 of 12": ([12] * 40, 10, 0.3),
}
"""Group sizes, acquaintances for each person, and the share of those outside one's group."""

SPANS_SECONDS = (600, 86_400, 30 * 86_400, 3 * 365 * 86_400)


def mutual_information(truth: Mapping[str, Hashable], found: Mapping[str, Hashable]) -> float:
    """Normalised by the mean of the two entropies, over the people in `truth`."""

    def entropy(labels: list[Hashable]) -> float:
        return -sum(n / len(labels) * log(n / len(labels)) for n in Counter(labels).values())

    known, guessed = list(truth.values()), [found[name] for name in truth]
    apart = entropy(known) + entropy(guessed)
    return 2 * (apart - entropy(list(zip(known, guessed, strict=True)))) / apart


def planted_pairs(
    sizes: list[int], degree: float, mixing: float, rng: np.random.Generator
) -> tuple[Truth, list[tuple[str, str]]]:
    group = np.repeat(range(len(sizes)), sizes)
    first, second = np.triu_indices(len(group), 1)
    size = np.array(sizes)[group[first]]
    chance = np.where(
        group[first] == group[second],
        degree * (1 - mixing) / (size - 1),
        degree * mixing / (len(group) - statistics.fmean(np.repeat(sizes, sizes))),
    )
    tied = rng.random(len(first)) < chance
    # Names are shuffled, so that the order of people gives nothing away.
    names = [f"p{number:04}" for number in rng.permutation(len(group))]
    pairs = [(names[a], names[b]) for a, b in zip(first[tied], second[tied], strict=True)]
    return dict(sorted(zip(names, group.tolist(), strict=True))), pairs


def planted_ties(case: str, seed: int, *, signed: bool) -> tuple[Truth, Network]:
    """If `signed`, ties between groups are hostile, and one sign in ten is wrong."""
    rng = np.random.default_rng(seed)
    truth, pairs = planted_pairs(*PLANTED[case], rng)
    ties = []
    for a, b in pairs:
        value = -1.0 if signed and (truth[a] != truth[b]) != (rng.random() < 0.1) else 1.0
        ties += [NetworkTie(a, b, value, value), NetworkTie(b, a, value, value)]
    return truth, Network(
        people=tuple(truth),
        attributes={},
        ties=tuple(ties),
        directed=False,
        direction_guessed=False,
        layout=None,
        scale=1.0,
        account=ReadReport("planted"),
    )


def planted_log(case: str, seed: int) -> tuple[Truth, ContactLog]:
    """Pairs meet at very uneven rates. The span, and contacts for each pair, vary with the seed."""
    rng = np.random.default_rng(seed)
    truth, pairs = planted_pairs(*PLANTED[case], rng)
    rates = rng.lognormal(0, 1, len(pairs))
    met = rng.choice(len(pairs), len(pairs) * (4, 10, 25)[seed % 3], p=rates / rates.sum())
    times = np.sort(rng.random(len(met))) * SPANS_SECONDS[seed % len(SPANS_SECONDS)]
    contacts = tuple(Contact(time, *pairs[at]) for time, at in zip(times, met, strict=True))
    return truth, ContactLog(tuple(truth), contacts, ReadReport("planted"))


def school_classes() -> dict[str, str]:
    classes: dict[str, str] = {}
    with gzip.open(DATA / "primary-school.tsv.gz", "rt") as lines:
        for line in lines:
            _, a, b, class_a, class_b = line.split()
            classes |= {a: class_a, b: class_b}
    return {name: label for name, label in classes.items() if label != "Teachers"}


def report_planted(seeds: int) -> None:
    print("planted groups: mean NMI for plain ties, signed ties, a log; migrations a person")
    for case in PLANTED:
        rows = []
        for seed in range(seeds):
            trials = (
                planted_ties(case, seed, signed=False),
                planted_ties(case, seed, signed=True),
                planted_log(case, seed),
            )
            row = []
            for truth, source in trials:
                found = find_clusters(source)
                row.append(mutual_information(truth, found.clusters))
            rows.append([*row, found.migrations / len(truth)])
        print(f"  {case:18}", *(f"{mean:.2f}" for mean in np.mean(rows, axis=0)), flush=True)


def report_real() -> None:
    print("tribes:", *map(" ".join, find_clusters(DATA / "tribes.net").members()), sep="\n  ")
    school = find_clusters(DATA / "primary-school.tsv.gz", contacts=True)
    print(
        f"school: NMI {mutual_information(school_classes(), school.clusters):.3f}, "
        f"{school.migrations / len(school.clusters):.2f} migrations a person, "
        f"sizes {[len(members) for members in school.members()]}"
    )
    for file in ("thrones.csv", "les-miserables.gexf", "potter.csv", "bitcoin-alpha.csv"):
        found = find_clusters(DATA / file, repeats="mean" if file == "potter.csv" else None)
        sizes = [len(members) for members in found.members()]
        print(f"{file}: {len(sizes)} clusters, the largest of {sizes[:10]}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=12)
    report_planted(parser.parse_args().seeds)
    if DATA.is_dir():
        report_real()
    else:
        print(f"No real networks in {DATA}; set SOCIALSIM_DATA.")


if __name__ == "__main__":
    main()
