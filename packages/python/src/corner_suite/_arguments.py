"""Checks arguments. wasmtime wraps a number that is too large, so the engine would never see the mistake."""

import operator
from collections.abc import Iterable, Sequence
from typing import Any

from ._errors import InputError, quote

RULE_SETS = ("standard", "aside", "waste", "hand", "strict", "strict-aside", "strict-waste", "strict-hand")
PLAYERS = ("solver", "random", "greedy", "expert")

DEFAULT_RULES = "standard"
DEFAULT_PILES = 9
DEFAULT_BUDGET = 4_000_000
LAST_DEAL = 2**53 - 1


def whole(subject: str, value: Any, least: int, most: int) -> int:
    if isinstance(value, bool) or not hasattr(value, "__index__") or not least <= value <= most:
        raise InputError(f"{subject} is an integer from {least:,} to {most:,}, not {quote(value)}.")
    return operator.index(value)


def choice(subject: str, value: object, names: Sequence[str]) -> int:
    if not isinstance(value, str) or value not in names:
        raise InputError(f"{quote(value)} is not {subject}. Choose from {', '.join(names)}.")
    return names.index(value)


def words(subject: str, value: object) -> list[Any]:
    """A list, or the words of a string."""
    if isinstance(value, str):
        return value.split()
    if not isinstance(value, Iterable):
        raise InputError(f"{subject} are a list or a string, not {quote(value)}.")
    return list(value)


def checked_deal(value: object) -> int:
    return whole("A deal number", value, 0, LAST_DEAL)


def checked_seed(value: object) -> int:
    return whole("A seed", value, 0, LAST_DEAL)


def checked_budget(value: object) -> int:
    return whole("A budget", value, 0, 16_000_000)


def checked_piles(value: object) -> int:
    return whole("The number of piles", value, 1, 15)
