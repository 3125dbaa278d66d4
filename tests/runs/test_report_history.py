"""Who became whose enemy and why, the chronicle and the families: on the page and as Markdown."""

import html
import json
import re

import pytest

from socialsim import DeedKind, Society
from socialsim.languages.sources import entries, shipped
from socialsim.runs import Recorder, record, report
from socialsim.runs.reporting.words import ReportWords
from socialsim.story import deal
from tests.browser import probe

ODD = "*[de](x) <b>Vere</b>"


def data_of(page):
    return json.loads(re.search(r'application/json">(.*?)</script>', page)[1])


@pytest.fixture(scope="module")
def feud(tmp_path_factory):
    """A lie that nobody exposes, a betrayal of a foe, a family, and a bond with no tie."""
    folder = tmp_path_factory.mktemp("feud")
    with Society(systems=["zones"]) as society:
        for name in ("Ann", "Bo", "Cy", "Di", "李" * 30, ODD):
            society.add(name)
        society.change("Di", pronouns="you")
        society.set_bond("Ann", "parent", ODD)
        society.set_bond(ODD, "parent", "李" * 30)
        for pair in (("Ann", ODD), (ODD, "Ann")):
            society.remove_tie(*pair)
        for source, target in (("Ann", "Bo"), ("Ann", "Cy")):
            society.set_affinity(source, target, 0.9)
        with Recorder(society, folder, snapshot_every_ticks=4):
            society.step(5)
            society.plant_rumor("Di", "betray", "Ann", source="Bo", hearers=["Ann"])
            society.step(5)
            society.act(ODD, "betray", "Di")
            society.step(5)
            society.adjust_affinity("Di", ODD, 0.72)
            society.die("李" * 30)
        society.save(folder / "end.save")
    report(folder, folder / "page.html")
    return folder


def test_each_enmity_has_its_reason_and_a_lie_is_marked(feud):
    page = (feud / "page.html").read_text("utf-8")
    why = {turn["text"]: turn["why"] for turn in data_of(page)["turns"]["list"]}
    assert re.search(
        r"heard from Bo that .* betrayed Ann.*false rumor", why["Ann turned against you"]
    )
    assert f"{ODD} betrayed you" in why[f"You turned against {ODD}"]
    assert "It was false, and nobody found out." in page


def test_the_lists_the_panel_and_the_slider(feud):
    script = """<script>
    const texts = (selector) => [...document.querySelectorAll(selector)].map((e) => e.textContent);
    const seen = { enmities: texts("#turns a").length, history: texts("#history li").join() };
    byId("turns-which").value = "all";
    byId("turns-which").dispatchEvent(new Event("change"));
    seen.all = texts("#turns a").length === run.turns.totals.all.at(-1);
    seen.clipped = [...document.querySelectorAll("#charts .wide text")]
      .some((e) => e.getBBox().x < 0);
    choose([run.people.indexOf("Ann")]);
    seen.bonded = texts("#details tbody th")[0];
    choose([run.people.indexOf("Di")]);
    seen.foe = [...document.querySelectorAll("#details td")]
      .filter((e) => /Red|Black/.test(e.title)).map((e) => e.textContent[0]);
    byId("play").click();
    slider.dispatchEvent(new Event("input"));
    seen.button = byId("play").textContent;
    seen.tree = texts("#families b");
    document.body.textContent = JSON.stringify(seen);</script>"""
    seen = probe(feud / "page.html", after=script)
    assert seen["enmities"] >= 2 and seen["all"] and not seen["clipped"]
    assert f"{ODD} betrayed you" in seen["history"]
    assert seen["bonded"] == f"{ODD} child"
    assert set(seen["foe"]) == {"\N{MINUS SIGN}"}
    assert seen["button"] == "Play"
    assert seen["tree"] == ["Ann", ODD, "李" * 30 + " †"]


@pytest.mark.parametrize("code", ["fr", "ja"])
def test_every_word_of_the_report_is_translated(code):
    assert list(entries([shipped(code)["report"]])) == list(entries([shipped("en")["report"]]))


@pytest.mark.parametrize("scene", ["village-year", "generations"])
def test_a_villages_own_heading_is_translated(scene):
    society = Society.from_scene(scene)
    society.set_language("fr")
    for text in (society.scene.title, society.scene.description):
        assert ReportWords(society).authored(text) != text


def test_an_evenings_page_has_its_ending_and_is_all_in_one_language(tmp_path):
    run = record("village-evening", tmp_path, settings={"clock.tick_seconds": 1200}, seed=3)
    report(run, tmp_path / "en.html")
    with run.society() as society:
        names = [society.scene.title, *map(society.label, society.names())]
        culprit = society.label(run.outcome["culprit"])
    assert f"It was {culprit} who did it." in (tmp_path / "en.html").read_text("utf-8")
    report(run, tmp_path / "ja.html", language="ja")
    script = """<script>document.querySelector("noscript").remove();
    const words = [document.querySelector("main").textContent];
    choose([0]);
    words.push(...["header", "main"].map((name) => document.querySelector(name).textContent));
    document.body.textContent = JSON.stringify({ words: words.join(" ") });</script>"""
    text = probe(tmp_path / "ja.html", after=script)["words"]
    text = re.sub("|".join(sorted(names, key=len, reverse=True)), "", text)
    assert re.findall("[A-Za-z]+", text) == []


def test_the_closing_words_are_those_of_the_recorded_ending(tmp_path):
    society = Society.from_scene("village-evening", settings={"clock.tick_seconds": 3 * 3600})
    deal(society)
    with Recorder(society, tmp_path) as recorder:
        society.advance(days=society.scene.days)
        count = {"won": True, "votes": 20, "needed": 13, "voters": 24}
        recorder.outcome = count | {"ending": "truth", "culprit": "Maud"}
    report(tmp_path, tmp_path / "page.html")
    page = html.unescape((tmp_path / "page.html").read_text("utf-8"))
    assert "The truth is out" in page and "Nobody will stand near Maud." in page


def test_the_command_prints_a_history_or_a_life_with_names_as_text(cli, feud):
    history = cli("chronicle", feud)
    assert history == cli("chronicle", feud / "end.save")
    assert r"\*\[de\](x) \<b\>Vere\</b\> betrayed you" in history and "<b>" not in history
    life = cli("chronicle", feud, "--person", "李" * 30)
    assert life.startswith("# 李") and "died" in life and "betrayed" not in life
    assert "trahi" in cli("chronicle", feud, "--language", "fr")
    assert "'Ann'" in cli("chronicle", feud, "--person", "Anne", exits=2)
    assert "nothing.save" in cli("chronicle", feud / "nothing.save", exits=2)
    assert "page.html" in cli("chronicle", feud / "page.html", exits=2)


def test_a_family_tree_dates_a_killing_of_the_games_own_kind(tmp_path):
    with Society() as society:
        society.define(DeedKind(name="poison", role="killing", target={"affinity": -1}))
        society.add("Ann")
        society.add("Bo", parents=["Ann"])
        with Recorder(society, tmp_path):
            society.act("Bo", "poison", "Ann")
    report(tmp_path, tmp_path / "page.html")
    assert "Ann †</b> <small>died " in (tmp_path / "page.html").read_text("utf-8")
