// A run written out as the flags of the command.
import { digestOf } from "../digest.ts";
import { flagOf } from "../options.ts";
import { isProgram } from "../own-player/source.ts";
import { isRange } from "./deals.ts";
import type { RunSpec } from "./run-spec.ts";
import { SETTING, type Setting } from "./setting.ts";
import { shellLine } from "./shell-line.ts";

/** By the option's name. The empty text is a switch that is on. One that the run does not use is absent, or null. */
export type Flags = Readonly<Record<string, string | null | undefined>>;

/** The flags that decide a run's results. */
export function flagsOf({ deals, precision, settings, engine }: RunSpec): Flags {
  const which = isRange(deals)
    ? { from: `${deals.from}`, ...(precision ? { precision: `${precision}` } : { deals: `${deals.count}` }) }
    : { file: `of ${deals.length} deals (fingerprint ${digestOf(deals)})` };
  return { ...which, ...settingFlags(settings), engine };
}

/** The command that plays the first `count` deals of a run again. Every default is spelled out, since those may change. */
export function repeatCommand(
  { engine, deals, dealFile, settings, ownPlayers }: RunSpec,
  count: number,
): string | null {
  const programs = ownPlayers.filter(isProgram);
  if ((!isRange(deals) && dealFile === undefined) || ownPlayers.some(({ canBeTyped }) => !canBeTyped)) return null;
  if (programs.some(({ name }) => name !== settings.at(-1)?.player)) return null;
  const words = wordsOf({
    ...(isRange(deals) ? { from: `${deals.from}`, deals: `${count}` } : { file: dealFile }),
    ...settingFlags(settings),
    player: settingFlags(settings.filter(({ player }) => player !== programs[0]?.name)).player,
    engine,
  });
  return shellLine(["corner-suite", "simulate", ...words, ...programs.flatMap(({ command }) => ["--", ...command])]);
}

export function wordsOf(flags: Flags): string[] {
  return Object.entries(flags).flatMap(([name, value]) =>
    typeof value === "string" ? [flagOf(name), value].filter(Boolean) : [],
  );
}

function settingFlags(settings: readonly Setting[]): Flags {
  const flags: Record<string, string> = {};
  for (const name of Object.keys(SETTING.entries) as (keyof Setting)[]) {
    const values = new Set(settings.flatMap((setting) => setting[name] ?? []));
    if (values.size > 0) flags[name] = values.has(true) ? "" : [...values].join();
  }
  return flags;
}
