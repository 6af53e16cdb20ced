"""To-hit dice between their roll and their effect, when they may be re-rolled."""

from msgspec import Struct
from msgspec.structs import replace

from voidwreck.engine.actions import Action
from voidwreck.engine.events import Notice
from voidwreck.engine.offers import Offer
from voidwreck.engine.squares import Square
from voidwreck.engine.table import Step
from voidwreck.rules.skirmish import luck
from voidwreck.rules.skirmish.actions import Reroll
from voidwreck.rules.skirmish.asking import Asking
from voidwreck.rules.skirmish.charts import RENDS_ON
from voidwreck.rules.skirmish.loadout import MASTER_CRAFTED, Arm, Gun
from voidwreck.rules.skirmish.state import ENEMY, Piece, Play, State

TWIN_LINKED, SPIKY_BITS, SIGNUM = "twin-linked", "spiky-bits", "signum"
REROLLS = "skirmish.gear.rerolls"


class Die(Struct, frozen=True, gc=False):
    square: Square
    """Its target's."""
    face: int
    need: int
    servo: bool = False
    rerolled: bool = False

    @property
    def hits(self) -> bool:
        return self.face >= self.need

    def rends(self, arm: Arm) -> bool:
        return arm.rending and self.face >= RENDS_ON and not self.servo


class Attack(Step, frozen=True):
    """A shot or a blow whose to-hit dice are on the table."""

    piece: str
    weapon: str
    dice: tuple[Die, ...]

    def rerolled(self, table: Play, index: int) -> tuple[Die, "Attack"]:
        die = replace(self.dice[index], face=table.dice.die(), rerolled=True)
        return die, replace(self, dice=(*self.dice[:index], die, *self.dice[index + 1 :]))


def sources(state: State, piece: Piece, weapon: Gun | Arm) -> list[tuple[str, str]]:
    """Each re-roll at hand, with the model that provides it; the least scarce first."""
    kit, found = piece.kit, []
    if isinstance(weapon, Gun):
        found += [(piece.id, TWIN_LINKED)] * (TWIN_LINKED in weapon.fire.traits)
        # Of two like pistols, only the first is master-crafted.
        crafted = weapon.weapon == kit.crafted and weapon.mode != "second"
        found += [(piece.id, MASTER_CRAFTED)] * crafted
        team = state.models_on(state.held[piece.seat]) if piece.seat != ENEMY else ()
        found += [(each.id, SIGNUM) for each in team if SIGNUM in each.kit.gear]
    else:
        found += [(piece.id, MASTER_CRAFTED)] * (weapon.id == kit.crafted)
        found += [(piece.id, SPIKY_BITS)] * (SPIKY_BITS in kit.gear)
    return [source for source in found if source not in state.used]


def offer_rerolls(table: Play, attack: Attack, seat: str, weapon: Gun | Arm) -> None:
    """Push the attack, behind any re-rolls that its player may take."""
    missed = any(not die.hits for die in attack.dice)
    at_hand = missed and sources(table.state, table.state.pieces[attack.piece], weapon)
    table.push(Rerolls(attack, seat, tuple(at_hand), type(weapon) is Gun) if at_hand else attack)


class Rerolls(Asking, frozen=True):
    prompt = "reroll"
    rule = REROLLS
    optional = True
    declining = "skirmish-label-keep"

    attack: Attack
    seat: str
    sources: tuple[tuple[str, str], ...]
    faces_matter: bool
    """In a shot they do, for doubles jam and ones overheat."""

    def chooser(self, table: Play) -> str:
        return self.seat

    def role(self, table: Play) -> str:
        return table.state.pieces[self.attack.piece].role

    def about(self, table: Play) -> str:
        return self.attack.piece

    def options(self, table: Play) -> list[Action]:
        misses: dict[int, int] = {}
        for index, die in sorted(enumerate(self.attack.dice), key=lambda each: each[1].face):
            if not (die.hits or die.rerolled or die.servo):
                misses.setdefault(die.face if self.faces_matter else die.square, index)
        names = dict.fromkeys(name for _, name in self.sources)
        return [Reroll(name, index + 1) for name in names for index in misses.values()]

    def take(self, table: Play, action: Reroll) -> None:
        source = next(each for each in self.sources if each[1] == action.source)
        left = self.sources
        if action.source != TWIN_LINKED:
            table.state.used |= {source}
            left = tuple(each for each in left if each != source)
        die, attack = self.attack.rerolled(table, action.die - 1)
        table.dice.weigh(luck.hits, table.state.pieces[attack.piece].seat, "reroll", (die,))
        table.show(
            "skirmish-reroll",
            REROLLS,
            (die.face,),
            piece=attack.piece,
            source=action.source,
            face=self.attack.dice[action.die - 1].face,
            need=die.need,
            result="hit" if die.hits else "miss",
        )
        table.push(replace(self, attack=attack, sources=left))

    def otherwise(self, table: Play) -> None:
        table.push(self.attack)

    def describe(self, table: Play, action: Reroll, offer: Offer) -> None:
        die = self.attack.dice[action.die - 1]
        args = {"source": action.source, "face": die.face, "need": die.need}
        offer.label = Notice("skirmish-label-reroll", args, REROLLS)
        if target := table.state.at.get(die.square):
            offer.notes.append(Notice("skirmish-note-aimed-at", {"target": target}, REROLLS))
