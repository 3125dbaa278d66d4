import pytest

from socialsim import SocialSimError
from socialsim.studies.attraction.survey import count_attraction, survey_attraction


@pytest.mark.parametrize(
    ("order", "of_three", "of_four"),
    [("in-order", 0, 0), ("stop-wins", 0, 12), ("start-wins", 12, 1316)],
)
def test_the_casts_that_never_settle(order, of_three, of_four):
    three, four = (count_attraction(size, order=order) for size in (3, 4))
    assert (three.casts, three.cycling) == (64, of_three)
    assert (four.casts, four.cycling) == (4096, of_four)


def test_sampling_agrees_with_trying_every_cast():
    # At a density of one half, every cast is as likely as any other.
    (sampled,) = survey_attraction(order="start-wins", sizes=[4], densities=[0.5], samples=2000)
    exact = count_attraction(4, order="start-wins")
    assert sampled.cycle_share == pytest.approx(exact.cycle_share, abs=0.04)
    assert sampled.mean_steps == pytest.approx(exact.mean_steps, abs=0.1)
    assert (sampled.most_steps, sampled.longest_period) == (exact.most_steps, exact.longest_period)


def test_a_row_depends_on_the_seed_and_not_on_the_other_rows():
    alone = survey_attraction(sizes=[9], densities=[0.2], samples=50)
    assert survey_attraction(sizes=[5, 9], densities=[0, 0.2], samples=50)[-1:] == alone
    assert survey_attraction(sizes=[9], densities=[0.2], samples=50, seed=1) != alone


@pytest.mark.parametrize(
    "options",
    [{"sizes": [0]}, {"sizes": [2.5]}, {"densities": [float("nan")]}, {"samples": 0}, {"seed": -1}],
)
def test_a_senseless_survey_is_refused(options):
    with pytest.raises(SocialSimError):
        survey_attraction(**options)


def test_six_people_are_too_many_to_try_one_by_one():
    with pytest.raises(SocialSimError, match="from 1 to 5"):
        count_attraction(6)
