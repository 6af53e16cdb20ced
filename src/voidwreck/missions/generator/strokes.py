"""The moves of a designer's pencil. Each proposes one at random, which may well not fit."""

from collections.abc import Sequence
from random import Random

from voidwreck.engine.squares import Square, position
from voidwreck.missions.generator.sketch import (
    EAST,
    SOUTH,
    Port,
    Sketch,
    Step,
    Stroke,
    along,
    apart,
    sides,
)

LONGEST_LOOP = 30
_SHORTEST_LEG = 3
_NARROWEST_LOOP = 5
_DEPTHS = (3, 4, 5, 6, 6, 7, 7, 8, 8, 9)
_STEMS = (3, 3, 4, 4, 6, 7, 8, 9)
_SPURS = (1, 1, 4, 4, 5, 6, 7)
_TINES = (1, 1, 1, 4)
_PARTNERS_TRIED = 20


def staircase(rng: Random, head: Square, length: int, bends: int, lead: int) -> tuple[Square, ...]:
    """East, south and east again, so that no later loop can be a short cut.

    The first leg is at least `lead` long.
    """
    if not bends:
        return head, head + length * EAST
    drop = rng.randint(_SHORTEST_LEG, min(12, length - lead - 2 * _SHORTEST_LEG))
    first = length - drop if bends == 1 else rng.randint(lead, length - drop - _SHORTEST_LEG - 1)
    bend = head + first * EAST
    path = head, bend, bend + drop * SOUTH, head + (length - drop) * EAST + drop * SOUTH
    return path[: bends + 2]


def room(rng: Random, sketch: Sketch) -> Stroke | None:
    sites = sketch.room_sites
    return Stroke(rooms=(rng.choice(sites),)) if sites else None


def detour(rng: Random, sketch: Sketch, rooms: int, ports: Sequence[Port] = ()) -> Stroke | None:
    """A corridor that closes a loop, from one of these ports or any, with so many rooms on it."""
    first = rng.choice(ports or sketch.ports)
    for second in rng.choices(sketch.ports, k=_PARTNERS_TRIED):
        direct = apart(first.square, second.square)
        if _NARROWEST_LOOP <= direct <= LONGEST_LOOP // 2 and (path := _join(rng, first, second)):
            squares = along(path)
            inner = squares[4:-4]
            sites = [square for square in inner if square in (*path, inner[len(inner) // 2])]
            if len(squares) - 1 + direct <= LONGEST_LOOP and len(sites) >= rooms:
                return Stroke((path,), tuple(rng.sample(sites, rooms)))
    return None


def _ahead(port: Port, target: Square) -> int:
    (x, y), (to_x, to_y) = position(port.square), position(target)
    return (to_x - x if abs(port.step) == EAST else to_y - y) * (1 if port.step > 0 else -1)


def _join(rng: Random, first: Port, second: Port) -> tuple[Square, ...] | None:
    """Straight across, round one bend or round two."""
    out, back = _ahead(first, second.square), _ahead(second, first.square)
    abreast = first.square + first.step * out
    if first.step == second.step:
        depth = max(0, out) + rng.choice(_DEPTHS)
        bends = first.square + first.step * depth, second.square + second.step * (depth - out)
        return (first.square, *bends, second.square) if apart(*bends) >= _NARROWEST_LOOP else None
    if min(out, back) < _SHORTEST_LEG:
        return None
    if first.step != -second.step:
        return first.square, abreast, second.square
    return (first.square, second.square) if abreast == second.square else None


def spur(rng: Random, port: Port) -> Stroke:
    """One dead end, straight ahead."""
    return Stroke(((port.square, port.square + port.step * rng.choice(_SPURS)),))


def stretch(rng: Random, port: Port) -> Stroke:
    """A dead end made a little longer."""
    return Stroke(((port.square, port.square + port.step * rng.randint(1, 4)),))


def hook(rng: Random, port: Port) -> Stroke:
    """One dead end, round a corner."""
    return _branching(rng, port, [rng.choice(sides(port.step))], rng.choice(_SPURS))


def fork(rng: Random, port: Port) -> Stroke:
    """Two dead ends, off a T."""
    left, right = rng.sample(sides(port.step), 2)
    ways = [left, rng.choice((right, right, port.step))]
    return _branching(rng, port, ways, rng.choice(_TINES))


def trident(rng: Random, port: Port) -> Stroke:
    """Three dead ends, off a cross."""
    return _branching(rng, port, [port.step, *sides(port.step)], rng.choice(_TINES))


def _branching(rng: Random, port: Port, ways: list[Step], length: int) -> Stroke:
    hub = port.square + port.step * rng.choice(_STEMS)
    return Stroke(((port.square, hub), *((hub, hub + way * length) for way in ways)))


def berth(rng: Random, port: Port, length: int) -> Stroke:
    """A dead end whose last squares stay plain corridor, straight ahead or round a corner."""
    path, step = [port.square], port.step
    if rng.random() < 0.5:
        path.append(port.square + step * rng.choice(_STEMS[:6]))
        step = rng.choice(sides(step))
    end = path[-1] + step * (length + rng.choice((0, 0, 1)))
    return Stroke(((*path, end),), private=tuple(end - step * back for back in range(length)))


def closet(rng: Random, port: Port) -> Stroke:
    """A room with one way in."""
    centre = port.square + port.step * rng.choice((4, 4, 5, 6, 7))
    return Stroke(((port.square, centre),), (centre,))
