"""Read a file as people really save it: any common encoding, any line end."""

import math
import os

from socialsim.errors import SocialSimError
from socialsim.files.paths import Location, checked_path, explaining_read_errors
from socialsim.limits import MAX_FILE_BYTES

_UNICODE = ["ascii", "utf_8", "utf_16", "utf_32"]
_END_OF_FILE_MARK = "\x1a"
_NOT_TEXT = (
    "this is not a text file in UTF-8, Windows-1252, or UTF-16 with a byte-order mark. Save it as "
    "UTF-8. For a table or a graph, --encoding names another encoding, such as utf-16-le."
)


def read_bytes(path: Location, *, limit: int = MAX_FILE_BYTES) -> bytes:
    too_large = SocialSimError(f"{path} is larger than the limit of {limit // 2**20} MB.")
    chunks: list[bytes] = []
    size = 0
    with explaining_read_errors(path), checked_path(path).open("rb") as file:
        if os.fstat(file.fileno()).st_size > limit:
            raise too_large
        # A pipe states no size, so the count goes on while reading.
        while chunk := file.read(2**20):
            size += len(chunk)
            if size > limit:
                raise too_large
            chunks.append(chunk)
    return b"".join(chunks)


def decode(
    data: bytes, *, name: str, encoding: str | None = None, code_page: str = "cp1252"
) -> tuple[str, str]:
    """The text in `data`, and its encoding: the one that is named, Unicode, or `code_page`."""
    if encoding is None:
        from charset_normalizer import from_bytes

        # Names and symbols are not prose: judged as prose, a UTF-8 table of ticks passes for
        # cp1252. With a sample of one byte, the first encoding that decodes the whole file wins.
        match = from_bytes(
            data,
            cp_isolation=[*_UNICODE, code_page],
            steps=1,
            chunk_size=1,
            threshold=math.inf,
            preemptive_behaviour=False,
        ).best()
        if match is None:
            raise SocialSimError(f"{name}: {_NOT_TEXT}")
        text, encoding = str(match), match.encoding
    else:
        text = _decode_as(data, encoding, name)
    if 8 * text.count("\0") > len(text):
        raise SocialSimError(f"{name}: {_NOT_TEXT}")
    return text.lstrip("\ufeff").removesuffix(_END_OF_FILE_MARK), encoding


def _decode_as(data: bytes, encoding: str, name: str) -> str:
    try:
        return data.decode(encoding)
    except LookupError:
        raise SocialSimError(f"{name}: there is no text encoding {encoding!r}.") from None
    except UnicodeError as error:
        line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise SocialSimError(
            f"{name}, line {line}: this is not readable as {encoding} text. Save it as UTF-8."
        ) from None


def read_text(path: Location, *, limit: int = MAX_FILE_BYTES) -> str:
    """The text of a file, with every line ending in a plain newline."""
    text, _ = decode(read_bytes(path, limit=limit), name=str(path))
    return text.replace("\r\n", "\n").replace("\r", "\n")
