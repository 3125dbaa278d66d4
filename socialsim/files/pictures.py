"""Marks a screenshot as ours, so that a later one may replace it and no other picture."""

import zlib

SUFFIXES = (".png", ".jpg", ".jpeg", ".bmp", ".tga")
MARK = b"Screenshot by socialsim"
_PNG_HEADER_BYTES = 33


def marked(picture: bytes) -> bytes:
    if not picture.startswith(b"\x89PNG"):
        # Readers of JPEG, BMP and TGA stop at the end of the pixels.
        return picture + MARK
    text = b"Comment\0" + MARK
    chunk = len(text).to_bytes(4) + b"tEXt" + text + zlib.crc32(b"tEXt" + text).to_bytes(4)
    return picture[:_PNG_HEADER_BYTES] + chunk + picture[_PNG_HEADER_BYTES:]
