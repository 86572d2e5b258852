import { type Card, parseCards } from "../cards.ts";
import { dealCards } from "../deal.ts";
import { InputError } from "../errors.ts";
import type { Fields } from "../fields.ts";
import { type Position, startPosition } from "../position.ts";
import { parsePosition } from "../position-text.ts";
import { type RuleChoice, resolveRules } from "../rule-sets.ts";

/** The position that a claim is about. Throws an `InputError` if it names none, or two that differ. */
export function claimedStart({ rules, piles, deal, cards, position, future }: Fields): Position {
  const choice = { rules, piles } as RuleChoice;
  if ((position == null ? future : (deal ?? cards)) != null)
    throw new InputError("bad-claim", "The claim mixes the fields of a deal with those of a position.");
  if (typeof piles === "string" || typeof cards === "string")
    throw new InputError("bad-claim", "A claim's piles are a number, and its cards a list.");
  if (position == null) {
    const listed = cards == null ? null : parseCards(cards as Card[]);
    return startPosition(resolveRules(choice), stockOf(listed, deal, null));
  }
  const table = parsePosition(position as string, choice);
  if ("stock" in table) return { ...table, stock: stockOf(table.stock, future, table.stock) };
  // One card has only one order.
  return { ...table, stock: stockOf(table.unseen.length > 1 ? null : table.unseen, future, table.unseen) };
}

/** The order of the `undrawn` cards, or of all 52: as listed, as they lie in a numbered deal, or both. */
function stockOf(listed: readonly Card[] | null, deal: unknown, undrawn: readonly Card[] | null): readonly Card[] {
  if (deal == null) {
    if (listed) return listed;
    throw new InputError("bad-claim", "The claim does not give the order of the stock.");
  }
  const dealt = dealCards(deal as string).filter((card) => undrawn?.includes(card) ?? true);
  if (listed?.some((card, index) => card !== dealt[index]))
    throw new InputError("bad-claim", `The cards are not those of deal ${deal}.`);
  return dealt;
}
