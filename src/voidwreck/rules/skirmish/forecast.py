"""Odds as they are shown on an offer."""

from fractions import Fraction

from voidwreck.engine.dice import Spread, chance_that
from voidwreck.engine.events import Notice
from voidwreck.engine.offers import Odds
from voidwreck.rules.skirmish import charts, odds
from voidwreck.rules.skirmish.charts import Guard
from voidwreck.rules.skirmish.loadout import Blow
from voidwreck.rules.skirmish.profiles import NEVER


def of_harm(before: Guard, after: Spread[Guard], **others: Fraction) -> list[Odds]:
    """A kill or a wound, whichever can be, and any of the other chances that is not nil."""
    chances = {"kill" if before.is_model else "destroy": odds.kill(after)}
    if before.wounds > 1 or before.bionics:
        chances["hurt"] = chance_that(after, lambda guard: guard.wounds < before.wounds)
        if chances["hurt"] and not chances["kill"]:
            del chances["kill"]
    return Odds.of(**chances, **{label: chance for label, chance in others.items() if chance})


def needs(dice: int, need: int, blow: Blow, guard: Guard) -> Notice:
    """The three rolls in words. A `need` of 0 hits automatically."""
    save, kind = charts.best_save(blow, guard)
    args = {"count": dice, "need": need, "wound": charts.wound_need(blow, guard), "saving": save}
    rule = "skirmish.sight.cover" if kind == "cover" else "skirmish.dice.wound"
    return Notice("skirmish-note-needs", args | {"save": "none" if save == NEVER else kind}, rule)
