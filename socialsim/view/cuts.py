"""Lay out a panel by cutting rows and columns off its room."""

from pygame import Rect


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
