import { parsePlayerName } from "@corner-suite/engine/argument-checks";
import { resolveRules } from "@corner-suite/engine/rule-sets";
import type { EngineName } from "@corner-suite/engine-wasm/engine-names";
import { revisionOf } from "@corner-suite/engine-wasm/revisions";
import { isSolver, type Setting } from "./setting.ts";

export function builtInRevision(engine: EngineName, setting: Pick<Setting, "player" | "rules">): string {
  return String(revisionOf(engine, parsePlayerName(setting.player), resolveRules(setting)));
}

/** The player's revision. Where the solver judges a fair player's games, its own follows: "2+3". */
export function settingRevision(engine: EngineName, setting: Setting, ownRevision: string | undefined): string {
  const player = ownRevision ?? builtInRevision(engine, setting);
  if (isSolver(setting) || setting.budget === null) return player;
  return `${player}+${builtInRevision(engine, { ...setting, player: "solver" })}`;
}
