import json
import math
import shutil
from dataclasses import dataclass

import esper
import numpy as np
import pytest

from socialsim import DeedKind, Place, SocialSimError, Society, ZoneChanged
from socialsim.runs import Recorder, Recording, record, verify
from socialsim.systems.order import SYSTEMS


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
    society = Society.from_scene("village-evening", seed=2)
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

    decay = next(system for system in SYSTEMS if system.name == "decay")
    monkeypatch.setattr(decay, "process", lambda *_: None)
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
    pytest.importorskip("fcntl", reason="folders are locked only where the system can")
    with Recorder(Society(), tmp_path), pytest.raises(SocialSimError, match="right now"):
        Recorder(Society(), tmp_path, overwrite=True)
    assert verify(tmp_path)


def test_an_outcome_must_be_plain_data(tmp_path):
    with Recorder(Society(), tmp_path) as recorder, pytest.raises(SocialSimError, match="plain"):
        recorder.outcome = {"won": object()}
