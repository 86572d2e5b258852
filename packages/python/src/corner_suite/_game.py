"""Questions about one game."""

import struct
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from threading import Event
from typing import Literal, SupportsIndex

from ._arguments import (
    DEFAULT_BUDGET,
    checked_budget,
    checked_deal,
    checked_seed,
    fair_player_code,
    has_held_plays,
    whole,
    words,
)
from ._errors import IllegalMoveError, InputError, quote
from ._module import instance, on_threads
from ._notation import DECK, card_of, decode_move, encode_move
from ._position import Position
from ._record import RECORD_BYTES, AnyPosition, from_record, resolve_position, to_record

Start = SupportsIndex | AnyPosition | Iterable[str] | Iterable[SupportsIndex]
"""A deal's number, its 52 cards or their codes, a position, or a position's text."""
Moves = str | Iterable[str]
Status = Literal["playing", "won", "lost"]
Verdict = Literal["unwinnable", "winnable", "unknown"]

_MOST_POSITIONS_A_CALL = 5_000_000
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

    def _repr_html_(self) -> str:
        return f"{self.position._repr_html_()}<p>{self.status.capitalize()}, with a score of {self.score}.</p>"


@dataclass(frozen=True)
class Proof:
    """No layout of the first `from_` cards survives draw `to`. None stands for the position's own table."""

    from_: int | None
    to: int


@dataclass(frozen=True)
class BestScore:
    """The most cards that any play can place, and moves that place them."""

    score: int
    moves: list[str]


@dataclass(frozen=True)
class Solution:
    verdict: Verdict
    """`unwinnable` is a proof. `unknown` means that the budget ran out."""
    moves: list[str]
    """Moves that win from the position on; empty unless it is `winnable`."""
    states: int
    proof: Proof | None = None
    """With `prove`, of a loss under rules with no waste or hand."""
    best: BestScore | None = None
    """With `prove`, of a loss under `standard` or `strict`, unless the budget ran out."""


def deal(number: SupportsIndex) -> list[str]:
    """The cards of a numbered deal, in the order that they are drawn."""
    return list(deal_position("-", number).stock or ())


def deal_position(
    position: AnyPosition, number: SupportsIndex, *, rules: str | None = None, piles: int | None = None
) -> Position:
    """The position with its undrawn cards in the order in which they lie in a numbered deal."""
    record = to_record(resolve_position(position, rules, piles))
    return from_record(instance().call("deal", [record], checked_deal(number)))


def play(start: Start, moves: Moves = (), *, rules: str | None = None, piles: int | None = None) -> Snapshot:
    """The game after some moves."""
    request, count = _request(_with_stock(_position_of(start, rules, piles)), moves)
    answer = instance().call("play", [request], count)
    status, score = struct.unpack_from("<2i", answer, 8)
    return Snapshot(from_record(answer[16:]), _STATUSES[status], score, _read_moves(answer[16 + RECORD_BYTES :]))


def perft(start: Start, moves: Moves = (), *, depth: int, rules: str | None = None, piles: int | None = None) -> int:
    """The number of legal move sequences of exactly this length."""
    request, count = _request(_with_stock(_position_of(start, rules, piles)), moves)
    return on_threads(partial(_count_sequences, request, count, whole("A depth", depth, 0, 200)))


def _count_sequences(request: bytes, count: int, depth: int, abandoned: Event) -> int:
    """It divides the work into short calls, so that it can stop. One depth's count is the next one's work."""
    for reached in range(depth + 1):
        (sequences,) = struct.unpack_from("<Q", instance().call("perft", [request], count, reached))
        if reached < depth and sequences > _MOST_POSITIONS_A_CALL:
            legal = _read_moves(instance().call("play", [request], count)[16 + RECORD_BYTES :])
            longer = (request + _packed([move]) for move in legal if not abandoned.is_set())
            return sum(_count_sequences(each, count + 1, depth - 1, abandoned) for each in longer)
    return int(sequences)


def solve(
    start: Start,
    moves: Moves = (),
    *,
    rules: str | None = None,
    piles: int | None = None,
    budget: int = DEFAULT_BUDGET,
    prove: bool = False,
) -> Solution:
    """Whether the game can still be won, with the order of the stock known. `prove` adds the evidence of a loss."""
    position = _with_stock(_position_of(start, rules, piles))
    request, count = _request(position, moves)
    name, read = ("prove", _read_evidence) if prove else ("solve", _read_solution)

    def search() -> Solution:
        return read(instance().call(name, [request], count, checked_budget(budget)))

    return on_threads(lambda _: search()) if has_held_plays(position.rules) else search()


def _read_solution(answer: memoryview) -> Solution:
    outcome, states = struct.unpack_from("<2i", answer)
    return Solution(_VERDICTS[outcome], _read_moves(answer[8:]), states)


def _read_evidence(answer: memoryview) -> Solution:
    outcome, states, first, last, score = struct.unpack_from("<5i", answer)
    moves = _read_moves(answer[20:])
    if _VERDICTS[outcome] != "unwinnable":
        return Solution(_VERDICTS[outcome], moves, states)
    proof = Proof(first if first >= 0 else None, last) if last else None
    return Solution("unwinnable", [], states, proof, BestScore(score, moves) if score else None)


def choose(
    start: Start,
    moves: Moves = (),
    *,
    player: str = "expert",
    seed: int = 0,
    rules: str | None = None,
    piles: int | None = None,
) -> list[str]:
    """A fair player's whole turn, up to its next draw or the game's end. It needs no stock.

    Play all of it. Asked again in the middle, a player may undo its last move, and so go round for ever. The
    environments' `player_action` gives one move at a time.
    """
    position = _position_of(start, rules, piles)
    listed = words("Moves", moves)
    request, count = _request(_with_stock(position) if "d" in listed else position, listed)
    return _read_moves(instance().call("choose", [request], count, fair_player_code(player), checked_seed(seed)))


def _position_of(start: Start, rules: str | None, piles: int | None) -> Position:
    if isinstance(start, Position | Mapping) or (isinstance(start, str) and not _lists_a_deal(start)):
        return resolve_position(start, rules, piles)
    empty = resolve_position(None, rules, piles)
    if isinstance(start, Iterable):
        return replace(empty, stock=tuple(card_of(card, "the stock") for card in words("A deal's cards", start)))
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
    request = to_record(position) + _packed(listed)
    if listed:
        played, refusal = struct.unpack_from("<2i", instance().call("play", [request], len(listed)))
        if refusal:
            raise IllegalMoveError(played, listed[played], _REFUSALS[refusal - 1])
    return request, len(listed)


def _packed(moves: list[str]) -> bytes:
    return struct.pack(f"<{len(moves)}H", *map(encode_move, moves))


def _read_moves(answer: memoryview) -> list[str]:
    (count,) = struct.unpack_from("<i", answer)
    return [decode_move(code) for code in struct.unpack_from(f"<{count}H", answer, 4)]
