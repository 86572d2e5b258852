import { isProgram } from "../own-player/source.ts";
import { isRange } from "./deals.ts";
import type { RunSpec } from "./run-spec.ts";
import type { Setting } from "./setting.ts";
import { shellLine } from "./shell-line.ts";

/** Flags by name. Null stands for one that the run does not use, and the empty text for a switch that is on. */
export type Flags = Readonly<Record<string, string | null>>;

/** The command that plays the first `deals` deals of a run again. Every default is spelled out, since those may change. */
export function repeatCommand(
  { engine, deals: source, dealFile, settings, ownPlayers }: RunSpec,
  deals: number,
): string | null {
  const programs = ownPlayers.filter(isProgram);
  if ((!isRange(source) && dealFile === null) || ownPlayers.some(({ canBeTyped }) => !canBeTyped)) return null;
  if (programs.some(({ name }) => name !== settings.at(-1)?.player)) return null;
  const flags = {
    ...(isRange(source) ? { from: `${source.from}`, deals: `${deals}` } : { file: dealFile }),
    ...settingFlags(settings),
    player: settingFlags(settings.filter(({ player }) => player !== programs[0]?.name)).player,
    engine,
  };
  const words = Object.entries(flags).flatMap(([flag, value]) => wordsOfFlag(flag, value));
  return shellLine(["corner-suite", "simulate", ...words, ...programs.flatMap(({ command }) => ["--", ...command])]);
}

export function wordsOfFlag(flag: string, value: Flags[string] | undefined): string[] {
  if (value === null || value === undefined) return [];
  return value === "" ? [`--${flag}`] : [`--${flag}`, value];
}

/** The flags that give these settings. A run in Redis is found by them, so those added since 1.0 appear only when used. */
export function settingFlags(settings: readonly Setting[]): Flags {
  const values = (name: keyof Setting): string | null =>
    [...new Set(settings.flatMap((setting) => setting[name] ?? []))].join() || null;
  return {
    rules: values("rules"),
    piles: values("piles"),
    player: values("player"),
    budget: values("budget"),
    seed: values("seed"),
    ...(values("position") && { position: values("position") }),
    ...(values("losses") && { losses: "" }),
  };
}
