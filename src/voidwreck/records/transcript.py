"""The record of an unfinished game that may be handed to one of its players."""

from voidwreck.engine.dice import seed_hash
from voidwreck.records.film import Film
from voidwreck.records.game import Game, setup_of
from voidwreck.records.record import Transcript
from voidwreck.records.replay import Replay


def transcript_of(game: Game, seat: str | None) -> Transcript:
    """Built up from what the seat was shown, like a view. None is the public."""
    setup, film = setup_of(game), Film(Replay.of(game), seat)
    chapters = list(map(film.chapter, range(len(film))))
    return Transcript(setup.mission, setup.options, seat, seed_hash(setup.seed), chapters)
