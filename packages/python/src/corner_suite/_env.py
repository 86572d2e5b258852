"""One game as a Gymnasium environment."""

from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from ._arguments import choice
from ._position import Position
from ._stepper import Step, Stepper

Observation = NDArray[np.uint8]

_NOT_ENDED = np.zeros(1, np.bool_)


class CornerSuiteEnv(gymnasium.Env[Observation, int | np.integer[Any]]):
    """One move a step. `gymnasium.make` adds the limit on steps."""

    metadata = {"render_modes": ["ansi"], "render_fps": 4}  # noqa: RUF012

    def __init__(
        self,
        *,
        rules: str | None = None,
        piles: int | None = None,
        reward: str = "cards",
        position: Position | str | None = None,
        render_mode: str | None = None,
    ) -> None:
        if render_mode is not None:
            choice("a render mode", render_mode, self.metadata["render_modes"])
        self.render_mode = render_mode
        self._stepper = Stepper(1, rules, piles, reward, position)
        self.observation_space = self._stepper.observation_space()
        self.action_space = self._stepper.action_space()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Deals a game: the one numbered `options["deal"]`, or else a random one."""
        super().reset(seed=seed)
        step = self._stepper.reset(self.np_random, options)
        return step.observations[0], _info_of(step)

    def step(self, action: int | np.integer[Any]) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        step = self._stepper.step(action, _NOT_ENDED, self.np_random)
        return step.observations[0], float(step.rewards[0]), bool(step.over[0]), False, _info_of(step)

    def render(self) -> Any:
        return str(self.view()) if self.render_mode else None

    def action_masks(self) -> NDArray[np.bool_]:
        """True for each legal action. Libraries of maskable policies call this by name."""
        return self._stepper.masks.ravel().astype(np.bool_)

    def view(self) -> Position:
        """The table without the order of the stock, for `choose` and `run_batch`."""
        return self._stepper.view(0)

    @property
    def deal(self) -> int:
        """The game's number. It gives the stock away, so it is no part of an observation or of `info`."""
        return int(self._stepper.deals[0])


def _info_of(step: Step) -> dict[str, Any]:
    return {name: rows[0] if rows.ndim > 1 else rows.item() for name, rows in step.info.items()}
