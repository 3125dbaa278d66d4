"""Put an HTML page together as one file, from the parts that a package holds."""

import json
import re
from collections.abc import Mapping, Sequence
from importlib import resources

from socialsim.files.atomic import replacing
from socialsim.files.paths import Location


def write_page(
    path: Location,
    package: str,
    *,
    markup: Mapping[str, str],
    data: object,
    scripts: Sequence[str] = ("page.js",),
) -> None:
    """Fill each {{blank}} of the package's page.html. Text in `markup` must be escaped already."""

    def part(name: str) -> str:
        return resources.files(package).joinpath(name).read_text(encoding="utf-8")

    blanks = {
        **markup,
        # With no "<" in it, no name can close the element that holds the data.
        "data": json.dumps(data, separators=(",", ":")).replace("<", "\\u003c"),
        "style": part("page.css"),
        "script": "\n".join(map(part, scripts)),
    }
    page = re.sub(r"\{\{(\w+)\}\}", lambda blank: blanks[blank[1]], part("page.html"))
    with replacing(path) as file:
        file.write(page.encode(errors="replace"))
