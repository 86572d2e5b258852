import { isDeepStrictEqual } from "node:util";
import { InputError } from "@corner-suite/engine";
import { quote } from "@corner-suite/engine/errors";
import { digestOf } from "../digest.ts";
import type { PlayerContext } from "./types.ts";

export type Params = PlayerContext["params"];

const PARAM = /^([A-Za-z_][\w-]*)=(.*)$/s;
const NUMBER = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

/** Takes `./mine.js:depth=3:style=bold` apart. */
export function splitParams(text: string): { path: string; params: Params } {
  const parts = text.split(":");
  const end = parts.findLastIndex((part, index) => index === 0 || !PARAM.test(part)) + 1;
  const params = new Map<string, unknown>();
  for (const [, name, value] of parts.slice(end).map((part) => PARAM.exec(part) as RegExpExecArray)) {
    if (params.has(name)) throw new InputError("bad-player", `${quote(text)} gives ${name} twice. Give it once.`);
    params.set(name, parseValue(value));
  }
  return { path: parts.slice(0, end).join(":"), params: Object.fromEntries(params) };
}

function parseValue(text: string): unknown {
  if (text === "true" || text === "false") return text === "true";
  return NUMBER.test(text) && Number.isFinite(Number(text)) ? Number(text) : text;
}

/** Parameters go to threads and into a fingerprint, which only JSON does unchanged. */
export function checkParams(params: unknown): Params {
  try {
    const copy = JSON.parse(JSON.stringify(params));
    if (copy?.constructor === Object && isDeepStrictEqual(copy, { ...(params as Params) })) return copy;
  } catch {
    // Refused below.
  }
  throw new InputError("bad-player", "A player's params are an object of JSON values: text, numbers, flags and lists.");
}

/** What follows a player's name: the parameters as `--player` takes them, or if it cannot their fingerprint. */
export function paramsInWords(params: Params): { text: string; canBeTyped: boolean } {
  const text = Object.entries(params)
    .map(([name, value]) => `:${name}=${typeof value === "string" ? value.replaceAll(":", "") : JSON.stringify(value)}`)
    .join("");
  const canBeTyped = !/[,\s]/.test(text) && isDeepStrictEqual(splitParams(text).params, params);
  return { text: canBeTyped ? text : `:params=${digestOf(params).slice(0, 6)}`, canBeTyped };
}
