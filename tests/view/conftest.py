import pytest

from socialsim import Society

pytest.importorskip("pygame", reason="the view needs pygame or pygame-ce")


@pytest.fixture
def village():
    with Society.from_scene("village-evening", seed=7) as society:
        society.advance(hours=1)
        yield society
