import { fairHint, gradeDeal, reviewGame } from "@corner-suite/analysis";
import { dealCards, positionOf, referenceEngine, viewOf } from "@corner-suite/engine";
import { expect, it } from "vitest";
import { FOUR_CARDS } from "../../test/games.ts";
import { serve } from "../../test/site.ts";
import { describeTable } from "../../test/table.ts";

/** No pile is empty, and a better layout is a move or two away. */
const TIGHT = `deal="6" piles="4" moves="${FOUR_CARDS}"`;
/** Answers wait in `answers` until the test lets them through. */
const HELD_ANSWERS = `window.answers = [];
  window.Worker = class extends Worker {
    set onmessage(listener) { super.onmessage = listener && ((event) => answers.push(() => listener(event))); }
  }`;

async function askForHint(table) {
  await table.button("Hint").click();
  await table.nextEvent("game-hint");
  return table.run(() => game.engine);
}

describeTable("help", (open) => {
  const otherSite = serve();

  it("shows the risk of the next draw", async () => {
    const table = await open(TIGHT);
    // Only the nines, the fives, the aces and the three other twos fit.
    expect(await table.part("odds").innerText()).toMatch(
      /^Next card fits 15 in 48\s+Ranks that fit nowhere: 3, 4, 6, 7, 8, 10, jack, queen, king\./,
    );
  });

  it("gives the fair hint with its reason, to step through or to have played", async () => {
    const table = await open(TIGHT);
    const { moves } = fairHint(viewOf(positionOf({ cards: dealCards(6), piles: 4, moves: FOUR_CARDS.split(" ") })));
    expect(await askForHint(table)).toBe("wasm");
    expect(await table.note()).toMatch(/^Move the 2 of clubs to pile 4\..* fits 48 times in 48, up from 15\.$/);
    await table.button("Next move").click();
    expect(await table.moves()).toBe(`${FOUR_CARDS} ${moves[0]}`);
    await table.button("Play the moves").click();
    await table.nextEvent("game-move", moves.length);
    expect(await table.moves()).toBe(`${FOUR_CARDS} ${moves.join(" ")}`);
  });

  it("never shows an answer for an older position, and can be cancelled", async () => {
    const table = await open(TIGHT, { before: HELD_ANSWERS });
    for (const interrupt of [() => table.play("2C-4"), () => table.button("Cancel").click()]) {
      await table.button("Hint").click();
      await table.page.waitForFunction(() => answers.length === 1);
      await interrupt();
      await table.run(() => answers.pop()());
      expect(await table.note()).toBe("Rearrange the piles, or draw.");
    }
    expect(await table.events("game-hint")).toEqual([]);
    await expect.poll(() => table.page.workers().length, { timeout: 60_000 }).toBe(0);
  });

  it("peeks only when asked to", async () => {
    const table = await open(`deal="6" moves="${FOUR_CARDS}"`);
    expect(await table.page.locator(".outlook").count()).toBe(0);
    await table.run(() => game.toggleAttribute("peek"));
    expect(await table.nextEvent("game-hint")).toMatchObject({ kind: "winnable" });
    expect(await table.note()).toContain("Can still be won");
    await table.run(() => game.newGame({ deal: 1 }));
    await table.nextEvent("game-hint", 2);
    expect(await table.note()).toContain("Cannot be won now");
  });

  it("reviews a loss, goes back to the draw that lost, and shows the way to a win that does not count", async () => {
    const table = await open();
    await table.playCarelessly();
    const record = await table.run(() => game.record);
    const { lastChance } = reviewGame(referenceEngine, record);
    await table.button("What went wrong?").click();
    await table.nextEvent("game-hint");
    expect(await table.part("dialog").innerText()).toContain(`The last chance to win was at draw ${lastChance.draw}.`);
    await table.button("Play on from here").click();
    expect(await table.moves()).toBe(record.moves.slice(0, lastChance.index).join(" "));

    await table.run(() => game.watchSolution());
    await table.page.waitForFunction(() => events.some(({ kind, source }) => kind === "play" && source === "solution"));
    await table.button("Pause").click();
    await table.run(async () => {
      while (game.position.status === "playing") {
        game.shadowRoot.querySelector(".step").click();
        await game.updateComplete;
      }
    });
    expect(await table.run(() => [game.position.status, game.statistics.won])).toEqual(["won", 0]);
  });

  it("searches for a winnable deal under other rules, and says so when it has to deal at random", async () => {
    const table = await open('piles="12"');
    expect(await table.part("title").innerText()).toContain(gradeDeal(await table.run(() => game.record)));
    await table.run(() => game.newGame({ piles: 1 }));
    await table.ready();
    expect(await table.note()).toBe("No winnable deal was found for these rules, so this one is random.");
    await table.part("stock").click();
    expect(await table.moves()).toBe("d");
  });

  it.each([
    ["forbids WebAssembly", { policy: "script-src 'self'; worker-src blob:" }],
    ["forbids workers", { policy: "worker-src 'none'" }],
    ["has no workers", { before: "delete window.Worker" }],
    // As a browser without SIMD does, this one refuses to compile the module.
    [
      "lacks SIMD",
      {
        before: `window.Blob = class extends Blob { constructor(parts, options) {
      super(["WebAssembly.validate = () => false; for (const name of ['compile', 'instantiate']) WebAssembly[name] = () => Promise.reject(new WebAssembly.CompileError());", ...parts], options); } }`,
      },
    ],
  ])("hints on the reference engine, and says so, where the page %s", async (_, options) => {
    const table = await open(TIGHT, options);
    expect(await askForHint(table)).toBe("reference");
    expect(await table.note()).toContain("up from 15");
    await table.button("Menu").click();
    expect(await table.part("dialog").innerText()).toContain("the reference engine");
  });

  it("starts the worker from worker-src where Blob workers are forbidden", async () => {
    const table = await open(`${TIGHT} worker-src="/element-worker.js"`, { policy: "worker-src 'self'" });
    expect(await askForHint(table)).toBe("wasm");
    expect(table.complaints).toEqual([]);
  });

  it("solves with the page on one origin and the script on another", async () => {
    const table = await open('deal="6"', { script: `${otherSite.origin}/standalone/corner-suite.js` });
    await table.run(() => game.watchSolution());
    expect(await table.nextEvent("game-hint")).toMatchObject({ kind: "solution" });
    expect(await table.run(() => game.engine)).toBe("wasm");
    expect(table.requests).toContainEqual(
      expect.stringContaining(`${otherSite.origin}/standalone/corner-suite-thinking`),
    );
  });
});
