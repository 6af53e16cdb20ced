"""Small, crowded classic and modern missions that mix the whole vocabulary at random."""

from contextlib import suppress
from random import Random

from tests.support.medley_deck import Deck, NoRoom
from voidwreck.engine.errors import Refusal
from voidwreck.engine.squares import AHEAD, ROW, square_name
from voidwreck.missions import MissionError, parse_mission
from voidwreck.missions.drawing import is_doorway
from voidwreck.missions.hulk.schema import ALIEN_KINDS
from voidwreck.missions.writer import write
from voidwreck.rules import rule_set
from voidwreck.rules.hulk.options import Options
from voidwreck.rules.modern.edition import Modern
from voidwreck.rules.modern.units import UNITS

CLASSIC_GOALS = ("burn", "kill", "blockade", "rescue", "escape", "hold")
MODERN_GOALS = ("cleanse", "destroy", "seek", "protect", "slay", "operate", "retrieve")
MODERN_GOALS += ("poison", "glands")
OBJECTS = ("archive", "loot", "survivor", "canister", "beacon")
MARINES = [unit.id for unit in UNITS.values() if unit.is_marine]


def medley(seed):
    """A mission that `check` accepts, and options that it can be played with."""
    rng = Random(seed)
    modern = rng.random() < 0.85
    kinds = rng.sample(CLASSIC_GOALS + MODERN_GOALS * modern, rng.choice([1, 2, 2, 2, 3]))
    while True:
        with suppress(NoRoom, MissionError):
            mission = parse_mission(write(_Maker(rng, modern, kinds).document()), f"medley-{seed}")
            return mission, _options(rng, mission)


def _squad(rng):
    units = rng.choices(MARINES, k=rng.randint(1, 3))
    if rng.random() < 0.15:
        units[1:] = [rng.choice(["lone-wolf", "wolf-lord"]), "fenrisian-wolf", "fenrisian-wolf"]
    return units


def _options(rng, mission):
    options = {"solo": rng.random() < 0.35, "timer": rng.random() < 0.15, "max_rounds": 6}
    if mission.rules == "classic" and rng.random() < 0.6:
        return options
    options["rules"] = "modern"
    if rng.random() < 0.2:
        custom = options | {
            "forces": [rng.choice([None, _squad(rng)]) for _ in mission.scenario.squads],
            "grey_knights": rng.random() < 0.25,
            "aliens": rng.choice([None, "mission", "table", "grey-knights"]),
            "grenades": rng.random() < 0.3,
        }
        ducts = Modern.review(mission.scenario, Options())["ducts"]
        custom["ducts"] = [duct.ends for duct in rng.sample(ducts, min(len(ducts), 1))]
        with suppress(Refusal):
            rule_set(mission.rules, mission.scenario, custom)
            return custom
    return options


class _Maker:
    def __init__(self, rng, modern, kinds):
        self.rng, self.modern, self.kinds = rng, modern, kinds
        self.deck = Deck(rng, rng.choice([1, 2, 2, 3]) if modern else 1)
        self.pieces, self.cabins, self.doors = [], [], []
        self.special, self.aliens = {"lurking": self.odds(0.8)}, {}
        self.entries = rng.choice([0, 1, 1, 2, 2, 3])
        self.blips = {
            "start": rng.randint(0, 2) * bool(self.entries),
            "per_turn": rng.randint(0, 2),
        }

    def odds(self, chance):
        return self.rng.random() < chance

    def put(self, kind, *squares, **keys):
        at = {"at": list(map(square_name, squares))} if squares else {}
        self.pieces.append({"kind": kind, **at, **keys})

    def document(self):
        rng, deck = self.rng, self.deck
        if self.modern:
            self._ways()
        for _ in range(self.entries):
            deck.niche("@")
        for door in sorted(deck.floor - deck.taken):
            if is_doorway(door, deck.floor) and self.odds(0.15):
                deck.marks[door] = rng.choice("++/!" if self.modern else "++/")
                deck.taken.add(door)
                self.doors.append(door)
        self.squads = [self._squad(first) for first in (True, False)[: rng.randint(1, 2)]]
        goals = [{"kind": kind, **self._goal(kind)} for kind in self.kinds]
        if self.odds(0.1):
            self.special["no_flames"] = [deck.zone([deck.spot()])]
        if self.odds(0.3):
            self.blips["mix"] = rng.choices(range(1, 7 if self.modern else 4), k=rng.randint(3, 6))
        if self.modern:
            self._clutter()
            self._swarm()
        keys = ["carrier"] * ("rescue" in self.kinds) + ["flamer"] * ("burn" in self.kinds)
        return {
            "format": 1,
            "rules": "modern" if self.modern else "classic",
            "title": "Medley",
            "level": deck.tables(),
            "piece": self.pieces,
            "squad": self.squads,
            "blips": self.blips,
            "aliens": self.aliens,
            "objective": goals,
            "special": self.special,
            "solo": {"key_marines": keys + ["apothecary"] * ("glands" in self.kinds) or None},
        }

    def _ways(self):
        rng, deck = self.rng, self.deck
        for level in range(1, deck.levels):
            for kind in rng.sample(["ladder", "pit", "lift", "turbo-lift"], rng.randint(1, 2)):
                if "lift" in kind:
                    self._lift(kind, *rng.sample([level - 1, level], 2))
                else:
                    self.put(kind, deck.spot(level - 1), to=[square_name(deck.spot(level))])
        if self.odds(0.3):
            self._lift("lift", *[None] * rng.choice([1, 1, 2]))
        if self.odds(0.3):
            self.put("pit", deck.spot(deck.levels - 1))
        if self.odds(0.4):
            deck.duct()

    def _lift(self, kind, *levels):
        way = self.rng.choice(AHEAD)
        stops = [self.deck.stop(level, kind != "lift", way) for level in levels]
        self.cabins.append(stops[0][1])
        self.doors += [gate for gate, _ in stops if kind == "lift"]
        named = [{"cabin": list(map(square_name, c)), "gate": square_name(g)} for g, c in stops]
        self.put(kind, stops=named)

    def _squad(self, first):
        rng, deck = self.rng, self.deck
        classic = rng.choices(["sergeant", "marine", "marine", "flamer"], k=rng.randint(1, 4))
        squad = {"marines": _squad(rng) if self.modern else classic}
        if first:
            flamer = "terminator-flamer" if self.modern else "flamer"
            squad["marines"] += [flamer] * ("burn" in self.kinds or self.odds(0.15))
            squad["marines"] += ["apothecary"] * ("glands" in self.kinds)
            squad |= {"cat": "rescue" in self.kinds}
            squad |= {"shots": rng.randint(1, 3)} if flamer in squad["marines"] else {}
        size, arrival = len(squad["marines"]), rng.random()
        if self.modern and not squad.get("cat") and arrival < 0.35:
            if arrival < 0.2:
                deck.niche("^")
                return squad | {"airlock": "airlock-1"}
            foot, hull = deck.annex([(out, 0) for out in range(6)])
            deck.taken.add(foot)
            self.put("dock", hull[0], number=rng.randint(1, 5))
            return squad | {"torpedo": rng.randint(1, 3)}
        if first and self.odds(0.08):
            self.special["scattered"] = True
        if self.special.get("scattered"):
            return squad | {"deploy": [deck.zone(deck.patch(2)) for _ in range(size)]}
        if self.odds(0.25):
            return squad
        if not first and "A" in deck.marks.values() and self.odds(0.2):
            return squad | {"deploy": ["A"]}
        cabin = self.cabins.pop() if self.cabins and self.odds(0.4) else []
        return squad | {"deploy": [deck.zone(cabin + deck.patch(max(1, size + 1 - len(cabin))))]}

    def _exits(self):
        deck = self.deck
        ends = (
            square
            for square in deck.floor - deck.marks.keys()
            if any(
                square + step in deck.floor and square - step not in deck.floor for step in AHEAD
            )
        )
        return [deck.zone([deck.pick(ends)])]

    def _goal(self, kind):
        rng, deck, count = self.rng, self.deck, self.rng.randint(1, 2)
        match kind:
            case "burn":
                return {"zones": [deck.zone([deck.spot()]) for _ in range(count)]}
            case "kill":
                return {"count": rng.randint(1, 6)}
            case "rescue":
                return {"exits": self._exits()}
            case "escape":
                return {"count": count, "exits": self._exits() if self.odds(0.8) else None}
            case "hold":
                duct = deck.zone([deck.spot()]) if self.odds(0.6) else None
                return {"rounds": rng.randint(1, 5), "duct": duct}
            case "cleanse":
                self.blips |= {"finite": True, "per_turn": 1, "mix": rng.choices([1, 2, 3], k=4)}
            case "destroy" | "seek" | "protect":
                squares = [deck.spot() for _ in range(count)]
                self.put(rng.choice(["tank", "control", "crate"]), *squares)
                rounds = {"rounds": rng.randint(1, 4)} if kind == "protect" else {}
                return {"zones": [deck.zone(squares)], **rounds}
            case "slay":
                self.put(unit := rng.choice(ALIEN_KINDS[2:]), deck.spot())
                return {"unit": unit}
            case "operate":
                return {"count": len([self._console() for _ in range(count)])}
            case "retrieve":
                thing = rng.choice(OBJECTS)
                for _ in range(rng.randint(count, 2)):
                    self._object(thing)
                return {"object": thing, "count": count, "exits": self._exits()}
            case "poison":
                blocks = ({s, s + 1, s + ROW, s + ROW + 1} for s in deck.floor)
                free = deck.floor - deck.taken
                pump = deck.pick(sorted(block) for block in blocks if block <= free)
                deck.taken |= set(pump)
                self.put("pump", *pump)
                return {"count": len([self._object("canister") for _ in range(count)])}
            case "glands":
                return {"count": 1}
        return {}

    def _console(self):
        opens = [square_name(door) for door in self.doors if self.odds(0.5)]
        seals = [f"entry-{n + 1}" for n in range(self.entries) if self.odds(0.4)]
        self.put("console", self.deck.niche(), opens=opens or None, seals=seals or None)

    def _object(self, kind):
        if self.odds(0.5):
            self.put(kind, squad=self.rng.randint(1, len(self.squads)), fragile=self.odds(0.4))
        else:
            self.put(kind, self._lair(), fragile=self.odds(0.4))

    def _lair(self):
        if self.cabins and self.odds(0.3):
            return self.rng.choice(self.rng.choice(self.cabins))
        return self.deck.spot()

    def _clutter(self):
        rng = self.rng
        for kind in rng.sample(["tank", "field", "crate", "control"], rng.choice([0, 0, 1, 2])):
            self.put(kind, self.deck.spot())
        for kind in rng.choices(["rubble", "rubble", "breach", "vacuum"], k=rng.randint(0, 3)):
            self.put(kind, self.deck.spot())
        for kind in rng.choices(OBJECTS, k=rng.randint(0, 2)):
            self._object(kind)
        for kind in rng.choices(ALIEN_KINDS, k=rng.choice([0, 0, 1, 2])):
            self.put(kind, self._lair())
        if self.odds(0.3):
            self._console()

    def _swarm(self):
        rng = self.rng
        self.blips["large"] = self.odds(0.15) and "cleanse" not in self.kinds
        self.aliens |= {
            "termagants": self.odds(0.4),
            "hormagaunts": self.odds(0.4),
            "broodlords": rng.choice([0, 0, 1]),
            "raveners": rng.choice([0, 0, 2]),
            "new_breaches": rng.choice([0, 0, 0, 2]),
            "breach_blips": self.odds(0.6),
        }
        self.special |= {
            "needs_all": self.odds(0.6),
            "deadline": rng.choice([None, None, 5]),
            "grenades": self.odds(0.4),
            "sustained_fire": self.odds(0.8),
            "bonus_cp": rng.choice([0, 0, 3]),
        }
