import type { CornerSuite } from "@corner-suite/element";

const KEY = "corner-suite-lessons-offered";

/** Offers the lessons once, to someone who has not played here. */
export async function greetNewcomer(game: CornerSuite): Promise<void> {
  await customElements.whenDefined("corner-suite");
  await game.ready;
  if (game.statistics.played > 0 || game.record?.moves.length !== 0) return;
  try {
    if (localStorage.getItem(KEY)) return;
    localStorage.setItem(KEY, "yes");
  } catch {
    // Without storage, every visit is the first.
  }
  game.offerLessons();
}
