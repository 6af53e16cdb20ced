"""A survey that follows each enemy to wherever he could attack from."""

from functools import cached_property
from math import prod
from typing import NamedTuple

from voidwreck.engine.squares import AROUND, Square
from voidwreck.players.planner.crusade import wards
from voidwreck.players.planner.crusade.menace import Menace, facing_fire, menace
from voidwreck.players.tactician.crusade.survey import Foe, Sighting, Survey
from voidwreck.rules.crusade import shooting
from voidwreck.rules.crusade.model import ZONE, Model
from voidwreck.rules.crusade.units import ALIENS

CROSSFIRE = 1.3
"""Reaction fire is worse than it looks: others turn, and a death opens their line."""
BOUNTY = 1.5
"""How much more a Marine is worth dead if he stands at the marker."""
DECOY = 0.5
"""That an enemy takes a comrade instead, if that is as easy."""
CROWDING = 0.8
"""Each further enemy counts this much less, since they get in each other's way."""
EXTRAS, SECOND_ACTION = 2, 0.5
"""So many enemies may get an extra action against the piece, each with this chance."""
SPACING, BLAST_RANGE = 2.0, 10
"""What a Tyranid pays besides for each neighbour, this near the Marines' grenades."""


class _Hunter(NamedTuple):
    enemy: Model
    menace: Menace
    elsewhere: float
    """The chance that he would have against a comrade."""


class Outlook(Survey):
    def _foe(self, enemy: Model) -> Foe:
        foe, body = super()._foe(enemy), self._body.unit
        foe = foe._replace(worth=foe.worth * (1 + BOUNTY * wards.threat(self.orders, enemy)))
        if "boneswords" not in body.blades or not foe.aimed:
            return foe
        gun = shooting.loaded(self.lists, foe.model, aimed=True)[0]
        shot = facing_fire(foe.model, gun, not foe.snap, body, False)
        return foe._replace(shot=(shot, shot))

    def reply(self, seen: Sighting, sheltered: bool) -> float:
        return min(1, CROSSFIRE * super().reply(seen, sheltered))

    def footing(self, square: Square, sheltered: bool = False) -> float:
        value = super().footing(square, sheltered)
        if self.piece.seat != ALIENS or self.orders.front[square] > BLAST_RANGE:
            return value
        beside = (name for way in AROUND for name in self.battle.at.get(square + way, ()))
        return value - SPACING * self.nerve * sum(name != self.piece.id for name in beside)

    def _hunters(self, sheltered: bool) -> list[_Hunter]:
        found = []
        comrades = [e for e in self.orders.fit if e.on_board and e.id != self.piece.id]
        for foe in self.foes:
            threat = menace(self.orders.table, foe.model, self._body.unit, sheltered)
            # One who has yet to act may not stay where he is.
            chances = (threat[each.square].once * (1 if each.acted else 0.5) for each in comrades)
            found.append(_Hunter(foe.model, threat, max(chances, default=0)))
        return found

    @cached_property
    def _in_the_open(self) -> list[_Hunter]:
        return self._hunters(False)

    @cached_property
    def _in_cover(self) -> list[_Hunter]:
        return self._hunters(True)

    def danger(self, square: Square, sheltered: bool = False, slain: str = "") -> float:
        """In the enemy's turn, only what is left of it counts."""
        under_way = self.battle.turn != self.piece.seat
        firsts, seconds = [], []
        for enemy, threat, elsewhere in self._in_cover if sheltered else self._in_the_open:
            once, twice = threat[square]
            if under_way and enemy.acted:
                once, twice = 0, once * (enemy.acted == 1 and self.battle.extra > 0)
            if twice and enemy.id != slain:
                firsts.append(once - DECOY * min(once, elsewhere))
                more = (twice - once) / (1 - once) if once < 1 else 0
                seconds.append(more * (1 - DECOY * min(1, elsewhere / twice)))
        alive = prod(1 - risk * CROWDING**n for n, risk in enumerate(sorted(firsts, reverse=True)))
        return 1 - alive * prod(1 - risk * SECOND_ACTION for risk in sorted(seconds)[-EXTRAS:])

    def relief(self, square: Square, slain: str) -> float:
        """What one enemy's death adds to the footing of a square."""
        if square == ZONE:
            return 0
        return self._dread * (self.danger(square) - self.danger(square, slain=slain))

    def passage(self, square: Square, slain: str) -> float:
        """That the piece survives a step on to a square, once one enemy is dead."""
        others = (seen for seen in self.sightings(square) if seen.foe.model.id != slain)
        return prod(1 - self.reply(seen, False) for seen in others)
