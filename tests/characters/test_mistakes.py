"""Bad input gets a clear error, and changes nothing."""

import itertools
import math

import pytest

from socialsim import BondKind, DeedKind, SocialSimError, Society
from tests.characters.town import town


def family():
    society = town("Gran", "Hesper", "Joss", "Osk")
    society.change("Joss", demographics={"age": 8})
    society.set_bond("Gran", "parent", "Hesper")
    society.set_bond("Hesper", "parent", "Joss")
    society.add_modifier("Hesper", "Osk", "a debt", 0.2)
    society.act("Rook", "rob", "Gran")
    society.die("Gran")
    return society


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda s: s.set_bond("Hesper", "spose", "Osk"), "Did you mean 'spouse'"),
        (lambda s: s.set_bond("Hesper", ["spouse"], "Osk"), "no kind of bond"),
        (lambda s: s.remove_bond("Hesper", "spose", "Osk"), "no kind of bond"),
        (lambda s: s.set_bond("Hesper", "spouse", "Oks"), "Did you mean 'Osk'"),
        (lambda s: s.bonds("Oks"), "Did you mean 'Osk'"),
        (lambda s: s.set_bond("Joss", "parent", "Joss"), "their own parent"),
        (lambda s: s.set_bond("Joss", "parent", "Hesper"), "'Joss' descends from 'Hesper'"),
        (lambda s: s.set_bond("Gran", "child", "Joss"), "'Joss' descends from 'Gran'"),
        (lambda s: s.set_bond("Osk", "lover", "Joss"), "under 18"),
        (lambda s: s.define(BondKind(name="parent", romantic=True)), "under 18"),
        (lambda s: s.set_bond("Gran", "spouse", "Hesper"), "romantic bond and also"),
        (lambda s: s.act("Osk", "rob", "Joss", seen_as="You"), "read as the player"),
        (lambda s: s.die("Osk", killer="Rook", seen_as="I"), "read as the player"),
        (lambda s: s.would("Osk", "lend", "Gran"), "'Gran' is dead"),
        (lambda s: s.define(BondKind(name="foe", affinity=-2)), "affinity"),
        (lambda s: s.undefine(BondKind, "child"), "still used"),
        *(
            (lambda s, days=days: s.add_modifier("Hesper", "Osk", "a debt", 0.1, days=days), "days")
            for days in (-1, 0, math.nan, -math.inf, "3", True)
        ),
        *(
            (lambda s, days=days: s.define(DeedKind(name="rob", lasts_days=days)), "lasts_days")
            for days in (-1, 0, math.nan, -math.inf, True)
        ),
        *(
            (lambda s, n=n: s.add_modifier("Osk", "Joss", "a", 0.1, max_stacks=n), "max_stacks")
            for n in (0, -1, 1.5, 10**9)
        ),
        (lambda s: s.add_modifier("Osk", "Joss", "a debt", math.nan), "finite"),
        (lambda s: s.add_modifier("Osk", "Joss", "a debt", 30), "from -1 to 1"),
        (lambda s: s.add_modifier("Osk", "Joss", "", 0.1), "name"),
        (lambda s: s.add_modifier("Osk", "Osk", "a debt", 0.1), "two different"),
        (lambda s: s.remove_modifier("Hesper", "Osk", None), "name"),
        (lambda s: s.act("Gran", "praise", "Joss"), "'Gran' is dead"),
        (lambda s: s.tell("Gran", "Joss", 1), "'Gran' is dead"),
        (lambda s: s.tell("Joss", "Gran", 1), "'Gran' is dead"),
        (lambda s: s.plant_rumor("Osk", "rob", "Joss", source="Gran"), "'Gran' is dead"),
        (lambda s: s.set_attraction("Gran", "Osk"), "'Gran' is dead"),
        (lambda s: s.set_clusters({"Osk": 0, "Gran": 0}), "'Gran' is dead"),
        (lambda s: s.die("Gran"), "'Gran' is dead"),
        (lambda s: s.die("Osk", killer="Gran"), "'Gran' is dead"),
        (lambda s: s.die("Osk", killer="Osk"), "own killer"),
        (lambda s: s.die("Osk", witnesses=["Jos"]), "Did you mean 'Joss'"),
        (lambda s: s.die("Osk", witnesses="Joss"), "list of names"),
        (lambda s: s.change("Osk", romance="no thanks"), "romance"),
    ],
)
def test_a_call_is_refused(call, message):
    society = family()
    before = society.digest()
    with pytest.raises(SocialSimError, match=message):
        call(society)
    assert society.digest() == before


CAST = """people = [{name = "Gran"}, {name = "Hesper"}, {name = "Joss", demographics = {age = 8}}]
[[bonds]]
source = "Gran"
kind = "parent"
target = "Hesper"
[[bonds]]
source = "Joss"
kind = "child"
target = "Hesper"
[[deaths]]
name = "Gran"
"""
LINE = '[[lines]]\nname = "hi"\ntext = "Hi"\n'
MODIFIER = '[[modifiers]]\nsource = "Joss"\ntarget = "Gran"\nname = "grief"\namount = 0.1\n'


def bond(source, kind, target):
    return f'[[bonds]]\nsource = "{source}"\nkind = "{kind}"\ntarget = "{target}"'


@pytest.mark.parametrize(
    ("more", "line", "message"),
    [
        (bond("Gran", "sibbling", "Joss"), 14, "Did you mean 'sibling'"),
        (bond("Joss", "parent", "Joss"), 15, "different people"),
        (bond("Joss", "parent", "Gran"), 12, "'Joss' descends from 'Gran'"),
        (bond("Gran", "lover", "Joss"), 15, "under 18"),
        (bond("Gran", "spouse", "Hesper"), 12, "romantic bond and also"),
        ('[[deaths]]\nname = "Joss"\nkiller = "Hesper"\nseen_as = "you"', 15, "as the player"),
        (f'{LINE}reason = "quarel"', 15, "Did you mean 'quarrel'"),
        (f'{LINE}kind = "betrayal"', 15, "Did you mean 'betray'"),
        (f'{LINE}subject = "Jos"', 15, "Did you mean 'Joss'"),
        (f"{MODIFIER}days = -2", 17, "days"),
        (f"{MODIFIER}days = nan", 17, "days"),
        ('[[deed_kinds]]\nname = "rob"\nlasts_days = nan', 14, "lasts_days"),
        ('[[deaths]]\nname = "Gran"', 13, "already dead"),
        ('[[deaths]]\nname = "Joss"\nkiller = "Gran"', 14, "cannot kill"),
        ('[[deaths]]\nname = "Joss"\nkiller = "Joss"', 14, "somebody else"),
    ],
)
def test_a_scene_is_refused_with_its_file_and_line(tmp_path, more, line, message):
    (path := tmp_path / "kin.toml").write_text(CAST + more)
    with pytest.raises(SocialSimError, match=rf"kin\.toml\D+{line}\b.*{message}"):
        Society.from_scene(path)


@pytest.mark.parametrize(
    "bonds",
    [
        ["Ann spouse Bo", "Ann parent Bo"],
        ["Ann lover Bo", "Bo sibling Ann"],
        ["Ann spouse Bo", "Ann child Cy", "Cy parent Bo"],
        ["Ann lover Bo", "Ann parent Cy", "Cy parent Di", "Bo child Di"],
    ],
)
def test_close_kin_are_no_couple_in_whatever_order_it_is_said(bonds):
    for *earlier, last in itertools.permutations(bonds):
        society = town("Ann", "Bo", "Cy", "Di")
        for each in earlier:
            society.set_bond(*each.split())
        before = society.digest()
        with pytest.raises(SocialSimError, match="romantic bond and also"):
            society.set_bond(*last.split())
        assert society.digest() == before


def test_cousins_may_marry_and_a_bond_of_siblings_cannot_be_made_romantic():
    society = town("Ann", "Bo", "Cy", "Di")
    for each in ("Ann sibling Bo", "Ann parent Cy", "Bo parent Di", "Cy spouse Di"):
        society.set_bond(*each.split())
    with pytest.raises(SocialSimError, match="romantic bond and also"):
        society.define(BondKind(name="sibling", romantic=True))
