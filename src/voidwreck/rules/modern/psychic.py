"""Psychic powers: one a turn for each psyker, paid for in psi and not in points."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, ClassVar

from msgspec.structs import replace

from voidwreck.engine.actions import Action, Choose
from voidwreck.engine.choice import Choice
from voidwreck.engine.events import Notice
from voidwreck.engine.grid import Mask
from voidwreck.engine.offers import Odds, Offer
from voidwreck.engine.squares import Square, level_of, span, square_name
from voidwreck.rules.hulk import conversion, vision
from voidwreck.rules.hulk.action_rule import ActionRule, Menu, Option, option
from voidwreck.rules.hulk.board import Board
from voidwreck.rules.hulk.casualties import kill
from voidwreck.rules.hulk.state import Piece
from voidwreck.rules.hulk.units import MARINES, Unit
from voidwreck.rules.modern import actions, blasts, hits, stun
from voidwreck.rules.modern.hits import Shot
from voidwreck.rules.modern.state import Modern, ModernState


@lru_cache(maxsize=1 << 12)
def within(board: Board, origin: Square, reach: int) -> Mask:
    """The floor of one level in range, walls notwithstanding."""
    level = (square for square in board.grid.floor if level_of(square) == level_of(origin))
    return board.grid.mask(square for square in level if span(origin, square) <= reach)


def has_power(table: Modern, marine: Piece) -> bool:
    """Whether he could use one now. This is public."""
    rules = table.rules.rules_of[marine.unit.id] if marine.psi else ()
    return any(isinstance(rule, Power) and rule.options(table.state, marine) for rule in rules)


def _aliens(state: ModernState) -> Mask:
    return state.alien_squares & state.board.floor


def _die(need: int) -> Shot:
    return Shot(1, (need,))


def _smite(table: Modern, alien: Piece, shot: Shot, cause: str, rule: str) -> bool:
    dies = blasts.roll_for(table, alien.square, shot, cause, rule)
    if dies:
        kill(table, alien, "psychic", rule)
    return dies


class Power(ActionRule[ModernState]):
    cost = 0
    is_action = False
    school: ClassVar[str]
    """The trait of those who have it."""
    psi: ClassVar[int]
    rule: ClassVar[str]

    def suits(self, unit: Unit, board: Board) -> bool:
        return self.school in unit.traits

    def targets(self, state: ModernState, psyker: Piece) -> Mask:
        """The squares that it may be aimed at; for a power that needs none, any value but 0."""
        raise NotImplementedError

    def cast(self, table: Modern, psyker: Piece, action: Any) -> None:
        raise NotImplementedError

    def options(self, state: ModernState, piece: Piece) -> Sequence[Option]:
        if piece.psi < self.psi or piece.id in state.powers_used:
            return ()
        squares = self.targets(state, piece)
        if "square" not in self.action.__struct_fields__:
            return (option(self.action, 0),) if squares else ()
        return _aimed(self.action, state.board, squares)

    def resolve(self, table: Modern, piece: Piece, action: Any) -> None:
        table.state.change(piece, psi=piece.psi - self.psi)
        table.state.powers_used |= {piece.id}
        table.tell("power", self.rule, piece=piece.id, power=action.kind, count=self.psi)
        self.cast(table, piece, action)

    def why_none(self, state: ModernState, piece: Piece) -> Notice:
        if piece.id in state.powers_used:
            return Notice("refuse-one-power", {"piece": piece.id}, "modern.psi.one-power")
        if piece.psi < self.psi:
            return Notice("refuse-psi", {"piece": piece.id, "price": self.psi}, "modern.psi.pool")
        return Notice("refuse-power", {"power": self.action.kind}, self.rule)

    def preview(self, table: Modern, piece: Piece, action: Any, offer: Offer) -> None:
        offer.notes.append(
            Notice("note-power", {"power": action.kind, "count": self.psi}, self.rule)
        )


@lru_cache(maxsize=256)
def _aimed(kind: type[Action], board: Board, squares: Mask) -> Menu:
    return Menu(option(kind, 0, square) for square in board.grid.unpack(squares))


class Prescience(Power):
    action = actions.Prescience
    school, psi, rule = "librarian-powers", 1, "modern.psi.prescience"

    def targets(self, state: ModernState, psyker: Piece) -> Mask:
        return state.command_spent

    def cast(self, table: Modern, psyker: Piece, action: Action) -> None:
        table.state.command_spent -= 1


class RuneOfCommand(Power):
    action = actions.RuneOfCommand
    school, psi, rule = "rune-powers", 1, "modern.rune-priest.command"

    def targets(self, state: ModernState, psyker: Piece) -> Mask:
        return state.turn == MARINES

    def cast(self, table: Modern, psyker: Piece, action: Action) -> None:
        table.state.command_bonus += 1


class ForceBarrier(Power):
    action = actions.Barrier
    school, psi, rule = "librarian-powers", 2, "modern.psi.force-barrier"
    reach = 12

    def targets(self, state: ModernState, psyker: Piece) -> Mask:
        return within(state.board, psyker.square, self.reach) & ~state.solid

    def cast(self, table: Modern, psyker: Piece, action: actions.Barrier) -> None:
        state = table.state
        state.barriers |= state.board.bit[action.square]
        state.blocked |= state.barriers
        table.tell("barrier", self.rule, square=square_name(action.square))


class Storm(Power):
    action = actions.Storm
    school, psi, rule = "librarian-powers", 3, "modern.psi.storm-single"
    reach = 6

    def targets(self, state: ModernState, psyker: Piece) -> Mask:
        squares = within(state.board, psyker.square, self.reach) & _aliens(state)
        immune = (p for p in state.pieces_on(squares) if "storm-immune" in p.unit.traits)
        return squares & ~state.board.grid.mask(piece.square for piece in immune)

    def shot(self, alien: Piece) -> Shot:
        return _die(2 + ("hard-to-kill" in alien.unit.traits))

    def cast(self, table: Modern, psyker: Piece, action: actions.Storm) -> None:
        alien = table.state.pieces[table.state.at[action.square]]
        _smite(table, alien, self.shot(alien), "storm", self.rule)

    def preview(self, table: Modern, piece: Piece, action: Any, offer: Offer) -> None:
        super().preview(table, piece, action, offer)
        alien = table.state.pieces[table.state.at[action.square]]
        offer.odds = Odds.of(kill=hits.chance(self.shot(alien)))


class _SectionPower(Power):
    reach: ClassVar[int]
    kills_on: ClassVar[int]

    def targets(self, state: ModernState, psyker: Piece) -> Mask:
        sections = 0
        for square in state.board.grid.unpack(_aliens(state)):
            sections |= state.board.section[square]
        return sections & within(state.board, psyker.square, self.reach) & ~state.absent

    def strike(self, table: Modern, alien: Piece) -> None:
        raise NotImplementedError

    def cast(self, table: Modern, psyker: Piece, action: Any) -> None:
        state, section = table.state, table.state.board.section[action.square]
        names = state.board.grid.names(section)
        table.tell("blasted", self.rule, piece=psyker.id, squares=names, cause=action.kind)
        for alien in state.pieces_on(section & _aliens(state)):
            self.strike(table, alien)

    def preview(self, table: Modern, piece: Piece, action: Any, offer: Offer) -> None:
        super().preview(table, piece, action, offer)
        offer.area = table.state.board.grid.names(table.state.board.section[action.square])
        offer.odds = Odds.of(each=hits.chance(_die(self.kills_on)))


class StormOnSection(_SectionPower):
    action = actions.StormSection
    school, psi, rule = "librarian-powers", 3, "modern.psi.storm-section"
    reach, kills_on = 6, 4

    def strike(self, table: Modern, alien: Piece) -> None:
        traits = alien.unit.traits
        if "storm-immune" in traits:
            table.tell("unharmed", "modern.broodlord.storm-immune", piece=alien.id, thing="piece")
        else:
            shot = _die(self.kills_on + ("hard-to-kill" in traits))
            _smite(table, alien, shot, "storm", self.rule)


class Hurricane(_SectionPower):
    action = actions.Hurricane
    school, psi, rule = "rune-powers", 3, "modern.rune-priest.hurricane"
    reach, kills_on = 9, 5

    def strike(self, table: Modern, alien: Piece) -> None:
        shot = _die(self.kills_on)
        if "hard-to-kill" in alien.unit.traits:
            rule = "modern.rune-priest.hurricane-monsters"
            stunned = blasts.roll_for(table, alien.square, shot, "gust", rule)
        else:
            stunned = not _smite(table, alien, shot, "hurricane", self.rule)
        if stunned:
            stun.stun(table, alien)


class Lightning(Power):
    action = actions.Lightning
    school, psi, rule = "rune-powers", 3, "modern.rune-priest.lightning-chain"

    def targets(self, state: ModernState, psyker: Piece) -> Mask:
        return vision.seen_by(state, psyker) & state.figure_squares

    def cast(self, table: Modern, psyker: Piece, action: actions.Lightning) -> None:
        pool = table.dice.roll(1)
        count = (pool[0] + 1) // 2 + 1
        table.show("lightning", self.rule, pool, count=count)
        table.push(Chain((table.state.at[action.square],), count))

    def preview(self, table: Modern, piece: Piece, action: Any, offer: Offer) -> None:
        super().preview(table, piece, action, offer)
        alien = table.state.pieces[table.state.at[action.square]]
        offer.odds = Odds.of(kill=hits.chance(Chain.shot(alien)))


class Chain(Choice, frozen=True):
    """Living Lightning's targets are all picked before any is rolled for."""

    prompt = "lightning"
    asks = MARINES
    rule = Lightning.rule
    optional = True
    chore = True

    picked: tuple[str, ...]
    most: int

    @staticmethod
    def shot(alien: Piece) -> Shot:
        return _die(4 if "hard-to-kill" in alien.unit.traits else 2)

    def about(self, table: Modern) -> str:
        return self.picked[-1]

    def options(self, table: Modern) -> Sequence[Action]:
        state, beside = table.state, 0
        for name in self.picked if len(self.picked) < self.most else ():
            beside |= state.board.grid.around[state.pieces[name].square]
        near = state.pieces_on(beside & _aliens(state))
        return [Choose(alien.id) for alien in near if alien.id not in self.picked]

    def take(self, table: Modern, action: Choose) -> None:
        table.push(replace(self, picked=(*self.picked, action.piece)))

    def otherwise(self, table: Modern) -> None:

        for alien in [table.state.pieces[name] for name in self.picked]:
            _smite(table, alien, self.shot(alien), "lightning", "modern.rune-priest.lightning-kill")


class Divination(Power):
    action = actions.Divination
    school, psi, rule = "divination", 2, "modern.grey-knight.divination"
    reach, test = 12, _die(3)

    def targets(self, state: ModernState, psyker: Piece) -> Mask:
        return within(state.board, psyker.square, self.reach) & state.blip_squares

    def cast(self, table: Modern, psyker: Piece, action: actions.Divination) -> None:
        state = table.state
        blip, roll = state.pieces[state.at[action.square]], hits.resolve(table.dice, self.test)
        result = "hit" if roll.kills else "miss"
        table.show("divined", self.rule, roll.pool, target=blip.id, result=result)
        if roll.kills:
            conversion.convert(table, blip, True, table.rules.stealers.exposed_ap(state, blip))

    def preview(self, table: Modern, piece: Piece, action: Any, offer: Offer) -> None:
        super().preview(table, piece, action, offer)
        offer.odds = Odds.of(success=hits.chance(self.test))


POWERS = (
    Prescience(),
    ForceBarrier(),
    Storm(),
    StormOnSection(),
    RuneOfCommand(),
    Lightning(),
    Hurricane(),
    Divination(),
)
