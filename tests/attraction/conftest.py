import pytest
from click.testing import CliRunner

from socialsim.cli.main import main


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Run the command line in an empty folder, and return what it prints."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, exit_code=0):
        result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
        assert result.exit_code == exit_code, result.output
        return result.output

    return run
