import { html, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Store } from "../state/store.ts";
import type { Message, Words } from "../texts/words.ts";

/** Gives the view of the live region, which has the last few sentences since the frame before. */
export function announcer(store: Store): (words: Words) => TemplateResult {
  let shown: readonly Message[] = [];
  const waiting: Message[] = [];
  store.listen(({ spoken }) => waiting.push(...spoken));
  return (words) => {
    // A burst of moves cannot all be read out. Keyed, so that the same words are read again.
    if (waiting.length > 0) shown = waiting.splice(0).slice(-3);
    const sentences = html`<p>${shown.map((text) => text(words)).join(" ")}</p>`;
    return html`<div class="spoken" role="status">${keyed(shown, sentences)}</div>`;
  };
}
