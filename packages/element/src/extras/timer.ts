import { html, type LitElement, type TemplateResult } from "lit";
import { elapsedOf } from "../state/clock.ts";
import { setting } from "../state/state.ts";
import type { Store } from "../state/store.ts";
import { clockFace } from "../texts/clock-face.ts";
import { later } from "../texts/later.ts";
import type { Scene } from "../views/scene.ts";

const SECOND = 1000;

/** Draws the timer again as each second turns. */
export function tickTimer(host: LitElement, store: Store): void {
  let timeout: ReturnType<typeof setTimeout> | undefined;
  host.addController({
    hostUpdated() {
      const { state } = store;
      clearTimeout(timeout);
      if (state.clock && setting(state, "timer"))
        timeout = setTimeout(() => host.requestUpdate(), SECOND - (elapsedOf(state) % SECOND));
    },
  });
}

export function timerView({ state, words }: Scene): TemplateResult | null {
  if (!setting(state, "timer")) return null;
  const time = clockFace(elapsedOf(state));
  return html`<span part="timer" class="timer" role="timer" aria-label=${later(words, "elapsed", { time })}>${time}</span>`;
}
