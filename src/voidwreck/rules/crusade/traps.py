"""The twelve traps, which spring on the recon counter away from any board."""

from collections.abc import Iterable

from msgspec.structs import replace

from voidwreck.engine.events import Args, Pool
from voidwreck.engine.table import Step
from voidwreck.rules.crusade import bouts, casualties, close_combat, exploration, hits
from voidwreck.rules.crusade.blow import blow_of
from voidwreck.rules.crusade.catalogue import DieTable
from voidwreck.rules.crusade.model import Model
from voidwreck.rules.crusade.rolls import BAD, DEADLY, GOOD, NEUTRAL, ReactionRoll, Roll, RollFor
from voidwreck.rules.crusade.state import RESERVE, Bout, Fighter, Play, disclose

GRABBER, TRACT = "crusade.trap.grabber-slasher", "crusade.trap.digestive-tract"
TENTACLE = Fighter("tentacle-0", 1, 6)
_MACROBES = ("corroded",) * 2 + ("fouled",) * 3 + ("starved",) * 4 + ("stripped",) * 3
_LASTING = {"mind-slaver": "infected", "foot-spiker": "spiked", "cocoon": "cocooned"}
_MILD = ("prison", "flood", "macrobes", "blinding-light")


def sole_member(table: Play, counter: str) -> list[str]:
    """A roll for a whole counter concerns a hero only if he is all of it."""
    members = table.state.members(counter)
    return [members[0].id] if len(members) == 1 else []


def random_member(table: Play, counter: str) -> Model:
    return table.dice.draw(table.state.members(counter), "victim")


class Trap(Roll, frozen=True):
    rule = "crusade.trap.roll"

    line: str
    counter: str
    table: DieTable

    def sides(self, table: Play) -> int:
        return self.table.sides

    def concerns(self, table: Play) -> Iterable[str]:
        return sole_member(table, self.counter)

    def stakes(self, table: Play, faces: Pool, hero: Model) -> int:
        return NEUTRAL if self.table.read(faces[0]).result in _MILD else BAD

    def settle(self, table: Play, faces: Pool) -> None:
        state, kind = table.state, self.table.read(faces[0]).result
        rule = f"crusade.trap.{kind}"
        self.report(table, "crusade-trap", faces, rule=rule, trap=kind, counter=self.counter)
        if kind in ("prison", "flood"):
            state.set_counter(self.counter, box=RESERVE, imprisoned=kind == "prison")
            if kind == "flood":
                state.set_line(self.line, face_up=exploration.BLOCKED)
        elif kind in ("macrobes", "blinding-light"):
            roll = Macrobes if kind == "macrobes" else Flash
            table.push(*(roll(model.id) for model in state.members(self.counter)))
        else:
            victim = random_member(table, self.counter)
            disclose(table, "crusade-victim", rule, piece=victim.id, trap=kind)
            self._spring(table, victim, kind, rule)

    def _spring(self, table: Play, victim: Model, kind: str, rule: str) -> None:
        state = table.state
        if kind == "grabber-slasher":
            table.push(Grabbed(victim.id))
        elif kind == "duct":
            table.push(Falling(victim.id), exploration.FindDuct(self.line))
        elif kind == "digestive-tract":
            table.push(Tentacle(victim.id) if victim.unit.unmanoeuvrable else Swallowed(victim.id))
        elif kind == "genestealer":
            fighters = _creature(table, kind), close_combat.fighter(victim)
            bouts.fight(table, Bout(fighters=fighters, rule=rule))
        elif kind == "capture":
            state.remove(victim.id)
            state.captives += (replace(victim, counter=""),)
            casualties.disband(table, self.counter)
        elif kind == "foot-spiker" and "marine" not in victim.unit.traits:
            casualties.kill(table, victim, rule, "trap")
        else:
            state.update(victim.suffering(_LASTING[kind]))
            table.tell("crusade-afflicted", rule, piece=victim.id, condition=_LASTING[kind])


def _creature(table: Play, name: str) -> Fighter:
    unit = table.rules.lists.units[name]
    return Fighter(f"{name}-0", unit.dice, unit.modifier)


class Grabbed(ReactionRoll, frozen=True):
    rule = GRABBER

    def passed(self, table: Play, model: Model) -> None:
        table.push(LastShot(model.id))

    def failed(self, table: Play, model: Model) -> None:
        _wrestle(table, model)


def _wrestle(table: Play, model: Model) -> None:
    fighters = (
        _creature(table, "grabber-slasher"),
        replace(close_combat.fighter(model), parries=False),
    )
    bouts.fight(table, Bout(fighters=fighters, rule=GRABBER, tie="again"))


class LastShot(Roll, frozen=True):
    rule = GRABBER

    piece: str

    def shot(self, table: Play) -> tuple[str, int, int] | None:
        """The weapon, its dice and the face that kills; None if the victim cannot snap-fire."""
        model, lists = table.state.troops[self.piece], table.rules.lists
        if model.has("fouled") or model.has("blinded"):
            return None
        for weapon in lists.barrels[model.unit.id]:
            if weapon.snap is not None:
                creature = Model("", lists.units["grabber-slasher"], "")
                need = hits.need_against(creature, blow_of(model, weapon, weapon.snap))
                return weapon.id, weapon.snap.dice, need
        return None

    def pools(self, table: Play) -> tuple[int, ...]:
        shot = self.shot(table)
        return (shot[1],) if shot else ()

    def skipped(self, table: Play) -> None:
        _wrestle(table, table.state.troops[self.piece])

    def concerns(self, table: Play) -> Iterable[str]:
        return (self.piece,)

    def stakes(self, table: Play, faces: Pool, hero: Model) -> int:
        shot = self.shot(table)
        return GOOD if shot and hits.hits(faces, shot[2]) else BAD

    def settle(self, table: Play, faces: Pool) -> None:
        shot = self.shot(table)
        assert shot is not None
        weapon, _, need = shot
        hit = hits.hits(faces, need)
        args: Args = {"weapon": weapon, "need": need, "result": "hit" if hit else "miss"}
        args |= {"thing": "model", "target": "grabber-slasher-0"}
        self.report(table, "crusade-struck", faces, piece=self.piece, **args)
        if not hit:
            self.skipped(table)


class Falling(ReactionRoll, frozen=True):
    rule = "crusade.trap.duct"
    failure = DEADLY

    def failed(self, table: Play, model: Model) -> None:
        casualties.kill(table, model, self.rule, "trap")


class Swallowed(ReactionRoll, frozen=True):
    rule = TRACT

    def failed(self, table: Play, model: Model) -> None:
        table.push(Tentacle(model.id))


class Tentacle(Step, frozen=True):
    piece: str

    def run(self, table: Play) -> None:
        fighters = TENTACLE, close_combat.fighter(table.state.troops[self.piece])
        bouts.fight(table, Bout(fighters=fighters, rule=TRACT, tie="defender-dies"))


class Macrobes(ReactionRoll, frozen=True):
    rule = "crusade.trap.macrobes"

    def failed(self, table: Play, model: Model) -> None:
        table.push(Corrosion(model.id))


class Corrosion(RollFor, frozen=True):
    rule = "crusade.trap.macrobes"

    def apply(self, table: Play, model: Model, face: int) -> None:
        condition = _MACROBES[face - 1]
        self.report(table, "crusade-afflicted", (face,), piece=model.id, condition=condition)
        table.state.update(model.suffering(condition))


class Flash(ReactionRoll, frozen=True):
    rule = "crusade.trap.blinding-light"

    def failed(self, table: Play, model: Model) -> None:
        table.tell("crusade-afflicted", self.rule, piece=model.id, condition="blinded")
        table.state.update(model.suffering("blinded"))


class Recovery(RollFor, frozen=True):
    rule = "crusade.trap.blinding-light"

    def worth(self, table: Play, model: Model, face: int) -> int:
        return GOOD if face == 12 else NEUTRAL

    def apply(self, table: Play, model: Model, face: int) -> None:
        result = "pass" if face == 12 else "fail"
        self.report(table, "crusade-sight", (face,), piece=model.id, result=result)
        if face == 12:
            table.state.update(model.cured("blinded"))


def recoveries(models: Iterable[Model]) -> list[Step]:
    return [Recovery(model.id) for model in models if model.has("blinded")]


class Possession(RollFor, frozen=True):
    """At the start of each Tyranid turn, for a mind-slaver's victim on a section."""

    rule = "crusade.trap.mind-slaver"

    def worth(self, table: Play, model: Model, face: int) -> int:
        return DEADLY if face == 1 else NEUTRAL

    def apply(self, table: Play, model: Model, face: int) -> None:
        result = "fail" if face == 1 else "pass"
        self.report(table, "crusade-possession", (face,), piece=model.id, result=result)
        if face == 1:
            casualties.enslave(table, model.cured("infected"), self.rule)
