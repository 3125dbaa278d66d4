import pytest

from socialsim import Group, Place, SocialSimError, Society

pygame = pytest.importorskip("pygame")

from socialsim.view import GraphView  # noqa: E402


def house(extra=0):
    society = Society()
    society.define(Place(name="vault", position=(0, 0), area="cellar"))
    society.define(Place(name="well", position=(5, 5)))
    for name, area in (("Ann", "cellar"), ("Bo", "attic"), ("Cy", None), ("Di", None)):
        society.add(name, position=(len(name), ord(name[0]) - 65), area=area)
    for number in range(extra):
        society.add(position=(number % 15, number // 15), area="yard")
    society.set_bond("Ann", "spouse", "Cy")
    society.act("Bo", "insult", "Ann")
    return society


def in_sight(view):
    view.draw(pygame.Surface((1280, 720), 0, 32), seconds=0)
    stage = view._viewer.stage
    return [stage.census.names[row] for row in stage.visible]


def written(view):
    in_sight(view)
    return [words for words, _ in view._viewer.ui.written]


def press(view):
    return view.handle(pygame.event.Event(pygame.KEYDOWN, key=pygame.K_m, mod=0))


@pytest.mark.parametrize("extra", [0, 170])
@pytest.mark.parametrize("to_screen", [None, lambda point: (point[0] + 99, point[1] + 99)])
def test_one_area_is_drawn_at_a_time(to_screen, extra):
    society = house(extra)
    overlays = ("ties", "all-ties", "clusters", "rumor", "attraction", "spheres", "names")
    view = GraphView(society, to_screen=to_screen, in_area=None, overlays=overlays)
    assert in_sight(view) == ["Cy", "Di"]
    assert press(view)
    assert (in_sight(view), view.in_area) == (["Bo"], "attic")
    view.selected = "Ann"
    assert in_sight(view) == ["Ann"]
    society.move("Ann", (1, 1), area="attic")
    assert in_sight(view) == ["Ann", "Bo"]
    society.move("Ann", (1, 1), area=None)
    view.in_area = "nowhere"
    assert in_sight(view) == in_sight(view) == []


def test_an_area_has_its_own_places_and_the_graph_has_everyone():
    view = GraphView(house(), in_area="cellar")
    assert {"vault", "well"} & set(written(view)) == {"vault"}
    assert len(in_sight(GraphView(house(), mode="graph", in_area="cellar"))) == 4
    assert GraphView(house(9)).in_area == "yard"
    with pytest.raises(SocialSimError, match="in_area"):
        view.in_area = 3


def test_without_areas_the_key_is_left_to_the_host():
    assert not press(GraphView(Society.from_scene("court")))


def test_the_inspector_shows_a_character_as_text():
    society = house()
    society.define(Group(name="guild"))
    society.change("Cy", groups=["guild"])
    tastes = {"<b>{item}": 1, "eel": -0.5}
    society.change("Ann", personality=["proud", "shy"], tastes=tastes, aware=False)
    society.act("Ann", "insult", "Di", seen_as="{actor}")
    society.act("Bo", "insult", "Ann", seen_as="Owl")
    view = GraphView(society)
    view.selected = "Ann"
    assert set(written(view)) >= {
        "Unaware · in cellar · Ann's circle",
        "proud, shy",
        "<b>{item} +1",
        "eel -0.5",
        "{actor} (known to nobody)",
        f"Owl {society.affinity('Ann', 'Owl'):+.2f}",
        f"guild {society.affinity('Cy', 'Ann'):+.2f}",
    }
