import { InputError } from "@corner-suite/engine";
import { wilsonInterval } from "@corner-suite/engine/interval";
import { count } from "@corner-suite/report/wording";
import { MILESTONES, type Milestone } from "../counting/setting-totals.ts";
import { dealsForHalfWidth } from "../counting/statistics.ts";
import type { Totals } from "../counting/totals.ts";
import { countOf, type Deals } from "./deals.ts";

/** How many deals to play up to. After a pilot there is another goal. */
export interface Goal {
  readonly deals: number;
  readonly isPilot: boolean;
}

const FIRST_PILOT = 1000;
const LONGEST_PILOT = 200_000;
const PILOT_SHARE = 0.05;
/** The pilot's rate is only an estimate, so plan for the worst rate within this many standard deviations of it. */
const CAUTION = 3;

/**
 * With a precision, the first thousand deals size a pilot, and the pilot sizes the run. Their deals count toward it.
 * Both end on a milestone, so the goal follows from the totals alone and a resumed run finds the same one.
 */
export function goalOf({ deals, precision }: { deals: Deals; precision?: number | undefined }, totals: Totals): Goal {
  if (precision === undefined) return { deals: countOf(deals), isPilot: false };
  const goal = goalForPrecision(precision, totals);
  if (goal.deals <= countOf(deals)) return goal;
  if (goal.deals === Number.POSITIVE_INFINITY) {
    const unknown = Math.max(...totals.settings.map((own) => own.unknown));
    throw new InputError(
      "precision-out-of-reach",
      `The pilot left ${count(unknown)} of ${count(totals.deals)} deals unknown, so no number of deals gives a precision of ${precision}. Raise the budget, or ask for less.`,
    );
  }
  throw new InputError(
    "bad-range",
    `This precision takes at least ${count(goal.deals)} deals, which would pass the last deal number. Start from a lower one.`,
  );
}

/** The goal is infinite if no number of deals will do. */
export function goalForPrecision(precision: number, totals: Totals): Goal {
  const neededAfter = (pilot: number): number =>
    Math.max(...totals.settings.map(({ milestones }) => dealsNeeded(milestones[MILESTONES.indexOf(pilot)], precision)));
  if (totals.deals < FIRST_PILOT) return { deals: FIRST_PILOT, isPilot: true };
  if (!Number.isFinite(neededAfter(FIRST_PILOT))) return { deals: Number.POSITIVE_INFINITY, isPilot: false };
  const wanted = Math.min(Math.max(FIRST_PILOT, neededAfter(FIRST_PILOT) * PILOT_SHARE), LONGEST_PILOT);
  const pilot = MILESTONES.findLast((deals) => deals <= wanted) ?? FIRST_PILOT;
  if (totals.deals < pilot) return { deals: pilot, isPilot: true };
  return { deals: Math.max(pilot, neededAfter(pilot)), isPilot: false };
}

function dealsNeeded({ deals, won, unknown }: Milestone, precision: number): number {
  // Unknown deals widen the interval by their share, however many deals are played.
  const halfWidth = precision - unknown / deals / 2;
  if (halfWidth <= 0) return Number.POSITIVE_INFINITY;
  const [low] = wilsonInterval(won, deals, CAUTION);
  const [, high] = wilsonInterval(won + unknown, deals, CAUTION);
  return dealsForHalfWidth(Math.min(Math.max(0.5, low), high), halfWidth);
}
