"""What needs an optional package, imported only when it is asked for."""

import os
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from voidwreck.engine.errors import VoidwreckError

if TYPE_CHECKING:
    from voidwreck.lab.learning.environment import Environment


def environment(
    mission: str | os.PathLike[str],
    options: Mapping[str, Any] | None = None,
    render_mode: str | None = None,
) -> "Environment":
    """A PettingZoo AEC environment for a classic or modern mission."""
    try:
        from voidwreck.lab.learning.environment import Environment
    except ImportError as error:
        missing = f"The environment needs {error.name}: install Voidwreck's extra `rl`."
        raise VoidwreckError(missing) from None
    return Environment(mission, options, render_mode)
