"""The options of every command that reads a table or a graph. The readers' messages name them."""

import os
import shlex
import subprocess
from functools import wraps
from typing import Any, get_args

import click

from socialsim.cli.flags import Command, together
from socialsim.exchange.cells.tie_values import number
from socialsim.exchange.journal import OpenQuestionError
from socialsim.exchange.options import BondChoice, Layout, Repeats
from socialsim.inputs.errors import SocialSimError


def _split_columns(_: click.Context, __: click.Parameter, text: str | None) -> list[str] | None:
    return text.split(",") if text else None


def _parse_words(
    _: click.Context, __: click.Parameter, pairs: tuple[str, ...]
) -> dict[str, float] | None:
    words = {}
    for pair in pairs:
        word, _equals, digits = pair.rpartition("=")
        value = number(digits.replace(",", "."), ".")
        if not word.strip() or value is None:
            raise click.BadParameter(f"write WORD=NUMBER, as in rival=-0.5, not {pair!r}.")
        words[word] = value
    return words or None


def _parse_map(
    _: click.Context, __: click.Parameter, pairs: tuple[str, ...]
) -> dict[str, str] | None:
    keys = {heading: key for heading, _equals, key in (pair.rpartition("=") for pair in pairs)}
    if not all(heading.strip() and key.strip() for heading, key in keys.items()):
        raise click.BadParameter("write HEADING=KEY, as in Sire=father.")
    return keys or None


def _offering_a_command(command: Command) -> Command:
    """Where a file leaves something open, show the command again with one answer added."""

    @wraps(command)
    def run(*args: Any, **options: Any) -> Any:
        try:
            return command(*args, **options)
        except OpenQuestionError as error:
            typed = click.get_current_context().meta["arguments"]
            join = subprocess.list2cmdline if os.name == "nt" else shlex.join
            line = join(["socialsim", *typed, *error.flags])
            advice = "Correct what is wrong in this command, and run it:"
            raise SocialSimError(f"{error.question}\n{advice}\n  {line}") from None

    return run


reading_options = together(
    _offering_a_command,
    click.option(
        "--map",
        multiple=True,
        metavar="HEADING=KEY",
        callback=_parse_map,
        help="What a column is: name, gender, alive, father, -1, skip and so on. May be repeated.",
    ),
    click.option("--scale", type=float, metavar="X", help="Divide every value by X."),
    click.option("--negate/--no-negate", default=None, help="Whether values measure dislike."),
    click.option(
        "--directed/--undirected", default=None, help="Whether a tie runs one way or both."
    ),
    click.option(
        "--word",
        "words",
        multiple=True,
        metavar="WORD=NUMBER",
        callback=_parse_words,
        help="The value of a word, as in rival=-0.5. May be repeated.",
    ),
    click.option(
        "--repeats", type=click.Choice(get_args(Repeats)), help="Settle rows that disagree."
    ),
    click.option(
        "--columns",
        metavar="A,B[,VALUE]",
        callback=_split_columns,
        help="By heading, or by number from 1. For contacts: TIME,A,B[,WEIGHT].",
    ),
    click.option("--value", metavar="NAME", help="The column or edge attribute with the value."),
    click.option("--sign", metavar="NAME", help="The column or edge attribute with the sign."),
    click.option(
        "--bonds",
        type=click.Choice(get_args(BondChoice)),
        help="Whom a word such as 'mother' describes; none reads no bonds.",
    ),
    click.option(
        "--split-names/--no-split-names", default=None, help="Whether 'Bo, Cy' is two people."
    ),
    click.option("--first-names/--no-first-names", default=None, help="Whether 'Bo' means Bo Roe."),
    click.option("--layout", type=click.Choice(get_args(Layout)), help="What the table is."),
    click.option("--header/--no-header", default=None, help="Whether a list has a header."),
    click.option("--sheet", metavar="NAME", help="The workbook's sheet of ties."),
    click.option("--people", metavar="FILE", help="A table of people's attributes."),
    click.option("--people-sheet", metavar="NAME", help="The workbook's sheet of people."),
    click.option(
        "--keep-zeros", is_flag=True, default=None, help="A 0 in a matrix is a neutral tie."
    ),
    click.option("--ignore-case/--no-ignore-case", default=None, help="Whether Ann is ann."),
    click.option("--delimiter", metavar="CHAR", help="What parts the cells; also tab or space."),
    click.option("--decimal", type=click.Choice([".", ","]), help="The decimal mark."),
    click.option("--encoding", metavar="NAME", help="The text encoding, such as cp1251."),
)
"""Gather them as `**reading`, and pass `given(reading)` to a reader."""


def given(reading: dict[str, Any]) -> dict[str, Any]:
    """Only the options that the user typed."""
    return {key: value for key, value in reading.items() if value is not None}
