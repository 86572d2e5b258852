"""A table drawn as cards. Notebooks drop style sheets, so each element has its own style."""

from collections.abc import Sequence

_SIGNS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
_BOX = "box-sizing:border-box;width:3em;height:4em;padding:0 .2em;border-radius:.3em"
_STACK = "display:flex;flex-direction:column;padding-bottom:2.6em"
_ROW = "display:flex;flex-wrap:wrap;gap:.5em"
_FELT = "display:inline-block;padding:.7em;border-radius:.5em;background:#1d5c3f;color:#fff;font:14px/1.4 sans-serif"


def table_html(piles: Sequence[Sequence[str]], drawn: str | None, held: Sequence[str], caption: str) -> str:
    stacks = [_stack(str(number), pile) for number, pile in enumerate(piles, 1)]
    stacks += [_stack(name, cards) for name, cards in (("drawn", [drawn] if drawn else []), ("held", held)) if cards]
    return f'<div style="{_FELT}"><div style="{_ROW}">{"".join(stacks)}</div>{caption}</div>'


def _stack(label: str, cards: Sequence[str]) -> str:
    faces = "".join(map(_card, cards)) or _box("border:1px dashed #9cb", "")
    return f'<div style="{_STACK}"><div style="text-align:center">{label}</div>{faces}</div>'


def _card(card: str) -> str:
    rank, suit = card[0].replace("T", "10"), card[1]
    ink = "#b3141c" if suit in "DH" else "#111"
    return _box(f"border:1px solid #555;background:#fff;color:{ink}", rank + _SIGNS[suit])


def _box(style: str, text: str) -> str:
    return f'<div style="{_BOX};margin-bottom:-2.6em;text-align:left;{style}">{text}</div>'
