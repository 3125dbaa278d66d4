"""The language that a society speaks, and the translations that its scene carries."""

from functools import cached_property
from typing import Any

from pydantic import field_validator, model_validator

from socialsim.engine.agents import Identities
from socialsim.engine.definitions import Definition
from socialsim.engine.library import Library
from socialsim.engine.table import Parts, Table
from socialsim.inputs.fields import Name
from socialsim.inputs.limits import MAX_LANGUAGE_BYTES
from socialsim.languages.catalog import Catalog, base_of, catalog_of


class Translation(Definition):
    """Messages in Fluent, which a scene carries so that its saves and recordings have them too."""

    table = "translations"
    noun = "translation"

    language: Name
    """Its code, such as "fr"."""
    text: str
    """The messages. In a scene, `file` may name a file that holds them instead."""

    @field_validator("language")
    @classmethod
    def _is_a_code(cls, given: str) -> str:
        from socialsim.languages.codes import known_code

        if code := known_code(given):
            return code
        raise ValueError('give the code of a language, such as "fr" or "pt-BR"')

    @field_validator("text")
    @classmethod
    def _is_not_vast(cls, text: str) -> str:
        if len(text) > MAX_LANGUAGE_BYTES:
            raise ValueError(f"it is longer than the limit of {MAX_LANGUAGE_BYTES // 2**20} MB")
        return text

    @model_validator(mode="before")
    @classmethod
    def _named_after_its_language(cls, given: Any) -> Any:
        named = isinstance(given, dict) and isinstance(given.get("language"), str)
        return {"name": given["language"], **given} if named else given


class Language(Table):
    """The player's choice. It is saved, with the text of its files, and left out of the digest."""

    def __init__(self) -> None:
        self.code = "en"
        self.files: tuple[str, ...] = ()
        """The texts of the game's own files."""
        self.phrases: dict[object, tuple[str, list[object]]] = {}
        """Texts already worded, each with the label and the traits that its people had then."""

    def bind(self, parts: Parts) -> None:
        self._library = parts.of(Library)

    def dump(self, identities: Identities) -> Any:
        chosen = self.code != "en" or self.files
        return {"code": self.code, "files": list(self.files)} if chosen else None

    def load(self, saved: Any, identities: Identities) -> None:
        self.choose(str.__str__(saved["code"]), tuple(map(str.__str__, saved["files"])))

    def choose(self, code: str, files: tuple[str, ...]) -> None:
        self.code, self.files = code, files
        vars(self).pop("catalog", None)
        vars(self).pop("colon", None)
        self.phrases.clear()

    @cached_property
    def catalog(self) -> Catalog:
        own = () if self.code == "en" else self.carried(self.code)
        return catalog_of(self.code, own + self.files, self.carried("en"))

    @cached_property
    def colon(self) -> str:
        """What stands between a reason and its figures."""
        return self.catalog.format("colon", {}) or ": "

    def carried(self, code: str) -> tuple[str, ...]:
        """The scene's texts for a language: those for "fr", and then those for "fr-CA"."""
        translations, codes = self._library[Translation].values(), {base_of(code): 0, code: 0}
        return tuple(each.text for c in codes for each in translations if each.language == c)
