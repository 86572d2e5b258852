"""The engine's `step`: one action in each of many games."""

import struct
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ._module import Instance, instance
from ._record import RECORD_BYTES

Records = NDArray[np.uint8]
"""A row of bytes for each game."""

RESET, WAIT = -1, -2
REWARDS = ("cards", "win")
_PLAYING, _WON = 0, 1
_FEWEST_KEPT = 64


class Step(NamedTuple):
    """What the games look like after a step, with one row a game."""

    observations: NDArray[np.uint8]
    rewards: NDArray[np.float32]
    over: NDArray[np.bool_]
    info: dict[str, NDArray[Any]]


class Stepper:
    """Many games stay in an instance of their own, which is far faster. A few are passed to and fro at each step.

    An instance takes 4 GB of addresses, too much for each of the single games that a tree search copies.
    """

    def __init__(self, positions: bytes, deals: bytes, reward: int = 0) -> None:
        """The positions are the one that games start from, and then each game's."""
        self._count, self._reward = len(deals) // 8, reward
        self._keeper = Instance() if self._count >= _FEWEST_KEPT else None
        self._request = np.frombuffer(bytearray(positions + deals + struct.pack("<i", WAIT) * self._count), np.uint8)
        self._call_step(self._keeper or instance())
        if self._keeper:
            self._request = self._keeper.request()
        self._positions, orders = self._request[: len(positions)], self._request[len(positions) :]
        self.deals = orders[: len(deals)].view("<i8")
        """The deal of the starting position that a RESET gives each game."""
        self._actions = orders[len(deals) :].view("<i4")

    def __reduce__(self) -> tuple[Any, ...]:
        self.records()
        return Stepper, (self._positions.tobytes(), self.deals.tobytes(), self._reward)

    def step(self, actions: NDArray[np.int64]) -> Step:
        self._actions[:] = actions
        if self._keeper:
            self._keeper.run("resume")
        else:
            self._call_step(instance())
        return self.report()

    def report(self) -> Step:
        """Copies of the last answer, which the next step overwrites."""
        info = {
            "action_mask": self.masks.copy(),
            "score": self._scores.astype(np.int64),
            "won": self._statuses == _WON,
            "refused": self._refused != 0,
        }
        return Step(self._observations.copy(), self._rewards.copy(), self._statuses != _PLAYING, info)

    def records(self) -> Records:
        if self._keeper:
            self._keeper.run("save")
        return self._positions[RECORD_BYTES:].reshape(-1, RECORD_BYTES)

    def _call_step(self, engine: Instance) -> None:
        count = self._count
        answer = engine.call("step", [self._request], count, self._reward)
        width, choices = struct.unpack_from("<2i", answer)
        rows = np.frombuffer(answer, np.uint8, (7 + width + choices) * count, 8)
        if engine is not self._keeper:
            self._request[:], rows = engine.request(), rows.copy()
        self._rewards = rows[: 4 * count].view("<f4")
        self._statuses, self._scores, self._refused = rows[4 * count : 7 * count].reshape(3, count)
        self._observations = rows[7 * count : (7 + width) * count].reshape(count, width)
        self.masks = rows[(7 + width) * count :].view(np.int8).reshape(count, choices)
