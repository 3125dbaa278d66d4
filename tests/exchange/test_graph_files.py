import pytest

from socialsim import SocialSimError
from socialsim.exchange import read_network


def values(network):
    return {(tie.source, tie.target): tie.value for tie in network.ties}


def graphml(body, keys=""):
    return f'<graphml>{keys}<graph edgedefault="directed">\n{body}</graph></graphml>'


@pytest.mark.parametrize("kind", ["graphml", "gexf", "pajek"])
@pytest.mark.parametrize("directed", [True, False])
def test_what_networkx_writes_is_read(tmp_path, kind, directed):
    networkx = pytest.importorskip("networkx")
    graph = networkx.DiGraph() if directed else networkx.Graph()
    graph.add_weighted_edges_from([("Ann Lee", "Zoë", 0.5), ("Zoë", "Bob", -2.0)])
    graph.add_node("Loner")
    getattr(networkx, f"write_{kind}")(graph, tmp_path / "graph.gz")
    network = read_network(tmp_path / "graph.gz")
    assert network.people == tuple(graph)
    assert network.directed == directed
    assert values(network) == {(a, b): w for a, b, w in graph.to_directed().edges(data="weight")}


def test_graphml_labels_name_people_and_defaults_and_words_count(saved):
    keys = (
        '<key id="l" for="node" attr.name="label"/>'
        '<key id="a" for="node" attr.name="age" attr.type="int"/>'
        '<key id="r" for="edge" attr.name="relation"><default>friend</default></key>'
    )
    body = (
        '<node id="n0"><data key="l">Ann</data><data key="a">30</data></node>'
        '<node id="n1"><data key="l">Bob</data></node><edge source="n0" target="n1"/>'
        '<edge source="n1" target="n0"><data key="r">enemy</data></edge>'
    )
    network = read_network(saved(graphml(body, keys).encode("utf-16")))
    assert values(network) == {("Ann", "Bob"): 1, ("Bob", "Ann"): -1}
    assert network.attributes == {"Ann": {"age": 30}, "Bob": {}}


def test_nodes_that_share_a_label_stay_apart(saved):
    network = read_network(saved('*Vertices 2\n1 "Guard"\n2 "Guard"\n*Arcs\n1 2\n'))
    assert network.people == ("1", "2")
    assert network.attributes["2"] == {"label": "Guard"}


@pytest.mark.parametrize(
    "ties", ["*Edges\n1 2 c Red\n", "*arcslist\n1 2\n2 1\n", "*Matrix\n0 1\n1 0\n"]
)
def test_pajek_sections(saved, ties):
    network = read_network(saved("% a comment\r*Network two\r*Vertices 2\r" + ties))
    assert values(network) == {("1", "2"): 1, ("2", "1"): 1}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (graphml('<node id="a"/>\n<edge source="a" target="b"/>'), "line 3.*'b'.*not a node"),
        (graphml('<node id="a"/>\n<node id="a"/>'), "lines 2 and 3.*id of its own"),
        (graphml('<node id="a">'), "line 2.*damaged"),
        ('<?xml version="1.0"?><svg/>', "not GraphML or GEXF"),
        ("*Vertices 2\n*Arcs\n1 3 1\n", "line 3.*not a node"),
        ("*Vertices 2\n*Edges\n1 2 1\n2 1 -1\n", "(?s)line 3.*line 4.*--repeats.*--directed"),
    ],
)
def test_a_faulty_graph_is_refused_with_its_lines(saved, text, message):
    with pytest.raises(SocialSimError, match=message):
        read_network(saved(text))
