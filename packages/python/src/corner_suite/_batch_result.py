"""What a batch found."""

import math
from dataclasses import dataclass
from statistics import NormalDist
from typing import Any

import numpy as np
from numpy.typing import NDArray

LOST, WON, UNKNOWN = 0, 1, 2

_Z_95 = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True, eq=False)
class BatchResult:
    """One entry a deal in each array, in order. The integers are wide and signed, so no sum or difference wraps."""

    outcomes: NDArray[np.int64]
    """LOST, WON or UNKNOWN. These are codes: count wins with `won`."""
    scores: NDArray[np.int64]
    """A fair player's score; 0 for the solver."""
    states: NDArray[np.int64]
    """The solver's states; 0 for a fair player."""
    piles_needed: NDArray[np.int64]
    """The piles that the order of the cards alone asks for, at its tightest draw."""
    best_scores: NDArray[np.float64] | None = None
    """With `best`: the most cards that any play can place, or NaN where the budget ran out."""
    proof_from: NDArray[np.float64] | None = None
    proof_to: NDArray[np.float64] | None = None
    """With `prove`: the two draws of a `Proof`, or NaN for a deal with none and for a position's own table."""
    repeats: NDArray[np.bool_] | None = None
    """With `decks`: true where an earlier row has the same deck. It is no new evidence for `rate` and `interval`."""
    first: int | None = None
    """The number of the first deal, unless `decks` were played."""

    @property
    def won(self) -> NDArray[np.bool_]:
        return np.equal(self.outcomes, WON)

    @property
    def rate(self) -> float:
        """The share of proven wins."""
        won, _, count = self._counts()
        return won / count if count else math.nan

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval. Its low end takes every unknown deal as lost, and its high end as won."""
        won, lost, count = self._counts()
        return _lowest_rate(won, count), 1 - _lowest_rate(lost, count)

    def columns(self) -> dict[str, NDArray[Any]]:
        """The arrays by name, with the deals' numbers, as `pandas.DataFrame` takes them."""
        numbers = None if self.first is None else self.first + np.arange(len(self.outcomes), dtype=np.int64)
        columns = {"deal": numbers, "won": self.won, **vars(self)}
        return {name: column for name, column in columns.items() if isinstance(column, np.ndarray)}

    def _counts(self) -> tuple[int, int, int]:
        outcomes = self.outcomes if self.repeats is None else self.outcomes[~self.repeats]
        return int(np.sum(outcomes == WON)), int(np.sum(outcomes == LOST)), len(outcomes)


def _lowest_rate(successes: int, trials: int) -> float:
    if successes == 0:
        return 0.0
    spread = _Z_95 * math.sqrt(successes * (trials - successes) / trials + _Z_95**2 / 4)
    return (successes + _Z_95**2 / 2 - spread) / (trials + _Z_95**2)
