"""What the skirmish rules supply to the editor."""

from collections import Counter

from msgspec.inspect import type_info

from voidwreck.engine.events import Json
from voidwreck.engine.squares import position
from voidwreck.missions.design import Design, fields_of
from voidwreck.missions.header import Header
from voidwreck.missions.skirmish.fairness import objective_distances
from voidwreck.missions.skirmish.schema import SkirmishFile
from voidwreck.missions.writer import Document
from voidwreck.rules import choose
from voidwreck.rules.skirmish import builder
from voidwreck.rules.skirmish.scenario import ZONE_IDS, Scenario
from voidwreck.rules.skirmish.terms import agree


class SkirmishDesign(Design):
    ids = frozenset({"team", "unit", "items", "crafted"})

    def blank(self) -> Document:
        return {"plan": ""}

    def vocabulary(self) -> Json:
        return {"tables": {"terms": fields_of(type_info(SkirmishFile), Header.__struct_fields__)}}

    def drawing(self, key: str, text: str) -> str:
        return text.upper().replace("O", "o")

    def figures(self, document: Document, scenario: Scenario | None) -> Json:
        if scenario is None or not scenario.floor:
            return {}
        sizes: Counter[tuple[int, ...]] = Counter()
        for room in scenario.rooms:
            spans = (max(line) - min(line) + 1 for line in zip(*map(position, room), strict=True))
            sizes[tuple(sorted(spans))] += 1
        fitted = (*scenario.rooms, *scenario.zones, scenario.doors, scenario.partitions)
        return {
            "rooms": [{"size": size, "count": count} for size, count in sorted(sizes.items())],
            "corridor": len(scenario.floor) - sum(map(len, fitted)),
            "doors": len(scenario.doors),
            "partitions": len(scenario.partitions),
            "races": {
                name: [steps for steps, _ in objective_distances(scenario, zone)]
                for name, zone in zip(ZONE_IDS, scenario.zones, strict=True)
                if zone
            },
        }

    def forces(self, options: Json) -> Json:
        stage, (_, chosen) = Scenario(floor=()), choose("skirmish", options)
        catalogue = builder.catalogue(agree(stage, chosen))
        return {"review": builder.review(stage, chosen), "catalogue": catalogue}
