"""One game as a Gymnasium environment."""

from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from ._games import Games, random_deals
from ._position import Position
from ._step import RESET, Step

Observation = NDArray[np.uint8]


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
        # Gymnasium's own vector forms write their autoreset mode into this.
        self.metadata = dict(self.metadata)
        # Some libraries ask every environment for pictures. `gymnasium.make` warns of that, and we draw none.
        self.render_mode = render_mode if render_mode in self.metadata["render_modes"] else None
        self._games = Games(1, rules, piles, reward, position)
        self.observation_space = self._games.observation_space
        self.action_space = self._games.action_space

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Deals a game: the one numbered `options["deal"]`, or else a random one."""
        numbered = self._games.numbered_deals(options or {})
        super().reset(seed=seed)
        self._games.deals[:] = random_deals(self.np_random, 1) if numbered is None else numbered
        step = self._games.act(np.array([RESET]))
        return step.observations[0], _info_of(step)

    def step(self, action: int | np.integer[Any]) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        step = self._games.act(self._games.checked_actions(action))
        return step.observations[0], float(step.rewards[0]), bool(step.over[0]), False, _info_of(step)

    def render(self) -> Any:
        return str(self.view()) if self.render_mode else None

    def action_masks(self) -> NDArray[np.bool_]:
        """True for each legal action. Libraries of maskable policies call this by name."""
        return self._games.masks().ravel()

    def player_action(self, player: str = "expert") -> int:
        """A fair player's next action, or 0 once the game is over. It may be asked after any other action too."""
        return int(self._games.player_actions(player)[0])

    def view(self) -> Position:
        """The table without the order of the stock, for `choose` and `run_batch`."""
        return self._games.view(0)

    @property
    def deal(self) -> int:
        """The game's number. It gives the stock away, so it is no part of an observation or of `info`."""
        return int(self._games.deals[0])


def _info_of(step: Step) -> dict[str, Any]:
    return {name: rows[0] if rows.ndim > 1 else rows.item() for name, rows in step.info.items()}
