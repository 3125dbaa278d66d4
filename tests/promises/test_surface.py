"""A program written against a release keeps working."""

import json

import pytest

from socialsim import Society
from tests.promises.surface import breaks, surface


def broken(release):
    return list(breaks(json.loads((release / "surface.json").read_text("utf-8")), surface()))


def test_nothing_released_is_gone(release):
    assert broken(release) == []


@pytest.mark.parametrize(
    ("standing", "complaint"),
    [
        (lambda self, name: 0, "(group) is gone"),
        (lambda self, who, group=None: 0, "(name) is gone"),
        (lambda self, name, group: 0, "(group) is no longer optional"),
        (lambda self, name, *, group=None: 0, "(group) is no longer position 1"),
        (lambda self, name, /, group=None: 0, "(name) is no longer by name"),
        (lambda self, name, group=None, *, day: 0, "(day) is new, and required"),
    ],
)
def test_a_changed_call_is_noticed(release, monkeypatch, standing, complaint):
    monkeypatch.setattr(Society, "standing", standing)
    assert f"socialsim.Society.standing{complaint}" in broken(release)
