"""What the commands print, and which files they will not replace."""

import pytest

TIES = "source,target,weight\nAnn,Bo,1\n"
PEOPLE = "name,trade\nAnn,smith\nBo,baker\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "ties.csv").write_text(TIES)
    (tmp_path / "people.csv").write_text(PEOPLE)
    return tmp_path


@pytest.mark.parametrize("command", ["clusters --out", "attraction --html", "import --force --out"])
@pytest.mark.parametrize("victim", ["ties.csv", "people.csv"])
def test_no_input_is_replaced_by_the_output(cli, folder, command, victim):
    cli(*command.split(), victim, "ties.csv", "--people", "people.csv", exits=2)
    assert (folder / "ties.csv").read_text() == TIES
    assert (folder / "people.csv").read_text() == PEOPLE


@pytest.mark.parametrize("command", ["clusters ties.csv --out", "attraction court --html", "new"])
def test_a_name_too_long_for_a_file_is_explained(cli, command):
    assert "Cannot write" in cli(*command.split(), "x" * 300, exits=2)


def test_a_name_in_an_error_cannot_drive_the_terminal(cli, folder):
    (folder / "cast.toml").write_text('people = [{ name = "Ann\\u001b]0;x\\u0007" }]\n')
    cli("campaign", "start", "cast.toml")
    output = cli("campaign", "leave", "Zebedee", exits=2)
    assert r"Ann\x1b]0;x\x07" in output
    assert "\x1b" not in output


@pytest.mark.parametrize("command", ["check", "attraction", "campaign start"])
def test_a_warning_is_one_plain_line(cli, folder, command):
    (folder / "cast.toml").write_text(
        'people = [{ name = "Ann", age = 30 }, { name = "Bo", age = 9 }]\n'
        'attractions = [{ source = "Ann", target = "Bo" }]\n'
    )
    output = cli(*command.split(), "cast.toml")
    assert "Warning: That 'Ann' attracts 'Bo' is left out: 'Bo' is under 18." in output.splitlines()
