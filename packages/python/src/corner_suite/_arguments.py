"""Checks arguments. wasmtime wraps a number that is too large, so the engine would never see the mistake."""

import contextlib
import operator
from collections.abc import Sequence
from typing import Any, cast

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._errors import InputError, quote

RULE_SETS = ("standard", "aside", "waste", "hand", "strict", "strict-aside", "strict-waste", "strict-hand")
PLAYERS = ("solver", "random", "greedy", "expert")

DEFAULT_RULES = "standard"
DEFAULT_PILES = 9
DEFAULT_BUDGET = 4_000_000
LAST_DEAL = 2**53 - 1
_MOST_DEALS = 100_000_000


def whole(subject: str, value: Any, least: int, most: int, row: int | None = None) -> int:
    with contextlib.suppress(TypeError):
        if not isinstance(value, bool | np.bool_) and least <= operator.index(value) <= most:
            return operator.index(value)
    place = "" if row is None else f" (row {row})"
    raise InputError(f"{subject} is an integer from {least:,} to {most:,}, not {quote(value)}{place}.")


def one_each(subject: str, given: object, count: int, most: int) -> NDArray[np.int64]:
    """An integer from 0 for each of so many games."""
    try:
        values = np.atleast_1d(cast(ArrayLike, given))
    except ValueError:
        values = np.array(given, object)
    if values.shape != (count,):
        raise InputError(f"Give one {subject} for each game: the shape ({count},), not {values.shape}.")
    # As an unsigned number, a negative one is too large.
    if values.dtype.kind not in "iu" or (checked := values.astype(np.uint64)).max() > most:
        # NumPy turns all of a list into floats or text for the sake of one entry.
        for row, value in enumerate(given if isinstance(given, list | tuple) else values):
            whole(f"Each {subject}", value, 0, most, row if count > 1 else None)
        return values.astype(np.int64)
    return checked.view(np.int64)


def choice(subject: str, value: object, names: Sequence[str]) -> int:
    if not isinstance(value, str) or value not in names:
        raise InputError(f"{quote(value)} is not {subject}. Choose from {', '.join(names)}.")
    return names.index(value)


def has_held_plays(rules: str) -> bool:
    """True with a waste or a hand. Only then can one deal take the solver seconds."""
    return rules.endswith(("waste", "hand"))


def words(subject: str, value: Any) -> list[Any]:
    """A list, or the words of a string."""
    if isinstance(value, str):
        return value.split()
    # A set has no order.
    if not np.iterable(value) or isinstance(value, set | frozenset):
        raise InputError(f"{subject} are a list or a string, not {quote(value)}.")
    return list(value)


def checked_deal(value: object) -> int:
    return whole("A deal number", value, 0, LAST_DEAL)


def checked_range(first: object, count: object) -> range:
    numbers = range(start := checked_deal(first), start + whole("A count of deals", count, 0, _MOST_DEALS))
    checked_deal(numbers[-1] if numbers else start)
    return numbers


def fair_player_code(player: object) -> int:
    return 1 + choice("a fair player", player, PLAYERS[1:])


def checked_seed(value: object) -> int:
    return whole("A seed", value, 0, LAST_DEAL)


def checked_budget(value: object) -> int:
    return whole("A budget", value, 0, 16_000_000)


def checked_piles(value: object) -> int:
    return whole("The number of piles", value, 1, 15)
