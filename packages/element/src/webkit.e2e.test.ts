import { expect, it } from "vitest";
import { describeWith } from "#test/programs";
import { crowdedGame, winningMoves } from "../test/games.ts";
import { faultsOfSight } from "../test/sight.ts";
import { serve } from "../test/site.ts";
import { WHOLE_GAME } from "../test/table.ts";
import { startWebKit } from "../test/webkit.ts";

const GAME = '<corner-suite id="game" deal="6" fit speed="fast" style="position: fixed; top: 0; left: 0">';

describeWith("webkit", "the element in WebKit", (driver) => {
  const site = serve();

  it("draws, drags, hints on WebAssembly, wins by its keys, and fits a phone", WHOLE_GAME, async () => {
    const send = await startWebKit(driver);
    const run = (script) => send("execute/sync", { script: `return (async () => { ${script} })()`, args: [] });
    const perform = (type, actions) => send("actions", { actions: [{ type, id: type, actions }] });
    const resize = (width, height) =>
      run(`game.style.width = "${width}px"; game.style.height = "${height}px";
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))`);
    const moveTo = async (selector) => {
      const { x, y } = await run(`await Promise.all(game.shadowRoot.getAnimations().map(({ finished }) => finished));
        return game.shadowRoot.querySelector("${selector}").getBoundingClientRect().toJSON()`);
      return { type: "pointerMove", x: Math.round(x + 25), y: Math.round(y + 40) };
    };
    const [down, up] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));

    await send("url", { url: site.page(`${GAME}</corner-suite>`) });
    await run('await customElements.whenDefined("corner-suite"); await game.ready');
    await resize(560, 300);
    await perform("pointer", [await moveTo(".stock"), down, up]);
    const [card, over, pile] = [await moveTo(".drawn"), await moveTo(".pile"), await moveTo(".pile:nth-child(9)")];
    await perform("pointer", [card, down, over, pile, up]);
    expect(await run("return game.record.moves")).toEqual(["d", "TH-9"]);

    await run('game.hint(); await new Promise((resolve) => game.addEventListener("game-hint", resolve))');
    expect(await run("return game.engine")).toBe("wasm");

    const moves = winningMoves();
    await run(`game.restart(); for (const move of ${JSON.stringify(moves.slice(0, -12))}) game.play(move);
      game.shadowRoot.querySelector(".stock").focus()`);
    const places = new Map();
    const keysOfMoves = moves.map((move) => {
      const [moved, to] = move.split("-");
      const from = places.get(moved);
      places.set(moved, to);
      return to ? [from, to].filter(Boolean) : "d";
    });
    const keys = keysOfMoves.slice(-12).flat();
    await perform(
      "key",
      keys.flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value }))),
    );
    expect(await run('return game.shadowRoot.querySelector(".ending").textContent')).toContain("You won!");

    await run('game.style.setProperty("--corner-suite-felt", "ivory")');
    expect(await run(`return getComputedStyle(game.shadowRoot.querySelector(".undo")).color`)).toMatch(/ 0 0 0\)/);

    const crowded = crowdedGame("hand", 12);
    await run(
      `game.newGame(${JSON.stringify(crowded.game)}); for (const move of ${JSON.stringify(crowded.moves)}) game.play(move)`,
    );
    for (const size of [
      [560, 300],
      [320, 500],
    ]) {
      await resize(...size);
      await expect.poll(() => run(`return (${faultsOfSight})()`), { timeout: 20_000 }).toEqual([]);
    }
  });
});
