"""What the later editions' species do that a Genestealer cannot."""

from voidwreck.engine.actions import Action
from voidwreck.engine.squares import AHEAD, FACINGS, Facing, Square, facing_towards
from voidwreck.rules.hulk.actions import Shoot
from voidwreck.rules.hulk.edition import Hulk
from voidwreck.rules.hulk.facing import ChooseFacing
from voidwreck.rules.hulk.state import Piece
from voidwreck.rules.hulk.turning import face
from voidwreck.rules.modern.actions import Burrow, Pounce
from voidwreck.rules.solo import priority
from voidwreck.rules.solo.distance import distance
from voidwreck.rules.solo.priority import Lots
from voidwreck.rules.solo.routes import ATTACK_AP
from voidwreck.rules.solo.targets import Target, first_target

RAVENER = "solo.modern.ravener"
BURROWS_TOWARDS = 6


def _prices(table: Hulk, alien: Piece, kind: type[Action]) -> dict[Action, int]:
    """The legal actions of one kind that it can pay for."""
    rule, state = table.rules.rule_for.get(kind), table.state
    if rule is None or rule not in table.rules.open_to(alien):
        return {}
    options = rule.options(state, alien)
    return {each.ways[0]: each.price for each in options if each.price <= state.ap_left(alien)}


def pounce(table: Hulk, alien: Piece) -> tuple[Target, Action] | None:
    if not _prices(table, alien, Pounce):
        return None
    victim = table.state.at[alien.ahead + AHEAD[alien.facing]]
    return Target(victim, "pounce", "only"), Pounce()


def shot(table: Hulk, alien: Piece, lots: Lots) -> tuple[Target, Action] | None:
    state, shots = table.state, _prices(table, alien, Shoot)
    ranked = priority.by_priority(state, lots, alien) if shots else ()
    target = first_target(state, alien, (m for m in ranked if Shoot(m.square) in shots), "shot")
    return (target, Shoot(state.pieces[target.marine].square)) if target else None


def burrow(table: Hulk, blip: Piece, lots: Lots) -> bool:
    """Surface a Ravener, ready to attack, if the blip can. It is then the active piece."""
    state, prices = table.state, _prices(table, blip, Burrow)
    funds = state.ap_left(blip) - ATTACK_AP

    def squares(marine: Piece) -> list[Square]:
        around = [marine.square - AHEAD[facing] for facing in FACINGS]
        around += state.board.openings.get(marine.square, ())
        return [square for square in around if prices.get(Burrow(square), funds + 1) <= funds]

    ranked = priority.by_priority(state, lots, blip) if prices else ()
    near = (m for m in ranked if m.unit.is_marine and distance(state, blip, m) <= BURROWS_TOWARDS)
    target = first_target(state, blip, filter(squares, near), "burrow")
    if target is None:
        return False
    marine = state.pieces[target.marine]
    square = min(squares(marine), key=lambda square: (prices[Burrow(square)], square))
    table.tell(
        "solo-target", RAVENER, piece=blip.id, target=marine.id, row="burrow", why=target.why
    )
    table.rules.act(table, blip, Burrow(square))
    _answer_facing(table, facing_towards(square, marine.square))
    return True


def _answer_facing(table: Hulk, facing: Facing) -> None:
    question = table.stack.pop()
    assert isinstance(question, ChooseFacing)
    face(table, table.state.pieces[question.piece], facing, "face", RAVENER)
