"""examples/moods.py, through everything that follows from declaring a feature."""

import ast
import importlib
import io
from pathlib import Path

import esper
import pytest

from examples import moods
from examples.moods import MOODS, Mood, MoodSank
from socialsim import SocialSimError, Society
from socialsim.runs import Recorder, Recording, record, report, verify


def level(society, name):
    with society.world():
        return esper.component_for_entity(society.entity(name), Mood).level


@pytest.fixture
def village():
    society = Society.from_scene("village-year", features=[MOODS])
    society.change("Maud", cheer=0.4)
    society.configure({"moods.sulk_per_day": 0.2})
    society.act("Maud", "betray", "Joss")
    society.step(10)
    return society


def saved(society):
    file = io.BytesIO()
    society.save(file)
    file.seek(0)
    return file


def test_it_is_short_and_uses_public_names_alone():
    source = Path(moods.__file__).read_text("utf-8")
    assert len(source.splitlines()) <= 120
    for node in ast.walk(ast.parse(source)):
        assert not (isinstance(node, ast.Attribute) and node.attr.startswith("_"))
        if isinstance(node, ast.ImportFrom) and node.module.startswith("socialsim"):
            assert {each.name for each in node.names} <= {
                *importlib.import_module(node.module).__all__
            }


def test_a_mood_is_an_event_a_metric_and_a_reason():
    society = Society.from_scene("village-year", features=[MOODS])
    society.act("Maud", "betray", "Joss")
    assert [event.name for event in society.step(10) if isinstance(event, MoodSank)] == ["Joss"]
    assert society.metrics()["low_spirits"] == 1
    why = society.why("Joss", "Hesper")
    assert ("mood", "Joss was in a foul mood") in [(each.cause, each.text) for each in why.reasons]
    assert sum(each.amount for each in why.reasons) == pytest.approx(why.affinity)


@pytest.mark.parametrize("seed", range(3))
def test_cheerful_people_get_on_better(seed):
    def mean_affinity(cheer):
        society = Society(seed, ["encounters"], {"clock.tick_seconds": 3600}, features=[MOODS])
        for _ in range(8):
            society.add(cheer=cheer)
        society.advance(days=2)
        return society.metrics()["mean_affinity"]

    assert mean_affinity(0.9) > mean_affinity(-0.4) + 0.1


def test_a_load_and_a_fork_go_on_exactly(village):
    twins = [village.fork(), Society.load(saved(village), features=[MOODS])]
    for society in (village, *twins):
        society.step(20)
    assert {(each.digest(), level(each, "Joss")) for each in twins} == {
        (village.digest(), level(village, "Joss"))
    }
    assert twins[1].person("Maud").traits["cheer"] == 0.4


def test_the_digest_covers_moods(village):
    twin = village.fork()
    twin._context[moods.Moods].level[3] += 0.01
    assert twin.digest() != village.digest()


def test_loading_without_it_asks_first_and_keeps_its_reasons(village):
    with pytest.raises(SocialSimError, match=r"'moods'.*features=.*drop=\['moods'\]"):
        Society.load(saved(village))
    plain = Society.load(saved(village), drop=["moods"])
    assert plain.why("Joss", "Hesper") == village.why("Joss", "Hesper")
    assert "moods" not in plain.systems
    plain.change("Maud", temper=2)
    plain.step()
    assert Society.load(saved(plain)).digest() == plain.digest()


def test_it_can_join_a_save_that_was_made_without_it():
    for save in (saved(Society.from_scene("court")), "tests/fixtures/format-1.save"):
        society = Society.load(save, features=[MOODS])
        society.step()
        assert (society.systems["moods"], abs(level(society, society.names()[0])) < 0.5) == (
            True,
            True,
        )


def test_its_switch_and_its_component_stop_it(village):
    stripped, before = village.fork(), level(village, "Joss")
    village.set_system("moods", False)
    with stripped.world():
        esper.remove_component(stripped.entity("Joss"), Mood)
    for society in (village, stripped):
        society.set_system("encounters", False)
        society.step(5)
        assert society._context[moods.Moods].level[society._context.people.slot("Joss")] == before
    assert list(village.systems)[-3:] == ["moods", "zones", "migration"]


def test_a_newcomer_does_not_inherit_the_mood_of_someone_who_left(village):
    village.remove("Joss")
    assert village.metrics()["low_spirits"] == 0
    village.add("Joss", cheer=0.25)
    assert level(village, "Joss") == 0.25


def test_its_keys_are_checked_with_the_rest_of_a_scene(tmp_path):
    scene = tmp_path / "glum.toml"
    scene.write_text('[moods]\nsulk_per_day = 1\n[[people]]\nname = "Ada"\ncheer = -0.8\n')
    society = Society.from_scene(scene, features=[MOODS])
    assert (level(society, "Ada"), society.settings["moods.sulk_per_day"]) == (-0.8, 1)
    with pytest.raises(SocialSimError, match="moods: there is no such key"):
        Society.from_scene(scene)
    scene.write_text('[moods]\nsulk = 1\n[[people]]\nname = "Ada"\ncheer = 4\n')
    with pytest.raises(SocialSimError, match=r"(?s):2: .*sulk_per_day.*:5: people\[0\].cheer"):
        Society.from_scene(scene, features=[MOODS])


def test_it_is_recorded_verified_and_resumed(village, tmp_path):
    run = tmp_path / "run"
    with Recorder(village, run, snapshot_every_ticks=5):
        village.act("Joss", "betray", "Maud")
        village.act("Hesper", "betray", "Maud")
        village.step(12)
    assert verify(run, features=[MOODS])
    assert verify(Recording(run, features=[MOODS]))
    assert "MoodSank" in {event["type"] for event in Recording(run).events()}
    assert max(Recording(run).metrics()["low_spirits"]) == 2
    for needs_it in (verify, Recorder.resume):
        with pytest.raises(SocialSimError, match=r"'moods'.*features="):
            needs_it(run)
    with pytest.warns(UserWarning, match="without the data of 'moods'"):
        report(run, tmp_path / "report.html")
    with Recorder.resume(run, features=[MOODS]) as recorder:
        assert recorder.society.digest() == village.digest()


def test_a_headless_run_takes_it_too(tmp_path):
    whole = record("court", tmp_path / "whole", ticks=20, features=[MOODS])
    record("court", tmp_path / "parts", ticks=10, features=[MOODS])
    parts = record("court", tmp_path / "parts", ticks=20, resume=True, features=[MOODS])
    assert parts.digest == whole.digest
    off = record("court", tmp_path / "off", ticks=1, without=["moods"], features=[MOODS])
    assert off.society().systems["moods"] is False
