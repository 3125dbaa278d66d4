"""The language that players read, and people's pronouns. Neither changes what happens."""

import os
from typing import Literal

from socialsim.engine.definitions import Definition, PersonKeys
from socialsim.engine.feature import Feature
from socialsim.engine.hooks import CHECK_DEFINITION, DEFINED, UNDEFINED
from socialsim.inputs import checks
from socialsim.inputs.errors import SocialSimError, shown, suggestion, unknown
from socialsim.languages.catalog import base_of, shipped_codes
from socialsim.state.context import Context
from socialsim.state.language import Language, Translation
from socialsim.state.phrases import bond_name, words_for

_NAMED = ("bond", "group", "item", "milestone", "personality", "place", "topic", "variable")


class PronounKeys(PersonKeys):
    pronouns: Literal["he", "she", "they", "you"] | None = None
    """How sentences speak of them; "you" suits the player. Unless given, `gender` decides."""
    plural: bool | None = None
    """Whether their label takes a plural verb. Unless given, one such as "the twins" does."""


def set_language(context: Context, code_or_path: str | os.PathLike[str]) -> None:
    """Word everything in a language: "en", "fr", "ja", one of the scene's, or a Fluent file.

    Old memories are reworded too. It changes no digest; forks and saves keep it.
    """
    from socialsim.languages.codes import known_code
    from socialsim.languages.reading import check, read_language

    if not isinstance(code_or_path, str | os.PathLike) or not str(code_or_path).strip():
        raise SocialSimError(f"A language is a code or a path, not {shown(code_or_path)}.")
    context.simulation.unread.finish_all()
    language, carried = context[Language], context.library[Translation].values()
    codes = sorted({*shipped_codes(), *(each.language for each in carried)})
    code = known_code(code_or_path) if isinstance(code_or_path, str) else None
    if code and (code in codes or base_of(code) in codes):
        language.choose(code, ())
    elif os.path.exists(code_or_path):
        code, files = read_language(code_or_path)
        code = code or "en"
        check(code, files, language.carried(code))
        language.choose(code, tuple(each.text for each in files))
    else:
        raise SocialSimError(
            f"There is no language, or language file, {shown(os.fspath(code_or_path))}."
            f"{suggestion('', codes)} For another, give the path of a Fluent file."
        )


def translate(context: Context, what: str, name: str, *, of: str | None = None) -> str:
    """What the language calls a "place", "milestone", "group", "bond", "item" or the like.

    The word for a bond may depend on the person that it is said `of`.
    """
    if what not in _NAMED:
        raise unknown("sort of name", what, _NAMED)
    name = checks.text("A name", name)
    if of is not None:
        agent = context.people.get(of)
        if what == "bond":
            return str(bond_name(context, name, agent).text)
    return str(words_for(context, what, name))


def _check(context: Context, definition: Definition) -> None:
    if isinstance(definition, Translation):
        from socialsim.languages.reading import LanguageFile, check

        file = LanguageFile(definition.name, definition.text)
        check(definition.language, [file], context[Language].carried(definition.language))


def _redefined(context: Context, definition: Definition) -> None:
    language = context[Language]
    language.phrases.clear()
    if isinstance(definition, Translation):
        language.choose(language.code, language.files)


FEATURE = Feature(
    "language",
    tables=[Language],
    person_keys=[PronounKeys],
    definitions=[Translation],
    hooks={CHECK_DEFINITION: _check, DEFINED: _redefined, UNDEFINED: _redefined},
)
