import type { Game, Move, Position, Rules, Snapshot, View } from "@corner-suite/engine";
import { movesOf, openingOf } from "@corner-suite/engine/game";
import { isMove, parseMove } from "@corner-suite/engine/notation";
import { checkPosition, checkView, isGame } from "@corner-suite/engine/position-checks";
import { refusalError } from "@corner-suite/engine/refusal-wording";
import { decodeMove, encodeMove, MALFORMED_MOVE, REFUSALS, STATUSES } from "./codes.ts";
import type { WasmModule } from "./module.ts";
import { RECORD_BYTES, readRecord, writeRequest } from "./records.ts";

/** Makes a game or a position the request, and counts its moves. */
export function requestStart(wasm: WasmModule, start: Game | Position): number {
  if (isGame(start)) return requestGame(wasm, start);
  const position = checkPosition(start);
  writeRequest(wasm, position, position.stock);
  return 0;
}

/** The same for a fair player, to whom any order of the stock will do. */
export function requestView(wasm: WasmModule, start: Game | Position | View): number {
  if (isGame(start)) return requestGame(wasm, start);
  const view = checkView(start);
  writeRequest(wasm, view, view.unseen);
  return 0;
}

/** Throws for the first move that is malformed or illegal. */
function requestGame(wasm: WasmModule, game: Game): number {
  const opening = openingOf(game);
  const moves = movesOf(game);
  const address = writeRequest(wasm, opening, opening.stock, 2 * moves.length);
  if (moves.length > 0) requestMoves(wasm, address, moves, opening.rules);
  return moves.length;
}

function requestMoves(wasm: WasmModule, address: number, moves: readonly string[], rules: Rules): void {
  const codes = new Uint16Array(wasm.bytes.buffer, address, moves.length);
  for (const [index, move] of moves.entries()) codes[index] = isMove(move) ? encodeMove(move) : MALFORMED_MOVE;
  const answer = wasm.call(({ play }) => play(moves.length));
  const played = wasm.wordAt(answer);
  if (played === moves.length) return;
  const move = parseMove(moves[played], played);
  throw refusalError(REFUSALS[wasm.wordAt(answer + 4) - 1], { rules, ...readSnapshot(wasm, answer) }, move, played);
}

export function readMoves(wasm: WasmModule, list: number): Move[] {
  const moves: Move[] = [];
  for (const code of new Uint16Array(wasm.bytes.buffer, list + 4, wasm.wordAt(list))) moves.push(decodeMove(code));
  return moves;
}

/** Reads an answer of `play`. */
export function readSnapshot(wasm: WasmModule, answer: number): Snapshot {
  return {
    status: STATUSES[wasm.wordAt(answer + 8)],
    score: wasm.wordAt(answer + 12),
    ...readRecord(wasm.bytes, answer + 16),
    legal: readMoves(wasm, answer + 16 + RECORD_BYTES),
  };
}
