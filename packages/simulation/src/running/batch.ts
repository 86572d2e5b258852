import type { Batch, BatchResult, Engine, PlayerName } from "@corner-suite/engine";
import { cardsOf, type Deals, isRange } from "../planning/deals.ts";
import { type Setting, startingView } from "../planning/setting.ts";

/** Some deals as one setting played them. */
export interface Played {
  readonly engine: Engine;
  readonly setting: Setting;
  readonly deals: Deals;
  readonly batch: BatchResult;
}

/** Has a built-in player play some deals. `extras` asks the batch for more than its outcomes. */
export function playBatch(engine: Engine, setting: Setting, deals: Deals, extras?: Partial<Batch>): BatchResult {
  return engine.runBatch({
    rules: setting.rules,
    piles: setting.piles,
    player: setting.player as PlayerName,
    budget: setting.budget ?? undefined,
    seed: setting.seed ?? undefined,
    position: startingView(setting),
    deals: isRange(deals) ? deals : deals.map((deal) => cardsOf(deal, engine)),
    ...extras,
  });
}
