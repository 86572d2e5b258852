// The most cards that any play can place, and whether a fair player placed them.
import { InputError } from "@corner-suite/engine";
import { hasBestScore, resolveRules } from "@corner-suite/engine/rule-sets";
import { isSolver } from "../planning/setting.ts";
import { type Finding, NONE } from "./finding.ts";

interface BestCounts {
  /** The sum of the best scores that are known. */
  readonly cards: number;
  readonly known: number;
  readonly unknown: number;
  readonly reached: number;
}

export const best: Finding<Int8Array, BestCounts> = {
  checkRun(settings): void {
    const other = settings.find((setting) => !hasBestScore(resolveRules(setting)));
    if (other) throw new InputError("bad-rules", `--best is for the standard and strict rules, not ${other.rules}.`);
  },
  extrasFor: (setting) => ({ best: isSolver(setting) }),
  find: (_, solved) => new Int8Array(solved().scores).map((score) => score || NONE),
  columns: { best_score: (values) => ({ values }) },
  zero: { cards: 0, known: 0, unknown: 0, reached: 0 },
  count(bests, { batch: { scores } }): BestCounts {
    let [cards, known, reached] = [0, 0, 0];
    for (let i = 0; i < bests.length; i++) {
      if (bests[i] === NONE) continue;
      cards += bests[i];
      known++;
      if (scores[i] === bests[i]) reached++;
    }
    return { cards, known, unknown: bests.length - known, reached };
  },
  fieldsOf: ({ cards, known, unknown, reached }, setting) => ({
    meanBestScore: known === 0 ? null : cards / known,
    unknownBest: unknown,
    ...(!isSolver(setting) && { reachedBest: reached }),
  }),
};
