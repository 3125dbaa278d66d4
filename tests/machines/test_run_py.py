"""`run.py` mends whatever an earlier run left. Nothing here downloads anything."""

import importlib.util
import os
import shutil
import venv
from pathlib import Path

import pytest


@pytest.fixture
def run(tmp_path):
    copy = shutil.copy(Path(__file__).parents[2] / "run.py", tmp_path)
    spec = importlib.util.spec_from_file_location("run", copy)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def test_the_interpreter_is_linked_except_on_windows(run):
    run.make_environment()
    assert run.PYTHON.is_symlink() == (os.name != "nt")


def test_an_environment_cut_short_gets_its_pip_and_keeps_the_rest(run, monkeypatch):
    venv.create(run.ENVIRONMENT, symlinks=os.name != "nt")
    packages = next(run.ENVIRONMENT.glob("[Ll]ib/**/site-packages"))
    (packages / "mine.py").touch()
    (record := packages / "pip-99.0.dist-info").mkdir()
    (record / "METADATA").write_text("Metadata-Version: 2.1\nName: pip\nVersion: 99.0\n")
    (run.ROOT / "pyproject.toml").touch()
    found_pip = []
    monkeypatch.setattr(
        run.subprocess, "call", lambda *_, **__: found_pip.append(run.runs("-c", "import pip"))
    )
    run.main(["play"])
    assert found_pip == [True, True]
    assert run.runs("-c", "import mine")


@pytest.mark.skipif(os.name == "nt", reason="the interpreter is copied there")
def test_an_environment_whose_python_has_gone_is_made_and_filled_again(run):
    run.PYTHON.parent.mkdir(parents=True)
    run.PYTHON.symlink_to(run.ROOT / "uninstalled")
    (stamp := run.ENVIRONMENT / "installed-tools").touch()
    run.make_environment()
    assert run.runs("-c", "import sys; assert sys.prefix != sys.base_prefix")
    assert not stamp.exists()


def test_a_python_that_cannot_add_pip_is_explained(run, monkeypatch):
    monkeypatch.setattr(run, "runs", lambda *_: False)
    with pytest.raises(SystemExit, match="python3-venv"):
        run.add_pip()
