"""Races the installed Python package against others, taking turns. Run it in a checkout that has been built."""

import json
import statistics
import subprocess
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import corner_suite as cs
import gymnasium
import numpy as np

ROUNDS, GAMES, STEPS = 7, 4096, 300
BATCHES = {"solver": 300_000, "expert": 10_000}

NODE_BATCHES = """
import { createInterface } from "node:readline";
import { createWasmEngine } from "corner-suite/wasm";
const engine = await createWasmEngine();
for await (const line of createInterface({ input: process.stdin })) {
  console.log(engine.runBatch(JSON.parse(line)).outcomes.length);
}
"""


def rate_of(count: int, work: Callable[..., object], *arguments: object, **keywords: object) -> float:
    began = time.perf_counter()
    work(*arguments, **keywords)
    return count / (time.perf_counter() - began)


def node_batch(node: subprocess.Popen[str], player: str, count: int) -> int:
    assert node.stdin and node.stdout
    print(json.dumps({"player": player, "deals": {"from": 1, "count": count}}), file=node.stdin, flush=True)
    return int(node.stdout.readline())


def random_actions(envs: Any) -> Any:
    if not isinstance(envs, cs.CornerSuiteVectorEnv):
        return envs.action_space.sample()
    masks = envs.action_masks()
    return np.argmax(np.random.default_rng(int(masks.sum())).random(masks.shape, np.float32) * masks, axis=1)


def stepping(name: str, choose: Callable[[Any], Any], step: Callable[[Any, Any], object]) -> Callable[[], float]:
    """The actions are chosen beforehand, and each round takes the same. It gives the rate of the median step."""
    envs, actions = gymnasium.make_vec(name, GAMES), []
    envs.reset(seed=1)
    for _ in range(STEPS):
        actions.append(choose(envs))
        envs.step(actions[-1])

    def measure() -> float:
        envs.reset(seed=1)
        return statistics.median(rate_of(GAMES, step, envs, each) for each in actions)

    return measure


def race(title: str, ours: Callable[[], float], theirs: Callable[[], float]) -> None:
    _warm_up, *rounds = [(ours(), theirs()) for _ in range(1 + ROUNDS)]
    first, second = map(statistics.median, zip(*rounds, strict=True))
    ratio = statistics.median(one / other for one, other in rounds)
    print(f"{title:<56}{first:>12,.0f}{second:>12,.0f}{ratio:>8.2f}", flush=True)


def main() -> None:
    print(f"{f'a second, median of {ROUNDS} rounds':<56}{'this':>12}{'against':>12}{'ratio':>8}")
    command, root = ["node", "--input-type=module", "--eval", NODE_BATCHES], Path(__file__).parents[2]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, cwd=root) as node:
        for player, count in BATCHES.items():
            ours = partial(rate_of, count, cs.run_batch, 1, count, player=player)
            race(f"deals of the {player}, against Node", ours, partial(rate_of, count, node_batch, node, player, count))
    count = BATCHES["solver"]
    solving = partial(rate_of, count, cs.run_batch, 1, count)
    race("deals listed, against solved", partial(rate_of, count, cs.deals, 1, count), solving)
    race(
        "best scores, against verdicts", partial(rate_of, count // 10, cs.run_batch, 1, count // 10, best=True), solving
    )

    step, expert = lambda envs, actions: envs.step(actions), lambda envs: envs.player_actions()
    cart_pole = stepping("CartPole-v1", random_actions, step)
    race("random steps, against CartPole", stepping("CornerSuite-v0", random_actions, step), cart_pole)
    race("the expert's steps, against CartPole", stepping("CornerSuite-v0", expert, step), cart_pole)
    labelled = stepping("CornerSuite-v0", expert, lambda envs, _: envs.step(envs.player_actions()))
    race("the same with the teacher's labels, against CartPole", labelled, cart_pole)


if __name__ == "__main__":
    main()
