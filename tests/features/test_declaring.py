"""The parts of a feature that moods does not use, and the mistakes that can be made."""

import io
import itertools

import numpy as np
import pytest

from socialsim import DeedDone, Event, SocialSimError, Society, Variable, ZoneChanged
from socialsim.features import (
    PERSON_LEAVING,
    TICK_ENDED,
    Cause,
    Definition,
    Entry,
    Factor,
    Feature,
    Message,
    PairTable,
    PersonColumns,
    PersonKeys,
    Reference,
    SceneList,
    Section,
    System,
    TieColumns,
    column,
    command,
    ensure_tie,
    shift,
)
from socialsim.runs import Recorder, Recording, verify
from tests.core.cast import DAY, of_type

OWING = Cause("debt", "what {b} owes {a}")


class Coin(Definition):
    table = "coins"
    noun = "coin"
    worth: float


class Loan(Entry):
    lender: str
    debtor: str
    coin: str

    def references(self):
        yield from (Reference((key,), None, getattr(self, key)) for key in ("lender", "debtor"))
        yield Reference(("coin",), Coin, self.coin)


class Debts(PairTable):
    amount = column(float)


class Reminders(TieColumns):
    count = column(int)


@command
def lend(context, lender, debtor, coin):
    pair, worth = context.people.pair(lender, debtor), context.library.get(Coin, coin).worth
    debts = context[Debts]
    row = debts.add(*pair)
    debts.amount[row] = worth
    people = context.people
    said = Message("loan", actor=people.get(debtor), target=people.get(lender))
    shift(context, ensure_tie(context, *pair), {"affinity": -0.1}, OWING, said)


def dun(context):
    debts, name = context[Debts], context.people.name
    for row in debts.all_rows():
        lender, debtor = debts.source[row], debts.target[row]
        context[Reminders].count[context.ties.find(lender, debtor)] += 1
        if context.rng.random() < 0.5:
            context.society.act(name(lender), "insult", name(debtor))


DEBTS = Feature(
    "debts",
    tables=[Debts, Reminders],
    definitions=[Coin],
    defaults=lambda: [Coin(name="penny", worth=1)],
    scene_lists=[SceneList("loans", Loan, lambda c, loans: [lend(c, **dict(x)) for x in loans])],
    causes=[OWING],
    messages={"loan": "{actor} borrowed from {target}"},
    commands=[lend],
    systems=[System("dunning", dun, after="encounters")],
)


def books(context):
    debts, ties = context[Debts], context.ties
    return debts.amount[debts.all_rows()].tolist(), context[Reminders].count[ties.all_rows()].sum()


def town(*features, **settings):
    settings = {key.replace("__", "."): value for key, value in settings.items()}
    on = ["zones", *(system.name for feature in features for system in feature.systems)]
    society = Society(1, on, settings, features=features)
    for name in "abc":
        society.add(name)
    return society


def test_commands_are_recorded_and_a_features_own_calls_are_not(tmp_path):
    society = town(DEBTS)
    with Recorder(society, tmp_path / "run"):
        society.define(Coin(name="crown", worth=5))
        society.call(lend, "a", "b", coin="crown")
        assert society.zone("a", "b") == "yellow"
        assert of_type(society.step(10), DeedDone)
    assert verify(tmp_path / "run", features=[DEBTS])
    assert '"act"' not in (tmp_path / "run" / "calls.jsonl").read_text()
    assert Recording(tmp_path / "run", features=[DEBTS]).society().call(books) == ([5], 10)
    assert society.why("a", "b").reasons[0].text.startswith("b borrowed from a")


def test_pair_tables_and_tie_columns_follow_people_and_ties():
    society = town(DEBTS)
    for debtor in "bc":
        society.call(lend, "a", debtor, "penny")
    society.step(2)
    society.remove("b")
    for _ in range(40):
        society.set_affinity("c", society.add(), 0.1)
    assert society.call(books) == society.fork().call(books) == ([1], 2)


def test_a_scene_list_is_built_and_its_names_are_checked(tmp_path):
    scene = tmp_path / "owing.toml"
    text = 'people = [{name = "a"}, {name = "b"}]\ncoins = [{name = "crown", worth = 5}]\n'
    scene.write_text(text + 'loans = [{lender = "a", debtor = "b", coin = "crown"}]')
    assert Society.from_scene(scene, features=[DEBTS]).call(books) == ([5], 0)
    scene.write_text(text + 'loans = [{lender = "a", debtor = "x", coin = "crowns"}]')
    with pytest.raises(SocialSimError, match=r"(?s)no person 'x'.*no coin 'crowns'. Did you"):
        Society.from_scene(scene, features=[DEBTS])


def fading(amount, **place):
    cause = Cause("cold", "the cold")

    def fade(context):
        for rows, _ in context.due.ties():
            context.write(rows, context.ties.affinity[rows] - amount, cause)

    return Feature("winter", causes=[cause], systems=[System("winter", fade, **place)])


@pytest.mark.parametrize("place", [{}, {"before": "zones"}])
@pytest.mark.parametrize("slices", [1, 2])
def test_the_writer_respects_pins_and_hysteresis(place, slices):
    society = town(fading(0.05, **place), clock__slices=slices)
    society.set_affinity("a", "b", 0.36)
    society.set_affinity("a", "c", 0.36, pinned=True)
    assert society.step(slices) == []
    assert (society.affinity("a", "b"), society.zone("a", "b")) == (pytest.approx(0.31), "green")
    assert [event.new for event in of_type(society.step(slices), ZoneChanged)] == ["yellow"]
    assert society.affinity("a", "c") == 0.36
    assert society.why("a", "b").reasons[1].text == "the cold"


def test_a_feature_that_draws_disturbs_no_other():
    drawing = Feature("dice", systems=[System("dice", lambda c: c.rng.random(9), before="routine")])
    plain, more = (Society.from_scene("village-evening", features=f) for f in ([], [drawing]))
    assert plain.step(100) == more.step(100)


@pytest.mark.parametrize(
    ("work", "error", "message"),
    [
        (lambda c: c.write(slice(0, 1), np.array([np.nan]), OWING), SocialSimError, "NaN"),
        (lambda c: c.write(slice(0, 1), 0.1, Cause("x", "y")), SocialSimError, "its causes"),
        (lambda c: c.ties.affinity.fill(0), ValueError, "read-only"),
        (lambda c: c[Debts], SocialSimError, "No feature of this society has Debts"),
        (lambda c: lend(c, "a", "b", "penny"), SocialSimError, "lists lend"),
        (lambda c: c.society.step(), SocialSimError, "not step"),
    ],
)
def test_a_mistake_in_a_system_is_raised_after_a_whole_tick(work, error, message):
    society = town(Feature("bad", causes=[OWING], systems=[System("bad", work, before="triad")]))
    society.set_affinity("a", "b", 0.5)
    with pytest.raises(error, match=message):
        society.step()
    assert (society.fork().tick, society.affinity("a", "b")) == (1, 0.5)


def test_handlers_that_set_themselves_off_are_stopped(monkeypatch):
    monkeypatch.setattr("socialsim.engine.simulation.MAX_CHAINED_EVENTS", 10)
    feud = Feature("feud", hooks={DeedDone: lambda c, e: c.society.act(e.target, e.kind, e.actor)})
    with pytest.raises(SocialSimError, match="DeedDone set it off"):
        town(feud, clock__tick_seconds=DAY).act("a", "insult", "b")


class Nameless(Section):
    rate: float = 1


class Temper(PersonKeys):
    temper: float = 1


class Unmirrored(PersonColumns):
    charm = column(float, from_key=True)


@pytest.mark.parametrize(
    ("features", "message"),
    [
        (DEBTS, "a list of Feature"),
        ([Feature], "a list of Feature"),
        ([DEBTS, DEBTS], "already a feature named 'debts'"),
        ([Feature("triad")], "already a feature named 'triad'"),
        ([Feature("x", tables=Debts)], "tables must be a list"),
        ([Feature("x", tables=[Debts()])], "a subclass of Table"),
        ([Feature("x", settings=[Nameless])], "add section ="),
        ([Feature("x", person_keys=[Temper])], "already a person key named 'temper'"),
        ([Feature("x", tables=[Unmirrored])], "Unmirrored.charm"),
        ([Feature("x", commands=[dun])], "@command"),
        ([Feature("x", causes=[Cause("decay", "rot")])], "already a cause"),
        ([Feature("x", systems=[dun])], "a System"),
        ([Feature("x", systems=[System("x", dun, after="zone")])], "Did you mean 'zones'"),
        ([Feature("x", hooks={"joined": dun})], "a Hook"),
    ],
)
def test_a_feature_that_is_declared_wrongly_is_refused(features, message):
    with pytest.raises(SocialSimError, match=message):
        Society(features=features)


def test_a_part_that_a_feature_no_longer_has_is_named():
    society, file = town(DEBTS), io.BytesIO()
    society.save(file)
    file.seek(0)
    with pytest.warns(UserWarning, match="Reminders and coins"):
        Society.load(file, features=[Feature("debts", tables=[Debts])])


class Purses(PersonColumns):
    coins = column(float)


def test_arithmetic_on_a_whole_column_is_kept_and_gives_newcomers_nothing():
    def earn(context):
        context[Purses].coins = context[Purses].coins + 1

    society = town(Feature("wages", tables=[Purses], systems=[System("wages", earn)]))
    society.step()
    for _ in range(20):
        society.add()
    assert society.fork().call(lambda c: c[Purses].coins[:23].tolist()) == [1] * 3 + [0] * 20


def test_a_new_features_variable_takes_no_other_variables_values():
    society, file = town(), io.BytesIO()
    society.set_variable("a", "b", "trust", 0.9)
    society.save(file)
    file.seek(0)
    owing = Feature("owing", defaults=lambda: [Variable(name="debt", weight=1)])
    variables = Society.load(file, features=[owing]).why("a", "b").variables
    assert (variables["trust"], variables["debt"]) == (0.9, 0)


@pytest.mark.parametrize("hook", [DeedDone, TICK_ENDED])
def test_a_handler_that_raises_leaves_a_whole_call_and_a_whole_tick(hook):
    calm, troubled = town(Feature("x")), town(Feature("x", hooks={hook: lambda *_: 1 / 0}))
    heard, errors = [], 0
    troubled.on(Event, heard.append)
    expected = calm.act("a", "insult", "b") + calm.step()
    for call in (lambda: troubled.act("a", "insult", "b"), troubled.step):
        try:
            call()
        except ZeroDivisionError:
            errors += 1
    assert (errors, heard, troubled.fork().digest()) == (1, expected, calm.digest())


def test_whoever_a_hook_removes_has_left_by_the_end_of_the_tick():
    def follow(context, agent):
        if agent.name == "a":
            context.society.remove("b")

    hooks = {TICK_ENDED: lambda c: c.society.remove("a"), PERSON_LEAVING: follow}
    society = town(Feature("exodus", hooks=hooks))
    society.step()
    assert society.names() == ["c"]


def test_a_subclass_still_sees_the_people_of_a_scene_join():
    class Town(Society):
        def add(self, *args, **kwargs):
            self.features = [*getattr(self, "joined", []), None]
            self.joined = self.features
            return super().add(*args, **kwargs)

    assert len(Town.from_scene("court").features) == 8


@pytest.mark.parametrize("in_one_line", [True, False])
def test_a_write_to_a_column_that_grows_lands_or_raises(in_one_line):
    class Loans(PairTable):
        coins: np.ndarray = column(int)

    def lend_to_all(context):
        loans = context[Loans]
        for pair in itertools.permutations(range(10), 2):
            if in_one_line:
                loans.coins[loans.ensure(*pair)] += 5
            else:
                row = loans.ensure(*pair)
                loans.coins[row] += 5
        return loans.coins[loans.all_rows()].sum()

    society = Society(features=[Feature("loans", tables=[Loans])])
    for _ in range(10):
        society.add()
    if in_one_line:
        with pytest.raises(ValueError, match="Add the row first"):
            society.call(lend_to_all)
    else:
        assert society.call(lend_to_all) == 450


def test_a_factors_handlers_get_its_keywords():
    price = Factor("price")
    shop = Feature("shop", hooks={price: lambda context, coins, *, tax: coins + tax})
    assert Society(features=[shop]).call(lambda context: context.factor(price, 2, tax=1)) == 3
