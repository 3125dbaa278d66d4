"""What a running town gathers stays compact, and out of the garbage collector's way."""

import gc
import weakref

import numpy as np
import pytest

from socialsim import DeedKind, Society
from socialsim.engine.collector import collector_paused
from socialsim.engine.columns import Columns, column
from socialsim.engine.pages import untouched_zeros
from socialsim.state.holds import Holds
from socialsim.state.knowers import FewKnowers, PackedKnowers


@pytest.mark.parametrize("seed", range(3))
def test_memories_behave_as_lists_that_drop_their_slightest(seed):
    rng, society = np.random.default_rng(seed), Society(systems=[])
    names = [society.add() for _ in range(30)]
    model = {name: [] for name in names[1:]}
    for turn in range(1500):
        name, most = str(rng.choice(names[1:])), int(rng.choice([1, 3, 8, 8, 8, 8]))
        if rng.random() < 0.03:
            society.remove_tie(name, names[0])
            model[name] = []
        while len(model[name]) >= most:
            model[name].remove(min(model[name], key=lambda memory: abs(memory[1])))
        model[name].append((f"deed {turn}", int(rng.choice([-3, -2, -1, 1, 2, 3])) / 256))
        society.configure({"ties.max_memories": most})
        society.adjust_affinity(name, names[0], model[name][-1][1], f"deed {turn}")
    for name, memories in model.items():
        dated = [each for each in society.why(name, names[0]).reasons if each.time]
        assert {(each.text.split(",")[0], each.amount) for each in dated} == set(memories)


def test_forgotten_memories_give_their_room_to_new_ones():
    society = Society(settings={"ties.max_memories": 4})
    a, b = society.add(), society.add()
    for turn in range(100):
        society.adjust_affinity(a, b, (turn % 7 + 1) / 1000, "a deed")
    assert society._context.reasons.of(0)[0] < 4
    assert len(society._context.reasons.messages) == 1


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


def test_a_dropped_society_frees_its_ties_without_the_collector():
    society = Society.from_scene("crowd", settings={"crowd.agents": 50})
    society.skip(days=1)
    ties = weakref.ref(society._context.ties)
    with collector_paused():
        del society
        assert ties() is None


def test_holds_that_come_and_go_leave_no_reminders_behind():
    society = Society(systems=[], settings={"clock.tick_seconds": 3600})
    a, b = society.add(), society.add()
    society.add_modifier(a, b, "lasting", 0.2, days=400)
    for _ in range(50):
        society.add_modifier(a, b, "brief", 0.1, days=0.1)
        society.step(4)
    assert not society._context[Holds]._due
    assert society.affinity(a, b) == pytest.approx(0.2)
    society.skip(days=400)
    assert society.affinity(a, b) == pytest.approx(0.0)


def test_old_news_is_packed_and_is_known_and_told_as_before():
    society = Society(systems=[], settings={"clock.tick_seconds": 86_400})
    names = [society.add() for _ in range(100)]
    rumor = society.plant_rumor(names[0], "betray", names[1], true=True, hearers=names[20:])
    for teller, hearer in zip(names[20:30], names[19:9:-1], strict=True):
        society.tell(teller, hearer, rumor)
    heard, deed = society.hearings(rumor), society._context.happenings.by_id[rumor]
    society.step(30)
    assert isinstance(deed.knowers, PackedKnowers)
    assert society.hearings(rumor) == heard
    unpacked = society.fork()
    for each in (society, unpacked):
        each.remove(names[50])
        each.step(15)
        each.tell(names[20], names[5], rumor)
    assert len(society.hearings(rumor)) == len(heard)
    assert society.digest() == unpacked.digest()


def test_the_witnesses_of_a_trifle_are_packed_and_can_still_tell_of_it():
    society = Society(systems=[], settings={"clock.tick_seconds": 86_400})
    names = [society.add() for _ in range(20)]
    society.act(names[9], "insult", names[12], names[4:])
    (deed,) = society._context.happenings.by_id.values()
    society.tell(names[5], names[1], deed.id)
    heard = society.hearings(deed.id)
    society.step(2)
    society.act(names[2], "praise", names[3], [])
    assert isinstance(deed.knowers, FewKnowers)
    assert society.hearings(deed.id) == heard
    society.tell(names[5], names[0], deed.id)
    assert society.hearings(deed.id)[:-1] == heard


def test_the_chronicle_knows_who_knew_once_a_rumor_is_forgotten():
    society = Society(systems=[], settings={"clock.tick_seconds": 86_400, "deeds.max_rumors": 1})
    names = [society.add() for _ in range(100)]
    lie = society.plant_rumor(names[0], "betray", names[1], source=names[2], hearers=names[20:])
    society.expose(lie, to=names[20:30])
    society.set_affinity(names[5], names[40], -1.0)
    society.tell(names[40], names[5], lie)

    def as_known():
        entries = ((name, e) for name in names for e in society.chronicle(known_by=name))
        return {name: entry.true for name, entry in entries if entry.id == lie}

    known = as_known()
    assert [known.get(names[at]) for at in (5, 6, 20, 40)] == [None, None, False, True]
    for _ in range(60):
        society.step(10)
        society.act(names[3], "betray", names[4], [])
    assert lie not in society._context.happenings.by_id
    assert len(set(society._context.happenings.chronicle[lie].knowers.values())) <= 4
    assert as_known() == known


def test_a_trifle_keeps_its_name_a_week_for_each_hundredth():
    settings = {"clock.tick_seconds": 86_400, "decay.rate_per_day": 0}
    society = Society(systems=["decay"], settings=settings)
    for size in (0.012, 0.032, 0.06):
        a, b = society.add(), society.add()
        society.define(DeedKind(name="nod", target={"affinity": size}))
        society.act(a, "nod", b, [])
        days = 0
        while days < 100 and any(each.time for each in society.why(b, a).reasons):
            society.step()
            days += 1
        assert days == {0.012: 9, 0.032: 23, 0.06: 100}[size]
        assert [each.amount for each in society.why(b, a).reasons] == [society.affinity(b, a)]


@pytest.mark.parametrize("was", [-0.9, 0.1])
def test_a_former_foe_remembers_the_trifles_that_won_them_over(was):
    settings = {"clock.tick_seconds": 86_400, "decay.rate_per_day": 0}
    society = Society(systems=["decay", "zones"], settings=settings)
    a, b = society.add(), society.add()
    society.set_affinity(b, a, was)
    society.set_affinity(b, a, 0.6)
    society.define(DeedKind(name="nod", target={"affinity": 0.05}))
    society.act(a, "nod", b, [])
    society.step(100)
    assert any(each.kind == "nod" for each in society.why(b, a).reasons) == (was < 0)
    society.step(300)
    assert not any(each.kind == "nod" for each in society.why(b, a).reasons)


def test_words_that_no_reason_uses_are_forgotten():
    society = Society(systems=[], settings={"ties.max_memories": 1})
    a, b, c = (society.add() for _ in range(3))
    for turn in range(3000):
        society.adjust_affinity(a, b, 0.1 * (-1) ** turn, f"deed {turn}")
        if turn == 500:
            society.adjust_affinity(a, c, 0.3, "a rescue")
    assert len(society._context.reasons.messages) < 1100
    assert "a rescue" in str(society.why(a, c))
    assert "deed 2999" in str(society.why(a, b))


def test_a_forgotten_trifle_holds_only_its_gist():
    society = Society(systems=[], settings={"clock.tick_seconds": 86_400, "deeds.max_rumors": 1})
    a, b, c = (society.add() for _ in range(3))
    society.act(a, "insult", b, [c])
    (deed,) = society._context.happenings.by_id.values()
    for _ in range(2):
        society.step(5)
        society.act(b, "praise", c, [])
    assert vars(deed) == {"reported": True}
    assert "insulted" in str(society.why(b, a))


def test_a_growing_table_keeps_what_lies_among_zeros():
    class Sparse(Columns):
        level = column(float)

    table, rows = Sparse(), [0, 3071, 3072, 8999]
    table._extend(9000)
    table.level[rows] = 1, 2, 3, 4
    table._extend(9000)
    assert table.level.nonzero()[0].tolist() == rows


def test_a_column_of_its_own_pages_is_blank_and_writable():
    array = untouched_zeros((20_000, 3), float, "F")
    array[5, 1] = 1.0
    assert array.flags.f_contiguous
    assert array.sum(axis=0).tolist() == [0, 1, 0]
