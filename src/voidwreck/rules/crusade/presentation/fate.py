"""A roll that a hero could change: what it is for, and what each face would give."""

from contextlib import suppress

from voidwreck.engine.actions import Action
from voidwreck.engine.dice import OPEN, SeededDice
from voidwreck.engine.events import Args, Notice, Pool
from voidwreck.engine.offers import Offer
from voidwreck.engine.table import Table
from voidwreck.rules.crusade import hits
from voidwreck.rules.crusade.actions import Fate
from voidwreck.rules.crusade.rolls import DEADLY, FATE, ReactionRoll, SpendFate, reaction_value
from voidwreck.rules.crusade.state import Play
from voidwreck.rules.crusade.units import D12


class _Unforeseeable(Exception):
    pass


class _NoDice(SeededDice):
    __slots__ = ()

    def roll(self, count: int, sides: int = 6, stream: str = OPEN) -> Pool:
        raise _Unforeseeable


def describe_roll(step: SpendFate, table: Play) -> Args:
    """What the dice on the table are for."""
    roll = step.roll
    if isinstance(roll, ReactionRoll):
        return {"roll": "reaction", "other": roll.piece, "need": reaction_value(roll.model(table))}
    if isinstance(roll, hits.Hit):
        kind = "hit" if roll.target else "destroy"
        return {"roll": kind, "other": roll.target, "need": roll.need(table)}
    return {"roll": roll.rule.removeprefix("crusade.").replace(".", "-"), "other": "", "need": 0}


def _faces(step: SpendFate, action: Action) -> Pool:
    return step.changed(action) if isinstance(action, Fate) else step.faces


def stakes(step: SpendFate, table: Play, action: Action) -> int:
    """What the roll would mean after this answer, to the hero who pays or the worst off."""
    heroes = step.roll.heroes(table)
    if isinstance(action, Fate):
        heroes = [hero for hero in heroes if hero.id == action.piece]
    return min(step.roll.stakes(table, _faces(step, action), hero) for hero in heroes)


def result(step: SpendFate, table: Play, action: Action) -> list[Notice]:
    """The line that the roll would add to the log. What follows it may rest on secrets."""
    trial: Play = Table(table.rules, table.state.copy(), _NoDice(""))
    with suppress(_Unforeseeable):
        step.roll.settle(trial, _faces(step, action))
    return [Notice(each.message, each.args, each.rule) for each in trial.events[:1]]


def offers(step: SpendFate, table: Play, actions: tuple[Action, ...]) -> list[Offer]:
    """A change that does more good than any other is set apart."""
    made = {action: Offer.of(action) for action in actions}
    worths = {action: stakes(step, table, action) for action in actions}
    for action, offer in made.items():
        offer.piece, offer.notes = None, result(step, table, action)
        if worths[action] == DEADLY:
            offer.notes.append(Notice("crusade-note-deadly", {}, FATE))
        if isinstance(action, Fate):
            args = {"piece": action.piece, "was": step.faces[action.die - 1], "face": action.face}
            offer.label = Notice("crusade-label-fate", args)

    def merit(action: Action) -> tuple[int, int, int]:
        if not isinstance(action, Fate):
            return worths[action], D12, 0
        # The furthest face leaves least to a parry; a high one also spares the ammunition.
        return worths[action], abs(action.face - step.faces[action.die - 1]), action.face

    wisest = max(actions, key=merit)
    made[wisest].apart = isinstance(wisest, Fate)
    return list(made.values())
