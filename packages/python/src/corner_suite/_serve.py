"""A policy as a program for `simulate`."""

import contextlib
import itertools
import json
import sys
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._arguments import RULE_SETS, one_each
from ._errors import InputError
from ._games import mix
from ._notation import DECK
from ._record import resolve_position, to_record, top_cards
from ._step import WAIT, Stepper

Policy = Callable[[NDArray[np.uint8], NDArray[np.int8]], ArrayLike]
Message = dict[str, Any]

_HELLO = {"protocol": 1, "name": "policy", "rules": RULE_SETS, "ops": ["turn"]}
_MOST_MOVES_A_TURN = 200


def serve(policy: Policy) -> None:
    """Plays for `corner-suite simulate -- python this.py`, until the input ends.

    `policy(observations, masks)` gets a row for each of many games. It gives each an action, or a row of chances, which
    the run's seed picks from. A policy may circle, so a draw follows its 200th move in a turn.
    """
    output, rest = sys.stdout, b""
    with open(sys.stdin.fileno(), "rb", closefd=False) as source, contextlib.redirect_stdout(sys.stderr):
        # Each read takes all the requests that wait.
        while received := source.read1(1 << 20):
            *lines, rest = (rest + received).split(b"\n")
            for (op, *_), alike in itertools.groupby(map(json.loads, lines), _kind_of):
                requests = list(alike)
                other: Message = _HELLO if op == "hello" else {"error": f"no such op: {op}"}
                answers = _turns(policy, requests) if op == "turn" else [other] * len(requests)
                for request, answer in zip(requests, answers, strict=True):
                    print(json.dumps({"id": request["id"], **answer}), file=output)
            output.flush()


def _kind_of(request: Message) -> tuple[Any, ...]:
    view = request.get("view", {})
    return request["op"], view.get("rules"), len(view.get("piles", ()))


def _turns(policy: Policy, requests: list[Message]) -> list[Message]:
    records = [to_record(resolve_position(request["view"], None, None)) for request in requests]
    stepper, piles = Stepper(b"".join([records[0], *records]), bytes(8 * len(records))), _kind_of(requests[0])[2]
    keys = np.array([request["seed"] for request in requests], np.int64) * _MOST_MOVES_A_TURN
    turns: list[list[str]] = [[] for _ in requests]
    step, rows = stepper.report(), np.arange(len(requests))
    for made in range(_MOST_MOVES_A_TURN):
        masks = step.info["action_mask"][rows]
        chosen = _actions_from(policy(step.observations[rows], masks.copy()), masks, keys[rows] + made)
        # The stock of a record is not the game's, so no draw is made here.
        rows, chosen = rows[chosen > 0], chosen[chosen > 0]
        actions = np.full(len(requests), WAIT)
        actions[rows] = chosen
        step, targets = stepper.step(actions), (chosen - 1) % piles
        for row, card, target in zip(rows, top_cards(stepper.records()[rows], targets), targets, strict=True):
            turns[row].append(f"{DECK[card]}-{target + 1}")
        if not len(rows := rows[~step.over[rows]]):
            break
    return [{"moves": moves if over else [*moves, "d"]} for moves, over in zip(turns, step.over, strict=True)]


def _actions_from(answer: ArrayLike, masks: NDArray[np.int8], keys: NDArray[np.int64]) -> NDArray[np.int64]:
    if np.shape(answer) == masks.shape:
        chances = np.where(masks, np.asarray(answer, float), 0)
        sums = chances.cumsum(axis=1)
        for row in (~(chances >= 0).all(axis=1) | ~np.isfinite(sums[:, -1]) | (sums[:, -1] == 0)).nonzero()[0]:
            raise InputError(f"The legal actions' chances in row {row} are negative, not finite or all 0.")
        answer = (sums > (mix(keys) >> 32)[:, None] / 2**32 * sums[:, -1:]).argmax(axis=1)
    actions = one_each("action", answer, len(masks), masks.shape[1] - 1)
    for row in (masks[np.arange(len(masks)), actions] == 0).nonzero()[0]:
        raise InputError(f"The policy's action {actions[row]} in row {row} is not legal. Apply the mask.")
    return actions
