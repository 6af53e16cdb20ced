"""The Tyranids' strategy: blips go where the display shows the Marines to be."""

from voidwreck.engine.actions import END, Action
from voidwreck.players.tactician.crusade.boxes import next_shift
from voidwreck.players.tactician.crusade.chances import blip_worth, strength
from voidwreck.players.tactician.crusade.question import Question
from voidwreck.rules.crusade import boxes, network
from voidwreck.rules.crusade.actions import Shift
from voidwreck.rules.crusade.state import HIVE, POOL, Blip, Line

PLENTY = 9
"""With more blips than this, even empty lines get an ambush, and any blip will do for one."""
GARRISON = 80
"""One blip is kept out of ambush for each so much threat to an objective."""
OVERWHELMING = 1.5


def lets_them_come(asked: Question) -> bool:
    """Whether one battle will decide the game, and the hive is so sure of it as to hasten it."""
    state, lists = asked.state, asked.lists
    counters = [each for each in state.counters.values() if each.box]
    if asked.table.rules.terms.game != "first-game" or len(counters) < 2:
        return False
    hive = sum(blip_worth(lists, blip) for blip in state.blips.values() if blip.box != POOL)
    return hive >= OVERWHELMING * sum(strength(lists, state.members(each.id)) for each in counters)


def _is_held(asked: Question, line: Line) -> bool:
    """Whether it shows an objective that can be attacked."""
    return bool(line.face_up) and asked.lists.cards[line.face_up].is_objective and not line.barred


def _threat(asked: Question, line: Line) -> float:
    state, cards = asked.state, asked.lists.cards
    counters = state.counters_in(f"{line.id}-recon", f"{line.id}-assault")
    force = sum(strength(asked.lists, state.members(each.id)) for each in counters)
    if _is_held(asked, line):
        return 3 * (force + strength(asked.lists, state.troops.values()) / 4)
    if any(cards[card].kind == "primary" for card in line.turned):
        return force / 4 * bool(line.core)
    return (force + 1) * (2 if line.in_core else 1)


def _shoots(asked: Question, blip: Blip) -> bool:
    """An ambush is sprung across an open chamber, where claws alone are shot down."""
    return any(asked.lists.unit(key).guns for key in blip.models)


def _posts(asked: Question, blips: list[Blip], eager: bool) -> list[str]:
    """A box for each blip, the most pressing first."""
    state, count = asked.state, len(blips)
    shooters, room = sum(_shoots(asked, blip) for blip in blips), boxes.limit("ambush")
    threats = {line.id: _threat(asked, line) for line in state.lines.values()}
    at_stake = (threats[e.id] for e in state.lines.values() if e.in_core or _is_held(asked, e))
    needed = max(1, round(max(at_stake, default=0) / GARRISON))
    posts: list[str] = []
    for line in sorted(state.lines.values(), key=lambda line: -threats[line.id]):
        near = state.counters_in(f"{line.id}-recon", f"{line.id}-assault")
        exploring = (
            (near or count > PLENTY) and not _is_held(asked, line) and (line.perimeter or line.core)
        )
        # A squad with no relief behind it is prey for any two blips.
        is_easy = eager or len(near) == 1 or count > PLENTY
        spare = min(room, count - needed - len(posts))
        enough = spare >= 2 if is_easy else min(spare, shooters - len(posts)) == room
        if exploring and enough and not lets_them_come(asked):
            posts += [f"{line.id}-ambush"] * spare
    given = dict.fromkeys(threats, 0)
    while len(posts) < count:
        name = max(threats, key=lambda name: threats[name] ** 2 / (1 + given[name]))
        wave = given[name] // boxes.limit("first")
        posts.append((f"{name}-first", f"{name}-second", HIVE)[min(wave, 2)])
        given[name] += 1
    return posts


def deploy(asked: Question, eager: bool = False) -> Action:
    """If `eager`, any two spare blips will do for an ambush."""
    state, lists = asked.state, asked.lists
    links = network.layout(asked.table.rules.terms)
    blips = state.blips_in(*links)
    posts, goals = _posts(asked, blips, eager), {}
    for blip in blips:
        if blip.box in posts and (blip.moved or not blip.box.endswith("first")):
            posts.remove(blip.box)
            goals[blip.id] = blip.box

    def fitness(blip: Blip, box: str) -> tuple[bool, bool, bool, bool, float]:
        same_line = blip.box.partition("-")[0] == box.partition("-")[0]
        jumps = network.can_teleport(lists, blip)
        is_near = blip.box == box or box in links[blip.box]
        suits = box.endswith("ambush") and _shoots(asked, blip)
        return suits, is_near and same_line, same_line, jumps, blip_worth(lists, blip)

    for box in posts:
        waiting = (blip for blip in blips if blip.id not in goals)
        goals[max(waiting, key=lambda blip: fitness(blip, box)).id] = box
    return next_shift(asked, links, {blip.id: blip.box for blip in blips}, goals) or END


def retire(asked: Question) -> Action:
    lines = asked.state.lines

    def value(shift: Shift) -> tuple[float, bool]:
        line, _, wave = shift.box.partition("-")
        return _threat(asked, lines[line]) if wave else 0, wave == "first"

    return max(asked.of(Shift), key=value)
