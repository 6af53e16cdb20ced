"""The built page, served as static files."""

import mimetypes
from pathlib import Path

from starlette.responses import PlainTextResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Receive, Scope, Send

from voidwreck.locales import LANGUAGES, translate

PAGE = Path(__file__).parent / "page"

# Some systems map these wrongly or not at all, and browsers then refuse the file.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".woff2": "font/woff2"}


def is_built(folder: Path = PAGE) -> bool:
    return (folder / "index.html").is_file()


class _Files(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        # These are named by their content, so a guest on a slow link need never ask again.
        if Path(path).parts[:1] == ("assets",) and response.status_code == 200:
            response.headers["Cache-Control"] = "max-age=31536000, immutable"
        return response


class Page:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._files = _Files(directory=folder, html=True, check_dir=False)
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
