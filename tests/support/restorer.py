"""What `web/src/net/restorer.ts` does for the page."""

import msgspec


def applied(value, change):
    """What the page does with a frame's change."""
    if isinstance(change, list):
        return change[0]
    if isinstance(value, list):
        return [
            applied(old, change[str(i)]) if str(i) in change else old for i, old in enumerate(value)
        ]
    changed = {key: applied(value.get(key), part) for key, part in change.items() if part != []}
    return {key: old for key, old in value.items() if key not in change} | changed


class Restorer:
    """Reads one socket's messages in order, and makes their views whole again."""

    _seen = None

    def __call__(self, message):
        reply = msgspec.json.decode(message)
        if reply["type"] == "snapshot":
            self._seen = reply["status"]["view"]
        elif reply["type"] == "update":
            for part in (*reply["frames"], reply["status"]):
                part["view"] = self._seen = applied(self._seen, part["view"])
        return reply
