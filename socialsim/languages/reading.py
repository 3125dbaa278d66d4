"""Reads a game's language files, and finds the mistakes in them."""

import os
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from fluent.syntax import FluentParser, ast

from socialsim.files.text import read_text
from socialsim.inputs.errors import SocialSimError, suggestion
from socialsim.inputs.limits import MAX_LANGUAGE_BYTES
from socialsim.languages.bundle import Bundle, Entry, walk
from socialsim.languages.catalog import SORTS, base_of, english
from socialsim.languages.codes import code_of_file, code_of_folder, known_code
from socialsim.languages.compiler import FUNCTIONS, SPELLING, id_of
from socialsim.languages.failures import BrokenError
from socialsim.languages.nouns import root_of
from socialsim.languages.sources import entries, shipped
from socialsim.outputs.wording import listed, printable

_OF_A_REASON = {"a", "b", "pair", "actor", "target", "via", "kind", "topic", "item", "text", "deed"}
OF_A_DEED = {"actor", "target", "item", "item_given", "item_bare"}
_OF_A_LINE = {"speaker", "listener", "subject", "deed", "via", "topic", "item"}
_NUMBERS = ("day", "hour", "minute", "score", "value", "text", "item", "rest", "first")
_MOST_SHOWN = 50


class LanguageFile(NamedTuple):
    name: str
    text: str


def read_language(location: str | os.PathLike[str]) -> tuple[str | None, list[LanguageFile]]:
    """The code and the texts of a file, or of a folder of files. No code means English."""
    path, is_folder = Path(location), os.path.isdir(location)
    whole = Path(os.path.abspath(path))  # noqa: PTH100
    folder, paths = whole if is_folder else whole.parent, [path]
    named, around = code_of_file(whole), code_of_folder(folder)
    if is_folder:
        # Any other folder's subfolders may hold other languages.
        paths = sorted((path.rglob if named else path.glob)("[!.]*.[Ff][Tt][Ll]"))
    files = [LanguageFile(str(each), read_text(each, limit=MAX_LANGUAGE_BYTES)) for each in paths]
    if not files:
        raise SocialSimError(f"{path} holds no language file, whose name would end in .ftl.")
    codes = {code for file in files if (code := _stated_code(file))}
    codes = codes or set(filter(None, [named] if named else map(code_of_file, paths)))
    if len(set(map(base_of, codes))) > 1:
        raise SocialSimError(
            f"{path} holds more than one language: {listed(sorted(codes))}. Give one of its files."
        )
    return max(sorted(codes), key=len, default=around), files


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
        resource = _parse(text)
        known = Bundle(code, [*shipped(base_of(code)).values(), *beside, text])
        # Finding the nearest name is slow, so a flood of mistakes is cut short.
        found = list(islice(_mistakes(resource, known, text), _MOST_SHOWN + 1))
        # Any of those would fail every message that leads to it, so these wait for a sound file.
        found = found or list(islice(_failures(resource, known), _MOST_SHOWN + 1))
    except RecursionError:
        return [(1, "its braces or its references are nested too deeply.")]
    return sorted({(text.count("\n", 0, at) + 1, cause) for at, cause in found})


@lru_cache(maxsize=64)
def _parse(text: str) -> ast.Resource:
    return FluentParser().parse(text)


def _stated_code(file: LanguageFile) -> str | None:
    source = entries([file.text]).get("language-code", "")
    if not (stated := source.partition("=")[2].strip().partition("\n")[0].strip()):
        return None
    if code := known_code(stated):
        return code
    line = file.text.count("\n", 0, file.text.rfind(source)) + 1
    raise SocialSimError(
        f"{file.name}:{line}: {stated!r:.60} is not the code of a language, such as de. "
        "For an invented one, write a code such as x-elvish."
    )


def _mistakes(resource: ast.Resource, known: Bundle, text: str) -> Iterator[tuple[int, str]]:
    seen = set[str]()
    for entry in resource.body:
        if isinstance(entry, ast.Junk):
            yield _syntax_error(entry, text)
        elif isinstance(entry, Entry):
            key = id_of(entry)
            if key in seen:
                yield _start(entry.id), f"{key} is given twice. Keep one."
            if entry.value is None:
                yield _start(entry.id), f"{key} has no text after its equals sign."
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


def _misuse(node: ast.BaseNode, key: str, known: Bundle) -> str | None:
    if isinstance(node, ast.VariableReference):
        given = _variables_for(key)
        if given is not None and root_of(node.id.name) not in given:
            return f"{key} is given no ${node.id.name}.{suggestion(node.id.name, sorted(given))}"
    elif isinstance(node, ast.MessageReference | ast.TermReference):
        if not known.has(name := id_of(node)):
            meant = name in (_variables_for(key) or _OF_A_REASON)
            hint = f" For the variable, write {{ ${name} }}."
            hint = hint if meant else suggestion(name, known.entries)
            return f"there is no message {name}.{hint}"
        if node.attribute and node.attribute.name not in known.attributes(name):
            return f"{name} has no attribute .{node.attribute.name}."
    elif isinstance(node, ast.FunctionReference):
        if node.id.name not in FUNCTIONS:
            return f"there is no function {node.id.name}.{suggestion(node.id.name, FUNCTIONS)}"
        if node.id.name == "FORM":
            return _misuse_of_form(node.arguments, known)
        if node.id.name == "NUMBER" and _variables_for(key) is not None:
            for each in node.arguments.positional:
                if isinstance(each, ast.VariableReference) and each.id.name not in _NUMBERS:
                    return f"NUMBER takes a number, and ${each.id.name} is not one."
    return None


def _misuse_of_form(arguments: ast.CallArguments, known: Bundle) -> str | None:
    form = arguments.positional[1] if len(arguments.positional) == 2 else None
    if arguments.named or not isinstance(form, ast.StringLiteral):
        return 'FORM takes a variable and the name of a form, as in FORM($a, "possessive").'
    if known.has(f"form-{form.value}") or form.value in known.all_attributes:
        return None
    forms = [key.removeprefix("form-") for key in known.entries if key.startswith("form-")]
    hint = suggestion(form.value, [*forms, *known.all_attributes])
    return f"this language has no message form-{form.value}, and no attribute of that name.{hint}"


def _failures(resource: ast.Resource, known: Bundle) -> Iterator[tuple[int, str]]:
    """The messages that could never be worded."""
    for entry in (each for each in resource.body if isinstance(each, Entry)):
        key = id_of(entry)
        try:
            for each in (key, *(f"{key}.{name}" for name in known.attributes(key))):
                known.compiled(each)
        except BrokenError as error:
            yield _start(entry.id), f"{key} {error}."


def _variables_for(key: str) -> set[str] | None:
    """None where the game decides, as for its own situations and messages."""
    ours, sort = {root_of(name) for name in english().variables(key)}, key.partition("-")[0]
    if sort == "form":
        return {"name", *SPELLING}
    if sort == "deed" and "deed" not in ours:
        return OF_A_DEED
    if sort == "line":
        return _OF_A_LINE
    if sort == "bond" and key != sort:
        return {"who"}
    if sort == "part" or not english().has(key):
        return None
    return ours | _OF_A_REASON if sort not in SORTS or "-" not in key or ours else ours


def _start(node: ast.BaseNode) -> int:
    span = getattr(node, "span", None)
    return int(span.start) if span else 0
