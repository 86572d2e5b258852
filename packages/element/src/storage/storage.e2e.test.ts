import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { FOUR_CARDS, winningMoves } from "../../test/games.ts";
import { describeTable } from "../../test/table.ts";

const FROZEN = readFileSync(new URL("../../test/fixtures/storage-v1.json", import.meta.url), "utf8");
const KEPT = 'storage-key="kept"';

/** Options for a page that finds this text stored on its first visit. */
function storing(text) {
  return { before: `localStorage.kept ??= ${JSON.stringify(text)}` };
}

describeTable("what is kept", (open) => {
  it("keeps the game with its undo history, the settings and the statistics through a reload", async () => {
    const table = await open(`deal="6" ${KEPT}`);
    await table.play(FOUR_CARDS);
    await table.run(() => game.undo());
    await table.button("Menu").click();
    await table.page.getByLabel("Four-colour suits").check();
    const state = () => table.run(() => [game.record, game.settings, game.statistics, events[0].gameId]);
    const before = await state();
    await table.reload();
    expect(await state()).toEqual(before);
    expect(before.slice(0, 3)).toMatchObject([{ undone: ["3C-4"] }, { fourColour: true }, { played: 1 }]);
    expect(await table.events("game-start")).toMatchObject([{ reason: "resume" }]);
  });

  it("stays cleared when the page clears it and reloads", async () => {
    const table = await open(`deal="6" ${KEPT}`);
    await table.play("d");
    await table.run(() => localStorage.clear());
    await table.reload();
    expect(await table.moves()).toBe("");
  });

  it("plays on after damage, and keeps what can be saved", async () => {
    const damaged = FROZEN.replace('"TH-1"', '"KS-1"');
    const table = await open(`deal="6" ${KEPT}`, storing(damaged));
    expect(await table.events("game-error")).toMatchObject([{ code: "bad-record" }]);
    expect(await table.run(() => [game.statistics.won, localStorage["kept.damaged"]])).toEqual([0, damaged]);
    await table.run(() => game.newGame({ deal: 6, piles: 12 }));
    expect(await table.run(() => game.statistics.won)).toBe(2);

    await table.run(() => localStorage.setItem("kept", "{cut sho"));
    await table.reload();
    await table.play(FOUR_CARDS);
    expect(await table.events("game-error")).toMatchObject([{ code: "bad-storage" }]);
    await table.reload();
    expect(await table.moves()).toBe(FOUR_CARDS);
  });

  it.each([
    [
      "full",
      `for (let size = 1 << 22; size >= 1; size /= 2) try { for (;;) localStorage[localStorage.length] = "x".repeat(size) } catch {}`,
    ],
    [
      "blocked",
      `Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError") } })`,
    ],
  ])("plays on, and says so once, when storage is %s", async (_, before) => {
    const table = await open(`deal="6" ${KEPT}`, { before });
    await table.play(FOUR_CARDS);
    expect(await table.run(() => [game.position.score, game.statistics.played])).toEqual([4, 1]);
    expect(await table.events("game-error")).toMatchObject([{ code: "no-storage" }]);
  });

  it("keeps two elements that share a key on one game, which counts once", async () => {
    const table = await open("", { html: `<corner-suite deal="6" ${KEPT}></corner-suite>`.repeat(2) });
    const results = await table.run(async (moves) => {
      const games = [...document.querySelectorAll("corner-suite")];
      await games[1].ready;
      for (const [index, move] of moves.entries()) games[index % 2].play(move);
      await games[0].updateComplete;
      return games.map(({ position, statistics }) => [position.status, statistics.played, statistics.won]);
    }, winningMoves());
    expect(results).toEqual(Array(2).fill(["won", 1, 1]));
  });
});
