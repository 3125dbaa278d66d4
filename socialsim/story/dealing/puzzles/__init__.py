"""Each crime has its own puzzle. All are made of accounts, whose facts agree or clash."""

from socialsim.story.dealing.puzzles.alibis import Alibis
from socialsim.story.dealing.puzzles.key import Key
from socialsim.story.dealing.puzzles.puzzle import Puzzle
from socialsim.story.dealing.puzzles.tale import Tale
from socialsim.story.dealing.puzzles.traces import Traces

PUZZLES: dict[str, type[Puzzle]] = {
    "barn": Alibis,
    "strongbox": Key,
    "sluice": Traces,
    "hives": Tale,
}
