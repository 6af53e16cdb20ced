"""Placing the blips: in the rival's way, and out of its own."""

from collections import defaultdict
from random import Random

from voidwreck.engine.actions import Action, Decision, Place
from voidwreck.engine.squares import Square
from voidwreck.players.tactician.skirmish import chores, routes
from voidwreck.rules.skirmish.state import RIVAL, State

DOORSTEP = 2.0
"""How much more trouble a blip is for standing by the door, where it holds up the whole team."""
UNSEEN = 0.3
"""The trouble of one that the team can pass without seeing, though a fight may yet wake it."""
DENIAL = 1.3
"""A room takes only so many blips. This weighs the worst that the rival could have put there."""


def blip(state: State, decision: Decision, rng: Random) -> Action:
    board = state.board
    ours, theirs = (_trouble(state, seat) for seat in (decision.seat, RIVAL[decision.seat]))
    denied: dict[Square, float] = {}
    for squares in map(board.unpack, board.rooms):
        worst = max(ours[square] - theirs[square] for square in squares)
        denied |= dict.fromkeys(squares, DENIAL * max(0, worst))

    def merit(place: Place) -> float:
        return theirs[place.square] - ours[place.square] + denied[place.square]

    return max(chores.places(decision, rng), key=merit)


def _trouble(state: State, seat: str) -> dict[Square, float]:
    """What a blip on each square would cost a team."""
    board, found = state.board, defaultdict[Square, float](float)
    for path in chores.likely_paths(state, seat):
        for room in board.rooms:
            if not (inside := [square for square in path if board.bit[square] & room]):
                continue
            seen, steps = 0, routes.walking(state, inside[0])
            for square in inside:
                seen |= board.panorama(square).seen(state.solid)
            for square in board.unpack(room):
                wakes = board.bit[square] & seen
                found[square] += 1 + DOORSTEP / (1 + steps[square]) if wakes else UNSEEN
    return found
