"""What the rules tell the players: a message id, its arguments and the rule behind it."""

from typing import Any, Literal, TypeAlias

from msgspec import Struct

Args: TypeAlias = dict[str, Any]
Json: TypeAlias = dict[str, Any]
Pool: TypeAlias = tuple[int, ...]


class Notice(Struct, frozen=True):
    """A message of the locale files, with the id of its rule if it has one."""

    message: str
    args: Args = {}
    rule: str | None = None

    def plain(self) -> Json:
        args = {key: v.copy() if type(v) is list else v for key, v in self.args.items()}
        return {"message": self.message, "args": args, "rule": self.rule}


class Secret(Struct, frozen=True):
    """Arguments of an event that only one seat may know."""

    seat: str
    args: Args


class Event(Notice, frozen=True, gc=False, tag="event", omit_defaults=True):
    dice: tuple[Pool, ...] = ()
    secret: Secret | None = None
    reveals: bool = False
    """It makes a secret known, so it cannot be taken back."""

    def told_to(self, seat: str | None) -> Json:
        """The event as a seat knows it. Its private form is the message id plus "-own"."""
        told = self.plain()
        told["dice"] = [list(pool) for pool in self.dice]
        if self.secret is not None and self.secret.seat == seat:
            told["message"] += "-own"
            told["args"] |= self.secret.args
        return told


class Outcome(Struct, frozen=True):
    result: Literal["win", "draw", "unfinished"]
    winner: str | None
    reason: Notice

    def plain(self) -> Json:
        return {"result": self.result, "winner": self.winner, "reason": self.reason.plain()}
