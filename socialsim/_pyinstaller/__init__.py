"""Hooks that PyInstaller finds by entry point, so that a frozen game needs no options."""

from pathlib import Path


def get_hook_dirs() -> list[str]:
    return [str(Path(__file__).parent)]
