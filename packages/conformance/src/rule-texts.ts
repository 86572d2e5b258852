import { parseChoice } from "@corner-suite/engine/checks";

/** The rules, word for word as the rules page has them. */
export const RULE_TEXTS = {
  SETUP: "One 52-card deck lies face down as the stock. Nine tableau piles start empty. There are no foundations.",
  BUILD:
    "A card may go on a pile whose top card is exactly one rank higher. Suit and colour do not matter. Aces are low, kings are high, and nothing wraps.",
  SPACE: "Any card may go on an empty pile.",
  DRAW: "A draw turns the next card of the stock. There is no redeal.",
  PLACE:
    "If the drawn card fits a pile, the player must place it before doing anything else, and chooses where. An empty pile may be chosen even when the card would build.",
  SHIFT:
    "Between draws, the top card of a pile may move to another pile by BUILD or SPACE. Moving a lone card to an empty pile is legal.",
  SINGLE: "One card moves at a time. A covered card, or a run of cards, never moves.",
  LOSE: "If the drawn card fits no pile, the game is lost at once. Piles cannot be rearranged to make room for it.",
  END: "Play ends when the last card of the stock has been drawn and placed, or held.",
  WIN: "The game is won when all 52 cards are on the tableau. A game that ends otherwise is lost.",
  OVER: "A won or lost game has no legal moves.",
  SCORE: "The score is the number of cards on the tableau.",
  ASIDE: "Held cards never return. Play goes on for the score.",
  WASTE: "Held cards form a pile. Between draws its top card may be played by BUILD or SPACE.",
  HAND: "Between draws any held card may be played by BUILD or SPACE.",
  STRICT: "SHIFT does not apply: a card on the tableau stays where it is.",
  PILES: "Every rule set takes a number of piles from 1 to 15. The default is 9.",
  DEAL: "A deal number is an integer from 0 to 2^53 − 1. It gives the same order of cards for ever, under every rule set.",
};

/** The id of a rule on the rules page. */
export type RuleId = keyof typeof RULE_TEXTS;

export const RULE_IDS = Object.keys(RULE_TEXTS) as readonly RuleId[];

export function parseRuleId(value: unknown): RuleId {
  return parseChoice(typeof value === "string" ? value.toUpperCase() : value, RULE_IDS, "bad-rule", "the id of a rule");
}
