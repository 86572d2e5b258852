import { withRow } from "./profile.ts";
import { timeAfter } from "./recent.ts";
import { type State, tableOf } from "./state.ts";
import { kindOf } from "./statistics.ts";

/** Clears the statistics of the rules on the table. A game that is played on afterwards counts as a new one. */
export function resetStatistics(state: State): State {
  const { ledger, totals, resets } = state.profile;
  const { name, piles } = tableOf(state).rules;
  const last = [...ledger, ...totals, ...resets].reduce((latest, [, { time }]) => Math.max(latest, time), 0);
  return { ...state, profile: withRow(state.profile, "resets", kindOf(name, piles), { time: timeAfter(last) }) };
}
