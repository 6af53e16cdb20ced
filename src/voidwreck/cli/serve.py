"""`voidwreck serve`: the game in the browser."""

import threading
import webbrowser
from contextlib import closing, suppress
from pathlib import Path
from typing import Annotated

import platformdirs
import typer
from msgspec.structs import replace

from voidwreck.cli.output import BAD_CALL, BAD_FILE, fail
from voidwreck.engine.errors import Refusal
from voidwreck.locales import translate
from voidwreck.server.hosting import MOST_CONNECTIONS, MOST_GAMES, Hosting, checked_url, network_url

_BAD_CALLS = ("server-bad-host", "server-bad-url")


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
    url: Annotated[
        str | None,
        typer.Option(
            help="The address that friends reach, such as https://hulk.example.org. "
            "Always give it behind a proxy or a tunnel."
        ),
    ] = None,
    max_games: Annotated[
        int, typer.Option(min=1, help="The most games open at once.")
    ] = MOST_GAMES,
    max_connections: Annotated[
        int, typer.Option(min=1, help="The most browser tabs connected at once.")
    ] = MOST_CONNECTIONS,
) -> None:
    """Serve the game and open it in the browser."""
    folder = data or platformdirs.user_data_path("voidwreck", appauthor=False)
    try:
        url = None if url is None else checked_url(url)
        hosting = Hosting(
            host=host, url=url, most_games=max_games, most_connections=max_connections
        )
        with suppress(KeyboardInterrupt):
            _run(hosting, port, folder, no_browser)
    except Refusal as error:
        fail(str(error), BAD_CALL if error.notice.message in _BAD_CALLS else BAD_FILE)


def _run(hosting: Hosting, port: int, folder: Path, no_browser: bool) -> None:
    # Imported here because they are slow to load and no other command needs them.
    from voidwreck.records.store import Store
    from voidwreck.server import listening, pages
    from voidwreck.server.app import create_app
    from voidwreck.server.settings import Settings

    with (
        listening.listen(hosting.host, port) as listener,
        closing(Store(folder, Settings)) as store,
    ):
        address = opened = listening.address_of(listener)
        hosting = replace(hosting, url=hosting.url or network_url(*listener.getsockname()[:2]))
        app = create_app(store, hosting)
        key = f"#/key/{app.state.owner_key}"
        if not hosting.private:
            opened += key

        def announce() -> None:
            typer.echo(translate("server-listening", {"address": address}))
            typer.echo(translate("server-data", {"folder": str(folder)}), err=True)
            if not hosting.private:
                link = f"{hosting.url}/{key}" if hosting.url else opened
                typer.echo(translate("server-owner-link", {"link": link}))
            if not pages.is_built():
                typer.echo(translate("server-no-page"), err=True)
            if not no_browser:
                # Some browsers return only when they are closed.
                threading.Thread(target=webbrowser.open, args=[opened], daemon=True).start()

        listening.tune_process()
        listening.Server(app, announce).run([listener])
