"""`skip` lets much time pass in long ticks."""

import pytest

from socialsim import Milestone, MilestoneReached, SocialSimError, Society, ZoneChanged
from socialsim.runs import Recorder, verify


def pair():
    society = Society(seed=1)
    for name in ("Ada", "Bo", "Cy"):
        society.add(name)
    return society


@pytest.mark.parametrize(("days", "hours"), [(30, 0), (0, 1), (2, 5.5), (0, 0)])
def test_exactly_that_time_passes_and_the_settings_are_as_they_were(days, hours):
    society, shares = pair(), []
    society.configure({"clusters.decay_per_tick": 0.999})
    settings, began = society.settings, society.time.seconds
    society.skip(days, hours, progress=shares.append)
    assert society.time.seconds - began == pytest.approx((days * 24 + hours) * 3600)
    assert society.settings == settings
    assert society.tick == len(shares) <= days * 6 + 2
    assert shares == sorted(shares)
    assert shares[-1:] == [1] * bool(days or hours)


def test_every_milestone_and_expiry_fires():
    society = pair()
    society.define(Milestone(name="bell", at="09:00", every_days=1 / 24))
    society.add_modifier("Ada", "Bo", "a loan", 0.5, days=0.3)
    society.add_modifier("Ada", "Cy", "an oath", 0.5, days=20)
    events = society.skip(days=10)
    assert sum(isinstance(each, MilestoneReached) for each in events) == 240
    assert "a loan" not in str(society.why("Ada", "Bo"))
    assert "an oath: +0.50" in str(society.why("Ada", "Cy"))


def test_it_is_deterministic_and_recorded(tmp_path):
    first, second = pair(), pair()
    with Recorder(first, tmp_path / "run"):
        first.step(3)
        first.skip(days=5)
        first.step(3)
    second.step(3)
    second.skip(days=5, collect=False)
    second.step(3)
    assert first.digest() == second.digest()
    assert verify(tmp_path / "run")


def test_an_error_in_a_callback_leaves_the_usual_tick():
    society = pair()
    society.on(ZoneChanged, lambda _: society.skip(days=1))
    with pytest.raises(SocialSimError, match="not step it"):
        society.skip(days=5)
    assert society.settings["clock.tick_seconds"] == 60


@pytest.mark.parametrize("given", [{"days": -1}, {"hours": "2"}, {"days": 1, "progress": 3}])
def test_bad_input_changes_nothing(given):
    society = pair()
    digest = society.digest()
    with pytest.raises(SocialSimError):
        society.skip(**given)
    assert society.digest() == digest
