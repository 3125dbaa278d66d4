"""Runs the simulation's tests in Pyodide, where an array index has 32 bits and no thread starts.

`python benchmarks/wasm.py [PYTEST ARGUMENTS]` needs Node.js and npm, and takes about two minutes.
"""

import json
import shutil
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PYODIDE = "pyodide@314"
CORE = ("clock", "deeds", "pairs", "routine", "saves", "scenes", "spheres", "triangles", "zones")
TESTS = [
    *(f"tests/core/test_{name}.py" for name in CORE),
    "tests/attraction/test_system.py",
    "tests/clusters",
    "tests/features",
    "tests/machines/test_large_numbers.py",
    "tests/promises/test_stored_files.py",
]

LAUNCHER = """
import { loadPyodide } from "pyodide";
const [project, program, ...tests] = process.argv.slice(2);
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/project", project);
pyodide.mountNodeFS("/site", "site");
pyodide.globals.set("tests", pyodide.toPy(tests));
process.exitCode = pyodide.runPython(program);
"""
PROGRAM = """
import os, subprocess, sys
sys.dont_write_bytecode = True
sys.path.append("/site")
os.chdir("/project")
import pytest
subprocess.Popen.__init__ = lambda *_, **__: pytest.skip("Pyodide starts no processes")
int(pytest.main(["-q", "--capture=sys", "-p", "no:cacheprovider", *tests]))
"""


def install(folder: Path) -> None:
    npm = shutil.which("npm") or sys.exit("This check needs Node.js and npm.")
    subprocess.run([npm, "install", "--silent", "--prefix", folder, PYODIDE], check=True)
    lock = folder / "node_modules/pyodide/pyodide-lock.json"
    target = json.loads(lock.read_text("utf-8"))["info"]
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    options = [
        f"--target={folder / 'site'}",
        f"--platform=pyemscripten_{target['abi_version']}_wasm32",
        f"--python-version={target['python']}",
        "--only-binary=:all:",
        "--ignore-requires-python",
        "--pre",  # numpy's first wheels for Pyodide are release candidates
        "--no-compile",
        "--no-warn-conflicts",
    ]
    pip = [sys.executable, "-m", "pip", "install", "--quiet"]
    subprocess.run([*pip, *options, *project["dependencies"], "pytest"], check=True)


def main(tests: list[str]) -> int:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        install(folder)
        (folder / "launch.mjs").write_text(LAUNCHER, "utf-8")
        return subprocess.call(["node", "launch.mjs", ROOT, PROGRAM, *tests], cwd=folder)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:] or TESTS))
