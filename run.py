"""Try socialsim with nothing but Python: `python run.py play`, or `python run.py test`.

The first run makes an environment in .venv and installs the project there. `test` runs pytest;
anything else is handed to the `socialsim` command.
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)


def install(extra: str) -> None:
    """Install the project with one extra, unless that was done since pyproject.toml changed."""
    stamp = ENVIRONMENT / f"installed-{extra}"
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    if stamp.is_file() and stamp.read_text() == wanted:
        return
    print(f"Installing socialsim[{extra}] into {ENVIRONMENT} ...", file=sys.stderr)
    if not PYTHON.exists():
        venv.create(ENVIRONMENT, with_pip=True)
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "--editable", f".[{extra}]"], cwd=ROOT):
        sys.exit("The installation failed. Fix what pip reports above, then run this again.")
    stamp.write_text(wanted)


def has_plain_pygame() -> bool:
    return any(ENVIRONMENT.glob("[Ll]ib/**/site-packages/pygame-*.dist-info"))


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("socialsim needs Python 3.11 or later.")
    # pygame and pygame-ce overwrite each other, so a pygame that is there already stays.
    if not has_plain_pygame():
        install("pygame-ce")
    if arguments[:1] == ["test"]:
        install("dev")
        return subprocess.call(
            [str(PYTHON), "-m", "pytest", "-n", "auto", *arguments[1:]], cwd=ROOT
        )
    if arguments[:1] != ["play"]:
        install("tools")
    return subprocess.call([str(PYTHON), "-m", "socialsim", *arguments])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
