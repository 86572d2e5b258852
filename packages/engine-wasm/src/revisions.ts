import type { PlayerName, Rules } from "@corner-suite/engine";
import { heldCardsReturn } from "@corner-suite/engine/rule-sets";
import type { EngineName } from "./engine-names.ts";

// Raise a number when a change alters what a batch returns: states, undecided deals, or the expert's play.
const SOLVERS: Readonly<Record<EngineName, { tableau: number; held: number }>> = {
  wasm: { tableau: 1, held: 1 },
  reference: { tableau: 1, held: 1 },
};
const EXPERT = 1;

/** Two runs of the same settings give the same results if their revisions are equal. */
export function revisionOf(engine: EngineName, player: PlayerName, rules: Rules): number {
  if (player === "solver") return SOLVERS[engine][heldCardsReturn(rules) ? "held" : "tableau"];
  // The play of the other players never changes.
  return player === "expert" ? EXPERT : 1;
}
