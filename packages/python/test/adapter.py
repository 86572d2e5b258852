"""Serves the engine protocol from the Python package, so that the conformance suite can check it."""

import json
import sys

import corner_suite as cs

RULES = [f"{strict}{fate}" for strict in ("", "strict-") for fate in ("aside", "waste", "hand")]
OPS = ["deal", "play", "perft", "solve", "choose"]


def answer(request):
    op = request["op"]
    if op == "hello":
        return {"protocol": 1, "name": "python", "rules": ["standard", "strict", *RULES], "ops": OPS}
    if op == "deal":
        return {"cards": cs.deal(int(request["deal"]))}
    game = {"start": request["cards"], **{name: request[name] for name in ("moves", "rules", "piles")}}
    if op == "perft":
        return {"count": cs.perft(**game, depth=request["depth"])}
    if op == "solve":
        return vars(cs.solve(**game, budget=request["budget"]))
    if op == "choose":
        return {"moves": cs.choose(**game, player=request["player"], seed=request.get("seed", 0))}
    snapshot = cs.play(**game)
    table = snapshot.position
    fields = {"piles": table.piles, "drawn": table.drawn, "held": table.held, "stock": len(table.stock)}
    return {"status": snapshot.status, "score": snapshot.score, "legal": snapshot.legal, **fields}


for line in sys.stdin:
    request = json.loads(line)
    try:
        fields = answer(request)
    except cs.IllegalMoveError as error:
        fields = {"illegal": error.index}
    except cs.InputError as error:
        fields = {"error": str(error)}
    print(json.dumps({"id": request["id"], **fields}), flush=True)
