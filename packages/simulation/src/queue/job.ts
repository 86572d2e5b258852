import { InputError } from "@corner-suite/engine";
import { checkRange, parseBudget, parsePlayerName, parseSeed } from "@corner-suite/engine/argument-checks";
import { parseWhole } from "@corner-suite/engine/checks";
import { quote } from "@corner-suite/engine/errors";
import { parsePiles, parseRuleSetName } from "@corner-suite/engine/rule-sets";
import type { EngineName } from "@corner-suite/engine-wasm/engine-names";
import type { Deals } from "../planning/deals.ts";
import { parseEngineName } from "../planning/engines.ts";
import { MAX_SETTINGS } from "../planning/limits.ts";
import { parseListedDeal } from "../planning/run-spec.ts";
import type { Setting } from "../planning/setting.ts";
import { parseView } from "../planning/start-position.ts";
import type { Chunk } from "../running/chunk.ts";
import { largestChunk, rowsPerDealOf } from "../running/schedule.ts";
import { RELEASE } from "./names.ts";

/** What a submitting command puts in the queue. */
export interface ChunkJob {
  readonly release: string;
  /** The id of the peer that waits for the result. */
  readonly submitter: string;
  readonly engine: EngineName;
  readonly chunk: Chunk;
}

type Fields = Readonly<Record<string, unknown>>;

/** Builds a job anew from the fields that it may have, so that nothing else in the data reaches a thread. */
export function parseJob(data: unknown): ChunkJob {
  const { release, submitter, engine, chunk } = fieldsOf(data, "A job");
  if (release !== RELEASE)
    throw new InputError(
      "other-version",
      `The job is for version ${quote(release)}, and this worker is version ${RELEASE}.`,
    );
  if (typeof submitter !== "string" || !/^[0-9a-f]{24}$/.test(submitter))
    throw new InputError("bad-job", `${quote(submitter)} is not the id of a submitter.`);
  return { release, submitter, engine: parseEngineName(engine), chunk: parseChunk(fieldsOf(chunk, "A chunk")) };
}

function parseChunk({ start, deals, settings, wantsRows, wantsGames }: Fields): Chunk {
  if (!Array.isArray(settings))
    throw new InputError("bad-job", `A chunk's settings are a list, not ${quote(settings)}.`);
  whole(settings.length, "The number of settings", 1, MAX_SETTINGS);
  const work = { settings: settings.map(parseSetting), wantsRows: wantsRows === true, wantsGames: wantsGames === true };
  if (work.settings.some(({ position }) => position) && (Array.isArray(deals) || work.wantsGames))
    throw new InputError("bad-job", "The deals of a position are a range, and their games cannot be saved.");
  return {
    start: whole(start, "A chunk's start", 0, Number.MAX_SAFE_INTEGER),
    deals: parseDeals(deals, largestChunk(Array.isArray(deals), rowsPerDealOf(work))),
    ...work,
  };
}

function parseDeals(deals: unknown, most: number): Deals {
  const count = Array.isArray(deals) ? deals.length : fieldsOf(deals, "A range of deals").count;
  const checked = whole(count, "The number of deals in a chunk", 1, most);
  return Array.isArray(deals) ? deals.map(parseListedDeal) : checkRange((deals as Fields).from, checked);
}

function parseSetting(setting: unknown): Setting {
  const { rules, piles, player, budget, seed, position, losses } = fieldsOf(setting, "A setting");
  const game = { rules: parseRuleSetName(rules), piles: parsePiles(piles) };
  if (position !== undefined) parseView(position as string, game);
  return {
    ...game,
    player: parsePlayerName(player ?? null),
    budget: budget === null ? null : parseBudget(budget),
    seed: seed === null ? null : parseSeed(seed),
    ...(typeof position === "string" && { position }),
    ...(losses === true && { losses }),
  };
}

function fieldsOf(value: unknown, subject: string): Fields {
  if (typeof value === "object" && value !== null) return value as Fields;
  throw new InputError("bad-job", `${subject} is an object, not ${quote(value)}.`);
}

function whole(value: unknown, subject: string, min: number, max: number): number {
  return parseWhole(value, { code: "bad-job", subject, min, max });
}
