"""Many games as one Gymnasium environment, with one call of the engine for each step."""

from typing import Any

import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from ._arguments import whole
from ._position import Position
from ._stepper import Step, Stepper

Observations = NDArray[np.uint8]

DEFAULT_STEP_LIMIT = 10_000
"""Cards can be shifted for ever, so a game has to be cut off."""


class CornerSuiteVectorEnv(VectorEnv[Observations, ArrayLike, NDArray[Any]]):
    """A game that has ended is dealt afresh by the next step, which ignores its action."""

    metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP, "render_modes": []}  # noqa: RUF012

    def __init__(
        self,
        num_envs: int = 1,
        *,
        rules: str | None = None,
        piles: int | None = None,
        reward: str = "cards",
        position: Position | str | None = None,
        max_episode_steps: int = DEFAULT_STEP_LIMIT,
    ) -> None:
        self._stepper = Stepper(num_envs, rules, piles, reward, position)
        self._step_limit = whole("max_episode_steps", max_episode_steps, 1, 2**31 - 1)
        self.num_envs = self._stepper.count
        self.single_observation_space = self._stepper.observation_space()
        self.single_action_space = self._stepper.action_space()
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self._steps = np.zeros(self.num_envs, np.int32)
        self._ended = np.zeros(self.num_envs, np.bool_)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observations, dict[str, Any]]:
        """Deals every game: by the numbers in `options["deal"]`, or else at random."""
        super().reset(seed=seed)
        step = self._stepper.reset(self.np_random, options)
        self._steps[:] = 0
        self._ended[:] = False
        return step.observations, self._info_of(step)

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observations, NDArray[np.float32], NDArray[np.bool_], NDArray[np.bool_], dict[str, Any]]:
        step = self._stepper.step(actions, self._ended, self.np_random)
        self._steps += 1
        self._steps[self._ended] = 0
        truncated = self._steps >= self._step_limit
        self._ended = step.over | truncated
        return step.observations, step.rewards, step.over, truncated, self._info_of(step)

    def action_masks(self) -> NDArray[np.bool_]:
        """True for each legal action, with one row a game."""
        return self._stepper.masks.astype(np.bool_)

    def view(self, index: int) -> Position:
        """One game's table without the order of the stock, for `choose` and `run_batch`."""
        return self._stepper.view(index)

    @property
    def deals(self) -> NDArray[np.int64]:
        """The games' numbers. They give the stocks away, so they are no part of an observation or of `info`."""
        return self._stepper.deals.astype(np.int64)

    def _info_of(self, step: Step) -> dict[str, Any]:
        # Gymnasium's wrappers read from `_name` which games have a value for `name`.
        everyone = np.ones((len(step.info), self.num_envs), np.bool_)
        return step.info | {f"_{name}": row for name, row in zip(step.info, everyone, strict=True)}
