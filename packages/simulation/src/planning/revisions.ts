// A setting's revision is its player's: "2". Where the solver judges a fair player's games, the solver's follows: "2+3".
// Where the solver changed during a run, each of its revisions is listed: "2,3" or "2+2,3".
import { parsePlayerName } from "@corner-suite/engine/argument-checks";
import { resolveRules } from "@corner-suite/engine/rule-sets";
import type { EngineName } from "@corner-suite/engine-wasm/engine-names";
import { revisionOf } from "@corner-suite/engine-wasm/revisions";
import { isSolver, type Setting } from "./setting.ts";

export function builtInRevision(engine: EngineName, setting: Pick<Setting, "player" | "rules">): string {
  return String(revisionOf(engine, parsePlayerName(setting.player), resolveRules(setting)));
}

export function settingRevision(engine: EngineName, setting: Setting, ownRevision: string | undefined): string {
  const player = ownRevision ?? builtInRevision(engine, setting);
  if (isSolver(setting) || setting.budget === null) return player;
  return `${player}+${builtInRevision(engine, { ...setting, player: "solver" })}`;
}

interface Revised {
  readonly settings: readonly Setting[];
  readonly revisions: readonly string[];
}

/** A fair player that now plays other games than under these revisions. A verdict is the same whichever solver finds it. */
export function changedPlayer({ settings, revisions }: Revised, saved: readonly string[]): string | undefined {
  const ownPart = (revision: string): string => revision.split("+")[0];
  return settings.find((setting, i) => !isSolver(setting) && ownPart(saved[i]) !== ownPart(revisions[i]))?.player;
}

/** Whether a saved run's player has changed, so that the run cannot go on. */
export function isOutdated(run: Revised, saved: Pick<Revised, "revisions">): boolean {
  return changedPlayer(run, saved.revisions) !== undefined;
}

/** The revisions of a saved run once this one has added to it. */
export function revisionsAfter(saved: readonly string[], { revisions }: Revised): string[] {
  const latest = (revision: string): string | undefined => revision.split(/[+,]/).at(-1);
  return saved.map((old, i) => (latest(old) === latest(revisions[i]) ? old : `${old},${latest(revisions[i])}`));
}

export function isMixed(revision: string): boolean {
  return revision.includes(",");
}
