"""How each way of playing the evening fares: python -m benchmarks.bots [PLAYER]...

A player is a bot, or one of the recipes below. "planner/triad,dyad" leaves those systems out, and
"planner/triad/tonight" lets the village's past keep them. All together take about a minute a seed.
"""

import random
from collections import Counter
from collections.abc import Sequence
from functools import partial
from statistics import fmean

import click

from socialsim import Society
from socialsim.story import BOTS, Bot, deal
from socialsim.story.bots import Strategy
from socialsim.story.bots.answering import grab, weigh
from socialsim.story.bots.looking import allies, doubters
from socialsim.story.bots.rote import rote
from socialsim.story.bots.sleuthing import win_over
from socialsim.story.case import Earlier, Outcome
from socialsim.story.dilemmas import Dilemma
from socialsim.story.endings import summary
from socialsim.story.moves import Move, choices, favours, first_allowed, refusal
from socialsim.story.options import telling
from socialsim.story.player import Player
from socialsim.story.timing import is_over
from socialsim.story.years import next_case

SIX = "triad,dyad,attraction,migration,sphere,decay"


def at_random(player: Player) -> Move | None:
    """Any move that would be granted. A game that this wins needs no thought."""
    rng = random.Random(f"{player.society.seed} {len(player.diary)}")
    kinds = [kind for kind in player.offers if kind != "wait"]
    for kind in rng.sample(kinds, len(kinds)):
        moves = [move for name in doubters(player) for move in choices(player, kind, name)]
        if move := first_allowed(player, rng.sample(moves, len(moves))):
            return move
    return None


def by_the_odds(player: Player) -> Move | None:
    """Gets the retraction, tells it twice where it wins most, and then takes the best odds."""
    if player.at_hearing:
        return rote(player)
    keeper, case = player.plot.case.keeper, player.plot.case
    opening = [*win_over(player, keeper)][: not (player.diary or case.flaw)]
    opening += [Move("ask", keeper), Move("confront", case.witness, note=case.keepers_note)]
    tellings = [Move("tell", name, note="retraction") for name in doubters(player)]
    tellings = [move for move in tellings if not refusal(player, move)]
    tellings.sort(key=lambda move: -len(telling(player, move).wins))
    asked = [(kind, name) for kind in ("plead", "mediate", "invite") for name in allies(player)]
    moves = [move for kind, name in asked for move in choices(player, kind, name)]
    moves.sort(key=lambda each: -favours.odds(player, each))
    return first_allowed(player, [*opening, *tellings[: len(player.made("tell")) < 2], *moves])


def cleanly(player: Player, dilemma: Dilemma) -> Outcome:
    """The most votes that clean hands can get."""
    clean = [answer for answer in dilemma.answers if not answer.shameful]
    return grab(player, dilemma._replace(answers=clean or dilemma.answers))


def guessing(player: Player, dilemma: Dilemma) -> Outcome:
    """As the planner would, if it could not solve a riddle."""
    return dilemma.answers[0] if dilemma.blind else weigh(player, dilemma)


ANSWERS = {"odds-clean": cleanly, "planner-guessing": guessing}
RECIPES: dict[str, Strategy | str] = {
    "planner-guessing": "planner",
    "odds": by_the_odds,
    "odds-clean": by_the_odds,
    "canvass": partial(
        rote, recipe=("gift", "ask", "confront", "tell", "tell", "mediate", "mediate", "ask", "ask")
    ),
    "random": at_random,
}
EVERYONE = (*BOTS, *RECIPES, f"planner/{SIX}", f"planner/{SIX}/tonight")


def dealt(seed: int, without: list[str], earlier: Sequence[Earlier] = ()) -> Society:
    society = Society.from_scene("village-evening", seed)
    for system in without:
        society.set_system(system, False)
    deal(society, earlier)
    return society


def play(player: str, usual: Society) -> dict:
    name, *rest = player.split("/")
    without = rest[0].split(",") if rest else []
    with dealt(usual.seed, without) if len(rest) == 1 else usual.fork() as society:
        for system in without:
            society.set_system(system, False)
        bot = Bot(society, RECIPES.get(name, name), answer=ANSWERS.get(name))
        while not is_over(society):
            bot.play()
            society.step(collect=False)
        at_bell = bot.player.poll().votes
        bot.finish()
        facts = summary(society, bot.player.plot, bot.player.poll())
        named = [entry["target"] for entry in bot.player.made("name")]
        return facts | {
            "bell": at_bell,
            "solved": named == [facts["culprit"]],
            "nights": next_case(bot.player),
        }


def play_villages(seeds: range) -> None:
    """The planner, through each village's four cases."""
    wins = Counter()
    for seed in seeds:
        nights = []
        while nights is not None:
            with dealt(seed, [], nights) as society:
                game = play("planner", society)
            wins[len(nights) + 1] += game["won"]
            nights = game["nights"]
    print(f"Wins of {len(seeds)}, by case: {dict(wins)}")


@click.command(help=__doc__)
@click.argument("players", nargs=-1)
@click.option("--first", default=1000, help="The first seed. Those below 1000 served for tuning.")
@click.option("--seeds", default=60, type=click.IntRange(1))
@click.option("--villages", is_flag=True, help="Play the planner through all four cases instead.")
def main(players: tuple[str, ...], first: int, seeds: int, villages: bool) -> None:
    if villages:
        play_villages(range(first, first + seeds))
        return
    games: dict[str, list[dict]] = {player: [] for player in players or EVERYONE}
    for seed in range(first, first + seeds):
        with dealt(seed, []) as usual:
            for player, played in games.items():
                played.append(play(player, usual))
    print(
        "| player | wins | names the culprit | votes at the bell | endings |\n|---|---|---|---|---|"
    )
    for player, played in games.items():
        won, solved = (sum(game[key] for game in played) for key in ("won", "solved"))
        bell, endings = fmean(g["bell"] for g in played), Counter(g["ending"] for g in played)
        print(f"| {player} | {won} of {seeds} | {solved} | {bell:.1f} | {dict(endings)} |")
    for part in ("accused", "culprit"):
        print(f"Different people as the {part}: {len({game[part] for game in played})}")


if __name__ == "__main__":
    main()
