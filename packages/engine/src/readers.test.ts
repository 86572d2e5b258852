import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { damagedTexts, outcomeOf, pump, pumps } from "#test/fuzz";
import {
  createRecord,
  dealPosition,
  formatPosition,
  parseCards,
  parseMoves,
  parsePosition,
  parseRecord,
  stringifyRecord,
} from "./index.ts";

const HAND = { rules: "hand" };
const MOVES = "d 8D-1 d TS-2 d KH-3 d 7C-1";
const RECORD = { ...createRecord(1, HAND), moves: parseMoves(MOVES), undone: ["d"] };
const POSITION = "KH QS JD / 7C 6D / - / 9S; drawn 5H; held 2C 9D";

describe.each([
  {
    name: "a saved game",
    read: parseRecord,
    write: stringifyRecord,
    samples: [stringifyRecord(RECORD), JSON.stringify(RECORD, null, 2)],
    pieces: [...'{}[]",:1 ', "null", '"d",', '"8D-2",', '{"moves":', '"format":"corner-suite-game",'],
  },
  {
    name: "a list of moves",
    read: parseMoves,
    write: (moves) => moves.join(" "),
    samples: [MOVES],
    pieces: [..."d -1\n", "7H", "7H-3 "],
  },
  {
    name: "a list of cards",
    read: parseCards,
    write: (cards) => cards.join(" "),
    samples: [RECORD.cards.join(" ")],
    pieces: [..." \nTH", "TH "],
  },
  {
    name: "a position",
    read: (text) => parsePosition(text, HAND),
    write: formatPosition,
    samples: [POSITION, formatPosition(dealPosition(parsePosition(POSITION, HAND), 1))],
    pieces: [..."/;- \n", "KH ", "QD", "drawn ", "held ", "stock "],
  },
])("$name is read or refused", ({ read, write, samples, pieces }) => {
  it("when it is damaged, and what is read can be written and read again", () => {
    const outcomes = fc.sample(damagedTexts(samples, pieces), { seed: 1, numRuns: 200 }).map((text) =>
      outcomeOf(() => {
        const value = read(text);
        expect(read(write(value))).toEqual(value);
      }),
    );
    expect(new Set(outcomes)).toEqual(new Set(["read", "refused"]));
  });

  it("when it repeats itself at length", () => {
    fc.assert(
      fc.property(pumps(pieces), (parts) => void outcomeOf(() => read(pump(parts)))),
      { seed: 1, numRuns: 8, endOnFailure: true },
    );
  });
});

it("the longest saved game is read, and one move more is refused", () => {
  const shuttle = (count) => ({
    ...RECORD,
    undone: [],
    moves: ["d", ...Array.from({ length: count - 1 }, (_, at) => `8D-${1 + (at % 2)}`)],
  });
  expect([100_000, 100_001].map((count) => outcomeOf(() => parseRecord(shuttle(count))))).toEqual(["read", "refused"]);
});
