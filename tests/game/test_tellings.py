"""Another telling of the village, and the tale that runs from one to the next."""

import pygame
import pytest

from socialsim import SocialSimError
from socialsim.app.game.ending import Ending
from socialsim.app.game.saves import Saves
from socialsim.story import acting, deal
from socialsim.story.acting.mother import PAGES
from socialsim.story.doubts import change_minds, doubts
from socialsim.story.evening import Evening
from socialsim.story.years import next_case
from tests.game.test_saves import to_the_ending
from tests.story.playing import without_a_past


def at_dawn(*, won, villages_won, earlier=(), first_accused=None):
    society = without_a_past(3)
    deal(society, earlier, first_accused)
    evening = Evening(society)
    evening.player.remember(villages_won=villages_won)
    evening.advance(1e9)
    if won:
        change_minds(evening.player, sorted(doubts(evening.player)), "repaid")
    evening.rest()
    return evening


def told_by_the_accused(evening):
    beats = acting.dawn(evening.player)
    return [b.text for b in beats if b.speaker == evening.plot.accused and b.mood != "sad"]


@pytest.mark.parametrize("language", ["en", "fr", "ja"])
def test_tonights_culprit_can_be_defended_next(play, language):
    hands = play(language=language)
    culprit = hands.game.evening.plot.mystery.culprit
    to_the_ending(hands)
    hands.assert_legible()
    hands.press(pygame.K_t)
    hands.assert_legible()
    hands.press(pygame.K_ESCAPE)
    assert isinstance(hands.game.sheet, Ending)
    hands.press(pygame.K_t)
    assert hands.game.words.about("window-defend", a=culprit) in hands.page
    if language == "en":
        hands.press(pygame.K_1)
        evening = hands.game.evening
        assert (evening.plot.accused, evening.society.seed) == (culprit, 4)


def test_the_chosen_accused_is_only_the_first():
    first = at_dawn(won=True, villages_won=0, first_accused="Quill")
    assert first.plot.accused == "Quill"
    assert "Quill" not in (*first.plot.suspects, *first.plot.case.buyers)
    later = at_dawn(
        won=True, villages_won=0, earlier=next_case(first.player), first_accused="Quill"
    )
    assert later.plot.accused != "Quill" and later.plot.case.writer == first.plot.case.writer
    assert not told_by_the_accused(later), "a village tells one page"


def test_a_misspelt_accused_is_refused():
    with pytest.raises(SocialSimError, match=r"nobody named 'Quil'\. Did you mean 'Quill'"):
        deal(without_a_past(3), first_accused="Quil")


def test_each_village_that_is_won_tells_the_next_page():
    pages = [told_by_the_accused(at_dawn(won=True, villages_won=n)) for n in range(PAGES + 1)]
    assert len({page[0] for page in pages[:PAGES]}) == PAGES and not pages[PAGES]
    assert not told_by_the_accused(at_dawn(won=False, villages_won=0))


def test_a_new_village_takes_no_seed_that_has_been_played(tmp_path):
    Saves(tmp_path / "a.b.evening").note_win(4)
    (tmp_path / "a.b.5.autosave").touch()
    saves = Saves(tmp_path / "a.b.evening")
    assert saves.villages_won() == {"4"} and next(saves.unplayed(3)) == 6
