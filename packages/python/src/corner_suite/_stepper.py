"""Games that the engine steps together: the inside of both environments."""

import struct
from dataclasses import dataclass
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import ArrayLike, NDArray

from ._arguments import LAST_DEAL, choice, whole
from ._errors import InputError, quote
from ._module import instance
from ._position import Position
from ._record import RECORD_BYTES, from_record, resolve_position, to_record, without_stock

_REWARDS = ("cards", "win")
_MOST_GAMES = 1 << 20
_RESET = -1
_PLAYING, _WON = 0, 1
_HIGHEST_ENTRY = 13


@dataclass(frozen=True)
class Step:
    """What the games look like after a step, with one row a game."""

    observations: NDArray[np.uint8]
    rewards: NDArray[np.float32]
    over: NDArray[np.bool_]
    info: dict[str, NDArray[Any]]


class Stepper:
    """It holds only arrays, so an environment can be copied and pickled."""

    def __init__(
        self, count: int, rules: str | None, piles: int | None, reward: str, position: Position | str | None
    ) -> None:
        self.count = whole("The number of games", count, 1, _MOST_GAMES)
        self._reward = choice("a reward", reward, _REWARDS)
        self._start = to_record(resolve_position(position, rules, piles))
        self._games = bytes(RECORD_BYTES * self.count)
        self._width, self._actions = struct.unpack_from("<2i", instance().call("step", self._start, 0, self._reward))
        self.deals = np.zeros(self.count, "<i8")
        self.masks = np.zeros((self.count, self._actions), np.int8)

    def observation_space(self) -> spaces.Box:
        return spaces.Box(0, _HIGHEST_ENTRY, (self._width,), np.uint8)

    def action_space(self) -> "spaces.Discrete[np.int64]":
        return spaces.Discrete(self._actions)

    def reset(self, random: np.random.Generator, options: dict[str, Any] | None) -> Step:
        for name in options or {}:
            if name != "deal":
                raise InputError(f"{quote(name)} is not an option of reset. The only one is 'deal'.")
        if options:
            self.deals[:] = self._one_each("deal number", options["deal"], LAST_DEAL)
        else:
            self.deals[:] = _random_deals(random, self.count)
        return self._call(np.full(self.count, _RESET))

    def step(self, actions: ArrayLike, ended: NDArray[np.bool_], random: np.random.Generator) -> Step:
        """Makes a move in each game. One that has `ended` is dealt afresh, whatever its action."""
        self._need_reset()
        checked = self._one_each("action", actions, self._actions - 1)
        restarts = ended.nonzero()[0]
        self.deals[restarts] = _random_deals(random, len(restarts))
        checked[restarts] = _RESET
        return self._call(checked)

    def view(self, index: int) -> Position:
        self._need_reset()
        first = RECORD_BYTES * whole("A game's index", index, 0, self.count - 1)
        return without_stock(from_record(self._games[first : first + RECORD_BYTES]))

    def _need_reset(self) -> None:
        if not any(self._games[:RECORD_BYTES]):
            raise InputError("There is no game yet. Call reset first.")

    def _one_each(self, subject: str, given: ArrayLike, most: int) -> NDArray[np.int64]:
        values = np.atleast_1d(given)
        if values.shape != (self.count,):
            raise InputError(f"Give one {subject} for each game: the shape ({self.count},), not {values.shape}.")
        # As an unsigned number, a negative one is too large.
        if values.dtype.kind not in "iu" or values.astype(np.uint64).max() > most:
            for value in values.tolist():
                whole(f"Each {subject}", value, 0, most)
        return values.astype(np.int64)

    def _call(self, actions: NDArray[np.integer[Any]]) -> Step:
        count, engine = self.count, instance()
        request = self._start + self._games + self.deals.tobytes() + actions.astype("<i4").tobytes()
        answer = engine.call("step", request, count, self._reward)
        self._games = bytes(engine.request()[RECORD_BYTES : RECORD_BYTES * (1 + count)])

        rewards = np.frombuffer(answer, "<f4", count, 8).astype(np.float32)
        rest = np.frombuffer(answer, np.uint8, count * (3 + self._width + self._actions), 8 + 4 * count)
        statuses, scores, refused = rest[:count], rest[count : 2 * count], rest[2 * count : 3 * count]
        masks_start = count * (3 + self._width)
        self.masks = rest[masks_start:].view(np.int8).reshape(count, -1).copy()
        info = {
            "action_mask": self.masks.copy(),
            "score": scores.astype(np.int64),
            "won": statuses == _WON,
            "refused": refused != 0,
        }
        return Step(rest[3 * count : masks_start].reshape(count, -1).copy(), rewards, statuses != _PLAYING, info)


def _random_deals(random: np.random.Generator, count: int) -> NDArray[np.uint64]:
    """A deal number is 53 bits. Raw bits cost far less than a call of `integers`."""
    return random.bit_generator.random_raw(count) & np.uint64(LAST_DEAL)
