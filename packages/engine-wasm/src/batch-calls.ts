import type { Batch, BatchResult, Card } from "@corner-suite/engine";
import { checkBatch, emptyBatchResult, PLAYER_NAMES } from "@corner-suite/engine/argument-checks";
import { DECK, DECK_SIZE } from "@corner-suite/engine/cards";
import { resolveRules } from "@corner-suite/engine/rule-sets";
import type { WasmModule } from "./module.ts";
import { emptyTable, RECORD_BYTES, readCards, writeCards, writeRecord, writeRequest } from "./records.ts";

/** Calls stay short, because V8 does not optimise one that is already running. */
const DEALS_A_CALL = 1024;

// The options of the module's `batch`.
const FROM_POSITION = 1;
const DRAW_FIRST = 2;
const WINS_ONLY = 4;
const LISTED_DEALS = 8;

/** Made once, since writing it takes longer than a shuffle. */
const UNSHUFFLED = new Uint8Array(RECORD_BYTES);
writeRecord(UNSHUFFLED, 0, emptyTable(resolveRules()), DECK);

export function dealOne(wasm: WasmModule, number: number): Card[] {
  const request = wasm.call(({ reserve }) => reserve(RECORD_BYTES));
  wasm.bytes.set(UNSHUFFLED, request);
  const record = wasm.call(({ deal }) => deal(BigInt(number)));
  return readCards(wasm.bytes, record, DECK_SIZE);
}

export function runBatch(wasm: WasmModule, batch: Batch): BatchResult {
  const { rules, player, budget, seed, deals, count, position, drawFirst, winsOnly } = checkBatch(batch);
  const result = emptyBatchResult(count);
  const isRange = "from" in deals;
  const options =
    (position ? FROM_POSITION : 0) |
    (drawFirst ? DRAW_FIRST : 0) |
    (winsOnly ? WINS_ONLY : 0) |
    (isRange ? 0 : LISTED_DEALS);
  const listBytes = isRange ? 0 : DECK_SIZE * Math.min(count, DEALS_A_CALL);
  const list = writeRequest(wasm, position ?? emptyTable(rules), position?.unseen ?? DECK, listBytes);
  for (let done = 0; done < count; done += DEALS_A_CALL) {
    const size = Math.min(DEALS_A_CALL, count - done);
    for (let index = 0; !isRange && index < size; index++)
      writeCards(wasm.bytes, list + DECK_SIZE * index, deals[done + index]);
    const first = BigInt(isRange ? deals.from + done : 0);
    const answer = wasm.call((exports) =>
      exports.batch(PLAYER_NAMES.indexOf(player), first, size, budget, BigInt(seed), options),
    );
    const { buffer } = wasm.bytes;
    result.states.set(new Uint32Array(buffer, answer, size), done);
    for (const [place, bytes] of [result.outcomes, result.scores, result.pilesNeeded].entries())
      bytes.set(new Uint8Array(buffer, answer + (4 + place) * size, size), done);
  }
  return result;
}
