"""The crusade rule set: it lays out a game, and says what kind of turn comes next."""

from collections.abc import Mapping
from fractions import Fraction
from functools import partial
from random import Random

from voidwreck.engine.events import Event, Json
from voidwreck.engine.offers import Order
from voidwreck.engine.table import Rules, Step
from voidwreck.rules.crusade import (
    atlas,
    battles,
    buying,
    deck,
    display,
    duel,
    encounters,
    hidden_map,
    lists,
    luck,
    network,
    position,
    secrets,
    turns,
    unit_cards,
    view,
)
from voidwreck.rules.crusade.ground import Ground
from voidwreck.rules.crusade.options import Options
from voidwreck.rules.crusade.presentation import inspection, orders, questions, refusals
from voidwreck.rules.crusade.scenario import Scenario
from voidwreck.rules.crusade.state import Play, State
from voidwreck.rules.crusade.terms import agree
from voidwreck.rules.crusade.units import ENEMY, MARINES, SEATS


class Crusade(Rules[State]):
    name = "crusade"
    options_type = Options
    fixed_board = False
    seats = SEATS
    resignation = "crusade.victory.tyranids"

    # The prompts reach their presentation through these, since it must know them all.
    question = staticmethod(questions.put)
    ordered = staticmethod(orders.answer)
    inspect = staticmethod(inspection.inspect)
    unselectable = staticmethod(refusals.unselectable)
    refusal = staticmethod(refusals.of_text)
    trials = staticmethod(luck.trials)

    def __init__(self, scenario: Scenario, options: Options) -> None:
        self.scenario, self.options = scenario, options
        self.terms = agree(scenario, options)
        self.lists = scenario.catalogue
        kit = hidden_map.kit_for(self.terms.variants.floor_plans).name
        self.opening_ground = Ground(kit, scenario.layout, scenario.gates, whole=True)
        """What is known of the board outside a battle: nothing, but for a big battle's map."""

    def new_state(self) -> State:
        state = State()
        buying.add_hulk_blips(state, self.terms, self.lists)
        return state

    def begin_turn(self, table: Play) -> None:
        state = table.state
        if state.battle is not None:
            turns.begin_turn(table)
        elif state.phase == "forces":
            table.push(*self._setup())
        elif state.phase == "encounters":
            table.push(encounters.Encounters())
        else:
            encounters.begin_turn(table)

    def _setup(self) -> list[Step]:
        steps: list[Step] = [Bidding()] if self.terms.bids else []
        if self.terms.buying:
            steps += buying.MarinePurchases(), buying.TyranidPurchases()
        else:
            steps.append(buying.ReadyMade())
        if self.terms.game == "big-battle":
            return [*steps, battles.BigBattle()]
        return [*steps, Deal(), display.Deployment(), network.Deployment()]

    def view(self, state: State, seat: str | None) -> Json:
        return view.known_to(self, state, seat)

    def catalogue(self) -> Json:
        return lists.plain(self.terms, self.lists)

    def orders(self, seat: str) -> tuple[Order, ...]:
        return orders.ORDERS[seat]

    def is_uneventful(self, event: Event) -> bool:
        return orders.is_uneventful(event)

    def length(self, state: State) -> int:
        """In strategic turns, if it has any."""
        return state.round or super().length(state)

    def atlas(self) -> Json:
        return atlas.board(self.opening_ground) if self.terms.lines else super().atlas()

    def on_atlas(self, state: State, square: str) -> str | None:
        if not self.terms.lines:
            return square
        return atlas.locate(state.battle.ground, square) if state.battle else None

    def seating(self, state: State) -> Mapping[str, str]:
        return ENEMY if state.swapped else super().seating(state)

    def brings(self, seat: str) -> tuple[str, int] | None:
        return ("bids", SEATS.index(seat)) if self.terms.bids else None

    def resample(self, state: State, seat: str | None, rng: Random) -> None:
        secrets.resample(self, state, seat, rng)

    def mask(self, state: State) -> None:
        secrets.mask(state)

    def to_position(self, state: State) -> Json:
        return position.write(state)

    def from_position(self, plain: Json) -> State:
        return position.read(plain, self.lists)

    @staticmethod
    def assault_odds(attacker: str, defender: str) -> tuple[Fraction, ...]:
        return duel.assault_odds(attacker, defender)

    @staticmethod
    def shot_odds(
        shooter: str, target: str, weapon: str | None, shot: int, aimed: bool
    ) -> Fraction:
        """Every shot of a run has the same chance."""
        return duel.shot_odds(shooter, target, weapon, aimed)

    unit_cards = staticmethod(unit_cards.unit_cards)


class Bidding(Step, frozen=True):
    def run(self, table: Play) -> None:
        bids = table.rules.terms.bids
        assert bids is not None
        lowest = [seat for seat, bid in zip(SEATS, bids, strict=True) if bid == min(bids)]
        swapped = table.state.swapped = table.dice.draw(lowest, "bids") != MARINES
        args = {"low": min(bids), "high": max(bids), "result": "swapped" if swapped else "kept"}
        table.tell("crusade-bids", "crusade.variant.bidding", **args)


class Deal(Step, frozen=True):
    def run(self, table: Play) -> None:
        rules, draw = table.rules, partial(table.dice.draw, stream="deck")
        table.state.phase = "setup"
        table.state.lines = deck.deal(rules.terms, rules.lists, deck.fresh_lines(rules.terms), draw)
        table.tell("crusade-dealt", "crusade.deck.deal")
