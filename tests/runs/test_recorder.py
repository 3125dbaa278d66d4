import json
import math
import random
import shutil
from dataclasses import dataclass

import esper
import numpy as np
import pytest

from socialsim import DeedKind, Place, SocialSimError, Society, ZoneChanged
from socialsim.runs import Recorder, Recording, record, verify


class Meddler(esper.Processor):
    def process(self, tick):
        a, b = tick.rng.choice(tick.society.names()[:8], 2, replace=False)
        tick.society.adjust_affinity(a, b, tick.rng.uniform(-0.4, 0.4))
        if tick.number == 25:
            tick.society.remove("Guest")


@dataclass
class Purse:
    coins: int


def play_host_game(folder):
    society = Society.from_scene("village-evening", seed=2, settings={"clock.speed": 180})
    society.step(7)
    names = society.names()
    society.add_system(Meddler(), before="dyad")
    society.add_system(Meddler(), after="zones")
    society.on(ZoneChanged, lambda event: society.interact(*names[:2]))
    with Recorder(society, folder, snapshot_every_ticks=10) as recorder:
        society.add("Guest", position=(1, 2), acts=False)
        society.define(Place(name="pond", position=(3, 4)))
        society.define(DeedKind(name="wink", target={"affinity": 0.1}))
        society.configure({"triad.reach": math.inf})
        with society.world():
            esper.add_component(society.entity(names[0]), Purse(3))
        for frame in range(80):
            society.move_many(iter(names[:2]), np.array([[frame, 1.5], [2, frame / 3]]))
            society.update(0.25)
            if frame % 9 == 0:
                society.act(names[3], "wink", names[4], witnesses={names[5], names[6]})
        society.set_system("decay", False)
        recorder.outcome = {"won": True}
    return society


@pytest.fixture(scope="module")
def hosted(tmp_path_factory):
    folder = tmp_path_factory.mktemp("hosted")
    return folder, play_host_game(folder)


@pytest.mark.filterwarnings("error")
def test_a_host_games_run_recomputes_without_the_host(hosted):
    folder, society = hosted
    recording = Recording(folder)
    assert "Guest" not in society
    assert (recording.checkpoints[0].tick, recording.digest) == (7, society.digest())
    assert recording.outcome == {"won": True}
    verification = verify(folder)
    assert verification
    assert verification.matched == len(recording.checkpoints) > 4
    assert "Infinity" not in (folder / "calls.jsonl").read_text()


def test_verify_names_the_first_checkpoint_that_differs(cli, hosted, tmp_path):
    folder = shutil.copytree(hosted[0], tmp_path / "run")
    calls = (folder / "calls.jsonl").read_text().splitlines(keepends=True)
    at = next(at for at, line in enumerate(calls) if '"tick":23,"call":"move_many"' in line)
    calls[at] = calls[at].replace("move_many", "fly__many")
    (folder / "calls.jsonl").write_text("".join(calls), newline="")
    output = cli("replay", folder, "--verify", exits=1)
    assert "Checkpoint 3, at tick 30" in output
    assert "fly__many" in output


def test_verify_finds_another_simulation_and_says_that_versions_differ(
    cli, evening, tmp_path, monkeypatch
):
    folder = shutil.copytree(evening.folder, tmp_path / "run")
    header = json.loads((folder / "run.json").read_text())
    header["versions"]["socialsim"] = "0.0.1"
    (folder / "run.json").write_text(json.dumps(header))
    assert "to no effect" in cli("replay", folder, "--verify")

    monkeypatch.setattr("socialsim.systems.decay.relax_toward", lambda value, *_: value)
    output = cli("replay", folder, "--verify", exits=1)
    assert "Checkpoint 1, at tick 30" in output
    assert "socialsim 0.0.1 then" in output


def test_a_host_goes_on_with_its_recording(hosted, tmp_path):
    folder = shutil.copytree(hosted[0], tmp_path / "run")
    with pytest.raises(SocialSimError, match="driven by a game"):
        record(None, folder, resume=True)
    with Recorder.resume(folder) as recorder:
        assert recorder.society.digest() == hosted[1].digest()
        recorder.society.add("Latecomer")
        recorder.society.step(3)
    assert "Latecomer" in Recording(folder).society()
    assert verify(folder)


def test_a_crash_of_the_host_is_recorded_up_to_the_crash(tmp_path):
    society = Society()
    with pytest.raises(ZeroDivisionError), Recorder(society, tmp_path):
        society.add("Ann")
        society.step(3)
        raise ZeroDivisionError
    recording = Recording(tmp_path)
    assert (recording.digest, recording.complete) == (society.digest(), False)


def test_the_society_may_be_closed_first(tmp_path):
    society = Society()
    with Recorder(society, tmp_path), society:
        society.add("Ann")
        society.step(3)
    assert Recording(tmp_path).society().names() == ["Ann"]


def test_two_recorders_cannot_share_a_folder(tmp_path):
    with Recorder(Society(), tmp_path), pytest.raises(SocialSimError, match="right now"):
        Recorder(Society(), tmp_path, overwrite=True)
    assert verify(tmp_path)


@pytest.mark.parametrize("one_by_one", [False, True])
def test_the_log_of_moves_grows_with_ticks_and_movement_not_frames(tmp_path, one_by_one):
    def logged(frames_a_tick):
        society, folder = Society(systems=[]), tmp_path / str(frames_a_tick)
        names, points = [society.add() for _ in range(20)], np.arange(40.0).reshape(20, 2)
        with Recorder(society, folder):
            for _ in range(5):
                for _ in range(frames_a_tick):
                    points[3] += 0.5
                    if one_by_one:
                        for name, point in zip(names, points, strict=True):
                            society.move(name, position=point)
                    else:
                        society.move_many(names, points)
                society.step()
        assert verify(folder)
        lines = (folder / "calls.jsonl").read_text().splitlines()
        return [len(json.loads(line)["args"][0]) for line in lines]

    assert logged(1) == logged(30) == [20, 1, 1, 1, 1]


@pytest.mark.parametrize("seed", range(4))
def test_any_mix_of_moves_and_other_calls_recomputes(tmp_path, seed):
    rng, society = random.Random(seed), Society.from_scene("village-evening", seed=seed)
    walker, other = society.names()[1:3]
    names, spots = [walker, other, society.add("Guest")], [(0, 0), (3.5, 1)]
    society.set_system("zones", seed % 2 == 0)

    class Usher(esper.Processor):
        def process(self, tick):
            if tick.number % 3 == 0:
                tick.society.move("Guest", rng.choice(spots))
                tick.society.adjust_affinity(walker, other, rng.uniform(-0.5, 0.5))

    def come_back():
        society.remove("Guest")
        society.add("Guest", position=rng.choice(spots))

    society.add_system(Usher(), after="dyad")
    with Recorder(society, tmp_path, snapshot_every_ticks=1) as recorder:
        deeds = [
            lambda: society.move(rng.choice(names), rng.choice([*spots, None])),
            lambda: society.move_many(rng.choices(names, k=3), rng.choices(spots, k=3)),
            lambda: society.move_many(names=names, positions=[spots[0]] * 3),
            lambda: society.act("Guest", "insult", walker),
            come_back,
            society.step,
            recorder.checkpoint,
        ]
        for deed in rng.choices(deeds, [4, 4, 4, 1, 1, 2, 0.3], k=150):
            deed()
    assert verify(tmp_path)


def test_an_outcome_must_be_plain_data(tmp_path):
    with Recorder(Society(), tmp_path) as recorder, pytest.raises(SocialSimError, match="plain"):
        recorder.outcome = {"won": object()}
