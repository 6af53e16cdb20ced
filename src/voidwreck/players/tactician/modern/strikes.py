"""The attacks open to a Marine from where he stands, and what each is worth."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from voidwreck.engine.grid import Mask
from voidwreck.engine.squares import Square, span
from voidwreck.players.tactician.modern import odds, routes
from voidwreck.players.tactician.modern.hunt import is_quarry
from voidwreck.rules.hulk import cat
from voidwreck.rules.hulk.actions import Assault, Flame, Shoot
from voidwreck.rules.hulk.shooting import misses_at
from voidwreck.rules.hulk.state import Piece
from voidwreck.rules.hulk.units import Weapon
from voidwreck.rules.modern import actions, aiming, assault, blasts, guns
from voidwreck.rules.modern.state import ModernState
from voidwreck.rules.modern.units import WEAPONS

# All worths are in Marines.
KILL = 0.14
QUARRY = 1.5
OBJECTIVE = 8.0
AMMUNITION = {"bolts": 0.02, "blast": 0.04, "flames": 0.16}
"""What one counted shot is worth keeping."""
BURSTS = 1 / 36
OVERHEATS = 1 / 6
"""What each plasma shot after the first adds to the chance that the cannon explodes."""


class Strike(NamedTuple):
    kind: Any
    fields: tuple[Square, ...]
    price: int
    gain: float
    """Apart from the danger that it removes."""
    kills: dict[str, float]
    """The chance for each alien."""
    fire: Mask = 0
    repeats: bool = False


def bounty(state: ModernState, alien: Piece) -> float:
    if is_quarry(state, alien.unit.id):
        return QUARRY
    return KILL * odds.size_of(alien) * (1 + ("hard-to-kill" in alien.unit.traits))


def strikes(
    state: ModernState, posed: Piece, closed: Mask, things: dict[Mask, float]
) -> list[Strike]:
    """`posed` may be anywhere that he could walk to. `things` prices what he wants broken."""
    board, unit = state.board, posed.unit
    if posed.burdened or posed.entry:
        return []
    own = board.bit.get(state.pieces[posed.id].square, 0)
    screens = (state.occupied & ~state.wolf_squares & ~own) | closed | state.flames | state.blocked
    seen = board.cone(posed.square, posed.facing).seen(screens)
    found = list(_blows(state, posed, things))
    if not (seen & (odds.enemies(state) | sum(things)) or (unit.has_flamer and board.targets)):
        return found
    arms: list[tuple[Any, Weapon]] = []
    if unit.weapon and posed.can_fire:
        kind = {"bolts": Shoot, "flames": Flame, "blast": actions.Plasma}[unit.weapon.fire]
        arms.append((kind, unit.weapon))
    if unit.launcher and posed.shots:
        if unit.launcher.fire == "bolts":
            arms += [(actions.Krak, unit.launcher), (actions.Frag, WEAPONS["cyclone-frag"])]
        else:
            arms.append((actions.Grenade, unit.launcher))
    cone = board.cone(posed.square, posed.facing)
    for kind, weapon in arms:
        arc = seen & (cone.wedge_within(weapon.reach) if weapon.reach else cone.wedge)
        if weapon.nearest > 1:
            arc &= ~cone.wedge_within(weapon.nearest - 1)
        if weapon.fire == "bolts":
            found += _shots(state, posed, kind, weapon, arc, things)
        else:
            found += _blasts(state, posed, kind, weapon, arc & ~closed & ~state.blocked)
    return found


def _blows(state: ModernState, posed: Piece, things: dict[Mask, float]) -> Iterator[Strike]:
    board = state.board
    for square in (posed.ahead, *board.openings.get(posed.square, ())):
        bit = board.grid.floor.get(square, 0)
        if bit & state.figure_squares:
            alien = state.pieces[state.at[square]]
            kills, dies = odds.fight(posed.unit, alien.unit, True, alien.ahead == posed.square)
            if posed.psi > 2:
                kills, dies = kills + dies * 0.8, dies * 0.2
            gain = kills * bounty(state, alien) - dies
            if square == posed.ahead:
                yield Strike(Assault, (), 1, gain, {alien.id: kills})
            else:
                yield Strike(actions.AssaultThrough, (square,), 1, gain, {alien.id: kills})
        elif bit in things and square == posed.ahead:
            yield Strike(Assault, (), 1, things[bit] * float(assault.breaking_odds(posed.unit)), {})


def _shots(
    state: ModernState,
    posed: Piece,
    kind: Any,
    weapon: Weapon,
    arc: Mask,
    things: dict[Mask, float],
) -> Iterator[Strike]:
    grid = state.board.grid
    price = AMMUNITION["bolts"] * bool(weapon.shots) + BURSTS * guns.can_burst(posed, weapon)
    aliens = grid.unpack(arc & odds.enemies(state) & ~aiming.at_bay(state))
    for square in sorted(aliens, key=lambda each: span(posed.square, each))[:2]:
        alien = state.pieces[state.at[square]]
        chance = odds.hit(weapon, odds.figure_of(alien), min(1, misses_at(state, posed, square)))
        chance /= odds.size_of(alien)
        gain = chance * bounty(state, alien) - price
        yield Strike(kind, (square,), 1, gain, {alien.id: chance}, repeats=True)
    for bit, worth in things.items():
        if bit & arc:
            gain = worth * odds.hit(weapon, None, 1) - price
            yield Strike(kind, tuple(grid.unpack(bit)), 1, gain, {})


def _blasts(
    state: ModernState, posed: Piece, kind: Any, weapon: Weapon, arc: Mask
) -> Iterator[Strike]:
    board, grid = state.board, state.board.grid
    burns = weapon.fire == "flames"
    unburnt = [board.zones[zone] for zone in board.targets if burns and zone not in state.burnt]
    friends = state.marine_squares & ~board.bit.get(state.pieces[posed.id].square, 0)
    arc &= ~friends & ~state.wolf_squares
    friends = 0 if "spares-armour" in weapon.traits else friends | board.bit[posed.square]
    dear = state.wolf_squares | routes.protected(board) & state.breakable | _fragile(state)
    if burns and board.bit[posed.square] & board.no_flames:
        return
    for far_end in board.openings.get(posed.square, ()):
        arc &= ~board.bit[far_end]
    while arc:
        target = grid.squares[arc.bit_length() - 1]
        section = board.section[target]
        wanted = section & odds.enemies(state) or any(section & zone for zone in unburnt)
        area = blasts.area(state, posed.square, target) & ~state.closed if wanted else section
        arc &= ~area & ~board.bit[target]
        if not wanted or section & aiming.at_bay(state) or (burns and area & board.no_flames):
            continue
        harms = area & (friends | dear) or (burns and cat.is_on(state, area))
        aliens = [state.pieces[state.at[s]] for s in grid.unpack(area & odds.enemies(state))]
        kills = {alien.id: odds.hit(weapon, odds.figure_of(alien)) for alien in aliens}
        gain = sum(kills[alien.id] * bounty(state, alien) for alien in aliens)
        gain -= AMMUNITION[weapon.fire] * bool(weapon.shots)
        gain -= 2 * OVERHEATS * state.plasma_shots.count(posed.id)
        if any(area & zone for zone in unburnt):
            if harms and len(unburnt) > 1:
                continue
            gain += OBJECTIVE / (2 if harms else 1)
        elif harms or (burns and posed.shots <= len(unburnt)):
            continue
        tough = any("hard-to-kill" in alien.unit.traits for alien in aliens)
        charged = "incinerates" in weapon.traits and tough and posed.psi
        shot = actions.Incinerate if charged else kind
        yield Strike(shot, (target,), weapon.cost, gain, kills, area if burns else 0)


def _fragile(state: ModernState) -> Mask:
    squares = 0
    for item in state.items:
        if item.fragile:
            carrier = state.pieces.get(item.carrier or "")
            squares |= state.board.bit.get(carrier.square if carrier else item.square, 0)
    return squares
