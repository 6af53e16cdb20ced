"""Close combat: attacks, split dice, ripostes and parting attacks."""

from collections import Counter
from fractions import Fraction

from msgspec.structs import replace

from voidwreck.engine.actions import Action, Choose, Decision
from voidwreck.engine.events import Args, Notice
from voidwreck.engine.grid import Mask
from voidwreck.engine.offers import Offer
from voidwreck.engine.squares import AHEAD, Square, square_name
from voidwreck.rules.skirmish import charts, damage, forecast, luck, odds, strikes
from voidwreck.rules.skirmish.actions import Assault, Split, Strike, on_each
from voidwreck.rules.skirmish.asking import Asking
from voidwreck.rules.skirmish.loadout import SERVO_ARM, Arm
from voidwreck.rules.skirmish.parry import Parrying
from voidwreck.rules.skirmish.state import Piece, Play, State, without
from voidwreck.rules.skirmish.strikes import Die

SEVERAL = "skirmish.melee.several"
_RULES = {
    "attack": "skirmish.melee.attack",
    "riposte": "skirmish.melee.riposte",
    "parting": "skirmish.melee.disengage",
}


def in_front(state: State, piece: Piece, targets: Mask) -> Mask:
    return targets & state.board.bit.get(piece.square + AHEAD[piece.facing], 0)


def attacks(state: State, piece: Piece, targets: Mask, ap: int, engaged: bool) -> list[Action]:
    found: list[Action] = []
    whole = (engaged and in_front(state, piece, targets)) or targets
    splits = engaged and targets.bit_count() > 1 and piece.kit.dice > 1
    for arm in piece.kit.arms.values():
        if arm.cost <= ap:
            found += on_each(state.board.grid, whole, Assault, arm.id)
            if splits:
                found.append(Split(arm.id))
    return found


def attack(table: Play, piece: Piece, arm: Arm, aims: tuple[Square, ...]) -> None:
    """`aims` gives each die's target, the servo-arm's last."""
    state = table.state
    defenders = tuple(state.at[square] for square in dict.fromkeys(aims) if square in state.at)
    able = tuple(name for name in defenders if name not in state.stunned)
    removal, ripostes = damage.Casualties(defenders, piece.seat), Answers(piece.id, able, "riposte")
    table.push(*((ripostes, removal) if piece.kit.slow else (removal, ripostes)))
    _strike(table, piece, arm, aims, "attack", piece.player)


def _strike(
    table: Play, piece: Piece, arm: Arm, aims: tuple[Square, ...], cause: str, seat: str
) -> None:
    state, kit = table.state, piece.kit
    pools = [(square, count, False) for square, count in Counter(aims[: kit.profile.a]).items()]
    pools += [(square, 1, True) for square in aims[kit.profile.a :]]
    dice: list[Die] = []
    for square, count, servo in pools:
        args = {"piece": piece.id, "cause": cause, "weapon": SERVO_ARM if servo else arm.id}
        args |= {"side": piece.seat, **damage.named(state, square)}
        if (defender := state.model_at(square)) is None:
            table.tell(
                "skirmish-assault",
                "skirmish.door.destroy",
                need=0,
                count=count,
                result="hit",
                **args,
            )
            dice += [Die(square, 0, 0, servo)] * count
            continue
        need = charts.melee_need(kit.profile.ws, defender.kit.profile.ws)
        need, rule = (
            (charts.SERVO_HITS_ON, "skirmish.gear.servo-arm") if servo else (need, _RULES[cause])
        )
        pool = table.dice.roll(count)
        hits = sum(face >= need for face in pool)
        result = "hit" if hits else "miss"
        table.show("skirmish-assault", rule, pool, need=need, count=hits, result=result, **args)
        dice += [Die(square, face, need, servo) for face in pool]
        table.dice.weigh(luck.hits, piece.seat, "assault", dice[-count:])
    defenders = (state.model_at(square) for square in dict.fromkeys(aims))
    parriers = tuple(each.id for each in defenders if each and odds.may_parry(state, each, piece))
    strikes.offer_rerolls(table, Blows(piece.id, arm.id, tuple(dice), parriers), seat, arm)


class Blows(strikes.Attack, frozen=True):
    parriers: tuple[str, ...]
    """Those who have yet to say whether they parry."""

    def run(self, table: Play) -> None:
        if self.parriers:
            table.push(Parrying(replace(self, parriers=self.parriers[1:]), self.parriers[0]))
            return
        state, piece = table.state, table.state.pieces[self.piece]
        kit = piece.kit
        arm = kit.arms[self.weapon]
        for square in dict.fromkeys(die.square for die in self.dice if die.hits):
            hits = [die for die in self.dice if die.hits and die.square == square]
            servo, rends = sum(die.servo for die in hits), sum(die.rends(arm) for die in hits)
            guard, defender = damage.guard_at(state, square), state.at.get(square)
            if rends:
                table.tell("skirmish-rends", "skirmish.melee.traits", target=defender, count=rends)
            blows = [(arm.blow, len(hits) - servo - rends), (kit.servo or arm.blow, servo)]
            rent = [charts.rent(arm.blow)] * rends
            unsaved = damage.harm(table, piece.seat, square, guard, blows, rent)
            may_live = len(unsaved) < guard.wounds or guard.bionics
            if defender and may_live and any(blow.stun for blow in unsaved):
                state.stunned |= {defender}
                table.tell("marked", "skirmish.melee.traits", piece=defender, marker="stunned")


class Splitting(Asking, frozen=True):
    """The dice are given out one at a time, the first to the opponent in front."""

    prompt = "split"
    rule = SEVERAL

    piece: str
    weapon: str
    aims: tuple[Square, ...] = ()

    def chooser(self, table: Play) -> str:
        return table.state.pieces[self.piece].player

    def role(self, table: Play) -> str:
        return table.state.pieces[self.piece].role

    def about(self, table: Play) -> str:
        return self.piece

    def wording(self, table: Play) -> Args:
        kit = table.state.pieces[self.piece].kit
        source = SERVO_ARM if len(self.aims) >= kit.profile.a else "weapon"
        return {"number": len(self.aims) + 1, "count": kit.dice, "source": source}

    def options(self, table: Play) -> list[Action]:
        state, piece = table.state, table.state.pieces[self.piece]
        targets = state.opponents(piece) & state.held[piece.quarry]
        if not self.aims:
            targets = in_front(state, piece, targets) or targets
        return [Choose(model.id) for model in state.models_on(targets)]

    def take(self, table: Play, action: Choose) -> None:
        piece = table.state.pieces[self.piece]
        aims = (*self.aims, table.state.pieces[action.piece].square)
        if len(aims) < piece.kit.dice:
            table.push(replace(self, aims=aims))
        else:
            attack(table, piece, piece.kit.arms[self.weapon], aims)

    def describe(self, table: Play, action: Choose, offer: Offer) -> None:
        state, piece = table.state, table.state.pieces[self.piece]
        square = state.pieces[action.piece].square
        count, arm = self.aims.count(square) + 1, piece.kit.arms[self.weapon]
        servo = len(self.aims) >= piece.kit.profile.a
        after = odds.after_blows(state, piece, arm, square, (count - servo, servo))
        offer.square = square_name(square)
        offer.label = Notice(
            "skirmish-label-allot", {"target": action.piece, "count": count}, SEVERAL
        )
        offer.odds = forecast.of_harm(damage.guard_at(state, square), after)


class Answers(Asking, frozen=True):
    """Free attacks on one model, by ripostes or as it disengages: who is next, and with what."""

    prompt = "riposte"
    rule = "skirmish.melee.riposte"

    target: str
    strikers: tuple[str, ...]
    cause: str

    def next_up(self, state: State) -> list[Piece]:
        """Those of one side: the hunted team's, before its rivals'."""
        target = state.pieces.get(self.target)
        left = [state.pieces[name] for name in self.strikers if name in state.pieces]
        return [each for each in left if each.seat == target.quarry] or left if target else []

    def chooser(self, table: Play) -> str:
        state = table.state
        return self.next_up(state)[0].player_against(state.pieces[self.target])

    def role(self, table: Play) -> str:
        return self.next_up(table.state)[0].role

    def wording(self, table: Play) -> Args:
        return {"target": self.target, "cause": self.cause}

    def options(self, table: Play) -> list[Action]:
        """The order of like models does not matter here."""
        distinct: dict[object, Action] = {}
        for piece in self.next_up(table.state):
            for arm in piece.kit.arms.values():
                effect = arm.blow, arm.rending, arm.id == piece.kit.crafted
                who = piece.id if piece.kit.gear else piece.kit
                distinct.setdefault((who, effect), Strike(piece.id, arm.id))
        return list(distinct.values())

    def take(self, table: Play, action: Strike) -> None:
        piece, target = table.state.pieces[action.piece], table.state.pieces[self.target]
        others = replace(self, strikers=without(self.strikers, piece.id))
        table.push(damage.Casualties((target.id,), piece.seat), others)
        aims, seat = (target.square,) * piece.kit.dice, piece.player_against(target)
        _strike(table, piece, piece.kit.arms[action.weapon], aims, self.cause, seat)

    def advice(self, table: Play, decision: Decision) -> Action:
        square = table.state.pieces[self.target].square

        def merit(action: Action) -> tuple[Fraction, Fraction, bool]:
            assert isinstance(action, Strike)
            striker = table.state.pieces[action.piece]
            arm = striker.kit.arms[action.weapon]
            return *odds.worth(odds.after_blows(table.state, striker, arm, square)), arm.blow.stun

        return max(decision.actions, key=merit)

    def describe(self, table: Play, action: Strike, offer: Offer) -> None:
        state, piece = table.state, table.state.pieces[action.piece]
        square = state.pieces[self.target].square
        after = odds.after_blows(state, piece, piece.kit.arms[action.weapon], square)
        args = {"piece": piece.id, "weapon": action.weapon, "mode": "only"}
        offer.label = Notice("skirmish-label-by", args, _RULES[self.cause])
        offer.odds = forecast.of_harm(damage.guard_at(state, square), after)


def parting(state: State, piece: Piece) -> Answers:
    opponents = state.models_on(state.opponents(piece))
    return Answers(
        piece.id, tuple(each.id for each in opponents if each.id not in state.stunned), "parting"
    )
