"""The `voidwreck` command: a module for each of its commands."""

import io
import sys
from typing import Annotated

import typer

from voidwreck import __version__
from voidwreck.cli import check, generate, missions, odds, replay, report, serve, simulate

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(serve.serve)
app.command()(missions.missions)
app.command()(check.check)
app.command()(generate.generate)
app.command()(simulate.simulate)
app.command()(report.report)
app.command()(replay.replay)
app.command()(odds.odds)

_OWN_OPTIONS = ("-h", "--help", "--version")


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"voidwreck {__version__}")
        raise typer.Exit


@app.callback()
def voidwreck(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version and exit.")
    ] = False,
) -> None:
    """An unofficial Space Hulk. With no command, it serves the game."""


def main() -> None:
    # A title in another script must not crash a terminal that cannot show it.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    args = sys.argv[1:]
    if not args or (args[0].startswith("-") and args[0] not in _OWN_OPTIONS):
        args = ["serve", *args]
    app(args, prog_name="voidwreck")
