"""Each decision as it is put to a person: its words, its threat and the previews of its answers."""

from itertools import chain

from msgspec.structs import replace

from voidwreck.engine.actions import END, PASS, Action, Decision, Face
from voidwreck.engine.dice import SURE
from voidwreck.engine.events import Args, Notice
from voidwreck.engine.offers import Offer, Question
from voidwreck.engine.squares import NOWHERE, Square, square_name
from voidwreck.engine.table import Prompt
from voidwreck.rules.crusade import (
    activation,
    blips,
    bouts,
    buying,
    conduct,
    cover,
    deathspitter,
    display,
    grenades,
    plasma,
    reactions,
    responses,
    revealing,
    rolls,
    shooting,
    sight,
    teleport,
)
from voidwreck.rules.crusade.actions import Concede, Dive, Move, Place, Point
from voidwreck.rules.crusade.presentation import (
    attacks,
    fate,
    fighting,
    filing,
    forecast,
    hazards,
    reacting,
)
from voidwreck.rules.crusade.presentation.walks import wary_facing
from voidwreck.rules.crusade.state import Play


def put(step: Prompt, table: Play, decision: Decision, plain: Question) -> Question:
    """`plain` is the question as the engine would put it."""
    args: Args = {"piece": plain.piece} if plain.piece else {}
    name, threat, piece, offers = decision.prompt, None, plain.piece, plain.offers
    if isinstance(step, activation.ActionPhase):
        offers, piece = _of_turn(step, table, offers), _next_piece(table, plain)
        if piece and END not in decision.actions:
            name, args["piece"] = _constraint(table, piece), piece
    elif isinstance(step, activation.Slip):
        threat = next(reversed(table.state.field.waiting), None)
    elif isinstance(step, activation.FreeAction):
        name = "traitor" if PASS in decision.actions else _constraint(table, step.piece)
    elif isinstance(step, reactions.Reactions | responses.Respond):
        threat = step.enemy if step.enemy in table.state.field.pieces else None
        args["other"] = step.enemy
        name = name if step.grenade == NOWHERE else "grenade" if name == "react" else "dodge"
        if isinstance(step, responses.Respond):
            offers = _of_responses(step, table, decision.actions)
    elif isinstance(step, bouts.BoutChoice):
        offers = [fighting.offer(step, table, action) for action in decision.actions]
    elif isinstance(step, rolls.SpendFate):
        args |= fate.describe_roll(step, table)
        offers = fate.offers(step, table, decision.actions)
    elif isinstance(step, cover.ComeDown):
        offers = _of_landings(step, table, decision.actions)
    elif isinstance(step, display.Deployment):
        for action, made in zip(decision.actions, offers, strict=True):
            hazards.of_care(table, action, made)
    elif isinstance(step, buying.MarinePurchases | buying.TyranidPurchases):
        if END in decision.actions[1:]:
            hazards.of_last_purchase(table, decision.seat, step.rule, offers[-1])
    elif table.state.battle is not None and not plain.pieces:
        for action, made in zip(decision.actions, offers, strict=True):
            _preview(step, table, decision, action, made)
        if isinstance(step, blips.PlaceGroup):
            name = "place-group"
    notice = Notice(f"crusade-ask-{name}", args, step.rule)
    return replace(plain, notice=notice, piece=piece, threat=threat, offers=offers)


def _next_piece(table: Play, plain: Question) -> str | None:
    """The one that is acting, or else one that must, or one that would need no extra action."""
    battle = table.state.field
    if battle.doing and battle.doing.piece in plain.pieces:
        return battle.doing.piece
    pieces = [battle.pieces[name] for name in (plain.piece, *plain.pieces) if name]
    owing = (each for each in pieces if each.quarry or each.unit.conditions)
    owed = (each for each in owing if conduct.owes_action(table, each))
    fresh = (each for each in pieces if not conduct.needs_extra(each))
    return next((each.id for each in chain(owed, fresh)), plain.piece)


def _constraint(table: Play, name: str) -> str:
    """The question's name, when it cannot be ended for the sake of this piece."""
    battle = table.state.field
    if battle.doing and battle.doing.piece == name:
        return "compelled" if battle.doing.compelled else "act"
    return "owed" if conduct.owes_action(table, battle.pieces[name]) else "act"


def _of_turn(step: activation.ActionPhase, table: Play, offers: list[Offer]) -> list[Offer]:
    for made in offers:
        if made.kind == END.kind:
            hazards.of_ending(table, step.seat, made)
        else:
            made.apart = True
            made.notes.append(Notice("crusade-note-call", {}, teleport.ARRIVE))
            hazards.of_finishing(table, made)
    together = filing.file_in(table, step.seat)
    return [together, *offers] if together else offers


def _of_responses(step: responses.Respond, table: Play, actions: tuple[Action, ...]) -> list[Offer]:
    piece = table.state.field.pieces[step.piece]
    offers = [reacting.offer(table, piece, each, step.enemy) for each in actions if each != PASS]
    for made in offers:
        if step.grenade == NOWHERE:
            made.quiet = made.kind in ("dive", "duck")
        elif made.square in [*map(square_name, reacting.blast_area(table, step.grenade))]:
            made.notes.append(Notice("crusade-note-in-blast", {}, "crusade.area.cover"))
    return [*offers, Offer.of(PASS)]


def _of_landings(step: cover.ComeDown, table: Play, actions: tuple[Action, ...]) -> list[Offer]:
    battle, offers = table.state.field, list[Offer]()
    piece = battle.pieces[step.piece]
    moves = [each for each in actions if isinstance(each, Move)]
    for square in dict.fromkeys(each.square for each in moves):
        here = {each.facing: Offer.of(each) for each in moves if each.square == square}
        for made in here.values():
            made.kind = "land"
            hazards.of_stopping(table, replace(piece, square=square), made)
        offers.append(here.pop(wary_facing(battle, piece, square, list(here))))
        offers[-1].facings = list(here.values())
    return offers


def _preview(step: Prompt, table: Play, decision: Decision, action: Action, made: Offer) -> None:
    battle = table.state.field
    piece = battle.pieces.get(decision.piece or "")
    if isinstance(action, Place):
        if len({each.piece for each in decision.actions if isinstance(each, Place)}) > 1:
            made.label = Notice("crusade-label-piece", {"piece": action.piece})
    elif isinstance(action, Concede):
        made.warnings.append(Notice("crusade-warn-concede", {}, "crusade.battle.undefended"))
    elif isinstance(action, Face) and piece and piece.can_see:
        seen = sight.seen_by(battle, [replace(piece, facing=action.facing)])
        made.sees = [*map(square_name, seen)]
    elif isinstance(action, Dive) and piece:
        hazards.of_stopping(table, replace(piece, square=action.square), made)
    elif isinstance(step, grenades.Bounce) and piece:
        square = action.square if isinstance(action, Point) else step.grenade.square
        found = forecast.Forecast(table, piece, step.grenade.blow, square)
        found.scatter(SURE, square)
        attacks.describe(found, made)
        if action == PASS:
            made.square = square_name(square)
            # The throw itself was confirmed.
            made.notes, made.warnings = made.warnings + made.notes, []
    elif isinstance(action, Point):
        _preview_point(step, table, action.square, made)


def _preview_point(step: Prompt, table: Play, square: Square, made: Offer) -> None:
    battle = table.state.field
    if isinstance(step, revealing.PlaceMarker):
        made.area, made.emblem = [*map(square_name, step.places(battle)[square])], "goal"
    elif isinstance(step, plasma.Muzzle):
        strip = step.squares_from(battle.pieces[step.piece], square)
        made.area = [*map(square_name, plasma.reach(battle.ground, square, strip))]
        made.emblem = "frag"
    elif isinstance(step, deathspitter.DelayedShot):
        weapon = shooting.main_weapon(table.rules.lists, step.weapon)
        piece, victim = battle.pieces[step.piece], step.victim(table, square)
        attacks.describe(forecast.of_shot(table, piece, weapon, False, square, victim), made)
