"""Work one of our pages in headless Chromium, with no network."""

import html
import json
import os
import re
import shutil
import subprocess

import pytest

_NAMES = ("chromium", "chromium-browser", "chrome", "google-chrome")
_FLAGS = (
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND",
    "--window-size=1280,900",
    "--dump-dom",
)


def probe(page, *, before, after):
    """Run `page` between two scripts. The second leaves JSON as the body, which is returned."""
    browser = next(filter(None, map(shutil.which, _NAMES)), None)
    if browser is None:
        pytest.skip("there is no Chromium on the PATH")
    text = page.read_text(encoding="utf-8")
    text = text.replace("<body>", f"<body>{before}").replace("</body>", f"{after}</body>")
    probed = page.with_name("probed.html")
    probed.write_text(text, encoding="utf-8")
    flags = [*_FLAGS, f"--user-data-dir={page.with_name('profile')}"]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        flags.append("--no-sandbox")
    shown = subprocess.run(
        [browser, *flags, probed.as_uri()], capture_output=True, check=True, timeout=120
    ).stdout.decode()
    return json.loads(html.unescape(re.search(r"<body>(\{.*\})", shown, re.DOTALL)[1]))
