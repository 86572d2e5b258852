import type { Phrase } from "@corner-suite/analysis/phrases";
import type { Card } from "@corner-suite/engine";
import { later } from "./later.ts";
import type { Message } from "./words.ts";

/** The phrases that analysis has chosen, in the element's language. */
export function explain(phrases: readonly Phrase[]): Message {
  return (words) =>
    phrases
      .map(({ key, values }) =>
        later(words, key, values?.card ? { ...values, card: words.card(values.card as Card) } : values),
      )
      .join(" ");
}
