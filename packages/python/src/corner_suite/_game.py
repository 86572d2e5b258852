"""Questions about one game."""

import struct
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal, SupportsIndex

from ._arguments import DEFAULT_BUDGET, PLAYERS, checked_budget, checked_deal, checked_seed, choice, whole, words
from ._errors import IllegalMoveError, InputError, quote
from ._module import instance
from ._notation import DECK, decode_move, encode_move
from ._position import Position
from ._record import RECORD_BYTES, from_record, resolve_position, to_record

Start = SupportsIndex | Position | str | Iterable[str]
"""A deal's number, its 52 cards, a position, or a position's text."""
Moves = str | Iterable[str]
Status = Literal["playing", "won", "lost"]
Verdict = Literal["unwinnable", "winnable", "unknown"]

_STATUSES: tuple[Status, ...] = ("playing", "won", "lost")
_VERDICTS: tuple[Verdict, ...] = ("unwinnable", "winnable", "unknown")
_REFUSALS = (
    "game-over",
    "must-place",
    "card-in-stock",
    "card-set-aside",
    "no-pile-moves",
    "card-covered",
    "no-such-pile",
    "same-pile",
    "does-not-fit",
    "malformed-move",
)


@dataclass(frozen=True)
class Snapshot:
    position: Position
    status: Status
    score: int
    legal: list[str]


@dataclass(frozen=True)
class Solution:
    verdict: Verdict
    """`unwinnable` is a proof. `unknown` means that the budget ran out."""
    moves: list[str]
    """Moves that win from the position on; empty unless it is `winnable`."""
    states: int


def deal(number: SupportsIndex) -> list[str]:
    """The cards of a numbered deal, in the order that they are drawn."""
    return list(deal_position("-", number).stock or ())


def deal_position(
    position: Position | str, number: SupportsIndex, *, rules: str | None = None, piles: int | None = None
) -> Position:
    """The position with its undrawn cards in the order in which they lie in a numbered deal."""
    record = to_record(resolve_position(position, rules, piles))
    return from_record(instance().call("deal", record, checked_deal(number)))


def play(start: Start, moves: Moves = (), *, rules: str | None = None, piles: int | None = None) -> Snapshot:
    """The game after some moves."""
    request, count = _request(_with_stock(_position_of(start, rules, piles)), moves)
    answer = instance().call("play", request, count)
    status, score = struct.unpack_from("<2i", answer, 8)
    return Snapshot(from_record(answer[16:]), _STATUSES[status], score, _read_moves(answer[16 + RECORD_BYTES :]))


def perft(start: Start, moves: Moves = (), *, depth: int, rules: str | None = None, piles: int | None = None) -> int:
    """The number of legal move sequences of exactly this length."""
    request, count = _request(_with_stock(_position_of(start, rules, piles)), moves)
    return int.from_bytes(instance().call("perft", request, count, whole("A depth", depth, 0, 200))[:8], "little")


def solve(
    start: Start, moves: Moves = (), *, rules: str | None = None, piles: int | None = None, budget: int = DEFAULT_BUDGET
) -> Solution:
    """Whether the game can still be won, with the order of the stock known."""
    request, count = _request(_with_stock(_position_of(start, rules, piles)), moves)
    answer = instance().call("solve", request, count, checked_budget(budget))
    outcome, states = struct.unpack_from("<2i", answer)
    return Solution(_VERDICTS[outcome], _read_moves(answer[8:]), states)


def choose(
    start: Start,
    moves: Moves = (),
    *,
    player: str = "expert",
    seed: int = 0,
    rules: str | None = None,
    piles: int | None = None,
) -> list[str]:
    """What a fair player does next, up to its next draw or the game's end. It needs no stock."""
    position = _position_of(start, rules, piles)
    listed = words("Moves", moves)
    request, count = _request(_with_stock(position) if "d" in listed else position, listed)
    fair_player = 1 + choice("a fair player", player, PLAYERS[1:])
    return _read_moves(instance().call("choose", request, count, fair_player, checked_seed(seed)))


def _position_of(start: Start, rules: str | None, piles: int | None) -> Position:
    if isinstance(start, Position) or (isinstance(start, str) and not _lists_a_deal(start)):
        return resolve_position(start, rules, piles)
    empty = resolve_position(None, rules, piles)
    if isinstance(start, Iterable):
        return replace(empty, stock=tuple(words("A deal's cards", start)))
    return deal_position(empty, start)


def _lists_a_deal(text: str) -> bool:
    """No pile is half a deck long, so a deal with a card too few still gets a deal's error."""
    return len(text.split()) > len(DECK) / 2 and not any(mark in text for mark in ("/", ";", "stock"))


def _with_stock(position: Position) -> Position:
    if position.stock is None and position.unseen:
        raise InputError(f"The position {quote(str(position))} has no stock. List one, or call deal_position.")
    return position


def _request(position: Position, moves: Moves) -> tuple[bytes, int]:
    """A position and legal moves as the engine takes them, and the number of moves."""
    listed = words("Moves", moves)
    request = to_record(position) + struct.pack(f"<{len(listed)}H", *map(encode_move, listed))
    if listed:
        played, refusal = struct.unpack_from("<2i", instance().call("play", request, len(listed)))
        if refusal:
            raise IllegalMoveError(played, listed[played], _REFUSALS[refusal - 1])
    return request, len(listed)


def _read_moves(answer: memoryview) -> list[str]:
    (count,) = struct.unpack_from("<i", answer)
    return [decode_move(code) for code in struct.unpack_from(f"<{count}H", answer, 4)]
