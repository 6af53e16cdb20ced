"""Parrying with a sword."""

from fractions import Fraction

from voidwreck.engine.actions import Action
from voidwreck.engine.events import Args, Notice
from voidwreck.engine.offers import Odds, Offer
from voidwreck.rules.skirmish import luck, odds, strikes
from voidwreck.rules.skirmish.actions import Parry
from voidwreck.rules.skirmish.asking import Asking
from voidwreck.rules.skirmish.loadout import SERVO_ARM
from voidwreck.rules.skirmish.state import Play


class Parrying(Asking, frozen=True):
    prompt = "parry"
    rule = "skirmish.melee.parry"
    optional = True
    declining = "skirmish-label-no-parry"

    attack: strikes.Attack
    piece: str

    def chooser(self, table: Play) -> str:
        pieces = table.state.pieces
        return pieces[self.piece].player_against(pieces[self.attack.piece])

    def role(self, table: Play) -> str:
        return table.state.pieces[self.piece].role

    def about(self, table: Play) -> str:
        return self.piece

    def wording(self, table: Play) -> Args:
        return {"other": self.attack.piece}

    def options(self, table: Play) -> list[Action]:
        """One for each kind of hit, the worst first."""
        pieces, kinds = table.state.pieces, dict[tuple[bool, bool], int]()
        arm, square = (
            pieces[self.attack.piece].kit.arms[self.attack.weapon],
            pieces[self.piece].square,
        )
        for number, die in enumerate(self.attack.dice, start=1):
            if die.square == square and die.hits and not die.rerolled:
                kinds.setdefault((die.rends(arm), die.servo), number)
        return [Parry(kinds[kind]) for kind in sorted(kinds, reverse=True)]

    def take(self, table: Play, action: Parry) -> None:
        table.state.used |= {(self.piece, odds.PARRY)}
        die, attack = self.attack.rerolled(table, action.die - 1)
        table.dice.weigh(luck.hits, table.state.pieces[self.piece].seat, "reroll", (die,), False)
        table.show(
            "skirmish-parry",
            self.rule,
            (die.face,),
            piece=self.piece,
            other=attack.piece,
            face=self.attack.dice[action.die - 1].face,
            need=die.need,
            result="hit" if die.hits else "miss",
        )
        table.push(attack)

    def otherwise(self, table: Play) -> None:
        table.push(self.attack)

    def describe(self, table: Play, action: Parry, offer: Offer) -> None:
        die = self.attack.dice[action.die - 1]
        args = {"face": die.face, "source": SERVO_ARM if die.servo else "weapon"}
        offer.label = Notice("skirmish-label-parry", args, self.rule)
        offer.odds = Odds.of(success=Fraction(die.need - 1, 6))
