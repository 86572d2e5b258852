import type { RuleSetName } from "@corner-suite/engine";

/** One way to play the deals. A run has one setting, and a sweep has several. */
export interface Setting {
  readonly rules: RuleSetName;
  readonly piles: number;
  /** A built-in player's name, or what a player of one's own is called. */
  readonly player: string;
  /** Null for every player but the solver. */
  readonly budget: number | null;
  /** Null for a player that draws no random numbers. */
  readonly seed: number | null;
}

/** The settings that are compared deal by deal, as indexes: each with every earlier one of the same game. */
export function pairsOf(settings: readonly Setting[]): (readonly [later: number, earlier: number])[] {
  return settings.flatMap(({ rules, piles }, later) =>
    settings
      .slice(0, later)
      .flatMap((other, earlier) => (other.rules === rules && other.piles === piles ? [[later, earlier] as const] : [])),
  );
}
