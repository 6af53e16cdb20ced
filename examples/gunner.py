"""A computer player for the Marines of the classic rules: it looks one action ahead.

From this folder: voidwreck simulate classic/exterminate --seat marines=gunner:Gunner
"""

from random import Random

from voidwreck import Action, Situation

TRIALS = 3


class Gunner:
    def __init__(self, rng: Random) -> None:
        self.rng = rng  # take all your chance from here, so that a seed repeats a game

    def choose(self, situation: Situation) -> Action:
        actions = situation.decision.actions
        shots = [action for action in actions if action.kind in ("shoot", "clear-jam")]
        if shots:
            return max(shots, key=lambda shot: -self.aliens_left(situation, shot))
        pieces = situation.view()["pieces"]
        fresh = {f"select {piece['id']}" for piece in pieces if piece["ap"] >= 2}
        wanted = [a for a in actions if str(a) == "overwatch"] or [
            a for a in actions if str(a) in fresh
        ]
        return wanted[0] if wanted else actions[-1]

    def aliens_left(self, situation: Situation, action: Action) -> int:
        total = 0
        for _ in range(TRIALS):
            game = situation.sample(self.rng)  # a whole game, with invented secrets and dice
            game.apply(action)
            total += sum(piece["seat"] == "aliens" for piece in game.view("marines")["pieces"])
        return total
