"""`socialsim clusters` on known groups, and the scenes that ship."""

import csv
from collections import Counter

import pytest
from click.testing import CliRunner

from benchmarks.clusters_networks import (
    DATA,
    mutual_information,
    planted_log,
    planted_ties,
    school_classes,
)
from socialsim import Society
from socialsim.cli.main import main
from socialsim.runs import find_clusters

needs_data = pytest.mark.skipif(not DATA.is_dir(), reason="SOCIALSIM_DATA has no real networks")


def run(*arguments):
    return CliRunner().invoke(main, ["clusters", *map(str, arguments)], catch_exceptions=False)


@needs_data
def test_the_tribes_fall_into_their_three_blocs(tmp_path):
    assert run(DATA / "tribes.net", "--out", tmp_path / "blocs.csv").exit_code == 0
    with (tmp_path / "blocs.csv").open(newline="") as file:
        rows = list(csv.DictReader(file))
    blocs = [{row["name"] for row in rows if row["cluster"] == number} for number in "012"]
    assert len(rows) == 16
    assert len(blocs[0]) == 7
    assert blocs[1] == {"NAGAM", "NOTOH", "KOHIK", "UHETO", "SEUVE"}
    assert blocs[2] == {"GAVEV", "KOTUN", "NAGAD", "GAMA"}


@needs_data
def test_the_school_falls_into_its_classes():
    found = find_clusters(DATA / "primary-school.tsv.gz", contacts=True)
    assert mutual_information(school_classes(), found.clusters) >= 0.93
    assert found.migrations <= 3 * len(found.clusters)


@pytest.mark.parametrize("case", ["2 of 100", "4 of 32", "40 of 12"])
def test_planted_groups_are_found_whether_few_or_many(case):
    for truth, source in (planted_ties(case, 5, signed=True), planted_log(case, 5)):
        found = find_clusters(source)
        groups = [members for members in found.members() if len(members) > 2]
        assert len(groups) == pytest.approx(len(set(truth.values())), rel=0.1)
        # With two groups, three people in 200 misplaced already cost a tenth.
        assert mutual_information(truth, found.clusters) > 0.85


@pytest.mark.parametrize(("step", "weight"), [(0, 1), (1e-6, 1e-9), (20, 1), (1e10, 1e9)])
def test_the_units_of_a_log_do_not_matter(tmp_path, step, weight):
    pairs = ["ann,bob", "bob,cat", "ann,cat", "dan,eve", "eve,fay", "dan,fay"] * 5 + ["cat,dan"]
    rows = [f"{at * step:f},{pair},{weight:.9f}" for at, pair in enumerate(pairs)]
    (tmp_path / "log.csv").write_text("\n".join(["time,a,b,weight", *rows]))
    found = find_clusters(tmp_path / "log.csv", contacts=True)
    assert found.members() == [["ann", "bob", "cat"], ["dan", "eve", "fay"]]


@pytest.mark.parametrize(
    ("rows", "expected"), [("a,b,1", 1), ("a,b,-1\nb,c,-1", 3), ("a,b,0", 2), ("a,b,5\nc,d,5", 2)]
)
def test_the_smallest_networks(tmp_path, rows, expected):
    (tmp_path / "ties.csv").write_text(f"source,target,weight\n{rows}\n")
    assert len(find_clusters(tmp_path / "ties.csv").members()) == expected


def test_the_command_takes_settings_and_spares_its_input(tmp_path):
    ties, out = tmp_path / "ties.csv", tmp_path / "out.csv"
    ties.write_text(text := "source,target,weight\na,b,1\nb,c,1\na,c,1\n")
    assert "2 clusters" in run(ties, "--out", out, "--set", "clusters.max_size=2").stdout
    refused = run(ties, "--out", ties)
    assert refused.exit_code == 2
    assert ties.read_text() == text


@pytest.mark.parametrize("seed", [0, 1])
@pytest.mark.parametrize(("scene", "days"), [("village-year", 15), ("village-evening", 0.25)])
def test_a_village_forms_a_few_cliques(scene, days, seed):
    with Society.from_scene(scene, seed=seed) as society:
        society.advance(days=days, collect=False)
        sizes = Counter(map(society.cluster, society.names()))
        by_chance = sum((size / 24) ** 2 for size in sizes.values())
        assert 2 <= len(sizes) <= 8
        assert society.metrics()["contact_in_clusters"] > by_chance + 0.15
