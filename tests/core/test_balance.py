import pytest

from benchmarks import balance


def test_the_karate_club_splits_as_it_did_but_for_member_nine():
    assert balance.karate_misfits() == [9]


@pytest.mark.skipif(not balance.DATA.is_dir(), reason="SOCIALSIM_DATA has no real networks")
def test_59_of_the_tribes_68_triangles_are_balanced():
    assert balance.tribes_balance() == pytest.approx(59 / 68, abs=1e-12)
