import io
from itertools import pairwise
from pathlib import Path

import pytest

from socialsim import SceneInfo, SocialSimError, Society
from socialsim.story import BOTS, Bot, deal, outcome
from socialsim.story.bots.planning import plan
from socialsim.story.endings import summary
from socialsim.story.evening import Evening
from socialsim.story.moves import Move
from socialsim.story.notebook import notes
from socialsim.story.saving import load_evening, save_evening
from tests.story.playing import village_under

FIXTURE = Path(__file__).parents[1] / "fixtures" / "format-1.evening"
TICKS = 240


def run(society, name, ticks):
    bot = Bot(society, name)
    for _ in range(ticks):
        bot.play()
        society.step(collect=False)
    bot.finish()
    return bot


@pytest.fixture(scope="module")
def played(village):
    evening = Evening(village())
    while not evening.rung:
        evening.play(plan(evening.player) or Move("wait"))
        evening.advance(evening.busy_seconds)
    while evening.player.moves_left and (move := plan(evening.player)):
        evening.play(move)
    evening.rest()
    return evening


def test_the_moves_share_out_the_evening_and_it_stops_at_midnight(played):
    time, moves = (
        played.society.time,
        [e for e in played.player.diary if "free" not in e][: played.plot.moves],
    )
    assert (played.society.tick, time.hour, time.minute) == (TICKS, 0, 0)
    # Nine moves share 240 ticks of 90 seconds.
    assert {b["seconds"] - a["seconds"] for a, b in pairwise(moves)} == {26 * 90, 27 * 90}
    with pytest.raises(SocialSimError, match="no moves left"):
        played.play(Move("wait"))


def test_doing_nothing_is_really_simulated(played, village):
    idle = run(village(), "idle", TICKS).player.society
    assert played.ending().untouched == outcome(idle)
    assert played.twin.ties() == idle.ties() != played.society.ties()
    assert not outcome(idle).won


def test_the_ending_has_reasons_and_tells_what_happened(played):
    ending, plot = played.ending(), played.plot
    assert (len(ending.poll.ballots), ending.poll.needed) == (24, 18)
    for ballot in ending.poll.ballots.values():
        assert sum(motive.amount for motive in ballot.motives) == pytest.approx(ballot.lean)
    truth, hearing, *_ = ending.stories
    assert f"{plot.mystery.culprit} emptied the strongbox" in truth.text
    assert hearing.text.startswith(f"You named {plot.mystery.culprit}")
    assert ending.tallies[-1][1:] == (ending.argued.votes, ending.untouched.votes)
    assert summary(played.society, plot, ending.poll)["accused"] == plot.accused


def test_each_turning_point_comes_after_the_past(played):
    turns = [each.detail for each in played.feed.happenings if each.kind == "milestone"]
    assert turns == ["lamps", "dance", "last-call"]


def test_ringing_the_bell_gives_up_the_moves(village):
    evening = Evening(village())
    evening.ring_bell()
    evening.advance(evening.busy_seconds)
    assert evening.player.at_hearing and not evening.player.diary


def test_a_seed_deals_one_evening_and_only_once(village):
    society = village_under("hands", 1)
    plot, digest = deal(society), society.digest()
    assert (deal(society), society.digest(), society.tick) == (plot, digest, 0)
    assert digest == village(1).digest()


def test_the_past_leaves_the_scenes_settings_and_systems_as_they_were():
    society = Society.from_scene("village-evening", settings={"triad.rate_per_day": 3})
    society.set_system("dyad", False)
    before = society.settings, society.systems
    deal(society)
    changed = {key for key, value in society.settings.items() if value != before[0][key]}
    assert (changed, society.systems) == (
        {"calendar.days_per_year", "triad.rate_per_day"},
        before[1],
    )
    assert society.settings["triad.rate_per_day"] == 3 * 150
    assert society.time.year > 3 and society.time.hour == 18


@pytest.mark.parametrize("name", ["planner", "rote", "spam:gift", "spam:vouch"])
def test_a_bot_resumes_from_a_save(name, village):
    society, saved = village(), io.BytesIO()
    bot = Bot(society, name)
    for tick in range(40):
        if tick == 9:
            society.save(saved)
        bot.play()
        society.step(collect=False)
    assert len(bot.player.diary) > 1
    saved.seek(0)
    assert run(Society.load(saved), name, 31).player.society.digest() == society.digest()


@pytest.mark.parametrize("name", [name for name in BOTS if name not in ("idle", "planner")])
def test_every_bot_plays_a_story_without_acts_by_its_own_moves(name, trial_with):
    society = trial_with(("days = 0.01", "days = 0.02")).society
    society.set_affinity("Cat", "Stranger", 0.3)
    society.plant_rumor("Bob", "alibi", "Ann", true=True, hearers=["Stranger"])
    made = {entry["kind"] for entry in run(society, name, 28).player.diary}
    kind = name.removeprefix("spam:").replace("late-liar", "lie").replace("lie", "tell")
    if kind in ("vouch", "introduce", "invite", "plead", "confront"):
        assert not made
    elif name == "rote":
        assert made == {"ask", "tell", "mediate"}
    elif name == "diplomat":
        assert made and not made & {"ask", "tell"}
    else:
        assert made == {kind}


def test_a_bot_does_not_know_what_it_has_not_been_told(village):
    usual, altered = village(), village()
    scene, plot = altered.scene.model_dump(), deal(altered)
    story = scene["notes"]["story"]
    story["mystery"]["culprit"] = next(n for n in plot.suspects if n != plot.mystery.culprit)
    story["case"]["look"] = "cloak"
    for name, told in story["case"]["accounts"].items():
        if name not in (*plot.suspects, plot.accused, plot.case.witness):
            told[:] = [{"says": ["home"]}]
    altered.define(SceneInfo(**scene))
    diaries = [run(society, "planner", 120).player.diary for society in (usual, altered)]
    moves = [[(e["kind"], e["target"], e.get("other")) for e in diary] for diary in diaries]
    asked = [kind for kind, _, _ in moves[0]].index("ask")
    assert moves[0][: asked + 1] == moves[1][: asked + 1]
    assert moves[0] != moves[1]


def test_an_unknown_bot_is_refused_before_anyone_joins(village):
    society = village()
    with pytest.raises(SocialSimError, match="Did you mean 'planner'"):
        Bot(society, "planer")
    assert len(society.names()) == 24


def test_a_saved_evening_goes_on_exactly(tmp_path, village):
    evening, path = Evening(village()), tmp_path / "new" / "quick.evening"
    evening.play(plan(evening.player))
    evening.advance(1000)
    save_evening(evening, path)
    loaded = load_evening(path)
    for each in (evening, loaded):
        each.advance(2000)
    assert loaded.player.moves_left == evening.plot.acts[0].moves - 1
    assert loaded.plot == evening.plot
    assert loaded.society.digest() == evening.society.digest()
    assert (loaded.past, loaded.ending()) == (evening.past, evening.ending())


def test_a_releases_save_takes_favours_on_top_of_its_own():
    evening = load_evening(FIXTURE.parent / "56c7ec9" / "quick.evening")
    evening.advance(evening.busy_seconds)
    guest = evening.play(Move("invite", "Ysolde", "Renée")).scene[-1]
    assert (guest.speaker, guest.listener) == ("Renée", "Ysolde")


def test_a_save_of_format_1_still_plays():
    evening = load_evening(FIXTURE)
    assert evening.player.moves_left == 2
    assert next(evening.feed.news()).text == "Bob confided that Bob was with Ann"
    evening.play(Move("tell", "Cat", note=notes(evening.player)[0].id))
    evening.advance(1e6)
    assert (evening.ending().poll.won, evening.ending().untouched.won) == (True, False)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda data: b"", "not a saved evening"),
        (lambda data: data[:60], "cut short"),
        (lambda data: data[:-60], "cut short"),
        (lambda data: data.replace(b'"format":1', b'"format":2', 1), "newer socialsim"),
        (lambda data: data.replace(b'"past"', b'"pest"', 1), "damaged"),
    ],
)
def test_a_spoilt_save_is_refused_plainly(tmp_path, spoil, message):
    path = tmp_path / "spoilt.evening"
    path.write_bytes(spoil(FIXTURE.read_bytes()))
    with pytest.raises(SocialSimError, match=message):
        load_evening(path)


def test_a_bot_stops_in_a_scene_that_sets_no_limit():
    with Society(systems=[], settings={"clock.tick_seconds": 86_400}) as society:
        society.add("Ada")
        bot = Bot(society, "planner")
        for _ in range(250):
            bot.play()
            society.step()
        assert bot.player.moves_left is None
        assert len(bot.player.diary) == 99
