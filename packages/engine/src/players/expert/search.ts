import { KING } from "../../cards.ts";
import { afterCarry, type Carry, exchanges, firstJoin } from "../../layout/carry.ts";
import { countSpaces, type Layout, pileFor, withRank } from "../../layout/layout.ts";
import type { RankCounts } from "../../layout/rank-counts.ts";
import { Appraiser, chanceOf, type Weights } from "./network.ts";

/** With more spaces than this, nearly any run still moves after the next card, so looking ahead is wasted. */
const TIGHT_SPACES = 3;
const RIVALS = 3;

/** A layout, its value, and the carries that lead to it. */
interface Candidate {
  readonly layout: Layout;
  readonly value: number;
  readonly carries: readonly Carry[];
}

/** Frees every space that can be freed, then makes the best exchange for as long as one raises the value. */
export function climb(start: Layout, appraiser: Appraiser): Candidate {
  const carries: Carry[] = [];
  let layout = start;
  for (let join = firstJoin(layout); join; join = firstJoin(layout)) {
    layout = afterCarry(layout, join);
    carries.push(join);
  }
  let value = appraiser.value(layout);
  for (;;) {
    let best: Carry | undefined;
    for (const carry of exchanges(layout)) {
      const next = appraiser.value(afterCarry(layout, carry));
      if (next <= value) continue;
      value = next;
      best = carry;
    }
    if (!best) return { layout, value, carries };
    layout = afterCarry(layout, best);
    carries.push(best);
  }
}

/** The carries to the layout from which to draw: the top of the climb, or a rival that meets the next card better. */
export function bestCarries(start: Layout, toCome: RankCounts, weights: Weights): readonly Carry[] {
  const appraiser = new Appraiser(weights, toCome);
  const top = climb(start, appraiser);
  const rivals = countSpaces(top.layout) > TIGHT_SPACES ? [] : rivalsOf(top, appraiser);
  if (rivals.length === 0) return top.carries;
  const candidates = [top, ...rivals];
  const chances = chancesAfterDraw(candidates, toCome, weights);
  return candidates[chances.indexOf(Math.max(...chances))].carries;
}

/** The best candidates that go one exchange further. */
function rivalsOf(candidate: Candidate, appraiser: Appraiser): Candidate[] {
  return exchanges(candidate.layout)
    .map((carry) => {
      const layout = afterCarry(candidate.layout, carry);
      return { layout, value: appraiser.value(layout), carries: [...candidate.carries, carry] };
    })
    .sort((a, b) => b.value - a.value)
    .slice(0, RIVALS);
}

/** For each candidate, the sum over the cards to come of the chance of winning once that card is drawn and dealt with. */
function chancesAfterDraw(candidates: readonly Candidate[], toCome: RankCounts, weights: Weights): number[] {
  const chances = candidates.map(() => 0);
  for (let rank = 1; rank <= KING; rank++) {
    // Exchanges keep the set of top ranks, so a card fits all the candidates or none.
    if (toCome[rank] === 0 || pileFor(candidates[0].layout, rank) < 0) continue;
    const appraiser = new Appraiser(weights, toCome.with(rank, toCome[rank] - 1));
    for (const [index, { layout }] of candidates.entries()) {
      chances[index] += toCome[rank] * chanceOf(climb(withRank(layout, rank), appraiser).value);
    }
  }
  return chances;
}
