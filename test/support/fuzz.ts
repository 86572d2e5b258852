import { createContext, Script } from "node:vm";
import fc from "fast-check";

/**
 * Work inside a regular expression cannot be counted. So inputs are made long enough that a reader whose work grows
 * with the square would run for many minutes, and a reader that has not answered by then is taken to hang.
 */
const LONG_INPUT = 900_000;
const HANG_MILLISECONDS = 30_000;

const context = createContext();
const call = new Script("read()");

/** Gives "read" or "refused". Any error but an `InputError` is thrown on, and a reader that hangs is stopped. */
export function outcomeOf(read) {
  try {
    context.read = read;
    call.runInContext(context, { timeout: HANG_MILLISECONDS });
    return "read";
  } catch (error) {
    if (isInputError(error)) return "refused";
    throw error;
  }
}

/** By name, since the source and the built package each have the class. */
function isInputError(error) {
  for (let type = error?.constructor; type; type = Object.getPrototypeOf(type)) {
    if (/^_?InputError\d*$/.test(type.name)) return true;
  }
  return false;
}

function joined(pieces, maxLength, minLength = 0) {
  return fc.array(fc.constantFrom(...pieces), { minLength, maxLength }).map((parts) => parts.join(""));
}

/** Valid samples in which a few stretches are cut out, or replaced by pieces of the format or by any text. */
export function damagedTexts(samples, pieces) {
  const patch = fc.oneof(joined(pieces, 4), fc.string({ unit: "binary", maxLength: 3 }));
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(12), patch), { maxLength: 4 });
  return fc.tuple(fc.constantFrom(...samples), edits).map(([sample, changes]) =>
    changes.reduce((text, [place, length, replacement]) => {
      const start = place % (text.length + 1);
      return text.slice(0, start) + replacement + text.slice(start + length);
    }, sample),
  );
}

/** A start, a stretch to repeat and an end, for `pump`. They stay short, so that a failure can be read. */
export function pumps(pieces) {
  return fc.tuple(joined(pieces, 3), joined(pieces, 3, 1), joined(pieces, 2));
}

export function pump([start, stretch, end], length = LONG_INPUT) {
  return start + stretch.repeat(Math.floor(length / stretch.length)) + end;
}
