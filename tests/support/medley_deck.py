"""A tiny random hulk, and places in it for whatever a medley needs."""

from string import ascii_uppercase

from voidwreck.engine.squares import AHEAD, level_of, position, square_at

MARGIN = 7
"""Room for a torpedo above and to the left."""


class NoRoom(Exception):
    pass


class Deck:
    """Floor, and the walls and squares that nothing has yet taken."""

    def __init__(self, rng, levels):
        self.rng, self.levels = rng, levels
        self.sections, self.marks, self.taken = {}, {}, set()
        self.letters = iter(ascii_uppercase)
        for level in range(levels):
            self._carve(level)

    @property
    def floor(self):
        return self.sections.keys()

    def _carve(self, level):
        rng, here = self.rng, [square_at(MARGIN + 3, MARGIN + 3, level)]
        for label in "abcdef"[: rng.randint(3, 6) - self.levels // 2]:
            start, way = rng.choice(here), rng.randrange(4)
            length, width = rng.choice([(3, 1), (4, 1), (5, 1), (6, 1), (3, 2), (3, 3)])
            for along in range(length):
                for across in range(width):
                    square = start + along * AHEAD[way] + across * AHEAD[way - 1]
                    if min(position(square)) >= MARGIN - 3 and square not in self.floor:
                        self.sections[square] = label
                        here.append(square)

    def pick(self, squares):
        if not (squares := sorted(squares)):
            raise NoRoom
        return self.rng.choice(squares)

    def spot(self, level=None):
        """A square of floor, now and then one that is taken: `check` says what may share."""
        shared = self.floor & self.taken - self.marks.keys() if self.rng.random() < 0.2 else None
        among = shared or self.floor - self.taken
        square = self.pick(s for s in among if level in (None, level_of(s)))
        self.taken.add(square)
        return square

    def zone(self, squares):
        letter = next(self.letters)
        self.marks |= dict.fromkeys(squares, letter)
        self.taken |= set(squares)
        return letter

    def patch(self, size):
        squares = [self.spot()]
        near = sorted(self.floor - self.taken, key=lambda s: self._apart(s, squares[0]))
        return squares + near[: size - 1]

    def _apart(self, one, other):
        (x, y), (u, v) = position(one), position(other)
        return level_of(one) != level_of(other), abs(x - u) + abs(y - v)

    def annex(self, shape, level=None, ways=AHEAD):
        """Walls that touch the floor only at the first, as steps (out, across) from it."""
        sites = [(s, w) for s in sorted(self.floor - self.taken) for w in ways]
        self.rng.shuffle(sites)
        for foot, way in sites:
            side = AHEAD[AHEAD.index(way) - 1]
            squares = [foot + way * (out + 1) + side * across for out, across in shape]
            around = {square + step for square in squares for step in (0, *AHEAD)} - {foot}
            clear = not around & (self.floor | self.taken)
            inside = all(min(position(square)) >= 1 for square in squares[:1] + squares[-1:])
            if clear and inside and level in (None, level_of(foot)) and self._on(foot, squares):
                self.taken |= set(squares)
                return foot, squares
        raise NoRoom

    def _on(self, foot, squares):
        return all(self._apart(foot, square) < (False, 12) for square in squares)

    def niche(self, mark=None):
        foot, (wall,) = self.annex([(0, 0)])
        self.taken |= {foot} if self.rng.random() < 0.7 else set()
        self.marks |= {wall: mark} if mark else {}
        return wall

    def stop(self, level, turbo, way):
        shape = [(0, 0), (1, 0), (2, 0), (1, 1), (2, 1)] + [(3, 0), (3, 1)] * turbo
        _, (gate, *cabin) = self.annex(shape, level, [way])
        self.sections |= {gate: "y"} | dict.fromkeys(cabin, "z")
        self.marks[gate] = "." if turbo else self.rng.choice("++++!")
        return gate, cabin

    def duct(self):
        for _ in range(30):
            start, way = self.pick(self.floor - self.taken), self.rng.randrange(4)
            out, along = AHEAD[way], AHEAD[way - 1]
            far = self.rng.randint(2, 4)
            tiles = [start + out, *(start + 2 * out + along * n for n in range(far + 1))]
            tiles.append(start + out + along * far)
            ends = {start, start + along * far}
            around = {tile + step for tile in tiles for step in (0, *AHEAD)}
            if around & self.floor == ends and not around & self.taken:
                self.marks |= dict.fromkeys(tiles, "~")
                self.taken |= {*tiles, *ends}
                return

    def tables(self):
        plan = dict.fromkeys(self.floor, ".") | self.marks
        return [
            {"plan": _drawn(plan, level), "sections": _drawn(self.sections, level)}
            for level in range(self.levels)
        ]


def _drawn(marks, level):
    width, height = map(
        max, zip(*(position(s) for s in marks if level_of(s) == level), strict=True)
    )
    rows = ([square_at(x, y, level) for x in range(width + 1)] for y in range(height + 1))
    return "\n".join("".join(marks.get(square, "#") for square in row) for row in rows)
