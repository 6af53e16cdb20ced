"""The Marines' strategy: scouts explore, and the rest keep together for the battles that count."""

from functools import cached_property
from math import ceil

from voidwreck.engine.actions import END, Action
from voidwreck.players.tactician.crusade import artefacts
from voidwreck.players.tactician.crusade.boxes import next_shift
from voidwreck.players.tactician.crusade.chances import price, strength
from voidwreck.players.tactician.crusade.question import Question
from voidwreck.rules.crusade import actions as act
from voidwreck.rules.crusade import boxes, display, victory
from voidwreck.rules.crusade.network import NEXUS, SYNAPSE
from voidwreck.rules.crusade.state import RESERVE, Counter, Line

FLANKING = 7
"""With this many counters, spare scouts open other lines."""
SCOUTING = 3
"""The models that a squad needs to lead the way."""
AILING = 0.4
"""A squad rests when this share of it cannot fight."""
RESCUE = 0.45
"""Everyone goes back for prisoners worth this share of the force."""
LAST_TURNS = 12
"""With so few turns left, nobody is waited for."""
_DISABLING = ("blinded", "fouled", "starved")


class Campaign:
    def __init__(self, asked: Question) -> None:
        self._state, self._lists, self._terms = asked.state, asked.lists, asked.table.rules.terms
        self._counters = [each for each in self._state.counters.values() if each.box]
        self._members = {each.id: self._state.members(each.id) for each in self._counters}
        limit = asked.table.rules.options.max_rounds
        self._hurried = limit is not None and self._state.round > limit - LAST_TURNS

    def strength(self, counter: Counter) -> float:
        return strength(self._lists, self._members[counter.id])

    def _primary_ahead(self, line: Line) -> bool:
        return not any(self._lists.cards[card].kind == "primary" for card in line.turned)

    def wants(self, line: Line) -> bool:
        """Whether it shows an objective that is worth a battle."""
        card, target = self._lists.cards.get(line.face_up), self._terms.vp_to_win
        if card is None or not card.is_objective or line.barred:
            return False
        if card.kind == "primary" or target is None:
            return card.kind == "primary"
        need, primary = target - self._state.vp, victory.POINTS["primary"]
        lines = self._state.lines.values()
        left = sum(self._primary_ahead(each) or self._shows_primary(each) for each in lines)
        saves_one = ceil((need - victory.POINTS["secondary"]) / primary) < ceil(need / primary)
        cripples = card.id in (NEXUS, SYNAPSE) and need > primary
        return saves_one or cripples or need > primary * left

    def _shows_primary(self, line: Line) -> bool:
        card = self._lists.cards.get(line.face_up)
        return card is not None and card.kind == "primary" and not line.barred

    @cached_property
    def lines(self) -> list[Line]:
        """Those with anything left to find, the main force's first."""

        def rank(line: Line) -> tuple[bool, bool, float, bool, bool]:
            there = self._state.counters_in(f"{line.id}-assault", f"{line.id}-recon")
            force = sum(map(self.strength, there))
            return (
                self.wants(line),
                self._primary_ahead(line),
                force,
                line.in_core,
                line.id == "centre",
            )

        lines = self._state.lines.values()
        found = [each for each in lines if each.perimeter or each.core or self.wants(each)]
        return sorted(found or lines, key=rank, reverse=True)

    def is_ailing(self, counter: Counter) -> bool:
        members = self._members[counter.id]
        disabled = sum(any(map(model.has, _DISABLING)) for model in members)
        return not self._hurried and disabled >= AILING * len(members)

    def _as_scout(self, counter: Counter, line: Line) -> tuple[bool, bool, bool, float]:
        squad, is_whole = (
            self._lists.squads[counter.squad],
            len(self._members[counter.id]) >= SCOUTING,
        )
        incumbent = counter.box == f"{line.id}-recon" or self.wants(line)
        here = counter.box.startswith(line.id)
        keep = 40 * (counter.box == f"{line.id}-recon") + 40 * here
        return (
            is_whole and squad.scouts,
            not squad.hero,
            incumbent and is_whole,
            keep + self.strength(counter),
        )

    @cached_property
    def goals(self) -> dict[str, str]:
        """The box that each counter should be in."""
        goals = {each.id: RESERVE for each in self._counters}
        held = sum(self.strength(each) for each in self._counters if each.imprisoned)
        if held > RESCUE * sum(map(self.strength, self._counters)) and not self._hurried:
            return goals
        free = [each for each in self._counters if not each.imprisoned and not self.is_ailing(each)]
        main, *others = self.lines
        flanks = [each for each in others if self._primary_ahead(each) and not self.wants(each)]
        flanks = flanks[: max(0, len(free) - FLANKING + 1)]
        for line in (main, *flanks):
            scout = max(free, key=lambda each: self._as_scout(each, line), default=None)
            if scout and (line is main or self._as_scout(scout, line)[0]):
                goals[scout.id] = f"{line.id}-recon"
                free.remove(scout)
        # Terminators can teleport from the reserve, so they give way when the box is full.
        free.sort(key=lambda each: (self._teleports(each), -self.strength(each)))
        leaders = (each for each in self._counters if goals[each.id] == f"{main.id}-recon")
        room = boxes.limit("assault") - any(not each.box.startswith(main.id) for each in leaders)
        return goals | {each.id: f"{main.id}-assault" for each in free[:room]}

    def _teleports(self, counter: Counter) -> bool:
        return self._lists.squads[counter.squad].teleports

    def is_gathered(self, line: Line) -> bool:
        """Whether nearly all who could join an attack on this line are there."""
        bound = [
            each
            for each in self._counters
            if self.goals[each.id].startswith(line.id) or self.is_ailing(each)
        ]
        present = [
            each
            for each in bound
            if not self.is_ailing(each)
            if each.box.startswith(line.id) or (each.box == RESERVE and self._teleports(each))
        ]
        enough = sum(map(self.strength, present)) >= 0.85 * sum(map(self.strength, bound))
        return self._hurried or (line is self.lines[0] and bool(present) and enough)


def deploy(asked: Question) -> Action:
    state, campaign = asked.state, Campaign(asked)

    def losses(restore: act.Restore) -> float:
        counter = state.counters[restore.counter]
        lost = display.missing(state, counter)
        return sum(price(asked.lists, counter.starting[place][1]) for place in lost)

    if restorations := asked.of(act.Restore):
        return max(restorations, key=losses)
    places = {each.id: each.box for each in state.counters.values() if each.box}
    if shift := next_shift(asked, display.layout(asked.table.rules.terms), places, campaign.goals):
        return shift
    trials = [a for a in asked.of(act.Identify) if artefacts.is_worth_identifying(asked.table, a)]
    purges = asked.of(act.Purge) if len(state.troops) > SCOUTING else []
    # Ending the phase has all who stayed in the reserve help any prisoner.
    return next(iter((*trials, *purges)), END)


def explore(asked: Question) -> Action:
    """A squad that should be elsewhere turns no card."""
    goals, state = Campaign(asked).goals, asked.state
    for action in (*asked.of(act.Duct), *asked.of(act.Explore)):
        scout = state.recon(action.line)
        if scout and (isinstance(action, act.Duct) or goals[scout.id] == scout.box):
            return action
    return END


def encounter(asked: Question) -> Action:
    if meetings := asked.of(act.Meet):
        return meetings[0]
    campaign, lines = Campaign(asked), asked.state.lines
    for storm in asked.of(act.Storm):
        if campaign.wants(lines[storm.line]) and campaign.is_gathered(lines[storm.line]):
            return storm
    return next((a for a in asked.of(act.Bypass) if not campaign.wants(lines[a.line])), END)


def relieve(asked: Question) -> Action:
    state = asked.state
    return max(asked.of(act.Join), key=lambda a: strength(asked.lists, state.members(a.counter)))
