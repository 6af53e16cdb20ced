"""`voidwreck serve`: the game in the browser."""

import threading
import webbrowser
from contextlib import closing, suppress
from pathlib import Path
from typing import Annotated

import platformdirs
import typer

from voidwreck.engine.errors import Refusal
from voidwreck.locales import translate


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="The port to listen on; 0 takes any free one.")
    ] = 1989,
    data: Annotated[
        Path | None,
        typer.Option(help="The folder of saved games.", show_default="your user data folder"),
    ] = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Do not open the game in a browser.")
    ] = False,
) -> None:
    """Serve the game and open it in the browser."""
    folder = data or platformdirs.user_data_path("voidwreck", appauthor=False)
    try:
        with suppress(KeyboardInterrupt):
            _run(host, port, folder, no_browser)
    except Refusal as error:
        typer.echo(str(error), err=True)
        raise typer.Exit(2 if error.notice.message == "server-bad-host" else 1) from None


def _run(host: str, port: int, folder: Path, no_browser: bool) -> None:
    # Imported here because they are slow to load and no other command needs them.
    from voidwreck.records.store import Store
    from voidwreck.server import guard, listening, pages
    from voidwreck.server.app import create_app
    from voidwreck.server.settings import Settings

    with listening.listen(host, port) as listener, closing(Store(folder, Settings)) as store:
        address = listening.address_of(listener)

        def announce() -> None:
            typer.echo(translate("server-listening", {"address": address}))
            typer.echo(translate("server-data", {"folder": str(folder)}), err=True)
            if not guard.is_loopback(listener.getsockname()[0]):
                typer.echo(translate("server-exposed"), err=True)
            if not pages.is_built():
                typer.echo(translate("server-no-page"), err=True)
            if not no_browser:
                # Some browsers return only when they are closed.
                threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

        listening.Server(create_app(store, host), announce).run([listener])
