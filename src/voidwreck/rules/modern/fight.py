"""How a close assault between figures stands before the dice, and its odds."""

from typing import Literal

from voidwreck.engine.offers import Odds
from voidwreck.rules.hulk import vision
from voidwreck.rules.hulk.reach import within_reach
from voidwreck.rules.hulk.state import Piece
from voidwreck.rules.hulk.units import MARINES, Unit
from voidwreck.rules.modern import aiming, guns, hits, melee, vacuum
from voidwreck.rules.modern.hits import Shot
from voidwreck.rules.modern.melee import Chances
from voidwreck.rules.modern.state import Fight, ModernState
from voidwreck.rules.modern.units import WEAPONS

OUTCOME = "modern.assault.outcome"
NARTHECIUM = Shot(1, (4,))
INSTINCT = WEAPONS["instinct"]


def arrange(
    state: ModernState,
    attacker: Piece,
    defender: Piece,
    pack: tuple[str, ...] = (),
    pounce: bool = False,
) -> Fight:
    """Who is frontal, and the dice of each side."""
    marine_attacks = attacker.unit.seat == MARINES
    marine, alien = (attacker, defender) if marine_attacks else (defender, attacker)
    way: Literal["floor", "shaft", "duct"] = "floor"
    if attacker.square in state.board.duct_tiles:
        way = "duct"
    elif defender.square in state.board.openings.get(attacker.square, ()):
        way = "shaft"
    attackers = [state.pieces[name].square for name in pack] or [attacker.square]
    dice = melee.arrange(
        marine.unit,
        alien.unit,
        marine_attacks=marine_attacks,
        frontal=defender.ahead in attackers,
        guard=marine.guard,
        burdened=marine.burdened,
        vacuum=bool(vacuum.extent(state) & state.board.bit.get(alien.square, 0)),
        inspired=_is_inspired(state, marine),
        from_duct=way == "duct",
        pounce=pounce,
        pack=len(attackers),
    )
    return Fight(attacker.id, defender.id, dice, way, pack)


def inspires(unit: Unit) -> bool:
    return not unit.traits.isdisjoint(("banner", "aura"))


def _is_inspired(state: ModernState, marine: Piece) -> bool:
    section = state.board.section[marine.square] if marine.unit.is_marine else 0
    return any(inspires(each.unit) for each in state.pieces_on(section & state.marine_squares))


def instinct_of(state: ModernState, fight: Fight) -> Shot | None:
    """The free shot, if any, that the defender has before the dice."""
    marine, alien = state.pieces[fight.marine], state.pieces[fight.alien]
    if "instinctive-shot" not in marine.unit.traits or fight.melee.marine_attacks:
        return None
    exposed = state.board.grid.floor.get(alien.square, 0) & ~aiming.at_bay(state)
    if not (fight.melee.marine_frontal and marine.can_fire and exposed):
        return None
    shot = guns.shot_at(state, marine, INSTINCT, alien.square)
    return None if shot.is_harmless else shot


def apothecary_for(state: ModernState, patient: Piece) -> Piece | None:
    if not patient.unit.is_marine:
        return None
    bit = state.board.bit[patient.square]
    for medic in map(state.pieces.__getitem__, state.marines):
        if "narthecium" in medic.unit.traits and within_reach(state, medic, bit):
            link = next(ln for ln in state.board.grid.links[medic.square] if ln.bit == bit)
            round_a_corner = link.flanks.bit_count() == 1
            if round_a_corner or vision.seen_by(state, medic) & bit:
                return medic
    return None


def with_instinct(chances: Chances, shot: Shot | None) -> Chances:
    first = hits.chance(shot) if shot else 0
    return Chances(first + (1 - first) * chances.kills, (1 - first) * chances.dies)


def chances_of(state: ModernState, fight: Fight) -> Chances:
    """For the Marines' side, taking every choice that helps but spending no psi."""
    kills, dies = with_instinct(melee.chances(fight.melee), instinct_of(state, fight))
    if apothecary_for(state, state.pieces[fight.marine]):
        dies *= 1 - hits.chance(NARTHECIUM)
    return Chances(kills, dies)


def shown(chances: Chances, marines: bool = True) -> list[Odds]:
    kills, dies = chances if marines else chances[::-1]
    return Odds.of(kill=kills, tie=1 - kills - dies, die=dies)
