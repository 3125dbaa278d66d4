"""Everything on which the exact bits of a run depend."""

import hashlib
import platform
from collections.abc import Mapping
from functools import cache
from importlib import metadata
from pathlib import Path

# These only show, store or drive a simulation. All other code counts, wherever it moves.
_OUTSIDE = ("app", "assets", "cli", "exchange", "files", "runs", "story", "studies", "view")


def versions() -> dict[str, str]:
    return {
        "socialsim": _installed("socialsim"),
        "simulation": _simulation_fingerprint(),
        "numpy": _installed("numpy"),
        "python": platform.python_version(),
        "platform": f"{platform.system()} {platform.machine()}",
    }


def changes_since(earlier: Mapping[str, str]) -> list[str]:
    return [
        f"{name} {earlier.get(name, 'unknown')} then, {version} now"
        for name, version in versions().items()
        if earlier.get(name) != version
    ]


@cache
def _simulation_fingerprint() -> str:
    """Tells apart two checkouts that bear one version number, but are tuned differently."""
    package, hashed = Path(__file__).parent.parent, hashlib.sha256()
    for path in sorted(package.rglob("*.py"), key=Path.as_posix):
        if path.relative_to(package).parts[0] not in _OUTSIDE:
            hashed.update(path.read_bytes().replace(b"\r\n", b"\n"))
    return hashed.hexdigest()[:12]


def _installed(package: str) -> str:
    try:
        return metadata.version(package)
    except metadata.PackageNotFoundError:
        return "unknown"
