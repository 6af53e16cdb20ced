"""What `web/src/net/patches.ts` does for the page."""

from copy import copy

import msgspec


def _put(into, path, value):
    if not path:
        return value
    into = copy(into)
    into[path[0]] = _put(into[path[0]], path[1:], value)
    return into


class Restorer:
    """Reads one socket's messages in order, and makes their views whole again."""

    _seen = None

    def __call__(self, message):
        reply = msgspec.json.decode(message)
        if reply["type"] == "snapshot":
            self._seen = reply["status"]["view"]
        elif reply["type"] == "update":
            for part in (*reply["frames"], reply["status"]):
                for path, value in part["view"]:
                    self._seen = _put(self._seen, path, value)
                part["view"] = self._seen
        return reply
