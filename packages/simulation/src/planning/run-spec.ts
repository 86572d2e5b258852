import { formatPosition, InputError, type View } from "@corner-suite/engine";
import { checkRange } from "@corner-suite/engine/argument-checks";
import { MAX_DEAL_NUMBER } from "@corner-suite/engine/deal";
import { checkView } from "@corner-suite/engine/position-checks";
import { FINDINGS } from "../findings/findings.ts";
import {
  type CheckedOptions,
  givenOptions,
  parseOptions,
  RUN_OPTIONS,
  SWEPT_OPTIONS,
  type SweepOptions,
} from "../options.ts";
import { findPlayer, type OwnPlayerSource } from "../own-player/source.ts";
import type { ObjectOf } from "../shapes.ts";
import { countOf, type Deals, withoutRepeats } from "./deals.ts";
import { MAX_SETTINGS } from "./limits.ts";
import { settingRevision } from "./revisions.ts";
import { FINDING_NAMES, isSolver, type Setting, startingView } from "./setting.ts";

/** A run's options, checked and with their defaults filled in, and what follows from them. */
export interface RunSpec extends Omit<CheckedOptions, "deals"> {
  /** With a precision, every deal that the run could go on to. */
  readonly deals: Deals;
  /** How many deals of a list were dropped as repeats. */
  readonly repeats: number;
  /** The file that a list of deals was read from, if any. */
  readonly dealFile: string | undefined;
  readonly settings: readonly Setting[];
  /** One for each setting. */
  readonly revisions: readonly string[];
  readonly ownPlayers: readonly OwnPlayerSource[];
}

type Swept = ObjectOf<typeof SWEPT_OPTIONS>;
type Game = Pick<Setting, "rules" | "piles">;

export function parseRunSpec(typed: SweepOptions | undefined, dealFile?: string): RunSpec {
  const given = givenOptions(typed, { ...RUN_OPTIONS, ...SWEPT_OPTIONS });
  const { moves } = (typed ?? {}) as { moves?: unknown };
  if (Array.isArray(moves) && moves.length > 0)
    throw new InputError("unknown-field", 'A simulation has no "moves". To start after some, give it a "position".');
  checkConflicts(given);
  const options = parseOptions(given, RUN_OPTIONS);
  const players = valuesOf("player", given.player).map(findPlayer);
  const ownPlayers = players.filter((player) => typeof player !== "string");
  if (ownPlayers.length > 0 && options.redis !== undefined) {
    throw new InputError(
      "own-player-is-local",
      `${ownPlayers[0].name} cannot play through Redis: workers never load or run what a job names. Run it on this machine.`,
    );
  }
  const settings = settingsOf(options, gamesOf(given), players);
  const revisions = settings.map((setting) =>
    settingRevision(options.engine, setting, ownPlayers.find(({ name }) => name === setting.player)?.revision),
  );
  const deals = dealsOf(options);
  const repeats = typeof options.deals === "number" ? 0 : options.deals.length - countOf(deals);
  return { ...options, deals, repeats, dealFile, settings, revisions, ownPlayers };
}

function checkConflicts({ from, deals, precision, position, saveGames }: SweepOptions): void {
  if (precision !== undefined && deals !== undefined)
    throw new InputError("bad-range", "A precision picks the number of deals, so give either it or the deals.");
  if (Array.isArray(deals) && from !== undefined)
    throw new InputError("bad-range", 'A list of deals takes no "from". Give one or the other.');
  if (Array.isArray(deals) && position !== undefined)
    throw new InputError("bad-range", "The deals of a position are a range of numbers, not a list or a file.");
  if (saveGames !== undefined && position !== undefined)
    throw new InputError(
      "bad-position",
      "A saved game starts at a deal's first card, so a position's cannot be saved.",
    );
}

function dealsOf({ from, deals, precision }: CheckedOptions): Deals {
  if (precision !== undefined) return { from, count: Math.min(MAX_DEAL_NUMBER - from + 1, MAX_DEAL_NUMBER) };
  return typeof deals === "number" ? checkRange(from, deals) : withoutRepeats(deals);
}

function gamesOf({ rules, piles, position }: SweepOptions): Game[] {
  const own = position === undefined || typeof position === "string" ? undefined : checkView(position).rules;
  const pileCounts = distinct(valuesOf("piles", piles ?? own?.piles), "piles");
  return distinct(valuesOf("rules", rules ?? own?.name), "rules").flatMap((name) =>
    pileCounts.map((count) => ({ rules: name, piles: count })),
  );
}

function settingsOf(
  options: CheckedOptions,
  games: readonly Game[],
  players: readonly (string | OwnPlayerSource)[],
): Setting[] {
  const names = players.map((player) => (typeof player === "string" ? player : player.name));
  const count = games.length * distinct(names, "players").length;
  if (count > MAX_SETTINGS)
    throw new InputError("bad-sweep", `A sweep has up to ${MAX_SETTINGS} settings, not ${count}.`);
  const position = options.position === undefined ? undefined : commonText(options.position, games);
  const wanted = FINDING_NAMES.filter((name) => options[name]);
  const settings = games.flatMap((game) =>
    names.map((player, index) => {
      const findings = wanted.filter((name) => FINDINGS[name].concerns?.({ player }, options) ?? true);
      return {
        ...game,
        player,
        budget: isSolver({ player }) || findings.length > 0 ? options.budget : null,
        seed: player === "random" || typeof players[index] !== "string" ? options.seed : null,
        ...(position && { position }),
        ...Object.fromEntries(findings.map((name) => [name, true])),
      };
    }),
  );
  for (const name of wanted) FINDINGS[name].checkRun?.(settings);
  return settings;
}

/** The one text for a position under every game of a sweep. */
function commonText(given: string | View, games: readonly Game[]): string {
  const position = typeof given === "string" ? given : formatPosition(given);
  const views = games.flatMap((game) => startingView({ ...game, position }) ?? []);
  // Under some of the rules a drawn card may be held at once. The text that still has it drawn suits them all.
  return formatPosition(views.find(({ drawn }) => drawn !== null) ?? views[0]);
}

/** The values that a sweep has for one option. */
function valuesOf<Name extends keyof Swept>(name: Name, given: unknown): Swept[Name][] {
  const list = Array.isArray(given) ? Array.from(given, (value) => value ?? null) : [given];
  if (list.length > 0) return list.map((value) => parseOptions({ [name]: value }, SWEPT_OPTIONS)[name]);
  throw new InputError("bad-sweep", `The list for "${name}" is empty. Give at least one, or leave it out.`);
}

function distinct<T>(list: readonly T[], noun: string): readonly T[] {
  const repeat = list.find((item, index) => list.indexOf(item) !== index);
  if (repeat === undefined) return list;
  throw new InputError("bad-sweep", `${repeat} is among the ${noun} twice. List each once.`);
}
