import { dealCards, RULE_SET_NAMES, rankOf } from "@corner-suite/engine";
import { resolveRules } from "@corner-suite/engine/rule-sets";
import { below, splitMix64 } from "@corner-suite/engine/split-mix";

/** Seeded whole numbers below a limit. */
export function randomBelow(seed) {
  const next = splitMix64(BigInt(seed));
  return (limit) => below(next(), limit);
}

/** A position made by laying cards out, not by play, so that most such positions cannot be reached. */
export function laidOut(random, { rules = RULE_SET_NAMES[random(8)], piles = 1 + random(15), most = random(53) } = {}) {
  const position = { rules: resolveRules({ rules, piles }), piles: [], drawn: null, held: [], stock: [] };
  const deal = dealCards(random(2 ** 30));
  const holds = position.rules.unplayable !== "lose" && random(3) > 0;
  const chosen = deal.slice(0, most).sort((a, b) => rankOf(b) - rankOf(a));
  for (const card of chosen) {
    const hosts = position.piles.filter((pile) => rankOf(pile.at(-1)) === rankOf(card) + 1);
    if (holds && random(20) === 0) position.held.splice(random(position.held.length + 1), 0, card);
    else if (hosts.length > 0 && random(12) > 0) hosts[random(hosts.length)].push(card);
    else if (position.piles.length < piles) position.piles.push([card]);
  }
  while (position.piles.length < piles) position.piles.splice(random(position.piles.length + 1), 0, []);
  const placed = [...position.piles.flat(), ...position.held];
  position.stock = deal.filter((card) => !placed.includes(card));
  return position;
}
