import { parseChoice } from "@corner-suite/engine/checks";

/** How far ahead a player who does not see the stock has to look to win a deal. */
export type Grade = "easy" | "medium" | "hard";

/** The grades, easiest first. */
export const GRADES: readonly Grade[] = ["easy", "medium", "hard"];

/** A deal that can be won, by its number. */
export interface GradedDeal {
  readonly deal: number;
  readonly grade: Grade;
}

export function parseGrade(value: unknown): Grade {
  return parseChoice(value, GRADES, "bad-grade", "a grade");
}
