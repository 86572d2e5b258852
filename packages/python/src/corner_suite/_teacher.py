"""A built-in player, asked for one action at a time."""

import numpy as np
from numpy.typing import NDArray

from ._module import instance
from ._record import RECORD_BYTES
from ._step import RESET, Records


class Teacher:
    """A player plans a whole turn, and would often undo a move if it were asked again in the middle.

    So each game keeps its plan for as long as it follows it. Each plan ends with a draw or the game, so none circles.
    """

    def __init__(self, player: int, count: int) -> None:
        self._player = player
        self._plans = np.zeros(1, np.int64)
        """The actions of all plans. Those left to a game run from its `_next` to its `_end`."""
        self._next = np.zeros(count, np.int64)
        self._end = np.zeros(count, np.int64)
        self._strayed = np.ones(count, np.bool_)
        self._dealt = np.ones(count, np.bool_)
        # Where each plan leads. An action does not say which suit leaves a hand, and the key of `random` depends on it.
        self._games = np.zeros((count, RECORD_BYTES), np.uint8)
        self._keys = np.zeros(count, np.uint64)

    def watch(self, actions: NDArray[np.int64], refused: NDArray[np.bool_]) -> None:
        moved, dealt = (actions >= 0) & ~refused, actions == RESET
        followed = moved & (self._next < self._end) & (actions == self._plans[self._next])
        self._next += followed
        self._strayed |= dealt | moved & ~followed
        self._dealt |= dealt

    def actions(self, games: Records, first_keys: NDArray[np.uint64]) -> NDArray[np.int64]:
        """The next action in each game, or 0 in one that is over."""
        stale = (self._strayed | (self._next == self._end)).nonzero()[0]
        if len(stale):
            self._games[self._strayed] = games[self._strayed]
            self._keys[self._dealt] = first_keys[self._dealt]
            self._plan(stale)
            self._strayed[:] = self._dealt[:] = False
        return np.where(self._next < self._end, self._plans[self._next], 0)

    def _plan(self, rows: NDArray[np.intp]) -> None:
        count, games = len(rows), self._games[rows]
        answer = instance().call("turns", [games[0], games, self._keys[rows]], count, self._player)
        self._games[rows] = np.frombuffer(answer, np.uint8, games.size).reshape(games.shape)
        self._keys[rows] = np.frombuffer(answer, "<u8", count, games.size)
        lengths = np.frombuffer(answer, "<i4", count, games.size + 8 * count)
        actions = np.frombuffer(answer, "<u2", lengths.sum(), games.size + 12 * count)
        self._end[rows] = len(self._plans) + lengths.cumsum()
        self._next[rows] = self._end[rows] - lengths
        self._keep_remaining(np.concatenate([self._plans, actions]))

    def _keep_remaining(self, plans: NDArray[np.int64]) -> None:
        lengths = self._end - self._next
        ends = lengths.cumsum()
        # One spare entry lets `_next` of a finished last plan be looked up.
        self._plans = np.append(plans[np.arange(ends[-1]) + np.repeat(self._end - ends, lengths)], 0)
        self._next, self._end = ends - lengths, ends
