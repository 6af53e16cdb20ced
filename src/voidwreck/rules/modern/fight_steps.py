"""A close assault between figures, step by step, with each choice made on known dice."""

from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar

from msgspec.structs import replace

from voidwreck.engine.actions import PASS, Action, Decision
from voidwreck.engine.events import Notice
from voidwreck.engine.offers import Offer, Question
from voidwreck.engine.table import Prompt, Step
from voidwreck.rules.hulk import overwatch
from voidwreck.rules.hulk.actions import Shoot
from voidwreck.rules.hulk.casualties import kill
from voidwreck.rules.hulk.units import MARINES
from voidwreck.rules.modern import guns, hits, luck, melee
from voidwreck.rules.modern.actions import Heal, Psi, Reroll
from voidwreck.rules.modern.fight import (
    INSTINCT,
    NARTHECIUM,
    apothecary_for,
    instinct_of,
    shown,
    with_instinct,
)
from voidwreck.rules.modern.fight_outcome import conclude
from voidwreck.rules.modern.melee import Chances
from voidwreck.rules.modern.state import Fight, Modern, ModernState

ORDER = "modern.assault.order"


def begin(table: Modern, fight: Fight) -> None:
    state = table.state
    state.fight = fight
    state.sustained.pop(fight.defender, None)
    overwatch.lose(table, state.pieces[fight.defender], "attacked")
    table.push(InstinctiveShot(), Roll(), Parry(), GuardReroll(), SpendPsi(), Narthecium())


def _fight(table: Modern) -> Fight:
    assert table.state.fight is not None
    return table.state.fight


def _tell_scores(
    table: Modern, message: str, rule: str, *dice: tuple[int, ...], **more: int
) -> None:
    fight = _fight(table)
    marine, alien = fight.scores
    args = {"piece": fight.marine, "other": fight.alien, "marine": marine, "alien": alien}
    bonuses = {"bonus": fight.melee.marine_bonus + fight.psi, "against": fight.melee.alien_bonus}
    table.show(message, rule, *dice, attacker=fight.attacker, **args, **bonuses, **more)


class _Choice(Prompt, frozen=True):
    """One of the Marine player's. It is not asked when it could change nothing."""

    prompt: ClassVar[str]

    def choices(self, state: ModernState, fight: Fight) -> Sequence[Action]:
        raise NotImplementedError

    def chances(self, state: ModernState, fight: Fight, action: Action) -> Chances:
        raise NotImplementedError

    def run(self, table: Modern) -> Decision | None:
        fight = table.state.fight
        if fight is None or not (choices := self.choices(table.state, fight)):
            return None
        return Decision(MARINES, MARINES, self.prompt, (*choices, PASS), fight.marine)

    def best(self, table: Modern, decision: Decision) -> Action:
        """Declining, unless something does better; then the first of the best."""
        state, fight = table.state, _fight(table)
        options = (PASS, *decision.actions[:-1])
        return max(options, key=lambda action: self.chances(state, fight, action).worth)

    def question(self, table: Modern, decision: Decision) -> Question:
        return replace(super().question(table, decision), threat=_fight(table).alien)

    def offer(self, table: Modern, action: Action) -> Offer:
        offer = Offer.of(action)
        fight = _fight(table)
        offer.odds = shown(self.chances(table.state, fight, action))
        psi = table.state.pieces[fight.marine].psi
        # These odds count on no psi, which is spent after the re-rolls.
        if isinstance(action, Reroll) and psi and fight.melee.marine_frontal:
            args = {"piece": fight.marine, "count": psi}
            offer.notes.append(Notice("note-psi", args, SpendPsi.rule))
        return offer

    def ordered(
        self, table: Modern, decision: Decision, orders: Mapping[str, str]
    ) -> Sequence[Action]:
        order = orders.get(self.prompt, "ask")
        return () if order == "ask" else (PASS if order == "pass" else self.best(table, decision),)


class InstinctiveShot(_Choice, frozen=True):
    prompt = "instinct"
    rule = "modern.grey-knight.instinctive-shot"

    def choices(self, state: ModernState, fight: Fight) -> Sequence[Action]:
        return [Shoot(state.pieces[fight.alien].square)] if instinct_of(state, fight) else []

    def chances(self, state: ModernState, fight: Fight, action: Action) -> Chances:
        shot = None if action == PASS else instinct_of(state, fight)
        return with_instinct(melee.chances(fight.melee), shot)

    def answer(self, table: Modern, decision: Decision, action: Action) -> None:
        state, fight = table.state, _fight(table)
        marine, alien = state.pieces[fight.marine], state.pieces[fight.alien]
        if action != PASS and guns.roll(table, marine, INSTINCT, alien.square, "instinct").kills:
            state.fight = None
            kill(table, alien, "bolter", self.rule)


class Roll(Step, frozen=True):
    def run(self, table: Modern) -> None:
        fight = table.state.fight
        if fight is None:
            return
        counts = [fight.melee.marine_dice, fight.melee.alien_dice]
        order = 1 if fight.melee.marine_attacks else -1
        pools = [table.dice.roll(count) if count else () for count in counts[::order]]
        marine_pool, alien_pool = pools[::order]
        table.state.fight = replace(fight, marine_pool=marine_pool, alien_pool=alien_pool)
        table.dice.weigh(luck.first_roll, table.state.fight)
        message = "melee-rolled" if marine_pool else "melee-helpless"
        rule = ORDER if marine_pool else "modern.canister.assault"
        _tell_scores(table, message, rule, *filter(None, pools))


def _could_help(state: ModernState, fight: Fight, gain: int, later: Iterable[int] = ()) -> bool:
    """Whether gaining this much on the alien could better the result, or save psi.

    `later` are the scores that the Marine could still roll instead of his own.
    """
    dice, (marine, alien) = fight.melee, fight.scores
    if gain <= 0 or fight.result == melee.settled(dice, marine=1, alien=0):
        return False
    psi = state.pieces[fight.marine].psi * dice.marine_frontal
    totals = {score + spent for score in (marine, *later) for spent in range(psi + 1)}
    return any(
        melee.settled(dice, total + gain, alien) != melee.settled(dice, total, alien)
        for total in totals
    )


class Parry(_Choice, frozen=True):
    prompt = "parry"
    rule = "modern.assault.parry"

    def choices(self, state: ModernState, fight: Fight) -> Sequence[Action]:
        dice = fight.melee
        if not dice.parried_dice:
            return []
        gain = fight.scores[1] - melee.lowest_after_parry(dice, fight.alien_pool)
        later = melee.marine_scores(dice) if dice.guard else ()
        return [Reroll()] if _could_help(state, fight, gain, later) else []

    def chances(self, state: ModernState, fight: Fight, action: Action) -> Chances:
        marine, alien = fight.scores
        if action == PASS:
            return melee.before_guard(fight.melee, marine, alien)
        return melee.after_parry(fight.melee, marine, fight.alien_pool)

    def answer(self, table: Modern, decision: Decision, action: Action) -> None:
        if action != PASS:
            fight = _fight(table)
            fresh, pool = melee.parry(table.dice, fight.melee, fight.alien_pool)
            table.state.fight = replace(fight, alien_pool=pool)
            table.dice.weigh(luck.parry, fight, table.state.fight)
            _tell_scores(table, "melee-parried", self.rule, fresh)


class GuardReroll(_Choice, frozen=True):
    prompt = "guard"
    rule = "modern.guard.reroll"

    def choices(self, state: ModernState, fight: Fight) -> Sequence[Action]:
        if not fight.melee.guard:
            return []
        gain = max(melee.marine_scores(fight.melee)) - fight.scores[0]
        return [Reroll()] if _could_help(state, fight, gain) else []

    def chances(self, state: ModernState, fight: Fight, action: Action) -> Chances:
        return fight.result if action == PASS else melee.after_guard(fight.melee, fight.scores[1])

    def answer(self, table: Modern, decision: Decision, action: Action) -> None:
        if action != PASS:
            fight = _fight(table)
            pool = table.dice.roll(fight.melee.marine_dice)
            table.state.fight = replace(fight, marine_pool=pool)
            table.dice.weigh(luck.guard, fight, table.state.fight)
            _tell_scores(table, "melee-guarded", self.rule, pool)


class SpendPsi(_Choice, frozen=True):
    prompt = "psi"
    rule = "modern.psi.force-axe"

    def choices(self, state: ModernState, fight: Fight) -> Sequence[Action]:
        """Any amount up to the one that wins, if the psyker can change the result at all."""
        psi, dice = state.pieces[fight.marine].psi, fight.melee
        if not (psi and dice.marine_frontal and dice.marine_dice):
            return []
        marine, alien = fight.scores
        most = min(psi, alien - marine + (dice.tie <= 0))
        if most < 1 or melee.settled(dice, marine + most, alien) == fight.result:
            return []
        return list(map(Psi, range(1, most + 1)))

    def chances(self, state: ModernState, fight: Fight, action: Action) -> Chances:
        marine, alien = fight.scores
        return melee.settled(fight.melee, marine + getattr(action, "points", 0), alien)

    def answer(self, table: Modern, decision: Decision, action: Action) -> None:
        if isinstance(action, Psi):
            state, fight = table.state, _fight(table)
            psyker = state.pieces[fight.marine]
            state.change(psyker, psi=psyker.psi - action.points)
            state.fight = replace(fight, psi=action.points)
            _tell_scores(table, "melee-psi", self.rule, count=action.points)

    def offer(self, table: Modern, action: Action) -> Offer:
        offer = super().offer(table, action)
        if isinstance(action, Psi):
            offer.label = Notice("label-psi", {"count": action.points})
        return offer

    def ordered(
        self, table: Modern, decision: Decision, orders: Mapping[str, str]
    ) -> Sequence[Action]:
        if orders.get(self.prompt) != "survive":
            return super().ordered(table, decision, orders)
        options = (PASS, *decision.actions[:-1])
        return (min(options, key=lambda a: self.chances(table.state, _fight(table), a).dies),)


class Narthecium(_Choice, frozen=True):
    """The last choice, if there is one, and then the outcome."""

    prompt = "narthecium"
    rule = "modern.narthecium.save"

    def choices(self, state: ModernState, fight: Fight) -> Sequence[Action]:
        patient = state.pieces[fight.marine]
        return [Heal()] if fight.result.dies and apothecary_for(state, patient) else []

    def chances(self, state: ModernState, fight: Fight, action: Action) -> Chances:
        kills, dies = fight.result
        return Chances(kills, dies if action == PASS else dies - hits.chance(NARTHECIUM))

    def run(self, table: Modern) -> Decision | None:
        decision = super().run(table)
        if decision is None and table.state.fight is not None:
            conclude(table, table.state.fight, saved=False)
        return decision

    def answer(self, table: Modern, decision: Decision, action: Action) -> None:
        state, saved = table.state, False
        patient = state.pieces[_fight(table).marine]
        if action != PASS and (medic := apothecary_for(state, patient)):
            volley = hits.resolve(table.dice, NARTHECIUM)
            saved = volley.kills
            table.dice.weigh(luck.save, NARTHECIUM, saved)
            args = {"piece": medic.id, "target": patient.id, "result": "hit" if saved else "miss"}
            table.show("narthecium", self.rule, volley.pool, **args)
        conclude(table, _fight(table), saved)
