"""Personalities, tastes, items and strength."""

import pytest

from socialsim import DeedDone, DeedKind, Personality, SocialSimError, Society
from tests.characters.town import near, reasons, town


def felt(kind, *, item=None, strength=1.0, **traits):
    society = town("Ann")
    society.change("Ann", **traits)
    society.act("Rook", kind, "Ann", item=item, strength=strength)
    return society.affinity("Ann", "Rook")


def test_a_gift_counts_by_taste():
    gifts = [felt("gift", item="eel", tastes={"eel": taste}) for taste in (-1, -0.6, 0, 0.5, 1)]
    assert gifts == sorted(set(gifts))
    assert gifts[1] < 0 < gifts[2] == felt("gift") == felt("gift", item="fig", tastes={"eel": 1})
    assert gifts[-1] > 2 * gifts[2]


@pytest.mark.parametrize(("taste", "words"), [(1, "loves"), (-1, "cannot abide")])
def test_the_reason_names_the_item_and_the_taste(taste, words):
    society = town()
    society.add("Ann", tastes={"eel": taste})
    society.act("Rook", "gift", "Ann", item="eel")
    [reason] = reasons(society, "Ann", "Rook", kind="gift")
    assert reason.item == "eel"
    assert "eel" in reason.text
    assert words in reason.text


@pytest.mark.parametrize("taste", [-1, 1])
def test_taste_does_not_turn_harm(taste):
    assert felt("rob", item="eel", tastes={"eel": taste}) == felt("rob")


def test_repeats_count_whatever_the_item():
    totals = []
    for items in (["a", "b", "c", "d"], ["a"] * 4):
        society = town("Ann")
        for item in items:
            society.act("Rook", "gift", "Ann", item=item)
        totals.append(society.affinity("Ann", "Rook"))
    assert totals[0] == totals[1] < 3 * felt("gift")


def test_a_hated_gift_is_not_returned_as_a_kindness():
    def answers(taste):
        count = 0
        for seed in range(6):
            society = town(
                "Ann", systems=None, seed=seed, deeds__impulse=0, clock__tick_seconds=600
            )
            society.configure({"deeds.answer_probability": 1})
            society.change("Ann", tastes={"eel": taste})
            society.set_affinity("Ann", "Rook", 0.9)
            society.act("Rook", "gift", "Ann", item="eel")
            count += sum(isinstance(event, DeedDone) for event in society.advance(hours=2))
        return count

    assert answers(-1) == 0 < answers(1)


@pytest.mark.parametrize("kind", ["insult", "rob", "praise"])
def test_strength_scales_a_deed(kind):
    assert felt(kind, strength=0) == 0
    assert felt(kind, strength=0.5) == near(felt(kind) / 2)
    assert abs(felt(kind)) <= abs(felt(kind, strength=100)) <= 1


def test_a_strong_gift_counts_for_more():
    assert felt("gift", strength=3) > felt("gift")


@pytest.mark.parametrize("kind", ["insult", "rob", "betray"])
def test_the_vengeful_take_harm_harder_and_keep_it_longer(kind):
    society, names = town("vengeful", "plain", "forgiving"), ("vengeful", "plain", "forgiving")
    for name in names:
        society.change(name, personality=[] if name == "plain" else [name])
        society.act("Rook", kind, name, [], strength=0.8)
    first = [society.affinity(name, "Rook") for name in names]
    kept = [0, 0, 0]
    for _ in range(25):
        society.advance(days=10)
        for at, name in enumerate(names):
            kept[at] += society.affinity(name, "Rook") / first[at]
    assert first[0] < first[1] < first[2] < 0
    assert kept[0] > kept[1] > kept[2]


def test_personalities_multiply_and_can_be_redefined():
    society = town("Ann", "Bo")
    society.define(Personality(name="touchy", harm=2))
    society.define(Personality(name="numb", harm=0.25))
    society.change("Ann", personality=["touchy", "numb"])
    society.change("Bo", personality=["touchy"])
    society.define(Personality(name="touchy", harm=3))
    for name in ("Ann", "Bo"):
        society.act("Rook", "insult", name, [])
    assert society.affinity("Ann", "Rook") == near(0.75 * felt("insult"))
    assert society.affinity("Bo", "Rook") == near(3 * felt("insult"))


SCENE = """format = 1
personalities = [
  { name = "cat", likes = { dog = -1 }, harm = 2 },
  { name = "dog", likes = { cat = 1 } },
]
people = [
  { name = "Ann", personality = ["cat"], tastes = { "smoked eel" = 1 }, area = "yard" },
  { name = "Bo", personality = ["dog", "gossip"], area = "yard" },
  { name = "Cy", aware = false },
]
[[rumors]]
actor = "Bo"
kind = "betray"
target = "Ann"
true = true
hearers = ["Ann"]
item = "a key"
seen_as = "Fox"
"""


def test_a_scene_has_its_own_personalities_and_aliases(tmp_path):
    (tmp_path / "yard.toml").write_text(SCENE)
    society = Society.from_scene(tmp_path / "yard.toml")
    assert society.affinity("Ann", "Fox") < 0 == society.affinity("Ann", "Bo")
    assert "a key" in str(society.why("Ann", "Fox"))
    society.save(tmp_path / "yard.save")
    loaded = Society.load(tmp_path / "yard.save")
    assert loaded.advance(days=3) == society.advance(days=3)
    assert loaded.digest() == society.digest()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"gossip"', '"gosip"', "Did you mean 'gossip'"),
        ('eel" = 1', 'eel" = 2', "smoked eel"),
        ('"Fox"', '"Cy"', "somebody's name"),
        ("true = true", "true = false", "seen_as"),
    ],
)
def test_a_scene_with_a_mistake_is_refused(tmp_path, old, new, message):
    (tmp_path / "yard.toml").write_text(SCENE.replace(old, new))
    with pytest.raises(SocialSimError, match=message) as refusal:
        Society.from_scene(tmp_path / "yard.toml")
    assert "yard.toml" in str(refusal.value)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda s: s.add("Nim", personality=["vengful"]), "Did you mean 'vengeful'"),
        (lambda s: s.change("Ann", label="A", personality=["gossip", "x"]), "personality 'x'"),
        (lambda s: s.change("Ann", personality=7), "personality"),
        (lambda s: s.change("Ann", area="attic", tastes={"eel": 1.01}), "eel.*equal to 1"),
        (lambda s: s.add("Nim", tastes={"eel": float("nan")}), "eel"),
        (lambda s: s.add("Nim", tastes=["eel"]), "tastes"),
        (lambda s: s.add("Nim", aware="perhaps"), "aware"),
        (lambda s: s.add("Fox"), "is an alias"),
        (lambda s: s.define(Personality(name="odd", harm=-1)), "harm"),
        (lambda s: s.define(Personality(name="odd", likes={"x": 1})), "personality 'x'"),
        (lambda s: s.undefine(Personality, "shy"), "still used"),
        (lambda s: s.define(DeedKind(name="odd", text="{thing}")), "item"),
        (lambda s: s.act("Rook", "rob", "Ann", seen_as="Bo"), "somebody's name"),
        (lambda s: s.act("Rook", "rob", "Ann", seen_as="Rook"), "somebody's name"),
        (lambda s: s.act("Rook", "rob", "Ann", seen_as=" "), "alias"),
        (lambda s: s.act("Rook", "rob", "Ann", ["Nobody"], seen_as="Owl"), "Nobody"),
        (lambda s: s.act("Rook", "rob", "Ann", seen_as="Owl", strength=-1), "strength"),
        (lambda s: s.act("Rook", "rob", "Ann", strength=float("inf")), "strength"),
        (lambda s: s.act("Rook", "rob", "Ann", seen_as="Owl", item=3), "item"),
        (lambda s: s.plant_rumor("Rook", "rob", "Ann", seen_as="Owl"), "true"),
        (lambda s: s.die("Ann", killer="Rook", seen_as="Bo"), "somebody's name"),
        (lambda s: s.die("Ann", seen_as="Owl"), "killer"),
        (lambda s: s.unmask("Fax"), "Did you mean 'Fox'"),
        (lambda s: s.unmask("Fox", to=["Ann", "Nobody"]), "Nobody"),
        (lambda s: s.unmask("Fox", to="Ann"), "list of names"),
        (lambda s: s.move("Ann", (5, 5), area=""), "area"),
        (lambda s: s.move("Ann", (5, 5, 5), area="attic"), "two numbers"),
        (lambda s: s.move_many(["Ann", "Bo"], [(1, 1), (2, 2)], area=["attic"]), "2 names"),
        (lambda s: s.move_many(["Ann", "Bo"], [(1, 1), (2, 2)], area=["attic", 4]), "area"),
        (lambda s: s.reputation("Ann", "guild"), "group"),
    ],
)
def test_bad_input_is_refused_and_changes_nothing(call, message):
    society = town("Ann", "Bo")
    society.change("Bo", personality=["shy"])
    society.act("Rook", "rob", "Ann", seen_as="Fox")
    before = society.digest()
    with pytest.raises(SocialSimError, match=message):
        call(society)
    assert society.digest() == before


@pytest.mark.parametrize("words", ["{actor}", "{item} {deed} {0}", r"\1 \g<0> %s", "<b>&"])
def test_items_and_aliases_are_never_templates(words):
    society = town("Ann")
    society.change("Ann", tastes={words: 1})
    society.act("Rook", "gift", "Ann", item=words, seen_as=f"the {words}")
    [reason] = society.why("Ann", f"the {words}").reasons
    assert reason.text.count(words) == 2
    society.unmask(f"the {words}")
    assert society.rumors()[-1].text == f"the {words} is really Rook"
