"""A handout must be the same whatever the secrets are: then nothing can be inferred from it."""

import random
import re

import pytest

from socialsim.runs import Campaign
from tests.attraction.scenes import write_scene

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"]
PAIRS = [(a, b) for a in NAMES for b in NAMES if a != b]


@pytest.fixture
def start(tmp_path):
    def start(attractions=(), secret=(), name="game", **tables):
        scene = write_scene(tmp_path / f"{name}.toml", NAMES, attractions, secret, **tables)
        return Campaign.start(scene, tmp_path / f"{name}.campaign")

    return start


def attractions(campaign):
    with campaign.society() as society:
        return {(each.source, each.target) for each in society.attractions()}


@pytest.mark.parametrize("seed", range(4))
def test_secrets_change_not_a_letter_of_the_handout(start, seed):
    rng = random.Random(seed)
    public = rng.sample(PAIRS, 4)
    moves = [
        lambda game, a=a, b=b: game.deed(a, "insult", b, witnesses=NAMES)
        for a, b in rng.sample(PAIRS, 2)
    ]
    moves += [lambda game, p=p: game.feel(*p, 0.9, secret=False) for p in rng.sample(PAIRS, 1)]
    moves += [Campaign.advance] * 3
    moves += [
        lambda game: game.advance(days=4),
        lambda game: game.bond("Cy", "sibling", "Di", secret=False),
        lambda game: game.deed("Ed", "betray", "Flo", witnesses=["Ann"]),
    ]
    rng.shuffle(moves)
    open_game, handouts, ever_public = start(public, name="open"), [], set(public)
    for move in moves:
        move(open_game)
        handouts.append(open_game.handout())
        ever_public |= set(re.findall(r"\| (\w+) \| (\w+) \| \d", handouts[-1]))
    # A secret pair at which the public facts arrive by themselves has a test of its own.
    free = [pair for pair in PAIRS if pair not in ever_public]
    ties = [{"source": a, "target": b, "affinity": 0.9, "secret": True} for a, b in PAIRS[seed::7]]
    hidden = start(public, rng.sample(free, 3), relationships=ties, description="Ann did it.")

    for move, handout in zip(moves, handouts, strict=True):
        hidden.attract(*rng.choice(free), secret=True)
        hidden.end(*rng.choice(sorted(attractions(hidden))), secret=True)
        hidden.feel(*rng.choice(PAIRS), rng.uniform(-1, 1), secret=True)
        hidden.deed("Ann", "betray", rng.choice(NAMES[1:]), witnesses=NAMES, secret=True)
        hidden.deed("Bo", "curse", "Cy", effect=-0.9, text="{actor} hexed {target}", secret=True)
        hidden.bond(*rng.choice([("Ann", "lover", "Ed"), ("Bo", "spouse", "Flo")]), secret=True)
        hidden.note("The butler knows.")
        move(hidden)
        assert hidden.handout() == handout
    assert "(the players do not know)" in hidden.digest()
    assert attractions(hidden) != attractions(open_game)


def test_what_follows_from_public_facts_is_told(start):
    game = start([("Ann", "Bo"), ("Bo", "Cy")])
    game.advance()
    assert "| Ann | Cy | 0 |" in game.handout()
    assert "Ann starts to attract Cy, because Bo attracts Cy" in game.handout()


def test_a_secret_shows_in_no_speed_start_or_stop(start):
    game = start([("Bo", "Cy")], secret=[("Ann", "Bo")])
    game.advance()
    game.advance()
    assert attractions(game) == {("Ann", "Bo"), ("Ann", "Cy")}
    assert "| Bo | Cy | 0 |" in game.handout()
    assert game.handout().count("Ann") == 1
    assert "| Ann | Cy | 0 | **secret** |" in game.digest()
    assert "The handout says that Bo attracts Cy. It is not so." in game.digest()


def test_a_secret_that_public_facts_imply_still_goes_unsaid(start):
    game = start([("Ann", "Bo"), ("Bo", "Cy")], secret=[("Ann", "Cy")])
    game.advance()
    game.advance()
    handout = game.handout()
    assert "Bo stops attracting Cy." in handout
    for telltale in ("| Ann | Cy |", "attract Cy", "because"):
        assert telltale not in handout


def test_a_record_of_a_secret_pair_stays_secret_unless_made_public(start):
    tie = {"source": "Di", "target": "Ed", "affinity": -0.9, "secret": True}
    game = start([("Bo", "Cy")], secret=[("Ann", "Bo")], relationships=[tie])
    game.advance()
    before = game.handout()
    game.attract("Ann", "Cy")
    game.end("Ann", "Cy")
    game.end("Ann", "Bo")
    game.attract("Ann", "Bo")
    game.feel("Di", "Ed", -0.5)
    assert game.handout() == before
    game.attract("Ann", "Bo", secret=False)
    assert "| Ann | Bo | 0 |" in game.handout()


def test_a_known_attraction_does_not_vanish_when_called_secret(start):
    game = start([("Ann", "Bo")])
    before = game.handout()
    game.attract("Ann", "Bo", secret=True)
    assert game.handout() == before


def test_a_public_tie_can_front_for_a_secret_one(start):
    game = start(relationships=[{"source": "Ann", "target": "Bo", "affinity": 0.5}])
    game.feel("Ann", "Bo", -0.9, secret=True)
    assert "Ann is friendly toward Bo" in game.handout()
    assert "| Ann | Bo | -0.90 | hostile | **seems friendly** |" in game.digest()


def test_revealing_tells_one_truth_and_changes_nothing(start):
    tie = {"source": "Di", "target": "Ed", "affinity": -0.9, "secret": True}
    game = start([("Cy", "Di")], [("Ann", "Bo"), ("Flo", "Bo")], relationships=[tie])
    game.end("Cy", "Di", secret=True)
    truth = game.society().digest()
    game.reveal("Ann", "Bo")
    game.reveal("Cy", "Di")
    game.reveal("Di", "Ed", feeling=True)
    handout = game.handout()
    assert "| Ann | Bo | 0 |" in handout
    assert "| Cy | Di |" not in handout
    assert "- Di is hostile to Ed." in handout
    assert handout.count("Flo") == 1
    assert game.society().digest() == truth


def test_names_and_notes_stay_text_in_markdown(start):
    game = start()
    game.join("x", label="<b>|[a](b)\n# *x*")
    game.attract("x", "Ann")
    game.note("1. <script>", secret=False)
    for page in (game.handout(), game.digest()):
        assert r"| \<b\>\|\[a\](b) \# \*x\* | Ann | 0 |" in page
        assert r"- 1\. \<script\>" in page


def test_a_feeling_that_a_secret_deed_moved_stays_secret(start):
    game = start()
    before = game.handout()
    game.deed("Ann", "betray", "Bo", witnesses=["Cy"], secret=True)
    game.feel("Bo", "Ann", -0.9)
    game.feel("Cy", "Ann", -0.9)
    assert game.handout() == before
    game.feel("Di", "Ann", -0.9)
    game.feel("Bo", "Ann", -0.9, secret=False)
    assert "Di is hostile to Ann" in game.handout()
    assert "Bo is hostile to Ann" in game.handout()


def test_every_attraction_that_a_reason_names_is_shown(start):
    moments = 0
    for seed in range(12):
        game = start(random.Random(seed).sample(PAIRS, 8), name=f"game-{seed}")
        before, entry = attractions(game), game.advance()
        for narration in (entry.account, entry.public):
            shown = before | attractions(game)
            for line in narration.details:
                if moment := re.match(r"(\w+) attracts (\w+) for a moment", line):
                    assert moment.groups() not in shown
                    shown.add(moment.groups())
                    moments += 1
                reason = line.partition("because")[2]
                reason = re.sub(r"(\w+ attracts) both (\w+) and", r"\1 \2 and \1", reason)
                assert set(re.findall(r"(\w+) attracts (\w+)", reason)) <= shown
    assert moments
