"""One game as the frames that the report's viewer plays: what a spectator saw change."""

from collections.abc import Callable, Iterator

from voidwreck.engine.events import Json, Notice
from voidwreck.engine.history import History, moments
from voidwreck.lab.simulation import Match
from voidwreck.records import Game


def film(match: Match, number: int, words: Callable[[Notice], str]) -> list[Json]:
    """Played afresh from its seed. Each frame holds its log, and only what has changed."""
    game, frames, shown = match.start(number), [], dict[str, Json]()
    for since in _moments_played(match, game, number):
        events = [event for moment in moments(game.history, since) for event in moment.events]
        if not events:
            continue
        lines = [[words(event), *map(list, event.dice)] for event in events]
        picture = _picture(game.view(), words)
        changes = {key: _changes(shown.get(key, {}), now) for key, now in picture.items()}
        frames.append({"lines": lines} | {key: value for key, value in changes.items() if value})
        shown = picture
    return frames


def _moments_played(match: Match, game: Game, number: int) -> Iterator[History]:
    """Before the first action and after each, the history as it last was."""
    yield None
    since = game.history
    for _ in match.moves(game, number):
        yield since
        since = game.history


def _picture(view: Json, words: Callable[[Notice], str]) -> dict[str, Json]:
    squares = {name: "floor" for section in view["board"]["sections"] for name in section}
    squares |= {name: state for name, state in view["doors"].items() if state != "destroyed"}
    squares |= dict.fromkeys(view.get("flames", ()), "flames")
    pieces = {
        piece["id"]: [
            piece["square"],
            piece["facing"],
            piece["seat"],
            words(Notice("report-piece", {"piece": piece["id"]})),
        ]
        for piece in view["pieces"]
        if piece["square"]
    }
    return {"squares": squares, "pieces": pieces}


def _changes(before: Json, now: Json) -> Json:
    """None stands for what has gone."""
    gone = dict.fromkeys(key for key in before if key not in now)
    return gone | {key: value for key, value in now.items() if before.get(key) != value}
