"""Lay out a panel by cutting rows and columns off its room."""

from typing import Any

from pygame import Rect

from socialsim.inputs.errors import SocialSimError, shown


def as_rect(area: Any) -> Rect:
    try:
        return Rect(area)
    except (TypeError, OverflowError):
        raise SocialSimError(
            f"An area is a Rect or (left, top, width, height), not {shown(area)}."
        ) from None


def cut_top(room: Rect, height: int) -> Rect:
    """Take a row off the top of `room`, which shrinks."""
    row = Rect(room.x, room.y, room.w, height)
    room.y, room.h = row.bottom, room.h - height
    return row


def cut_left(room: Rect, width: int) -> Rect:
    column = Rect(room.x, room.y, width, room.h)
    room.x, room.w = column.right, room.w - width
    return column


def cut_right(room: Rect, width: int) -> Rect:
    room.w -= width
    return Rect(room.right, room.y, width, room.h)
