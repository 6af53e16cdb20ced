"""Reading TOML, and finding the line of each value, which tomllib does not keep."""

import re
import tomllib
from collections.abc import Iterator
from typing import Any, NamedTuple

from voidwreck.missions.problems import KeyPath, Place, Report, quote

# tomllib recurses on brackets and is quadratic in dotted keys, so these are enforced first.
DEEPEST = 12
MOST_TOKENS = 20_000
_LONGEST_WORD = 100

# Atomic groups, because `(?:...)*+` matches wrongly before Python 3.11.5 (Debian 12 has 3.11.2).
_TOKEN = re.compile(
    r"""
      (?P<skip>   [ \t\xa0\u202f]+ | \#[^\n]* )
    | (?P<end>    \n (?>(?:[ \t\n]+ | \#[^\n]*)*) )
    | (?P<block>  '''(?>(?:[^']+|'(?!''))*)'{3,5} | \"""(?>(?:[^"\\]+|\\.|"(?!""))*)"{3,5} )
    | (?P<open>   ''' | \""" )
    | (?P<string> '[^'\n]*+'? | "(?>(?:[^"\\\n]+|\\[^\n])*)"? )
    | (?P<mark>   [\[\]{}=,.] )
    | (?P<word>   [^\[\]{}=,.\#'" \t\n\xa0\u202f]+ )
    """,
    re.VERBOSE | re.DOTALL,
)
_POSITION = re.compile(r" \(at (?:line (\d+), column (\d+)|end of document)\)$")
_CAUSES = (
    ("Invalid value", "syntax-value"),
    ("Cannot overwrite", "syntax-twice"),
    ("Cannot declare", "syntax-twice"),
    ("Duplicate", "syntax-twice"),
    ("Unclosed", "syntax-unclosed"),
    ("Expected '='", "syntax-statement"),
    ("Invalid statement", "syntax-statement"),
    ("Illegal character '\\n'", "syntax-quote"),
    ("Unterminated string", "syntax-quote"),
)


class Token(NamedTuple):
    kind: str
    text: str
    line: int
    column: int


def read_toml(text: str, report: Report) -> dict[str, Any]:
    """Parse the text, and tell the report where each value stands."""
    locator = _Locator(list(_tokens(text, report)), report)
    locator.document()
    # TOML has no use for the no-break spaces that word processors put between words.
    text = _TOKEN.sub(lambda m: " " * len(m[0]) if m.lastgroup == "skip" else m[0], text)
    # [[squad]] and [[Squad]] must make one list, in the order of the file.
    lines = text.split("\n")
    for line in locator.headings:
        lines[line - 1] = lines[line - 1].lower()
    try:
        return tomllib.loads("\n".join(lines))
    except tomllib.TOMLDecodeError as error:
        detail, place = str(error), Place(text.count("\n"))
        if position := _POSITION.search(detail):
            detail = detail[: position.start()]
            if position[1]:
                place = Place(int(position[1]), int(position[2]))
        cause = next((cause for start, cause in _CAUSES if detail.startswith(start)), "syntax")
        raise report.fatal(place, cause, detail=quote(detail, 100)) from None


def has_comments(text: str) -> bool:
    between = (m[0] for m in _TOKEN.finditer(text) if m.lastgroup in ("skip", "end"))
    return any("#" in gap for gap in between)


def _tokens(text: str, report: Report) -> Iterator[Token]:
    line, line_start, depth, dots = 1, 0, 0, 0
    for count, match in enumerate(_TOKEN.finditer(text)):
        token = Token(match.lastgroup or "", match[0], line, match.start() - line_start + 1)
        if token.kind == "mark":
            depth = max(0, depth + (token.text in "[{") - (token.text in "]}"))
            dots = dots + 1 if token.text == "." else 0
        if token.kind == "open":
            raise report.fatal(Place(line, token.column), "syntax-quote")
        if depth > DEEPEST or count > MOST_TOKENS:
            raise report.fatal(Place(line), "too-complex")
        if token.kind == "word" and len(token.text) > _LONGEST_WORD:
            raise report.fatal(Place(line, token.column), "long-word", word=quote(token.text))
        if dots > DEEPEST:
            # More likely a row of a plan that has lost its quotes than a key.
            raise report.fatal(Place(line), "syntax-statement")
        if token.kind != "skip":
            yield token
        if "\n" in token.text:
            line += token.text.count("\n")
            line_start, dots = match.start() + token.text.rindex("\n") + 1, 0


class _Locator:
    """Walks any tokens to their end; the places only matter if tomllib accepts them too."""

    def __init__(self, tokens: list[Token], report: Report) -> None:
        self._ahead = tokens[::-1]
        self._places = report.places
        self._last_index: dict[KeyPath, int] = {}
        self.headings: set[int] = set()

    def document(self) -> None:
        table: KeyPath = ()
        while self._ahead:
            line = self._ahead[-1].line
            if self._take("["):
                self.headings.add(line)
                table = self._heading(line)
            elif self._ahead[-1].kind in ("word", "string"):
                self._pair(table)
            else:
                self._ahead.pop()

    def _take(self, mark: str) -> bool:
        found = bool(self._ahead) and self._ahead[-1].text == mark
        if found:
            self._ahead.pop()
        return found

    def _key(self, path: KeyPath) -> KeyPath:
        while self._ahead and self._ahead[-1].kind in ("word", "string"):
            token = self._ahead.pop()
            if path in self._last_index:
                path = (*path, self._last_index[path])
            path = (*path, token.text.strip("'\"").strip().lower())
            self._places.setdefault(path, Place(token.line))
            if not self._take("."):
                break
        return path

    def _heading(self, line: int) -> KeyPath:
        repeated = self._take("[")
        path = self._key(())
        if repeated:
            self._last_index[path] = self._last_index.get(path, -1) + 1
            path = (*path, self._last_index[path])
            self._places[path] = Place(line)
        return path

    def _pair(self, table: KeyPath) -> None:
        path = self._key(table)
        if self._take("=") and self._ahead:
            self._value(path)

    def _value(self, path: KeyPath) -> None:
        token = self._ahead.pop()
        self._places[path] = Place(token.line)
        if token.kind == "block":
            # Where the text itself starts, so that a square of a plan can be pointed at.
            if token.text[3] == "\n":
                self._places[*path, "text"] = Place(token.line + 1, 1)
            else:
                self._places[*path, "text"] = Place(token.line, token.column + 3)
        elif token.text in ("[", "{"):
            self._items(path, token.text == "[")

    def _items(self, path: KeyPath, is_list: bool) -> None:
        index = 0
        while self._ahead and not (self._take("]") or self._take("}")):
            if self._take(","):
                index += 1
            elif is_list and self._ahead[-1].kind != "end":
                self._value((*path, index))
            elif self._ahead[-1].kind in ("word", "string"):
                self._pair(path)
            else:
                self._ahead.pop()
