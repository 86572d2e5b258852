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
const EXPLAIN_LOSSES = 16;
const KEEP_MOVES = 32;
const BEST_SCORES = 64;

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
  const checked = checkBatch(batch);
  const { rules, player, budget, seed, deals, count, position } = checked;
  const result = emptyBatchResult(count, checked);
  const codeLists: Uint16Array[] = [];
  const isRange = "from" in deals;
  const options =
    (position ? FROM_POSITION : 0) |
    (checked.drawFirst ? DRAW_FIRST : 0) |
    (checked.winsOnly ? WINS_ONLY : 0) |
    (checked.explainLosses ? EXPLAIN_LOSSES : 0) |
    (checked.keepMoves ? KEEP_MOVES : 0) |
    (checked.best ? BEST_SCORES : 0) |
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
    const codes = readAnswer(wasm.bytes.subarray(answer), result, done, size);
    if (codes) codeLists.push(codes);
  }
  return result.moves ? { ...result, moves: { ...result.moves, codes: joined(codeLists) } } : result;
}

/** Copies the answer about `size` deals to their places in the result, and returns their moves if it has any. */
function readAnswer(answer: Uint8Array, result: BatchResult, done: number, size: number): Uint16Array | undefined {
  const { states, outcomes, scores, pilesNeeded, losses, moves } = result;
  let read = 0;
  const take = (array: ArrayBufferView, entryBytes: number): void => {
    new Uint8Array(array.buffer).set(answer.subarray(read, read + entryBytes * size), entryBytes * done);
    read += entryBytes * size;
  };
  take(states, 4);
  for (const bytes of [outcomes, scores, pilesNeeded]) take(bytes, 1);
  if (losses) for (const bytes of [losses.causes, losses.draws, losses.noWinAfter]) take(bytes, 1);
  if (!moves) return undefined;
  const { ends } = moves;
  take(ends, 4);
  const start = ends[done - 1] ?? 0;
  // The answer has each game's count of moves.
  for (let index = done, end = start; index < done + size; index++) ends[index] = end += ends[index];
  return new Uint16Array(answer.slice(read, read + 2 * (ends[done + size - 1] - start)).buffer);
}

function joined(lists: readonly Uint16Array[]): Uint16Array {
  const all = new Uint16Array(lists.reduce((length, list) => length + list.length, 0));
  let at = 0;
  for (const list of lists) {
    all.set(list, at);
    at += list.length;
  }
  return all;
}
