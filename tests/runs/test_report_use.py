"""The report's lists, links and controls, in a real browser."""

import pytest

from socialsim import Society
from socialsim.runs import Recorder, report
from socialsim.runs.reporting.graph_frames import MOST_PEOPLE
from tests.browser import MEASURE, probe

TOWN = [f"p{number}" for number in range(200)]
ODD = "<img src=x> Rook"

USE_THE_TOWN = """<script>
const all = (selector) => [...document.querySelectorAll(selector)];
const text = (selector) => all(selector)[0]?.textContent;
const panel = () => ({
  who: text("#who :checked"), says: text("#details p"), clock: text("#clock"),
  rows: all("#details tbody tr").map((row) => [...row.cells].map((cell) => cell.textContent)),
});
const pick = (label) => {
  byId("who").value = all("#who option").find((option) => option.text === label).value;
  byId("who").dispatchEvent(new Event("change"));
};
byId("turns-which").value = "all";
byId("turns-which").dispatchEvent(new Event("change"));
const seen = { shown: text("#shown"), turnsNote: text("#turns-note") };
all(".story").find((e) => e.firstChild.textContent === "Most resented").lastChild.click();
seen.resented = panel();
pick("p60");
seen.bystander = panel();
seen.outside = all("#turns a > span").map((e) => e.firstChild.textContent);

pick("p1");
seen.turns = all("#turns a").map((link) => [...link.children]
  .map((e) => (e.tagName === "SPAN" ? e.firstChild : e).textContent));
history.replaceState(null, "", all("#turns a")[0].hash);
dispatchEvent(new Event("hashchange"));
seen.moment = { ...panel(), caption: text("#caption") };

pick("Everyone");
let nextFrame;
setInterval = (callback) => { nextFrame = callback; return 1; };
byId("play").click();
const box = all("#graph circle")[0].getBoundingClientRect();
const at = { clientX: box.x + box.width / 2, clientY: box.y + box.height / 2, bubbles: true };
const under = document.elementFromPoint(at.clientX, at.clientY);
under.dispatchEvent(new PointerEvent("pointerdown", at));
nextFrame();
under.dispatchEvent(new PointerEvent("click", at));
seen.clicked = [panel().who, run.people[0]];
seen.images = document.images.length;
document.body.textContent = JSON.stringify(seen);
</script>"""


@pytest.fixture(scope="module")
def town(tmp_path_factory):
    """Thirty resent one who holds no tie. Most of p60's ties lead out of the graph."""
    folder = tmp_path_factory.mktemp("town")
    with Society(systems=["zones"], settings={"clock.tick_seconds": 60}) as society:
        for name in (ODD, *TOWN):
            society.add(name)
        for rank, name in enumerate(TOWN[170:]):
            society.set_affinity(name, ODD, -0.4 - rank / 100)
        society.set_affinity("p1", "p2", 0.6)
        # The graph follows only someone's twelve strongest ties.
        for rank, name in enumerate(TOWN[120:168]):
            society.set_affinity("p60", name, 0.2 - rank / 1000)
        with Recorder(society, folder / "run", snapshot_every_ticks=10):
            society.step(12)
            society.adjust_affinity("p1", "p2", -1.2)
            fell_out = society.time
            society.step(8)
            next_snapshot = society.time
            society.set_affinity("p169", "p60", 0.6)
            society.step(1)
            society.remove_tie("p169", "p60")
            society.step(9)
    report(folder / "run", folder / "page.html")
    return folder / "page.html", fell_out, next_snapshot


@pytest.fixture(scope="module")
def seen(town):
    return probe(town[0], after=USE_THE_TOWN)


def test_a_large_town_is_drawn_in_part_and_says_so(seen):
    assert seen["shown"].startswith(f"The graph shows {MOST_PEOPLE} of 201 people.")
    assert seen["images"] == 0


def test_a_story_opens_everyone_that_it_counts_strongest_first(seen):
    panel = seen["resented"]
    assert panel["says"].startswith("Ties held: 0. Held as a friend by 0, and as a foe by 30.")
    assert [name for name, _, _ in panel["rows"]] == TOWN[170:][::-1]
    assert panel["rows"][0][1:] == ["no tie", "\N{MINUS SIGN}13.8"]


def test_a_list_that_is_cut_says_how_many_of_how_many(seen):
    panel = seen["bystander"]
    assert "Ties held: 48." in panel["says"]
    assert f"Listed are {len(panel['rows'])} of the 48 people" in panel["says"]
    assert 20 <= len(panel["rows"]) < 48


def test_the_keyboard_enters_the_list_and_keeps_its_place(town):
    script = """<script>
    byId("who").value = run.people.indexOf("p1");
    byId("who").dispatchEvent(new Event("change"));
    const stops = [...document.querySelectorAll("#details, #details button, #turns a")];
    const seen = { stops: stops.map((e) => e.tabIndex) };
    stops[1].focus();
    document.activeElement.click();
    seen.after = [byId("who").selectedOptions[0].text, document.activeElement.id];
    document.body.textContent = JSON.stringify(seen);
    </script>"""
    assert probe(town[0], after=script) == {"stops": [0, 0, 0], "after": ["p2", "details"]}


def test_a_turning_point_is_dated_and_leads_to_the_snapshot_after_it(town, seen):
    _, fell_out, next_snapshot = town
    ((date, words, zones),) = seen["turns"]
    assert (date, words, zones) == (str(fell_out), "p1 turned against p2", "friendly → wary")
    assert (seen["moment"]["who"], seen["moment"]["clock"]) == ("p1", str(next_snapshot))
    assert seen["moment"]["rows"] == [["p2", "\N{MINUS SIGN}12.0", "no tie"]]
    assert f"next snapshot: {next_snapshot}" in seen["moment"]["caption"]


def test_turning_points_take_in_people_outside_the_graph(seen):
    assert seen["outside"] == ["p169 came to hold p60 as a friend"]
    assert seen["turnsNote"] == "In all: 2."


def test_a_click_during_play_chooses_the_person(seen):
    chosen, pressed = seen["clicked"]
    assert chosen == pressed


def test_a_phone_can_read_and_work_it(evening, tmp_path):
    report(evening, tmp_path / "page.html")
    choose = '<script>document.querySelector(".story button").click()</script>'
    seen = probe(tmp_path / "page.html", after=choose + MEASURE, width=320)
    assert (seen["small_text"], seen["small_controls"], seen["too_wide"]) == ([], [], False)
    assert seen["slider"] > 220
    assert seen["names"] > 15
