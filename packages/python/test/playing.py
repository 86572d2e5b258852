"""What the tests of the environments share."""

import numpy as np
from corner_suite._arguments import RULE_SETS

ID = "corner_suite:CornerSuite-v0"
__all__ = ["ID", "RULE_SETS", "legal_actions"]


def legal_actions(masks, generator):
    return np.argmax(generator.random(masks.shape) * masks, axis=-1)
