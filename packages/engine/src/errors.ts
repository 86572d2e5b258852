/** Every error that Corner Suite raises on purpose. `code` is stable; the message is for people. */
export class CornerSuiteError extends Error {
  override readonly name: string = "CornerSuiteError";
  readonly code: string;

  constructor(code: string, message: string, options?: { readonly cause?: unknown }) {
    super(message, options);
    this.code = code;
  }
}

/** The caller's input was wrong, and nothing was changed. */
export class InputError extends CornerSuiteError {
  override readonly name: string = "InputError";
}

/** Why a move was refused. */
export type IllegalMoveCode =
  | "malformed-move"
  | "game-over"
  | "must-place"
  | "no-such-pile"
  | "card-in-stock"
  | "card-set-aside"
  | "card-covered"
  | "no-pile-moves"
  | "same-pile"
  | "does-not-fit";

/** A move that is malformed, or that the rules do not allow. */
export class IllegalMoveError extends InputError {
  override readonly name: string = "IllegalMoveError";
  declare readonly code: IllegalMoveCode;
  /** Where the move stands among the moves that were given, counting from 0. */
  readonly index: number;

  constructor(code: IllegalMoveCode, message: string, index: number) {
    super(code, message);
    this.index = index;
  }
}

const LONGEST_QUOTE = 40;

/** Shows a caller's value in a message: short, on one line, and free of control characters. */
export function quote(value: unknown): string {
  if (typeof value === "string") {
    const shown = value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value;
    return JSON.stringify(shown).replace(/[\p{Cc}\p{Cf}]/gu, "\ufffd");
  }
  if (Array.isArray(value)) return "a list";
  if (typeof value === "function") return "a function";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

/** Joins words as a sentence does: "a, b and c". */
export function listWords(words: readonly string[], conjunction: "and" | "or" = "and"): string {
  return words.length < 2 ? words.join("") : `${words.slice(0, -1).join(", ")} ${conjunction} ${words.at(-1)}`;
}
