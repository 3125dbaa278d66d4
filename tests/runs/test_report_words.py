"""What a report says must be true of its run."""

import html
import json
import re

import pytest

from socialsim import SceneInfo, Society
from socialsim.runs import Recorder, record, report
from socialsim.story import outcome


def page_of(folder):
    report(folder, folder / "page.html")
    return (folder / "page.html").read_text(encoding="utf-8")


def stories_of(page):
    found = re.findall(r'story"><h3>(.*?)</h3><p>(.*?)</p>', page, re.DOTALL)
    return {heading: html.unescape(text) for heading, text in found}


def verdict_of(page):
    return re.search(r'<main>\s*<section id="verdict".*?</section>', page, re.DOTALL)[0]


@pytest.fixture
def four():
    with Society(systems=["zones"]) as society:
        for name in ("Ann", "Bo", "Cy", "Di"):
            society.add(name)
        yield society


@pytest.mark.parametrize(
    ("before", "after", "heading", "words"),
    [
        (0.1, -0.1, "Cooler", "cooled toward Bo."),
        (0.6, -0.1, "A friendship fades", "cooled toward Bo, from friendly to undecided."),
        (0.1, -0.5, "Bad blood", "cooled toward Bo, from undecided to wary."),
        (-0.5, -0.95, "A grudge deepens", "cooled toward Bo, from wary to hostile."),
        (-0.95, -0.5, "A grudge softens", "warmed to Bo, from hostile to wary."),
        (-0.5, 0.0, "A grudge ends", "warmed to Bo, from wary to undecided."),
        (0.0, 0.2, "Warmer", "warmed to Bo."),
    ],
)
def test_a_change_of_heart_goes_by_its_zones(four, tmp_path, before, after, heading, words):
    four.set_affinity("Ann", "Bo", before)
    with Recorder(four, tmp_path):
        four.step()
        four.set_affinity("Ann", "Bo", after)
    assert stories_of(page_of(tmp_path))[heading] == f"Ann {words} {four.why('Ann', 'Bo').brief}"


def test_nobody_is_first_among_equals(four, tmp_path):
    with Recorder(four, tmp_path):
        for fan in ("Cy", "Di"):
            for idol in ("Ann", "Bo"):
                four.set_attraction(idol, fan, felt=False)
                four.set_affinity(fan, idol, 0.6)
                four.set_affinity(idol, fan, -0.6)
    stories = stories_of(page_of(tmp_path))
    assert not {"Best loved", "Most resented"} & set(stories)
    assert "Ann and Bo are each held as a friend by 2 people" in stories["Equally loved"]
    assert "Cy and Di are each held as a foe by 2 people" in stories["Equally resented"]


def test_a_situation_is_told_with_its_cause(four, tmp_path):
    with Recorder(four, tmp_path):
        four.act("Ann", "betray", "Bo")
    told = stories_of(page_of(tmp_path))["Betrayal"]
    assert told == "Bo feels betrayed by Ann. Ann betrayed Bo, day 1, 08:00."


def test_a_turn_names_what_tipped_it_and_then_the_older_reason(four, tmp_path):
    four.adjust_affinity("Ann", "Bo", -0.2, reason="an old feud")
    four.step(2)
    with Recorder(four, tmp_path):
        four.adjust_affinity("Ann", "Bo", -0.15, reason="a new slight")
    assert re.search('"why":"Why: a new slight[^"]*; an old feud', page_of(tmp_path))


def test_pinned_ties_count_among_the_ties_to_friends(four, tmp_path):
    four.set_affinity("Ann", "Bo", 0.6, pinned=True)
    four.set_affinity("Bo", "Ann", 0.0)
    Recorder(four, tmp_path).close()
    page = page_of(tmp_path)
    assert "<b>50%</b><span>ties to friends" in page and '"zones":[0,1,1,0,0,0]' in page


def trial(folder, *, liking, ticks=3, stored=None):
    story = {"accused": "<Tam>", "accuser": "Al", "won": "Home <b>free</b>.", "lost": "Away."}
    with Society(systems=["zones"]) as society:
        for name in ("<Tam>", "Al", "Bo", "Stranger"):
            society.add(name)
        days = 3 * society.settings["clock.tick_seconds"] / 86_400
        society.define(SceneInfo(days=days, notes={"story": story}))
        society.set_affinity("Bo", "Stranger", liking)
        with Recorder(society, folder) as recorder:
            society.step(ticks)
            recorder.outcome = stored or outcome(society).summary()
    return verdict_of(page_of(folder))


def test_the_verdict_and_the_votes_come_first(tmp_path):
    won = trial(tmp_path / "won", liking=0.6)
    assert "<h2>&lt;Tam&gt; stays</h2><p>2 of 3 voters said “stay”, and it takes 2." in won
    assert "Home &lt;b&gt;free&lt;/b&gt;." in won
    assert "<b>Bo</b> thinks well of Stranger" in won
    lost = trial(tmp_path / "lost", liking=-0.6)
    assert "is banished</h2><p>1 of 3 voters" in lost
    assert re.search(r"Banish: 2</h3><ul[^>]*><li>Al</li><li>Bo</li></ul>", lost)


def test_a_run_that_ends_before_the_vote_has_no_verdict(tmp_path):
    early = trial(tmp_path, liking=0.6, ticks=1)
    assert "No verdict yet" in early
    assert "would stay: 2 of 3 voters" in early
    assert "Home" not in early


def test_the_stored_count_outranks_a_recount(tmp_path):
    stored = {"won": False, "votes": 1, "needed": 2, "voters": 3}
    verdict = trial(tmp_path, liking=0.6, stored=stored)
    assert "is banished</h2><p>1 of 3 voters" in verdict
    assert "The ballots are left out" in verdict


def test_a_scene_without_a_vote_has_no_verdict(tmp_path):
    record("court", tmp_path, ticks=1)
    assert 'id="verdict"' not in page_of(tmp_path)


def test_a_turning_point_names_the_deed_just_before_it(evening, tmp_path):
    with evening.society() as society, Recorder(society, tmp_path):
        # On the night, triad would move a loose tie faster than any deed.
        society.set_system("triad", False)
        society.set_affinity("Maud", "Joss", 0.0, pinned=False)
        society.step()
        for _ in range(4):
            society.act("Joss", "insult", "Maud")
            society.step()
        victim, doer = map(society.label, ("Maud", "Joss"))
    data = json.loads(re.search(r'application/json">(.*?)</script>', page_of(tmp_path))[1])
    pair = [data["people"].index(name) for name in (victim, doer)]
    turn = next(turn for turn in data["turns"]["list"] if turn["pair"] == pair)
    assert turn["why"].startswith(f"Why: {doer} insulted {victim}")
