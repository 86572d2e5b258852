/** The numbers are those of a batch's `outcomes`. */
export enum Outcome {
  Lost,
  Won,
  Unknown,
}

/** The states searched for the current deal, which never pass the budget. */
export let states: i32 = 0;
export let budget: i32 = 0;

export function startBudget(limit: i32): void {
  states = 0;
  budget = limit;
}

/** Counts a state; false if the budget has no room for it. */
export function spendState(): bool {
  if (states >= budget) return false;
  states++;
  return true;
}

/** Counts some states; false if the budget has no room for them all, and then it is spent. */
export function spendStates(count: i32): bool {
  const hasRoom = count <= budget - states;
  states = hasRoom ? states + count : budget;
  return hasRoom;
}
