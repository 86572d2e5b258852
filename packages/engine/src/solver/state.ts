import type { Layout } from "./layout.ts";

/** All that matters of a position between two draws. A hand is implied: it is what is drawn and not in the layout. */
export interface State {
  /** The draws made since the position that is being solved. */
  readonly draws: number;
  readonly layout: Layout;
  /** The waste, by its number in `Wastes`. */
  readonly waste: number;
}

export const NO_WASTE = 0;
