import { writeFileSync } from "node:fs";
import { join } from "node:path";

import fc from "fast-check";
import { launch } from "puppeteer-core";
import { expect, it, onTestFinished } from "vitest";
import { describeInChromium } from "#test/chromium";
import { describeWith } from "#test/programs";
import { scratchFolder } from "#test/scratch";
import { FOUR_CARDS, winningMoves } from "../../../packages/element/test/games.ts";
import { serve } from "../../../packages/element/test/site.ts";
import { onDay, visit, WHOLE_GAME } from "../../../packages/element/test/table.ts";

const folder = scratchFolder();
const DAY = "2031-05-04";

describeInChromium("the games of the game's page", (browser) => {
  const site = serve();
  const open = (path, options) => visit(browser(), `${site.origin}/site/${path}`, options);
  const go = async (table, path) => {
    await table.page.goto("about:blank");
    await table.page.goto(`${site.origin}/site/${path}`);
    await table.ready();
  };

  /** Two tabs of one browser profile. */
  async function openTabs() {
    const profile = await browser().newContext();
    onTestFinished(() => profile.close());
    const opener = { newPage: () => profile.newPage() };
    const tab = () => visit(opener, `${site.origin}/site/`, { context: {} });
    return [await tab(), await tab()];
  }

  it("shows a link's table, keeps it through a reload, and leaves the player's game in place", async () => {
    const table = await open("?deal=6");
    await table.play(FOUR_CARDS);
    await go(table, "?deal=6");
    expect(await table.moves()).toBe("");
    await go(table, "?difficulty=hard");
    const shown = () => table.run(() => [game.record, game.origin]);
    const linked = await shown();
    await table.reload();
    expect([await shown(), linked[1].grade]).toEqual([linked, "hard"]);
    await table.button("Back to my game").click();
    await table.reload();
    expect(await table.moves()).toBe(FOUR_CARDS);
  });

  it("lists the games that were left, to be taken up again", async () => {
    const table = await open("?deal=6&rules=waste&piles=12");
    await table.play(FOUR_CARDS);
    await table.run(() => game.newGame({ deal: 7 }));
    await table.play("d");
    await table.reload();
    await table.button("Menu").click();
    await table.button("Resume: Deal 6 · Waste · 12-pile, 4 of 52 placed").click();
    expect(await table.moves()).toBe(FOUR_CARDS);
  });

  it(
    "loses no game to random moves, reloads, links and tabs, and has no more wins than games",
    WHOLE_GAME,
    async () => {
      const tabs = await openTabs();
      const latest = new Map();
      const wins = new Set();
      const play = async (table, moves) => {
        await table.play(moves);
        const { gameId, record, position } = (await table.events("game-move")).at(-1);
        latest.set(gameId, record.moves);
        if (position.status === "won") wins.add(gameId);
      };
      const move = async (table) => {
        const { legal } = await table.position();
        if (legal.length > 0) await play(table, legal.slice(-1));
      };
      const actions = {
        move,
        moveAgain: move,
        reload: (table) => table.reload(),
        link: (table, number) => go(table, `?deal=${number}#moves=d`),
        home: (table) => go(table, ""),
        restart: (table) => table.run(() => game.restart()),
        newGame: (table) => table.run(() => game.newGame()),
        win: (table) => table.run(() => game.newGame({ deal: 6 })).then(() => play(table, winningMoves())),
      };
      const steps = fc.tuple(fc.constantFrom(...Object.keys(actions)), fc.nat(1), fc.nat(20));
      for (const [name, tab, number] of fc.sample(steps, { seed: 5, numRuns: 24 })) {
        await actions[name](tabs[tab], number);
        // A person is in one tab at a time, and by then the browser has told it of the other's writing.
        const text = await tabs[tab].run(() => localStorage["corner-suite"]);
        await tabs[1 - tab].page.waitForFunction((written) => localStorage["corner-suite"] === written, text);
      }
      const { games } = JSON.parse(await tabs[0].run(() => localStorage["corner-suite"]));
      const stored = new Map(games.map(({ id, record }) => [id, record.moves]));
      expect(Math.min(latest.size - wins.size, wins.size)).toBeGreaterThan(1);
      for (const [id, moves] of latest) expect(stored.get(id)).toEqual(moves);
      for (const table of tabs) {
        const { played, won } = await table.run(() => game.statistics);
        expect([won, won <= played && played <= latest.size]).toEqual([wins.size, true]);
      }
    },
  );

  it("shows in one tab the move and the theme that are chosen in another", async () => {
    const [one, other] = await openTabs();
    await one.run(() => game.newGame({ deal: 6 }));
    await one.play("d TH-3");
    await other.page.locator('[data-card="TH"]').waitFor();
    await other.page.waitForFunction(() => game.record.moves.length === 2);
    await one.button("Dark theme").click();
    await other.page.locator('[data-theme="dark"] [theme="dark"]').waitFor();
  });

  describeWith("firefox", "and those of Firefox", (executablePath) => {
    it("go from one to the other as links and files, with their date, grade and undo steps", WHOLE_GAME, async () => {
      const table = await open("?deal=daily", onDay(DAY));
      await table.run(() => game.toggleAttribute("auto-draw"));
      await table.run(() => game.play(game.position.legal[0]));
      const shown = "[game.record, game.origin]";
      const original = await table.run(shown);
      await table.button("Share").click();
      const link = await table.page.getByLabel("This game, with your moves").inputValue();
      await table.page.keyboard.press("Escape");
      await table.button("Menu").click();
      const [download] = await Promise.all([
        table.page.waitForEvent("download"),
        table.button("Save to a file").click(),
      ]);
      const file = join(folder, "from-chromium.json");
      await download.saveAs(file);

      const firefox = await launch({ browser: "firefox", executablePath, timeout: 100_000 });
      onTestFinished(() => firefox.close());
      const page = await firefox.newPage();
      page.setDefaultTimeout(90_000);
      const find = (selector) => page.waitForFunction(`game.shadowRoot.querySelector("${selector}")`);
      await page.goto(link);
      await page.evaluate(`window.game = document.querySelector("corner-suite"); game.ready`);
      expect([await page.evaluate(shown), original[1].date]).toEqual([original, DAY]);
      await page.evaluate("game.newGame(); game.open('menu')");
      await (await find("input[type=file]")).uploadFile(file);
      await page.waitForFunction("game.record.moves.length > 0");
      expect(await page.evaluate(shown)).toEqual(original);
      await page.evaluate("game.undo(); game.open('menu'); document.querySelector('#share').click()");
      const undone = await page.evaluate(shown);
      expect(undone[0].moves).toEqual(["d"]);

      await page.evaluate("HTMLAnchorElement.prototype.click = function () { window.saved = this.href }");
      await find("dialog[open]");
      await page.$eval(">>> ::-p-text(Save to a file)", (button) => button.click());
      writeFileSync(file, await page.evaluate("fetch(saved).then((response) => response.text())"));
      await go(table, new URL(await page.$eval("#game-link", ({ value }) => value)).href.split("/site/")[1]);
      expect(await table.run(shown)).toEqual([{ ...undone[0], undone: [] }, undone[1]]);
      await table.button("Menu").click();
      await table.page.getByLabel("Open a file").setInputFiles(file);
      await table.nextEvent("game-start", 2);
      expect(await table.run(shown)).toEqual(undone);
    });
  });
});
