import { isRange } from "./deals.ts";
import type { RunSpec } from "./run-spec.ts";
import type { Setting } from "./setting.ts";

/** The command that plays the first `deals` deals of a run again. Every default is spelled out, since those may change. */
export function repeatCommand(
  { engine, deals: source, dealFile, settings, ownPlayers }: RunSpec,
  deals: number,
): string | null {
  if ((!isRange(source) && dealFile === null) || ownPlayers.some(({ isFile }) => !isFile)) return null;
  const flags = {
    ...(isRange(source) ? { from: source.from, deals } : { file: dealFile }),
    ...settingFlags(settings),
    engine,
  };
  const words = Object.entries(flags).flatMap(([flag, value]) =>
    value === null ? [] : [`--${flag}`, shellWord(`${value}`)],
  );
  return ["corner-suite simulate", ...words].join(" ");
}

/** The value of each flag that gives these settings; null for a flag that none of them uses. */
export function settingFlags(settings: readonly Setting[]): Record<keyof Setting, string | null> {
  const values = (name: keyof Setting): string | null =>
    [...new Set(settings.flatMap((setting) => setting[name] ?? []))].join() || null;
  return {
    rules: values("rules"),
    piles: values("piles"),
    player: values("player"),
    budget: values("budget"),
    seed: values("seed"),
  };
}

function shellWord(text: string): string {
  return /^[\w@+:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
