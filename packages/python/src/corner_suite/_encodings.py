"""The environment's observations and actions, for any position."""

import numpy as np
from numpy.typing import NDArray

from ._arguments import whole
from ._errors import InputError, quote
from ._game import play
from ._notation import CARD_CODES
from ._position import Position
from ._record import from_record, resolve_position, to_record
from ._step import Step, look_at


def observe(position: Position | str, *, rules: str | None = None, piles: int | None = None) -> NDArray[np.uint8]:
    """The environment's observation of a position."""
    return _report(resolve_position(position, rules, piles)).observations.ravel()


def action_mask(position: Position | str, *, rules: str | None = None, piles: int | None = None) -> NDArray[np.int8]:
    """1 for each legal action, as in the environment's `info`."""
    return _report(resolve_position(position, rules, piles)).info["action_mask"].ravel()


def action_of(position: Position | str, move: str, *, rules: str | None = None, piles: int | None = None) -> int:
    """The action of a legal move. Held cards of one rank share their actions."""
    table = _as_played(resolve_position(position, rules, piles))
    play(table, [move])
    return _action_of(table, move)


def move_of(position: Position | str, action: int, *, rules: str | None = None, piles: int | None = None) -> str:
    """The move of a legal action. Of two held cards of one rank it plays the newer, as the environment does."""
    table = _as_played(resolve_position(position, rules, piles))
    action = whole("The action", action, 0, action_mask(table).size - 1)
    moves = moves_by_action(table, play(table).legal)
    if action not in moves:
        raise InputError(f"Action {action} is not legal here. The legal ones are {quote(sorted(moves))}.")
    return moves[action]


def moves_by_action(table: Position, legal: list[str]) -> dict[int, str]:
    """The newer of two held cards is listed later, and so stands."""
    return {_action_of(table, move): move for move in legal}


def _action_of(table: Position, move: str) -> int:
    if move == "d":
        return 0
    card, pile = move.split("-")
    sources = [table.drawn, *(cards[-1] if cards else None for cards in table.piles)]
    source = sources.index(card) if card in sources else len(sources) + CARD_CODES[card] // 4
    return len(table.piles) * source + int(pile)


def _report(position: Position) -> Step:
    return look_at(to_record(position))


def _as_played(position: Position) -> Position:
    """With some stock, and with a drawn card that fits nowhere held, if the rules hold it."""
    return play(from_record(to_record(position))).position
