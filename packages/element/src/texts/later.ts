import { LATER_TEXTS } from "./later-texts.ts";
import type { Message, Values, Words } from "./words.ts";

export type LaterKey = keyof typeof LATER_TEXTS;

export function later(words: Words, key: LaterKey, values?: Values): string {
  return words.fill(key, LATER_TEXTS[key], values);
}

/** A fraction in whole points. Only none and all are given as 0 and 100. */
export function percent(words: Words, fraction: number): string {
  const points = Math.round(fraction * 100);
  return later(words, "percent", { points: fraction > 0 && fraction < 1 ? Math.min(99, Math.max(1, points)) : points });
}

export function laterMessage(key: LaterKey): Message {
  return (words) => later(words, key);
}
