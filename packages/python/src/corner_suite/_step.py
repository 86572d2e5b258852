"""The engine's `step`: one action in each of many games."""

import struct
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._module import Instance, instance
from ._record import RECORD_BYTES

Records = NDArray[np.uint8]
"""A row of bytes for each game."""
Numbers = NDArray[np.int64]

RESET, WAIT = -1, -2
REWARDS = ("cards", "win")
_PLAYING, _WON = 0, 1
_FEWEST_KEPT = 64


@dataclass(frozen=True)
class Step:
    """What the games look like after a step, with one row a game."""

    observations: NDArray[np.uint8]
    rewards: NDArray[np.float32]
    over: NDArray[np.bool_]
    info: dict[str, NDArray[Any]]


class Stepper:
    """Many games stay in an instance of their own, which is far faster. A few are passed to and fro at each step.

    An instance takes 4 GB of addresses, too much for each of the single games that a tree search copies.
    """

    def __init__(self, start: bytes, records: Records, reward: int = 0) -> None:
        self._start, self._records, self._reward = start, records, reward
        self._keeper: Instance | None = None
        self._is_behind = False
        """Whether the keeper's games have moved on from `_records`."""

    def __reduce__(self) -> tuple[Any, ...]:
        return Stepper, (self._start, self.records().copy(), self._reward)

    def step(self, deals: Numbers, actions: Numbers) -> Step:
        """A RESET gives a game its numbered deal of the start."""
        count = len(self._records)
        if self._keeper:
            rest = self._keeper.request()[RECORD_BYTES + self._records.size :]
            rest[: 8 * count].view("<i8")[:] = deals
            rest[8 * count :].view("<i4")[:] = actions
            self._is_behind = True
            return _read_step(self._keeper.answer_of("resume"), count)
        keeper = Instance() if count >= _FEWEST_KEPT else None
        engine = keeper or instance()
        answer = engine.call("step", [self._start, self._records, deals, actions.astype("<i4")], count, self._reward)
        self._records, self._keeper = self._records_in(engine), keeper
        return _read_step(answer, count)

    def records(self) -> Records:
        if self._keeper and self._is_behind:
            self._keeper.answer_of("save")
            self._records, self._is_behind = self._records_in(self._keeper), False
        return self._records

    def _records_in(self, engine: Instance) -> Records:
        return engine.request()[RECORD_BYTES:][: self._records.size].reshape(self._records.shape).copy()


def look_at(*records: bytes) -> Step:
    """Reports games, which are all under the same rules."""
    count = len(records)
    request = [records[0], b"".join(records), bytes(8 * count), struct.pack("<i", WAIT) * count]
    return _read_step(instance().call("step", request, count, 0), count)


def _read_step(answer: memoryview, count: int) -> Step:
    width, choices = struct.unpack_from("<2i", answer)
    statuses, scores, refused = np.frombuffer(answer, np.uint8, 3 * count, 8 + 4 * count).reshape(3, count)
    observations = np.frombuffer(answer, np.uint8, count * width, 8 + 7 * count).reshape(count, width)
    masks = np.frombuffer(answer, np.int8, count * choices, 8 + (7 + width) * count).reshape(count, choices)
    info = {
        "action_mask": masks.copy(),
        "score": scores.astype(np.int64),
        "won": statuses == _WON,
        "refused": refused != 0,
    }
    return Step(observations.copy(), np.frombuffer(answer, "<f4", count, 8).copy(), statuses != _PLAYING, info)
