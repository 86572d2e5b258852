#!/usr/bin/env python3
"""A small Corner Suite player. Enter it with: corner-suite simulate -- python3 player.py"""

import json
import sys
from typing import Any

RULE_SETS = ["standard", "aside", "waste", "hand", "strict", "strict-aside", "strict-waste", "strict-hand"]


def choose(view: dict[str, Any], legal: list[str]) -> list[str]:
    """One move or more. Nothing may follow a draw, and without one the player is asked again."""
    piles = view["piles"]
    # A card that builds saves an empty pile, unless it only goes from one build to another.
    loose = {view["drawn"], *view["held"], *(pile[0] for pile in piles if pile)}
    builds = [move for move in legal if move[:2] in loose and piles[int(move[3:]) - 1]]
    if builds:
        return builds[:1]
    return legal[:1] if view["drawn"] else ["d"]


for line in sys.stdin:
    request = json.loads(line)
    answer: dict[str, Any]
    if request["op"] == "hello":
        answer = {"protocol": 1, "name": "example", "rules": RULE_SETS, "ops": ["turn"]}
    elif request["op"] == "turn":
        answer = {"moves": choose(request["view"], request["legal"])}
    else:
        answer = {"error": f"no such op: {request['op']}"}
    print(json.dumps({"id": request["id"], **answer}), flush=True)
