import { describe, expect, test } from "vitest";
import { read, refusal, SIX } from "../test/read.ts";

describe("Solvitaire's deal file", () => {
  const stock = SIX.toReversed().map((card) => card.replace("T", "10"));
  const piles = Array.from({ length: 9 }, () => []);

  test("is drawn from the end of its stock, in either order of the fields", () => {
    expect(read(JSON.stringify({ "tableau piles": piles, stock }))).toEqual([SIX]);
    expect(read(JSON.stringify({ stock, "tableau piles": piles }, null, 2))).toEqual([SIX]);
  });

  test("does not turn round the deals beside it", () => {
    expect(read(JSON.stringify([{ "tableau piles": piles, stock }, { stock: SIX }]))).toEqual([SIX, SIX]);
  });
});

describe("cards as objects", () => {
  const SUITS = { C: "CLUBS", D: "DIAMONDS", H: "HEARTS", S: "SPADES" };
  const VALUES = { A: "ACE", T: "10", J: "JACK", Q: "QUEEN", K: "KING" };
  const file = (objectOf) => JSON.stringify({ cards: SIX.map(([rank, suit]) => objectOf(rank, suit)) });

  test("may have a value in place of a rank", () => {
    expect(read(file((rank, suit) => ({ value: VALUES[rank] ?? rank, suit: SUITS[suit] })))).toEqual([SIX]);
  });

  test("go by their rank where they have both, and a deal's value is no card", () => {
    expect(read(file((rank, suit) => ({ value: 3, rank, suit })))).toEqual([SIX]);
    expect(read('{"deal":6,"value":[1,2],"face":"up"}')).toEqual([6]);
  });

  test.each([
    [(rank, suit) => ({ pips: rank, suit }), 'This card has no "rank"'],
    [(rank, suit) => ({ rank, colour: suit }), 'This card has no "suit"'],
    [(rank, suit) => ({ r: rank, s: suit }), 'is not a card with a "rank" and a "suit"'],
    [(_, suit) => ({ value: 11, suit }), '"11 H" is not a card'],
  ])("are refused by the true cause: %s", (objectOf, cause) => {
    expect(refusal(file(objectOf))).toContain(cause);
  });
});

describe("a letter that only looks Latin", () => {
  const swap = (card, mimic) => SIX.map((other) => (other === card ? mimic : other));

  test.each([
    ["in a line", swap("2C", "2С").join(" "), "its С is a Cyrillic letter that looks like C"],
    ["on a line of its own", swap("2C", "2с").join("\n"), "its с is a Cyrillic letter that looks like C"],
    ["in JSON", JSON.stringify(swap("KC", "ΚC")), "its Κ is a Greek letter that looks like K"],
    ["in a table", `card,note\n${swap("8H", "8Н").join(",\n")}`, "its Н is a Cyrillic letter that looks like H"],
  ])("is named %s", (_, text, cause) => {
    expect(refusal(text)).toContain(cause);
  });

  test("does not spoil a Russian title", () => {
    expect(read("На сегодня, на завтра и на потом\n6")).toEqual([6]);
  });
});

describe("what this program writes", () => {
  test.each([
    "future,result,score,states\n6,won,,12\n",
    'Monday\n\n"future";"result"\n6;won\n',
    "| future | result |\n|---|---|\n| 6 | won |\n",
    "future  result\n6       won\n",
    "Future\n6\n33\n",
    '{"position":"KH QS","future":6,"verdict":"winnable","moves":[]}',
  ])("from a position is not taken for whole deals: %j", (text) => {
    expect(refusal(text)).toContain("come from a position");
  });

  test("is read back with the columns about losses, with or without its header", () => {
    const rows = "6,won,,12,,7,,\n7,lost,,0,too-few-piles,11,19,\n";
    expect(read(`deal,result,score,states,cause,piles_needed,losing_draw,no_win_after\n${rows}`)).toEqual([6, 7]);
    expect(read(rows)).toEqual([6, 7]);
  });

  test("may stand under a title about the future", () => {
    expect(read("Future work\n6\n")).toEqual([6]);
  });
});
