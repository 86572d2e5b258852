import type { Batch, BatchResult } from "@corner-suite/engine";
import type { CheckedOptions } from "../options.ts";
import type { Setting } from "../planning/setting.ts";
import type { SimulationDetails, SimulationResult } from "../result.ts";
import type { Played } from "../running/batch.ts";

/** One CSV column over some deals: the same text in each row, or a number a deal, which may index `words`. */
export type Cells = string | { readonly values: ArrayLike<number>; readonly words?: readonly string[] };

/** The value of an empty cell. */
export const NONE = -1;

/** Something more that an option has a run find out: `Figures` for each deal, which are summed into `Counts`. */
export interface Finding<Figures = unknown, Counts = unknown> {
  /** Whether a setting of a run with its option has it. By default all do. */
  concerns?(setting: Pick<Setting, "player">, options: CheckedOptions): boolean;
  /** Throws an `InputError` for a run that cannot have it. */
  checkRun?(settings: readonly Setting[]): void;
  /** What the player's batch is asked for. */
  extrasFor?(setting: Setting): Partial<Batch>;
  /** `solved` gives the solver's batch of the same deals and game, which is played once for all who ask. */
  find(played: Played, solved: () => BatchResult): Figures;
  /** What it adds to the CSV, by each column's name. */
  readonly columns?: Readonly<Record<string, (figures: Figures) => Cells>>;
  /** The counts of no deals. Checkpoints store them in this shape. */
  readonly zero: Counts;
  count(figures: Figures, played: Played): Counts;
  fieldsOf(counts: Counts, setting: Setting): Partial<SimulationResult>;
  detailsOf?(counts: Counts): Partial<SimulationDetails>;
}
