"""Cards and moves, as text and as the engine's numbers."""

import re
from numbers import Integral

from ._errors import InputError, quote

DECK = tuple(rank + suit for rank in "A23456789TJQK" for suit in "CDHS")
CARD_CODES = {card: code for code, card in enumerate(DECK)}

_SUIT_SIGNS = str.maketrans("♣♦♥♠♧♢♡♤", "CDHSCDHS", "\ufe0e\ufe0f")
_PLACEMENT = re.compile(r"([A2-9TJQK][CDHS])-([1-9][0-9]?)")
_DRAW = 0xFFFF
_NO_SUCH_CARD = 0xFF00


def parse_card(text: object, place: str) -> str:
    """A card in strict notation. It may be typed in lower case, with 10 for T, or with a suit's sign."""
    if type(text) is str and text in CARD_CODES:
        return text
    card = text.upper().translate(_SUIT_SIGNS).replace("10", "T") if isinstance(text, str) else ""
    if card not in CARD_CODES:
        raise InputError(f"{quote(text)} in {place} is not a card. Write a rank and a suit, as in TH.")
    return card


def card_of(value: object, place: str) -> str:
    """A card from its text, or from its code."""
    if isinstance(value, str):
        return parse_card(str(value), place)
    if isinstance(value, bool) or not isinstance(value, Integral) or not 0 <= int(value) < len(DECK):
        raise InputError(f"{quote(value)} in {place} is not a card's code, which is an integer from 0 to 51.")
    return DECK[int(value)]


def encode_move(move: object) -> int:
    """What is no move gets a number that the engine refuses, so that the first bad move is the one reported."""
    if move == "d":
        return _DRAW
    placement = _PLACEMENT.fullmatch(move) if isinstance(move, str) else None
    return 256 * CARD_CODES[placement[1]] + int(placement[2]) - 1 if placement else _NO_SUCH_CARD


def decode_move(code: int) -> str:
    return "d" if code == _DRAW else f"{DECK[code // 256]}-{code % 256 + 1}"
