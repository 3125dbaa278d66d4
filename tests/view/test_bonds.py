import numpy as np
import pytest

from socialsim import DeedKind, Society

pygame = pytest.importorskip("pygame")

from socialsim.assets.palette import BOND  # noqa: E402
from socialsim.view.reason_lines import lines_of  # noqa: E402
from socialsim.view.traits import describe  # noqa: E402
from socialsim.view.viewer import Viewer  # noqa: E402


def cast(count):
    society = Society()
    for number in range(count):
        society.add(f"p{number}", position=(9 * (number % 15), 9 * (number // 15)))
    return society


def drawn(society, *, graph, selected=None, panels=()):
    view, surface = Viewer(society, panels=panels), pygame.Surface((900, 600), 0, 32)
    view.stage.graph, view.selected = graph, selected
    view.draw(surface, seconds=0)
    return view, pygame.surfarray.array3d(surface).astype(int)


@pytest.mark.parametrize("graph", [False, True])
@pytest.mark.parametrize("count", [4, 170])
def test_a_bond_is_marked(graph, count):
    society, gold = cast(count), []
    society.set_affinity("p0", "p3", 0.6)
    for _ in range(2):
        pixels = drawn(society, graph=graph, selected="p0")[1]
        gold.append((np.abs(pixels - BOND).max(axis=2) < 6).sum())
        society.set_bond("p0", "spouse", "p3")
    assert gold[1] > gold[0] + 20


@pytest.mark.parametrize("graph", [False, True])
@pytest.mark.parametrize("count", [4, 170])
def test_the_dead_look_dead(graph, count):
    society = cast(count)
    society.set_bond("p0", "parent", "p1")
    society.die("p0")
    society.die("p2")
    stage = drawn(society, graph=graph, selected="p0", panels=["inspector"])[0].stage
    assert [stage.census.look(name).dead for name in ("p0", "p1")] == [True, False]
    assert describe(stage, "p0") == "Dead"
    assert stage.census.bonded_to("p0") == {"p1": ["child"]}


def test_a_reason_that_moves_only_trust_is_listed():
    society = cast(2)
    society.define(DeedKind(name="snoop", text="{actor} snooped", target={"trust": -0.4}))
    society.set_affinity("p1", "p0", 0.1)
    society.act("p0", "snoop", "p1")
    first = lines_of(society.why("p1", "p0"), society.label)[0]
    assert first.words.startswith("p0 snooped")
    assert first.amount == 0
    assert first.others.startswith("trust -0.")
