"""Marriages, families and a game's own bonds."""

import pytest

from socialsim import Bond, BondKind, SocialSimError, Society
from tests.characters.town import FRIENDLY, HOSTILE, near, reasons, share, town


def test_the_inverse_follows_and_goes_with_it():
    society = town("Hesper", "Joss")
    for _ in range(2):
        society.set_bond("Hesper", "parent", "Joss")
        society.set_bond("Joss", "child", "Hesper")
    assert society.bonds() == [Bond("Hesper", "parent", "Joss"), Bond("Joss", "child", "Hesper")]
    (reason,) = reasons(society, "Joss", "Hesper")
    assert (reason.text, reason.kind) == ("Hesper is Joss's parent", "parent")
    assert society.affinity("Joss", "Hesper") == society.definitions(BondKind)["parent"].affinity
    society.advance(days=30)
    society.remove_bond("Joss", "child", "Hesper")
    assert (society.bonds(), [tie.affinity for tie in society.ties()]) == ([], [0, 0])


@pytest.mark.parametrize("pupil_first", [True, False])
def test_an_inverse_need_be_named_on_one_side_only(pupil_first):
    society = town("Wren", "Osk")
    kinds = [
        BondKind(name="master", inverse="pupil", affinity=0.4),
        BondKind(name="pupil", affinity=0.1),
    ]
    for kind in reversed(kinds) if pupil_first else kinds:
        society.define(kind)
    society.set_bond("Wren", "pupil", "Osk")
    assert society.bonds("Osk") == [Bond("Osk", "master", "Wren")]
    assert (society.affinity("Wren", "Osk"), society.affinity("Osk", "Wren")) == (0.4, 0.1)


def test_a_kind_that_is_defined_anew_moves_its_ties_and_keeps_its_inverse():
    society = town("Hesper", "Joss", "Nim")
    society.set_bond("Hesper", "parent", "Joss")
    society.define(BondKind(name="parent", affinity=-0.4, kin=True))
    society.set_bond("Hesper", "parent", "Nim")
    assert [society.affinity(child, "Hesper") for child in ("Joss", "Nim")] == near([-0.4] * 2)
    assert society.zone("Joss", "Hesper") == "red"
    assert society.bonds("Nim") == [Bond("Nim", "child", "Hesper")]


def test_a_mother_is_a_parent_and_replaces_the_plainer_bond():
    society = town("Hesper", "Joss")
    society.define(BondKind(name="mother", inverse="child", affinity=0.7, kin=True))
    society.set_bond("Hesper", "parent", "Joss")
    society.set_bond("Hesper", "mother", "Joss")
    assert [bond.kind for bond in society.bonds()] == ["mother", "child"]
    assert society.affinity("Joss", "Hesper") == near(0.7)
    with pytest.raises(SocialSimError, match="descends from"):
        society.set_bond("Joss", "mother", "Hesper")


def test_a_kind_goes_with_its_inverse_but_not_while_in_use():
    society = town("Wren", "Osk")
    society.define(BondKind(name="master", inverse="pupil"))
    society.set_bond("Wren", "master", "Osk")
    with pytest.raises(SocialSimError, match="still used"):
        society.undefine(BondKind, "pupil")
    society.remove("Osk")
    society.undefine(BondKind, "pupil")
    assert not {"master", "pupil"} & set(society.definitions(BondKind))


def test_whoever_takes_the_place_of_someone_removed_has_no_bonds():
    society = town("Wren", "Osk")
    society.set_bond("Wren", "spouse", "Osk")
    society.add_modifier("Wren", "Osk", "a honeymoon", 0.3, days=2)
    society.remove("Osk")
    society.add("Nim")
    society.set_affinity("Wren", "Nim", 0)
    society.advance(days=3)
    assert (society.bonds(), society.affinity("Wren", "Nim")) == ([], 0)


@pytest.mark.parametrize(
    "meet",
    [
        lambda society: society.act("Osk", "praise", "Wren"),
        lambda society: society.set_affinities(["Wren"], ["Osk"], 0.1, lasting=False),
    ],
)
def test_a_bond_outlives_its_tie_and_holds_it_again(meet):
    society = town("Wren", "Osk", clock__tick_seconds=86_400)
    society.define(BondKind(name="sworn", affinity=0.5))
    society.set_bond("Wren", "sworn", "Osk")
    society.remove_tie("Wren", "Osk")
    assert (society.zone("Wren", "Osk"), len(society.bonds())) == ("clear", 2)
    meet(society)
    society.advance(days=60)
    assert (
        society.affinity("Wren", "Osk") == share(society, "Wren", "Osk", kind="sworn") == near(0.5)
    )


def test_a_bonded_tie_is_never_displaced():
    society = town("Wren", "Osk", ties__max_per_agent=2)
    society.define(BondKind(name="neighbour"))
    society.set_bond("Wren", "neighbour", "Osk")
    for _ in range(5):
        society.act(society.add(), "betray", "Wren", witnesses=[])
    assert society.zone("Wren", "Osk") == "yellow"


def quarrelsome(slices=1):
    settings = {"talk__goodwill": -9, "talk__sting": 0.05, "talk__memorable": 0.05}
    return town(
        "Wren", "Osk", "Ida", systems=None, deeds__impulse=0, clock__slices=slices, **settings
    )


@pytest.mark.parametrize("slices", [1, 3])
@pytest.mark.parametrize("kind", ["spouse", "parent", "sibling"])
def test_drift_colours_a_bond_but_does_not_undo_it(slices, kind):
    society = quarrelsome(slices)
    society.set_bond("Wren", kind, "Osk")
    start = society.affinity("Wren", "Osk")
    society.set_affinity("Wren", "Ida", 1, pinned=True)
    society.set_affinity("Ida", "Osk", -1, pinned=True)
    society.advance(days=20)
    assert society.affinity("Wren", "Osk") < start
    assert {society.zone("Wren", "Osk"), society.zone("Osk", "Wren")} <= set(FRIENDLY)


def test_a_slight_grudge_does_not_lay_a_weak_bond_open_to_drift():
    society = quarrelsome()
    society.define(BondKind(name="cousin", affinity=0.3))
    society.set_bond("Wren", "cousin", "Osk")
    society.set_affinity("Wren", "Ida", 0.3)
    society.act("Osk", "betray", "Ida")
    society.advance(days=20)
    assert society.affinity("Wren", "Osk") > 0.1


def test_deeds_can_undo_a_bond_and_pleasant_talk_does_not_mend_it():
    society = town(
        "Wren", "Osk", systems=None, deeds__impulse=0, deeds__answer_probability=0, talk__goodwill=9
    )
    society.set_bond("Wren", "spouse", "Osk")
    for _ in range(2):
        society.act("Osk", "betray", "Wren")
    society.advance(days=30)
    assert society.zone("Wren", "Osk") in HOSTILE


def test_a_scene_can_do_all_that_the_calls_do(tmp_path):
    (path := tmp_path / "mill.toml").write_text(
        """
        people = [{name = "Wren"}, {name = "Osk"}, {name = "Ida"}]
        bond_kinds = [{name = "master", inverse = "pupil", affinity = 0.3}]
        deed_kinds = [{name = "maim", lasts_days = inf}]
        bonds = [
            {source = "Wren", kind = "pupil", target = "Osk"},
            {source = "Wren", kind = "child", target = "Ida"},
        ]
        modifiers = [{source = "Wren", target = "Osk", name = "a raise", amount = 0.2, days = 2}]
        deaths = [{name = "Ida", killer = "Osk"}]
        """
    )
    society = Society.from_scene(path, systems=[], settings={"clock.tick_seconds": 86_400})
    assert society.bonds("Osk") == [Bond("Osk", "master", "Wren")]
    assert (society.affinity("Wren", "Osk"), society.person("Ida").alive) == (near(0.5), False)
    society.advance(days=2)
    assert society.affinity("Wren", "Osk") == near(0.3)
