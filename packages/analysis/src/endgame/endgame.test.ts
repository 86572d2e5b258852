import { parsePosition, RULE_SET_NAMES } from "@corner-suite/engine";
import { advance, uncheckedLegalMoves } from "@corner-suite/engine/position";
import { uncheckedScore } from "@corner-suite/engine/table";
import { createWasmEngine } from "@corner-suite/engine-wasm";
import { describe, expect, test } from "vitest";
import { after, smallEndgame } from "../../test/games.ts";
import { advise, winChance } from "../chance/advice.ts";
import { fairHint } from "../hints/hint.ts";
import { describeHint } from "../wording/sentences.ts";
import { Endgame } from "./endgame.ts";

const engine = await createWasmEngine();

/** Tries every legal move and every next card, and knows nothing of layouts. */
function plainSearch(goal) {
  const known = new Map();
  const ranks = (cards) => cards.map(([rank]) => rank).join("");
  const keyOf = ({ piles, held, drawn, stock }) =>
    `${piles.map(ranks).sort()} ${ranks(held)} ${drawn?.[0]} ${ranks(stock.toSorted())}`;
  const byDrawing = (position) => {
    if (uncheckedScore(position) >= goal) return 1;
    const { stock } = position;
    const futures = stock.map((card, at) => ({ ...position, stock: [card, ...stock.toSpliced(at, 1)] }));
    return futures.reduce((sum, future) => sum + chance(advance(future, "d")) / stock.length, 0);
  };
  const chance = (start) => {
    if (uncheckedScore(start) >= goal) return 1;
    if (known.has(keyOf(start))) return known.get(keyOf(start));
    // A move between piles can be taken back, so all the tables that such moves reach have one chance.
    const reached = new Map([[keyOf(start), start]]);
    let best = 0;
    for (const position of reached.values()) {
      for (const move of uncheckedLegalMoves(position)) {
        const next = move === "d" ? null : advance(position, move);
        if (next && uncheckedScore(next) === uncheckedScore(start)) reached.set(keyOf(next), next);
        else if (best < 1) best = Math.max(best, next ? chance(next) : byDrawing(position));
      }
    }
    for (const key of reached.keys()) known.set(key, best);
    return best;
  };
  return {
    chance,
    afterPlan: (position, moves) =>
      byDrawing(
        after(
          position,
          moves.filter((move) => move !== "d"),
        ),
      ),
  };
}

describe.each(RULE_SET_NAMES)("under %s", (rules) => {
  test("a hint has the chance that a plain search finds, and its plan keeps it, with a goal or without", () => {
    let uncertain = 0;
    for (let seed = 0; seed < 24; seed++) {
      const { position, cards } = smallEndgame(rules, seed);
      const goal = cards - (seed % 3 === 0 ? 1 : 0);
      const hint = fairHint(position, seed % 3 === 0 ? { goal } : {});
      if (!hint) continue;
      const plain = plainSearch(goal);
      const best = plain.chance(position);
      expect([seed, hint.chance ?? 0]).toEqual([seed, expect.closeTo(best, 9)]);
      expect([seed, plain.afterPlan(position, hint.moves)]).toEqual([seed, expect.closeTo(best, 9)]);
      if (best > 0.001 && best < 0.999) uncertain++;
    }
    expect(uncertain).toBeGreaterThan(1);
  });
});

const STRICT_HAND = { rules: "strict-hand", piles: 7 };
const HALF =
  "- / KD QD JH TS 9S 8H 7C 6C 5D 4C 3H / QH JC TC 9D 8C 7D 6D 5C 4H 3C 2C AH / 9C 8D 7H 6H 5H 4S 3D 2D AC / KS / QC JD TH 9H 8S 7S 6S 5S 4D 3S 2H AS / -; held TD QS AD";

test.each([
  [
    1,
    "KH QC JC TH 9S 8D 7S 6H 5H 4D 3C 2C AD / QS JH TS 9H 8H / KC QD JS TD 9D 8C 7H 6C 5C 4H 3D 2D AS / - / KD QH JD TC 9C 8S 7C 6D 5S 4S 3S 2H AC / -; drawn AH; held KS 2S 6S 4C",
    { rules: "hand", piles: 6 },
  ],
  [0.5, HALF, STRICT_HAND],
  [
    0.75,
    "KH QH JH TH 9H 8S 7H 6D 5S 4C 3S 2S AD / KD QS / KS QD JD TC 9D 8H 7S 6C 5D 4D 3H 2H AS / TS 9S 8D 7C 6H 5C 4H / TD 9C 8C 7D 6S 5H 4S 3D / - / -; drawn AC; held 3C 2C JS QC",
    STRICT_HAND,
  ],
])("an endgame that the expert misjudges has the chance %d, and each plan has its own", (chance, text, choice) => {
  const view = parsePosition(text, choice);
  const { options, ...advice } = advise(engine, view);
  const exactly = { chance, interval: [chance, chance], futures: 0, exact: true };
  expect([advice, winChance(engine, view)]).toMatchObject([exactly, exactly]);
  const [position, plain] = [{ ...view, stock: view.unseen }, plainSearch(52)];
  if (!view.rules.pileMoves)
    for (const option of options) expect(option.chance).toBeCloseTo(plain.afterPlan(position, option.moves), 9);
  expect(describeHint(fairHint(view))).toBe(`Played perfectly from here, the chance to win is ${chance * 100}%.`);
});

test("past its limit an endgame gives no answer, and a hint still comes", () => {
  const view = parsePosition(HALF, STRICT_HAND);
  expect([10, 10_000].map((limit) => new Endgame(view.rules, 52, limit).chance(view))).toEqual([null, 0.5]);
  expect(fairHint(view, { layouts: 0 })).not.toHaveProperty("chance");
});
