"""The ways in which the Marines can win, and their progress towards each."""

from typing import TYPE_CHECKING, Any, ClassVar

from msgspec import Struct

from voidwreck.engine.actions import tag_of

if TYPE_CHECKING:
    from voidwreck.rules.hulk.state import State


class Objective(Struct, frozen=True, tag=tag_of):
    kind: ClassVar[str]

    def __init_subclass__(cls) -> None:
        cls.kind = tag_of(cls.__name__)

    @property
    def rule(self) -> str:
        raise NotImplementedError

    @property
    def marks(self) -> dict[str, tuple[str, ...]]:
        """The zones that it names, by the role that they have on the board."""
        return {}

    @property
    def subject(self) -> str | None:
        """The unit or the kind of object that it is about, for a briefing to name."""
        return None

    def progress(self, state: Any) -> tuple[int, int]:
        """How much is done, and how much the Marines need."""
        raise NotImplementedError

    def is_lost(self, state: Any) -> bool:
        """Whether, being unmet, it can never be met."""
        return False

    def is_flawed(self, state: Any) -> bool:
        """Whether, being met, it earns only a draw."""
        return False


class Burn(Objective, frozen=True):
    """Set each of these zones on fire."""

    zones: tuple[str, ...]

    @property
    def rule(self) -> str:
        return f"classic.mission.{'suicide' if len(self.zones) == 1 else 'cleanse'}.victory"

    @property
    def marks(self) -> dict[str, tuple[str, ...]]:
        return {"target": self.zones}

    def progress(self, state: "State") -> tuple[int, int]:
        return len(state.burnt.intersection(self.zones)), len(self.zones)

    def is_lost(self, state: "State") -> bool:
        for piece in state.pieces.values():  # noqa: SIM110 - tested after every action
            if piece.shots and piece.unit.has_flamer:
                return False
        return True


class Kill(Objective, frozen=True):
    count: int

    @property
    def rule(self) -> str:
        return "classic.mission.exterminate.victory"

    def progress(self, state: "State") -> tuple[int, int]:
        return state.kills, self.count


class Blockade(Objective, frozen=True):
    """Have every entry area sealed, or a Marine close to it, at once."""

    @property
    def rule(self) -> str:
        return "classic.mission.exterminate.victory"

    def progress(self, state: "State") -> tuple[int, int]:
        close_to, marines = state.board.close_to, state.marine_squares
        held = [name for name, near in close_to.items() if near & marines or name in state.sealed]
        return len(held), len(close_to)


class Rescue(Objective, frozen=True):
    """Carry the C.A.T. off the map from a square of these zones."""

    exits: tuple[str, ...]

    @property
    def rule(self) -> str:
        return "classic.mission.rescue.victory"

    @property
    def marks(self) -> dict[str, tuple[str, ...]]:
        return {"exit": self.exits}

    def progress(self, state: "State") -> tuple[int, int]:
        return int(state.cat is not None and state.cat.rescued), 1

    def is_lost(self, state: "State") -> bool:
        return state.cat is None or state.cat.destroyed

    def is_flawed(self, state: "State") -> bool:
        return state.cat is not None and state.cat.damage > 0


class Escape(Objective, frozen=True):
    count: int
    exits: tuple[str, ...] = ()

    @property
    def rule(self) -> str:
        return "classic.mission.decoy.victory"

    @property
    def marks(self) -> dict[str, tuple[str, ...]]:
        return {"exit": self.exits}

    def progress(self, state: "State") -> tuple[int, int]:
        return state.escaped, self.count

    def is_lost(self, state: "State") -> bool:
        needed = self.count - state.escaped
        return len(state.marines) < needed and len(state.living_marines()) < needed


class Hold(Objective, frozen=True):
    """Survive this many rounds, keeping intact the duct, if any, on a zone's north wall."""

    rounds: int
    duct: str | None = None

    @property
    def rule(self) -> str:
        return "classic.mission.defend.victory"

    @property
    def marks(self) -> dict[str, tuple[str, ...]]:
        return {"protect": (self.duct,)} if self.duct else {}

    def progress(self, state: "State") -> tuple[int, int]:
        return min(state.rounds_ended, self.rounds), self.rounds
