// With a waste or a hand the expert fills its spaces before it draws, so that a card that builds nowhere is held.
// Any measure of a layout would take those moves back, so a table that is being filled is known by where it came from.
import { rankOf, type View } from "@corner-suite/engine";
import { firstJoin, keyOf, layoutOf, type Run, runOf, Turn } from "@corner-suite/engine/layout";
import { expertFills } from "@corner-suite/engine/players/expert";
import { fits } from "@corner-suite/engine/table";
import { type Measure, stepsBelow } from "./plan.ts";

const MOST_FILLS = 4;

/** Follows a plan as far as a table that only needs filling, if there is one on its way, and fills that. */
export function withFills(start: View, tidying: Turn, measure: Measure): Turn {
  const plan = new Turn(start);
  for (let made = 0; ; made++) {
    const fills = plan.view.drawn === null ? fillsLeft(plan.view, measure) : null;
    for (const run of fills ?? []) plan.shift(layoutOf(plan.view).indexOf(run), plan.spaces()[0]);
    if (fills || made === tidying.moves.length) return plan;
    plan.play(tidying.moves[made]);
  }
}

/** If this is a tidy table with some of its fills made, the piles that are still to give a card; else null. */
function fillsLeft(view: View, measure: Measure): Run[] | null {
  let fewest: Run[] | null = null;
  for (const origin of unfilled(view)) {
    const { runs, keys } = fillsOf(origin);
    const made = keys.indexOf(keyOfView(view));
    if (made < 0 || runs.length === 0 || runs.length > MOST_FILLS) continue;
    const left = runs.slice(made);
    if ((!fewest || left.length < fewest.length) && isTidy(origin, measure)) fewest = left;
  }
  return fewest;
}

/** The tables with nothing to join that putting lone cards back leads to. */
function unfilled(start: View): View[] {
  const found = new Map([[keyOfView(start), { view: start, undone: 0 }]]);
  for (const { view, undone } of found.values()) {
    for (const [from, [card, ...more]] of view.piles.entries()) {
      if (!card || more.length > 0 || undone === MOST_FILLS) continue;
      for (const [to, pile] of view.piles.entries()) {
        if (pile.length === 0 || !fits(card, pile)) continue;
        const back = new Turn(view);
        back.shift(from, to);
        if (!found.has(keyOfView(back.view))) found.set(keyOfView(back.view), { view: back.view, undone: undone + 1 });
      }
    }
  }
  return [...found.values()].map(({ view }) => view).filter((view) => !firstJoin(layoutOf(view)));
}

/** The pile of each fill, and the key before and after each. The piles are sorted, so that their order does not count. */
function fillsOf(view: View): { runs: Run[]; keys: number[] } {
  const turn = new Turn({ ...view, piles: view.piles.toSorted((a, b) => runOf(a) - runOf(b)) });
  const keys = [keyOfView(view)];
  const runs = expertFills(turn.view).map((from) => {
    const run = runOf(turn.view.piles[from]);
    turn.shift(from, turn.spaces()[0]);
    keys.push(keyOfView(turn.view));
    return run;
  });
  return { runs, keys };
}

function isTidy(view: View, measure: Measure): boolean {
  const cost = measure.costOf({ layout: layoutOf(view), held: view.held.map(rankOf) });
  return stepsBelow(view, measure, cost, "together").length === 0;
}

function keyOfView(view: View): number {
  return keyOf(layoutOf(view));
}
