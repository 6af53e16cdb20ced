"""The AEC environment. An agent spells each action, one token a step."""

import os
from collections.abc import Mapping
from random import Random
from typing import Any, TypeAlias

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from voidwreck.engine.actions import Action
from voidwreck.engine.errors import VoidwreckError
from voidwreck.engine.events import Notice
from voidwreck.lab.learning.places import Places
from voidwreck.lab.learning.planes import MOST, Painter
from voidwreck.lab.learning.spelling import Speller
from voidwreck.locales import render
from voidwreck.records import Game, new_game
from voidwreck.records.game import start
from voidwreck.rules import EDITIONS

Observation: TypeAlias = dict[str, Any]


class Environment(AECEnv):  # type: ignore[misc]
    """Tokens and decisions that leave no choice are taken without a step."""

    metadata = {"name": "voidwreck_v0", "render_modes": ["ansi"], "is_parallelizable": False}  # noqa: RUF012

    def __init__(
        self,
        mission: str | os.PathLike[str],
        options: Mapping[str, Any] | None = None,
        render_mode: str | None = None,
    ) -> None:
        super().__init__()
        self.game: Game = new_game(mission, options=options)
        """The real game, secrets included: for saving and debugging, not for an agent's eyes."""
        rules, self._options, self.render_mode = self.game.table.rules, options, render_mode
        if rules.name not in EDITIONS:
            raise VoidwreckError(f"The environment plays {' and '.join(EDITIONS)} missions only.")
        if render_mode not in (None, "ansi"):
            raise VoidwreckError(f"There is no render mode {render_mode!r}; there is only 'ansi'.")
        board = self.game.view()["board"]
        places = Places(board)
        self._speller = Speller(places)
        self._painter = Painter(board, places, self._speller, list(rules.units))
        self.possible_agents = [seat for seat in rules.seats if seat not in rules.automatic]
        size = self._speller.size
        self.action_spaces = {seat: spaces.Discrete(size) for seat in self.possible_agents}
        self.observation_spaces = {
            seat: spaces.Dict(
                observation=spaces.Box(0, MOST, self._painter.shape, np.uint8),
                action_mask=spaces.Box(0, 1, (size,), np.int8),
            )
            for seat in self.possible_agents
        }
        self._seeds = Random()
        self._spelt: tuple[int, ...] = ()
        self._open: dict[tuple[int, ...], Action] = {}

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def meaning(self, token: int) -> str:
        """Such as "kind move", "facing east" or "cell 4,17" (row, column)."""
        return self._speller.meaning(token)

    def reset(self, seed: int | None = None, options: object = None) -> None:
        """A seed fixes this game and those of the resets after it."""
        if seed is not None:
            self._seeds.seed(int(seed))
        self.game = start(self.game.mission, str(self._seeds.getrandbits(128)), self._options)
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._open = {}
        self._play_on()

    def observe(self, agent: str) -> Observation:
        decision, mask = self.game.decision, np.zeros(self._speller.size, np.int8)
        if decision is None or decision.seat != agent:
            planes = self._painter.observe(self.game.view(agent), None, ())
        else:
            planes = self._painter.observe(self.game.view(agent), decision.piece, self._spelt)
            mask[list(self._next_tokens())] = 1
        return {"observation": planes, "action_mask": mask}

    def step(self, action: int | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if action is None or int(action) not in self._next_tokens():
            raise VoidwreckError(f"Token {action} is not in the action mask of the {agent}.")
        self._cumulative_rewards[agent] = 0
        self._take(int(action))
        self._play_on()

    def render(self) -> str | None:
        """The public log so far."""
        if self.render_mode is None:
            return None
        return "\n".join(render(Notice(each["message"], each["args"])) for each in self.game.log())

    def close(self) -> None:
        pass

    def _next_tokens(self) -> set[int]:
        return {spelling[len(self._spelt)] for spelling in self._open}

    def _take(self, token: int) -> None:
        at, self._spelt = len(self._spelt), (*self._spelt, token)
        self._open = {each: action for each, action in self._open.items() if each[at] == token}

    def _play_on(self) -> None:
        game = self.game
        while (decision := game.decision) is not None:
            if not self._open:
                self._spelt = ()
                self._open = self._speller.spell(decision.actions, game.view(decision.seat))
            if len(self._open) == 1:
                game.apply(self._open.popitem()[1])
            elif len(tokens := self._next_tokens()) == 1:
                self._take(tokens.pop())
            else:
                self.agent_selection = decision.seat
                return
        assert game.outcome is not None
        for agent in self.agents:
            winner = game.outcome.winner
            self.rewards[agent] = 0 if winner is None else 1 if winner == agent else -1
            unfinished = game.outcome.result == "unfinished"
            self.terminations[agent], self.truncations[agent] = not unfinished, unfinished
        self._accumulate_rewards()
