import shutil

import numpy as np
import pytest

from examples.moods import MOODS
from socialsim import Society
from socialsim.runs import Recording, film, record, verify
from socialsim.runs.playback import Playback
from socialsim.story import deal

pygame = pytest.importorskip("pygame", reason="the window needs pygame or pygame-ce")

from socialsim.app.replay import Replay  # noqa: E402

Event = pygame.event.Event


def press(replay, key):
    replay.handle(Event(pygame.KEYDOWN, key=key, mod=0))
    replay.update(0)


def test_playback_reaches_any_tick_in_either_direction(evening):
    society, digests = Society.from_scene("village-evening", seed=3), {}
    deal(society)
    for tick in (17, 47, 100):
        society.step(tick - society.tick)
        digests[tick] = society.digest()
    playback = Playback(evening)
    for tick in (47, 100, 17):
        playback.go_to(tick)
        assert playback.society.digest() == digests[tick]


def test_playback_keeps_to_the_snapshots_once_recomputing_strays(evening, monkeypatch):
    monkeypatch.setattr("socialsim.systems.decay.relax_toward", lambda value, *_: value)
    playback = Playback(evening)
    playback.go_to(45)
    assert not playback.recomputes
    assert playback.society.digest() == evening.checkpoints[1].digest


@pytest.mark.parametrize("size", [(960, 540), (1600, 900)])
def test_dragging_the_timeline_shows_the_stored_moments(evening, size):
    replay = Replay(evening)
    replay.draw(pygame.Surface(size, 0, 32))
    replay.handle(Event(pygame.MOUSEBUTTONDOWN, pos=replay.timeline.center, button=1))
    replay.update(0)
    assert replay.view.society.digest() == evening.checkpoints[2].digest
    replay.handle(Event(pygame.MOUSEMOTION, pos=(size[0], 0), rel=(0, 0), buttons=(1, 0, 0)))
    replay.update(0)
    assert replay.view.society.digest() == evening.digest


def test_keys_step_skip_and_start_again(evening):
    replay, reached = Replay(evening), []
    for key in ["RIGHT", "PERIOD", "LEFT", "LEFT", "LEFT", "END", "SPACE"]:
        press(replay, getattr(pygame, f"K_{key}"))
        reached.append(replay.view.society.tick)
    assert reached == [30, 31, 30, 0, 0, 120, 0]
    for _ in range(130):
        replay.update(1)
    assert (replay.view.society.digest(), replay.paused) == (evening.digest, True)


def test_the_command_opens_the_window(cli, evening, tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    cli("replay", evening.folder, "--frames", 2, "--screenshot", tmp_path / "shot.png")
    assert pygame.surfarray.array3d(pygame.image.load(tmp_path / "shot.png")).std() > 10


@pytest.mark.filterwarnings("default")
def test_the_window_does_without_a_lost_snapshot_or_a_feature(cli, tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    run = record("court", tmp_path / "run", ticks=4, snapshot_every_ticks=2, features=[MOODS])
    (run.folder / "snapshots" / "000000.save").unlink()
    said = cli("replay", run.folder, "--frames", 2)
    assert "Warning: The run is shown without the data of 'moods'" in said
    assert "Only the whole snapshots are used, from tick 2 to 4" in said


def test_play_keeps_an_old_run_if_no_window_opens(cli, evening, tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "no-such-driver")
    folder = shutil.copytree(evening.folder, tmp_path / "run")
    assert "no display" in cli("play", "--record", folder, "--force", exits=2)
    assert Recording(folder).digest == evening.digest
    assert verify(folder)


def test_a_gif_is_recorded_with_no_display(cli, tmp_path, monkeypatch):
    images = pytest.importorskip("PIL.Image", reason="needs the tools extra")
    monkeypatch.setenv("SDL_VIDEODRIVER", "no-such-driver")
    video = tmp_path / "run" / "run.gif"
    cli("record", "village-year", "--ticks", 5, "--out", tmp_path / "run", "--video", video)
    with images.open(video) as gif:
        assert (gif.n_frames, gif.size) == (6, (960, 540))


def test_an_mp4_has_the_length_asked_for_and_moves(evening, tmp_path):
    ffmpeg = pytest.importorskip("imageio_ffmpeg", reason="needs the tools extra")
    film(evening, tmp_path / "run.mp4", seconds=0.25)
    about, *frames = ffmpeg.read_frames(str(tmp_path / "run.mp4"))
    assert (about["size"], len(frames)) == ((1280, 720), 6)
    first, last = (np.frombuffer(frames[at], np.uint8).astype(int) for at in (0, -1))
    assert np.abs(first - last).mean() > 1
