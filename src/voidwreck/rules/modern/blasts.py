"""What a weapon does to a whole section, and weapons that explode."""

from voidwreck.engine.grid import Mask
from voidwreck.engine.squares import Square, span, square_name
from voidwreck.engine.table import Step
from voidwreck.rules.hulk import flames
from voidwreck.rules.hulk.casualties import kill
from voidwreck.rules.hulk.conversion import EXPOSURE
from voidwreck.rules.hulk.state import Piece
from voidwreck.rules.hulk.units import Weapon
from voidwreck.rules.hulk.victory import VICTORY
from voidwreck.rules.modern import hits, items, luck, scenery
from voidwreck.rules.modern.hits import Shot
from voidwreck.rules.modern.state import Modern, ModernState
from voidwreck.rules.modern.units import WEAPONS

STURDY = Shot(1, (6,))
"""For a crate in flames, and for a lift with a section weapon's target inside."""


def area(state: ModernState, origin: Square, target: Square) -> Mask:
    """The target's section as far as closed doors allow, and those doors."""
    board, section = state.board, state.board.section[target]
    if board.bit[target] & state.closed:
        # A door is hit on the firer's side.
        sides = (link.square for link in board.grid.links[target] if not link.flanks)
        side = min(sides, key=lambda square: (span(origin, square), square != origin))
        if not board.bit[side] & section & ~state.closed:
            return board.bit[target]
        target = side
    squares = flames.area(state, target)
    for door in board.grid.unpack(section & state.closed):
        if any(link.bit & squares & ~state.closed for link in board.grid.links[door]):
            squares |= board.bit[door]
    return squares


def shot_on(state: ModernState, weapon: Weapon, square: Square) -> Shot | None:
    """The roll for what stands on a square of the area; None if the weapon ignores it."""
    if (piece := state.piece_at(square)) is not None:
        spared = piece.unit.is_marine and "spares-armour" in weapon.traits
        return None if spared else hits.aim(weapon, piece.unit)
    if not state.board.bit[square] & (state.closed | state.breakable):
        return None
    thing = scenery.thing_on(state, square)
    if thing == "control" or (weapon.fire == "blast" and "spares-armour" not in weapon.traits):
        return hits.aim(weapon, None)
    return STURDY if thing == "crate" and weapon.fire == "flames" else None


def strike(table: Modern, firer: Piece | None, weapon: Weapon, squares: Mask, rule: str) -> None:
    """Roll for everything on the squares, in reading order."""
    state = table.state
    cause = "flames" if weapon.fire == "flames" else "blast"
    items.smash(table, squares)
    caught = squares & (state.occupied | state.closed | state.breakable)
    for square in state.board.grid.unpack(caught):
        if (shot := shot_on(state, weapon, square)) and roll_for(table, square, shot, cause, rule):
            if (piece := state.piece_at(square)) is not None:
                kill(table, piece, cause, rule)
            else:
                scenery.destroy(table, firer, square, rule)


def roll_for(
    table: Modern, square: Square, shot: Shot, cause: str, rule: str, thing: str | None = None
) -> bool:
    """Roll for one thing that needs no aiming at, and say whether it is destroyed."""
    state = table.state
    if thing is None and square in state.at:
        args = {"piece": state.at[square], "thing": "piece"}
    else:
        args = {"square": square_name(square), "thing": thing or scenery.thing_on(state, square)}
    if shot.is_harmless:
        table.tell("unharmed", "modern.broodlord.hard-to-kill", **args)
        return False
    volley = hits.resolve(table.dice, shot)
    if volley.pool:
        victim = None if thing else state.piece_at(square)
        table.dice.weigh(luck.volley, "blast", victim, shot, volley.kills)
        result, needs = "hit" if volley.kills else "miss", shot.needs
        args |= {"cause": cause, "result": result}
        table.show("struck", rule, volley.pool, need=needs[-1], hits=len(needs), **args)
    return volley.kills


def explode(table: Modern, name: str, rule: str) -> None:
    """A cannon kills its bearer, and perhaps all else in his section."""
    state, bearer = table.state, table.state.pieces.get(name)
    if bearer is None:
        return
    squares = area(state, bearer.square, bearer.square)
    table.tell("blasted", rule, piece=name, squares=state.board.grid.names(squares), cause="burst")
    kill(table, bearer, "blast", rule)
    strike(table, bearer, WEAPONS["explosion"], squares, rule)


class Overheating(Step, frozen=True):
    """At the end of the aliens' action phase, for each Marine who fired plasma this turn."""

    def run(self, table: Modern) -> None:
        shots = table.state.plasma_shots
        for name in dict.fromkeys(shots):
            if name not in table.state.marines:
                continue
            pool, count = table.dice.roll(1), shots.count(name)
            result = "hit" if count > pool[0] else "miss"
            rule = "modern.plasma.overheat"
            table.show("overheat", rule, pool, piece=name, count=count, result=result)
            if count > pool[0]:
                explode(table, name, "modern.plasma.explosion")
        if shots:
            table.push(EXPOSURE, VICTORY)
