import { englishOf, type Phrase } from "@corner-suite/analysis/phrases";
import type { Card } from "@corner-suite/engine";
import type { Message } from "./words.ts";

/** The phrases that analysis has chosen, in the element's language. */
export function explain(phrases: readonly Phrase[]): Message {
  return (words) =>
    phrases
      .map((phrase) => {
        const { key, values } = phrase;
        const named = values?.card ? { ...values, card: words.card(values.card as Card) } : values;
        return words.fill(key, englishOf(phrase), named);
      })
      .join(" ");
}
