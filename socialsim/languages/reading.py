"""Reads a game's language files, and finds the mistakes in them."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from babel import localedata
from fluent.syntax import ast

from socialsim.errors import SocialSimError, suggestion
from socialsim.files.text import read_text
from socialsim.languages.bundle import Entry, entries, id_of, parse, root_of, shipped, walk
from socialsim.languages.catalog import SORTS, base_of, english
from socialsim.limits import MAX_LANGUAGE_BYTES, MAX_NESTING
from socialsim.wording import printable

_FUNCTIONS = ("FORM", "NUMBER")
_OF_A_REASON = {"a", "b", "pair", "actor", "target", "via", "kind", "topic", "item", "text", "deed"}
_OF_A_DEED = {"actor", "target", "item", "item_given", "item_bare"}
_OF_A_LINE = {"speaker", "listener", "subject", "deed", "via", "topic", "item"}
_MOST_SHOWN = 50


class LanguageFile(NamedTuple):
    name: str
    text: str


def read_language(location: str | os.PathLike[str]) -> tuple[str, list[LanguageFile]]:
    """The code and the texts of a file, or of a folder of files."""
    path = Path(location)
    paths = sorted(path.glob("[!.]*.[Ff][Tt][Ll]")) if os.path.isdir(path) else [path]  # noqa: PTH112
    files = [LanguageFile(str(each), read_text(each, limit=MAX_LANGUAGE_BYTES)) for each in paths]
    if not files:
        raise SocialSimError(f"{path} holds no language file, whose name would end in .ftl.")
    stated = [found for each in files if (found := _stated_code(each))]
    named = known_code(re.sub(r"\.(ftl|txt)\b", "", path.name.lower()).rpartition(".")[2])
    beside = known_code(paths[0].absolute().parent.name)
    return next(filter(None, [*stated, named, beside]), "en"), files


def known_code(code: str) -> str | None:
    """A language's code as we spell it, such as "pt-BR"; None if it is not one."""
    parts = re.fullmatch(r"([a-z]{2,3})((?:[-_][a-z0-9]{2,4}){0,2})", code.lower())
    if parts is None or not localedata.exists(parts[1]):
        return None
    rest = (part.title() if len(part) == 4 else part.upper() for part in re.split("[-_]", parts[2]))
    return "-".join([parts[1], *filter(None, rest)])


def check(code: str, files: Sequence[LanguageFile], beside: Sequence[str] = ()) -> None:
    """Raise with the line and the cause of every mistake. They may use what is `beside` them."""
    found = [
        f"{file.name}:{line}: {cause}"
        for file in files
        for line, cause in mistakes(code, file.text, [*beside, *(each.text for each in files)])
    ]
    if found:
        many = f"over {_MOST_SHOWN}" if len(found) > _MOST_SHOWN else len(found)
        count = f"{many} mistakes" if len(found) > 1 else "a mistake"
        heading = f"The language file has {count}:"
        raise SocialSimError("\n".join([heading, *found[:_MOST_SHOWN]]))


def mistakes(code: str, text: str, beside: Sequence[str] = ()) -> list[tuple[int, str]]:
    """Each with its line."""
    try:
        resource = parse(text)
        known = entries([*shipped(base_of(code)).values(), *map(parse, beside), resource])
        # Finding the nearest name is slow, so a flood of mistakes is cut short.
        found = list(islice(_mistakes(resource, known, text), _MOST_SHOWN + 1))
    except RecursionError:
        return [(1, "its braces or its references are nested too deeply.")]
    return sorted({(text.count("\n", 0, at) + 1, cause) for at, cause in found})


def _stated_code(file: LanguageFile) -> str | None:
    try:
        entry = entries([parse(file.text)]).get("language-code")
    except RecursionError:
        return None
    if entry is None or entry.value is None:
        return None
    stated = file.text[_start(entry.value) : entry.value.span.end if entry.value.span else 0]
    if code := known_code(stated.strip()):
        return code
    line = file.text.count("\n", 0, _start(entry.id)) + 1
    raise SocialSimError(
        f"{file.name}:{line}: {stated.strip()!r:.60} is not the code of a language, such as de."
    )


def _mistakes(
    resource: ast.Resource, known: Mapping[str, Entry], text: str
) -> Iterator[tuple[int, str]]:
    seen, depths = set[str](), dict[str, float]()
    for entry in resource.body:
        if isinstance(entry, ast.Junk):
            yield _syntax_error(entry, text)
        elif isinstance(entry, Entry):
            key = id_of(entry)
            if key in seen:
                yield _start(entry.id), f"{key} is given twice. Keep one."
            if entry.value is None:
                yield _start(entry.id), f"{key} has no text after its equals sign."
            if _depth(key, known, depths) > MAX_NESTING:
                yield _start(entry.id), f"{key} refers to messages that refer back, or without end."
            seen.add(key)
            for node in walk([entry.value, entry.attributes]):
                if cause := _misuse(node, key, known):
                    yield _start(node), cause
    if not seen and not any(isinstance(each, ast.Junk) for each in resource.body):
        yield 0, "it holds no message. A message is a line such as: quarrel = they had words"


def _syntax_error(junk: ast.Junk, text: str) -> tuple[int, str]:
    annotation, content = junk.annotations[0], junk.content or ""
    # The parser may only give up where the next message begins.
    at = min(_start(annotation), _start(junk) + len(content.rstrip()) - 1)
    at = max(at, _start(junk))
    line = text[text.rfind("\n", 0, at) + 1 :].partition("\n")[0]
    if content.count("{") > content.count("}") and "->" not in content:
        at, cure = _start(junk) + content.rfind("{"), "Close each { with a }."
        line = text[text.rfind("\n", 0, at) + 1 :].partition("\n")[0]
    elif re.match(r"\s*\t", line):
        cure = "Indent with spaces, not tabs."
    elif re.match(r" *[\u00a0\u3000]|[\w-]+[\u00a0\u3000]", line):
        cure = "It holds a space of another kind (no-break or full-width). Type its spaces again."
    elif re.search("[“”]", line) and "{" in line:
        cure = 'Inside braces, use straight quotes ("), not curly ones.'
    elif line.startswith("```"):
        cure = "Remove the ``` lines, which belong to Markdown."
    elif re.match(r"[\w-]+\.[\w.-]+ *=", line):
        cure = "Write each dot of an id as a dash."
    elif "->" in content:
        cure = "Give each variant its own line, mark one as the default with *, and end with }."
    else:
        cure = "A message is `some-id = its text`, at the start of a line; indent its other lines."
    shown = printable(line.strip(" ")[:200], spelled_out=True)
    return at, f"this is not valid Fluent: {annotation.message}. {cure}\n    {shown}"


def _misuse(node: ast.BaseNode, key: str, known: Mapping[str, Entry]) -> str | None:
    if isinstance(node, ast.VariableReference):
        given = _variables_for(key)
        if given is not None and root_of(node.id.name) not in given:
            return f"{key} is given no ${node.id.name}.{suggestion(node.id.name, sorted(given))}"
    elif isinstance(node, ast.MessageReference | ast.TermReference):
        name, entry = id_of(node), known.get(id_of(node))
        if entry is None:
            meant = name in (_variables_for(key) or _OF_A_REASON)
            hint = f" For the variable, write {{ ${name} }}." if meant else suggestion(name, known)
            return f"there is no message {name}.{hint}"
        if node.attribute and node.attribute.name not in (a.id.name for a in entry.attributes):
            return f"{name} has no attribute .{node.attribute.name}."
    elif isinstance(node, ast.FunctionReference):
        if node.id.name not in _FUNCTIONS:
            return f"there is no function {node.id.name}.{suggestion(node.id.name, _FUNCTIONS)}"
        if node.id.name == "FORM":
            return _misuse_of_form(node.arguments, known)
    return None


def _misuse_of_form(arguments: ast.CallArguments, known: Mapping[str, Entry]) -> str | None:
    form = arguments.positional[1] if len(arguments.positional) == 2 else None
    if arguments.named or not isinstance(form, ast.StringLiteral):
        return 'FORM takes a variable and the name of a form, as in FORM($a, "possessive").'
    if f"form-{form.value}" in known:
        return None
    forms = [key.removeprefix("form-") for key in known if key.startswith("form-")]
    return f"this language has no message form-{form.value}.{suggestion(form.value, forms)}"


def _variables_for(key: str) -> set[str] | None:
    """None where the game decides, as for its own situations and messages."""
    ours, sort = {root_of(name) for name in english().variables(key)}, key.partition("-")[0]
    if sort == "form":
        return {"name", "initial"}
    if sort == "deed" and "deed" not in ours:
        return _OF_A_DEED
    if sort == "line":
        return _OF_A_LINE
    if sort == "bond" and key != sort:
        return {"who"}
    if sort == "part" or not english().has(key):
        return None
    return ours | _OF_A_REASON if sort not in SORTS or "-" not in key or ours else ours


def _depth(key: str, known: Mapping[str, Entry], depths: dict[str, float]) -> float:
    """How long a chain of references begins here: endless if it leads back."""
    if key in known and key not in depths:
        depths[key], deepest = float("inf"), 0.0
        for node in walk(known[key].value):
            if isinstance(node, ast.MessageReference | ast.TermReference) and not node.attribute:
                deepest = max(deepest, _depth(id_of(node), known, depths))
            elif isinstance(node, ast.FunctionReference) and node.id.name == "FORM":
                for form in node.arguments.positional[1:]:
                    name = f"form-{getattr(form, 'value', '')}"
                    deepest = max(deepest, _depth(name, known, depths))
        depths[key] = deepest + 1
    return depths.get(key, 0.0)


def _start(node: ast.BaseNode) -> int:
    span = getattr(node, "span", None)
    return int(span.start) if span else 0
