import os
import subprocess
import sys

import pytest


@pytest.fixture
def run_python(tmp_path):
    """Run a program as a user would, in an empty folder and with no window. Returns its output."""

    def run(*arguments):
        environment = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
        done = subprocess.run(
            [sys.executable, *map(str, arguments)],
            cwd=tmp_path,
            env=environment | {"PYTHONUTF8": "1"},
            capture_output=True,
            encoding="utf-8",
            timeout=300,
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run
