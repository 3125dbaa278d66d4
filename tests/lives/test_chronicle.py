"""The chronicle keeps what matters, with true causes, and tells it well."""

import io
import re

import pytest

from socialsim import SocialSimError, Society
from tests.lives.hamlet import did, hamlet, last


def affair(**settings):
    society = hamlet(systems=["zones"], calendar__days_per_year=60, **settings)
    society.set_bond("Ansa", "lover", "Fitz", secret=True)
    society.skip(days=170, coarse=True)
    society.tell("Ansa", "Borg", society.secrets("Ansa")[0].id)
    return society


@pytest.mark.parametrize(
    ("language", "story"),
    [
        (
            "en",
            "Ansa began an affair with Fitz. "
            "Two winters later, she confessed it to her husband Borg.",
        ),
        (
            "fr",
            "Ansa a entamé une liaison avec Fitz. "
            "Deux ans plus tard, elle a tout avoué à Borg (le mari d'Ansa).",
        ),
        ("ja", "AnsaがFitzと密かに関係を持った。二年後、AnsaがそれをAnsaの夫のBorgに打ち明けた。"),
    ],
)
def test_a_story_reads_aloud(language, story):
    society = affair()
    society.set_language(language)
    assert society.retell(last(society, "discovery").id) == story


def test_a_brief_merges_like_reasons_and_has_no_figure():
    society = hamlet(systems=["zones"], calendar__days_per_year=365)
    for _ in range(3):
        society.act("Hugo", "insult", "Edda", [])
        society.skip(days=20, coarse=True)
    brief = society.why("Edda", "Hugo").brief
    assert brief == "Edda is wary of Hugo: he insulted her three times this year."
    assert society.why("Gwen", "Hugo").brief == "Gwen has no opinion of Hugo yet."


def staged(case, seed):
    """A society, what causes the effect in it, and the kind of that effect."""
    if case == "answer":
        society = hamlet(seed, ["encounters", "zones"], deeds__impulse=0)
        society.set_affinity("Hugo", "Edda", -0.2)
        return society, lambda: society.act("Edda", "insult", "Hugo", [], strength=2)
    society = hamlet(
        seed,
        ["life", "zones"],
        life__deeds=60 * (case == "revenge"),
        life__courtship=40 * (case == "parting"),
    )
    if case == "revenge":
        society.set_affinity("Hugo", "Edda", -0.3)
        return society, lambda: society.act("Edda", "attack", "Hugo", [])
    return society, lambda: society.act("Ansa", "kiss", "Fitz", ["Borg"])


@pytest.mark.parametrize(
    ("case", "actor"), [("answer", "Hugo"), ("revenge", "Hugo"), ("parting", "Borg")]
)
def test_without_its_recorded_cause_an_effect_comes_at_most_half_as_often(case, actor):
    def effects(society, events, first):
        deeds = [each for each in events if hasattr(each, "witnesses") and each.actor == actor]
        lasting = [
            e
            for e in society.chronicle()
            if e.id >= first and e.actor == actor and e.kind != "enmity"
        ]
        return deeds + lasting

    with_it = without = blamed = 0
    for seed in range(40):
        society, cause = staged(case, seed)
        twin, first = society.fork(), society.chronicle()[-1].id + 1
        cause()
        found = effects(
            society, society.skip(days=1 if case == "answer" else 5, coarse=True), first
        )
        with_it += bool(found)
        blamed += any(first in getattr(each, "because", ()) for each in found)
        without += bool(
            effects(twin, twin.skip(days=1 if case == "answer" else 5, coarse=True), first)
        )
    assert with_it >= 10 and without <= with_it / 2
    assert case == "answer" or blamed == with_it


def test_trifles_fold_away_and_what_is_weighty_stays():
    society = hamlet(systems=["decay"], deeds__max_rumors=10)
    society.die("Hugo", killer="Gwen", witnesses=["Edda"])
    sizes = []
    for _ in range(10):
        for _ in range(40):
            society.act("Edda", "praise", "Fitz", [])
        assert last(society, "praise")
        society.skip(days=20, coarse=True)
        sizes.append(len(society.chronicle()))
    assert set(sizes) == {3}
    assert [each.kind for each in society.chronicle()] == ["wedding", "wedding", "kill"]
    assert [each.kind for each in society.chronicle(most=1)] == ["kill"]


def test_someone_who_is_removed_stays_as_a_name():
    society = affair()
    for name in ("Ansa", "Fitz"):
        society.remove(name)
    society.save(file := io.BytesIO())
    society = Society.load(io.BytesIO(file.getvalue()))
    assert [each.kind for each in society.chronicle("Ansa", "Fitz")] == ["affair"]
    assert society.retell(last(society, "discovery").id).startswith(
        "Ansa began an affair with Fitz."
    )


def test_a_lie_is_marked_for_those_who_know_it_for_one():
    society = hamlet()
    lie = society.plant_rumor("Edda", "steal", "Fitz", source="Gwen", hearers=["Hugo"])
    truth, believed = society.chronicle()[-1], society.chronicle(known_by="Hugo")[-1]
    assert (truth.id, truth.kind, truth.actor, truth.true) == (lie, "slander", "Gwen", False)
    assert truth.text == "Gwen spread the lie that Edda stole from Fitz"
    assert (believed.kind, believed.text, believed.true) == ("steal", "Edda stole from Fitz", True)


def test_two_grave_wrongs_make_a_feud_and_amends_can_end_it():
    society = hamlet()
    wrongs = (
        did(society, "Edda", "humiliate", "Fitz", []),
        did(society, "Fitz", "humiliate", "Edda", []),
    )
    assert set(last(society, "feud").because) == set(wrongs)
    amends = did(society, "Edda", "amends", "Fitz", [])
    assert amends in last(society, "reconciliation").because


@pytest.mark.parametrize(
    "call",
    [
        lambda s: s.retell(404),
        lambda s: s.retell("x"),
        lambda s: s.chronicle("Zed"),
        lambda s: s.chronicle(known_by="Zed"),
        lambda s: s.chronicle(most=-1),
        lambda s: s.secrets("Zed"),
    ],
)
def test_bad_input_gets_a_clear_error(call):
    with pytest.raises(SocialSimError):
        call(hamlet())


@pytest.mark.parametrize("language", ["en", "fr", "ja"])
def test_no_retelling_or_brief_has_a_figure_or_a_blank(language, years_on):
    society = years_on.fork()
    society.set_language(language)
    texts = [society.retell(each.id) for each in society.chronicle()]
    texts += [society.why(tie.source, tie.target).brief for tie in society.ties()[::5]]
    assert len(texts) > 200
    assert [text for text in texts if re.search(r"[\d{}]|None", text)] == []


def test_a_husband_is_called_one_though_they_have_since_parted():
    society = hamlet(systems=["zones"])
    society.set_affinity("Ansa", "Hugo", 0.36)
    society.act("Hugo", "attack", "Borg", ["Ansa"], strength=3)
    society.remove_bond("Ansa", "spouse", "Borg")
    story = society.retell(last(society, "enmity", "Ansa", "Hugo").id)
    assert "wife Ansa turned against" in story
