"""Many games as one Gymnasium environment, with one call of the engine for each step."""

from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.utils import seeding
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from ._arguments import choice, whole
from ._env import CornerSuiteEnv
from ._errors import InputError, quote
from ._games import Games, random_deals
from ._position import Position
from ._step import RESET, WAIT, Step

Observations = NDArray[np.uint8]
Flags = NDArray[np.bool_]

DEFAULT_STEP_LIMIT = 10_000
"""Cards can be shifted for ever, so a game has to be cut off."""
_NO_LIMIT, _NEVER = -1, 2**62
_MODES = {mode.value: mode for mode in AutoresetMode}


class CornerSuiteVectorEnv(VectorEnv[Observations, ArrayLike, NDArray[Any]]):
    """It behaves as Gymnasium's `SyncVectorEnv` of single games does, and is far faster."""

    metadata = CornerSuiteEnv.metadata | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        num_envs: int = 1,
        *,
        rules: str | None = None,
        piles: int | None = None,
        reward: str = "cards",
        position: Position | str | None = None,
        max_episode_steps: int | None = DEFAULT_STEP_LIMIT,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        render_mode: str | None = None,
    ) -> None:
        self._games = Games(num_envs, rules, piles, reward, position)
        self._step_limit = _step_limit_of(max_episode_steps)
        mode = autoreset_mode.value if isinstance(autoreset_mode, AutoresetMode) else autoreset_mode
        choice("an autoreset mode", mode, list(_MODES))
        self.autoreset_mode = _MODES[mode]
        self.metadata = self.metadata | {"autoreset_mode": self.autoreset_mode}
        if render_mode in self.metadata["render_modes"]:
            self.render_mode = render_mode
        elif render_mode is not None:
            gymnasium.logger.warn("Nothing is rendered: the only render mode is 'ansi', not %s.", quote(render_mode))
        self.num_envs = self._games.count
        self.single_observation_space = self._games.observation_space
        self.single_action_space = self._games.action_space
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self._steps = 0
        self._last_steps = np.zeros(self.num_envs, np.int64)
        """The count of `_steps` at which each game is cut off."""
        self._ended = np.zeros(self.num_envs, np.bool_)
        self._own_randoms: dict[int, np.random.Generator] = {}
        """Of the games that were given a seed of their own. The others share `np_random`."""

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observations, dict[str, Any]]:
        """Deals every game, or those of `options["reset_mask"]`: by the numbers in `options["deal"]`, or at random."""
        options = dict(options or {})
        chosen = self._checked_mask(options.pop("reset_mask", np.ones(self.num_envs, np.bool_)))
        numbered = self._games.numbered_deals(options)
        self._seed(seed, chosen)
        step = self._restart(chosen, numbered)
        return step.observations, _info_of(step.info, chosen)

    def step(self, actions: ArrayLike) -> tuple[Observations, NDArray[np.float32], Flags, Flags, dict[str, Any]]:
        checked = self._games.checked_actions(actions)
        ended = self._ended.nonzero()[0]
        if self.autoreset_mode is AutoresetMode.DISABLED and len(ended):
            raise InputError(f"The game in row {ended[0]} has ended. Reset it first, with a reset_mask.")
        self._steps += 1
        self._deal(ended)
        checked[ended] = RESET
        step = after = self._games.act(checked)
        # A reset ends no game, even from a position that is over as it lies.
        step.over[ended] = False
        truncated = self._last_steps == self._steps
        self._ended = step.over | truncated
        final = {}
        if self.autoreset_mode is AutoresetMode.SAME_STEP and self._ended.any():
            final = _final_info(step, self._ended)
            after = self._restart(self._ended)
            after.info["refused"] |= step.info["refused"] & ~final["_final_obs"]
        return after.observations, step.rewards, step.over, truncated, _info_of(after.info) | final

    def render(self) -> Any:
        return tuple(str(self.view(index)) if self.render_mode else None for index in range(self.num_envs))

    def action_masks(self) -> Flags:
        """True for each legal action, with one row a game."""
        return self._games.masks()

    def player_actions(self, player: str = "expert") -> NDArray[np.int64]:
        """A fair player's next action in each game, or 0 in one that is over. Any actions may have come before."""
        return self._games.player_actions(player)

    def view(self, index: int) -> Position:
        """One game's table without the order of the stock, for `choose` and `run_batch`."""
        return self._games.view(index)

    @property
    def deals(self) -> NDArray[np.int64]:
        """The games' numbers. They give the stocks away, so they are no part of an observation or of `info`."""
        return self._games.deals.copy()

    def _checked_mask(self, given: Any) -> Flags:
        mask = np.array(given, None if isinstance(given, np.ndarray) else object)
        if mask.shape != (self.num_envs,):
            raise InputError(f"A reset_mask has the shape ({self.num_envs},), not {mask.shape}.")
        for row, value in enumerate(() if mask.dtype == np.bool_ else mask):
            if not isinstance(value, bool | np.bool_):
                raise InputError(f"A reset_mask holds True or False, not {quote(value)} (row {row}).")
        if not mask.all():
            self._games.need_reset()
        return mask.astype(np.bool_)

    def _seed(self, seed: Any, chosen: Flags) -> None:
        if isinstance(seed, list | tuple | range) or np.ndim(seed):
            if len(seed) != self.num_envs:
                raise InputError(f"Give one seed for each game: {self.num_envs}, not {len(seed)}.")
            rows = [row for row in chosen.nonzero()[0].tolist() if seed[row] is not None]
            seeds = {row: _checked_seed(seed[row], row) for row in rows}
            self._own_randoms |= {row: seeding.np_random(own)[0] for row, own in seeds.items()}
        elif seed is not None:
            super().reset(seed=_checked_seed(seed))
            self._own_randoms = {row: random for row, random in self._own_randoms.items() if not chosen[row]}

    def _deal(self, rows: NDArray[np.intp], numbered: NDArray[np.int64] | None = None) -> None:
        """Prepares the games that are about to be reset."""
        self._last_steps[rows] = self._steps + self._step_limit
        if numbered is not None:
            self._games.deals[rows] = numbered[rows]
            return
        self._games.deals[rows] = random_deals(self.np_random, len(rows))
        for row in self._own_randoms.keys() & rows.tolist() if self._own_randoms else ():
            self._games.deals[row] = random_deals(self._own_randoms[row], 1)[0]

    def _restart(self, chosen: Flags, numbered: NDArray[np.int64] | None = None) -> Step:
        self._deal(chosen.nonzero()[0], numbered)
        self._ended = self._ended & ~chosen
        return self._games.act(np.where(chosen, RESET, WAIT))


def _step_limit_of(given: int | None) -> int:
    """As in `gymnasium.make`, None is the default and -1 is no limit."""
    if given == _NO_LIMIT:
        return _NEVER
    return DEFAULT_STEP_LIMIT if given is None else min(whole("max_episode_steps", given, 1, 2**63 - 1), _NEVER)


def _checked_seed(seed: Any, row: int | None = None) -> int:
    """Gymnasium takes seeds of any size."""
    return seed if type(seed) is int and seed >= 0 else whole("A seed", seed, 0, 2**64 - 1, row)


def _info_of(values: dict[str, NDArray[Any]], chosen: Flags | None = None) -> dict[str, Any]:
    """Gymnasium's wrappers read from `_name` which games have a value for `name`. The others have zeros."""
    flags = np.full((len(values), len(values["score"])), True if chosen is None else chosen)
    if chosen is not None:
        values = {name: (rows.T * chosen).T for name, rows in values.items()}
    return values | {f"_{name}": flags[row] for row, name in enumerate(values)}


def _final_info(step: Step, ended: Flags) -> dict[str, Any]:
    observations = np.full(len(ended), None, object)
    for row in ended.nonzero()[0]:
        observations[row] = step.observations[row].copy()
    final = {"final_obs": observations, "final_info": _info_of(step.info, ended)}
    return final | {f"_{name}": ended.copy() for name in final}
