import { wholePercent } from "@corner-suite/analysis/phrases";
import { LATER_TEXTS, type LaterKey } from "./later-texts.ts";
import type { Message, Values, Words } from "./words.ts";

export function later(words: Words, key: LaterKey, values?: Values): string {
  return words.fill(key, LATER_TEXTS[key], values);
}

export function percent(words: Words, fraction: number): string {
  return later(words, "percent", { points: wholePercent(fraction) });
}

export function laterMessage(key: LaterKey): Message {
  return (words) => later(words, key);
}
