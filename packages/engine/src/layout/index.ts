export { afterCarry, exchanges, firstJoin, movesOfCarry, shortestCarry } from "./carry.ts";
export {
  afterShift,
  countMisfits,
  countSpaces,
  type Layout,
  layoutOf,
  OFF_TABLE,
  pileFor,
  type Shift,
  sortedLayout,
} from "./layout.ts";
export { keyOf, LayoutSearch, type Reached } from "./layout-search.ts";
export { countRanks, fewestPiles } from "./rank-counts.ts";
export { baseOf, EMPTY, lengthOf, type Run, runOf, takes, topOf, withCard, withoutTop } from "./run.ts";
export { meet, pathTo, Traversal } from "./traversal.ts";
export { Turn } from "./turn.ts";
