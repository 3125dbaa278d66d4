"""The `socialsim` command. It loads only the subcommand that is asked for."""

import importlib
import io
import pkgutil
import sys
import warnings
from typing import Any

import click

from socialsim.cli import commands
from socialsim.inputs.errors import SocialSimError
from socialsim.outputs.wording import printable


class _BadInput(click.ClickException):
    exit_code = 2


def _show_warning(message: Warning | str, *_place: object, **_more: object) -> None:
    # A progress bar takes over sys.stderr, so that such a line appears above it.
    print(f"Warning: {printable(message, spelled_out=True)}", file=sys.stderr)


class _Commands(click.Group):
    def main(self, *args: Any, **options: Any) -> Any:
        # Windows gives redirected output a code page, which has no room for most people's names.
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                encoding = stream.encoding if stream.isatty() else "utf-8"
                stream.reconfigure(encoding=encoding, errors="backslashreplace")
        return super().main(*args, **options)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        # An error may show the command again, with an option added.
        ctx.meta["arguments"] = list(args)
        return super().parse_args(ctx, args)

    def _modules(self) -> dict[str, str]:
        # A trailing underscore lets a module stand for a keyword, such as `import`.
        return {
            found.name.rstrip("_"): found.name for found in pkgutil.iter_modules(commands.__path__)
        }

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(self._modules())

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        module = self._modules().get(cmd_name)
        if module is None:
            return None
        command: click.Command = importlib.import_module(f"{commands.__name__}.{module}").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            with warnings.catch_warnings():
                warnings.showwarning = _show_warning
                return super().invoke(ctx)
        except SocialSimError as error:
            # A message may hold names from a file, as when it lists the choices.
            lines = str(error).expandtabs().split("\n")
            text = "\n".join(printable(line, spelled_out=True) for line in lines)
            raise _BadInput(text) from error


@click.group("socialsim", cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="socialsim")
def main() -> None:
    """Give game characters a social life: play a scene, record it, or study it."""
