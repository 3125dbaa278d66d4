"""The command on a machine with a narrow code page, or with no display."""

import os
import subprocess
import sys

import pytest

from socialsim.runs import record

DISPLAYS = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")


@pytest.fixture
def command(tmp_path):
    def run(*arguments, **variables):
        environment = {key: value for key, value in os.environ.items() if key not in DISPLAYS}
        return subprocess.run(
            [sys.executable, "-m", "socialsim", *arguments],
            cwd=tmp_path,
            env=environment | variables,
            capture_output=True,
            encoding="utf-8",
            timeout=120,
        )

    return run


def test_redirected_output_keeps_every_name(command, tmp_path):
    (tmp_path / "cast.csv").write_text("source,target\nŁucja,李雷\n李雷,Zoë\n", "utf-8")
    done = command("attraction", "cast.csv", PYTHONIOENCODING="cp1252")
    assert done.returncode == 0, done.stderr
    assert all(name in done.stdout for name in ("Łucja", "李雷", "Zoë"))
    refused = command("check", "Łucja.toml", PYTHONIOENCODING="cp1252")
    assert refused.returncode == 2
    assert "Łucja.toml" in refused.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
@pytest.mark.parametrize(
    ("arguments", "variables"),
    [
        (["replay", "run"], {}),
        (["replay", "run"], {"SDL_VIDEODRIVER": "x11"}),
        (["play", "court"], {"SDL_VIDEODRIVER": "dummy"}),
    ],
)
def test_a_screenshot_needs_no_display(command, tmp_path, arguments, variables):
    pygame = pytest.importorskip("pygame", reason="the window needs pygame or pygame-ce")
    record("court", tmp_path / "run", ticks=2)
    done = command(*arguments, "--screenshot", "shot.png", **variables)
    assert done.returncode == 0, done.stderr
    assert pygame.surfarray.array3d(pygame.image.load(tmp_path / "shot.png")).std() > 10
