import { dealCards, dealPosition, formatPosition, parsePosition } from "@corner-suite/engine";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { damagedTexts, outcomeOf, pump, pumps } from "#test/fuzz";
import { inRows } from "../test/read.ts";
import { parseTypedPosition } from "./typed-position.ts";

const CLEAN = "KH QS JD / TC 9D / - / 9S; drawn 5H; held 2C 8D";
const CHOICE = { rules: "hand", piles: 5 };
const SECTIONS = "drawn 5H\nheld 2C 8D\n";
const read = (text) => parseTypedPosition(text, "table.txt", CHOICE);

const SPELLINGS = [
  CLEAN,
  "kh,qs,jd/10c,9d/-/9s;DRAWN: 5h;Held 2c,8d;",
  "K♥ Q♠ J♦ / 10♣ 9♦ / – / 9♠ ; drawn 5♥️ ; hand 2♣ 8♦",
  "KHQSJD / ten of clubs, nine of diamonds // 9-S; held C2 D8; drawn card 5 H",
  `KH QS JD\nTC 9D\n-\n9S\n${SECTIONS}`,
  "\ufeff# my table\r\n\r\nKH QS JD /  # long\r\nTC 9D /\r\n- /\r\n9S;\r\n\r\ndrawn 5H;\r\nheld 2C 8D\r\n",
  `Piles:\nPile 1: KH QS JD\nPile 2 - TC 9D\nPile 4: 9S\nDrawn:\n5H\nHeld:\n2C 8D`,
  `1. KH QS JD\n2. TC 9D\n3. empty\n4. 9S\n5.\n${SECTIONS}`,
  "      1  KH QS JD\n      2  TC 9D\n      3  (empty)\n      4  9S\n  drawn  5H\n   held  2C 8D",
  'sep=;\n"KH";"QS";"JD"\nTC;9D;\n-;;\n9S;;\n;;\ndrawn;5H;\nheld;2C;8D',
  "KH\tQS\tJD\nTC\t9D\t\n-\t\t\n9S\ndrawn\t5H\nheld\t2C\t8D",
  `Piles\n-----\nKH QS JD\n/ TC 9D\n/ --\n/ 9S\n-----\n${SECTIONS}`,
  `-----\n1: KH QS JD\n-----\n2: TC 9D\n3: ---\n4: 9S\n${SECTIONS}`,
  "```\n- KH QS JD\n- TC 9D\n-\n- 9S\n- drawn 5H\n- held 2C 8D\n```",
];

test.each(SPELLINGS)("%j is the clean position", (text) => {
  expect(read(text)).toEqual({ position: parsePosition(CLEAN, CHOICE), titles: [] });
});

test("a stock may take several lines", () => {
  const position = dealPosition(parsePosition(CLEAN, CHOICE), 1);
  expect(read(`${CLEAN}\nstock\n${inRows(position.stock, 13)}`).position).toEqual(position);
});

test("a title is passed over, and named", () => {
  expect(read(`Kitchen table, Monday\n=====\n${CLEAN}`)).toMatchObject({
    titles: [{ number: 1 }],
    position: { drawn: "5H" },
  });
});

test.each([
  ["KH / 7C 6X", 'table.txt: In pile 2: "6X" is not a card.'],
  ["KH\n\n7C 9D", "table.txt, line 3: Pile 2 does not build down: 9D cannot lie on 7C."],
  ["KH\n7C\ndrawn kh", "table.txt, line 3: KH comes twice, in pile 1 and in drawn."],
  ["AC\n2C\n3C\n4C\n5C\n6C", "line 6: There are 6 piles, and the game has only 5."],
  ["KH\nstock AC\nAD", "line 2: The stock has to list every undrawn card: 49 cards are missing."],
  ["KH\n2 AS", 'line 2: In pile 2: "2" is not a card.'],
  ["Kng of hearts QS\n7C", 'line 1: In pile 1: "Kng" is not a card.'],
  ["1: KH\n7C", 'line 2: "7C" has no pile number.'],
  ["1: KH\n1: 7C", "line 2: Pile 1 is out of place."],
  ["KH\n---\n7C", 'line 2: "---" could be an empty pile or a divider.'],
  ["___\n7C", 'line 1: "___" could be an empty pile'],
  ["KH; QS", '"QS" does not start with drawn, held or stock.'],
  ["held 2C\nKH", 'line 2: "KH" does not start with drawn, held or stock.'],
  ["KH drawn 5H", 'In pile 1: Put a ; before "drawn".'],
  ["KH - QS", "In pile 1: a - stands for an empty pile."],
  ["KH; held 2C / 3C", "In held: a / only divides the piles"],
  ["KH; held 2C; hand 3C", '"held" comes twice.'],
  ["KH / 2С", "Cyrillic"],
  ["nothing here", '"nothing" is not a card.'],
  ["# only this\n", "The position is blank."],
])("%j is refused with the place and the cause", (text, message) => {
  expect(() => read(text)).toThrow(message);
});

describe("a position is read or refused", () => {
  const pieces = [...'/;-\n ,#:"1', "KH ", "10c", "drawn ", "held ", "stock ", "Pile 2: ", "empty", "Title\n"];
  const samples = [...SPELLINGS, `-; stock ${dealCards(1).join(" ")}`];
  const check = (text) =>
    outcomeOf(() => {
      const { position } = read(text);
      expect(parsePosition(formatPosition(position), CHOICE)).toEqual(position);
    });

  test("when it is damaged", () => {
    const outcomes = fc.sample(damagedTexts(samples, pieces), { seed: 1, numRuns: 250 }).map(check);
    expect(new Set(outcomes)).toEqual(new Set(["read", "refused"]));
  });

  test("when it repeats itself at length", () => {
    fc.assert(
      fc.property(pumps(pieces), (parts) => void check(pump(parts, 300_000))),
      { seed: 1, numRuns: 10, endOnFailure: true },
    );
  });
});
