"""Games that the engine steps together: the inside of both environments."""

from dataclasses import replace
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from ._arguments import LAST_DEAL, choice, fair_player_code, one_each, whole
from ._errors import InputError, quote
from ._position import Position
from ._record import from_record, resolve_position, to_record
from ._step import RESET, REWARDS, Step, Stepper
from ._teacher import Teacher

_MOST_GAMES = 1 << 20
_HIGHEST_ENTRY = 13


class Games:
    """It can be copied and pickled."""

    def __init__(
        self, count: int, rules: str | None, piles: int | None, reward: str, position: Position | str | None
    ) -> None:
        self.count = whole("The number of games", count, 1, _MOST_GAMES)
        record = to_record(resolve_position(position, rules, piles))
        self._is_from_position = position is not None
        self._stepper = Stepper(record * (1 + self.count), bytes(8 * self.count), choice("a reward", reward, REWARDS))
        start = self._stepper.report()
        self.observation_space = spaces.Box(0, _HIGHEST_ENTRY, start.observations.shape[1:], np.uint8)
        self.action_space: spaces.Discrete[np.int64] = spaces.Discrete(self._stepper.masks.shape[1])
        self._has_begun = False
        self._teachers: dict[int, Teacher] = {}
        # A game's first step also pays for the position that it started from, so that its return is its score.
        self._head_start = int(start.info["score" if reward == "cards" else "won"][0])
        self._unpaid = np.zeros(self.count, np.bool_)

    @property
    def deals(self) -> NDArray[np.int64]:
        return self._stepper.deals

    def masks(self) -> NDArray[np.bool_]:
        return self._stepper.masks.view(np.bool_).copy()

    def checked_actions(self, actions: object) -> NDArray[np.int64]:
        self.need_reset()
        return one_each("action", actions, self.count, self._stepper.masks.shape[1] - 1)

    def numbered_deals(self, options: dict[str, Any]) -> NDArray[np.int64] | None:
        """The deals that the options of `reset` ask for. One number serves all games."""
        for name in options.keys() - {"deal"}:
            raise InputError(f"{quote(name)} is not an option of reset. To choose a deal, give 'deal'.")
        if "deal" not in options:
            return None
        numbers = options["deal"]
        return one_each(
            "deal number", [numbers] * self.count if np.isscalar(numbers) else numbers, self.count, LAST_DEAL
        )

    def act(self, actions: NDArray[np.int64]) -> Step:
        """Each action may also be WAIT, or RESET, which starts the game that `deals` names."""
        step = self._stepper.step(actions)
        self._has_begun = True
        for teacher in self._teachers.values():
            teacher.watch(actions, step.info["refused"])
        if self._head_start:
            step.rewards[self._unpaid & (actions >= 0)] += self._head_start
            self._unpaid = (actions == RESET) | self._unpaid & (actions < 0)
        return step

    def player_actions(self, player: str) -> NDArray[np.int64]:
        code = fair_player_code(player)
        self.need_reset()
        if code not in self._teachers:
            self._teachers[code] = Teacher(code, self.count)
        # The keys of `random` in a batch with seed 0.
        keys = mix(self.deals) if self._is_from_position else np.zeros(self.count, np.uint64)
        return self._teachers[code].actions(self._stepper.records(), keys)

    def view(self, index: int) -> Position:
        self.need_reset()
        record = self._stepper.records()[whole("A game's index", index, 0, self.count - 1)]
        return replace(from_record(record.tobytes()), stock=None)

    def need_reset(self) -> None:
        if not self._has_begun:
            raise InputError("There is no game yet. Call reset first, for all games.")


def random_deals(random: np.random.Generator, count: int) -> NDArray[np.uint64]:
    """A deal number is 53 bits. Raw bits cost far less than a call of `integers`."""
    return random.bit_generator.random_raw(count) & np.uint64(LAST_DEAL)


def mix(seeds: NDArray[np.int64]) -> NDArray[np.uint64]:
    """The first output of SplitMix64."""
    mixed: Any = seeds.astype(np.uint64) + 0x9E3779B97F4A7C15
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB
    return np.asarray(mixed ^ mixed >> 31, np.uint64)
