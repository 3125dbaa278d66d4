"""Do PyInstaller builds run? Installs the wheel in a fresh environment, and freezes programs there.

Each frozen program must print just what it prints unfrozen. It takes a few minutes.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent

BUNDLED_SCENE = """\
from socialsim import Society

with Society.from_scene("village-evening", seed=7) as society:
    society.advance(hours=1)
    society.save("evening.save")
print(Society.load("evening.save").digest())
"""

VIEW = """\
import zlib

import pygame

from socialsim import Society
from socialsim.view import GraphView

surface = pygame.Surface((1280, 720), 0, 32)
GraphView(Society.from_scene("village-evening", seed=7)).draw(surface, seconds=0)
print("picture", zlib.crc32(pygame.image.tobytes(surface, "RGB")))
"""


def run(*command: str | Path, folder: Path) -> str:
    environment = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{' '.join(map(str, command))} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def install(folder: Path, extra: str | None) -> Path:
    """Make an environment that holds the wheel and PyInstaller, and return its Python."""
    venv.create(folder / "env", with_pip=True)
    python = folder / "env" / ("Scripts" if os.name == "nt" else "bin") / "python"
    run(python, "-m", "pip", "wheel", "--no-deps", PROJECT, folder=folder)
    wheel = str(next(folder.glob("socialsim-*.whl"))) + (f"[{extra}]" if extra else "")
    run(python, "-m", "pip", "install", wheel, "pyinstaller", folder=folder)
    return python


def freeze(python: Path, folder: Path, name: str, source: str) -> tuple[Path, str]:
    """Return the frozen program, and what it should print."""
    script = folder / f"{name}.py"
    script.write_text(source, encoding="utf-8")
    expected = run(python, script, folder=folder)
    run(python, "-m", "PyInstaller", "--onefile", script, folder=folder)
    return folder / "dist" / (f"{name}.exe" if os.name == "nt" else name), expected


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--view", choices=["pygame", "pygame-ce"], help="also freeze a program that draws with this"
    )
    view = parser.parse_args().view
    sources = {
        "start": (PROJECT / "examples" / "start.py").read_text(encoding="utf-8"),
        "bundled_scene": BUNDLED_SCENE,
    } | ({"view": VIEW} if view else {})

    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        python = install(folder, view)
        builds = [freeze(python, folder, name, source) for name, source in sources.items()]
        # With the environment gone, a program has only what was frozen into it.
        shutil.rmtree(folder / "env")
        for program, expected in builds:
            printed = run(program, folder=folder)
            if printed != expected:
                sys.exit(f"{program.name} printed\n{printed}\nbut unfrozen it prints\n{expected}")
            megabytes = program.stat().st_size / 1e6
            print(f"{program.name}: {megabytes:.0f} MB, runs, and prints what it does unfrozen")


if __name__ == "__main__":
    main()
