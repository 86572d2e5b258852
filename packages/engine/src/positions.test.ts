import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { anyGame, errorOf } from "../test/games.ts";
import {
  applyMove,
  dealCards,
  dealPosition,
  referenceEngine as engine,
  formatPosition,
  parsePosition,
  positionOf,
  RULE_SET_NAMES,
  statusOf,
  viewOf,
} from "./index.ts";
import { playToEnd } from "./players/fair-players.ts";
import { splitMix64 } from "./split-mix.ts";

describe("the text of a position", () => {
  it("gives the piles, the drawn and the held cards, and leaves the rest undrawn", () => {
    const text = "KH QS JD / 7C 6D / - / 9S; drawn 5H; held 2C 9D";
    const view = parsePosition(text, { rules: "waste", piles: 5 });
    const piles = [["KH", "QS", "JD"], ["7C", "6D"], [], ["9S"], []];
    expect(view).toMatchObject({ piles, drawn: "5H", held: ["2C", "9D"], rules: { name: "waste", piles: 5 } });
    expect([view.unseen.length, view.unseen[0], "stock" in view]).toEqual([43, "AC", false]);
    expect(formatPosition(view)).toBe(text);
  });

  it("is read back as it was written, with its stock or without", () => {
    fc.assert(
      fc.property(anyGame, (game) => {
        const position = positionOf(game);
        expect(parsePosition(formatPosition(viewOf(position)), game)).toEqual(viewOf(position));
        if (position.stock.length > 0) expect(parsePosition(formatPosition(position), game)).toEqual(position);
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  it("may leave out the piles", () => {
    expect(["-", "drawn 5H", "; drawn 5H;"].map((text) => formatPosition(parsePosition(text)))).toEqual([
      "-",
      "-; drawn 5H",
      "-; drawn 5H",
    ]);
  });

  it("loses by a drawn card that fits nowhere, or holds it", () => {
    expect(statusOf(parsePosition("KH; drawn 5H", { piles: 1 }))).toBe("lost");
    const view = parsePosition("KH; drawn 5H; held 2C", { piles: 1, rules: "hand" });
    expect([view.drawn, view.held, statusOf(view)]).toEqual([null, ["2C", "5H"], "playing"]);
  });

  it.each([
    ["KH / 7C 9D", "Pile 2 does not build down: 9D cannot lie on 7C."],
    ["KH / 7C; drawn KH", "KH comes twice, in pile 1 and in drawn."],
    ["AC / KH QS\nJD TC", "Pile 2 goes over more than one line."],
    ["KH\rQS", "Pile 1 goes over more than one line."],
    ["KH / 10D", '"10D", in pile 2, is not a card.'],
    ["KH / - / - / 2C", "There are 4 piles, and the game has only 3."],
    ["KH; stock AC AD", "The stock has to list every undrawn card: 49 cards are missing."],
    ["KH; held 2C", "2C is held, but the standard rules hold no cards."],
    ["KH; drawn 2C 3C", "Only one card can be drawn, not 2."],
    ["KH; drawn 2C; drawn 3C", '"drawn" comes twice.'],
    ["KH; QS", '"QS" does not start with drawn, held or stock.'],
    [" ", "The position is blank."],
  ])("%j is refused with the place and the cause", (text, message) => {
    const error = errorOf(() => parsePosition(text, { piles: 3 }));
    expect(error).toMatchObject({
      name: "InputError",
      code: "bad-position",
      message: expect.stringContaining(message),
    });
  });
});

it("deal N of a position has its undrawn cards in the order of deal N", () => {
  const position = dealPosition(parsePosition("KH / TS; drawn 7D"), 1);
  expect(position.stock.slice(0, 4)).toEqual(["8D", "7C", "JC", "QH"]);
  expect(dealPosition(position, 2)).toEqual(dealPosition(viewOf(position), 2));
  expect(dealPosition(parsePosition("-"), 6)).toEqual(positionOf({ cards: dealCards(6) }));
});

describe("the engine, from a position", () => {
  it("answers as it does after the moves that led there", () => {
    fc.assert(
      fc.property(anyGame, (game) => {
        const ask = (start) => [
          engine.play(start),
          engine.perft(start, 2),
          engine.solve(start, { budget: 200 }),
          engine.choose(start, "expert"),
        ];
        const position = positionOf(game);
        expect(ask(position)).toEqual(ask(game));
        expect(engine.choose(viewOf(position), "greedy")).toEqual(engine.choose(game, "greedy"));
      }),
      { seed: 2, numRuns: 20 },
    );
  });

  it.each(RULE_SET_NAMES)("plays a batch of its deals under %s", (rules) => {
    const position = parsePosition("KH QS JD TD 9C 8C / KS QH JH TH / 7C 6D / 5S", { rules, piles: 11 });
    const batch = { position, deals: { from: 5, count: 3 }, seed: 3 };
    const starts = Array.from({ length: 3 }, (_, index) => dealPosition(position, 5 + index));
    const scoreOf = (end) => end.piles.flat().length;
    const random = starts.map((start, index) => scoreOf(playToEnd(start, "random", splitMix64(BigInt(8 + index))())));
    expect([...engine.runBatch({ ...batch, player: "random" }).scores]).toEqual(random);
    const drawn = starts.map((start) => scoreOf(playToEnd(applyMove(start, "d"), "greedy", 0n)));
    expect([...engine.runBatch({ ...batch, player: "greedy", drawFirst: true }).scores]).toEqual(drawn);
    const states = starts.map((start) => engine.solve(start, { budget: 500 }).states);
    expect([...engine.runBatch({ ...batch, budget: 500 }).states]).toEqual(states);
    const played = engine.runBatch({ ...batch, player: "expert" });
    const quick = engine.runBatch({ ...batch, player: "expert", winsOnly: true });
    expect(quick).toEqual({ ...played, scores: new Uint8Array(3) });
  });

  it("gives for the empty table what it gives for whole deals", () => {
    const batch = { player: "greedy", deals: { from: 1, count: 20 } };
    expect(engine.runBatch({ ...batch, position: parsePosition("-") })).toEqual(engine.runBatch(batch));
  });

  it("refuses what it cannot play", () => {
    const view = parsePosition("KH; drawn 2C");
    const deals = { from: 1, count: 1 };
    const calls = [
      () => engine.solve(view),
      () => engine.play({ ...dealPosition(view, 1), moves: ["2C-2"] }),
      () => engine.choose({ ...view, unseen: view.unseen.slice(1) }, "greedy"),
      () => engine.runBatch({ position: view, deals: [dealCards(1)] }),
      () => engine.runBatch({ position: view, deals, rules: "hand" }),
      () => engine.runBatch({ position: view, deals, drawFirst: true }),
    ];
    const codes = "bad-position bad-position bad-position bad-range bad-rules bad-batch";
    expect(calls.map((call) => errorOf(call).code).join(" ")).toBe(codes);
  });
});
