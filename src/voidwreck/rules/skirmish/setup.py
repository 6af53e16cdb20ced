"""Before the first turn: the lots, the roll-off, entry zones, deployment and the blips."""

from voidwreck.engine.actions import Action, Decision, Place
from voidwreck.engine.events import Args, Notice
from voidwreck.engine.grid import Mask
from voidwreck.engine.offers import Offer
from voidwreck.engine.squares import NOWHERE, square_name
from voidwreck.rules.skirmish import blips
from voidwreck.rules.skirmish.actions import Zone, on_each
from voidwreck.rules.skirmish.asking import Asking, Placing
from voidwreck.rules.skirmish.board import Board
from voidwreck.rules.skirmish.lists import BLIPS
from voidwreck.rules.skirmish.loadout import kit_of
from voidwreck.rules.skirmish.options import FACTIONS, OBJECTIVES, RANDOM
from voidwreck.rules.skirmish.scenario import ZONE_IDS
from voidwreck.rules.skirmish.state import ENEMY, RIVAL, Blip, Piece, Play, Score, State
from voidwreck.rules.skirmish.terms import BLUE, RED, SEATS, Terms

ORDER, BLIP_RULE = "skirmish.setup.order", "skirmish.setup.blips"
BLIPS_PER_ROOM = 3


def new_state(board: Board, terms: Terms) -> State:
    state = State(
        board=board,
        faction=None if terms.faction == RANDOM else terms.faction,
        objective=None,
        held=dict.fromkeys((*SEATS, ENEMY), 0),
        unrevealed=BLIPS,
        unplaced=sum(BLIPS),
        doors=board.doors,
        solid=board.doors | board.partitions,
        scores=dict.fromkeys(SEATS, Score()),
    )
    if terms.objective != RANDOM:
        _aim_at(state, terms.objective)
    models = [(seat, model) for seat in SEATS for model in terms.teams[seat]]
    for number, (seat, model) in enumerate(models, start=1):
        kit = kit_of(model)
        state.put(Piece(f"{model.unit}-{number}", kit, seat, kit.profile.w))
    return state


def _aim_at(state: State, objective: str) -> None:
    state.objective = objective
    state.relics = state.board.unpack(state.board.objectives) if objective == "relic" else ()


def begin(table: Play) -> None:
    state = table.state
    if state.faction is None:
        state.faction = table.dice.draw(FACTIONS, "lots")
        table.tell("skirmish-faction-drawn", "skirmish.enemy.faction", faction=state.faction)
    if state.objective is None:
        _aim_at(state, table.dice.draw(OBJECTIVES, "lots"))
        table.tell("skirmish-objective-drawn", "skirmish.end.victory", objective=state.objective)
    while state.first is None:
        red, blue = table.dice.roll(1), table.dice.roll(1)
        state.first = RED if red > blue else BLUE if blue > red else None
        table.show("skirmish-roll-off", ORDER, red, blue, seat=state.first or "neither")
    loser = RIVAL[state.first]
    table.push(Entering(loser), Deploying(state.first), Deploying(loser), Seeding(loser))


class Entering(Asking, frozen=True):
    prompt = "zone"
    rule = ORDER
    chore = True

    seat: str

    def chooser(self, table: Play) -> str:
        return self.seat

    def options(self, table: Play) -> list[Action]:
        return list(map(Zone, ZONE_IDS))

    def take(self, table: Play, action: Zone) -> None:
        other = next(zone for zone in ZONE_IDS if zone != action.zone)
        table.state.zones = {self.seat: action.zone, RIVAL[self.seat]: other}
        table.tell("skirmish-zone", ORDER, seat=self.seat, zone=action.zone)

    def describe(self, table: Play, action: Zone, offer: Offer) -> None:
        board = table.state.board
        offer.area = board.grid.names(board.zones[action.zone])
        offer.square = offer.area[len(offer.area) // 2]
        offer.label = Notice("skirmish-label-zone", {"zone": action.zone}, ORDER)


class Deploying(Placing, frozen=True):
    prompt = "deploy"
    rule = ORDER

    seat: str

    def chooser(self) -> str:
        return self.seat

    def pieces(self, table: Play) -> list[str]:
        models = table.state.pieces.values()
        return [each.id for each in models if each.seat == self.seat and each.square == NOWHERE]

    def actions(self, table: Play, piece: str) -> list[Action]:
        state = table.state
        return list(on_each(state.board.grid, state.zone(self.seat) & ~state.occupied, Place))

    def perform(self, table: Play, piece: str, action: Place) -> None:
        table.push(Deploying(self.seat))
        blips.appear(table, piece, action.square, ORDER)

    def beyond(self, table: Play, piece: str) -> Notice:
        return Notice("skirmish-refuse-deploy", {"piece": piece}, ORDER)

    def piece_refusal(self, table: Play, piece: str, text: str) -> Notice | None:
        return self.beyond(table, piece) if Place.parse(text) else None


def open_rooms(state: State) -> list[Mask]:
    board, held = state.board, state.blip_squares
    unguarded = [room for room in board.rooms if room & board.objectives and not room & held]
    return unguarded or [r for r in board.rooms if (r & held).bit_count() < BLIPS_PER_ROOM]


class Seeding(Asking, frozen=True):
    """Placing the next blip."""

    prompt = "blip"
    rule = BLIP_RULE
    chore = True

    seat: str

    def chooser(self, table: Play) -> str:
        return self.seat

    def wording(self, table: Play) -> Args:
        return {"count": table.state.unplaced}

    def options(self, table: Play) -> list[Action]:
        state, found = table.state, list[Action]()
        empty = ~(state.occupied | state.solid)
        for room in open_rooms(state) if state.unplaced else ():
            found += on_each(state.board.grid, room & empty, Place)
        return found

    def take(self, table: Play, action: Place) -> None:
        state = table.state
        state.unplaced -= 1
        blip = Blip(f"blip-{len(state.blips) + 1}")
        state.set_blip(action.square, blip)
        table.tell(
            "skirmish-appeared",
            BLIP_RULE,
            piece=blip.id,
            square=square_name(action.square),
            seat=self.seat,
        )
        table.push(Seeding(RIVAL[self.seat]))

    def advice(self, table: Play, decision: Decision) -> Action:
        """In the middle of the emptiest room, and of those the nearest to the rival's zone."""
        state, board = table.state, table.state.board
        steps = board.grid.distances(*board.unpack(state.zone(RIVAL[self.seat])))

        def demerit(action: Action) -> tuple[int, int, int]:
            assert isinstance(action, Place)
            room = next(room for room in board.rooms if room & board.bit[action.square])
            space = (board.ring[action.square] & room).bit_count()
            nearest = min(steps.get(square, 0) for square in board.unpack(room))
            return (room & state.blip_squares).bit_count(), nearest, -space

        return min(decision.actions, key=demerit)

    def refusal(self, table: Play, decision: Decision, text: str) -> Notice:
        if Place.parse(text):
            return Notice("skirmish-refuse-blip", {"most": BLIPS_PER_ROOM}, BLIP_RULE)
        return super().refusal(table, decision, text)
