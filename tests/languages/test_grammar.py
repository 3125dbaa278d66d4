"""Articles, plurals and cases."""

import itertools
import re

import pytest

from socialsim import BondKind, DeedKind, Translation
from socialsim.languages.catalog import catalog_of
from socialsim.languages.nouns import Noun, number_of, root_of
from tests.languages.test_wording import cast, reasons, told


def labelled(language, label, **keys):
    society = cast(language)
    society.change("Tam", label=label, **keys)
    return society


@pytest.mark.parametrize(
    ("label", "to", "of"),
    [
        ("le garde", "au garde", "du garde"),
        ("Le garde", "au garde", "du garde"),
        ("les jumeaux", "aux jumeaux", "des jumeaux"),
        ("Les Corbeaux", "aux Corbeaux", "des Corbeaux"),
        ("des inconnus", "à des inconnus", "d'inconnus"),
        ("la reine", "à la reine", "de la reine"),
        ("l'abbé", "à l'abbé", "de l'abbé"),
        ("un garde", "à un garde", "d'un garde"),
        ("Le Gall", "à Le Gall", "de Le Gall"),
        ("Hibou", "à Hibou", "de Hibou"),
    ],
)
def test_french_contracts_an_article(label, to, of):
    society = labelled("fr", label)
    society.set_affinity("Ida", "Tam", -0.4)
    assert society.why("Ida", "Tam").summary.startswith(f"Ida se méfie {of} (")
    assert told(society, "Ida", "lie", "Tam") == f"Ida a menti {to}"


def every_wording(code, noun, but=()):
    """Each message, with `noun` as each of its variables in turn, beside a "she" or a "you"."""
    bundle = catalog_of(code, (), ()).bundles[0]
    for key in (
        key for key in bundle.entries if not key.startswith(("form-", "part-", "plain-", *but))
    ):
        names = sorted(set(map(root_of, bundle.variables(key))))
        people = set(names) - {"deed", "text", "item", "topic", "kind", "personality", "hour"}
        people -= {"n", "total", "count", "most"}
        for varied, you in itertools.product(sorted(people), [None, *names]):
            values = {name: Noun("Zoé", "you" if name == you else "she") for name in names}
            yield bundle.format(key, values | {varied: noun})


def test_no_french_message_leaves_an_article_uncontracted():
    texts = list(every_wording("fr", Noun("le garde")))
    assert sum("au garde" in text for text in texts) > 10
    assert [text for text in texts if re.search(r"\b(à|de|les) le garde", text)] == []


@pytest.mark.parametrize(
    ("code", "label", "singular"),
    [
        ("en", "the twins", r"(?<!of )the twins('s| (is|has|was|\w+[^su']s)\b)"),
        (
            "fr",
            "les gardes",
            r"(^|que )les gardes (vous |ne |se |[nm]'|lui )?(a|est|\w+[^n][et])\b",
        ),
    ],
)
def test_no_message_gives_a_plural_label_a_singular_verb(code, label, singular):
    def wrong(number):
        # In the game, each face is one voter.
        texts = every_wording(code, Noun(label, number=number), but=("evening-", "window-"))
        return {text for text in texts if re.search(singular, text)}

    assert len(wrong("singular")) > 30
    # These speak of "you and I", or the word after the label is no verb of theirs.
    others = r"gardes et |twins does|with the twins is|to the twins is|twins is really"
    assert {text for text in wrong("plural") if not re.search(others, text)} == set()


@pytest.mark.parametrize(
    "label",
    ["the twins", "The Smiths", "the guards of Ys", "the children", "the watchmen", "Ann and Bo"],
)
def test_these_labels_are_plural(label):
    assert number_of(label) == "plural"


@pytest.mark.parametrize(
    "label",
    [
        *("James", "the boss", "the Colossus", "the Lord of Thieves", "the omen", "the Fox"),
        *("Les Paul", "the man with dogs", "the King of Salt and Iron", "le chef des gardes"),
    ],
)
def test_these_labels_are_singular(label):
    assert number_of(label) == "singular"


def test_a_plural_label_has_plural_verbs_and_bonds():
    society = labelled("en", "the twins")
    assert society.why("Tam", "Osk").summary == "the twins have no opinion of Osk yet."
    society.define(DeedKind(name="owe", text="{actor} has {target}'s purse"))
    assert told(society, "Tam", "owe", "Osk") == "the twins have Osk's purse"
    assert told(society, "Osk", "owe", "Tam") == "Osk has the twins' purse"
    society.set_bond("Ida", "parent", "Tam")
    assert reasons(society, "Ida", "Tam") == ["the twins are Ida's children"]
    society.define(Translation(language="fr", text="person-Tam = les jumeaux"))
    society.set_language("fr")
    assert reasons(society, "Ida", "Tam") == ["les jumeaux sont les enfants d'Ida"]
    assert told(society, "Tam", "insult", "Rook") == "les jumeaux vous ont insulté"


@pytest.mark.parametrize(
    ("label", "keys", "verb"),
    [
        ("Guards", {"plural": True}, "have"),
        ("the Boots", {"plural": False}, "has"),
        ("the Boots", {"pronouns": "he"}, "has"),
    ],
)
def test_an_author_may_say_whether_a_label_is_plural(label, keys, verb):
    summary = labelled("en", label, **keys).why("Tam", "Osk").summary
    assert summary == f"{label} {verb} no opinion of Osk yet."


@pytest.mark.parametrize(
    ("words", "text"),
    [
        ("héraut", "le héraut"),
        ("héros", "le héros"),
        ("héroïne", "l'héroïne"),
        ("hôte", "l'hôte"),
        ("haut-juge", "le haut-juge"),
        ("hetman\n  .initial = consonant", "le hetman"),
        ("recrue\n  .gender = feminine", "la recrue"),
    ],
)
def test_a_bond_gets_the_article_of_its_word(words, text):
    society = cast("fr")
    society.define(BondKind(name="aide", affinity=0.3))
    society.define(Translation(language="fr", text=f"bond-aide = {words}"))
    society.set_bond("Osk", "aide", "Ida")
    assert reasons(society, "Ida", "Osk") == [f"Osk est {text} d'Ida"]


@pytest.mark.parametrize(
    ("words", "text"),
    [
        ("{actor} steals from {target}", "you steal from Ida"),
        ("{actor} always carries {target}", "you always carry Ida"),
        ("{actor} openly watches {target}", "you openly watch Ida"),
        ("{actor} lies, and {target} knows", "you lie, and Ida knows"),
        ("{actor} doesn't pay {target}", "you don't pay Ida"),
        ("{target} saw that {actor} goes", "Ida saw that you go"),
        ("{target} got from {actor} flowers", "Ida got from you flowers"),
        ("{actor} pays {target}", "you pay Ida"),
    ],
)
def test_an_authors_verb_agrees_with_you(words, text):
    society = cast("en")
    society.define(DeedKind(name="own", text=words))
    assert told(society, "Rook", "own", "Ida") == text


def test_a_noted_gender_outlasts_its_person():
    society = labelled("fr", "Zoé", notes={"gender": "f"})
    society.set_affinity("Ida", "Tam", 0.8)
    society.set_affinity("Ida", "Osk", 0.1)
    society.act("Osk", "betray", "Tam", witnesses=["Ida"])
    society.define(Translation(language="fr", text="deed-betray = { $target_gender }"))
    society.remove("Tam")
    assert "feminine" in reasons(society.fork(), "Ida", "Osk")[0]


def test_a_french_reason_has_its_subject_and_a_space_before_its_colon():
    society = cast("fr")
    society.set_affinity("Tam", "Ida", 0.8)
    society.act("Osk", "insult", "Ida", witnesses=["Tam"])
    assert reasons(society, "Tam", "Osk")[0].startswith("Tam a vu qu'Osk a insulté Ida")
    for printed in (society.why("Tam", "Osk"), society.would("Tam", "lend", "Osk")):
        assert set(re.findall(".:", str(printed))) == {"\u00a0:"}
    verbs = r"(a|doit|lui \w+|ne s'est|l'aime|l'accuse) "
    # A ballot's reasons stand under the voter's name, and a wrong ends a letter's sentence.
    texts = every_wording("fr", Noun("Zoé"), but=["evening-vote-", "evening-wrong-done"])
    assert [text for text in texts if re.match(verbs, text)] == []


RUSSIAN = """
pronoun-you = вы
form-dat = { $name_pronouns ->
    [you] вам
   *[other] { $name }
}
deed-gift = { $actor } → { FORM($target, "dat") } { FORM($item, "acc") } ({ $item_gender })
line-own = Про { FORM($subject, "acc") }.
person-Ida = Ида
    .dat = Иде
    .acc = Иду
person-Rook = Грач
    .dat = Грачу
item-book = книга
    .acc = книгу
    .gender = feminine
anna = Анна
    .source = アンナ
    .dat = Анне
"""


@pytest.mark.parametrize(
    ("target", "item", "text"),
    [
        ("Ida", "book", "Иде книгу (feminine)"),
        ("Rook", "book", "вам книгу (feminine)"),
        ("Wren", "pie", "Wren pie (other)"),
        ("Tam", "book", "Анне книгу (feminine)"),
    ],
)
def test_a_translated_name_or_item_is_declined(target, item, text):
    society = labelled("en", "アンナ")
    society.define(Translation(language="ru", text=RUSSIAN))
    society.set_language("ru")
    assert told(society, "Osk", "gift", target, item=item) == f"Osk → {text}"
    assert type(society.translate("item", "book")) is str


def test_japanese_asks_nobody_else_to_teach_the_listener_manners():
    word = catalog_of("ja", (), ()).format
    assert word("line-dislikes-blunt-1", {"subject": Noun("A", "you")}) == (
        "少しは礼儀をわきまえてほしい。"
    )
    assert not any("やってほしい" in text for text in every_wording("ja", Noun("A", "you")))


@pytest.mark.parametrize(
    ("code", "group", "text"),
    [("en", "the Guild", "among the Guild"), ("fr", "les Gris", "chez les Gris")],
)
def test_a_groups_article_is_not_doubled(code, group, text):
    values = {"b": Noun("Ida"), "group": group}
    assert catalog_of(code, (), ()).format("reputation-good", values).endswith(f" {text}")
