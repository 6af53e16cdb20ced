"""The built page, served as static files."""

import mimetypes
from pathlib import Path

from starlette.responses import PlainTextResponse
from starlette.staticfiles import StaticFiles
from starlette.types import Receive, Scope, Send

from voidwreck.locales import LANGUAGES, translate

PAGE = Path(__file__).parent / "page"

# Some systems map these wrongly or not at all, and browsers then refuse the file.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".woff2": "font/woff2"}


def is_built(folder: Path = PAGE) -> bool:
    return (folder / "index.html").is_file()


class Page:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._files = StaticFiles(directory=folder, html=True, check_dir=False)
        for suffix, kind in _TYPES.items():
            mimetypes.add_type(kind, suffix)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await send({"type": "websocket.close"})
        elif is_built(self._folder):
            await self._files(scope, receive, send)
        else:
            text = "\n\n".join(translate("server-no-page", {}, each) for each in LANGUAGES)
            await PlainTextResponse(text, 503)(scope, receive, send)
