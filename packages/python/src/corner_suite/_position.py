"""A position, and its text."""

from collections import Counter
from dataclasses import dataclass

from ._arguments import DEFAULT_PILES, DEFAULT_RULES, RULE_SETS, checked_piles, choice, words
from ._errors import InputError, quote
from ._html import table_html
from ._notation import DECK, parse_card

Cards = tuple[str, ...]

_SECTIONS = ("drawn", "held", "stock")
_EMPTY = "-"


@dataclass(frozen=True)
class Position:
    """A table. Without a `stock`, the order of the undrawn cards is unknown."""

    piles: tuple[Cards, ...]
    """Every pile from its base, the empty ones too."""
    drawn: str | None = None
    held: Cards = ()
    """Oldest first."""
    stock: Cards | None = None
    """The next card first."""
    rules: str = DEFAULT_RULES

    def __post_init__(self) -> None:
        choice("a rule set", self.rules, RULE_SETS)
        piles = words("The piles", self.piles)
        checked_piles(len(piles))
        tidy = {
            "piles": tuple(_cards(pile, f"pile {number}") for number, pile in enumerate(piles, 1)),
            "drawn": None if self.drawn is None else parse_card(self.drawn, "drawn"),
            "held": _cards(self.held, "held"),
            "stock": None if self.stock is None else _cards(self.stock, "the stock"),
        }
        for name, value in tidy.items():
            object.__setattr__(self, name, value)
        self._check_deck()

    @classmethod
    def parse(cls, text: str, *, rules: str = DEFAULT_RULES, piles: int = DEFAULT_PILES) -> "Position":
        """Reads `KH QS / - / 9S; drawn 5H; held 2C; stock 3S AD …`."""
        if not isinstance(text, str) or not text.strip():
            raise InputError(f"{quote(text)} is not a position's text. Write {_EMPTY} for empty piles.")
        parts = text.removeprefix("\ufeff").split(";")
        listed = [] if _section_of(parts[0]) else parts.pop(0).strip().removesuffix("/").split("/")
        if len(listed) > checked_piles(piles):
            raise InputError(f"The position lists {len(listed)} piles, but the game has {piles}.")
        for number, pile in enumerate(listed, 1):
            if len(pile.strip().splitlines()) > 1:
                raise InputError(f"Pile {number} goes over more than one line. Put / between the piles.")
        sections = _sections(parts)
        drawn = sections.get("drawn", ())
        if len(drawn) > 1:
            raise InputError(f"Only one card can be drawn, not {len(drawn)}.")
        return cls(
            piles=tuple(map(_listed_words, listed)) + ((),) * (piles - len(listed)),
            drawn=drawn[0] if drawn else None,
            held=sections.get("held", ()),
            stock=sections.get("stock"),
            rules=rules,
        )

    def __str__(self) -> str:
        """The text that `parse` reads. It leaves out the rules and the last empty piles."""
        piles = " / ".join(" ".join(pile) or _EMPTY for pile in self.piles).rstrip(f" /{_EMPTY}")
        sections = zip(_SECTIONS, (self.drawn and (self.drawn,), self.held, self.stock), strict=True)
        return "; ".join([piles or _EMPTY, *(f"{name} {' '.join(cards)}" for name, cards in sections if cards)])

    def _repr_html_(self) -> str:
        """What a notebook shows."""
        return table_html(self.piles, self.drawn, self.held, f"{len(self.unseen)} undrawn, {self.rules} rules")

    @property
    def seen(self) -> Cards:
        """The cards of the piles, the held cards, and the drawn card."""
        return (*(card for pile in self.piles for card in pile), *self.held, *([self.drawn] if self.drawn else []))

    @property
    def unseen(self) -> Cards:
        """The undrawn cards, sorted as AC AD AH AS 2C and so on."""
        seen = set(self.seen)
        return tuple(card for card in DECK if card not in seen)

    def _check_deck(self) -> None:
        counts = Counter(self.seen + (self.stock or ()))
        for card, count in counts.items():
            if count > 1:
                raise InputError(f"{card} comes more than once.")
        if self.stock is not None and len(counts) < len(DECK):
            raise InputError(f"The stock lacks {' '.join(card for card in DECK if card not in counts)}.")


def _cards(cards: object, place: str) -> Cards:
    return tuple([parse_card(card, place) for card in words(f"The cards of {place}", cards)])


def _listed_words(text: str) -> Cards:
    return () if text.strip() == _EMPTY else tuple(text.replace(",", " ").split())


def _section_of(part: str) -> str | None:
    first = "".join(part.split()[:1]).lower()
    return first if first in _SECTIONS else None


def _sections(parts: list[str]) -> dict[str, Cards]:
    sections: dict[str, Cards] = {}
    for part in filter(None, map(str.strip, parts)):
        name = _section_of(part)
        if name is None:
            raise InputError(f"{quote(part)} does not start with drawn, held or stock. The piles come first.")
        if name in sections:
            raise InputError(f"{quote(name)} comes twice.")
        sections[name] = _listed_words(part[len(name) :])
    return sections
