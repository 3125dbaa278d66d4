"""The text of language files, cut into entries. It needs no parser, which is slow to import."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path

# An entry begins at the start of a line, and lasts until the next entry or comment.
_START = re.compile(r"^(?=#|(-?[A-Za-z][A-Za-z0-9_-]*) *=)", re.MULTILINE)


@cache
def shipped(code: str) -> dict[str, str]:
    """The texts of a shipped language's files, by topic."""
    files = (Path(__file__).parent / code).glob("*.ftl")
    return {file.stem: file.read_text("utf-8") for file in sorted(files)}


def entries(texts: Iterable[str]) -> dict[str, str]:
    """The Fluent of each, by id, which for a term begins with a dash. The last one wins."""
    return {key: source for text in texts for key, source in _split(text).items()}


@lru_cache(maxsize=128)
def _split(text: str) -> dict[str, str]:
    parts = _START.split(text)
    return {key: source for key, source in zip(parts[1::2], parts[2::2], strict=True) if key}
