import { type Card, DECK, DECK_SIZE, deckIndexOf, isCard, missingCards } from "./cards.ts";
import { InputError, quote } from "./errors.ts";
import { type Fields, fieldsOf } from "./fields.ts";
import type { Position } from "./position.ts";
import { type RuleChoice, type Rules, resolveRules } from "./rule-sets.ts";
import { fits, fitsSomewhere, type Pile, type Table } from "./table.ts";
import type { View } from "./view.ts";

/** Where a card lies: a pile, counting from 0, or a field of the position. */
export type Place = number | "drawn" | "held" | "stock" | "unseen";

/** What is wrong with a position, and where. */
export class PositionError extends InputError {
  readonly place: Place | undefined;

  constructor(message: string, place?: Place) {
    super("bad-position", message);
    this.place = place;
  }
}

/**
 * An engine plays with the `whole` deck. The rules and the hints also answer about `any` cards, so that one can ask
 * about a few piles and a short stock.
 */
type Deck = "whole" | "any";

export function nameOfPlace(place: Place): string {
  return typeof place === "number" ? `pile ${place + 1}` : place;
}

/** A game gives its piles as a number, and a position as a list. */
export function isGame<Start extends RuleChoice | Table>(start: Start): start is Exclude<Start, Table> {
  return !Array.isArray(start?.piles) || "cards" in start;
}

/** The cards that lie face up, of a table, a position or a view. */
export function checkTable(value: unknown): Table {
  const fields = positionFields(value);
  return tableOf(fields, rulesOf(fields), []);
}

/** Only the piles, which a snapshot has too. */
export function checkPiles(value: unknown): Pile[] {
  return pilesOf(positionFields(value), []);
}

export function checkPosition(value: unknown, deck: Deck = "whole"): Position {
  const fields = positionFields(value);
  if (fields.stock === undefined && fields.unseen !== undefined)
    throw new PositionError("This is a view, which hides the order of the stock. Give it one with dealPosition.");
  return withUndrawn(fields, "stock", deck);
}

/** Takes a position too, and hides the order of its stock. */
export function checkView(value: unknown, deck: Deck = "whole"): View {
  const fields = positionFields(value);
  const place = fields.unseen === undefined && Array.isArray(fields.stock) ? "stock" : "unseen";
  const { rules, piles, drawn, held, stock } = withUndrawn(fields, place, deck);
  const isLeft = new Array<boolean>(DECK_SIZE);
  for (const card of stock) isLeft[deckIndexOf(card)] = true;
  return { rules, piles, drawn, held, unseen: DECK.filter((_, index) => isLeft[index]) };
}

function positionFields(value: unknown): Fields {
  return fieldsOf(value, "bad-position", "A position");
}

function withUndrawn(fields: Fields, place: "stock" | "unseen", deck: Deck): Position {
  const places: Place[] = [];
  const { rules, piles, drawn, held } = tableOf(fields, rulesOf(fields), places);
  const stock = cardsAt(place, fields[place], places);
  if (deck === "whole") {
    checkNoneMissing(place, places);
    if (Array.isArray(fields.moves) && fields.moves.length > 0)
      throw new PositionError('A position has no "moves". Make them first, with applyMove.');
  }
  return { rules, piles, drawn, held, stock };
}

/** Checks the cards of a position's text. With no `stock`, the rest of the deck is unseen. */
export function checkCards(fields: Fields, rules: Rules): Position | View {
  const places: Place[] = [];
  const table = tableOf(fields, rules, places);
  if (!fields.stock) return { ...table, unseen: unplaced(places) };
  const stock = cardsAt("stock", fields.stock, places);
  checkNoneMissing("stock", places);
  return { ...table, stock };
}

function unplaced(places: readonly Place[]): Card[] {
  return DECK.filter((_, index) => places[index] === undefined);
}

function checkNoneMissing(place: Place, places: readonly Place[]): void {
  const missing = unplaced(places);
  if (missing.length > 0)
    throw new PositionError(`The ${place} has to list every undrawn card: ${missingCards(missing)}.`, place);
}

/** `places` records where each card of the deck was found. */
function tableOf(fields: Fields, rules: Rules, places: Place[]): Table {
  const piles = pilesOf(fields, places);
  if (piles.length > rules.piles)
    throw new PositionError(`There are ${piles.length} piles, and the game has only ${rules.piles}.`, rules.piles);
  while (piles.length < rules.piles) piles.push([]);
  const [drawn = null] = cardsAt("drawn", (fields.drawn ?? null) === null ? [] : [fields.drawn], places);
  const held = cardsAt("held", fields.held ?? [], places);
  const table = { rules, piles, drawn, held };
  if (rules.unplayable !== "lose")
    return drawn === null || fitsSomewhere(drawn, table)
      ? table
      : { rules, piles, drawn: null, held: [...held, drawn] };
  if (held.length > 0)
    throw new PositionError(`${held[0]} is held, but the ${rules.name} rules hold no cards.`, "held");
  return table;
}

function pilesOf({ piles }: Fields, places: Place[]): Pile[] {
  if (!Array.isArray(piles)) throw new PositionError(`A position's piles are a list, not ${quote(piles)}.`);
  return Array.from(piles, (cards, index) => {
    const pile = cardsAt(index, cards, places);
    for (let at = 1; at < pile.length; at++) {
      if (fits(pile[at], [pile[at - 1]])) continue;
      const cause = `${pile[at]} cannot lie on ${pile[at - 1]}. List a pile from its base, each card one rank lower`;
      throw new PositionError(`Pile ${index + 1} does not build down: ${cause}.`, index);
    }
    return pile;
  });
}

/** A position's rules may be given by their name alone, as the protocol gives them. */
function rulesOf({ rules: value, piles: listed }: Fields): Rules {
  const piles = Array.isArray(listed) ? listed.length : undefined;
  if (typeof value !== "object" || value === null) return resolveRules({ rules: value, piles } as RuleChoice);
  const given = value as Rules;
  const rules = resolveRules({ rules: given.name ?? null, piles: given.piles ?? piles });
  const { pileMoves = rules.pileMoves, unplayable = rules.unplayable } = given;
  if (pileMoves === rules.pileMoves && unplayable === rules.unplayable) return rules;
  throw new PositionError(`The position's rules are named ${rules.name}, but are not those rules.`);
}

function cardsAt(place: Place, cards: unknown, places: Place[]): Card[] {
  if (!Array.isArray(cards))
    throw new PositionError(`A position's ${nameOfPlace(place)} is a list of cards, not ${quote(cards)}.`, place);
  for (const card of cards) {
    if (!isCard(card)) {
      const cure = "Write the rank (A23456789TJQK) and then the suit (CDHS), as in TH";
      throw new PositionError(`${quote(card)}, in ${nameOfPlace(place)}, is not a card. ${cure}.`, place);
    }
    const index = deckIndexOf(card);
    if (places[index] !== undefined) {
      const first = places[index] === place ? "" : ` ${nameOfPlace(places[index])} and in`;
      throw new PositionError(`${card} comes twice, in${first} ${nameOfPlace(place)}.`, place);
    }
    places[index] = place;
  }
  return cards.slice();
}
