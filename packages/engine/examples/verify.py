"""Checks the lines of `corner-suite solve --format json` by the rules: python3 verify.py [--format json] < FILE"""
import collections, io, json, re, sys

RANK = {rank + suit: number for number, rank in enumerate("A23456789TJQK", 1) for suit in "CDHS"}  # the unshuffled deck
RULES = ["standard", "aside", "waste", "hand", "strict", "strict-aside", "strict-waste", "strict-hand"]
MAX_LAYOUTS, MAX_LINE, EMPTY = 2_000_000, 4 * 2**20, (0, 0)

def need(truth, reason):
    if not truth:
        raise ValueError(reason)

def whole(value, least, most):  # JSON's numbers are all read as floats.
    need(type(value) is float and value.is_integer() and least <= value <= most, "A number is not in its range.")
    return int(value)

def deal(number):  # The shuffle that the rules define.
    cards, state = list(RANK), whole(float(number) if re.fullmatch("[0-9]+", str(number)) else number, 0, 2**53 - 1)
    for i in range(51):
        state = (state + 0x9E3779B97F4A7C15) % 2**64
        z = (state ^ state >> 30) * 0xBF58476D1CE4E5B9 % 2**64
        z = (z ^ z >> 27) * 0x94D049BB133111EB % 2**64
        j = i + (((z ^ z >> 31) >> 32) * (52 - i) >> 32)
        cards[i], cards[j] = cards[j], cards[i]
    return cards

def takes(pile, card):
    return not pile or RANK[pile[-1]] == RANK[card] + 1

def hold_if_unplayable(rules, piles, held, drawn):
    stays = not drawn or rules in ["standard", "strict"] or any(takes(pile, drawn[0]) for pile in piles)
    return (held, drawn) if stays else (held + drawn, [])

def read_game(claim):  # A position reads: KH QS / - / 9S; drawn 5H; held 2C; stock 3S AD ...
    rules, count, text = claim.get("rules", "standard"), whole(claim.get("piles", 9.0), 1, 15), claim.get("position")
    number, cards, future = claim.get("deal"), claim.get("cards"), claim.get("future")
    need(rules in RULES and (future is None if text is None else [number, cards] == [None, None]), "It is no one game.")
    table, *parts = re.sub(r"^\s*(?=[a-z])", "-;", "-" if text is None else text).split(";")
    piles = [[] if pile.strip() == "-" else pile.split() for pile in re.sub(r"/\s*$", "", table).split("/")]
    parts = [part.split() for part in parts if part.strip()]
    lists = {name: [] if words == ["-"] else words for name, *words in parts}
    held, drawn, listed = lists.get("held", []), lists.get("drawn", []), lists.get("stock", cards)
    need((table.strip() or parts) and len({"held", "drawn", "stock"} & set(lists)) == len(parts), "It is no position.")
    need(all(len(pile.strip().splitlines()) < 2 for pile in table.split("/")), "A pile takes more than one line.")
    need(len(piles) <= count and len(drawn) < 2 and not (held and rules in ["standard", "strict"]), "It is no table.")
    seen, number = collections.Counter(sum(piles, held + drawn)), number if text is None else future
    stock = [card for card in ((listed or RANK) if number is None else deal(number)) if card not in seen]
    need((number is not None or len(stock) < 2) if listed is None else listed == stock, "The stock is not the deal's.")
    need(sorted([*seen.elements(), *stock]) == sorted(RANK), "The cards are not one whole deck.")
    need(all(takes([a], b) for pile in piles for a, b in zip(pile, pile[1:])), "A pile does not build down.")
    piles += [[] for _ in range(count - len(piles))]
    return rules, piles, *hold_if_unplayable(rules, piles, held, drawn), stock

def score_after(moves, rules, piles, held, drawn, stock):
    need(type(moves) is list, "The moves are not a list.")
    for move in moves:
        if move == "d" and stock and not drawn:
            held, drawn = hold_if_unplayable(rules, piles, held, [stock.pop(0)])
            continue
        need((drawn or stock) and re.fullmatch("..-[1-9][0-9]?", move), "A move is illegal.")
        card, target = move[:2], piles[int(move[3:]) - 1]
        free = [(pile, pile[-1:]) for pile in piles if "strict" not in rules]  # each place, and its cards that may move
        free += [(held, held if "hand" in rules else held[-1:] if "waste" in rules else [])]
        sources = [place for place, cards in ([(drawn, drawn)] if drawn else free) if card in cards]
        need(sources and takes(target, card), "A move is illegal.")
        sources[0].remove(card)
        target.append(card)
    return sum(map(len, piles))

def changed(layout, index, pile):  # Suits and the order of piles never matter, so a layout is sorted (base, top) pairs.
    return tuple(sorted((*layout[:index], pile, *layout[index + 1 :]), reverse=True))

def placings(layout, rank):  # A card goes on an empty pile, or on the next rank up.
    return [changed(layout, i, (base or rank, rank)) for i, (base, top) in enumerate(layout) if top in (0, rank + 1)]

def every_layout(ranks, above, rank=13):  # Lays the cards from the kings down, each in every place.
    layouts = {above}
    for _ in range(ranks.count(rank)):
        layouts = {laid for layout in layouts for laid in placings(layout, rank)}
    # A card lies only on the next rank up, so the lower cards that outnumber that rank need empty piles.
    needed = sum(max(0, ranks.count(lower) - ranks.count(lower + 1)) for lower in range(1, rank))
    for layout in sorted(layout for layout in layouts if layout.count(EMPTY) >= needed):
        yield from every_layout(ranks, layout, rank - 1) if rank > 1 else [layout]

def is_proved(proof, rules, piles, held, drawn, stock):  # False if it is too large to check.
    past, own = sum(piles, held), proof["from"] is None
    ranks = [RANK[card] for card in past + drawn + stock]
    first = len(past) if own else whole(proof["from"], len(past), 52)
    if own and held:  # A card that is set aside never returns, so the first draws are never all placed.
        return whole(proof["to"], first, 52) > 0
    last, seen = whole(proof["to"], first + 1, 52), set()
    table = tuple(sorted(((RANK[pile[0]], RANK[pile[-1]]) if pile else EMPTY for pile in piles), reverse=True))
    for start in [table] if own else every_layout(ranks[:first], (EMPTY,) * len(piles)):
        waiting = [(first, start)]
        while waiting and len(seen) <= MAX_LAYOUTS:
            placed, layout = waiting.pop()
            need(placed < last, f"From one of the proof's layouts, all the cards up to draw {last} can be placed.")
            if layout not in seen:
                seen.add(layout)
                # Pile moves lead from every layout to no new one, and none is legal while a drawn card waits.
                may_move = "strict" not in rules and (placed > first or (own and not drawn))
                waiting += [(placed, moved) for i, (base, top) in enumerate(layout) if top and may_move
                            for moved in placings(changed(layout, i, (base, top + 1) if top < base else EMPTY), top)]
                waiting += [(placed + 1, laid) for laid in placings(layout, ranks[placed])]
        if len(seen) > MAX_LAYOUTS:
            return False
    return True

def is_confirmed(claim):  # False if the evidence is missing or too large. Raises an error if it is false or malformed.
    game, moves, proof, best = read_game(claim), claim.get("moves"), claim.get("proof"), claim.get("best")
    if claim["verdict"] == "winnable":
        need(proof is None and best is None, "A win comes with the evidence of a loss.")
        need(moves is None or score_after(moves, *game) == 52, "The moves do not win.")
        return moves is not None
    need(best is None or score_after(best["moves"], *read_game(claim)) == whole(best["score"], 0, 52), "Wrong score.")
    if proof is None or "waste" in game[0] or "hand" in game[0]:  # A proof shows nothing where held cards return.
        return False
    need(best is None or proof["to"] == best["score"] + 1, "The proof is not about the draw after the best score.")
    return is_proved(proof, *game) and (best is None or "aside" not in game[0])  # Under aside, scoring goes on.

def check(line):  # The result, its reason, and the status that it calls for.
    try:
        claim = json.loads(line.lstrip("\ufeff"), parse_int=float, parse_constant=int)  # NaN is not JSON.
        need(claim["verdict"] in ["winnable", "unwinnable", "unknown"] and len(line.encode()) <= MAX_LINE + 1, "")
    except (ValueError, TypeError, KeyError, RecursionError):
        return "unchecked", "It is not a line of solve --format json.", 2
    try:
        if claim["verdict"] != "unknown" and is_confirmed(claim):
            return "confirmed", "The evidence holds.", 0
        return "unchecked", f"It lacks evidence, or passes the limit of {MAX_LAYOUTS:,} layouts.", 0
    except (ValueError, TypeError, LookupError, AttributeError) as error:
        return "refuted", str(error) if type(error) is ValueError else "A field is malformed.", 1

encoding = "utf-16" if sys.stdin.buffer.peek(1)[:1] in [b"\xff", b"\xfe"] else "utf-8"  # PowerShell saves UTF-16.
stream = io.TextIOWrapper(sys.stdin.buffer, encoding, "replace", "\n")
as_json, tally, statuses = sys.argv[-1].endswith("json"), collections.Counter(), set()
for number, line in enumerate(iter(lambda: stream.readline(MAX_LINE + 2), ""), 1):
    if line.strip("\ufeff \t\r\n"):
        result, reason, status = check(line)
        tally[result], statuses = tally[result] + 1, statuses | {status}
        if as_json or result != "confirmed":
            print(json.dumps({"line": number, "result": result, "reason": reason}), flush=True)
    while line and not line.endswith("\n"):  # Skips the rest of a line that is too long.
        line = stream.readline(MAX_LINE)
if not as_json:
    print(", ".join(f"{count} {result}" for result, count in tally.items()) or "There are no lines.")
sys.exit(1 if 1 in statuses else max(statuses, default=2))
