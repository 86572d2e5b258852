#!/usr/bin/env python3
"""A small Corner Suite engine. Test it with: corner-suite conform -- python3 engine.py"""

import json
import sys
from typing import Any, NamedTuple, Optional

RANKS = "A23456789TJQK"
DECK = [rank + suit for rank in RANKS for suit in "CDHS"]
RULE_SETS = ["standard", "aside", "waste", "hand", "strict", "strict-aside", "strict-waste", "strict-hand"]
MASK = 2**64 - 1

Cards = tuple[str, ...]
Message = dict[str, Any]


def deal(number: int) -> list[str]:  # DEAL
    cards, state = list(DECK), number
    for i in range(51):
        state = (state + 0x9E3779B97F4A7C15) & MASK
        z = ((state ^ state >> 30) * 0xBF58476D1CE4E5B9) & MASK
        z = ((z ^ z >> 27) * 0x94D049BB133111EB) & MASK
        j = i + (((z ^ z >> 31) >> 32) * (52 - i) >> 32)
        cards[i], cards[j] = cards[j], cards[i]
    return cards


def fits(card: str, pile: Cards) -> bool:  # SPACE, BUILD
    return not pile or RANKS.index(pile[-1][0]) == RANKS.index(card[0]) + 1


class Position(NamedTuple):
    rules: str
    stock: Cards
    piles: tuple[Cards, ...]
    held: Cards = ()
    drawn: Optional[str] = None

    def has_room_for(self, card: str) -> bool:
        return any(fits(card, pile) for pile in self.piles)

    def status(self) -> str:
        if self.drawn:  # LOSE
            return "playing" if self.has_room_for(self.drawn) else "lost"
        if self.stock:  # END
            return "playing"
        return "lost" if self.held else "won"  # WIN

    def legal(self) -> list[str]:
        if self.status() != "playing":  # OVER
            return []
        if self.drawn:  # PLACE
            return self.moves_of([self.drawn])
        cards: list[str] = []
        if self.rules.endswith("waste"):  # WASTE
            cards += self.held[-1:]
        if self.rules.endswith("hand"):  # HAND
            cards += self.held
        if not self.rules.startswith("strict"):  # SHIFT, SINGLE, STRICT
            cards += [pile[-1] for pile in self.piles if pile]
        return [*self.moves_of(cards), "d"]

    def moves_of(self, cards: list[str]) -> list[str]:
        return [f"{card}-{n}" for card in cards for n, pile in enumerate(self.piles, 1) if fits(card, pile)]

    def after(self, move: str) -> "Position":
        if move == "d":  # DRAW
            card, stock = self.stock[0], self.stock[1:]
            if self.rules in ("standard", "strict") or self.has_room_for(card):
                return self._replace(stock=stock, drawn=card)
            return self._replace(stock=stock, held=(*self.held, card))
        card, target = move[:2], int(move[3:]) - 1
        piles = [pile[:-1] if pile[-1:] == (card,) else pile for pile in self.piles]
        piles[target] += (card,)
        return self._replace(piles=tuple(piles), held=tuple(c for c in self.held if c != card), drawn=None)


def perft(position: Position, depth: int) -> int:
    return sum(perft(position.after(move), depth - 1) for move in position.legal()) if depth else 1


def solve(start: Position, budget: int) -> Message:
    """Depth first. Only a search that has run dry, and not one that has run out, proves a loss."""
    stack: list[tuple[Position, list[str]]] = [(start, [])]
    seen = {start}
    while stack:
        position, moves = stack.pop()
        if position.status() == "won":
            return {"verdict": "winnable", "moves": moves}
        if len(seen) > budget:
            return {"verdict": "unknown", "moves": []}
        for move in position.legal():
            following = position.after(move)
            if following not in seen:
                seen.add(following)
                stack.append((following, [*moves, move]))
    return {"verdict": "unwinnable", "moves": []}


def start_of(request: Message) -> Position:
    rules, stock, table = request["rules"], tuple(request["cards"]), request.get("position")
    if table:
        return Position(rules, stock, tuple(map(tuple, table["piles"])), tuple(table["held"]), table["drawn"])
    return Position(rules, stock, ((),) * request["piles"])  # SETUP


def answer(request: Message) -> Message:
    op = request["op"]
    if op == "hello":
        ops = ["deal", "play", "perft", "solve"]
        return {"protocol": 1, "name": "example", "rules": RULE_SETS, "ops": ops, "positions": True}
    if op == "deal":
        return {"cards": deal(int(request["deal"]))}
    if op not in ("play", "perft", "solve"):
        raise ValueError(f"no such op: {op}")
    position = start_of(request)
    for index, move in enumerate(request["moves"]):
        if move not in position.legal():
            return {"illegal": index}
        position = position.after(move)
    if op == "perft":
        return {"count": perft(position, request["depth"])}
    if op == "solve":
        return solve(position, request["budget"])
    return {
        "status": position.status(),
        "score": sum(map(len, position.piles)),  # SCORE
        "stock": len(position.stock),
        "drawn": position.drawn,
        "held": position.held,
        "piles": position.piles,
        "legal": position.legal(),
    }


if __name__ == "__main__":
    for line in sys.stdin:
        request_id = None
        try:
            request = json.loads(line)
            request_id = request.get("id")
            reply = answer(request)
        except Exception as error:
            reply = {"error": repr(error)}
        print(json.dumps({"id": request_id, **reply}), flush=True)
