"""A programmer's own player, named on the command line as MODULE:CLASS."""

import sys
from collections.abc import Callable
from functools import cache
from importlib import import_module
from random import Random

from voidwreck.engine.errors import VoidwreckError
from voidwreck.players.player import Player


def is_custom(name: str) -> bool:
    return ":" in name


@cache
def load_player(name: str) -> Callable[[Random], Player]:
    """This runs the module's code, so the name must never come from a file or a browser."""
    module, _, attribute = name.partition(":")
    if not attribute.isidentifier() or not all(map(str.isidentifier, module.split("."))):
        raise VoidwreckError(f"{name!r} is not MODULE:CLASS, such as my_module:MyPlayer.")
    if "" not in sys.path:
        sys.path.append("")  # the working folder, which an installed command does not search
    try:
        found = getattr(import_module(module), attribute, None)
    except ModuleNotFoundError as error:
        raise VoidwreckError(f"Cannot load {name}: there is no module {error.name!r}.") from None
    except Exception as error:
        raise VoidwreckError(f"Cannot load {name}: {type(error).__name__}: {error}") from None
    if found is None:
        raise VoidwreckError(f"Cannot load {name}: {module} has no {attribute}.")
    if not isinstance(found, type) or not callable(getattr(found, "choose", None)):
        raise VoidwreckError(f"Cannot load {name}: it is not a class with a method `choose`.")
    return found
