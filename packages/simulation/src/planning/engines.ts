import { parsePlayerName } from "@corner-suite/engine/argument-checks";
import { parseChoice } from "@corner-suite/engine/checks";
import { resolveRules } from "@corner-suite/engine/rule-sets";
import { ENGINE_NAMES, type EngineName } from "@corner-suite/engine-wasm/engine-names";
import { revisionOf } from "@corner-suite/engine-wasm/revisions";
import type { Setting } from "./setting.ts";

export function parseEngineName(value: unknown): EngineName {
  return parseChoice(value, ENGINE_NAMES, "bad-engine", "an engine");
}

export function builtInRevision(engine: EngineName, setting: Pick<Setting, "player" | "rules">): string {
  return String(revisionOf(engine, parsePlayerName(setting.player), resolveRules(setting)));
}
