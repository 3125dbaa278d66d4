"""`socialsim attraction`: what the rule does to a cast."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource
from rich import box
from rich.console import Console
from rich.table import Table

from socialsim.cli.import_options import given, reading_options
from socialsim.cli.outputs import ATTRACTION, check_not_an_input, check_output, force_option
from socialsim.rules.attraction import ORDERS, Order
from socialsim.studies.attraction import survey
from socialsim.studies.attraction.cast import trace_attraction
from socialsim.studies.attraction.page import write_attraction_page
from socialsim.studies.attraction.words import tell_trace

_SAMPLING_OPTIONS = ("sizes", "densities", "samples", "seed")


def _each(convert: Callable[..., Any]) -> Callable[..., list[Any]]:
    """An option's callback, for values parted by commas."""

    def split(context: click.Context, option: click.Parameter, text: str) -> list[Any]:
        return [convert(part.strip(), option, context) for part in text.split(",")]

    return split


@click.command("attraction", context_settings={"show_default": True})
@click.argument("file", required=False)
@click.option(
    "--order",
    type=click.Choice(ORDERS),
    help="What wins when a start and a stop disagree. Default: the scene's, or in-order; "
    "a survey compares all three.",
)
@click.option(
    "--reverse/--no-reverse",
    default=None,
    help="In a table, the first is drawn to the second. Default: as its headings suggest.",
)
@click.option("--html", "page", type=Path, metavar="PAGE", help="Also write an animated page.")
@force_option
@click.option("--brief", is_flag=True, help="Only each step's counts, and the verdict.")
@click.option("--survey", "surveying", is_flag=True, help="Study casts in general, not a FILE.")
@click.option(
    "--sizes",
    metavar="A,B",
    callback=_each(click.IntRange(1, survey.MAX_SURVEY_SIZE)),
    default=",".join(map(str, survey.SIZES)),
    help="Survey: people in a random cast.",
)
@click.option(
    "--densities",
    metavar="A,B",
    callback=_each(click.FloatRange(0, 1)),
    default=",".join(map(str, survey.DENSITIES)),
    help="Survey: the chance of each attraction.",
)
@click.option("--samples", default=survey.SAMPLES, help="Survey: random casts for each row.")
@click.option("--seed", default=0, help="Survey: the seed of the random casts.")
@click.option(
    "--exhaustive",
    type=click.IntRange(0, survey.MAX_CENSUS_SIZE),
    default=4,
    help="Survey: try every possible cast of up to this many people. 5 takes minutes.",
)
@reading_options
def command(
    file: str | None,
    order: Order | None,
    reverse: bool | None,
    page: Path | None,
    force: bool,
    brief: bool,
    surveying: bool,
    exhaustive: int,
    **options: Any,
) -> None:
    """Say what the attraction rule does to a cast, step by step.

    FILE is a scene (a bundled name such as court, or a .toml file), a matrix in which the row
    attracts the column, or a list of pairs in which the first attracts the second.
    """
    if surveying == (file is not None):
        raise click.UsageError("Give either a FILE (try: court) or --survey.")
    sampling = {name: options.pop(name) for name in _SAMPLING_OPTIONS}
    if file is None:
        _refuse_given(("page", "force", "reverse", "brief", *options), "needs a FILE, not --survey")
        _survey([order] if order else ORDERS, exhaustive, sampling)
        return
    _refuse_given((*sampling, "exhaustive"), "goes with --survey, not with a FILE")
    trace = trace_attraction(file, order=order, reverse=reverse, **given(options))
    if page is not None:
        check_not_an_input("--html", page, file, options["people"])
        check_output(page, ATTRACTION, force=force)
        write_attraction_page(trace, page)
    click.echo("\n".join(tell_trace(trace, brief=brief)))
    if page is not None:
        click.echo(f"Wrote {page}.")


def _refuse_given(names: Sequence[str], why: str) -> None:
    context = click.get_current_context()
    for option in context.command.params:
        if option.name in names:
            source = context.get_parameter_source(str(option.name))
            if source is ParameterSource.COMMANDLINE:
                raise click.UsageError(f"{option.opts[0]} {why}.")


def _survey(orders: Sequence[Order], exhaustive: int, sampling: dict[str, Any]) -> None:
    for order in orders:
        _print(f"Random casts, {order}", survey.survey_attraction(order=order, **sampling))
        if sizes := range(3, exhaustive + 1):
            rows = [survey.count_attraction(size, order=order) for size in sizes]
            _print(f"Every possible cast, {order}", rows)
    click.echo("Steps are those before a cast settles; casts that cycle are not counted in them.")


def _print(title: str, rows: Sequence[survey.SurveyRow]) -> None:
    table = Table(title=title, title_justify="left", box=box.SIMPLE_HEAD)
    headings = ("people", "density", "casts", "mean\nsteps", "most\nsteps", "never\nsettle")
    for heading in (*headings, "share", "longest\nperiod"):
        table.add_column(heading, justify="right")
    for row in rows:
        table.add_row(
            str(row.size),
            "any" if row.density is None else f"{row.density:g}",
            f"{row.casts:,}",
            "-" if row.mean_steps is None else f"{row.mean_steps:.1f}",
            "-" if row.most_steps is None else str(row.most_steps),
            f"{row.cycling:,}",
            f"{row.cycle_share:.1%}",
            str(row.longest_period),
        )
    Console().print(table)
