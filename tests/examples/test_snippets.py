"""Each page's Python blocks run in order, as one program, and print what the page shows."""

import re
from pathlib import Path

import pytest

PROJECT = Path(__file__).parents[2]
PAGES = [
    "README.md",
    "docs/embedding.md",
    "docs/hosts.md",
    "docs/widgets.md",
    "docs/features.md",
    "docs/asking.md",
    "docs/characters.md",
    "docs/model.md",
    "docs/languages.md",
    "docs/lives.md",
    "docs/clusters.md",
    "docs/view.md",
]
BLOCK = re.compile(r"^(?P<indent> *)```python\n(?P<code>.*?)^ *```", re.MULTILINE | re.DOTALL)
# Compiling under the page's name makes a traceback point at the page's own lines.
RUNNER = """
import sys
from pathlib import Path
exec(compile(Path("page.txt").read_text(), sys.argv[1], "exec"), {"__name__": "__main__"})
"""


def program_of(page: str) -> str:
    """The page with all but its Python blanked out, so that line numbers stay."""
    lines = [""] * (page.count("\n") + 1)
    for block in BLOCK.finditer(page):
        first = page.count("\n", 0, block.start("code"))
        for number, line in enumerate(block["code"].splitlines(), first):
            lines[number] = line.removeprefix(block["indent"])
    return "\n".join(lines)


def test_only_python_blocks_are_taken_each_at_its_own_line():
    page = "Hi\n```python\na = 1\n```\n```sh\nls\n```\n- item\n  ```python\n  b = 2\n  ```\n"
    lines = program_of(page).split("\n")
    assert {at: line for at, line in enumerate(lines, 1) if line} == {3: "a = 1", 10: "b = 2"}


@pytest.mark.parametrize("name", PAGES)
def test_the_blocks_run(name, run_python, tmp_path):
    page = PROJECT / name
    text = page.read_text(encoding="utf-8")
    program = program_of(text)
    assert program.strip()
    if re.search(r"import pygame|socialsim\.view", program):
        pytest.importorskip("pygame", reason=f"{name} draws with pygame or pygame-ce")
    (tmp_path / "page.txt").write_text(program, encoding="utf-8")
    # A snippet that makes socialsim warn teaches the wrong thing.
    printed = run_python("-W", "error::UserWarning:__main__", "-c", RUNNER, page)
    for shown in re.findall(r"```text\n(.*?)```", text, re.DOTALL):
        assert shown in printed
