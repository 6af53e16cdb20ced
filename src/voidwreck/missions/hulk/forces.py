"""What each side can bring to a scenario."""

from math import inf

from voidwreck.rules.classic import units as classic
from voidwreck.rules.hulk.scenario import Scenario, Squad
from voidwreck.rules.hulk.units import Unit
from voidwreck.rules.modern import units as modern


class Forces:
    def __init__(self, scenario: Scenario, is_modern: bool) -> None:
        self.scenario, self.is_modern = scenario, is_modern
        swarm, edition = scenario.swarm, modern if is_modern else classic
        self._units: dict[str, Unit] = edition.UNITS
        self.models = [unit for squad in scenario.squads for unit in self.of(squad)]
        self.marines = sum(unit.is_marine for unit in self.models)
        """Wolves are not counted."""
        self.stack: tuple[int, ...] = scenario.blip_mix or edition.BLIP_MIX
        if swarm.large_blips:
            self.stack += modern.LARGE_BLIPS
        self.placed = [unit for unit, _ in swarm.placed]
        self.breaches = len(scenario.terrain.breaches) + swarm.new_breaches + swarm.raveners
        """The most that the map could come to have."""

    def of(self, squad: Squad) -> list[Unit]:
        return [self._units[unit] for unit in squad.units]

    def has(self, trait: str) -> bool:
        return any(trait in unit.traits for unit in self.models)

    def flamer_shots(self) -> int:
        return sum(
            squad.shots or unit.load
            for squad in self.scenario.squads
            for unit in self.of(squad)
            if unit.has_flamer
        )

    def most_blips(self) -> float:
        """How many could come into play in the whole game."""
        scenario, swarm = self.scenario, self.scenario.swarm
        count: float = scenario.starting_blips + self.placed.count("blip")
        # Without a first blip there is no Ravener to dig a breach.
        breaches = self.breaches - (0 if count or scenario.blips_per_turn else swarm.raveners)
        if each_turn := scenario.blips_per_turn + breaches * swarm.breach_blips:
            count += each_turn * (scenario.deadline or inf)
        return min(count, len(self.stack)) if swarm.finite else count

    def most_aliens(self) -> float:
        blips = self.most_blips()
        if blips > len(self.stack):
            return blips * max(self.stack) + len(self.placed)
        figures = len(self.placed) - self.placed.count("blip")
        return figures + sum(sorted(self.stack, reverse=True)[: int(blips)])
