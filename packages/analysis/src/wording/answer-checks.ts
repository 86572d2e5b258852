import { InputError, quote } from "@corner-suite/engine/errors";
import type { Fields } from "@corner-suite/engine/fields";

/** A test of a value, or the shapes of an object's fields. A name that ends in `?` may be null or missing. */
type Shape = ((value: unknown) => boolean) | { readonly [field: string]: Shape };

const isText = (value: unknown): boolean => typeof value === "string";
const isTexts = (value: unknown): boolean => Array.isArray(value) && value.every(isText);
const oneOf =
  (...names: readonly unknown[]): Shape =>
  (value) =>
    names.includes(value);

const VERDICT = oneOf("winnable", "unwinnable", "unknown");
const ODDS = { fits: Number.isInteger, unseen: Number.isInteger, losingRanks: isTexts };
const PROSPECTS = { ...ODDS, emptyPiles: Number.isInteger, held: Number.isInteger };
const HINT = { moves: isTexts, reason: isText, before: PROSPECTS, after: PROSPECTS, "now?": PROSPECTS };
const MOVE = {
  index: Number.isInteger,
  move: isText,
  draw: Number.isInteger,
  card: isText,
  odds: ODDS,
  "safer?": HINT,
};

const ANSWERS = {
  drawOdds: ODDS,
  fairHint: HINT,
  canStillWin: { verdict: VERDICT },
  reviewGame: {
    status: oneOf("playing", "won", "lost"),
    score: Number.isInteger,
    verdict: VERDICT,
    finding: isText,
    "losingMove?": { ...MOVE, savingMoves: isTexts, "chances?": { best: Number.isFinite, left: Number.isFinite } },
    "lastDraw?": MOVE,
  },
};

/** Checks that something to be put into words is what the named function gives. */
export function checkAnswer(value: unknown, source: keyof typeof ANSWERS): void {
  check(value, ANSWERS[source], "it");

  function check(part: unknown, shape: Shape, path: string): void {
    if (typeof shape === "function" ? !shape(part) : typeof part !== "object" || part === null)
      throw new InputError("bad-answer", `This is not an answer of ${source}: ${path} is ${quote(part)}.`);
    for (const [field, inner] of Object.entries(shape)) {
      const name = field.replace("?", "");
      const next = (part as Fields)[name];
      if (name === field || (next ?? null) !== null)
        check(next, inner, path === "it" ? `its ${name}` : `${path}.${name}`);
    }
  }
}
