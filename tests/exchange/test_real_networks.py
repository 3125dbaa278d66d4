import pytest

from socialsim import SocialSimError
from socialsim.exchange import read_contacts, read_network


@pytest.mark.parametrize(
    ("file", "people", "ties", "directed", "scale"),
    [
        ("tribes.net", 16, 116, True, 1),
        ("bitcoin-alpha.csv", 3783, 24186, True, 10),
        ("thrones.csv", 107, 2 * 352, False, 96),
        ("thrones.graphml", 107, 2 * 352, False, 96),
        ("les-miserables.gexf", 77, 254, True, 31),
        ("primary-school.tsv.gz", 242, 2 * 8317, False, 764),
    ],
)
def test_published_counts(real_networks, file, people, ties, directed, scale):
    network = read_network(real_networks / file)
    assert (len(network.people), len(network.ties)) == (people, ties)
    assert (network.directed, network.scale, network.account.skipped) == (directed, scale, ())


def test_the_same_network_in_two_formats_gives_the_same_ties(real_networks):
    table, graph = (read_network(real_networks / f"thrones.{end}") for end in ("csv", "graphml"))
    assert set(table.ties) == set(graph.ties)


def test_conflicting_signs_are_refused_until_settled(real_networks):
    with pytest.raises(SocialSimError, match="disagree about 3 pairs"):
        read_network(real_networks / "potter.csv")
    network = read_network(real_networks / "potter.csv", repeats="last")
    skipped = {skip.reason: len(skip.rows) for skip in network.account.skipped}
    assert skipped["a tie to oneself"] == 3
    assert len(network.ties) + sum(skipped.values()) == 513


def test_the_school_log_is_read_without_its_classes(real_networks):
    log = read_contacts(real_networks / "primary-school.tsv.gz")
    assert (len(log.people), len(log.contacts)) == (242, 125_773)
    assert log.contacts[0] == (31220, "1558", "1567", 1)
    assert {contact.weight for contact in log.contacts} == {1}
