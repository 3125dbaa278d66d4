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
_FRAME = """<meta charset="utf-8"><body><iframe width="{width}" height="700" srcdoc="{page}"
onload="document.body.textContent = this.contentDocument.body.textContent"></iframe>"""

# What a phone's user would trip over.
MEASURE = """<script>
const visible = (selector) =>
  [...document.querySelectorAll(selector)].filter((e) => e.checkVisibility());
const scale = (e) => e.ownerSVGElement?.getScreenCTM().a ?? 1;
const hasText = (e) => [...e.childNodes].some((node) => node.data?.trim());
const tooSmall = (e) => parseFloat(getComputedStyle(e).fontSize) * scale(e) < 11.9;
const tooShort = (e) => Math.min(e.offsetWidth, e.offsetHeight) < 44;
const root = document.documentElement;
document.body.textContent = JSON.stringify({
  small_text: visible("body *").filter(hasText).filter(tooSmall).map((e) => e.textContent),
  small_controls: visible("button, select, input, summary, a:not(.skip)")
    .filter(tooShort).map((e) => e.outerHTML),
  too_wide: root.scrollWidth > root.clientWidth,
  names: visible("#graph text, #stage .name").length,
  slider: document.getElementById("slider")?.offsetWidth,
});
</script>"""


def probe(page, *, before="", after, width=None):
    """Run `page` between two scripts. The second leaves JSON as the body, which is returned."""
    browser = next(filter(None, map(shutil.which, _NAMES)), None)
    if browser is None:
        pytest.skip("there is no Chromium on the PATH")
    text = page.read_text(encoding="utf-8")
    text = text.replace("<body>", f"<body>{before}").replace("</body>", f"{after}</body>")
    if width:
        # A window cannot be as narrow as a phone, but a frame can.
        text = _FRAME.format(width=width, page=html.escape(text))
    probed = page.with_name("probed.html")
    probed.write_text(text, encoding="utf-8")
    flags = [*_FLAGS, f"--user-data-dir={page.with_name('profile')}"]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        flags.append("--no-sandbox")
    shown = subprocess.run(
        [browser, *flags, probed.as_uri()], capture_output=True, check=True, timeout=120
    ).stdout.decode()
    return json.loads(html.unescape(re.search(r"<body>(\{.*\})", shown, re.DOTALL)[1]))
