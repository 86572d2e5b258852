"""Races the installed Python package against Node, taking turns. Run it in a checkout that has been built."""

import json
import random
import statistics
import subprocess
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import corner_suite
import numpy as np
from numpy.typing import NDArray

ROOT = Path(__file__).parents[2]
ROUNDS = 7
BATCHES = {"solver": 300_000, "greedy": 200_000, "expert": 10_000}
GAMES = 256

NODE_BATCHES = """
import { createInterface } from "node:readline";
import { createWasmEngine } from "corner-suite/wasm";
const engine = await createWasmEngine();
for await (const line of createInterface({ input: process.stdin })) {
  const { outcomes } = engine.runBatch(JSON.parse(line));
  console.log(JSON.stringify({ won: outcomes.filter((outcome) => outcome === 1).length }));
}
"""

Ask = Callable[[dict[str, Any]], dict[str, Any]]


def start_node(*arguments: str) -> Ask:
    node = subprocess.Popen(["node", *arguments], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, cwd=ROOT)

    def ask(request: dict[str, Any]) -> dict[str, Any]:
        assert node.stdin and node.stdout
        print(json.dumps(request), file=node.stdin, flush=True)
        return dict(json.loads(node.stdout.readline()))

    return ask


def python_batch(player: str) -> int:
    return len(corner_suite.run_batch(1, BATCHES[player], player=player).outcomes)


def node_batch(ask: Ask, player: str, won: int) -> int:
    if ask({"player": player, "deals": {"from": 1, "count": BATCHES[player]}})["won"] != won:
        raise SystemExit(f"Python and Node disagree about the {player}. Install dist/python again.")
    return BATCHES[player]


def environment_steps(actions: dict[int, NDArray[np.intp]]) -> int:
    """Random legal actions. Those that `actions` lacks are chosen now, and added to it."""
    envs, generator, steps = corner_suite.CornerSuiteVectorEnv(GAMES), np.random.default_rng(1), 2000
    _, info = envs.reset(seed=1)
    for step in range(steps):
        if step not in actions:
            masks = info["action_mask"]
            actions[step] = np.argmax(generator.random(masks.shape, np.float32) * masks, axis=1)
        *_, info = envs.step(actions[step])
    return steps * GAMES


def pipe_steps(ask: Ask) -> int:
    generator, steps, deal = random.Random(1), 0, 0
    while steps < 3000:
        deal += 1
        cards = ask({"id": 1, "op": "deal", "deal": str(deal)})["cards"]
        moves: list[str] = []
        request = {"id": 1, "op": "play", "rules": "standard", "piles": 9, "cards": cards, "moves": moves}
        while legal := ask(request)["legal"]:
            moves.append(generator.choice(legal))
        steps += len(moves)
    return steps


def rate_of(work: Callable[[], int]) -> float:
    began = time.perf_counter()
    return work() / (time.perf_counter() - began)


def race(title: str, python: Callable[[], int], node: Callable[[], int]) -> None:
    _warm_up, *rounds = [(rate_of(python), rate_of(node)) for _ in range(1 + ROUNDS)]
    ours, theirs = map(statistics.median, zip(*rounds, strict=True))
    ratio = statistics.median(one / other for one, other in rounds)
    print(f"{title:<44}{ours:>12,.0f}{theirs:>12,.0f}{ratio:>8.2f}", flush=True)


def main() -> None:
    print(f"{f'a second, median of {ROUNDS} rounds':<44}{'Python':>12}{'Node':>12}{'ratio':>8}")
    ask = start_node("--input-type=module", "--eval", NODE_BATCHES)
    for player, count in BATCHES.items():
        won = int(np.sum(corner_suite.run_batch(1, count, player=player).outcomes == corner_suite.WON))
        race(f"deals of the {player}", partial(python_batch, player), partial(node_batch, ask, player, won))
    pipe = partial(pipe_steps, start_node("dist/cli.js", "engine"))
    race("steps, choosing the actions too", lambda: environment_steps({}), pipe)
    race("steps, with the same actions given", partial(environment_steps, {}), pipe)


if __name__ == "__main__":
    main()
