"""Whatever a host calls, in whatever order."""

import io
import json
import math

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from socialsim import Circle, Group, Place, Routine, SocialSimError, Society, Stop, Variable
from socialsim.engine.recorded import Call
from socialsim.runs.access import Access

NAMES = ["a", "b", "c", "d", "e"]
names, signed = st.sampled_from(NAMES), st.floats(-1, 1)
kinds = st.sampled_from(["praise", "gift", "insult", "betray", "apologize"])
items, aliases = st.sampled_from(["figs", "{actor}"]), st.sampled_from(["Fox", "Fox", "Owl", "a"])


def busy_society():
    society = Society(
        settings={
            "clock.tick_seconds": 1200,
            "deeds.impulse": 0.5,
            "ties.max_per_agent": 3,
            "ties.max_memories": 2,
            "attraction.threshold": 0.5,
        }
    )
    society.define(Group(name="crew", first_impression=0.5))
    for name in NAMES:
        society.add(name)
    return society


class Tape:
    def __init__(self):
        self.calls = []

    def called(self, call, events):
        self.calls.append(json.dumps(call))

    def ticked(self, events):
        pass


class AnyCalls(RuleBasedStateMachine):
    """Each call goes to a society that is never reloaded, and to one that often is."""

    def __init__(self):
        super().__init__()
        self.society, self.reloaded, self.tape = busy_society(), busy_society(), Tape()
        Access(self.society).listen(self.tape)

    def call(self, method, *args, **kwargs):
        before = self.society.digest()
        try:
            result = getattr(self.society, method)(*args, **kwargs)
        except SocialSimError:
            assert self.society.digest() == before
        else:
            assert getattr(self.reloaded, method)(*args, **kwargs) == result

    @rule(
        a=names,
        b=names,
        value=signed,
        baseline=st.none() | signed,
        pinned=st.none() | st.booleans(),
    )
    def author(self, a, b, value, baseline, pinned):
        self.call("set_affinity", a, b, value, baseline, pinned)

    @rule(a=names, b=names, amount=signed)
    def adjust(self, a, b, amount):
        self.call("adjust_affinity", a, b, amount, reason="an errand")

    @rule(method=st.sampled_from(["remove_tie", "set_attraction", "interact"]), a=names, b=names)
    def relate(self, method, a, b):
        self.call(method, a, b)

    @rule(a=names, kind=kinds, b=names, witnesses=st.none() | st.sets(names))
    def act(self, a, kind, b, witnesses):
        self.call("act", a, kind, b, witnesses)

    @rule(
        a=names,
        kind=kinds,
        b=names,
        witnesses=st.none() | st.sets(names),
        item=st.none() | items,
        strength=st.sampled_from([0, 0.3, 1, 4, 100]),
        seen_as=st.none() | aliases,
    )
    def act_in_detail(self, a, kind, b, witnesses, item, strength, seen_as):
        self.call("act", a, kind, b, witnesses, item=item, strength=strength, seen_as=seen_as)

    @rule(alias=aliases, to=st.none() | st.sets(names))
    def unmask(self, alias, to):
        self.call("unmask", alias, to=to)

    @rule(name=names, area=st.sampled_from([None, "cellar", "attic"]), placed=st.booleans())
    def travel(self, name, area, placed):
        self.call("move", name, (1, 1) if placed else None, area=area)

    @rule(
        name=names,
        personality=st.lists(st.sampled_from(["vengeful", "forgiving", "gossip", "loyal"])),
        tastes=st.dictionaries(items, signed),
        aware=st.sampled_from([True, True, False]),
    )
    def recast(self, name, personality, tastes, aware):
        self.call("change", name, personality=personality, tastes=tastes, aware=aware)
        self.call("change", name, groups=["crew"])

    @rule(a=names, kind=kinds, b=names, source=st.none() | names, hearer=names, true=st.booleans())
    def plant(self, a, kind, b, source, hearer, true):
        self.call("plant_rumor", a, kind, b, source=source, hearers=[hearer], true=true)

    @rule(rumor=st.integers(1, 4), a=names, b=names)
    def tell_and_expose(self, rumor, a, b):
        self.call("tell", a, b, rumor)
        self.call("expose", rumor, to=[b])

    @rule(name=names)
    def replace(self, name):
        self.call("remove", name)
        self.call("add", name, position=(1, 1), groups=["crew"], beliefs={"tax": 0.5})
        society = self.society
        assert (
            society.ties(name) == society.ties(target=name) == society.rumors(known_by=name) == []
        )
        assert (
            society.attractions(name)
            == society.attractions(target=name)
            == society.rumors(about=name)
            == []
        )

    @rule(a=names, b=names, points=st.floats(-20, 20))
    def rescore(self, a, b, points):
        self.call("set_prior", a, b, points)
        self.call("set_group_prior", "crew", "crew", points / 2)
        self.call("define", Variable(name="debt", weight=points))
        self.call("set_variable", a, b, "debt", 0.5)
        self.call("change", a, profile="trade")

    @rule(members=st.lists(names, unique=True))
    def milestone(self, members):
        self.call("define", Circle(name="court", members=members))
        self.call("milestone")

    @rule(ticks=st.integers(1, 12), slices=st.integers(1, 3))
    def step(self, ticks, slices):
        self.call("configure", {"clock.slices": slices})
        self.call("step", ticks)

    @rule()
    def reload(self):
        file = io.BytesIO()
        self.reloaded.save(file)
        self.reloaded = Society.load(io.BytesIO(file.getvalue()))

    @invariant()
    def explanations_add_up(self):
        for tie in self.society.ties():
            why = self.society.why(tie.source, tie.target)
            assert abs(tie.affinity) <= 1
            assert tie.zone != "clear"
            assert math.isclose(
                sum(reason.amount for reason in why.reasons), tie.affinity, abs_tol=1e-6
            )
            assert math.isclose(sum(why.terms.values()), tie.score, abs_tol=1e-6)

    @invariant()
    def opinions_of_aliases_add_up(self):
        for alias in self.society.aliases():
            for name in self.society.names():
                why = self.society.why(name, alias.name)
                assert why == self.reloaded.why(name, alias.name)
                assert abs(why.affinity) <= 1
                total = sum(reason.amount for reason in why.reasons)
                assert math.isclose(total, why.affinity, abs_tol=1e-6)

    @invariant()
    def reloading_changes_nothing(self):
        assert self.reloaded.digest() == self.society.digest()

    def teardown(self):
        replayed = busy_society()
        for call in (Call(*json.loads(line)) for line in self.tape.calls):
            replayed.step(call.tick - replayed.tick)
            Access(replayed).repeat(call)
        replayed.step(self.society.tick - replayed.tick)
        assert replayed.digest() == self.society.digest()


TestAnyCalls = AnyCalls.TestCase
TestAnyCalls.settings = settings(
    derandomize=True, max_examples=25, stateful_step_count=40, deadline=None, database=None
)

NAN = float("nan")


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda s: s.affinity("Ysold", "Maud"), "Did you mean 'Ysolde'"),
        (lambda s: s.act("Maud", "insul", "Joss"), "Did you mean 'insult'"),
        (lambda s: s.act("Maud", "insult", "Joss", ["Wren", "Nobody"]), "Nobody"),
        (lambda s: s.act("Maud", "insult", "Joss", "Wren"), "list of names"),
        (lambda s: s.act("Maud", "insult", "Maud"), "two different people"),
        (lambda s: s.set_affinity("Maud", "Joss", 1.5), "from -1 to 1"),
        (lambda s: s.set_affinity("Maud", "Joss", NAN), "finite"),
        (lambda s: s.set_affinity("Maud", "Joss", 0.5, baseline=2), "baseline"),
        (lambda s: s.adjust_affinity("Maud", "Joss", math.inf), "finite"),
        (lambda s: s.set_affinities(["Maud", "Maud"], ["Joss", "Joss"], 0.1), "more than once"),
        (lambda s: s.set_affinities(["Maud", "Wren"], ["Joss", "Joss"], [0.1, NAN]), "Item 1"),
        (lambda s: s.add("Maud"), "already named"),
        (lambda s: s.add(""), "text"),
        (lambda s: s.add("Nim", position=(0, NAN)), "finite"),
        (lambda s: s.add("Nim", belief={"tax": 1}), "Did you mean 'beliefs'"),
        (lambda s: s.add("Nim", groups=["smith"]), "Did you mean 'smiths'"),
        (lambda s: s.add("Nim", routine="villager"), "Nim.routine: it goes to @home"),
        (lambda s: s.change("Maud", label="M", temper=-1), "temper"),
        (lambda s: s.move("Maud", (1, 2, 3)), "two numbers"),
        (lambda s: s.move_many(["Maud", "Joss"], [[0, 0]]), "shape"),
        (lambda s: s.remove(["Maud"]), "no person"),
        (lambda s: s.interact("Maud", "Joss", -1), "at least 0"),
        (lambda s: s.configure({"triad.reach": 1, "dyad.rate_per_dya": 1}), "dyad.rate_per_day"),
        (lambda s: s.configure({"decay.rate_per_day": -1}), "greater than or equal to 0"),
        (lambda s: s.configure({"triad.reach": NAN}), "triad.reach"),
        (lambda s: s.configure({"earshot": 3}), "encounters.earshot"),
        (lambda s: s.configure({"triad.rate": 3}), "triad.rate_per_day"),
        (lambda s: s.add("Nim", groups=["xyz"]), r"define\(Group"),
        (lambda s: s.configure({"crowd.agents": 5}), "only when"),
        (lambda s: s.set_system("triads", False), "Did you mean 'triad'"),
        (lambda s: s.define(Place(name="pond", position=(0, 0), radius=-1)), "radius"),
        (
            lambda s: s.define(Routine(name="r", stops=[Stop(at="9:00", places=["pond"])])),
            "no place 'pond'",
        ),
        (
            lambda s: s.define(s.definitions(Place)["well"].model_copy(update={"radius": NAN})),
            "finite",
        ),
        (lambda s: s.change("Maud", notes={"$array": 0}), "reserved"),
        (lambda s: s.add("Nim", activities=[str(n) for n in range(501)]), "at most 500"),
        (lambda s: s.undefine(Place, "well"), "still used"),
        (lambda s: s.tell("Maud", "Joss", 999), "no rumor"),
        (lambda s: s.on("ZoneChanged", print), "type of event"),
    ],
)
def test_bad_input_is_refused_and_changes_nothing(call, message):
    society = Society.from_scene("village-year")
    before = society.digest()
    with pytest.raises(SocialSimError, match=message):
        call(society)
    assert society.digest() == before
