"""The patience game Corner Suite. Every rule is in the WebAssembly engine; this package carries values to and fro."""

import gymnasium

from ._batch import LOST, UNKNOWN, WON, BatchResult, run_batch
from ._env import CornerSuiteEnv
from ._errors import IllegalMoveError, InputError
from ._game import Snapshot, Solution, choose, deal, deal_position, perft, play, solve
from ._position import Position
from ._vector_env import DEFAULT_STEP_LIMIT, CornerSuiteVectorEnv

__version__ = "1.1.0"
__all__ = [
    "LOST",
    "UNKNOWN",
    "WON",
    "BatchResult",
    "CornerSuiteEnv",
    "CornerSuiteVectorEnv",
    "IllegalMoveError",
    "InputError",
    "Position",
    "Snapshot",
    "Solution",
    "choose",
    "deal",
    "deal_position",
    "perft",
    "play",
    "run_batch",
    "solve",
]

gymnasium.register(
    "CornerSuite-v0",
    entry_point="corner_suite:CornerSuiteEnv",
    vector_entry_point="corner_suite:CornerSuiteVectorEnv",
    max_episode_steps=DEFAULT_STEP_LIMIT,
)
