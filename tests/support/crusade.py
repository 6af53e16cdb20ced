"""Small crusade positions, played through the real engine with scripted dice."""

from textwrap import dedent

from msgspec.structs import replace

from tests.support.position import ARROWS, Played
from voidwreck.engine.squares import FACING_NAMES, WEST, parse_square, square_at
from voidwreck.rules import rule_set
from voidwreck.rules.crusade import deck
from voidwreck.rules.crusade.field import Battle, Group, HiddenMap
from voidwreck.rules.crusade.ground import Ground, Marker
from voidwreck.rules.crusade.model import Model
from voidwreck.rules.crusade.scenario import Gate, Placement, Scenario
from voidwreck.rules.crusade.state import IN_BATTLE, Blip, Counter
from voidwreck.rules.crusade.tiles import KITS, Kit
from voidwreck.rules.crusade.units import ALIENS, BLIP, MARINES


class Crusading(Played):
    """What both kinds of position share."""

    def start(self, *args):
        super().start(*args)
        self._check_dice_used()

    def crusade(self, seat=None):
        return self.game.view(seat)["crusade"]

    def is_piece(self, text):
        return self.state.battle is not None and text in self.state.battle.pieces


def change(state, name, *conditions, **fields):
    """For `prepare`: afflict a model, or set its fields. Squares may be given by name."""
    fields = {k: parse_square(v) if k in ("square", "cover") else v for k, v in fields.items()}
    state.update(replace(state.model(name), **fields).suffering(*conditions))


def _rules(options, fields):
    return rule_set("crusade", Scenario(**{"squads": (("scout-squad", 1),), **fields}), options)


def _add_blip(state, lists, models, box, name=None):
    """`models` is a blip line's unit, or a list of units for a blip that is not recycled."""
    name = name or "ABCDEFGHIJKLMNOPQRSTUVWXYZ"[len(state.blips)]
    is_line = isinstance(models, str)
    units = (models,) * lists.blips[models] if is_line else tuple(models)
    state.blips[name] = Blip(name, units[0], units, box, units if is_line else ())
    return name


class Position(Crusading):
    """An objective battle on one drawn tile, at the start of the Marine turn or, by `turn`, of
    the aliens'.

        #  wall    .  floor    P  portal    +  closed door    /  open door    c  teleport cell
        X  the objective's marker    ^ > v <  a Marine model and its facing    b  a blip
        T  a Tyranid model, facing west

    The drawing needs an outer ring of wall; doors in the ring's bottom side lead to the entry
    zone, where `waiting` lists the units. `marines`, `aliens`, `facings` (the aliens') and `blips`
    (each a line's unit or a list of units) go in reading order; by default scouts and bonesword
    warriors. Models are numbered from 1 in that order, Marines first: scout-1,
    warrior-boneswords-2; blips are blip-1, blip-2, and their letters are A, B. All the Marines are
    counter A. `network` gives further blips as (models, box). `extra` is the turn's extra-action
    die, and `dice` are any others before the first decision (`before` go ahead of that die).
    In the aliens' turn the questions that open it are passed, unless `opening` is true.
    """

    def __init__(
        self,
        plan,
        *,
        turn=MARINES,
        extra=1,
        marines=(),
        aliens=(),
        facings=(),
        blips=(),
        waiting=(),
        network=(),
        card="sensory-cluster",
        opening=False,
        before=(),
        dice=(),
        streams=None,
        options=None,
        prepare=None,
        **fields,
    ):
        rules, rows = _rules(options, fields), dedent(plan).split()
        lists, state = rules.lists, rules.new_state()
        marks = {square_at(x, y): m for y, row in enumerate(rows) for x, m in enumerate(row)}

        def marked(wanted):
            return tuple(square for square, mark in marks.items() if mark in wanted)

        state.phase, state.round = "encounters", 1
        state.lines = deck.deal(rules.terms, lists, deck.fresh_lines(rules.terms), min)
        state.set_line("centre", face_up=card, today="tried")
        ground = Ground(
            _kit(rows),
            (Placement(1, 0, 0),),
            (Gate(1, 2, MARINES),),
            whole=True,
            opened=marked("/"),
            cells=marked("c"),
            marker=Marker(card, marked("X"), lists.cards[card].armour) if marked("X") else None,
        )
        battle = state.battle = Battle(
            kind="objective", ground=ground, line="centre", card=card, first=MARINES
        )
        battle.hidden = HiddenMap("done", ground.laid, gate=ground.gates[0])
        battle.counters, battle.round = ("A",), int(turn == ALIENS)
        battle.turn = MARINES if turn == ALIENS else ""

        def add(unit, seat, **fields):
            model = state.new_model(lists.unit(unit), seat, **fields)
            battle.put(model)
            return model

        units = iter(marines)
        for square in marked(ARROWS):
            facing = ARROWS.index(marks[square])
            model = add(next(units, "scout"), MARINES, square=square, facing=facing, counter="A")
            battle.entered += (model.id,)
        for unit in waiting:
            add(unit, MARINES, counter="A")
        starting = tuple((model.id, model.unit.id) for model in battle.pieces.values())
        state.counters["A"] = Counter("A", "scout-squad", starting, "centre-recon")

        lines, units, ways = iter(blips), iter(aliens), iter(facings)
        for square in marked("b"):
            name = _add_blip(state, lists, next(lines, "warrior-boneswords"), IN_BATTLE)
            battle.groups += (Group(name),)
            number = len(battle.groups)
            battle.put(Model(f"blip-{number}", BLIP, ALIENS, square, group=number))
        for square in marked("T"):
            unit = next(units, "warrior-boneswords")
            name = _add_blip(state, lists, unit if unit in lists.blips else [unit], IN_BATTLE)
            state.set_blip(name, models=())
            battle.groups += (Group(name, (unit,)),)
            facing = FACING_NAMES.index(next(ways, FACING_NAMES[WEST]))
            add(unit, ALIENS, square=square, facing=facing, group=len(battle.groups))
        for models, box in network:
            _add_blip(state, lists, models, box)

        self.opening = True
        self.start(rules, state, (*before, extra, *dice), streams, prepare)
        while not opening and self.asking and self.asking[1] in ("unveil", "convert"):
            self.game.apply("pass")
        self.opening = False
        if not opening:
            self._check_dice_used()

    def _check_dice_used(self):
        if not self.opening:
            super()._check_dice_used()


def _kit(rows):
    """A drawing as a kit of one tile, whose corner is square 0,0."""
    floor = str.maketrans("^>v<TbcX/", "........+")
    drawing = tuple(row.translate(floor) for row in rows)
    name = "|".join(drawing)
    KITS.setdefault(name, _Drawn(name, {1: drawing}, (0,), objective=1, origin=0))
    return name


class _Drawn(Kit):
    has_doors = True


class Assault(Crusading):
    """An assault at the Marine deployment of strategic turn 1, on the real tiles.

    `counters` gives each counter, from A, as (squad or a list of units, box); models are numbered
    from 1 in that order. `network` gives the blips, from A, as (a line's unit or a list of units,
    box or "pool"). `perimeter` and `core` give the piles of each line named, top card first; a
    line with only `core` is already there. Other piles hold passages. Other keywords are fields of
    the Scenario.
    """

    def __init__(
        self,
        counters=(("scout-squad", "centre-recon"),),
        *,
        network=(),
        perimeter=None,
        core=None,
        dice=(),
        streams=None,
        options=None,
        prepare=None,
        **fields,
    ):
        rules, perimeter, core = _rules(options, fields), perimeter or {}, core or {}
        lists, state = rules.lists, rules.new_state()
        state.phase, state.blips = "setup", {}
        for letter, (squad, box) in zip("ABCDEFGHIJKLMNOPQRSTUVWX", counters, strict=False):
            is_squad = isinstance(squad, str)
            units = map(lists.unit, lists.squads[squad].models if is_squad else squad)
            models = [state.new_model(unit, MARINES, counter=letter) for unit in units]
            state.troops |= {model.id: model for model in models}
            starting = tuple((model.id, model.unit.id) for model in models)
            name = squad if is_squad else "tactical-squad"
            state.counters[letter] = Counter(letter, name, starting, box)
        for models, box in network:
            _add_blip(state, lists, models, box)
        for line in deck.fresh_lines(rules.terms):
            in_core = line.id in core and line.id not in perimeter
            state.lines[line.id] = replace(
                line,
                perimeter=() if in_core else tuple(perimeter.get(line.id, ["passage"] * 3)),
                core=tuple(core.get(line.id, ["passage"] * 3)),
                in_core=in_core,
            )
        self.start(rules, state, dice, streams, prepare)
