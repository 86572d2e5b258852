import { type Fields, fieldsOf, withDefaults } from "../json.ts";
import { attemptOf, enter } from "../state/ledger.ts";
import { storedPlay } from "../state/play.ts";
import { BLANK_ROWS, EMPTY_PROFILE } from "../state/profile.ts";
import type { Memory } from "../state/sharing.ts";

/**
 * Reads storage of version 1 or 2, whose statistics were totals. Those of two browsers have to add up and those of one
 * must not, so they are named after a game's random id.
 */
export function migrate(stored: Fields, games: readonly Fields[], browser = `${games[0]?.id}`): Memory {
  const { time } = withDefaults(stored, { time: 0 });
  const gameIds = games.flatMap(({ id, counted }) => (counted ? [id] : [])).join(" ");
  const settings = Object.entries(fieldsOf(stored.settings))
    .filter(([, value]) => typeof value !== "object")
    .map(([name, value]) => [name, { time, value: `${value}` }] as const);
  const totals = Object.entries(fieldsOf(stored.statistics)).map(
    ([kind, total]) =>
      [`${browser} ${kind}`, { ...withDefaults(total, BLANK_ROWS.totals), time, kind, gameIds }] as const,
  );
  const recent = games.map((game) => storedPlay({ ...game, gameId: game.id, uncounted: whyLeftOut(game) }));
  let profile = { ...EMPTY_PROFILE, settings: new Map(settings), totals: new Map(totals) } as Memory["profile"];
  for (const [index, play] of [...recent.entries()].reverse()) {
    const used = withDefaults(games[index], { hints: 0, undos: 0, isSpoiled: false });
    profile = enter(profile, play, { ...used, attempt: play.begun ? attemptOf(profile, play) : 0 });
  }
  return { profile, recent };
}

function whyLeftOut({ counts, counted, isSpoiled }: Fields): string | null {
  return counts !== false ? null : isSpoiled ? "solution" : counted ? "again" : "loaded";
}
