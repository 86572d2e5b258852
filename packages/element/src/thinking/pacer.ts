import type { LitElement } from "lit";
import { step } from "../state/actions.ts";
import type { Store } from "../state/store.ts";

const MS_A_MOVE = { hint: 520, solution: 380, run: 170 };

/** Makes the moves of a line that is playing, one by one. */
export function paceLines(host: LitElement, store: Store): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const pace = (): void => {
    const { line } = store.state;
    clearTimeout(timer);
    if (line?.isPlaying && host.isConnected) timer = setTimeout(() => store.apply(step), MS_A_MOVE[line.kind]);
  };
  store.watch((state) => state.line, pace);
  host.addController({ hostConnected: pace, hostDisconnected: pace });
}
