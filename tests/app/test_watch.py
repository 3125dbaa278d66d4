import json
import os
import subprocess
import sys

import pytest
from click.testing import CliRunner

from socialsim import Society
from socialsim.cli.main import main

pygame = pytest.importorskip("pygame", reason="the window needs pygame or pygame-ce")

from socialsim.app import window  # noqa: E402
from socialsim.app.watch import Watch  # noqa: E402

Event = pygame.event.Event


def evening():
    return Society.from_scene("village-evening", seed=3)


@pytest.fixture
def watch(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    return Watch(evening)


def press(watch, key, mod=0):
    watch.handle(Event(pygame.KEYDOWN, key=key, mod=mod))


def click_beside(watch, words, across=0):
    watch.draw(pygame.Surface(window.SIZE, 0, 32))
    position = dict(watch.view.ui.written)[words].move(across + 2, 0).midleft
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        watch.handle(Event(kind, pos=position, button=1))


def test_the_window_changes_no_result(watch):
    watch.view.selected = watch.society.names()[0]
    watch.speed = 16
    window.run(watch, title="", size=window.SMALLEST, frames=30)
    unseen = evening()
    unseen.step(watch.society.tick)
    assert watch.society.tick > 0
    assert watch.society.digest() == unseen.digest()


def test_pause_step_speed_and_restart(watch):
    start = watch.society.digest()
    ticks_a_second = (
        watch.society.settings["clock.speed"] / watch.society.settings["clock.tick_seconds"]
    )
    press(watch, pygame.K_SPACE)
    watch.update(5)
    assert watch.society.tick == 0
    click_beside(watch, "Step")
    assert watch.society.tick == 1
    click_beside(watch, "Resume")
    press(watch, pygame.K_MINUS)
    watch.update(8 / ticks_a_second)
    assert watch.society.tick == 1 + 4
    press(watch, pygame.K_r, pygame.KMOD_LCTRL)
    assert watch.view.society.digest() == start


def test_a_restart_of_a_scene_that_has_been_broken_keeps_the_society(tmp_path):
    scene = tmp_path / "mine.toml"
    scene.write_text('format = 1\n[[people]]\nname = "Ada"\n')
    watch = Watch(lambda: Society.from_scene(scene))
    watch.step()
    scene.write_text("format = [")
    watch.restart()
    assert watch.society.tick == 1


def test_the_systems_panel_switches_a_system_and_changes_its_rate(watch):
    rate = watch.society.settings["triad.rate_per_day"]
    press(watch, pygame.K_y)
    click_beside(watch, "triad", -28)
    assert not watch.society.systems["triad"]
    click_beside(watch, "triad", 210)
    assert watch.society.settings["triad.rate_per_day"] > 2 * rate
    click_beside(watch, "Reset")
    assert watch.society.settings["triad.rate_per_day"] == rate


def test_every_built_in_system_has_a_rate_to_change(watch):
    press(watch, pygame.K_y)
    for name in watch.society.systems:
        before = dict(watch.society.settings)
        click_beside(watch, name, 110)
        assert dict(watch.society.settings) != before, name


def test_help_fits_the_smallest_window_and_holds_the_scene_still(watch):
    press(watch, pygame.K_F1)
    watch.update(5)
    watch.draw(pygame.Surface(window.SMALLEST, 0, 32))
    lines = [line for line, _ in watch.view.ui.written]
    assert watch.society.tick == 0
    assert "Keys and mouse" in lines
    assert not [line for line in lines if line.endswith("…")]


class Script:
    """A screen that notes each frame's length, and acts on the window from within."""

    def __init__(self, *acts):
        self.acts, self.frames = list(acts), []

    def handle(self, event):
        if event.type == pygame.WINDOWMINIMIZED:
            self.frames.append("minimised")
            pygame.event.post(Event(pygame.WINDOWRESTORED))
        elif event.type == pygame.WINDOWRESTORED:
            self.frames.append("restored")

    def update(self, seconds):
        self.frames.append(seconds)
        self.acts.pop(0)()

    def draw(self, surface):
        pass


def test_a_stall_or_a_minimised_window_makes_nothing_jump(watch):
    script = Script(
        lambda: pygame.time.wait(300),
        lambda: pygame.event.post(Event(pygame.WINDOWMINIMIZED)),
        lambda: pygame.event.post(Event(pygame.QUIT)),
    )
    window.run(script, title="")
    assert script.frames[1:4] == [0.1, "minimised", "restored"]


def test_a_restart_ends_the_recording_whole_and_play_says_so(watch, monkeypatch, tmp_path):
    step = Event(pygame.KEYDOWN, key=pygame.K_PERIOD, mod=0)
    restart = Event(pygame.KEYDOWN, key=pygame.K_r, mod=pygame.KMOD_LCTRL)
    presses = iter([[step, step], [restart], [step]])
    monkeypatch.setattr(pygame.event, "get", lambda: next(presses, []))
    run = tmp_path / "run"
    result = CliRunner().invoke(main, ["play", "--watch", "--frames", "4", "--record", str(run)])
    assert result.exit_code == 0, result.output
    assert "up to the first restart" in result.output
    assert json.loads((run / "run.json").read_text())["ticks"] == 2
    assert CliRunner().invoke(main, ["replay", str(run), "--verify"]).exit_code == 0


def test_play_saves_a_screenshot(watch, tmp_path):
    picture = tmp_path / "village.png"
    arguments = ["--watch", "--seed", "2", "--frames", "3", "--screenshot", str(picture)]
    result = CliRunner().invoke(main, ["play", *arguments, "--set", "triad.reach=0.3"])
    assert result.exit_code == 0, result.output
    image = pygame.image.load(picture)
    assert image.get_size() == window.SIZE
    assert pygame.surfarray.array3d(image).std() > 20


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["vilage-evening"], "village-evening"),
        (["--set", "triad.reech=1"], "triad.reach"),
        (["--screenshot", "picture.docx"], ".png"),
        (["--screenshot", "no/such/folder/picture.png"], "Cannot write"),
    ],
)
def test_play_explains_bad_input(watch, arguments, message):
    result = CliRunner().invoke(main, ["play", "--watch", "--frames", "1", *arguments])
    assert result.exit_code == 2
    assert message in result.output


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_play_points_to_record():
    unwanted = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")
    environment = {key: value for key, value in os.environ.items() if key not in unwanted}
    command = [sys.executable, "-m", "socialsim", "play"]
    result = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60)
    assert result.returncode == 2
    assert "socialsim record" in result.stderr
    assert "Traceback" not in result.stderr


def test_the_feed_shows_the_newest_situation_and_a_click_inspects_it(watch):
    watch.society.step()
    watch.society.act("Joss", "betray", "Tamsin")
    watch.step()
    click_beside(watch, "Betrayal")
    assert (watch.view.selected, watch.view.stage.partner) == ("Tamsin", "Joss")


def test_text_input_is_off_so_that_an_input_method_takes_no_keys(watch, monkeypatch):
    stopped = []
    stop = pygame.key.stop_text_input
    monkeypatch.setattr(
        pygame.key,
        "stop_text_input",
        lambda: stopped.append(pygame.display.get_surface()) or stop(),
    )
    window.run(watch, title="Test", frames=0)
    # SDL turns it on with the display, so it must be stopped after that.
    assert stopped and None not in stopped


def words_on(watch):
    watch.draw(pygame.Surface(window.SIZE, 0, 32))
    return [words for words, _ in watch.view.ui.written]


def test_a_raid_shows_who_is_on_which_shard():
    watch = Watch(lambda: Society.from_scene("raid"))
    watch.society.set_cluster("Ash tank", 1)
    words = words_on(watch)
    assert {"Shard 0", "Shard 3", "14 of 18", "16 of 18"} <= set(words)
    assert "Birch 5, Rowan 5, Ash 4" in words
    assert not [each for each in words if "circle" in each]


def test_a_town_opens_close_on_someone_with_a_name():
    watch = Watch(lambda: Society.from_scene("crowd", settings={"crowd.agents": 2000}))
    words, society = words_on(watch), watch.society
    assert not watch.view.stage.far
    assert society.label(watch.view.selected) in words
    assert not [each for each in words if "person-" in each]
    assert len(set(map(society.label, society.names()))) == 2000
