import pytest

from socialsim import SocialSimError
from socialsim.runs import Campaign, trace_attraction, write_attraction_page

CAST = """
format = 1
title = "The mill"
people = [{ name = "Ada" }, { name = "Bo" }, { name = "Cy" }, { name = "Di" }]
attractions = [{ source = "Ada", target = "Bo" }, { source = "Bo", target = "Cy" }]
relationships = [{ source = "Ada", target = "Di", affinity = 0.2 }]
"""


@pytest.fixture
def scene(tmp_path):
    def write(*bonds, secret=False):
        entries = [
            '{{ source = "{}", kind = "{}", target = "{}", secret = {} }}'.format(
                *bond.split(), str(secret).lower()
            )
            for bond in bonds
        ]
        path = tmp_path / f"{len(bonds)}-{secret}.toml"
        path.write_text(f"{CAST}bonds = [{', '.join(entries)}]")
        return path

    return write


def start(scene):
    return Campaign.start(scene, scene.with_suffix(".campaign"))


def test_a_secret_bond_leaves_no_trace_in_the_handout(scene):
    plain, hidden = start(scene()), start(scene("Ada sibling Cy", "Ada lover Di", secret=True))
    for campaign in (plain, hidden):
        campaign.deed("Bo", "kiss", "Ada", witnesses=["Di", "Cy"])
        campaign.advance()
    assert hidden.handout() == plain.handout()
    assert "- **Secret:** Ada is Di's lover." in hidden.digest()


def test_a_revealed_bond_is_in_the_handout(scene):
    campaign = start(scene("Ada parent Di", secret=True))
    told = campaign.reveal("Di", "Ada", bond=True).public
    assert told.text == "It comes out that Di is Ada's child."
    assert "- Ada is Di's parent." in campaign.handout()
    assert told.details == ()
    with pytest.raises(SocialSimError, match="no secret bond"):
        campaign.reveal("Di", "Ada", bond=True)


def test_a_secret_killer_is_not_in_the_handout(scene):
    plain, hidden = start(scene("Ada spouse Di")), start(scene("Di spouse Ada", "Ada spouse Di"))
    plain.die("Ada", witnesses=["Di"])
    entry = hidden.die("Ada", killer="Cy", witnesses=["Di"], secret=True)
    assert entry.account.text == "Cy kills Ada."
    assert hidden.society().affinity("Di", "Cy") < 0
    assert "- Ada (dead)" in hidden.handout()
    assert hidden.handout() == plain.handout()


@pytest.mark.parametrize("kind", ["kill", "die"])
def test_a_death_is_not_recorded_as_a_deed(scene, kind):
    with pytest.raises(SocialSimError, match="campaign die"):
        start(scene()).deed("Ada", kind, "Bo")


def test_the_rule_spares_siblings_and_says_so(scene, tmp_path):
    assert ("Ada", "Cy") in trace_attraction(scene()).frames[1].pairs
    trace = trace_attraction(scene("Ada sibling Cy"))
    assert all(("Ada", "Cy") not in frame.pairs for frame in trace.frames)
    write_attraction_page(trace, tmp_path / "page.html")
    assert "between kin, such as Ada and Cy" in (tmp_path / "page.html").read_text("utf-8")


def test_the_court_ends_with_everyone_drawn_to_the_clerk():
    trace = trace_attraction("court")
    assert trace.steps == 3
    assert trace.frames[-1].pairs == {("Tobias", n) for n in trace.labels if n != "Tobias"}
