import { launch } from "puppeteer-core";
import { expect, it, onTestFinished } from "vitest";
import { describeWith } from "#test/programs";
import { crowdedGame, winningMoves } from "../test/games.ts";
import { faultsOfSight } from "../test/sight.ts";
import { serve } from "../test/site.ts";

describeWith("firefox", "the element in Firefox", (executablePath) => {
  const site = serve();

  it("draws, drags, hints on WebAssembly, wins, and fits a phone", async () => {
    const browser = await launch({ browser: "firefox", executablePath, timeout: 100_000 });
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    page.setDefaultTimeout(90_000);
    await page.setViewport({ width: 800, height: 800 });
    await page.goto(site.page('<corner-suite deal="6"></corner-suite>', { policy: "style-src 'self'" }));
    await page.evaluate(`window.game = document.querySelector("corner-suite"); game.ready`);
    const pointOf = (selector) =>
      page.evaluate((found) => {
        const { x, y } = game.shadowRoot.querySelector(found).getBoundingClientRect();
        return [x + 30, y + 50];
      }, selector);

    await page.mouse.click(...(await pointOf(".stock")));
    await page.waitForFunction("game.position.drawn && game.shadowRoot.getAnimations().length === 0");
    await page.mouse.move(...(await pointOf(".drawn")));
    await page.mouse.down();
    await page.mouse.move(...(await pointOf(".pile:nth-child(9)")), { steps: 3 });
    await page.mouse.up();
    expect(await page.evaluate("game.record.moves.join(' ')")).toBe("d TH-9");
    expect((await pointOf(".pile:nth-child(9)"))[1]).toBe((await pointOf(".pile"))[1]);

    await page.evaluate("game.hint()");
    await page.waitForFunction("game.engine");
    expect(await page.evaluate("game.engine")).toBe("wasm");
    await page.evaluate(`game.restart(); for (const move of ${JSON.stringify(winningMoves())}) game.play(move)`);
    expect(await page.evaluate("game.shadowRoot.querySelector('.ending').textContent")).toContain("You won!");

    await page.evaluate('game.style.setProperty("--corner-suite-felt", "ivory")');
    expect(await page.evaluate('getComputedStyle(game.shadowRoot.querySelector(".undo")).color')).toMatch(/ 0 0 0\)/);

    const { game: options, moves } = crowdedGame("hand", 12);
    await page.evaluate(
      `game.newGame(${JSON.stringify(options)}); for (const move of ${JSON.stringify(moves)}) game.play(move)`,
    );
    for (const size of ["width: 320px; height: 500px", "width: 560px; height: 300px"]) {
      await page.evaluate(`game.fit = true; game.style.cssText = "${size}"`);
      await expect.poll(() => page.evaluate(faultsOfSight), { timeout: 20_000 }).toEqual([]);
    }
  }, 240_000);
});
