import { KING } from "../cards.ts";
import { EMPTY, type Run, withCard } from "../layout/run.ts";
import type { Problem } from "./problem.ts";
import { State } from "./state.ts";

/** The ways to choose 0 to 4 out of four piles, as bits. */
const CHOICES = [[0], [1, 2, 4, 8], [3, 5, 6, 9, 10, 12], [7, 11, 13, 14], [15]];

/** A layout that is being built from the kings down, with the cards of `rank` to come next. */
interface Unfinished {
  readonly rank: number;
  /** The piles that are topped by the rank above, sorted. */
  readonly hosts: readonly Run[];
  /** The piles that no card to come can go on. */
  readonly closed: readonly Run[];
}

/** Every state that could follow this draw: the layouts of the cards so far with the drawn card on top of a pile. */
export function* statesAfterDraw(problem: Problem, draw: number): Generator<State, void> {
  const { rules } = problem;
  const counts = problem.counts[draw + 1];
  // By rank: the most cards that can rest on another, and the piles that the lower ranks need for the rest of theirs.
  const mostBuilt = [0];
  const pilesBelow = [0];
  for (let rank = 1; rank <= KING; rank++) {
    const staysBare = rank + 1 === problem.ranks[draw] ? 1 : 0;
    mostBuilt[rank] = Math.min(counts[rank], counts[rank + 1] - staysBare);
    pilesBelow[rank] = pilesBelow[rank - 1] + counts[rank - 1] - mostBuilt[rank - 1];
  }

  const state = new State(rules.piles);
  state.draws = draw + 1;
  const unfinished: Unfinished[] = [{ rank: KING, hosts: [], closed: [] }];
  for (let layout = unfinished.pop(); layout; layout = unfinished.pop()) {
    const { rank, hosts, closed } = layout;
    if (rank === 0) {
      yield state.setRuns([...closed, ...hosts]);
      continue;
    }
    const room = rules.piles - hosts.length - closed.length - pilesBelow[rank];
    for (let built = Math.max(0, counts[rank] - room); built <= mostBuilt[rank]; built++) {
      for (const chosen of CHOICES[built]) {
        if (isChoiceOf(hosts, chosen)) unfinished.push(extend(layout, chosen, counts[rank] - built));
      }
    }
  }
}

/** Among equal piles only the first ones are chosen, so that no layout is listed twice. */
function isChoiceOf(hosts: readonly Run[], chosen: number): boolean {
  if (chosen >> hosts.length !== 0) return false;
  for (let index = 1; index < hosts.length; index++) {
    if (hosts[index] === hosts[index - 1] && ((chosen >> (index - 1)) & 3) === 2) return false;
  }
  return true;
}

/** Builds on the chosen hosts, and starts new piles with the other cards of the rank. */
function extend({ rank, hosts, closed }: Unfinished, chosen: number, newPiles: number): Unfinished {
  const next = { rank: rank - 1, hosts: [] as Run[], closed: closed.slice() };
  for (let pile = 0; pile < newPiles; pile++) next.hosts.push(withCard(EMPTY, rank));
  for (let index = 0; index < hosts.length; index++) {
    if ((chosen >> index) & 1) next.hosts.push(withCard(hosts[index], rank));
    else next.closed.push(hosts[index]);
  }
  return next;
}
