"""Stories written for a release still play."""

import pytest

from socialsim import Society
from socialsim.story import Bot, outcome
from socialsim.story.evening import Evening
from socialsim.story.moves import Move
from socialsim.story.player import Player
from socialsim.story.saving import load_evening
from socialsim.story.timing import is_over


def play_out(bot):
    society = bot.player.society
    while not is_over(society):
        bot.play()
        society.step(collect=False)
    bot.finish()
    return outcome(society)


@pytest.mark.parametrize(
    ("release", "moves"), [("d6f677e", 8), ("56c7ec9", 12)], indirect=["release"]
)
def test_the_releases_own_evening_is_still_won_by_its_secrets(release, moves):
    bots = (Bot(Society.from_scene(release / "story.toml", seed=n), "planner") for n in range(6))
    winner = next(bot.player for bot in bots if play_out(bot).won)
    assert len(winner.diary) >= moves
    assert winner.secrets()


@pytest.mark.parametrize("release", ["d6f677e"], indirect=True)
def test_its_story_finds_every_name_that_it_needs_in_todays_evening(release, tmp_path):
    story = (release / "story.toml").read_text(encoding="utf-8").partition("[notes.story]")
    mine = tmp_path / "mine.toml"
    mine.write_text('include = ["village-evening"]\n' + "".join(story[1:]), encoding="utf-8")
    society = Society.from_scene(mine)
    assert Player(society.fork()).offers[:6] == (
        "praise",
        "insult",
        "gift",
        "ask",
        "tell",
        "mediate",
    )
    assert Evening(society).play(Move("ask", "Tamsin")).confided


def test_a_quick_save_plays_to_its_ending(release):
    evening = load_evening(release / "quick.evening")
    evening.advance(1e9)
    evening.rest()
    assert evening.over
    assert len(evening.ending().poll.ballots) == 24
