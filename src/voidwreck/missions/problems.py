"""What is wrong with a mission file, and where."""

from collections.abc import Collection, Iterable
from difflib import get_close_matches
from typing import Any, NamedTuple, TypeAlias

from voidwreck.engine.errors import VoidwreckError
from voidwreck.engine.events import Notice
from voidwreck.locales import render

KeyPath: TypeAlias = tuple[str | int, ...]
"""The lower-case keys and the list indexes that lead to a value."""

MOST_PROBLEMS = 50
_LONGEST_QUOTE = 40


class Problem(Notice, frozen=True, kw_only=True):
    """Lines and columns count from 1. A problem with the file as a whole has neither."""

    line: int | None = None
    column: int | None = None
    path: KeyPath = ()
    square: str | None = None
    """For a problem in a drawing."""

    def describe(self, file: str, language: str = "en") -> str:
        place = ":".join(str(part) for part in (file, self.line, self.column) if part)
        return f"{place}: {render(self, language)}"


class MissionError(VoidwreckError):
    """A mission cannot be used. Its text has one `file:line: cause` for each problem."""

    def __init__(self, file: str, problems: Iterable[Problem]) -> None:
        self.file = file
        self.problems = tuple(problems)
        super().__init__(self.describe())

    def describe(self, language: str = "en") -> str:
        return "\n".join(problem.describe(self.file, language) for problem in self.problems)

    def __reduce__(self) -> tuple[Any, ...]:
        # Worker processes send their exceptions home by pickling them.
        return MissionError, (self.file, self.problems)


class Place(NamedTuple):
    line: int | None = None
    column: int | None = None
    path: KeyPath = ()
    square: str | None = None


class Report:
    """Gathers the problems of one file, so that its author sees them together."""

    def __init__(self, file: str) -> None:
        self.file = file
        self.places: dict[KeyPath, Place] = {}
        self.problems: list[Problem] = []
        self.warnings: list[Problem] = []
        self.withheld: frozenset[str] = frozenset()
        """The words that only a file with other rules may use."""

    def add(self, where: KeyPath, cause: str, /, **args: str | int) -> None:
        """Note a problem with a value, or else with the nearest table around it."""
        self.add_at(self._line_of(where), cause, **args)

    def relay(self, where: KeyPath, notice: Notice) -> None:
        """Note what the rules object to, in their own words."""
        place = self._line_of(where)._asdict()
        self._note(Problem(notice.message, notice.args, notice.rule, **place))

    def missing(self, where: KeyPath, key: str) -> None:
        """Note that a table needs a key, unless it has one whose value was refused."""
        if (*where, key) not in self.places:
            self.add(where, "missing-key", key=key)

    def warn(self, where: KeyPath, cause: str, /, **args: str | int) -> None:
        """Note what is allowed, but probably not meant."""
        self.warnings.append(
            Problem(f"warning-{cause}", {**args}, **self._line_of(where)._asdict())
        )

    def _line_of(self, where: KeyPath) -> Place:
        known = where
        while known and known not in self.places:
            known = known[:-1]
        return Place(self.places[known].line if known else 1, path=where)

    def add_at(self, place: Place, cause: str, /, **args: str | int) -> None:
        self._note(_problem(place, cause, args))

    def _note(self, problem: Problem) -> None:
        if len(self.problems) == MOST_PROBLEMS:
            raise self.fatal(Place(), "more")
        self.problems.append(problem)

    def fatal(self, place: Place, cause: str, /, **args: str | int) -> MissionError:
        """The error to raise for a problem that leaves nothing more to check."""
        return MissionError(self.file, [*self.error().problems, _problem(place, cause, args)])

    def error(self) -> MissionError:
        in_order = sorted(self.problems, key=lambda found: (found.line or 0, found.column or 0))
        return MissionError(self.file, in_order)

    def rename(self, written: KeyPath, meant: KeyPath) -> None:
        """Let what lies under one path be found under another."""
        for path, place in list(self.places.items()):
            if path[: len(written)] == written:
                self.places[meant + path[len(written) :]] = place

    def known(self, where: KeyPath, word: str, valid: Collection[str]) -> str | None:
        """The id that was meant, if that is plain even from a mistake."""
        name = word.strip().lower()
        return name if name in valid else self.misspelt(where, "unknown-word", word, valid)

    def misspelt(self, where: KeyPath, cause: str, word: str, valid: Iterable[str]) -> str | None:
        """Note an unknown word, and return the valid one that was probably meant."""
        if word.strip().lower() in self.withheld:
            self.add(where, "needs-modern", word=quote(word))
            return None
        choices = [choice for choice in valid if choice not in self.withheld]
        meant = nearest(word, choices)
        if meant is None:
            self.add(where, cause, word=quote(word), hint="choices", valid=", ".join(choices))
        else:
            self.add(where, cause, word=quote(word), hint="nearest", valid=meant)
        return meant


def nearest(word: str, valid: Iterable[str], cutoff: float = 0.6) -> str | None:
    matches = get_close_matches(word[:_LONGEST_QUOTE].lower(), list(valid), 1, cutoff)
    return matches[0] if matches else None


def quote(word: str, longest: int = _LONGEST_QUOTE) -> str:
    """An author's word, made short and safe to print on a terminal."""
    shown = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in word[:longest])
    return shown + "…" * (len(word) > longest)


def _problem(place: Place, cause: str, args: dict[str, Any]) -> Problem:
    return Problem(f"problem-{cause}", args, **place._asdict())
