"""Turn the nodes and edges of any graph file into a draft."""

from collections import Counter
from typing import NamedTuple

from socialsim.errors import suggestion
from socialsim.exchange.cells import tidy
from socialsim.exchange.draft import Draft, Entry, check_people
from socialsim.exchange.headers import role_of
from socialsim.exchange.journal import Journal
from socialsim.exchange.network import Attribute
from socialsim.exchange.values import Values, is_missing, read_flag
from socialsim.wording import counted, listed, quoted

_FLAGS_AND_BASELINE = ("baseline", "pinned", "secret")


class Node(NamedTuple):
    line: int
    id: str
    attributes: dict[str, Attribute]


class Edge(NamedTuple):
    line: int
    source: str
    target: str
    mutual: bool
    attributes: dict[str, str]


class Graph(NamedTuple):
    kind: str
    nodes: list[Node]
    edges: list[Edge]


def draft_graph(graph: Graph, values: Values, journal: Journal, chosen: str | None) -> Draft:
    draft = Draft(journal, graph.kind)
    names = _add_people(graph.nodes, draft)
    key = _value_key(graph.edges, values, journal, chosen)
    draft.value_heading = key or None
    numbers = values.read((edge.line, edge.attributes.get(key, "")) for edge in graph.edges)
    baselines = values.read(
        ((edge.line, edge.attributes.get("baseline", "")) for edge in graph.edges), words=False
    )
    unvalued = 0
    for edge in graph.edges:
        for end in (edge.source, edge.target):
            if end not in names:
                message = f"an edge ends at {quoted(end)}, which is not a node. Add or correct it."
                raise journal.refusal(message, [edge.line])
        value = numbers[edge.attributes.get(key, "")]
        # These formats define the weight of an edge that states none as 1.
        if key not in edge.attributes and key in ("weight", ""):
            value, unvalued = 1.0, unvalued + 1
        if value is None:
            journal.skip(edge.line, "an edge without a value")
            continue
        baseline = baselines[edge.attributes.get("baseline", "")] or 0.0
        pinned, secret = (
            read_flag(edge.attributes.get(flag, ""), edge.line, journal)
            for flag in ("pinned", "secret")
        )
        source, target = names[edge.source], names[edge.target]
        reason = "" if key == "reason" else tidy(edge.attributes.get("reason", ""))
        draft.add(
            Entry(edge.line, source, target, value, edge.mutual, baseline, pinned, reason, secret)
        )
    if unvalued:
        journal.note(f"Gave the value 1 to {counted(unvalued, 'edge')} without a weight.")
    return draft


def _add_people(nodes: list[Node], draft: Draft) -> dict[str, str]:
    """Name each node by its name, else by its label, else by its id: the first that is unique."""
    journal = draft.journal
    if nodes:
        check_people(len(nodes), journal, nodes[-1].line)
    for node_id, count in Counter(node.id for node in nodes).items():
        if count > 1 or not node_id:
            lines = [node.line for node in nodes if node.id == node_id]
            raise journal.refusal(
                f"each node needs an id of its own, not {quoted(node_id)}.", lines
            )
    names = [node.id for node in nodes]
    for key in ("name", "label"):
        texts = [str(node.attributes.get(key, "")) for node in nodes]
        if not any(texts):
            continue
        # A name that equals the id is one that we wrote, and stays exact.
        offered = [
            text if text == node.id else tidy(text) or node.id
            for text, node in zip(texts, nodes, strict=True)
        ]
        if len(set(offered)) == len(nodes):
            names = offered
            break
        journal.note(f"Some nodes share a {key}, so it does not serve as the people's name.")
    for name, node in zip(names, nodes, strict=True):
        draft.add_person(name, node.line)
        draft.attributes[name] = {
            key: value
            for key, value in node.attributes.items()
            if value != "" and not (key in ("name", "label") and name in (value, tidy(str(value))))
        }
    return {node.id: name for name, node in zip(names, nodes, strict=True)}


def _value_key(edges: list[Edge], values: Values, journal: Journal, chosen: str | None) -> str:
    cells: dict[str, set[str]] = {}
    for edge in edges:
        for key, cell in edge.attributes.items():
            if not is_missing(cell):
                cells.setdefault(key, set()).add(cell)
    if chosen is not None:
        if chosen.casefold() not in cells:
            hint = suggestion(chosen, filter(str.isprintable, cells))
            raise journal.refusal(f"its edges have no attribute {chosen!r}.{hint}")
        return chosen.casefold()
    named = [key for key in cells if role_of(key) == "value"]
    valued = [key for key in cells if any(map(values.is_value, cells[key]))]
    unnamed = [key for key in valued if role_of(key) is None and key not in _FLAGS_AND_BASELINE]
    found = ["affinity"] if "affinity" in cells else [key for key in named if key in valued]
    spare = [
        key
        for key in valued
        if key not in _FLAGS_AND_BASELINE and any(map(values.is_negative, cells[key]))
    ]
    found = found or named or unnamed or spare
    if len(found) > 1:
        # Graph tools add a weight of 1 to every edge, which says nothing.
        found = [key for key in found if key != "weight" or cells[key] - {"1", "1.0"}]
    if len(found) > 1:
        raise journal.refusal(
            f"the value of a tie may be {listed(map(quoted, found))}. Choose one with --value NAME."
        )
    unread = [quoted(key) for key in cells if key not in (*found, *_FLAGS_AND_BASELINE, "reason")]
    if unread:
        journal.note(f"Not read from the edges: {listed(unread)}; --value NAME chooses the value.")
    return found[0] if found else ""
