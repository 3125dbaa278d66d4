"""Read a Pajek network: vertices, then arcs, edges, their lists, or a matrix."""

import re

from socialsim.exchange.draft import check_people
from socialsim.exchange.graphs import Edge, Graph, Node
from socialsim.exchange.journal import Journal
from socialsim.exchange.values import number
from socialsim.wording import quoted

_WORD = re.compile(r'["“]([^"”]*)["”]|(\S+)')
_TIE_SECTIONS = ("arcs", "edges", "arcslist", "edgeslist", "matrix")
# What may follow the two ends in place of a weight: how Pajek is to draw the line.
_DRAWING = {"c", "l", "p", "w", "s", "a", "ap", "lc", "lp", "fos"}


def read_pajek(text: str, journal: Journal) -> Graph:
    nodes: dict[str, Node] = {}
    edges: list[Edge] = []
    section = ""
    matrix_row = 0
    for line, content in enumerate(re.split(r"\r\n|\r|\n", text), 1):
        words = [in_quotes or bare for in_quotes, bare in _WORD.findall(content)]
        if not words or content.lstrip().startswith(("%", "#")):
            continue
        if content.lstrip().startswith("*"):
            heading = words[0][1:].casefold()
            # A partition or a vector has a *Vertices line of its own.
            if heading == "vertices" and section in ("partition", "vector"):
                continue
            section, matrix_row = heading, 0
            if section == "vertices":
                nodes = _numbered_nodes(words, line, bool(nodes), journal)
            elif section not in (*_TIE_SECTIONS, "network", "partition", "vector"):
                raise journal.refusal(f"there is no Pajek section {quoted(words[0])}.", [line])
        elif section == "vertices":
            nodes[words[0]] = _vertex(words, content, line, nodes, journal)
        elif section == "matrix":
            matrix_row += 1
            edges += _matrix_row(words, matrix_row, len(nodes), line, journal)
        elif section in _TIE_SECTIONS:
            edges += _ties(words, section, line, journal)
        else:
            journal.skip(line, "it is outside the vertices and ties")
    return Graph("Pajek", list(nodes.values()), edges)


def _numbered_nodes(words: list[str], line: int, again: bool, journal: Journal) -> dict[str, Node]:
    if again:
        raise journal.refusal("a second network begins. Save exactly one to a file.", [line])
    if len(words) < 2 or not words[1].isdecimal():
        raise journal.refusal("*Vertices must be followed by their number.", [line])
    count = int(words[1][:18])
    check_people(count, journal, line)
    return {str(index): Node(line, str(index), {}) for index in range(1, count + 1)}


def _vertex(
    words: list[str], content: str, line: int, nodes: dict[str, Node], journal: Journal
) -> Node:
    if words[0] not in nodes or nodes[words[0]].attributes:
        message = (
            f"each vertex needs its own number from 1 to {len(nodes)}, not {quoted(words[0])}."
        )
        raise journal.refusal(message, [line])
    if content.count('"') % 2:
        raise journal.refusal("a quotation mark is never closed. Close it.", [line])
    return Node(line, words[0], {"label": words[1]} if len(words) > 1 else {})


def _matrix_row(words: list[str], row: int, size: int, line: int, journal: Journal) -> list[Edge]:
    if len(words) != size:
        raise journal.refusal(f"a row of the matrix needs {size} values, not {len(words)}.", [line])
    return [
        Edge(line, str(row), str(column), False, {"weight": word})
        for column, word in enumerate(words, 1)
        if number(word, ".") != 0
    ]


def _ties(words: list[str], section: str, line: int, journal: Journal) -> list[Edge]:
    mutual = section.startswith("edges")
    if section.endswith("list"):
        return [Edge(line, words[0], target, mutual, {}) for target in words[1:]]
    if len(words) < 2:
        raise journal.refusal("a tie needs the numbers of two vertices.", [line])
    weighted = len(words) > 2 and words[2].casefold() not in _DRAWING
    return [Edge(line, words[0], words[1], mutual, {"weight": words[2]} if weighted else {})]
