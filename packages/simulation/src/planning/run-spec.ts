import { InputError, parseCards } from "@corner-suite/engine";
import { checkRange, parseBudget, parseSeed } from "@corner-suite/engine/argument-checks";
import { MAX_DEAL_NUMBER, parseDealNumber } from "@corner-suite/engine/deal";
import { DEFAULT_PILES, DEFAULT_RULE_SET, parsePiles, parseRuleSetName } from "@corner-suite/engine/rule-sets";
import type { EngineName } from "@corner-suite/engine-wasm/engine-names";
import type { SweepOptions } from "../options.ts";
import { findPlayer, type OwnPlayerSource } from "../own-player/source.ts";
import type { DealName, Deals } from "./deals.ts";
import { builtInRevision, parseEngineName } from "./engines.ts";
import { DEFAULT_DEALS, DEFAULT_FROM, MAX_SETTINGS, parseDealCount, parsePrecision } from "./limits.ts";
import { isSolver, type Setting } from "./setting.ts";
import { commonText, type TextOptions, withPositionText } from "./start-position.ts";

/** All that decides a run's results, checked and with its defaults filled in. */
export interface RunSpec {
  readonly engine: EngineName;
  /** With a precision, every deal that the run could go on to. */
  readonly deals: Deals;
  /** The file that a list of deals was read from, if any. */
  readonly dealFile: string | null;
  readonly precision: number | null;
  readonly settings: readonly Setting[];
  /** The revision of each setting's player. */
  readonly revisions: readonly string[];
  readonly ownPlayers: readonly OwnPlayerSource[];
}

export function parseRunSpec(given: SweepOptions, dealFile: string | null): RunSpec {
  const options = withPositionText(given);
  const engine = parseEngineName(options.engine ?? "wasm");
  const players = listOf<unknown>(options.player ?? "solver", "player").map(findPlayer);
  const ownPlayers = players.filter((player) => typeof player !== "string");
  if (ownPlayers.length > 0 && options.redis !== undefined) {
    throw new InputError(
      "own-player-is-local",
      `${ownPlayers[0].name} cannot play through Redis: workers never load or run what a job names. Run it on this machine.`,
    );
  }
  const settings = settingsOf(
    options,
    players.map((player) => (typeof player === "string" ? player : player.name)),
    ownPlayers,
  );
  return {
    engine,
    deals: dealsOf(options),
    dealFile,
    precision: options.precision === undefined ? null : parsePrecision(options.precision),
    settings,
    revisions: settings.map((setting) => revisionOf(setting, engine, ownPlayers)),
    ownPlayers,
  };
}

/** A fair player's losses are explained by the solver, whose revision then counts too. */
function revisionOf(setting: Setting, engine: EngineName, own: readonly OwnPlayerSource[]): string {
  const player = own.find(({ name }) => name === setting.player)?.revision ?? builtInRevision(engine, setting);
  if (!setting.losses || isSolver(setting)) return player;
  return `${player}+${builtInRevision(engine, { ...setting, player: "solver" })}`;
}

function settingsOf(options: TextOptions, players: readonly string[], own: readonly OwnPlayerSource[]): Setting[] {
  const budget = parseBudget(options.budget);
  const seed = parseSeed(options.seed);
  const ruleSets = distinct(listOf(options.rules ?? DEFAULT_RULE_SET, "rules").map(parseRuleSetName), "rules");
  const pileCounts = distinct(listOf(options.piles ?? DEFAULT_PILES, "piles").map(parsePiles), "piles");
  const count = ruleSets.length * pileCounts.length * distinct(players, "players").length;
  if (count > MAX_SETTINGS)
    throw new InputError("bad-sweep", `A sweep has up to ${MAX_SETTINGS} settings, not ${count}.`);
  const games = ruleSets.flatMap((rules) => pileCounts.map((piles) => ({ rules, piles })));
  const position = options.position === undefined ? undefined : commonText(options.position, games);
  return games.flatMap((game) =>
    players.map((player) => ({
      ...game,
      player,
      budget: player === "solver" || options.losses ? budget : null,
      seed: player === "random" || own.some(({ name }) => name === player) ? seed : null,
      ...(position && { position }),
      ...(options.losses && { losses: options.losses }),
    })),
  );
}

function listOf<T>(value: T | readonly T[], option: string): readonly T[] {
  const list = (Array.isArray(value) ? Array.from(value) : [value]) as readonly T[];
  if (list.length > 0) return list;
  throw new InputError("bad-sweep", `The list for "${option}" is empty. Give at least one, or leave it out.`);
}

function distinct<T>(list: readonly T[], noun: string): readonly T[] {
  const repeat = list.find((item, index) => list.indexOf(item) !== index);
  if (repeat === undefined) return list;
  throw new InputError("bad-sweep", `${repeat} is among the ${noun} twice. List each once.`);
}

function dealsOf({ from, deals, precision }: SweepOptions): Deals {
  if (precision !== undefined && deals !== undefined)
    throw new InputError("bad-range", "A precision picks the number of deals, so give either it or the deals.");
  if (!Array.isArray(deals)) {
    const first = parseDealNumber(from ?? DEFAULT_FROM);
    if (precision === undefined) return checkRange(first, parseDealCount(deals ?? DEFAULT_DEALS));
    return { from: first, count: Math.min(MAX_DEAL_NUMBER - first + 1, MAX_DEAL_NUMBER) };
  }
  if (from !== undefined) throw new InputError("bad-range", 'A list of deals takes no "from". Give one or the other.');
  if (deals.length === 0) throw new InputError("bad-range", "The list of deals is empty. Give at least one deal.");
  return Array.from(deals, parseListedDeal);
}

/** Checks one deal of a list. `index` is its place, for the error. */
export function parseListedDeal(deal: unknown, index: number): DealName {
  try {
    const isCards = Array.isArray(deal) || (typeof deal === "string" && !/^\d+$/.test(deal));
    return isCards ? parseCards(deal).join(" ") : parseDealNumber(deal);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(error.code, `Deal ${index + 1} of the list: ${error.message}`);
  }
}
