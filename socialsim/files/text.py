"""Read a file as people really save it: any common encoding, any line end."""

import codecs
import os
import re

from socialsim.errors import SocialSimError
from socialsim.files.paths import Location, checked_path, explaining_read_errors
from socialsim.limits import MAX_FILE_BYTES

# UTF-32 comes first, since its little-endian mark begins with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_SAMPLE_BYTES = 4096
_END_OF_FILE_MARK = "\x1a"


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


def encoding_of(data: bytes) -> str:
    """The Unicode encoding that `data` shows, or else Windows-1252."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    sample = data[:_SAMPLE_BYTES]
    even_zeros, odd_zeros = sample[0::2].count(0), sample[1::2].count(0)
    if abs(odd_zeros - even_zeros) > len(sample) / 8:
        return "utf-16-le" if odd_zeros > even_zeros else "utf-16-be"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        # Windows-1252 text all but never forms valid UTF-8 sequences. Where they outnumber
        # the faults, this is damaged UTF-8, and another reading would garble every name.
        lenient = data.decode("utf-8", "replace")
        faults = lenient.count("\ufffd")
        sound = len(re.sub(r"[\x00-\x7f]+", "", lenient)) - faults
        return "utf-8" if sound >= faults else "cp1252"
    return "utf-8"


def decode(
    data: bytes, *, name: str, encoding: str | None = None, keep_line_ends: bool = False
) -> str:
    """The text in `data`, with every line ending in a plain newline unless told otherwise."""
    encoding = encoding or encoding_of(data)
    try:
        text = data.decode(encoding)
    except LookupError:
        raise SocialSimError(f"{name}: there is no text encoding {encoding!r}.") from None
    except UnicodeError as error:
        line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise SocialSimError(
            f"{name}, line {line}: this is not readable as {encoding} text. Save it as UTF-8."
        ) from None
    text = text.lstrip("\ufeff").removesuffix(_END_OF_FILE_MARK)
    return text if keep_line_ends else text.replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: Location, *, limit: int = MAX_FILE_BYTES) -> str:
    return decode(read_bytes(path, limit=limit), name=str(path))
