"""The environment's observations and actions, for any position."""

import functools

import numpy as np
from numpy.typing import NDArray

from ._arguments import whole
from ._errors import InputError, quote
from ._game import play
from ._notation import CARD_CODES
from ._position import Position
from ._record import AnyPosition, from_record, resolve_position, to_record
from ._step import Step, Stepper


def observe(position: AnyPosition, *, rules: str | None = None, piles: int | None = None) -> NDArray[np.uint8]:
    """The environment's observation of a position."""
    return _report(resolve_position(position, rules, piles)).observations.flatten()


def action_mask(position: AnyPosition, *, rules: str | None = None, piles: int | None = None) -> NDArray[np.int8]:
    """1 for each legal action, as in the environment's `info`."""
    return _report(resolve_position(position, rules, piles)).info["action_mask"].flatten()


def action_of(position: AnyPosition, move: str, *, rules: str | None = None, piles: int | None = None) -> int:
    """The action of a legal move. Held cards of one rank share their actions."""
    table = from_record(to_record(resolve_position(position, rules, piles)))
    play(table, [move])
    if move == "d":
        return 0
    card, pile = move.split("-")
    sources = _loose_cards(table)
    source = sources.index(card) if card in sources else len(sources) + CARD_CODES[card] // 4
    return len(table.piles) * source + int(pile)


def move_of(position: AnyPosition, action: int, *, rules: str | None = None, piles: int | None = None) -> str:
    """The move of a legal action. Of two held cards of one rank it plays the newer, as the environment does."""
    table = resolve_position(position, rules, piles)
    mask = action_mask(table)
    action = whole("The action", action, 0, len(mask) - 1)
    if not mask[action]:
        raise InputError(f"Action {action} is not legal here. The legal ones are {quote(mask.nonzero()[0].tolist())}.")
    source, pile = divmod(action - 1, len(table.piles))
    newest = {CARD_CODES[card] // 4: card for card in table.held}
    return f"{[*_loose_cards(table), *map(newest.get, range(13))][source]}-{pile + 1}" if action else "d"


def _loose_cards(table: Position) -> list[str | None]:
    return [table.drawn, *(cards[-1] if cards else None for cards in table.piles)]


@functools.lru_cache(1)
def _report(position: Position) -> Step:
    """A policy asks three times about one position: for its observation, its mask and a move."""
    return Stepper(2 * to_record(position), bytes(8)).report()
