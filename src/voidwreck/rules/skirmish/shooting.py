"""Shots, and what they do to the gun: jams, reloading and overheating."""

from voidwreck.engine.actions import Action
from voidwreck.engine.dice import chance_that
from voidwreck.engine.events import Notice, Pool
from voidwreck.engine.offers import Offer
from voidwreck.engine.squares import Square
from voidwreck.engine.table import Step
from voidwreck.rules.skirmish import areas, charts, damage, forecast, luck, odds, strikes, targets
from voidwreck.rules.skirmish.actions import ClearJam, Flame, RapidFire, Reload, Shoot, on_each
from voidwreck.rules.skirmish.loadout import Gun
from voidwreck.rules.skirmish.state import Piece, Play, State, without

RELOAD_COST = 1
RAPID_DICE = 2
_RULES = {
    "aimed": "skirmish.shoot.action",
    "rapid": "skirmish.weapon.rapid-fire",
    "overwatch": "skirmish.overwatch.fire",
}


def shots(state: State, piece: Piece, guns: list[Gun], ap: int) -> list[Action]:
    found: list[Action] = []
    if in_sight := targets.in_sight(state, piece):
        grid = state.board.grid
        for gun in guns:
            if gun.cost <= ap and (reached := targets.in_reach(state, piece, gun, in_sight)):
                found += on_each(grid, reached, Flame if gun.flame else Shoot, gun.id)
                if gun.rapid and gun.rapid <= ap:
                    found += on_each(grid, reached, RapidFire, gun.id)
    return found


def upkeep(piece: Piece, ap: int) -> list[Action]:
    jams = [ClearJam(barrel, n) for barrel, left in piece.jams for n in range(min(left, ap), 0, -1)]
    return [*jams, *map(Reload, piece.empty)]


def fire(table: Play, piece: Piece, gun: Gun, square: Square, cause: str) -> None:
    if gun.flame:
        table.push(Recoil(piece.id, gun.id, ()))
        areas.Flames(piece.id, gun.id, (square,)).begin(table)
        return
    need = charts.shooting_need(piece.kit.profile.bs, gun)
    pool = table.dice.roll(RAPID_DICE if cause == "rapid" else gun.fire.dice)
    hits = sum(face >= need for face in pool)
    table.show(
        "skirmish-shot",
        _RULES[cause],
        pool,
        piece=piece.id,
        side=piece.seat,
        cause=cause,
        need=need,
        count=hits,
        result="hit" if hits else "miss",
        **gun.named,
        **damage.named(table.state, square),
    )
    dice = tuple(strikes.Die(square, face, need) for face in pool)
    table.dice.weigh(luck.hits, piece.seat, "shot", dice)
    strikes.offer_rerolls(table, Shot(piece.id, gun.id, dice), piece.player, gun)


class Shot(strikes.Attack, frozen=True):
    def run(self, table: Play) -> None:
        state, square = table.state, self.dice[0].square
        piece = state.pieces[self.piece]
        gun, hits = piece.kit.guns[self.weapon], sum(die.hits for die in self.dice)
        table.push(Recoil(piece.id, gun.id, tuple(die.face for die in self.dice)))
        if gun.blast and hits:
            areas.Blast(piece.id, gun.id, (square,)).begin(table)
        elif gun.blast:
            areas.stray(table, piece, gun)
        elif hits:
            if square in state.at:
                table.push(damage.Casualties((state.at[square],), piece.seat))
            guard = damage.guard_at(state, square, piece.square)
            damage.harm(table, piece.seat, square, guard, [(gun.blow, hits)])


class Recoil(Step, frozen=True):
    """What the shot does to the gun and its bearer, once it is resolved."""

    piece: str
    weapon: str
    faces: Pool

    def run(self, table: Play) -> None:
        state = table.state
        if (piece := state.pieces.get(self.piece)) is None:
            return
        gun = piece.kit.guns[self.weapon]
        if gun.once:
            piece = state.change(piece, spent=(*piece.spent, gun.barrel))
            _mark(table, piece, gun, "spent", "skirmish.weapon.modes")
        else:
            if charts.is_double(self.faces):
                piece = state.change(piece, jams=(*piece.jams, (gun.barrel, gun.blow.s)))
                _mark(table, piece, gun, "jammed", "skirmish.shoot.jam")
            if gun.reloads:
                piece = state.change(piece, empty=(*piece.empty, gun.barrel))
                _mark(table, piece, gun, "empty", "skirmish.weapon.reload")
        if "overheat" in gun.fire.traits and (ones := self.faces.count(1)):
            args = {"piece": piece.id, "count": ones, **gun.named}
            table.tell("skirmish-overheat", "skirmish.weapon.overheat", **args)
            guard = charts.overheating(damage.guard_at(state, piece.square))
            damage.save(table, piece, guard, [charts.OVERHEAT] * ones)
            table.push(damage.Casualties((piece.id,), piece.seat))


def barrel_named(piece: Piece, barrel: str) -> dict[str, str]:
    gun = next(gun for gun in piece.kit.guns.values() if gun.barrel == barrel)
    return gun.named if gun.id == barrel else gun.named | {"mode": "only"}


def clear_jam(table: Play, piece: Piece, action: ClearJam) -> None:
    jams, rule = dict(piece.jams), "skirmish.shoot.unjam"
    left = jams[action.weapon] = jams[action.weapon] - action.points
    table.state.change(piece, jams=tuple(jam for jam in jams.items() if jam[1]))
    args = {"piece": piece.id, **barrel_named(piece, action.weapon)}
    if left:
        table.tell("skirmish-unjamming", rule, left=left, **args)
    else:
        table.tell("skirmish-unmarked", rule, marker="jammed", **args)


def reload(table: Play, piece: Piece, action: Reload) -> None:
    table.state.change(piece, empty=without(piece.empty, action.weapon))
    args = {"piece": piece.id, "marker": "empty", **barrel_named(piece, action.weapon)}
    table.tell("skirmish-unmarked", "skirmish.weapon.reload", **args)


def preview(state: State, piece: Piece, gun: Gun, square: Square, count: int, offer: Offer) -> None:
    guard = damage.guard_at(state, square, None if gun.flame else piece.square)
    after, risks = odds.after_shot(state, piece, gun, square, count), {}
    if not gun.flame:
        rolled = odds.volley_of(state, piece, gun, count)
        risks["jam"] = chance_that(rolled, lambda each: each.double and not gun.once)
        risks["stray"] = chance_that(rolled, lambda each: gun.blast and not each.hits)
        hot = "overheat" in gun.fire.traits
        risks["overheat"] = chance_that(rolled, lambda each: hot and each.ones)
    offer.odds = forecast.of_harm(guard, after, **risks)
    need = 0 if gun.flame else charts.shooting_need(piece.kit.profile.bs, gun)
    offer.notes.append(forecast.needs(count, need, gun.blow, guard))
    if gun.flame or gun.blast:
        template = areas.Flames if gun.flame else areas.Blast
        template(piece.id, gun.id, (square,)).completed(state).show(state, offer)
    if gun.blast:
        exposed = areas.in_harms_way(state, piece)
        args = {"count": len(exposed), "own": sum(each.seat == piece.seat for each in exposed)}
        offer.notes.append(Notice("skirmish-note-stray", args, "skirmish.weapon.blast-miss"))
    if gun.once:
        offer.notes.append(Notice("skirmish-note-once", {}, "skirmish.weapon.modes"))
    elif gun.reloads:
        offer.notes.append(Notice("skirmish-note-reload", {}, "skirmish.weapon.reload"))


def _mark(table: Play, piece: Piece, gun: Gun, marker: str, rule: str) -> None:
    named = barrel_named(piece, gun.barrel)
    table.tell("skirmish-marked", rule, piece=piece.id, marker=marker, **named)
