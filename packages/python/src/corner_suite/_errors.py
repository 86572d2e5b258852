"""What bad input raises."""

import reprlib

import numpy as np


class InputError(ValueError):
    """An argument is wrong. The message names the cause."""


class IllegalMoveError(InputError):
    """The move at `index` of a list is malformed or against the rules. `code` names the refusal."""

    def __init__(self, index: int, move: object, code: str) -> None:
        # Pickle builds an exception again from these, when it leaves a worker process.
        super().__init__(index, move, code)
        self.index = index
        self.move = move
        self.code = code

    def __str__(self) -> str:
        return f"The move {quote(self.move)} at index {self.index} is illegal: {self.code}."


def quote(value: object) -> str:
    return reprlib.repr(value.item() if isinstance(value, np.generic) else value)
