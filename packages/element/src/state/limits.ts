import { sumOverDeal } from "./ledger.ts";
import type { Play } from "./play.ts";
import { isWatched, type State } from "./state.ts";

/** How many undos or hints a game's deal still allows. Infinite where the page sets no limit. */
export function allowance(state: State, control: "undo" | "hint", play: Play | undefined = state.game?.play): number {
  const limit = state.attributes[control === "undo" ? "maxUndos" : "maxHints"];
  if (typeof limit !== "number" || isWatched(state)) return Number.POSITIVE_INFINITY;
  return Math.max(0, limit - (play ? sumOverDeal(state.profile, play, (entry) => entry[`${control}s`]) : 0));
}
