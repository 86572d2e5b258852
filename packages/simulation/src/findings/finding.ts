import type { Batch } from "@corner-suite/engine";
import type { Setting } from "../planning/setting.ts";
import type { SimulationDetails, SimulationResult } from "../result.ts";
import type { Played } from "../running/batch.ts";

/** One CSV column over some deals: the same text in each row, or a number a deal, which may index `words`. */
export type Cells = string | { readonly values: ArrayLike<number>; readonly words?: readonly string[] };

/** The value of an empty cell. */
export const NONE = -1;

/** Something more that an option has a run find out: `Figures` for each deal, which are summed into `Counts`. */
export interface Finding<Figures = unknown, Counts = unknown> {
  /** What the player's batch is asked for. */
  extrasFor(setting: Setting): Partial<Batch>;
  find(played: Played): Figures;
  /** What it adds to the CSV, by each column's name. */
  readonly columns: Readonly<Record<string, (figures: Figures) => Cells>>;
  /** The counts of no deals. Checkpoints store them in this shape. */
  readonly zero: Counts;
  count(figures: Figures, played: Played): Counts;
  fieldsOf(counts: Counts, setting: Setting): Partial<SimulationResult>;
  detailsOf?(counts: Counts): Partial<SimulationDetails>;
}
