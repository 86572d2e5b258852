import type { PlayerName } from "./engine.ts";
import { heldCardsReturn, type Rules } from "./rule-sets.ts";

/** A solver and the expert each have one method for the rules where held cards return, and one for the rest. */
export type SolverRevisions = Readonly<Record<"tableau" | "held", number>>;

// Raise a number when a change alters what a batch returns: states, undecided deals, or the expert's play.
export const REFERENCE_SOLVER: SolverRevisions = { tableau: 1, held: 1 };
const EXPERT: SolverRevisions = { tableau: 2, held: 3 };

/** Two runs of the same settings give the same results if their revisions are equal. */
export function playerRevision(solver: SolverRevisions, player: PlayerName, rules: Rules): number {
  const kind = heldCardsReturn(rules) ? "held" : "tableau";
  if (player === "solver") return solver[kind];
  // The play of the other players never changes, and without pile moves the expert plays as greedy.
  return player === "expert" && rules.pileMoves ? EXPERT[kind] : 1;
}
