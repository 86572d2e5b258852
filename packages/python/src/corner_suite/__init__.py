"""The patience game Corner Suite. Every rule is in the WebAssembly engine; this package carries values to and fro."""

import gymnasium

from ._batch import run_batch
from ._batch_result import LOST, UNKNOWN, WON, BatchResult
from ._decks import deals
from ._encodings import action_mask, action_of, move_of, observe
from ._env import CornerSuiteEnv
from ._errors import IllegalMoveError, InputError
from ._game import BestScore, Proof, Snapshot, Solution, choose, deal, deal_position, perft, play, solve
from ._position import Position
from ._serve import serve
from ._vector_env import DEFAULT_STEP_LIMIT, CornerSuiteVectorEnv

__version__ = "2.0.0"
__all__ = [
    "LOST",
    "UNKNOWN",
    "WON",
    "BatchResult",
    "BestScore",
    "CornerSuiteEnv",
    "CornerSuiteVectorEnv",
    "IllegalMoveError",
    "InputError",
    "Position",
    "Proof",
    "Snapshot",
    "Solution",
    "action_mask",
    "action_of",
    "choose",
    "deal",
    "deal_position",
    "deals",
    "move_of",
    "observe",
    "perft",
    "play",
    "run_batch",
    "serve",
    "solve",
]

gymnasium.register(
    "CornerSuite-v0",
    entry_point="corner_suite:CornerSuiteEnv",
    vector_entry_point="corner_suite:CornerSuiteVectorEnv",
    max_episode_steps=DEFAULT_STEP_LIMIT,
)
