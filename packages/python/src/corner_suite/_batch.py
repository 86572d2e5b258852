"""Many deals at once."""

import time
from dataclasses import dataclass
from typing import SupportsIndex

import numpy as np
from numpy.typing import NDArray

from ._arguments import DEFAULT_BUDGET, PLAYERS, checked_budget, checked_deal, checked_seed, choice, whole
from ._module import instance
from ._position import Position
from ._record import resolve_position, to_record

LOST, WON, UNKNOWN = 0, 1, 2

_FROM_POSITION, _DRAW_FIRST, _WINS_ONLY = 1, 2, 4
_MOST_DEALS = 100_000_000

# A call cannot be interrupted, and each costs time. So calls grow for as long as they stay short.
_FEWEST_A_CALL, _MOST_A_CALL = 16, 1 << 16
_SECONDS_A_CALL = 0.05


@dataclass(frozen=True, eq=False)
class BatchResult:
    """One entry a deal in each array, in order."""

    outcomes: NDArray[np.uint8]
    """LOST, WON or UNKNOWN."""
    scores: NDArray[np.uint8]
    """A fair player's score; 0 for the solver."""
    states: NDArray[np.uint32]
    """The solver's states; 0 for a fair player."""
    piles_needed: NDArray[np.uint8]
    """The piles that the order of the cards alone asks for, at its tightest draw."""


def run_batch(
    first: SupportsIndex,
    count: SupportsIndex,
    *,
    player: str = "solver",
    rules: str | None = None,
    piles: int | None = None,
    budget: int = DEFAULT_BUDGET,
    seed: int = 0,
    position: Position | str | None = None,
    draw_first: bool = False,
    wins_only: bool = False,
) -> BatchResult:
    """Plays deals `first` to `first + count - 1`, or those deals of a position, whose own stock is ignored.

    `draw_first` opens each game with a draw, before the player may move. `wins_only` leaves every score at 0, so that
    the engine need not play a game that it can prove lost.
    """
    first, count = checked_deal(first), whole("A batch's count", count, 0, _MOST_DEALS)
    checked_deal(first + max(count - 1, 0))
    record = to_record(resolve_position(position, rules, piles))
    player_code = choice("a player", player, PLAYERS)
    options = _FROM_POSITION * (position is not None) + _DRAW_FIRST * bool(draw_first) + _WINS_ONLY * bool(wins_only)
    settings = (checked_budget(budget), checked_seed(seed), options)

    states = np.empty(count, np.uint32)
    small = np.empty((3, count), np.uint8)
    done, size = 0, _FEWEST_A_CALL
    while done < count:
        size = min(size, count - done)
        began = time.perf_counter()
        answer = instance().call("batch", record, player_code, first + done, size, *settings)
        states[done : done + size] = np.frombuffer(answer, "<u4", size)
        small[:, done : done + size] = np.frombuffer(answer, np.uint8, 3 * size, 4 * size).reshape(3, size)
        done += size
        is_short = time.perf_counter() - began < _SECONDS_A_CALL
        size = min(2 * size, _MOST_A_CALL) if is_short else max(size // 2, _FEWEST_A_CALL)
    return BatchResult(outcomes=small[0], scores=small[1], states=states, piles_needed=small[2])
