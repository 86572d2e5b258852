"""A position as the 72 bytes that the engine reads and writes."""

from collections.abc import Mapping
from itertools import islice
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._arguments import DEFAULT_PILES, DEFAULT_RULES, RULE_SETS
from ._errors import InputError, quote
from ._module import RefusedError, instance
from ._notation import CARD_CODES, DECK
from ._position import Position

AnyPosition = Position | str | Mapping[str, Any]
"""A position, its text, or the `view` that `simulate` sends to a program."""

RECORD_BYTES = 72
_PILE_SIZES = 56
_DOES_NOT_BUILD = -7
_CANNOT_HOLD = -8


def resolve_position(position: AnyPosition | None, rules: str | None, piles: int | None) -> Position:
    """The position that arguments name. With none, it is the empty table."""
    if isinstance(position, Mapping):
        if "piles" not in position:
            raise InputError(f"A view has piles, but this has only {quote(list(position))}.")
        table = position["piles"], position.get("drawn"), position.get("held", ()), position.get("stock")
        position = Position(*table, position.get("rules", rules or DEFAULT_RULES))
    if not isinstance(position, Position):
        return Position.parse(
            "-" if position is None else position,
            rules=DEFAULT_RULES if rules is None else rules,
            piles=DEFAULT_PILES if piles is None else piles,
        )
    if rules not in (None, position.rules) or piles not in (None, len(position.piles)):
        raise InputError(f"A Position has its own rules and piles: {position.rules}, {len(position.piles)}.")
    return position


def to_record(position: Position) -> bytes:
    """The bytes of a position that the engine accepts."""
    failure = _failure_of(position)
    if failure == _CANNOT_HOLD:
        raise InputError(f"The position has held cards, but the {position.rules} rules hold none.")
    if failure == _DOES_NOT_BUILD:
        number, pile = next(
            (number, pile) for number, pile in enumerate(position.piles, 1) if _failure_of(Position((pile,)))
        )
        raise InputError(f"Pile {number}, {' '.join(pile)}, does not build down from its base.")
    return _encode(position)


def from_record(record: bytes | memoryview) -> Position:
    cards = (DECK[code] for code in record[: len(DECK)])
    rules, pile_count, held_count, drawn_count, *sizes = record[len(DECK) : RECORD_BYTES]
    return Position(
        piles=tuple(tuple(islice(cards, size)) for size in sizes[:pile_count]),
        held=tuple(islice(cards, held_count)),
        drawn=next(cards) if drawn_count else None,
        stock=tuple(cards),
        rules=RULE_SETS[rules],
    )


def top_cards(records: NDArray[np.uint8], piles: NDArray[np.int64]) -> NDArray[np.uint8]:
    """The code of the top card of one pile in each record."""
    rows = np.arange(len(records))
    return np.asarray(records[rows, records[:, _PILE_SIZES:].cumsum(axis=1)[rows, piles] - 1])


def _encode(position: Position) -> bytes:
    cards = position.seen + (position.stock or position.unseen)
    counts = [RULE_SETS.index(position.rules), len(position.piles), len(position.held), position.drawn is not None]
    return bytes([*map(CARD_CODES.__getitem__, cards), *counts, *map(len, position.piles)]).ljust(RECORD_BYTES, b"\0")


def _failure_of(position: Position) -> int:
    try:
        instance().call("play", [_encode(position)], 0)
    except RefusedError as refusal:
        return refusal.failure
    return 0
