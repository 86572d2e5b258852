"""Many deals at once."""

import os
import struct
import threading
import time
from collections.abc import Callable
from typing import Any, Literal, SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._arguments import (
    DEFAULT_BUDGET,
    PLAYERS,
    checked_budget,
    checked_range,
    checked_seed,
    choice,
    has_held_plays,
    whole,
)
from ._batch_result import LOST, BatchResult
from ._decks import checked_decks, dealt_cards, find_repeats
from ._errors import InputError
from ._module import instance, on_threads
from ._record import AnyPosition, resolve_position, to_record

_FROM_POSITION, _DRAW_FIRST, _WINS_ONLY, _LISTED, _BEST = 1, 2, 4, 8, 64
_SOLVER = PLAYERS.index("solver")
_RULES_WITH_BEST = ("standard", "strict")

# A call cannot be interrupted, and each costs time. So calls grow for as long as they stay short.
_FIRST_CALL, _MOST_A_CALL = 64, 1 << 16
_SECONDS_A_CALL = 0.02
# A thread would cost a batch of rollouts more than its games do.
_MOST_WITHOUT_THREAD = 1000


def run_batch(
    first: SupportsIndex | None = None,
    count: SupportsIndex | None = None,
    *,
    decks: ArrayLike | None = None,
    player: str = "solver",
    rules: str | None = None,
    piles: int | None = None,
    budget: int = DEFAULT_BUDGET,
    seed: int = 0,
    position: AnyPosition | None = None,
    draw_first: bool = False,
    wins_only: bool = False,
    best: bool = False,
    prove: bool = False,
    workers: int | Literal["all"] = 1,
) -> BatchResult:
    """Plays deals `first` to `first + count - 1`, or those deals of a `position`, or else the rows of `decks`.

    `draw_first` opens each game with a draw, before the player may move. `wins_only` leaves every score at 0, so that
    the engine need not play a game that it can prove lost. `best` also finds each deal's best score, and `prove` the
    proof of each deal that no play wins.
    """
    if decks is not None and any(other is not None for other in (first, count, position)):
        raise InputError("Give decks alone, with no first, count or position.")
    start = resolve_position(position, rules, piles)
    record, player_code = to_record(start), choice("a player", player, PLAYERS)
    if best and start.rules not in _RULES_WITH_BEST:
        raise InputError(f"Best scores need the rules {' or '.join(_RULES_WITH_BEST)}, not {start.rules}.")
    if prove and (draw_first or has_held_plays(start.rules)):
        raise InputError("Proofs need rules with no waste or hand, and no draw_first.")
    limits, threads = (checked_budget(budget), checked_seed(seed)), _thread_count(workers)
    listed = None if decks is None else checked_decks(decks)
    numbers = checked_range(first, count) if listed is None else range(len(listed))
    options = _FROM_POSITION * (position is not None) + _DRAW_FIRST * bool(draw_first) + _LISTED * (decks is not None)

    # Pages of zeros take no memory until they are written.
    outcomes, scores, states, piles_needed = (np.zeros(len(numbers), np.int64) for _ in range(4))
    best_scores = np.zeros(len(numbers)) if best else None
    proof_from, proof_to = np.full((2, len(numbers)), np.nan) if prove else (None, None)

    def ask(rows: slice, code: int, extra: int) -> tuple[NDArray[Any], ...]:
        """The states, outcomes, scores and piles needed."""
        size, request = len(numbers[rows]), [record, b"" if listed is None else listed[rows]]
        answer = instance().call("batch", request, code, numbers[rows].start, size, *limits, options + extra)
        found = np.frombuffer(answer, np.uint8, 7 * size).copy()
        return found[: 4 * size].view("<u4"), *found[4 * size :].reshape(3, size)

    def play(rows: slice) -> None:
        if player_code == _SOLVER or best or prove:
            searched, verdicts, reachable, needed = ask(rows, _SOLVER, _BEST * bool(best))
            if best_scores is not None:
                best_scores[rows] = np.where(reachable, reachable, np.nan)
            if proof_from is not None and proof_to is not None:
                lost = (verdicts == LOST).nonzero()[0]
                cards = dealt_cards(record, numbers[rows]) if listed is None else listed[rows]
                proof_from[rows][lost], proof_to[rows][lost] = _proofs(cards[lost], record, limits[0])
        if player_code == _SOLVER:
            states[rows], outcomes[rows], piles_needed[rows] = searched, verdicts, needed
        else:
            _, outcomes[rows], scores[rows], piles_needed[rows] = ask(rows, player_code, _WINS_ONLY * bool(wins_only))

    has_long_calls = player_code == _SOLVER and has_held_plays(start.rules)
    if threads == 1 and len(numbers) <= _MOST_WITHOUT_THREAD and not has_long_calls:
        play(slice(0, len(numbers)))
    else:
        _share_out(len(numbers), threads, play, 1 if has_long_calls else _FIRST_CALL)
    source: dict[str, Any] = {"first": numbers.start} if listed is None else {"repeats": find_repeats(listed)}
    return BatchResult(outcomes, scores, states, piles_needed, best_scores, proof_from, proof_to, **source)


def _proofs(decks: NDArray[Any], record: bytes, budget: int) -> NDArray[np.float64]:
    """Each lost deck's `from`, and each one's `to`."""
    answers = (instance().call("prove", [deck, record[len(deck) :]], 0, budget) for deck in decks)
    draws = np.array([struct.unpack_from("<2i", answer, 8) for answer in answers]).reshape(-1, 2).T
    return np.where(draws >= 0, draws, np.nan)


def _thread_count(workers: object) -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    if isinstance(workers, str) and workers == "all":
        return cores
    return min(whole("Unless it is 'all', workers", workers, 1, 4096), 4 * cores)


def _share_out(count: int, threads: int, play: Callable[[slice], None], first_size: int) -> None:
    """Each thread takes the next rows that are left, until there are none or the wait for it has ended."""
    lock, taken = threading.Lock(), 0

    def work(abandoned: threading.Event) -> None:
        nonlocal taken
        size = first_size
        while not abandoned.is_set():
            with lock:
                rows, taken = slice(taken, taken + size), taken + size
            if rows.start >= count:
                return
            began = time.perf_counter()
            play(rows)
            is_short = time.perf_counter() - began < _SECONDS_A_CALL
            size = min(2 * size, _MOST_A_CALL) if is_short else max(size // 2, 1)

    on_threads(work, threads)
