"""The deathspitter: its splashes, and the moment that its target has before it fires."""

from collections.abc import Iterable, Sequence

from voidwreck.engine.actions import Action
from voidwreck.engine.events import Args, Pool
from voidwreck.engine.squares import Square, square_name
from voidwreck.rules.crusade import blasts, blips, firing, grenades, reactions, shooting, sight
from voidwreck.rules.crusade.actions import Point
from voidwreck.rules.crusade.blow import Blow
from voidwreck.rules.crusade.model import Model
from voidwreck.rules.crusade.portals import Impact
from voidwreck.rules.crusade.prompts import Choice
from voidwreck.rules.crusade.rolls import BAD, NEUTRAL, Roll
from voidwreck.rules.crusade.state import Play
from voidwreck.rules.crusade.units import ENEMY

SPLASH = "crusade.weapon.deathspitter-splash"


class Spit(Impact, frozen=True):
    def run(self, table: Play) -> None:
        shooter = table.state.field.pieces.get(self.blow.attacker)
        table.push(Splashes(self.blow.with_bonus(0, shooter).tested, self.square))
        blasts.explode(table, self.blow, (self.square,), SPLASH)


class Splashes(Roll, frozen=True):
    rule = SPLASH

    blow: Blow
    square: Square

    def pools(self, table: Play) -> tuple[int, ...]:
        return 1, 1

    def concerns(self, table: Play) -> Iterable[str]:
        return table.state.field.at.get(self.square, ())

    def landings(self, table: Play, faces: Pool) -> list[Square]:
        """A wall soaks one up, and an intact door keeps it on the shooter's side."""
        ground, square = table.state.field.ground, self.square
        reached = blasts.burst_area(ground, square)
        if square not in ground.passable and square in ground.plan.doors:
            reached = (square, *blasts.near_side(ground, square, self.blow.origin))
        squares = (square + grenades.SCATTER[face - 1] for face in faces)
        return [each for each in squares if each in reached and each in ground.floor]

    def stakes(self, table: Play, faces: Pool, hero: Model) -> int:
        return BAD if set(hero.squares).intersection(self.landings(table, faces)) else NEUTRAL

    def settle(self, table: Play, faces: Pool) -> None:
        squares = self.landings(table, faces)
        args: Args = {"squares": [*map(square_name, squares)], "count": len(squares)}
        self.report(table, "crusade-splashed", faces[:1], faces[1:], **args)
        table.push(*(blasts.Engulf(self.blow, (square,)) for square in squares))


class DelayedShot(Choice, frozen=True):
    """The snap shot, once its target has had a moment. It asks only if the target has gone."""

    prompt = "retarget"
    rule = "crusade.weapon.deathspitter-retarget"

    piece: str
    seat: str
    weapon: str
    square: Square
    target: str

    def chooser(self, table: Play) -> str:
        return self.seat

    def about(self, table: Play) -> str:
        return self.piece

    def options(self, table: Play) -> Sequence[Action]:
        battle = table.state.field
        piece, target = battle.pieces.get(self.piece), battle.pieces.get(self.target)
        if piece is None or not shooting.can_shoot(piece):
            return ()
        reach = shooting.reach_of(shooting.main_weapon(table.rules.lists, self.weapon), False)
        seen = shooting.aimable(battle, piece, reach)
        wanted = (target.squares if target else ()) or (self.square,)
        in_sight = [square for square in wanted if square in seen]
        if in_sight and (not self.target or (target and target.is_target)):
            return [Point(self.square if self.square in in_sight else in_sight[0])]
        least = sight.nearest(seen, wanted) if seen else 0
        enemies = [each for each in battle.on_board(ENEMY[self.seat]) if each.is_target]
        others = {square for each in enemies for square in each.squares}
        return [Point(s) for s in seen if s in others or sight.nearest((s,), wanted) == least]

    def victim(self, table: Play, square: Square) -> Model | None:
        """Whom it is aimed at there, if a mission has made a weapon with a single target slow."""
        if shooting.main_weapon(table.rules.lists, self.weapon).target != "single":
            return None
        there = table.state.field.occupants(square)
        return next((each for each in there if each.seat != self.seat and each.is_target), None)

    def take(self, table: Play, action: Point) -> None:
        battle = table.state.field
        piece = battle.pieces[self.piece]
        if self.piece not in battle.waiting:
            table.push(blips.EXPOSURE, reactions.provoking(battle, piece))
        self.otherwise(table)
        target = victim.id if (victim := self.victim(table, action.square)) else ""
        table.push(*firing.shots(table, piece, self.weapon, False, action.square, target))

    def otherwise(self, table: Play) -> None:
        battle = table.state.field
        battle.waiting = tuple(name for name in battle.waiting if name != self.piece)
        battle.attacked = ()
