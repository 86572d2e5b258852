import type { LitElement } from "lit";
import { step } from "../state/actions.ts";
import { PACES } from "../state/settings.ts";
import { speedOf } from "../state/state.ts";
import type { Store } from "../state/store.ts";

const MS_A_MOVE = { hint: 520, solution: 380, run: 170 };
/** A line is there to be followed, even where the cards jump. */
const QUICKEST_PACE = 0.25;

/** Makes the moves of a line that is playing, one by one. */
export function paceLines(host: LitElement, store: Store): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const pace = (): void => {
    const { line } = store.state;
    clearTimeout(timer);
    const kind = line?.isCarrying ? "run" : line?.isPlaying && line.kind;
    if (!kind || !host.isConnected) return;
    const delay = MS_A_MOVE[kind] * Math.max(QUICKEST_PACE, PACES[speedOf(store.state)]);
    timer = setTimeout(() => store.apply(step), delay);
  };
  store.watch((state) => state.line, pace);
  host.addController({ hostConnected: pace, hostDisconnected: pace });
}
