"""A crude player that seeks every fight, from its view alone, whatever the rules."""

from functools import lru_cache

from voidwreck.engine.squares import AHEAD, parse_square

EAGER = {"storm", "meet", "explore", "commit", "buy", "draw", "unveil", "door", "react"}
EAGER |= {"shoot", "attack", "assault", "snap", "aim", "take-relic", "use-console", "leave"}
KEEN = {"move", "creep", "charge", "advance", "fire", "throw"}
SHY = {"end", "pass", "bypass", "withdraw", "concede", "depart", "dive", "cover", "turn", "select"}
FORWARD = ("-recon", "-ambush", "-assault", "-first", "-second")


def choose(game, rng):
    """By kind first, or the many steps would crowd out all else."""
    decision = game.decision
    kinds = sorted({action.kind for action in decision.actions})
    (kind,) = rng.choices(kinds, list(map(_weight, kinds)))
    actions = [action for action in decision.actions if action.kind == kind]
    rng.shuffle(actions)
    if kind == "shift":
        return min(actions, key=lambda action: _depth(action.box))
    if kind in ("move", "creep") and len(actions) > 1:
        steps = _steps(game.view(decision.seat), decision.piece)
        return min(actions, key=lambda action: steps.get(action.square, 999))
    return actions[0]


def request(game, rng):
    """As a page would send it: one action, after any selections."""
    trial, actions = game.copy(), []
    while not actions or actions[-1].kind == "select":
        actions.append(choose(trial, rng))
        trial.apply(actions[-1])
    return list(map(str, actions))


def _weight(kind):
    if kind in EAGER:
        return 30
    return 15 if kind in KEEN or kind == "shift" else 0.3 if kind in SHY else 3


def _depth(box):
    return next((depth for depth, end in enumerate(FORWARD) if box.endswith(end)), len(FORWARD))


def _steps(view, name):
    """To the nearest enemy, or else to a door that may hide one."""
    side = next((piece["seat"] for piece in view["pieces"] if piece["id"] == name), None)
    targets = [
        piece["square"]
        for piece in view["pieces"]
        if piece["square"] and piece["seat"] != side and {side, piece["seat"]} != {"red", "blue"}
    ]
    targets = targets or [square for square, state in view["doors"].items() if state == "closed"]
    floor = [square for section in view["board"]["sections"] for square in section]
    return _flood((*floor, *view["doors"]), tuple(targets))


@lru_cache(maxsize=8)
def _flood(floor, targets):
    left, queue = set(map(parse_square, floor)), list(map(parse_square, targets))
    steps = dict.fromkeys(queue, 0)
    for square in queue:
        for near in (square + step for step in AHEAD):
            if near in left and near not in steps:
                steps[near] = steps[square] + 1
                queue.append(near)
    return steps
