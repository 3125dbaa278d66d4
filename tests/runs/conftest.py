import pytest
from click.testing import CliRunner

from socialsim import SceneInfo, Society
from socialsim.cli.main import main
from socialsim.runs import Recorder, record

AWKWARD_NAMES = [
    "</script><script>document.title='harmed'</script>",
    "<img src=x onerror=\"document.title='harmed'\">",
    'Say "when", please',
    "two\nlines",
    "[bold red]loud[/]",
    "=1+1",
    "{{script}} & <!--",
    "Zoë 李",
]


@pytest.fixture(scope="session")
def evening(tmp_path_factory):
    """A short run that no test changes."""
    folder = tmp_path_factory.mktemp("evening")
    return record("village-evening", folder, seed=3, ticks=120, snapshot_every_ticks=30)


@pytest.fixture(scope="session")
def awkward(tmp_path_factory):
    """A run whose people have names that markup, spreadsheets and terminals would obey."""
    folder = tmp_path_factory.mktemp("awkward")
    with Society(seed=1) as society:
        society.define(SceneInfo(title=AWKWARD_NAMES[0], description=AWKWARD_NAMES[1]))
        for name in AWKWARD_NAMES:
            society.add(name)
        with Recorder(society, folder):
            for name in AWKWARD_NAMES[1:]:
                society.set_affinity(name, AWKWARD_NAMES[0], 0.9)
                society.set_affinity(AWKWARD_NAMES[0], name, -0.5)
            society.step(5)
    return folder, AWKWARD_NAMES


@pytest.fixture
def cli():
    def run(*words, exits=0):
        result = CliRunner().invoke(main, [str(word) for word in words], catch_exceptions=False)
        assert result.exit_code == exits, result.output
        return result.output

    return run
