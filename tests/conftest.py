import compileall
import gc
import importlib.util
import os
import signal

import pytest

# Every core already runs tests, so numpy's own threads would only spin. Set before it is imported.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def pytest_sessionstart():
    """Under PYTHONDONTWRITEBYTECODE, each process that a test starts would compile us anew."""
    for folder in importlib.util.find_spec("socialsim").submodule_search_locations:
        compileall.compile_dir(folder, quiet=2)


def pytest_collection_finish():
    """The tests and their imports last to the end, so the collector need not walk them."""
    gc.collect()
    gc.freeze()
    # At its usual pace, it takes a fifteenth of the time.
    gc.set_threshold(20_000)


@pytest.fixture
def no_ground(monkeypatch):
    """Leaves the ground unpainted, which is half of a frame's cost. tests/view checks it."""
    monkeypatch.setattr("socialsim.view.backdrop.Backdrop._missing", lambda *_: [])


@pytest.fixture
def ctrl_c():
    """Python's own handler, which a background job lacks. Returns a function that presses."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield lambda: signal.raise_signal(signal.SIGINT)
    signal.signal(signal.SIGINT, before)
