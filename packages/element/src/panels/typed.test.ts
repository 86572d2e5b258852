import { formatPosition, parsePosition } from "@corner-suite/engine";
import { expect, it } from "vitest";
import { typedNumber, typedPosition } from "./typed.ts";

it.each(["1250", " #1,250 ", "1 250", "١٢٥٠", "\u200f١٬٢٥٠", "۱۲۵۰", "１２５０"])(
  "reads the deal number %j",
  (text) => {
    expect(typedNumber(text)).toBe(1250);
  },
);

it.each([
  "KH QS / - / TS; drawn 9D; held 2C",
  "kh,qs / – / 10s; Drawn: 9d; Held: 2c\n",
  "\ufeffK♥\ufe0fQ♠\r\n-\r\n\r\n١٠♠\r\ndrawn 9♦\r\nheld\r\n2 ♣",
  "ＫＨ\u3000ＱＳ /\n- /\nTS DRAWN 9D HELD 2C",
])("reads the position %j", (text) => {
  const position = parsePosition(typedPosition(text), { rules: "hand" });
  expect(formatPosition(position)).toBe("KH QS / - / TS; drawn 9D; held 2C");
});

it("reads a position with no piles, and refuses a blank one", () => {
  expect(formatPosition(parsePosition(typedPosition("drawn 9d")))).toBe("-; drawn 9D");
  expect(() => parsePosition(typedPosition("\n"))).toThrow("The position is blank.");
});
