"""Open a file within the limits, unpack it, and tell its kind by what it holds."""

import gzip
import io
import re
import zlib
from typing import Literal

from socialsim import limits
from socialsim.exchange.journal import Journal
from socialsim.files.paths import Location
from socialsim.files.text import decode, encoding_of, read_bytes

Kind = Literal["workbook", "xml", "pajek", "text"]

_GZIP = b"\x1f\x8b"
_FOREIGN = {
    b"\xd0\xcf\x11\xe0": "an old or password-protected Excel workbook",
    b"%PDF-": "a PDF",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"\xfd7zXZ": "an xz archive",
    b"BZh91AY": "a bzip2 archive",
    b"SQLite format": "a database",
}
_XML_START = re.compile(r"\s*<(\?xml|!--|!DOCTYPE|(\w+:)?(graphml|gexf)\b)")
_PAJEK_START = re.compile(r"^ *\*vertices\s+\d+(\s|$)", re.IGNORECASE | re.MULTILINE)
_JSON_START = re.compile(r'\s*(\[\s*)?\{\s*"')
_SCENE_LINE = re.compile(
    r"^ *(format *= *\d+ *(#.*)?$|\[\[\w+\]\] *$|(people|relationships|include) *= *\[)",
    re.MULTILINE,
)
_XML_ENCODING = re.compile(rb"\s*<\?xml[^>]*encoding\s*=\s*[\"']([\w.-]+)")
_HEAD_BYTES = 16384
_MOST_ROWS = 10_000_000


def unpacked(path: Location, journal: Journal) -> bytes:
    data = read_bytes(path, limit=limits.MAX_FILE_BYTES)
    # A browser may pack a packed file once more.
    for _ in range(2):
        if data.startswith(_GZIP):
            data = _gunzip(data, journal)
    if data.startswith(_GZIP):
        raise journal.refusal("it is gzipped more than twice over. Unpack it first.")
    return data


def check_unpacked_size(size: int, journal: Journal) -> None:
    if size > limits.MAX_UNPACKED_BYTES:
        limit = limits.MAX_UNPACKED_BYTES // 2**20
        raise journal.refusal(f"it unpacks to more than the limit of {limit} MB.")


def _gunzip(data: bytes, journal: Journal) -> bytes:
    try:
        # Measuring first keeps an oversized file from ever filling the memory.
        with gzip.GzipFile(fileobj=io.BytesIO(data)) as file:
            while file.read(2**20):
                check_unpacked_size(file.tell(), journal)
            file.seek(0)
            return file.read()
    except (OSError, EOFError, zlib.error) as error:
        raise journal.refusal(f"the gzip data is damaged ({error}). Pack it again.") from None


def kind_of(data: bytes, journal: Journal) -> Kind:
    if data.startswith(b"PK\x03\x04"):
        return "workbook"
    for start, what in _FOREIGN.items():
        if data.startswith(start):
            raise journal.refusal(f"this is {what}. Save the table as CSV or xlsx.")
    head = data[:_HEAD_BYTES]
    text = head.decode(encoding_of(head), "replace").lstrip("\ufeff").replace("\r", "\n")
    if len(re.findall(r"[\x00-\x08\x0e-\x19]", text)) > 8 + len(text) / 20:
        raise journal.refusal("this is not a text file. Save the table as CSV or xlsx.")
    if _JSON_START.match(text):
        raise journal.refusal("this is JSON. Save the network as CSV, GraphML, GEXF or Pajek.")
    if _XML_START.match(text):
        return "xml"
    if _SCENE_LINE.search(text):
        raise journal.refusal(
            "this is a scene already, not a table or a graph. `socialsim play` and `record` take "
            "it as it is, and a recorded run has its ties in ties.csv and clusters in agents.csv."
        )
    return "pajek" if _PAJEK_START.search(text) else "text"


def text_of(data: bytes, journal: Journal, encoding: str | None) -> str:
    """The decoded text, with its line ends as they are."""
    # Text is held in memory, where a row or an element takes many times its size on disk.
    if max(data.count(b"\n"), data.count(b"\r"), data.count(b"<")) > _MOST_ROWS:
        raise journal.refusal(f"it passes the limit of {_MOST_ROWS:,} rows or XML tags.")
    if encoding is None:
        encoding = encoding_of(data)
        declared = _XML_ENCODING.match(data)
        if encoding == "cp1252" and declared and not declared[1].lower().startswith(b"utf"):
            encoding = declared[1].decode()
        elif encoding == "cp1252":
            journal.note("The text was read as Windows-1252; --encoding names another.")
    return decode(data, name=journal.file, encoding=encoding, keep_line_ends=True)
