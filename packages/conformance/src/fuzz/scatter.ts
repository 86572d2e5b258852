import type { Card, Position } from "@corner-suite/engine";
import { DECK, DECK_SIZE, rankOf } from "@corner-suite/engine/cards";
import { checkPosition } from "@corner-suite/engine/position-checks";
import { resolveRules } from "@corner-suite/engine/rule-sets";
import { fits } from "@corner-suite/engine/table";
import type { GameFields } from "@corner-suite/protocol";
import type { Dice } from "./dice.ts";

const MOST_HELD = 4;

/** A position that is laid out, not played, so as a rule no game reaches it: a held card may lie beside an empty pile. */
export function scatteredPosition(dice: Dice, table: Pick<GameFields, "rules" | "piles">): Position {
  const rules = resolveRules(table);
  const piles = Array.from({ length: rules.piles }, (): Card[] => []);
  const wanted = dice.shuffled(DECK).slice(dice.between(0, dice.pick([DECK_SIZE / 4, DECK_SIZE])));
  for (const card of wanted.sort((a, b) => rankOf(b) - rankOf(a))) {
    const places = piles.filter((pile) => fits(card, pile));
    const builds = places.filter((pile) => pile.length > 0);
    dice.pick(builds.length > 0 && !dice.oneIn(8) ? builds : places)?.push(card);
  }
  const laid = new Set(piles.flat());
  const stock = dice.shuffled(DECK.filter((card) => !laid.has(card)));
  const held = stock.splice(0, rules.unplayable === "lose" ? 0 : dice.between(0, MOST_HELD));
  const drawn = dice.oneIn(3) ? stock.shift() : null;
  return checkPosition({ rules, piles, drawn, held, stock });
}
