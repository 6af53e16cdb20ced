"""The terms of one game: its mission, as the players' options and bids have changed it."""

from msgspec import Struct
from msgspec.structs import asdict, replace

from voidwreck.engine.errors import Refusal
from voidwreck.engine.events import Notice
from voidwreck.rules.crusade.catalogue import SIZES, Column
from voidwreck.rules.crusade.options import Options
from voidwreck.rules.crusade.scenario import Kind, Scenario, Variants
from voidwreck.rules.crusade.units import ALIENS, MARINES

LINES = ("left", "centre", "right")
LEAST_BID = 100

_CHANGE_THE_LISTS = ("hybrid_blips", "purestrain_blips", "stealers_only", "chaos", "heroes")


class Terms(Struct, frozen=True, kw_only=True):
    game: Kind
    variants: Variants
    budget: dict[str, int]
    column: Column
    vp_to_win: int | None
    buying: bool
    bids: tuple[int, int] | None

    @property
    def lines(self) -> tuple[str, ...]:
        return {"first-game": ("centre",), "assault": LINES, "big-battle": ()}[self.game]


def agree(scenario: Scenario, options: Options) -> Terms:
    chosen = {name: getattr(options, name) for name in asdict(scenario.variants)}
    variants = replace(scenario.variants, **{k: v for k, v in chosen.items() if v is not None})
    _check(scenario, options, variants)
    size = scenario.size
    budget = {MARINES: size.marines, ALIENS: size.tyranids}
    vp, bids = size.vp, None
    if scenario.game == "big-battle":
        budget[ALIENS] = size.marines
    if options.bids is not None:
        points = budget[ALIENS] = options.tyranid_points or size.tyranids
        first, second = (bid or max(LEAST_BID, points * 3 // 2) for bid in options.bids)
        bids, budget[MARINES] = (first, second), min(first, second)
        vp = min(SIZES, key=lambda row: abs(row.tyranids - points)).vp
    if options.handicap is not None:
        budget[options.handicap] += budget[options.handicap] * options.handicap_percent // 100
    other_lists = any(
        getattr(variants, name) != getattr(scenario.variants, name) for name in _CHANGE_THE_LISTS
    )
    return Terms(
        game=scenario.game,
        variants=variants,
        budget=budget,
        column=options.column or size.column,
        vp_to_win=vp if scenario.game == "assault" and not variants.air_vents else None,
        buying=options.buy or other_lists or bool(bids or options.handicap) or not scenario.squads,
        bids=bids,
    )


def _check(scenario: Scenario, options: Options, variants: Variants) -> None:
    def refuse(cause: str, rule: str) -> Refusal:
        return Refusal(Notice("crusade-refuse-terms", {"cause": cause}, rule))

    changed = variants != scenario.variants or options.buy or options.bids or options.handicap
    if scenario.game == "first-game" and changed:
        raise refuse("first-game", "crusade.first-game.setup")
    if (variants.stealers_only or variants.air_vents) and variants.floor_plans == "none":
        raise refuse("needs-floor-plans", "crusade.variant.hulk-assault")
    if options.bids is None and (options.tyranid_points or options.column):
        raise refuse("needs-bids", "crusade.variant.bidding")
    is_big = scenario.game == "big-battle"
    if is_big and (options.bids or variants.floor_plans != scenario.variants.floor_plans):
        raise refuse("big-battle", "crusade.variant.big-battle")
