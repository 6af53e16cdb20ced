"""What the replay viewer is sent. It reads a game's own copy from the store, never the live one."""

import threading
from functools import cached_property, lru_cache
from hashlib import sha256
from typing import Any

import msgspec

from voidwreck.engine.dice import seed_hash
from voidwreck.engine.events import Json
from voidwreck.engine.table import Rules
from voidwreck.missions import Mission, mission_card
from voidwreck.players import LEVELS, can_play
from voidwreck.records import Game
from voidwreck.records.debrief import debrief
from voidwreck.records.film import EVERYTHING, Film, Heading
from voidwreck.records.record import Chapter, Transcript
from voidwreck.records.replay import Replay, open_setup
from voidwreck.records.store import Store
from voidwreck.server.access import Access, Denied
from voidwreck.server.settings import GUEST, HUMAN, SOLO, Settings

PUBLIC = "public"
GAMES_KEPT = 4
TRANSCRIPTS_KEPT = 4


def casting(game: Game) -> dict[str, list[str]]:
    """Who could take each seat of this game, if it went on."""
    rules = game.table.rules
    people = [HUMAN] if rules.automatic else [HUMAN, GUEST]
    anyone = [*people, *(name for name in LEVELS if can_play(name, rules.name))]
    return {seat: [SOLO] if seat in rules.automatic else anyone for seat in game.seats}


def _programme(mission: Mission, rules: Rules[Any], headings: list[Heading]) -> Json:
    card = mission_card(mission, rules)
    return {"mission": card, "catalogue": rules.catalogue(), "chapters": headings}


def _check_chapter(number: int, count: int) -> None:
    if not 0 <= number < count:
        raise Denied("replay-no-chapter", 404)


class Screening:
    """A stored game, as it stood when it was loaded."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._replay = Replay.of(game)
        self.film = lru_cache(lambda eyes: Film(self._replay, None if eyes == PUBLIC else eyes))

    def allowed(self, access: Access) -> list[str]:
        """The eyes that a visitor may look through, the default first."""
        if self.game.outcome is None:
            return [access.viewer or PUBLIC]
        return [EVERYTHING, *self.game.seats, PUBLIC]

    def programme(self, access: Access, wanted: str | None) -> Json:
        game, eyes = self.game, self._eyes(access, wanted)
        outcome = game.outcome
        return _programme(game.mission, game.table.rules, self.film(eyes).headings()) | {
            "eyes": eyes,
            "choices": self.allowed(access),
            "outcome": outcome and outcome.plain(),
            "casting": casting(game) if outcome and access.owner else None,
            "seats": access.listing.settings.seats,
        }

    def chapter(self, access: Access, wanted: str | None, number: int) -> Chapter:
        film: Film = self.film(self._eyes(access, wanted))
        _check_chapter(number, len(film))
        return film.chapter(number)

    def require_over(self) -> None:
        if self.game.outcome is None:
            raise Denied("replay-not-over", 409)

    @cached_property
    def summary(self) -> Json:
        self.require_over()
        table, seeds = self.game.table, self._replay.seeds
        return msgspec.structs.asdict(debrief(self.film(EVERYTHING))) | {
            "rounds": table.rules.length(table.state),
            "seed": seeds.own,
            "hash": seed_hash(seeds.own),
            "branched": bool(seeds.origins),
        }

    def _eyes(self, access: Access, wanted: str | None) -> str:
        allowed = self.allowed(access)
        if wanted is not None and wanted not in allowed:
            raise Denied("replay-eyes", 403)
        return wanted or allowed[0]


def export_kind(game: Game, access: Access) -> str:
    """The whole record is "spoiling" while a computer's secrets and the dice to come are in it."""
    if game.outcome is not None:
        return "whole"
    alone = access.seats and not access.listing.settings.against_person
    return "spoiling" if alone else "partial"


class Showing:
    """An imported history of one seat."""

    def __init__(self, transcript: Transcript) -> None:
        self._chapters = transcript.history
        frames = ([frame.events for frame in chapter.frames] for chapter in self._chapters)
        setup = open_setup(transcript.mission, transcript.options)
        eyes = transcript.seat or PUBLIC
        self.programme = _programme(*setup, list(map(Heading.of, frames))) | {
            "eyes": eyes,
            "choices": [eyes],
            "outcome": None,
            "casting": None,
            "seats": dict.fromkeys(setup[1].seats, HUMAN),
        }

    def chapter(self, number: int) -> Chapter:
        _check_chapter(number, len(self._chapters))
        return self._chapters[number]


class Cinema:
    """The few games being watched, so that scrubbing loads none twice."""

    def __init__(self, store: Store[Settings]) -> None:
        self._store = store
        self._loaded = lru_cache(GAMES_KEPT)(self._load)
        self._showings: dict[str, Showing] = {}
        self._lock = threading.Lock()

    def screening(self, access: Access) -> Screening:
        listing = access.listing
        if listing.settings.in_lobby:
            raise Denied("replay-not-begun", 409)
        return self._loaded(listing.id, listing.updated, listing.settings.number)

    def show(self, transcript: Transcript) -> str:
        """It stays in memory only, for there is no game to store."""
        showing = Showing(transcript)
        name = sha256(msgspec.json.encode(transcript)).hexdigest()[:16]
        with self._lock:
            self._showings.pop(name, None)
            self._showings[name] = showing
            if len(self._showings) > TRANSCRIPTS_KEPT:
                del self._showings[next(iter(self._showings))]
        return name

    def showing(self, name: str) -> Showing:
        if (found := self._showings.get(name)) is None:
            raise Denied("replay-import-again", 404)
        return found

    def _load(self, id: str, *version: object) -> Screening:
        if (loaded := self._store.load(id)) is None:
            raise Denied("record-store-no-game", 404)
        return Screening(loaded.game)
