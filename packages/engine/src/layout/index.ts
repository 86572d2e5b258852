export { shortestCarry } from "./carry.ts";
export { countMisfits, countSpaces, type Layout, layoutOf, OFF_TABLE, pileFor } from "./layout.ts";
export { keyOf, LayoutSearch, type Reached } from "./layout-search.ts";
export { baseOf, EMPTY, lengthOf, type Run, runOf, takes, withCard, withoutTop } from "./run.ts";
export { meet, pathTo, Traversal } from "./traversal.ts";
export { Turn } from "./turn.ts";
