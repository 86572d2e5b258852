"""Deals as arrays of card codes."""

from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from ._arguments import checked_range, words
from ._errors import InputError, quote
from ._module import instance
from ._notation import CARD_CODES, DECK, card_of
from ._position import Position
from ._record import to_record

_ROWS_AT_ONCE = 4096
_WHOLE_DECK = 2 ** len(DECK) - 1


def deals(first: SupportsIndex, count: SupportsIndex) -> NDArray[np.int16]:
    """A row for each numbered deal: its cards in the order that they are drawn, from 0 for AC to 51 for KS."""
    numbers = checked_range(first, count)
    start = to_record(Position(((),)))
    cards = np.empty((len(numbers), len(DECK)), np.int16)
    for done in range(0, len(numbers), _ROWS_AT_ONCE):
        cards[done : done + _ROWS_AT_ONCE] = dealt_cards(start, numbers[done : done + _ROWS_AT_ONCE])
    return cards


def dealt_cards(record: bytes, numbers: range) -> NDArray[np.uint8]:
    """The cards of a position's record in each of its numbered deals. They last until the engine's next call."""
    answer = instance().call("deals", [record], numbers.start, len(numbers))
    return np.frombuffer(answer, np.uint8, len(numbers) * len(DECK)).reshape(-1, len(DECK))


def checked_decks(given: Any) -> NDArray[np.uint8]:
    """Each row may be codes, cards, or cards in one string."""
    try:
        rows = np.asarray(given)
    except ValueError:
        rows = np.array(None)
    if rows.dtype.kind == "f" and rows.ndim == 2:
        # One missing value turns all of a table into floats, so name it first.
        for row, column in np.argwhere(rows != rows.round())[:1]:
            card_of(rows[row, column], f"row {row} of the decks")
    if rows.dtype.kind not in "iu" or rows.shape[1:] != (len(DECK),):
        listed = [given] if isinstance(given, str) else words("Decks", rows if hasattr(given, "__array__") else given)
        codes = [_codes_of(deck, row) for row, deck in enumerate(listed)]
        return np.array(codes, np.uint8).reshape(-1, len(DECK))
    for first in range(0, len(rows), _ROWS_AT_ONCE):
        # As an unsigned number, a negative one is too large.
        bits = np.uint64(1) << np.minimum(rows[first : first + _ROWS_AT_ONCE].astype(np.uint64), len(DECK))
        for row in first + (np.bitwise_or.reduce(bits, axis=1) != _WHOLE_DECK).nonzero()[0]:
            _codes_of(rows[row], row)
    return np.ascontiguousarray(rows, np.uint8)


def find_repeats(decks: NDArray[np.uint8]) -> NDArray[np.bool_]:
    """True for each deck that an earlier row has too."""
    # Sorting whole decks takes as long as solving them, and few share their first eight cards.
    _, opening, counts = np.unique(decks[:, :8].copy().view(np.uint64).ravel(), return_inverse=True, return_counts=True)
    repeats: NDArray[np.bool_] = counts[opening] > 1
    alike = repeats.nonzero()[0]
    repeats[alike[np.unique(decks[alike].view(f"V{len(DECK)}").ravel(), return_index=True)[1]]] = False
    return repeats


def _codes_of(deck: Any, row: int) -> list[int]:
    if np.isscalar(deck) and not isinstance(deck, str):
        raise InputError(f"A deck has 52 cards, but row {row} is just {quote(deck)}. Put a single deck in a list.")
    cards = [card_of(card, f"row {row} of the decks") for card in words(f"The cards in row {row} of the decks", deck)]
    if len(cards) != len(DECK):
        raise InputError(f"A deck has 52 cards, but row {row} has {len(cards)}.")
    if missing := CARD_CODES.keys() - cards:
        repeated, lacked = next(card for card in cards if cards.count(card) > 1), min(missing)
        raise InputError(
            f"The deck in row {row} has {repeated} ({CARD_CODES[repeated]}) more than once, "
            f"and lacks {lacked} ({CARD_CODES[lacked]})."
        )
    return [CARD_CODES[card] for card in cards]
