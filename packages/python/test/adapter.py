"""Serves the engine protocol from the Python package, so that the conformance suite can check it."""

import json
import sys
from dataclasses import asdict

import corner_suite as cs

RULES = ["standard", "aside", "waste", "hand", "strict", "strict-aside", "strict-waste", "strict-hand"]
OPS = ["deal", "play", "perft", "solve", "choose", "batch", "prove"]


def answer(request):
    op = request["op"]
    if op == "hello":
        return {"protocol": 1, "name": "python", "rules": RULES, "ops": OPS, "positions": True}
    if op == "deal":
        return {"cards": cs.deal(int(request["deal"]))}
    table = request.get("position")
    position = table and cs.Position(**table, stock=request.get("cards"), rules=request["rules"])
    if op == "batch":
        settings = {name: request[name] for name in ("rules", "piles", "player", "budget", "seed") if name in request}
        result = cs.run_batch(int(request["from"]), request["count"], position=position, **settings)
        return {"outcomes": result.outcomes.tolist(), "scores": result.scores.tolist()}
    game = {"start": position or request["cards"], **{name: request[name] for name in ("moves", "rules", "piles")}}
    if op == "perft":
        return {"count": cs.perft(**game, depth=request["depth"])}
    if op in ("solve", "prove"):
        solution = cs.solve(**game, budget=request["budget"], prove=op == "prove")
        proof = solution.proof and {"from": solution.proof.from_, "to": solution.proof.to}
        return asdict(solution) | {"proof": proof}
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
