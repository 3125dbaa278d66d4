"""What a running town gathers stays compact, and out of the garbage collector's way."""

import gc

import numpy as np
import pytest

from socialsim import Society
from socialsim.state.memories import NONE, Memories, Memory
from socialsim.state.reasons import Sentence


@pytest.mark.parametrize("seed", range(3))
def test_memories_behave_as_lists_that_drop_their_slightest(seed):
    rng, store = np.random.default_rng(seed), Memories()
    newest, model = [NONE] * 400, [[] for _ in range(400)]
    for turn in range(4000):
        tie, most = rng.integers(400), rng.choice([1, 3, 8, 8, 8, 8])
        if rng.random() < 0.03:
            store.forget(newest[tie])
            newest[tie], model[tie] = NONE, []
        while len(model[tie]) >= most:
            model[tie].remove(min(model[tie], key=lambda memory: abs(memory.amount)))
        memory = Memory(5, rng.integers(-3, 4) / 4, float(turn), Sentence(f"deed {turn}"))
        model[tie].append(memory)
        newest[tie] = store.add(newest[tie], memory, most)
    assert [store.read(record) for record in newest] == model


def test_forgotten_memories_give_their_room_to_new_ones():
    store, newest, records = Memories(), NONE, set()
    for turn in range(100):
        newest = store.add(newest, Memory(5, turn % 7, 0.0, Sentence("a deed")), 4)
        records.add(newest)
    assert len(records) == 4


def test_witnesses_and_hearers_add_no_objects_for_the_collector_to_walk():
    society = Society(systems=[])
    names = [society.add(position=(0, 0)) for _ in range(300)]
    society.set_affinities(names[2:], [names[1]] * 298, 0.8)

    def spread_news():
        society.act(names[0], "insult", names[1])
        society.plant_rumor(names[0], "betray", names[1], source=names[2], hearers=names[3:])
        gc.collect()
        return len(gc.get_objects())

    before = spread_news()
    assert spread_news() - before < 30
    assert sum(bool(reason.time) for reason in society.why(names[-1], names[0]).reasons) == 4
