import { html, type LitElement, type TemplateResult } from "lit";
import { amend } from "../state/session.ts";
import { gameOf, isPlaying, type State, setting } from "../state/state.ts";
import type { Store } from "../state/store.ts";
import { later } from "../texts/later.ts";
import type { Scene } from "../views/scene.ts";

const SECOND = 1000;

/** Runs the game's timer from its first move, while the game can be seen and no dialog or lesson is open. */
export function keepTime(host: LitElement, store: Store): void {
  let interval: ReturnType<typeof setInterval> | undefined;
  const restart = (): void => {
    clearInterval(interval);
    if (!host.isConnected || !timedGame(store.state)) return;
    let { elapsed } = gameOf(store.state).play;
    let last = performance.now();
    interval = setInterval(() => {
      const now = performance.now();
      // A longer gap is the device's sleep.
      if (!host.ownerDocument.hidden) elapsed += Math.min(now - last, 2 * SECOND);
      last = now;
      const id = timedGame(store.state);
      // Another tab may be timing the same game, so the two readings are compared, and not added.
      store.apply((state) => {
        if (timedGame(state) !== id) return state;
        elapsed = Math.max(elapsed, gameOf(state).play.elapsed);
        return elapsed > gameOf(state).play.elapsed ? amend(state, { elapsed: Math.round(elapsed) }) : state;
      });
    }, SECOND);
  };
  store.watch(timedGame, restart);
  host.addController({ hostConnected: restart, hostDisconnected: restart });
}

/** The id of the game whose timer is running. */
function timedGame(state: State): string | undefined {
  const isRunning =
    setting(state, "timer") && isPlaying(state) && !state.panel && !state.lesson && gameOf(state).play.begun;
  return isRunning ? gameOf(state).play.id : undefined;
}

export function timerView({ state, words }: Scene): TemplateResult | null {
  if (!setting(state, "timer")) return null;
  const time = clockFace(state.game?.play.elapsed ?? 0);
  return html`<span part="timer" class="timer" role="timer" aria-label=${later(words, "elapsed", { time })}>${time}</span>`;
}

/** `4:07`, or `1:04:07`. */
export function clockFace(milliseconds: number): string {
  const seconds = Math.max(0, Math.round(milliseconds / SECOND));
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60].slice(seconds < 3600 ? 1 : 0);
  return parts.map((part, index) => `${part}`.padStart(index > 0 ? 2 : 1, "0")).join(":");
}
