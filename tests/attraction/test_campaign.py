import os
import shutil
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from socialsim import SocialSimError, Society
from socialsim.runs import Campaign, trace_attraction
from tests.attraction.scenes import write_scene

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.fixture
def game(tmp_path):
    return Campaign.start("court", tmp_path / "a court?#.campaign")


def whole_state(game):
    with game.society() as society:
        return society.digest(), game.digest(), game.handout()


def tamper(game, statement):
    with closing(sqlite3.connect(game.path)) as connection, connection:
        connection.execute(statement)


def test_a_campaign_is_the_society_that_a_host_would_have(game):
    game.join("Nell", label="Nurse Nell")
    game.attract("Nell", "Tobias", secret=True)
    game.deed("Corvin", "insult", "Oriel", witnesses=["Maren"])
    game.feel("Hale", "Oriel", -0.5)
    game.end("Piers", "Hale")
    game.advance()
    game.leave("Ilse")
    with Society.from_scene("court") as society:
        society.add("Nell", "Nurse Nell")
        society.set_attraction("Nell", "Tobias")
        society.act("Corvin", "insult", "Oriel", ["Maren"])
        society.set_affinity("Hale", "Oriel", -0.5)
        society.set_attraction("Piers", "Hale", False)
        society.milestone()
        society.remove("Ilse")
        assert Campaign(game.path).society().digest() == society.digest()


def test_a_preview_changes_nothing_and_comes_true(game):
    for frame in trace_attraction("court").frames[1:]:
        before = game.path.read_bytes()
        foreseen = game.preview()
        assert game.path.read_bytes() == before
        assert game.advance() == foreseen
        assert {(a.source, a.target) for a in game.society().attractions()} == frame.pairs


def test_milestones_take_the_scenes_names_in_time_order(tmp_path):
    planned = [{"name": "fair", "day": 5}, {"name": "market", "day": 1, "every_days": 3}]
    scene = write_scene(tmp_path / "scene.toml", ["Ann"], milestones=planned)
    game = Campaign.start(scene, tmp_path / "game")
    scene.unlink()
    names = [game.advance().account.text.split(": ")[1] for _ in range(4)]
    assert names == ["market.", "market.", "fair.", "market."]


def test_undo_goes_back_exactly_one_entry_at_a_time(game):
    moves = [
        Campaign.advance,
        lambda game: game.reveal("Piers", "Maren"),
        lambda game: game.leave("Piers"),
        lambda game: game.note("Rain.", secret=False),
    ]
    history = [(whole_state(game), move(game)) for move in moves]
    for before, entry in reversed(history):
        assert game.undo() == entry
        assert whole_state(game) == before
    with pytest.raises(SocialSimError, match="nothing to undo"):
        game.undo()


def test_an_evening_on_the_command_line(run):
    assert "8 people" in run("campaign", "start", "court")
    assert "is wary of" in run("campaign", "feel", "Hale", "Oriel", "-0.5")
    assert "(secret)" in run("campaign", "attract", "Hale", "Tobias", "--secret")
    run("campaign", "deed", "Corvin", "gift", "Maren", "--witness", "Oriel", "--witness", "Hale")
    run("campaign", "end", "Maren", "Oriel")
    run("campaign", "join", "Nell", "--label", "Nurse Nell")
    run("campaign", "leave", "Ilse")
    run("campaign", "note", "Poison", "in the", "salt.")
    run("campaign", "note", "--public", "The fleet sails.")
    run("campaign", "reveal", "Tobias", "Corvin", "--feeling")
    assert run("campaign", "preview") == f"If you advance: {run('campaign', 'advance')}"
    assert "the Herring Feast" in run("campaign", "undo")
    Path("socialsim.campaign").rename("moved")
    run("campaign", "handout", "--file", "moved", "--out", "handout.md")
    handout = Path("handout.md").read_text(encoding="utf-8")
    assert "gave Queen Maren a gift, in front of Envoy Oriel, Captain Hale." in handout
    assert "- Nurse Nell joins the cast.\n- Spymaster Ilse leaves the cast.\n- The fleet" in handout
    assert "Poison" not in handout
    assert "**Secret:** Poison in the salt." in run("campaign", "-f", "moved", "digest")
    assert "Poison in the salt. (secret)" in run("campaign", "-f", "moved", "log")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("start court", "exists already"),
        ("attract Marin Piers", "Did you mean 'Maren'"),
        ("attract Maren Maren", "Maren"),
        ("end Corvin Maren", "swap the names"),
        ("feel Maren Piers 3", "-1"),
        ("feel Maren Piers nan", "nan"),
        ("deed Maren insalt Piers", "Did you mean 'insult'"),
        ("deed Maren insult Piers --witness Nobody", "Nobody"),
        ("join Maren", "already"),
        ("leave Nobody", "Nobody"),
        ("reveal Maren Corvin", "nothing to reveal"),
        ("reveal Hale Wenna --feeling", "no feeling"),
        ("handout --out socialsim.campaign", "would replace"),
        ("advance --file elsewhere", "no campaign at elsewhere"),
        pytest.param(f"advance --file {'x' * 300}", "xxx", id="a long file name"),
        pytest.param(f"digest --out {'x' * 300}", "Cannot write", id="a long page name"),
        ("start court --file no/such/folder", "Cannot write"),
    ],
)
def test_bad_input_is_explained_and_loses_nothing(run, arguments, message):
    run("campaign", "start")
    before = Path("socialsim.campaign").read_bytes()
    assert message in run("campaign", *arguments.split(), exit_code=2)
    assert Path("socialsim.campaign").read_bytes() == before
    assert [path.name for path in Path().iterdir()] == ["socialsim.campaign"]


def run_python(script, game):
    command = [sys.executable, "-c", script, game.path]
    return subprocess.run(command, capture_output=True, text=True, timeout=120)


DIE_WHILE_WRITING = """
import os, sys
from socialsim.runs import Campaign
from socialsim.studies.campaign.store import Store

append = Store.append

def append_and_die(self, row):
    # With no cache, the unfinished entries reach the file itself.
    self._connection.execute("PRAGMA cache_size = 1")
    for _ in range(20):
        append(self, row)
    os._exit(9)

Store.append = append_and_die
Campaign(sys.argv[1]).advance()
"""


def test_it_survives_dying_in_the_middle_of_a_write(game):
    before, content = whole_state(game), game.path.read_bytes()
    assert run_python(DIE_WHILE_WRITING, game).returncode == 9
    assert game.path.read_bytes() != content
    assert whole_state(game) == before
    assert game.advance().account.text.startswith("Milestone 1")


ON_A_FULL_DISK = """
import os, resource, sys
from socialsim.cli.main import main

resource.setrlimit(resource.RLIMIT_FSIZE, (os.path.getsize(sys.argv[1]),) * 2)
main(["campaign", "advance", "--file", sys.argv[1]])
"""


@pytest.mark.skipif(os.name != "posix", reason="it limits the size of files")
def test_a_full_disk_is_explained_and_loses_nothing(game):
    before = whole_state(game)
    result = run_python(ON_A_FULL_DISK, game)
    assert result.returncode == 2
    assert "The campaign is as it was" in result.stderr
    assert whole_state(game) == before


def test_writers_take_turns(game):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda number: Campaign(game.path).join(f"Guest {number}"), range(8)))
    assert len(game.society().names()) == 16


@pytest.mark.parametrize(
    ("statement", "message"),
    [
        ("PRAGMA user_version = 2", "has format 2.*upgrade"),
        ("PRAGMA application_id = 0", "not a campaign"),
        ("DELETE FROM entries", "damaged"),
        ("UPDATE entries SET record = '{}'", "damaged"),
        ("UPDATE entries SET truth = 'x'", "cannot be opened"),
    ],
)
def test_a_changed_file_is_refused(game, statement, message):
    tamper(game, statement)
    with pytest.raises(SocialSimError, match=message):
        Campaign(game.path).digest()


@pytest.mark.parametrize("kept_bytes", [0, 10, 5000])
def test_a_file_cut_short_is_refused(game, kept_bytes):
    game.path.write_bytes(game.path.read_bytes()[:kept_bytes])
    with pytest.raises(SocialSimError, match=r"damaged|not a campaign"):
        Campaign(game.path).digest()


def test_undo_gets_past_a_damaged_save(game):
    before = whole_state(game)
    game.advance()
    tamper(game, "UPDATE entries SET truth = 'x' WHERE number = 2")
    game.undo()
    assert whole_state(game) == before


def test_a_campaign_of_format_1_opens_and_goes_on(tmp_path):
    game = Campaign(shutil.copy(FIXTURES / "campaign-1.campaign", tmp_path))
    kinds = [entry.kind for entry in game.entries()]
    assert kinds == ["start", "join", "attract", "deed", "feel", "note", "milestone"]
    assert game.society().affinity("Hale", "Oriel") == -0.5
    assert "| Nurse Nell | Clerk Tobias | 0 | **secret** |" in game.digest()
    assert "| Clerk Tobias | Lutenist Piers | 0 |" in game.handout()
    assert game.handout().count("Nell") == 2
    milestone = game.undo()
    assert game.advance().account.text == milestone.account.text
    assert game.advance().account.text == "Milestone 2: the Lantern Masque."


def test_flags_that_cannot_be_followed_are_refused(run):
    run("campaign", "start")
    for words in (
        ["feel", "Hale", "Oriel", "-0.5"],
        ["deed", "Hale", "gift", "Oriel"],
        ["note", "x"],
    ):
        assert "not both" in run("campaign", *words, "--secret", "--public", exit_code=2)
    refusal = run(
        "campaign", "deed", "Hale", "gift", "Oriel", "--witness", "Maren,Ilse", exit_code=2
    )
    assert "--witness Maren --witness Ilse" in refusal
    assert len(run("campaign", "log").splitlines()) == 1
