import csv

import networkx as nx
import pandas as pd
import pytest

from socialsim.exchange import read_network
from socialsim.runs import Recording, export


def affinities(society):
    return {(tie.source, tie.target): tie.affinity for tie in society.ties()}


def test_gexf_holds_the_graph_of_every_snapshot(cli, evening, tmp_path):
    cli("export", evening.folder, "--out", tmp_path / "run.gexf")
    graph = nx.read_gexf(tmp_path / "run.gexf")
    for number, checkpoint in enumerate(evening.checkpoints):
        days = (checkpoint.seconds - evening.checkpoints[0].seconds) / 86_400
        then = {
            (a, b): value
            for a, b, spells in graph.edges(data="affinity")
            for value, start, end in spells
            if start <= days <= end
        }
        assert then == affinities(evening.society(number))


def test_graphml_holds_the_end_or_an_earlier_snapshot(evening, tmp_path):
    for tick, number in ((None, -1), (59, 1)):
        export(evening, tmp_path / "run.graphml", tick=tick)
        graph = nx.read_graphml(tmp_path / "run.graphml")
        assert nx.get_edge_attributes(graph, "affinity") == affinities(evening.society(number))


def test_csv_holds_the_end_or_the_history(evening, tmp_path):
    export(evening, tmp_path / "end.csv")
    assert (tmp_path / "end.csv").read_bytes() == (evening.folder / "ties.csv").read_bytes()
    export(evening, tmp_path / "all.csv", history=True)
    counts = pd.read_csv(tmp_path / "all.csv").groupby("tick").size()
    assert dict(counts) == {
        each.tick: len(evening.society(at).ties()) for at, each in enumerate(evening.checkpoints)
    }


def test_names_stay_text(awkward, tmp_path):
    folder, names = awkward
    for suffix, read in ((".gexf", nx.read_gexf), (".graphml", nx.read_graphml)):
        export(folder, tmp_path / f"run{suffix}")
        assert list(read(tmp_path / f"run{suffix}")) == names
    for table in ("ties.csv", "agents.csv"):
        with (folder / table).open(encoding="utf-8", newline="") as file:
            assert not [cell for row in csv.reader(file) for cell in row if cell.startswith("=")]
    network = read_network(folder / "ties.csv")
    imported = {(tie.source, tie.target): tie.affinity for tie in network.ties}
    assert imported == pytest.approx(affinities(Recording(folder).society()))


def test_bad_destinations_are_refused(cli, evening, tmp_path):
    command = ("export", evening.folder, "--out")
    assert ".gexf, .graphml or .csv" in cli(*command, tmp_path / "run.txt", exits=2)
    assert "part of the run" in cli(*command, evening.folder / "metrics.csv", exits=2)
    assert "0 to 120" in cli(*command, tmp_path / "run.csv", "--tick", 121, exits=2)
