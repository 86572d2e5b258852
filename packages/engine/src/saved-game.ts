import { parseCards } from "./cards.ts";
import { parseDealNumber } from "./deal.ts";
import { IllegalMoveError, InputError, quote } from "./errors.ts";
import type { Fields } from "./fields.ts";
import { uncheckedPosition } from "./game.ts";
import type { Move } from "./notation.ts";
import {
  checkRecord,
  type GameRecord,
  newRecord,
  RECORD_FORMAT,
  RECORD_VERSION,
  type RecordOptions,
} from "./record.ts";
import { parsePiles, parseRuleSetName } from "./rule-sets.ts";

const MAX_SAVED_MOVES = 100_000;

/** A record as the text of a saved game. */
export function stringifyRecord(record: GameRecord): string {
  checkRecord(record);
  return `${JSON.stringify(record)}\n`;
}

/** Opens a saved game, given as text or as parsed JSON, and checks every move in it. */
export function parseRecord(saved: unknown): GameRecord {
  const fields = savedFields(typeof saved === "string" ? parseJson(saved) : saved);
  const record = { ...startOf(fields), moves: moveList(fields, "moves"), undone: moveList(fields, "undone") };
  try {
    uncheckedPosition({ ...record, moves: [...record.moves, ...record.undone] });
  } catch (error) {
    if (!(error instanceof IllegalMoveError)) throw error;
    throw damaged(`Move ${error.index + 1} of the saved game is not legal. ${error.message}`);
  }
  return record;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\ufeff/, ""));
  } catch {
    throw damaged("This is not a saved game: it is not valid JSON. It may have been cut short.");
  }
}

function savedFields(value: unknown): Fields {
  const fields = (value ?? {}) as Fields;
  if (fields.format !== RECORD_FORMAT)
    throw damaged(`This is not a saved game: its "format" is not "${RECORD_FORMAT}".`);
  if (typeof fields.version === "number" && fields.version > RECORD_VERSION) {
    const message = `This game was saved in format version ${fields.version}, and this release reads up to version ${RECORD_VERSION}. Upgrade corner-suite to open it.`;
    throw new InputError("newer-record", message);
  }
  if (fields.version !== 1 && fields.version !== RECORD_VERSION)
    throw damaged(`The saved game's "version" is ${quote(fields.version)}, not 1 or ${RECORD_VERSION}.`);
  return fields;
}

function startOf(fields: Fields): GameRecord {
  const { start, goal } = fields as RecordOptions;
  const options = { rules: parseRuleSetName(fields.rules), piles: parsePiles(fields.piles), start, goal };
  const cards = parseCards(fields.cards as readonly unknown[]);
  const record = newRecord(fields.deal === undefined ? cards : parseDealNumber(fields.deal), options);
  if (record.cards.join() !== cards.join())
    throw damaged(`The saved game's cards are not those of its ${record.deal ? `deal, ${record.deal}` : "start"}.`);
  return record;
}

function moveList(fields: Fields, name: "moves" | "undone"): Move[] {
  const moves = fields[name];
  if (!Array.isArray(moves)) throw damaged(`The saved game's "${name}" is ${quote(moves)}, not a list of moves.`);
  if (moves.length > MAX_SAVED_MOVES)
    throw damaged(`The saved game has ${moves.length} moves; the limit is ${MAX_SAVED_MOVES}.`);
  return [...moves];
}

function damaged(message: string): InputError {
  return new InputError("bad-record", message);
}
