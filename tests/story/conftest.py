from functools import cache

import pytest

from socialsim import Society
from socialsim.story import deal
from socialsim.story.evening import Evening
from tests.story.playing import village_under, without_a_past

# Five people in a row, five units apart, who hear for six. Only the player changes anything.
TRIAL = """
days = 0.01
systems = ["zones"]
people = [
  { name = "Ann", position = [0, 0] },
  { name = "Bob", position = [5, 0] },
  { name = "Cat", position = [10, 0] },
  { name = "Dan", position = [15, 0] },
  { name = "Eve", position = [40, 0] },
]
relationships = [
  { source = "Bob", target = "Ann", affinity = 0.5 },
  { source = "Cat", target = "Bob", affinity = 0.6 },
  { source = "Dan", target = "Cat", affinity = -0.5, mutual = true },
  { source = "Dan", target = "Eve", affinity = 0.5 },
]
deed_kinds = [{ name = "alibi", text = "{actor} was with {target}" }, { name = "theft" }]
milestones = [{ name = "noon", at = "08:05" }]
encounters = { earshot = 6 }

[notes.story]
accused = "Ann"
accuser = "Eve"
moves = 3
evidence = { alibi = 2, theft = 3 }
lies = [{ actor = "Eve", kind = "theft", target = "Ann" }]

[[notes.story.leads]]
name = "Bob"
regard = 0.5
hint = "Bob came home late."
secret = { actor = "Bob", kind = "alibi", target = "Ann" }
"""


@pytest.fixture
def scene_with(tmp_path):
    def write(*edits, text=TRIAL):
        for old, new in edits:
            assert old in text
            text = text.replace(old, new)
        path = tmp_path / "trial.toml"
        path.write_text(text, encoding="utf-8")
        return path

    return write


@pytest.fixture
def trial_with(scene_with):
    def begin(*edits):
        society = Society.from_scene(scene_with(*edits))
        society.set_clusters({name: number for number, name in enumerate(society.names())})
        return Evening(society)

    return begin


@pytest.fixture
def trial(trial_with):
    return trial_with()


@cache
def _dealt(seed):
    society = village_under("hands", seed)
    deal(society)
    return society


@pytest.fixture(scope="session")
def village():
    """The evening of a seed, dealt and not begun. Each seed costs a second, so use 1 to 4."""
    return lambda seed=1: _dealt(seed).fork()


@cache
def _dealt_at_once(seed):
    society = without_a_past(seed)
    deal(society)
    return society


@pytest.fixture(scope="session")
def young_village():
    """The same with no past, which is quick enough for many seeds."""
    return lambda seed=1: _dealt_at_once(seed).fork()


@pytest.fixture(scope="session")
def village_where(young_village):
    """The first young village whose case is so."""

    def find(fits):
        seed = next(seed for seed in range(24) if fits(deal(_dealt_at_once(seed)).case))
        return young_village(seed)

    return find
