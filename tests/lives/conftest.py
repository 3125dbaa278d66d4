import pytest

from socialsim import Society


@pytest.fixture(scope="session")
def years_on():
    """`generations`, living several times as fast as usual. Fork it to change it."""
    rates = {
        f"life.{name}": 5 for name in ("courtship", "deeds", "births", "mortality", "arrivals")
    }
    society = Society.from_scene("generations", settings=rates)
    society.skip(years=4, coarse=True, collect=False)
    return society
