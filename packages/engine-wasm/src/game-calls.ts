import { type Card, type Game, type Move, parseCards, type Rules, type Snapshot } from "@corner-suite/engine";
import { DECK, DECK_SIZE, deckIndexOf } from "@corner-suite/engine/cards";
import { movesOf } from "@corner-suite/engine/game";
import { isMove, parseMove } from "@corner-suite/engine/notation";
import { refusalError } from "@corner-suite/engine/refusal-wording";
import { resolveRules } from "@corner-suite/engine/rule-sets";
import { decodeMove, encodeMove, REFUSALS, STATUSES, UNPLAYABLES } from "./codes.ts";
import type { WasmExports } from "./exports.ts";

export function setRules(wasm: WasmExports, rules: Rules): void {
  wasm.setRules(rules.piles, rules.pileMoves, UNPLAYABLES.indexOf(rules.unplayable));
}

export function writeCards(wasm: WasmExports, address: number, cards: readonly Card[]): void {
  new Uint8Array(wasm.memory.buffer, address).set(cards.map(deckIndexOf));
}

/** Puts a game on the module's table, and throws for the first move that is malformed or illegal. */
export function loadGame(wasm: WasmExports, game: Game): Rules {
  const rules = resolveRules(game);
  setRules(wasm, rules);
  writeCards(wasm, wasm.STOCK.value, parseCards(game.cards));
  const moves = movesOf(game);
  const malformed = moves.findIndex((move) => !isMove(move));
  const codes = (moves.slice(0, malformed < 0 ? undefined : malformed) as Move[]).map(encodeMove);
  const address = wasm.startGame(codes.length) >>> 0;
  new Uint16Array(wasm.memory.buffer, address, codes.length).set(codes);
  const answer = wasm.replay();
  const played = answer >>> 4;
  if (played === moves.length) return rules;
  const move = parseMove(moves[played], played);
  throw refusalError(REFUSALS[(answer & 15) - 1], { ...readSnapshot(wasm, rules), rules }, move, played);
}

function readLog(wasm: WasmExports): number[] {
  return Array.from(new Uint16Array(wasm.memory.buffer, wasm.logStart.value >>> 0, wasm.logLength.value));
}

export function readLoggedMoves(wasm: WasmExports): Move[] {
  return readLog(wasm).map(decodeMove);
}

export function readSnapshot(wasm: WasmExports, rules: Rules): Snapshot {
  const piles = Array.from({ length: rules.piles }, (_, pile) => {
    wasm.logPile(pile);
    return readLog(wasm)
      .map((card) => DECK[card])
      .reverse();
  });
  wasm.logTable();
  const [status, score, draws, drawn, ...held] = readLog(wasm);
  wasm.logLegalMoves();
  return {
    status: STATUSES[status],
    score,
    stock: DECK_SIZE - draws,
    drawn: DECK[drawn] ?? null,
    held: held.map((card) => DECK[card]),
    piles,
    legal: readLoggedMoves(wasm),
  };
}
