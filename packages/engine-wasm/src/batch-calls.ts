import type { Batch, BatchResult, Card } from "@corner-suite/engine";
import { DECK, DECK_SIZE } from "@corner-suite/engine/cards";
import { checkBatch, emptyBatchResult, PLAYER_NAMES } from "@corner-suite/engine/settings";
import type { WasmExports } from "./exports.ts";
import { setRules, writeCards } from "./game-calls.ts";

export function dealOne(wasm: WasmExports, deal: number): Card[] {
  wasm.dealRange(deal, 1);
  const codes = new Uint8Array(wasm.memory.buffer, wasm.BATCH_DEALS.value, DECK_SIZE);
  const cards = new Array<Card>(DECK_SIZE);
  for (let index = 0; index < DECK_SIZE; index++) cards[index] = DECK[codes[index]];
  return cards;
}

export function runBatch(wasm: WasmExports, batch: Batch): BatchResult {
  const { rules, player, budget, seed, deals, count } = checkBatch(batch);
  const result = emptyBatchResult(count);
  setRules(wasm, rules);
  for (let done = 0; done < count; done += wasm.BATCH_SIZE.value) {
    const size = Math.min(wasm.BATCH_SIZE.value, count - done);
    if ("from" in deals) wasm.dealRange(deals.from + done, size);
    else writeDeals(wasm, deals.slice(done, done + size));
    wasm.playBatch(size, PLAYER_NAMES.indexOf(player), budget, seed);
    const { buffer } = wasm.memory;
    result.outcomes.set(new Uint8Array(buffer, wasm.BATCH_OUTCOMES.value, size), done);
    result.scores.set(new Uint8Array(buffer, wasm.BATCH_SCORES.value, size), done);
    result.states.set(new Uint32Array(buffer, wasm.BATCH_STATES.value, size), done);
    result.pilesNeeded.set(new Uint8Array(buffer, wasm.BATCH_PILES_NEEDED.value, size), done);
  }
  return result;
}

function writeDeals(wasm: WasmExports, deals: readonly (readonly Card[])[]): void {
  for (const [index, cards] of deals.entries())
    writeCards(wasm, wasm.BATCH_DEALS.value + index * wasm.DEAL_BYTES.value, cards);
}
