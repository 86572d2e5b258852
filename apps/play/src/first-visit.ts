import type { CornerSuite } from "@corner-suite/element";
import { recall, remember } from "./choices.ts";

const KEY = "corner-suite-lessons-offered";

/** Offers the lessons once, to someone who has not played here. */
export async function greetNewcomer(game: CornerSuite): Promise<void> {
  await customElements.whenDefined("corner-suite");
  await game.ready;
  if (game.statistics.played > 0 || game.record?.moves.length !== 0) return;
  if (recall(KEY)) return;
  remember(KEY, "yes");
  game.offerLessons();
}
