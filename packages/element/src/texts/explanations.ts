import { englishOf, type Phrase } from "@corner-suite/analysis/phrases";
import type { Message } from "./words.ts";

/** The phrases that analysis has chosen, in the element's language. */
export function explain(phrases: readonly Phrase[]): Message {
  return (words) => phrases.map((phrase) => words.fill(phrase.key, englishOf(phrase), phrase.values)).join(" ");
}
