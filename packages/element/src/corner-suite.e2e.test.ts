import { tableDailyDeal } from "@corner-suite/analysis";
import { createRecord, dealCards, referenceEngine } from "@corner-suite/engine";
import { expect, it } from "vitest";
import { runCli } from "#test/cli";
import { FOUR_CARDS, winningMoves } from "../test/games.ts";
import { describeTable, onDay } from "../test/table.ts";

describeTable("the element's interface", (open) => {
  it("deals an easy winnable game by default, and stores nothing", async () => {
    const table = await open("");
    await table.part("stock").click();
    const { deal, difficulty, rules, piles, record } = await table.run(() => {
      const { deal, difficulty, rules, piles, record } = game;
      return { deal, difficulty, rules, piles, record };
    });
    expect({ deal, difficulty, rules, piles }).toEqual({
      deal: "winnable",
      difficulty: "easy",
      rules: "standard",
      piles: 9,
    });
    expect(record).toMatchObject({ cards: dealCards(record.deal), moves: ["d"] });
    expect(referenceEngine.solve(record).verdict).toBe("winnable");
    expect(await table.run(() => localStorage.length)).toBe(0);
  });

  it("takes today's deal, a list of cards, and changes to its attributes", async () => {
    const date = "2031-05-04";
    const table = await open('deal="daily"', onDay(date));
    expect(await table.part("title").innerText()).toContain("May 4, 2031");
    expect(await table.run(() => game.record.deal)).toBe(`${tableDailyDeal(date).deal}`);

    const record = await table.run(async (cards) => {
      Object.assign(game, { deal: cards.join(", ").toLowerCase(), rules: "waste", piles: "4" });
      await game.ready;
      return game.record;
    }, dealCards(1));
    expect(record).toEqual(createRecord(dealCards(1), { rules: "waste", piles: 4 }));
    expect(await table.events("game-start")).toHaveLength(2);
  });

  it("throws the library's error for an illegal move or an early call, and changes nothing", async () => {
    const table = await open(`deal="6" moves="${FOUR_CARDS}"`);
    const failures = await table.run(() => {
      const early = document.body.appendChild(document.createElement("corner-suite"));
      const calls = [
        () => game.play("2C-1"),
        () => game.play("x"),
        () => game.load({}),
        () => early.play("d"),
        () => game.record.moves.pop(),
      ];
      return calls.map((call) => {
        try {
          return call();
        } catch (error) {
          return `${error.name} ${error.code}`;
        }
      });
    });
    expect(failures).toEqual([
      "IllegalMoveError does-not-fit",
      "IllegalMoveError malformed-move",
      "InputError bad-record",
      "InputError not-ready",
      "TypeError undefined",
    ]);
    expect(await table.position()).toEqual(referenceEngine.play({ cards: dealCards(6), moves: FOUR_CARDS.split(" ") }));
  });

  it("reports each start, move and end in order, even when a listener moves too", async () => {
    const table = await open('deal="6" piles="1"');
    const log = await table.run(() => {
      game.addEventListener("game-end", () => game.undo(), { once: true });
      for (const move of ["d", "TH-1", "d"]) game.play(move);
      game.restart();
      return events.map((event) =>
        [event.reason ?? event.kind ?? event.result, event.record.moves.length, event.first].join(" ").trim(),
      );
    });
    expect(log).toEqual([
      "deal 0",
      "play 1",
      "play 2",
      "play 3",
      "lost 3 true",
      "undo 2",
      "abandoned 2 false",
      "restart 0",
    ]);
    const [dealt, restarted] = await table.events("game-start");
    expect(restarted.record.cards).toEqual(dealt.record.cards);
    expect(restarted.gameId).not.toBe(dealt.gameId);
  });

  it("shows the game and takes a move after twenty undos and redos in one frame", async () => {
    const table = await open('deal="6"', { reducedMotion: "no-preference" });
    await table.play(winningMoves().slice(0, 14));
    await table.run(async () => {
      for (let turn = 0; turn < 20; turn++) {
        game[turn % 3 === 2 ? "redo" : "undo"]();
        if (turn % 2) await game.updateComplete;
      }
    });
    expect(await table.shownPiles()).toEqual((await table.position()).piles);
    const { stock } = await table.position();
    await table.part("stock").click();
    expect((await table.position()).stock).toBe(stock - 1);
    await table.page.waitForFunction(() => game.shadowRoot.getAnimations().length === 0);
    expect(await table.page.locator(".effects *").count()).toBe(0);
  });

  it("plays a solution from the solve command, under whichever rules it was found", async () => {
    const table = await open();
    for (const flags of [
      ["1", "--rules", "waste"],
      ["6", "--piles", "15", "--position", "KH / QS"],
    ]) {
      const { stdout } = await runCli(["solve", ...flags, "--format", "json"]);
      const status = await table.run((line) => {
        game.load(line);
        while (game.record.undone.length > 0) game.redo();
        return game.position.status;
      }, stdout);
      expect(status).toBe("won");
    }
    expect(await table.run(() => game.statistics.played)).toBe(0);
    await table.run((line) => game.load(line), { cards: dealCards(6), verdict: "winnable", moves: winningMoves() });
    await table.button("Play the moves").click();
    await table.page.waitForFunction(() => game.position.score > 0);
  });

  it("shows a bad attribute as text, reports it, and can still deal", async () => {
    const table = await open('deal="<img src=x onerror=alert(1)>"');
    expect(await table.page.getByRole("alert").innerText()).toContain('"<img src=x onerror=alert(1)>" is not a deal.');
    expect(await table.page.locator("img").count()).toBe(0);
    expect(await table.position()).toBeNull();
    const bad = { rules: "klondike", piles: "16", difficulty: "extreme", moves: "d d", deal: "AS KS" };
    for (const entry of Object.entries(bad)) {
      await table.run(async ([name, value]) => {
        Object.assign(game, { deal: 6, rules: null, piles: null, difficulty: null, moves: null, [name]: value });
        await game.ready;
      }, entry);
    }
    const codes = (await table.events("game-error")).map(({ code }) => code);
    expect(codes).toEqual(["bad-deal", "bad-rules", "bad-piles", "bad-grade", "bad-record", "bad-cards"]);
    await table.run(() => void Object.assign(game, { theme: "pink", controls: "undo cheat", texts: "{" }));
    expect((await table.events("game-error")).slice(6).map(({ code }) => code)).toEqual([
      "bad-theme",
      "bad-controls",
      "bad-texts",
    ]);
    await table.run(() => game.newGame());
    expect((await table.position()).stock).toBe(52);
    expect(await table.part("error").count()).toBe(0);
  });
});
