"""Models dying or changing sides, in battle or out of it, and what that sets off."""

from msgspec.structs import replace

from voidwreck.engine.events import Event
from voidwreck.engine.squares import square_name
from voidwreck.rules.crusade import operating, strangers
from voidwreck.rules.crusade.field import Group
from voidwreck.rules.crusade.model import Model
from voidwreck.rules.crusade.state import HIVE, IN_BATTLE, Blip, Play
from voidwreck.rules.crusade.units import ALIENS, MARINES

ZOAT = "crusade.tyranid.zoat"


def strike_down(table: Play, name: str, by: str, rule: str) -> None:
    """A hit, or a lost close combat, which some models outlive."""
    state = table.state
    model, doing = state.model(name), state.battle and state.battle.doing
    if model is None or "dying" in model.marks:
        return
    if model.has("larva"):
        table.push(strangers.Larva(name, by))
    elif (
        "relentless" in model.unit.traits
        and doing
        and (doing.piece, doing.kind) == (name, "charge")
    ):
        state.update(model.marked("dying"))
        table.tell("crusade-marked", ZOAT, piece=name, marker="dying")
        strangers.credit(table, by, model)
    else:
        kill(table, model, rule, by=by)


def kill(table: Play, model: Model, rule: str, cause: str = "slain", by: str = "") -> None:
    state = table.state
    state.remove(model.id)
    where = {"square": square_name(model.square)} if model.on_board else {}
    args = {"piece": model.id, "seat": model.seat, "cause": cause, **where}
    table.events.append(Event("crusade-killed", args, rule, reveals=model.is_blip))
    if model.is_blip:
        state.set_blip(state.field.groups[model.group - 1].blip, models=())
    _mourn(table, model)
    operating.departed(table, model, died=True)
    if by:
        strangers.credit(table, by, model)


def enslave(table: Play, model: Model, rule: str, *conditions: str) -> Model:
    """It becomes a one-model mind-slave blip of the Tyranid player's."""
    state, battle = table.state, table.state.battle
    unit = model.unit.suffering("enslaved", *conditions)
    slave = replace(model, unit=unit, seat=ALIENS, counter="", fate=0, artefacts=(), stranger=None)
    slave = replace(slave, watch="", acted=0).unmarked("phased", "field")
    name = f"turned-{model.id.rpartition('-')[2]}"
    if battle is not None and model.on_board:
        battle.groups += (Group(name, (unit.key,)),)
        slave = replace(slave, group=len(battle.groups))
        battle.put(slave)
        state.blips[name] = Blip(name, "turned", (), IN_BATTLE)
        if battle.doing and battle.doing.piece == model.id:
            battle.doing = replace(battle.doing, over=True)
    else:
        state.remove(model.id)
        state.blips[name] = Blip(name, "turned", (unit.key,), HIVE)
    table.tell("crusade-marked", rule, piece=model.id, marker="enslaved")
    _mourn(table, model)
    operating.departed(table, model, died=False)
    return slave


def _mourn(table: Play, model: Model) -> None:
    state = table.state
    if model.seat != MARINES or not model.counter:
        return
    if model.stranger is not None:
        state.vp -= model.stranger.vp
        rule = "crusade.stranger.points"
        table.tell("crusade-vp", rule, points=-model.stranger.vp, total=state.vp, cause="stranger")
    elif state.battle is not None:
        state.battle.casualties += 1
    disband(table, model.counter)


def disband(table: Play, counter: str) -> None:
    """Remove the counter if nobody is left in it."""
    state = table.state
    if not state.members(counter):
        state.set_counter(counter, box="", imprisoned=False)
        table.tell("crusade-squad-lost", "crusade.end.marine-losses", counter=counter)
