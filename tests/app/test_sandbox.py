import shutil

import pytest
from click.testing import CliRunner

from socialsim import Society
from socialsim.cli.main import main
from socialsim.runs import Recording, verify
from socialsim.scenes.sources import find_scene

pygame = pytest.importorskip("pygame", reason="the window needs pygame or pygame-ce")

from socialsim.app import window  # noqa: E402
from socialsim.app.sandbox import film  # noqa: E402
from tests.app.driver import Driver  # noqa: E402

CTRL = pygame.KMOD_CTRL


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")


@pytest.fixture
def friends():
    driver = Driver()
    driver.type("Ann, Bo, Cy, Di")
    driver.type("Eve")
    driver.click("Done")
    driver.wait(0.5)
    return driver


@pytest.fixture
def ferry(tmp_path):
    driver = Driver(shutil.copy(find_scene("starter"), "ferry.toml"))
    driver.file = tmp_path / "ferry.toml"
    return driver


def hours_on(driver, hours):
    for _ in range(hours):
        driver.press(pygame.K_RIGHT)


def rewrite(driver, old, new):
    driver.file.write_text(driver.file.read_text().replace(old, new))


def test_a_lie_spreads_is_undone_in_a_branch_and_is_saved_and_recorded(friends, tmp_path):
    friends.link("Ann", "Bo", "A lie", "Betray", friends.face("Eve"))
    friends.link("Eve", "Cy", "Eve tells", "Ann betrayed Bo")
    assert "gossip -0." in friends.words
    friends.press(pygame.K_SPACE)
    friends.wait(1)
    hours_on(friends, 12)
    lied = friends.society.fork()
    assert len(lied.hearings(friends.sandbox.pane.rumor.id)) > 2

    friends.click((friends.find("What if not?")[0], friends.find("Eve's lie")[1]))
    assert friends.society.time == lied.time
    assert all(rumor.true for rumor in friends.society.rumors())
    assert friends.society.affinity("Cy", "Ann") > lied.affinity("Cy", "Ann") + 0.03
    assert friends.sandbox.bench.comparison.cursor.society.digest() == lied.digest()
    assert "Only in A: Eve's lie" in friends.words

    friends.click("Compare", friends.lane("A", 1))
    assert friends.society.digest() == lied.digest()
    friends.sandbox.timeline.record(tmp_path / "run")
    assert verify(tmp_path / "run")
    assert Recording(tmp_path / "run").checkpoints[-1].digest == lied.digest()

    friends.press(pygame.K_s, CTRL)
    friends.type("friends")
    assert friends.sandbox.may_close()
    reopened = Driver("friends.toml")
    assert "The lie, known to 2" in reopened.words
    again = reopened.society
    assert again.names() == ["Ann", "Bo", "Cy", "Di", "Eve"]
    [lie] = again.rumors()
    assert (lie.text, lie.true, lie.source) == ("Ann betrayed Bo", False, "Eve")
    assert {each.hearer for each in again.hearings(lie.id)} == {"Eve", "Cy"}


def test_the_mouse_alone_changes_ties_bonds_people_and_rates(friends):
    friends.link("Ann", "Bo", "How Ann feels", "Hostile")
    friends.link("Cy", "Di", "A bond", "parent")
    friends.link("Di", "Eve", "A deed", "Another harm", "Threaten")
    friends.click(friends.face("Bo"), "Edit", "vengeful", friends.face("Ann"), "she", "Rates")
    x, y = friends.find("triad")
    friends.drag((x + 100, y), (x + 130, y))
    society = friends.society
    assert (society.affinity("Ann", "Bo"), society.affinity("Bo", "Ann")) == (-0.9, 0.45)
    assert [(each.kind, each.target) for each in society.bonds("Di")] == [("child", "Cy")]
    assert society.why("Eve", "Di").affinity < 0.45
    assert list(society.person("Bo").traits["personality"]) == ["vengeful"]
    assert society.person("Ann").traits["pronouns"] == "she"
    assert society.settings["triad.rate_per_day"] != Society().settings["triad.rate_per_day"]
    assert len(friends.sandbox.timeline.now.edits()) == 5 + 6


def test_secrets_are_kept_shown_and_saved(friends):
    friends.link("Ann", "Bo", "A secret", "A secret deed", "Betray")
    friends.link("Cy", "Di", "A secret", "A secret bond", "lover")
    friends.link("Di", "Eve", "A deed", "Betray")
    friends.click(friends.face("Ann"), "Life")
    assert "Keeps secret: Ann betrayed Bo" in friends.words
    friends.click("Save", "Save")
    again = Society.from_scene("village.toml")
    for name in again.names():
        kept = [{each.text for each in one.secrets(name)} for one in (again, friends.society)]
        assert kept[0] == kept[1]
    assert [each.secret for each in again.bonds("Cy")] == [True]


def test_a_plot_shows_this_branch_and_marks_the_chronicle(friends):
    hours_on(friends, 1)
    friends.click("Branch")
    friends.link("Ann", "Bo", "A deed", "Betray")
    hours_on(friends, 1)
    friends.click(friends.face("Bo"))
    friends.sandbox.view.stage.partner = "Ann"
    friends.wait(0.2)
    history, written = friends.sandbox.view.inspector.history, friends.sandbox.view.ui.written
    assert min(value for _, value in history.of("Bo", "Ann")) < 0
    left, right = (dict(written)[words] for words in ("affinity since day 1, 08:00", "now"))
    friends.move(((left.x + right.right) / 2, left.y - 20))
    friends.wait()
    assert "Ann betrayed Bo" in friends.sandbox.view.ui._spot_at(friends.mouse).tip
    friends.click("A")
    assert min(value for _, value in history.of("Bo", "Ann")) > 0


def test_undo_and_redo_return_to_the_same_states(friends):
    hours_on(friends, 1)
    before = friends.society.digest()
    friends.click(friends.face("Bo"), "Edit", "Remove")
    hours_on(friends, 1)
    after = friends.society.digest()
    friends.press(pygame.K_z, CTRL)
    assert friends.society.digest() == before != after
    friends.click("Redo")
    assert friends.society.digest() == after


@pytest.mark.parametrize("name", ["李明 مريم 🙂", '{actor} <b>%s "; [[people]] #', "007"])
def test_a_name_stays_text(name):
    driver = Driver()
    driver.send(pygame.TEXTEDITING, text="li")
    driver.press(pygame.K_RETURN)
    driver.type(f"{name}, Bo")
    driver.wait(0.5)
    driver.link(name, "Bo", "A deed", "Praise")
    assert driver.sandbox.timeline.now.edits()[-1].label == f"{name} praised Bo"
    driver.click("Save", "Save")
    assert Society.from_scene("village.toml").names() == [name, "Bo"]


def test_keys_that_are_part_of_typing_do_nothing_else():
    driver = Driver()
    driver.type("Ann")
    driver.send(pygame.TEXTINPUT, text="Bo")
    for key, letter in ((pygame.K_z, "ż"), (pygame.K_a, "ą")):
        driver.press(key, CTRL | pygame.KMOD_RALT)
        driver.send(pygame.TEXTINPUT, text=letter)
    driver.press(pygame.K_LEFT, CTRL)
    driver.type("-")
    assert driver.society.names() == ["Ann", "Boż-ą"]


def test_a_refused_name_stays_to_be_corrected(friends):
    friends.press(pygame.K_a)
    friends.type("Flo, Bo, Gus")
    assert "already named" in friends.words
    assert friends.sandbox.name_bar.field.text == "Bo, Gus"


def test_closing_with_unsaved_work_asks_first(friends):
    seen = []

    class Closing:
        handle, draw, may_close = map(
            friends.sandbox.__getattribute__, ("handle", "draw", "may_close")
        )

        def update(self, seconds):
            friends.wait()
            seen.append("are not saved" in friends.words)
            if seen[-1]:
                friends.click("Close without saving")
            else:
                pygame.event.post(pygame.event.Event(pygame.QUIT))

    window.run(Closing(), title="", size=(800, 600), frames=5)
    assert seen == [False, True]


def test_saving_on_the_way_out_closes(friends, monkeypatch):
    posted = []
    monkeypatch.setattr(pygame.event, "post", posted.append)
    friends.click("Branch")
    assert not friends.sandbox.may_close()
    friends.press(pygame.K_RETURN)
    friends.type("kept")
    assert [event.type for event in posted] == [pygame.QUIT]
    assert len(Society.from_scene("kept.toml").names()) == 5


def test_an_edit_in_another_branch_counts_as_unsaved(ferry):
    ferry.click("Branch")
    ferry.link("Marit", "Caspar", "A deed", "Gift")
    ferry.click("A")
    assert not ferry.sandbox.may_close()
    ferry.wait()
    assert "in branch B are not saved" in ferry.words


def test_a_changed_file_is_played_to_the_same_moment_with_the_unsaved_edits(ferry):
    ferry.press(pygame.K_a)
    ferry.type("Ines")
    ferry.click("Done", "Save")
    hours_on(ferry, 1)
    ferry.wait(0.5)
    ferry.link("Marit", "Caspar", "A bond", "spouse")
    hours_on(ferry, 1)
    before = ferry.society.fork()
    rewrite(ferry, "temper = 2", "temper = 3")
    ferry.wait(0.7)
    assert ferry.society.person("Caspar").traits["temper"] == 3
    assert (ferry.society.time, ferry.society.bonds()) == (before.time, before.bonds())
    assert "Reloaded ferry.toml." in ferry.words
    assert "Left out" not in ferry.words
    ferry.click("Save")
    assert "temper = 3" in ferry.file.read_text()
    assert "# how long a recording runs" in ferry.file.read_text()
    ferry.click("Undo")
    assert ferry.society.digest() == before.digest()
    ferry.click("Save")
    assert "has changed on disk" in ferry.words


def test_a_broken_file_shows_its_line_and_loses_nothing(ferry):
    ferry.link("Marit", "Caspar", "A bond", "spouse")
    before = ferry.society.digest()
    rewrite(ferry, "seed = 0", "seed = ")
    broken = ferry.file.read_text()
    ferry.wait(0.7)
    assert "ferry.toml:6:" in ferry.words
    assert ferry.society.digest() == before
    ferry.click("Save")
    assert ferry.file.read_text() == broken
    ferry.click("Replace it")
    assert len(Society.from_scene(ferry.file).bonds()) == 4
    assert "# how long a recording runs" in ferry.file.read_text()


def test_no_file_is_replaced_without_asking(ferry, tmp_path):
    rewrite(ferry, "days = 7", "days = 8")
    ferry.sandbox.handle(pygame.event.Event(pygame.KEYDOWN, key=pygame.K_s, mod=CTRL))
    ferry.wait()
    assert "has changed on disk" in ferry.words
    (other := tmp_path / "other.toml").write_text("mine")
    ferry.click("Save as")
    ferry.type("other.toml")
    ferry.press(pygame.K_RETURN)
    assert (other.read_text(), "days = 8" in ferry.file.read_text()) == ("mine", True)


def test_the_present_is_saved_as_a_copy(ferry):
    before = ferry.file.read_text()
    ferry.click("Skip", "A day", "File", "Save the present", "Save")
    copy = Society.from_scene("ferry-day-2.toml")
    now = ferry.society.affinity("Tobin", "Marit")
    assert copy.affinity("Tobin", "Marit") == pytest.approx(now, abs=1e-4)
    assert (now != 0.6, ferry.file.read_text()) == (True, before)


def test_a_skip_can_be_cancelled_and_scrubbed_through(friends, monkeypatch):
    monkeypatch.setattr("socialsim.app.sandbox.progress._FIRST_SECONDS", 0)
    monkeypatch.setattr("socialsim.app.sandbox.progress._LATER_SECONDS", 0)
    friends.click("Skip")
    friends.send(pygame.KEYDOWN, key=pygame.K_4, mod=0)
    friends.frame()
    assert "Skipping ahead" in friends.words
    friends.press(pygame.K_ESCAPE)
    stopped = friends.society.fork()
    assert 1 < stopped.time.day < 100
    friends.click(friends.lane("A", 0))
    assert friends.society.tick == 0
    friends.click(friends.lane("A", 1))
    assert friends.society.digest() == stopped.digest()
    friends.press(pygame.K_PERIOD)
    assert friends.society.time.seconds == pytest.approx(stopped.time.seconds + 300)


def test_a_gif_is_exported(friends, monkeypatch):
    images = pytest.importorskip("PIL.Image", reason="a GIF needs Pillow")
    monkeypatch.setattr(film, "_FRAMES", 3)
    monkeypatch.setattr(film, "_SETTLING_FRAMES", 1)
    hours_on(friends, 2)
    friends.click("File", "Export", "Save")
    with images.open("village.gif") as gif:
        assert gif.n_frames == 3


@pytest.mark.parametrize("given", ["court", "cast.csv", "game.sav"])
def test_the_command_opens_a_scene_a_table_or_a_save(given, tmp_path):
    (tmp_path / "cast.csv").write_text("source,target,affinity\nAda,Bo,0.5\n")
    Society.from_scene("starter").save("game.sav")
    arguments = ["edit", given, "--frames", "1", "--screenshot", "a.png", "--record", "run"]
    result = CliRunner().invoke(main, arguments)
    assert result.exit_code == 0, result.output
    assert pygame.image.load("a.png").get_size() == window.SIZE
    assert verify("run")
