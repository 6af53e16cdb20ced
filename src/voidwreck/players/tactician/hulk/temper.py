"""How a script leans in one phase. The tactician keeps an even temper; the planner tries others."""

from typing import NamedTuple


class Temper(NamedTuple):
    haste: float = 1.0
    """What the Marines' pace is multiplied by."""
    thrift: float = 1.0
    """Likewise, the worth of a command point that is kept for a reaction."""
    fuel: float = 1.0
    """Likewise, the price of a flamer shot."""
    zeal: float = 1.0
    """Likewise, the worth of a kill."""
    dash: float = 1.0
    """Likewise, a key Marine's own pace. Above 1, he waits for no escort."""
    rush: bool | None = None
    """Whether the aliens go in whatever their numbers, or hold back; None to judge by those."""
    stealth: float = 0.0
    """What an alien's life is worth in a rush, if it cannot strike this turn."""
    victim: str | None = None
    """The Marine whom the aliens want most."""


EVEN = Temper()
