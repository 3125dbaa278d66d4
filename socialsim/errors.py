"""The one error that bad input raises, and the helpers that word it."""

import difflib
import importlib
import os
from collections.abc import Iterable
from types import ModuleType

_PACKAGES = {"pygame": "pygame-ce", "PIL": "pillow", "imageio_ffmpeg": "imageio-ffmpeg"}


class SocialSimError(Exception):
    """Bad input. The message says what is wrong and how to cure it; nothing was changed."""


def suggestion(word: object, choices: Iterable[str]) -> str:
    """A sentence, led by a space, that names the nearest choice or lists a short set."""
    by_folded = {choice.casefold(): choice for choice in choices}
    near = difflib.get_close_matches(str(word).casefold(), by_folded, n=1)
    # A setting is often given without its section, or without its unit.
    typed = str(word).casefold()
    near = [
        key for key in by_folded if key.endswith(f".{typed}") or key.startswith(f"{typed}_")
    ] or near
    if near:
        return f" Did you mean {by_folded[near[0]]!r}?"
    if 0 < len(by_folded) <= 12:
        return f" Choose from: {', '.join(by_folded.values())}."
    return ""


def unknown(what: str, word: object, choices: Iterable[str]) -> SocialSimError:
    return SocialSimError(f"There is no {what} {word!r}.{suggestion(word, choices)}")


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
