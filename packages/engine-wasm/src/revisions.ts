import type { PlayerName, Rules } from "@corner-suite/engine";
import { playerRevision, REFERENCE_SOLVER, type SolverRevisions } from "@corner-suite/engine/revisions";
import type { EngineName } from "./engine-names.ts";

const WASM_SOLVER: SolverRevisions = { tableau: 3, held: 3 };

export function revisionOf(engine: EngineName, player: PlayerName, rules: Rules): number {
  return playerRevision(engine === "wasm" ? WASM_SOLVER : REFERENCE_SOLVER, player, rules);
}
