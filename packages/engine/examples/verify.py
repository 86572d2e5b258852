#!/usr/bin/env python3
"""Checks Corner Suite's verdicts: corner-suite solve 1 6 --format json | python3 verify.py [--format json]

A win or a best score is replayed. A proof {"from": f, "to": t} holds if no play from any layout of the first f cards
places all the cards up to draw t. The status is 1 if a claim is refuted, and else 2 if a line is no claim.
"""

import io
import json
import re
import sys

RANK = {rank + suit: number for number, rank in enumerate("A23456789TJQK", 1) for suit in "CDHS"}  # in the deck's order
RULE_SETS = ["standard", "aside", "waste", "hand", "strict", "strict-aside", "strict-waste", "strict-hand"]
MAX_LAYOUTS, MAX_LINE_BYTES = 2_000_000, 4 * 2**20
EMPTY = (0, 0)


def need(truth, reason):
    if not truth:
        raise ValueError(reason)


def whole(value, least, most, digits=False):
    number = float(value) if digits and type(value) is str and re.fullmatch("[0-9]+", value) else value
    need(type(number) is float and number.is_integer() and least <= number <= most, "A number is not in its range.")
    return int(number)


def deal(number):
    cards, state = list(RANK), whole(number, 0, 2**53 - 1, digits=True)
    for i in range(51):
        state = (state + 0x9E3779B97F4A7C15) % 2**64
        z = (state ^ state >> 30) * 0xBF58476D1CE4E5B9 % 2**64
        z = (z ^ z >> 27) * 0x94D049BB133111EB % 2**64
        j = i + (((z ^ z >> 31) >> 32) * (52 - i) >> 32)
        cards[i], cards[j] = cards[j], cards[i]
    return cards


def takes(pile, card):
    return not pile or RANK[pile[-1]] == RANK[card] + 1


def read_game(claim):
    """The rules, and lists of the piles, the held cards, the drawn card and the stock."""
    rules, count = claim.get("rules", "standard"), whole(claim.get("piles", 9.0), 1, 15, digits=True)
    text, number, cards, future = map(claim.get, ["position", "deal", "cards", "future"])
    need(rules in RULE_SETS, "There is no such rule set.")
    need(future is None if text is None else number is None and cards is None, "It names a deal and a position.")
    piles, lists = [], {} if cards is None else {"stock": cards.split() if type(cards) is str else cards + []}
    for index, part in enumerate([] if text is None else text.split(";")):  # KH QS / - / 9S; drawn 5H; stock 3S AD
        name, *words = part.split() or [None]
        if name in ["held", "drawn", "stock"] and name not in lists:
            lists[name], number = [] if words == ["-"] else words, future
        elif index == 0 and text.strip():
            piles, number = [[] if pile.strip() == "-" else pile.split() for pile in re.sub(r"/\s*$", "", part).split("/")], future
        else:
            need(index > 0 and name is None, "The position cannot be read.")
    held, drawn = lists.get("held", []), lists.get("drawn", [])
    seen = sum(piles, held + drawn)
    undrawn = [card for card in (RANK if number is None else deal(number)) if card not in seen]
    stock = lists.get("stock", undrawn)
    need(stock == undrawn if number is not None else "stock" in lists or len(stock) < 2, "The stock is not the deal's.")
    need(sorted(seen + stock) == sorted(RANK) and len(piles) <= count and len(drawn) < 2, "These are not the 52 cards.")
    need(all(takes([a], b) for pile in piles for a, b in zip(pile, pile[1:])), "A pile does not build down.")
    need(not (held and rules in ["standard", "strict"]), "These rules hold no cards.")
    piles += [[] for _ in range(count - len(piles))]
    return (rules, piles, *hold_if_unplayable(rules, piles, held, drawn), stock)


def hold_if_unplayable(rules, piles, held, drawn):
    stays = not drawn or rules in ["standard", "strict"] or any(takes(pile, drawn[0]) for pile in piles)
    return (held, drawn) if stays else (held + drawn, [])


def replay(moves, score, rules, piles, held, drawn, stock):
    need(type(moves) is list, "The moves are not a list.")
    for move in moves:
        need(drawn or stock, "A move comes after the end.")
        if move == "d":
            need(not drawn, "A draw comes before the last card is placed.")
            held, drawn = hold_if_unplayable(rules, piles, held, [stock.pop(0)])
            continue
        need(re.fullmatch("..-[1-9][0-9]?", move) and int(move[3:]) <= len(piles), "A move cannot be read.")
        card, target = move[:2], piles[int(move[3:]) - 1]
        sources = [drawn] if drawn else ([] if "strict" in rules else piles) + ([held] if "waste" in rules else [])
        source = held if "hand" in rules and not drawn and card in held else next((s for s in sources if s[-1:] == [card]), [])
        need(source and takes(target, card), f"{move} is not legal.")
        source.remove(card)
        target.append(card)
    need(sum(map(len, piles)) == whole(score, 0, 52), "The moves do not place as many cards as is claimed.")


# No rule looks at suits or at the order of the piles, and a pile is one run: so a layout is sorted (base, top) pairs.
def changed(layout, index, pile):
    return tuple(sorted((*layout[:index], pile, *layout[index + 1 :])))


def placings(layout, rank):
    return [changed(layout, i, (base or rank, rank)) for i, (base, top) in enumerate(layout) if top in (0, rank + 1)]


def pile_moves(layout):
    lifted = [(changed(layout, i, (base, top + 1) if top < base else EMPTY), top) for i, (base, top) in enumerate(layout) if top]
    return [moved for rest, rank in lifted for moved in placings(rest, rank)]


def every_layout(ranks, above, rank=13):
    """Lays the cards from the kings down, each in every place."""
    layouts = [above]
    for _ in range(ranks.count(rank)):
        layouts = list(dict.fromkeys(laid for layout in layouts for laid in placings(layout, rank)))
    # A card lies only on the next rank up, so the cards that outnumber that rank need empty piles.
    needed = sum(max(0, ranks.count(lower) - ranks.count(lower + 1)) for lower in range(1, rank))
    for layout in reversed(layouts):
        if layout.count(EMPTY) >= needed:
            yield from every_layout(ranks, layout, rank - 1) if rank > 1 else [layout]


def is_proved(proof, rules, piles, held, drawn, stock):
    """False if the proof is too large to check."""
    past = sum(piles, held)
    ranks, own = [RANK[card] for card in past + drawn + stock], proof["from"] is None
    first = len(past) if own else whole(proof["from"], len(past), 52)
    if own and held:  # A card that is set aside never returns, so the first draws are never all placed.
        return bool(whole(proof["to"], first, 52))
    last, seen = whole(proof["to"], first + 1, 52), set()
    table = tuple(sorted((RANK[pile[0]], RANK[pile[-1]]) if pile else EMPTY for pile in piles))
    for start in [table] if own else every_layout(ranks[:first], (EMPTY,) * len(piles)):
        seen.add(start)
        waiting = [(first, start)]
        while waiting:
            placed, layout = waiting.pop()
            need(placed < last, f"From one of the proof's layouts, all the cards up to draw {last} can be placed.")
            if len(seen) > MAX_LAYOUTS:
                return False
            # Pile moves lead from every layout to no new one, and none is legal while a drawn card waits.
            moved = pile_moves(layout) if "strict" not in rules and (placed > first or own and not drawn) else []
            for cards, layouts in [(placed, moved), (placed + 1, placings(layout, ranks[placed]))]:
                for other in layouts:
                    if other not in seen:
                        seen.add(other)
                        waiting.append((cards, other))
    return True


def is_confirmed(claim):
    """False if the evidence is missing or too large. Raises an error if it is false or malformed."""
    game, (moves, proof, best) = read_game(claim), map(claim.get, ["moves", "proof", "best"])
    if claim["verdict"] == "winnable":
        need(proof is None and best is None, "A win comes with the evidence of a loss.")
        return moves is not None and not replay(moves, 52.0, *game)
    if best is not None:
        replay(best["moves"], best["score"], *read_game(claim))
    if proof is None or "waste" in game[0] or "hand" in game[0]:  # A proof shows nothing where held cards return.
        return False
    need(best is None or proof["to"] == best["score"] + 1, "The proof is not about the draw after the best score.")
    return is_proved(proof, *game) and (best is None or "aside" not in game[0])  # Under aside, the score goes on.


def check(line):
    """The result, its reason, and the status that it calls for."""
    try:
        need(len(line.encode()) <= MAX_LINE_BYTES, "too long")
        claim = json.loads(line, parse_int=float, parse_constant=int)
        need(claim["verdict"] in ["winnable", "unwinnable", "unknown"], "no verdict")
    except (ValueError, TypeError, KeyError, RecursionError):
        return "unchecked", "It is not a line of solve --format json.", 2
    try:
        if claim["verdict"] != "unknown" and is_confirmed(claim):
            return "confirmed", "The evidence holds.", 0
        return "unchecked", f"It lacks evidence, or passes the limit of {MAX_LAYOUTS} layouts.", 0
    except ValueError as error:
        return "refuted", str(error), 1
    except (TypeError, KeyError, AttributeError):
        return "refuted", "A field is missing, or is not what it should be.", 1


if __name__ == "__main__":
    encoding = "utf-16" if sys.stdin.buffer.peek(1)[:1] in [b"\xff", b"\xfe"] else "utf-8"
    as_json, results, statuses = sys.argv[-1].endswith("json"), dict.fromkeys(["confirmed", "refuted", "unchecked"], 0), set()
    for number, text in enumerate(io.TextIOWrapper(sys.stdin.buffer, encoding, "replace", "\n"), 1):
        if line := text.strip("\ufeff \t\r\n"):
            result, reason, status = check(line)
            results[result] += 1
            statuses.add(status)
            if as_json or result != "confirmed":
                print(json.dumps({"line": number, "result": result, "reason": reason}) if as_json else f"Line {number} is {result}. {reason}")
    if not as_json:
        print(", ".join(f"{count} {result}" for result, count in results.items()))
    sys.exit(min(statuses - {0}, default=0 if statuses else 2))
