"""The further ways to win that the later editions' pieces allow."""

from typing import ClassVar

from voidwreck.rules.hulk.objectives import Objective
from voidwreck.rules.hulk.scenario import Scenario
from voidwreck.rules.hulk.terrain import ItemKind
from voidwreck.rules.hulk.units import ALIENS
from voidwreck.rules.modern.state import ModernState


class _Modern(Objective, frozen=True):
    family: ClassVar[str]
    """Which of the book's eight types it is."""

    @property
    def rule(self) -> str:
        return f"modern.objective.{self.family}"


class _Wrecking(_Modern, frozen=True):
    zones: tuple[str, ...]

    @property
    def marks(self) -> dict[str, tuple[str, ...]]:
        return {"wreck": self.zones}

    def standing(self, state: ModernState) -> tuple[int, int]:
        """How many breakable things the zones hold now, and how many they held."""
        squares = state.board.squares_of(self.zones)
        now, at_first = squares & state.breakable, squares & state.board.breakable
        return now.bit_count(), at_first.bit_count()


class Cleanse(_Modern, frozen=True):
    """Leave no enemy in play, and no blip in a finite stack."""

    family = "cleanse"

    def progress(self, state: ModernState) -> tuple[int, int]:
        in_play = [piece.value for piece in state.pieces.values() if piece.unit.seat == ALIENS]
        gone = len(state.aside) + len(state.aside_unseen)
        total = gone + len(state.pool) + len(in_play) - in_play.count(0)
        # A blip counts once it is off the board, but for one held back while any enemy lives.
        return (min(gone, total - 1) if in_play or state.pool else total), total


class Destroy(_Wrecking, frozen=True):
    """Wreck every tank, control and crate in these zones."""

    family = "destroy"

    def progress(self, state: ModernState) -> tuple[int, int]:
        standing, total = self.standing(state)
        return total - standing, total


class Seek(_Wrecking, frozen=True):
    """Wreck the one thing in these zones that hides the quarry. Nobody knows which it is."""

    family = "seek-and-destroy"

    def progress(self, state: ModernState) -> tuple[int, int]:
        return int(state.quarry_found), 1


class Protect(_Wrecking, frozen=True):
    """Keep at least one of the things in these zones standing for so many rounds."""

    family = "defend"
    rounds: int

    @property
    def marks(self) -> dict[str, tuple[str, ...]]:
        return {"protect": self.zones}

    def progress(self, state: ModernState) -> tuple[int, int]:
        held = min(state.rounds_ended, self.rounds)
        return (min(held, self.rounds - 1) if self.is_lost(state) else held), self.rounds

    def is_lost(self, state: ModernState) -> bool:
        return not (state.protected or state.board.squares_of(self.zones) & state.breakable)


class Slay(_Modern, frozen=True):
    """Kill so many of one species other than Genestealers."""

    family = "seek-and-destroy"
    unit: str
    count: int = 1

    @property
    def subject(self) -> str:
        return self.unit

    def progress(self, state: ModernState) -> tuple[int, int]:
        return state.slain.count(self.unit), self.count


class Operate(_Modern, frozen=True):
    """Use so many consoles."""

    family = "destroy"
    count: int

    def progress(self, state: ModernState) -> tuple[int, int]:
        return len(state.consoles_used), self.count


def _count(state: ModernState, kind: ItemKind, *fates: str | None) -> int:
    count = 0
    for item in state.items:
        if item.fate in fates and item.kind == kind:
            count += 1
    return count


class Retrieve(_Modern, frozen=True):
    """Take so many objects of one kind off the map: by an exit, a lift or the beacon."""

    object: ItemKind
    count: int = 1
    exits: tuple[str, ...] = ()

    @property
    def subject(self) -> str:
        return self.object

    @property
    def rule(self) -> str:
        return f"modern.objective.{'rescue' if self.object == 'survivor' else 'retrieve'}"

    @property
    def marks(self) -> dict[str, tuple[str, ...]]:
        return {"exit": self.exits}

    def progress(self, state: ModernState) -> tuple[int, int]:
        return _count(state, self.object, "out"), self.count

    def is_lost(self, state: ModernState) -> bool:
        return _count(state, self.object, None, "out") < self.count


class Poison(_Modern, frozen=True):
    """Attach so many canisters to the air pump."""

    family = "cleanse"
    count: int = 1

    def progress(self, state: ModernState) -> tuple[int, int]:
        return _count(state, "canister", "used"), self.count

    def is_lost(self, state: ModernState) -> bool:
        return _count(state, "canister", None, "used") < self.count


class Glands(_Modern, frozen=True):
    """Have an Apothecary recover the glands of so many dead Marines."""

    family = "retrieve"
    count: int

    def progress(self, state: ModernState) -> tuple[int, int]:
        return _count(state, "body", "used"), self.count

    def is_lost(self, state: ModernState) -> bool:
        for piece in state.pieces.values():  # noqa: SIM110 - tested after every action
            if "narthecium" in piece.unit.traits:
                return False
        return True


def has_protected(state: ModernState) -> bool:
    return any(
        isinstance(objective, Protect) and objective.progress(state)[0] == objective.rounds
        for objective in state.board.scenario.objectives
    )


def wants_glands(scenario: Scenario) -> bool:
    return any(isinstance(objective, Glands) for objective in scenario.objectives)
