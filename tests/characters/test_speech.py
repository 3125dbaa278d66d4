"""What people say."""

import random
import re

import pytest

from socialsim import BondKind, LineRule, SocialSimError, Society
from socialsim.asking.speech.built_in import _RULES, built_in_rules
from tests.characters.town import town


def rule(**conditions):
    return LineRule(name="x", text="Hi", **conditions)


@pytest.fixture(scope="module")
def village():
    society = Society.from_scene("village-year", settings={"clock.tick_seconds": 6 * 3600})
    society.advance(days=60, collect=False)
    return society


def test_a_hundred_lines_hold_forty_sentences_and_change_nothing(village):
    digest, names = village.digest(), "|".join(village.names())
    for seed in range(3):
        rng = random.Random(seed)
        pairs = [rng.sample(village.names(), 2) for _ in range(100)]
        lines = [village.line(a, to=b) for a, b in pairs]
        assert len({re.sub(names, "X", each.text) for each in lines if each}) >= 40
    assert village.digest() == digest


def test_every_rule_has_its_words_in_every_language():
    from socialsim.languages.catalog import catalog_of

    keys = {f"line-{rule.name}" for rules in built_in_rules().values() for rule in rules}
    assert {key.rpartition("-")[0] for key in keys} == {f"line-{name}" for name, _ in _RULES}
    for code in ("en", "fr", "ja"):
        entries = catalog_of(code, (), ()).bundles[0].entries
        assert {key for key in entries if key.startswith("line-")} == keys


@pytest.mark.parametrize("code", ["fr", "ja"])
def test_a_line_keeps_its_key_in_another_language(village, code):
    other, rng = village.fork(), random.Random(0)
    other.set_language(code)
    for _ in range(60):
        a, b, c = rng.sample(village.names(), 3)
        for about in (None, c):
            if said := village.line(a, to=b, about=about):
                translated = other.line(a, to=b, about=about)
                assert translated.key == said.key
                assert not re.search(r"\b(the|you|I|and|that|line)\b|[{}]", translated.text)


def test_she_speaks_of_what_was_done_in_the_first_person():
    society = town("Wren", "Osk")
    society.act("Rook", "rob", "Wren", witnesses=[])
    assert society.line("Wren", to="Rook").text.startswith("You took my purse")
    assert "Rook took my purse" in society.line("Wren", to="Osk", about="Rook").text
    news = society.line("Wren", to="Osk")
    assert (news.about, news.rumor) == ("Rook", 1)
    assert society.line("Osk", to="Wren") is None


@pytest.mark.parametrize("seed", range(12))
def test_what_a_speaker_does_not_know_changes_none_of_their_lines(seed):
    """Two towns differ only in what is hidden from Wren: deeds, a doer and others' feelings."""
    others, said = ["Osk", "Ida", "Tam", "Rook"], []
    for hidden in (random.Random(f"{seed} a"), random.Random(f"{seed} b")):
        rng, society = (
            random.Random(seed),
            town("Wren", *others[:3], "Bram", "Cass", systems=["triad", "dyad", "zones"]),
        )
        for a in ["Wren", *others]:
            for b in {"Wren", *others} - {a}:
                society.set_affinity(a, b, random.Random(f"{seed}{a}{b}").uniform(-0.7, 0.7))
        society.advance(days=5)
        for _ in range(3):
            doer, victim = rng.sample(others, 2)
            society.act(doer, rng.choice(["rob", "gift", "insult"]), victim, witnesses=["Wren"])
        society.act(hidden.choice(["Bram", "Cass"]), "rob", "Wren", witnesses=[], seen_as="the Fox")
        for _ in range(4):
            doer, victim = hidden.sample(others, 2)
            society.act(doer, hidden.choice(["betray", "kiss"]), victim, witnesses=[])
            society.set_affinity(doer, hidden.choice(["Wren", victim]), hidden.uniform(-1, 1))
        society.act(hidden.choice(others), "betray", "Wren", witnesses=[], target_knows=False)
        everyone = [*others, "Bram", "Cass"]
        said.append(
            [
                society.line("Wren", to=to, about=about)
                for to in everyone
                for about in (None, "the Fox", *everyone)
            ]
        )
    assert said[0] == said[1]
    assert any(each and "the Fox" in each.text.replace("The", "the") for each in said[0])


def test_the_most_specific_rule_wins():
    society = town("Wren", "Osk")
    for name in ("Wren", "Osk"):
        society.act("Rook", "rob", name, witnesses=[])
    society.define(
        LineRule(name="robbed", text="Thief! {deed}!", reason="deed", kind="rob", about="you")
    )
    society.define(
        LineRule(name="osk", text="Not again, {listener}.", kind="rob", speaker="Osk", about="you")
    )
    said = [society.line(name, to="Rook") for name in ("Wren", "Osk")]
    assert [(each.key, each.text) for each in said] == [
        ("robbed", "Thief! You took my purse!"),
        ("osk", "Not again, Rook."),
    ]


def test_the_dead_and_the_unaware_say_nothing():
    society = town("Wren", "Osk")
    society.act("Rook", "rob", "Wren")
    society.die("Wren")
    society.change("Osk", aware=False)
    assert society.line("Wren", to="Rook") is society.line("Osk", to="Rook") is None


@pytest.mark.parametrize(
    ("call", "says"),
    [
        (lambda s: s.line("Wren", to="Wren"), "two different people"),
        (lambda s: s.line("Wren", to="Rook", about="Nobody"), "no person named"),
        (lambda s: LineRule(name="x", text="{who}"), "no blank"),
        (lambda s: s.define(LineRule(name="x", text="Hi", personality="shyy")), "'shy'"),
        (lambda s: s.define(rule(reason="deed.sen")), "x.reason: .*Did you mean 'deed.seen'"),
        (lambda s: s.define(rule(reason="deed.gift")), "no reason"),
        (lambda s: s.define(rule(kind="robb")), "Did you mean 'rob'"),
        (lambda s: s.define(rule(reason="bond", kind="gift")), "no kind of bond"),
        (lambda s: s.define(rule(subject="Wern")), "Did you mean 'Wren'"),
        (lambda s: s.define(rule(alias="Wren")), "Give it as the subject"),
    ],
)
def test_bad_input(call, says):
    with pytest.raises(SocialSimError, match=says):
        call(town("Wren"))


@pytest.mark.parametrize(
    ("traits", "called"), [({"pronouns": "you"}, "Rook"), ({"label": "you"}, "you-know-who")]
)
def test_only_the_listener_is_you(traits, called):
    society = town("Wren", "Osk")
    society.change("Rook", **traits)
    society.act("Rook", "insult", "Wren")
    assert f"{called} insulted you" in society.line("Osk", to="Wren", about="Rook").text
    assert society.line("Wren", to="Osk", about="Rook").text.startswith(called.capitalize())
    society.set_language("fr")
    assert not society.line("Wren", to="Osk", about="Rook").text.startswith("Vous")


def test_a_killing_is_spoken_of_as_each_feels_it():
    society = town("Wren", "Osk", "Ida", "Tam")
    society.set_bond("Wren", "spouse", "Osk")
    society.set_affinity("Ida", "Osk", -0.8)
    society.set_affinity("Tam", "Osk", 0.6)
    society.die("Osk", killer="Rook", witnesses=["Wren", "Ida"])
    assert society.line("Wren", to="Rook").key.startswith("unforgiven")
    assert society.line("Wren", to="Tam").text == "There has been a killing. Rook killed Osk."
    assert society.line("Wren", to="Tam", about="Osk").key.startswith("mourns")
    assert society.line("Wren", to="Osk").key.startswith("mourns")
    assert society.line("Ida", to="Tam", about="Osk").key == "unmourned-1"
    assert society.line("Ida", to="Tam", about="Rook").key == "no-tears-1"
    # Tam has not heard.
    assert society.line("Tam", to="Ida", about="Osk").key in ("history-1", "friendship-1")


def test_a_foes_death_is_no_sad_news():
    society = town("Osk", "Ida")
    society.set_affinity("Ida", "Osk", -0.8)
    society.die("Osk", witnesses=["Ida"])
    assert society.line("Ida", to="Rook").key == "news-death-of-foe-1"


def test_an_alias_begins_a_sentence_and_nobody_speaks_in_brackets():
    society = town("Wren", "Osk")
    society.act("Rook", "betray", "Wren", witnesses=[], item="a ring", seen_as="the Fox")
    assert society.line("Wren", to="Osk").text.endswith("? The Fox betrayed me.")


def test_news_is_broken_to_an_unknowing_victim_and_not_to_its_teller():
    society = town("Wren", "Osk", "Ida")
    society.act("Rook", "betray", "Wren", witnesses=["Osk"], target_knows=False)
    assert "Rook betrayed you" in society.line("Osk", to="Wren").text
    society.tell("Osk", "Ida", 1)
    assert society.line("Ida", to="Osk", about="Rook").key == "news-known-1"
    society.tell("Rook", "Wren", 1)
    assert society.line("Wren", to="Rook").text == "You betrayed me. You told me so yourself."
    assert society.line("Wren", to="Ida", about="Rook").key.startswith("unforgiven")


def test_the_slandered_deny_it():
    society = town("Wren", "Osk", "Ida")
    rumor = society.plant_rumor("Wren", "kill", "Ida", source="Osk")
    society.tell("Osk", "Wren", rumor)
    assert society.line("Wren", to="Rook").key == "news-false-1"
    assert society.line("Wren", to="Rook", about="Osk").text.endswith("Osk made it up.")


def test_a_rule_can_greet_a_stranger_and_then_carries_no_rumor():
    society = town("Wren", "Osk", "Ida")
    society.define(LineRule(name="welcome", text="Welcome.", speaker="Wren", listener="Rook"))
    assert society.line("Wren", to="Rook").key == "welcome"
    assert society.line("Osk", to="Rook") is None
    society.act("Osk", "rob", "Ida", witnesses=["Wren"])
    assert society.line("Wren", to="Rook").rumor is None


def test_a_rule_may_name_any_reason_that_a_speaker_knows(village):
    society = village.fork()
    found = [each for tie in society.ties() for each in society.why(tie.source, tie.target).reasons]
    names = {each.cause for each in found} | {each.message for each in found}
    known = {name for name in names if not name.startswith(("cause.", "triad.", "dyad."))}
    assert len(known) > 30
    for name in known:
        society.define(rule(reason=name))


def test_a_rule_may_name_an_alias_or_a_modifier_that_is_yet_to_come():
    society = town("Wren", "Osk")
    society.define(LineRule(name="fox", text="That Fox!", alias="the Fox"))
    society.define(LineRule(name="cart", text="Fine cart.", reason="modifier", kind="a cart"))
    society.add_modifier("Osk", "Rook", "a cart", 0.3)
    society.act("Rook", "rob", "Wren", witnesses=[], seen_as="the Fox")
    assert society.line("Wren", to="Osk", about="the Fox").key == "fox"
    assert society.line("Osk", to="Rook").key == "cart"


@pytest.mark.parametrize(
    ("traits", "to_them", "of_them"),
    [
        ({}, "bonded-1", "bonded-1"),
        ({"kin": True}, "family-1", "bonded-to-1"),
        ({"romantic": True}, "lover-1", "in-love-with-1"),
    ],
)
def test_only_kin_speak_as_family(traits, to_them, of_them):
    society = town("Wren", "Osk")
    society.define(BondKind(name="own", affinity=0.4, **traits))
    society.set_bond("Osk", "own", "Wren")
    assert society.line("Wren", to="Osk").key == to_them
    assert society.line("Wren", to="Rook", about="Osk").key == of_them


@pytest.mark.parametrize("key", ["line-friendship-1", "line-dislikes-shy-1"])
def test_a_verb_does_not_agree_with_the_object_before_it(key):
    from socialsim.languages.catalog import english
    from socialsim.languages.nouns import Noun

    assert " you is " in english().format(key, {"subject": Noun("Rook", "you")})


@pytest.mark.parametrize("code", ["en", "fr", "ja"])
def test_a_teller_who_is_the_deeds_target_is_named_once(code):
    society = town("Wren", "Osk", "Ida")
    society.set_language(code)
    society.set_affinity("Osk", "Wren", 0.5)
    society.act("Rook", "steal", "Wren", witnesses=[])
    society.tell("Wren", "Osk", society.rumors()[-1].id)
    said = {}
    for _ in range(3):
        for line in (society.line("Osk", to="Rook"), society.line("Osk", to="Ida")):
            said[line.text] = line.key
        society.advance(days=1)
    assert {f"heard-first-hand-{n}" for n in (1, 2, 3)} <= set(said.values())
    assert max(text.count("Wren") for text in said) == 1
