"""The choices within a close combat: parries, psi and the thunder hammer."""

from fractions import Fraction

from voidwreck.engine.actions import Action
from voidwreck.engine.events import Notice
from voidwreck.engine.offers import Offer
from voidwreck.engine.squares import square_name
from voidwreck.rules.crusade import blasts, bouts, odds
from voidwreck.rules.crusade.actions import Detonate, Parry, Psi
from voidwreck.rules.crusade.bouts import ATTACKER, DEFENDER, BoutChoice, Parrying
from voidwreck.rules.crusade.model import Model
from voidwreck.rules.crusade.presentation import attacks
from voidwreck.rules.crusade.presentation.forecast import FACE, kill_chance
from voidwreck.rules.crusade.state import Bout, Play
from voidwreck.rules.crusade.units import D12

TOLERABLE_RISK = Fraction(1, 6)


def _after_parry(bout: Bout, side: int, die: int | None) -> odds.Chances:
    """With the dice on the table. The attacker, who decides last, is taken to parry well."""

    def then(rolled: Bout) -> odds.Chances:
        if side == DEFENDER and rolled.fighters[ATTACKER].parries:
            return _after_parry(rolled, ATTACKER, odds.worth_parrying(rolled, ATTACKER))
        fallen = bouts.loser(rolled)
        return odds.Chances(*(Fraction(fallen == each) for each in (DEFENDER, None, ATTACKER)))

    if die is None:
        return then(bout)
    old = bout.fighters[1 - side].faces
    pools = ((*old[: die - 1], face, *old[die:]) for face in range(1, D12 + 1))
    results = [then(bout.changed(1 - side, faces=pool)) for pool in pools]
    return odds.Chances(*(sum(each) * FACE for each in zip(*results, strict=True)))


def with_psi(bout: Bout, side: int, points: int) -> odds.Chances:
    return odds.bout_odds(bout.changed(side, bonus=bout.fighters[side].bonus + points))


def enough_psi(bout: Bout, side: int, model: Model) -> int:
    """The least that makes the risk of dying tolerable, or else all that he has."""
    risks = (with_psi(bout, side, points)[0 if side else 2] for points in range(model.psi))
    return next((points for points, risk in enumerate(risks) if risk <= TOLERABLE_RISK), model.psi)


def hammer_victims(table: Play, bearer: Model) -> list[Model]:
    _, area = bouts.detonation(table, bearer)
    caught = blasts.models_on(table.state.field, area)
    return [each for each in caught if each.is_target and each.id != bearer.id]


def offer(step: BoutChoice, table: Play, action: Action) -> Offer:
    made, bout, model = Offer.of(action), table.state.bout, step.model(table)
    assert bout is not None and model is not None
    if isinstance(action, Detonate):
        blow, area = bouts.detonation(table, model)
        made.area, made.emblem = [*map(square_name, area)], "frag"
        made.warnings.append(Notice("crusade-warn-hammer", {"piece": model.id}, step.rule))
        for victim in hammer_victims(table, model):
            chance = attacks.percent(kill_chance(victim, blow))
            args = {"target": victim.id, "chance": chance}
            if victim.seat == model.seat:
                made.warnings.append(Notice("crusade-warn-friend", args, step.rule))
            else:
                made.notes.append(Notice("crusade-note-caught", args, step.rule))
        return made
    if isinstance(action, Parry):
        face = bout.fighters[1 - step.side].faces[action.die - 1]
        made.label = Notice("crusade-label-parry", {"face": face})
    elif isinstance(action, Psi):
        made.label = Notice("label-psi", {"count": action.points})
        made.apart = action.points == enough_psi(bout, step.side, model)
    if isinstance(step, Parrying):
        chances = _after_parry(bout, step.side, action.die if isinstance(action, Parry) else None)
    else:
        chances = with_psi(bout, step.side, action.points if isinstance(action, Psi) else 0)
    made.odds += attacks.fighting_odds(chances, step.side, len(bout.fighters) == 1)
    return made
