"""Where each square of a mission lies in the arrays."""

from voidwreck.engine.events import Json
from voidwreck.engine.squares import level_of, parse_square, position


class Places:
    """The map's bounding box, entry areas included, with its levels one beneath another."""

    def __init__(self, board: Json) -> None:
        terrain = board.get("terrain") or {}
        entries = [*board["entries"], *terrain.get("airlocks", ())]
        self.areas: dict[str, str] = {entry["id"]: entry["area"] for entry in entries}
        names = [name for section in board["sections"] for name in section]
        names += self.areas.values()
        names += (name for duct in terrain.get("ducts", ()) for name in duct)
        names += (name for dock in terrain.get("docks", ()) for name in dock["squares"])
        names += (console["square"] for console in terrain.get("consoles", ()))
        columns, rows = zip(*(position(parse_square(name)) for name in names), strict=True)
        # A margin, since a blow or a shot can be aimed at a wall.
        self._left, self._top = min(columns) - 1, min(rows) - 1
        self._deck = max(rows) + 2 - self._top
        self.width: int = max(columns) + 2 - self._left
        self.height: int = self._deck * (1 + max(level_of(parse_square(name)) for name in names))

    def cell(self, name: str) -> tuple[int, int]:
        """Its row and column."""
        square = parse_square(name)
        x, y = position(square)
        return level_of(square) * self._deck + y - self._top, x - self._left

    def of_piece(self, piece: Json) -> str | None:
        """Its square, or that of its area; None while it waits to be placed."""
        square: str | None = piece["square"]
        return square or self.areas.get(piece["entry"])
