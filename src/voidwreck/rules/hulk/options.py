"""What the players choose before a game. It is plain data, and is stored in the record."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

MOST_UNITS = 100

_Id: TypeAlias = Annotated[str, Meta(max_length=80)]
Force: TypeAlias = Annotated[tuple[_Id, ...], Meta(max_length=MOST_UNITS)]
"""The unit ids of one squad."""


class Variant(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    """The choices that change the mission itself."""

    rules: Literal["classic", "modern"] | None = None
    """The edition to play under, if not the mission's own."""
    forces: Annotated[tuple[Force | None, ...], Meta(max_length=100)] = ()
    """For each squad in order, the units that replace it; None keeps the mission's."""
    grey_knights: bool = False
    aliens: Literal["mission", "table", "grey-knights"] | None = None
    """None is whichever answers the Marines chosen."""
    grenades: bool = False
    ducts: Annotated[tuple[tuple[_Id, _Id], ...], Meta(max_length=100)] = ()
    """The two access squares of each added duct."""

    @property
    def customised(self) -> list[str]:
        """The options in use that only a rule set with a force builder knows."""
        return [n for n in Variant.__struct_fields__ if n != "rules" and getattr(self, n)]


class Options(Variant, frozen=True, kw_only=True):
    solo: bool = False
    """The solo tables run the aliens."""
    timer: bool = False
    novice: bool = False
    max_rounds: Annotated[int, Meta(ge=1)] | None = 60
