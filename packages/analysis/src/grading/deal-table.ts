import { parseWhole } from "@corner-suite/engine/checks";
import { checkRuleChoice, type RuleChoice, type Rules } from "@corner-suite/engine/rule-sets";
import { dayNumber } from "./calendar.ts";
import { DEAL_GAPS } from "./deal-gaps.ts";
import { type Grade, type GradedDeal, parseGrade } from "./grades.ts";

const TABLE_PILES = 9;
const INDEX_RANGE = { code: "bad-index", subject: "An index", min: 0, max: Number.MAX_SAFE_INTEGER };
const WEEK: readonly Grade[] = ["easy", "easy", "easy", "medium", "medium", "medium", "hard"];

/** Whether the table serves these rules: `standard` with nine piles, and `aside`, whose wins are the same. */
export function hasDealTable(choice: RuleChoice = {}): boolean {
  return isInTable(checkRuleChoice(choice));
}

export function isInTable({ name, piles }: Rules): boolean {
  return piles === TABLE_PILES && (name === "standard" || name === "aside");
}

/** A deal of this grade from the table, at once. `index` is any whole number, and wraps round. */
export function tableDeal(grade: Grade, index: number): GradedDeal {
  const gaps = DEAL_GAPS[parseGrade(grade)].split(/(?=[A-Z])/);
  const upToIt = gaps.slice(0, (parseWhole(index, INDEX_RANGE) % gaps.length) + 1);
  return { deal: upToIt.reduce((sum, gap) => sum + gapOf(gap), 0), grade };
}

function gapOf(word: string): number {
  return [...word].reduce((gap, letter) => gap * 26 + Number.parseInt(letter, 36) - 10, 0);
}

/** The deal of a date such as `2026-12-25`, from the table: easy from Monday, medium from Thursday, hard on Sunday. */
export function tableDailyDeal(date: string): GradedDeal {
  const day = dayNumber(date);
  const weekday = day % WEEK.length;
  const grade = WEEK[weekday];
  const daysOfGrade = WEEK.filter((other) => other === grade).length;
  return tableDeal(grade, Math.floor(day / WEEK.length) * daysOfGrade + weekday - WEEK.indexOf(grade));
}
