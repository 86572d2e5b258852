import type { Engine, Position, RuleSetName, View } from "@corner-suite/engine";
import { startPosition } from "@corner-suite/engine/position";
import { resolveRules } from "@corner-suite/engine/rule-sets";
import { inOrderOf } from "@corner-suite/engine/view";
import { cardsOf, type DealName } from "./deals.ts";
import { parseView } from "./start-position.ts";

/** One way to play the deals. A run has one setting, and a sweep has several. */
export interface Setting {
  readonly rules: RuleSetName;
  readonly piles: number;
  /** A built-in player's name, or what a player of one's own is called. */
  readonly player: string;
  /** Null unless the solver plays, or explains the losses. */
  readonly budget: number | null;
  /** Null for a player that draws no random numbers. */
  readonly seed: number | null;
  /** The text of the position whose deals are played, in place of whole deals. */
  readonly position?: string;
  /** Whether to find out why and where each game was lost. */
  readonly losses?: true;
}

export function isSolver({ player }: Setting): boolean {
  return player === "solver";
}

export function startingView(setting: Setting): View | undefined {
  return setting.position === undefined ? undefined : parseView(setting.position, setting);
}

/** Gives the position at which each deal's game starts. */
export function dealerOf(setting: Setting, engine: Engine): (deal: DealName) => Position {
  const view = startingView(setting);
  const rules = resolveRules(setting);
  return (deal) => (view ? inOrderOf(view, cardsOf(deal, engine)) : startPosition(rules, cardsOf(deal, engine)));
}

/** The settings that are compared deal by deal, as indexes: each with every earlier one of the same game. */
export function pairsOf(settings: readonly Setting[]): (readonly [later: number, earlier: number])[] {
  return settings.flatMap(({ rules, piles }, later) =>
    settings
      .slice(0, later)
      .flatMap((other, earlier) => (other.rules === rules && other.piles === piles ? [[later, earlier] as const] : [])),
  );
}
