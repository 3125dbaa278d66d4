"""The one error that bad input raises, and the helpers that word it."""

import difflib
import importlib
import os
from collections.abc import Iterable
from functools import cached_property
from types import ModuleType

_PACKAGES = {"pygame": "pygame-ce", "PIL": "pillow", "imageio_ffmpeg": "imageio-ffmpeg"}


class SocialSimError(Exception):
    """Bad input. The message says what is wrong and how to cure it; nothing was changed."""


def suggestion(word: object, choices: Iterable[str]) -> str:
    """A sentence, led by a space, that names the nearest choice or lists a short set."""
    by_folded = {choice.casefold(): choice for choice in choices}
    typed = (word if isinstance(word, str) else shown(word)).casefold()
    near = difflib.get_close_matches(typed, by_folded, n=1)
    # A setting is often given without its section, or without its unit.
    near = [
        key for key in by_folded if key.endswith(f".{typed}") or key.startswith(f"{typed}_")
    ] or near
    if near:
        return f" Did you mean {by_folded[near[0]]!r}?"
    if 0 < len(by_folded) <= 12:
        return f" Choose from: {', '.join(by_folded.values())}."
    return ""


class _Unknown(SocialSimError):
    """Its message is worded when it is read: finding the nearest of 10,000 names is slow."""

    def __init__(self, what: str, word: object, choices: Iterable[str]) -> None:
        self._what, self._word, self._choices = what, word, choices

    @cached_property
    def args(self) -> tuple[str]:  # type: ignore[override]
        hint = suggestion(self._word, self._choices)
        return (f"There is no {self._what} {shown(self._word)}.{hint}",)

    def __str__(self) -> str:
        return self.args[0]

    def __repr__(self) -> str:
        return f"SocialSimError({self.args[0]!r})"

    def __reduce__(self) -> tuple[type, tuple[str]]:
        return SocialSimError, self.args


# Tracebacks show the name by which it is caught.
_Unknown.__name__ = _Unknown.__qualname__ = "SocialSimError"


def unknown(what: str, word: object, choices: Iterable[str]) -> SocialSimError:
    return _Unknown(what, word, choices)


def shown(value: object) -> str:
    """A caller's value as a message quotes it, cut short."""
    try:
        text = repr(value)
    except (ValueError, RecursionError):
        return f"a vast {type(value).__name__}"
    return text if len(text) <= 100 else f"{text[:97]}..."


def require(module: str, *, extra: str, purpose: str) -> ModuleType:
    """Import an optional dependency, or say in one line what to install."""
    try:
        return importlib.import_module(module)
    except ImportError:
        # Someone who installed from a wheel or a URL has no folder in which to ask for an extra.
        name = module.partition(".")[0]
        raise SocialSimError(
            f"{purpose} needs {name}: run pip install {_PACKAGES.get(name, name)}, "
            f"or install socialsim with [{extra}]."
        ) from None


def require_pygame(*, extra: str, purpose: str) -> None:
    """As `require`, without pygame's greeting. The view does not use this: it is a host's guest."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    require("pygame", extra=extra, purpose=purpose)


def too_new(what: object, found: int, ours: int) -> SocialSimError:
    return SocialSimError(
        f"{what} has format {found}, and this socialsim reads up to {ours}. "
        "It comes from a newer socialsim: upgrade to open it."
    )
