import { expect, it } from "vitest";
import { FOUR_CARDS } from "../test/games.ts";
import { describeTable } from "../test/table.ts";

const GAME = `<corner-suite deal="6" piles="4" moves="${FOUR_CARDS}"></corner-suite>`;

/** Keeps a set of the listeners that the element's script has on the window or the document. */
function watchListeners() {
  window.listened = new Set();
  for (const target of [window, document]) {
    target.addEventListener = (_, listener) => new Error().stack.includes("corner-suite") && listened.add(listener);
    target.removeEventListener = (_, listener) => listened.delete(listener);
  }
}

describeTable("embedding", (open) => {
  it("shares nothing between two elements", async () => {
    const table = await open("", { html: GAME + GAME });
    await table.part("stock").first().press("h");
    await table.nextEvent("game-hint");
    const other = await table.run(async () => {
      game.texts = { undo: "Back" };
      game.fourColour = true;
      game.play("2C-4");
      const { record, settings, statistics, engine, shadowRoot, updateComplete } = game.nextElementSibling;
      await updateComplete;
      return [
        record.moves.join(" "),
        settings.fourColour,
        statistics.played,
        engine,
        shadowRoot.querySelector(".undo").textContent,
      ];
    });
    expect(other).toEqual([FOUR_CARDS, false, 0, null, "Undo"]);
    expect(await table.page.locator(".advice").count()).toBe(1);
  });

  it("leaves no error, listener or worker when it is removed in mid-drag", async () => {
    const table = await open("", { html: GAME, script: null, waits: false });
    await table.run(watchListeners);
    await table.run('import("/standalone/corner-suite.js").then(() => game.ready).then(() => game.hint())');
    await table.nextEvent("game-hint");
    expect(table.page.workers()).toHaveLength(1);
    const { x, y } = await table.pointOf("2C");
    await table.page.mouse.move(x, y);
    await table.page.mouse.down();
    await table.page.mouse.move(x + 40, y + 10);
    expect(await table.page.locator(".lifted .card").count()).toBe(1);

    const removed = await table.page.evaluateHandle(() => game.parentNode.removeChild(game));
    await table.page.mouse.move(x + 90, y);
    await table.page.mouse.up();
    await expect.poll(() => table.page.workers().length, { timeout: 60_000 }).toBe(0);
    expect(await table.run(() => listened.size)).toBe(0);
    expect(
      await removed.evaluate((element) => [
        element.record.moves.join(" "),
        element.shadowRoot.querySelector(".lifted .card"),
      ]),
    ).toEqual([FOUR_CARDS, null]);
  });

  it("keeps its game and its hints when it moves to another parent", async () => {
    const table = await open("", { html: `${GAME}<section></section>` });
    await table.run(() => {
      game.hint();
      document.querySelector("section").append(game);
    });
    await table.nextEvent("game-hint");
    const hint = await table.note();
    await table.run(() => document.querySelector("main").append(game));
    expect(await table.note()).toBe(hint);
    await table.button("Next move").click();
    expect(await table.moves()).toBe(`${FOUR_CARDS} 2C-4`);
    expect(await table.events("game-start")).toHaveLength(1);
  });

  it("can be loaded twice, and takes properties that were set before it was loaded", async () => {
    const table = await open("", { script: null, waits: false });
    await table.run(() => void Object.assign(game, { deal: 7, piles: 5, texts: { undo: "Back" } }));
    await table.run(
      'import("/standalone/corner-suite.js").then(() => import("/standalone/corner-suite.js?again")).then(() => game.ready)',
    );
    expect(await table.events("game-start")).toMatchObject([{ record: { deal: "7", piles: 5 } }]);
    expect(await table.button("Back").count()).toBe(1);
  });

  it('has a setter that takes a string for every attribute, and reads "false" as false', async () => {
    const table = await open('deal="6" auto-draw="false" peek="false"');
    expect(await table.run(() => [game.autoDraw, game.peek, game.record.moves])).toEqual([false, false, []]);
    const strings = {
      ...{ deal: "7", difficulty: "hard", rules: "hand", piles: "5", moves: "d", storageKey: "k", workerSrc: "/w.js" },
      ...{
        theme: "dark",
        controls: "undo",
        link: "#top",
        ...{ date: "2026-12-25", start: "KH", goal: "9", mode: "play", maxUndos: "0", maxHints: "1", cardSrc: "" },
        texts: '{"undo":"Back"}',
      },
      ...{ autoDraw: "false", moveRuns: "", fourColour: "true", peek: "false", hideOdds: "hide-odds" },
      ...{ fit: "", timer: "false", leftHanded: "", sounds: "false", speed: "fast", showChance: "false" },
    };
    const { values, observed, record } = await table.run(async (given) => {
      await Object.assign(game, given).ready;
      const values = Object.fromEntries(Object.keys(given).map((name) => [name, game[name]]));
      return { values, observed: game.constructor.observedAttributes, record: game.record };
    }, strings);
    const switches = { autoDraw: false, moveRuns: true, fourColour: true, peek: false, hideOdds: true };
    Object.assign(switches, { fit: true, timer: false, leftHanded: true, sounds: false, showChance: false });
    expect(values).toEqual({
      ...strings,
      ...switches,
      piles: 5,
      goal: 9,
      maxUndos: 0,
      maxHints: 1,
      texts: { undo: "Back" },
    });
    expect(observed).toHaveLength(Object.keys(strings).length);
    expect(record).toMatchObject({ deal: "7", rules: "hand", piles: 5, moves: ["d"] });
  });

  it("paints the same, with no violation, under style-src 'self'", async () => {
    const before =
      "window.violations = []; addEventListener('securitypolicyviolation', (event) => violations.push(event.violatedDirective))";
    const [strict, free] = [
      await open("", { html: GAME, policy: "style-src 'self'", before }),
      await open("", { html: GAME }),
    ];
    expect((await strict.page.screenshot()).equals(await free.page.screenshot())).toBe(true);
    await strict.page.emulateMedia({ reducedMotion: "no-preference" });
    await strict.play("2C-4 d");
    await strict.run(() => game.undo());
    await strict.button("Menu").click();
    expect(await strict.part("dialog").evaluate((dialog) => getComputedStyle(dialog).borderRadius)).toBe("18px");
    expect([await strict.run(() => violations), strict.complaints]).toEqual([[], []]);
  });

  it("takes custom properties and parts, and hides or replaces its controls", async () => {
    const html = `<style>corner-suite { --corner-suite-felt: navy; --corner-suite-card-width: 50px } ::part(undo) { display: none }</style>
      <corner-suite deal="6" moves="d" controls="undo hint"></corner-suite>`;
    const table = await open("", { html });
    expect(await table.part("table").evaluate((felt) => getComputedStyle(felt).backgroundColor)).toBe("rgb(0, 0, 128)");
    expect((await table.part("card").boundingBox()).width).toBe(50);
    expect(await table.part("controls").getByRole("button").allInnerTexts()).toEqual(["Hint"]);
    await table.run(() => {
      game.innerHTML = '<button slot="controls" onclick="game.undo()">Oops</button>';
    });
    await table.button("Oops").click();
    expect([await table.moves(), await table.button("Hint").count()]).toEqual(["", 0]);
  });

  it("hints and opens dialogs where only Lit may make trusted HTML", async () => {
    const table = await open('deal="6"', { policy: "require-trusted-types-for 'script'; trusted-types lit-html" });
    await table.button("Hint").click();
    await table.button("Next move").click();
    await table.button("Menu").click();
    await table.part("dialog").waitFor();
    expect(await table.moves()).toBe("d");
  });

  it("is styled and playable in a frame, whether it is moved there or first shown there", async () => {
    const table = await open("", { html: `${GAME}<iframe title="Frame" width="700" height="700"></iframe>` });
    const frame = table.page.frameLocator("iframe");
    await table.loadOnDemand();
    for (const isNew of [false, true]) {
      await table.run((fresh) => {
        const element = fresh ? Object.assign(document.createElement("corner-suite"), { deal: 6, fit: true }) : game;
        frames[0].document.body.replaceChildren(element);
        return element.ready;
      }, isNew);
      await frame.locator(".stock").click();
      expect((await frame.locator(".drawn .card").boundingBox()).width).toBeGreaterThan(44);
      await frame.locator(".menu").click();
      expect(await frame.locator("dialog").evaluate((dialog) => getComputedStyle(dialog).borderRadius)).toBe("18px");
    }
  });

  it("reports a hint that a stand-in for a browser cannot give, and warns of texts that fail or are misspelt", async () => {
    const table = await open();
    await table.run(() => {
      game.texts = { udno: "Back", howToPlay: "Rules", drew: () => null.text, promptPlace: () => null.text };
    });
    await table.play("d");
    expect([await table.note(), (await table.events("game-move")).length]).toEqual(["Place the 10 of hearts.", 1]);
    await expect
      .poll(() => table.complaints.map((warning) => /"\w+"|key [\w, ]+/.exec(warning)[0]).sort(), { timeout: 60_000 })
      .toEqual(['"drew"', '"promptPlace"', "key udno"]);

    const bare = await open('deal="6"', { isFresh: true });
    await bare.run("delete CSSStyleSheet.prototype.replaceSync");
    await bare.run(() => game.hint());
    expect(await bare.nextEvent("game-error")).toMatchObject({ code: "not-loaded" });
  });

  it("sets all text in the page's font, takes four colours of suit, and keeps slotted buttons off the stock", async () => {
    const html = `<corner-suite deal="6" piles="3" moves="d TH-1 d 6S-2 d 2C-3 d" four-colour
      style="width: 340px; --corner-suite-font: cursive; --corner-suite-green: lime"><button slot="controls">Oops</button></corner-suite>`;
    const table = await open("", { html });
    await table.run(() => game.open("menu"));
    await table.part("dialog").waitFor();
    const fonts = await table.page
      .locator(":is(.table, dialog) *")
      .evaluateAll((all) =>
        all
          .filter((each) => each.checkVisibility() && each.textContent.trim())
          .map((each) => getComputedStyle(each).fontFamily),
      );
    expect(new Set(fonts)).toEqual(new Set(["cursive"]));
    expect(await table.page.locator('[data-card="2C"]').evaluate((card) => getComputedStyle(card).color)).toBe(
      "rgb(0, 255, 0)",
    );
    const [slotted, stock] = [
      await table.page.getByText("Oops").boundingBox(),
      await table.part("stock").boundingBox(),
    ];
    expect(stock.y - slotted.y - slotted.height).toBeGreaterThanOrEqual(8);
  });

  it("reads a bare controls attribute as all of them", async () => {
    const table = await open('deal="6" controls');
    expect(await table.part("controls").getByRole("button").count()).toBe(6);
  });

  it("keeps its own text styles, and can be hidden, whatever the page's CSS says", async () => {
    const table = await open("", { html: GAME });
    const look = () =>
      table.part("note").evaluate((note) => {
        const style = getComputedStyle(note);
        const names = [...style].filter((name) => /^(font|letter|line|stroke|text|white|word)/.test(name));
        return names.map((name) => `${name}: ${style.getPropertyValue(name)}`);
      });
    const before = await look();
    await table.page.addStyleTag({
      content: `corner-suite { display: grid } * { font: italic 30px / 3 serif; letter-spacing: 4px; word-spacing: 9px; stroke: red; stroke-width: 9;
        text-align: right; text-indent: 40px; text-shadow: 0 1px red; text-transform: uppercase; white-space: pre; word-break: break-all }`,
    });
    expect(await look()).toEqual(before);
    await table.run(() => game.toggleAttribute("hidden"));
    expect(await table.part("table").isVisible()).toBe(false);
  });

  it("takes a message down once its cause is mended", async () => {
    const table = await open('deal="6"', { isFresh: true });
    for (const [name, good] of Object.entries({ theme: "", controls: "all", texts: "{}" })) {
      await table.run((attribute) => game.setAttribute(attribute, "x"), name);
      await table.part("error").waitFor();
      await table.run((pair) => game.setAttribute(...pair), [name, good]);
      expect(await table.part("error").count(), name).toBe(0);
    }
    await table.page.route("**/corner-suite-on-demand-*.js", (route) => route.abort(), { times: 1 });
    await table.button("Menu").click();
    await table.nextEvent("game-error", 4);
    // Not every release of the browser fetches a failed module again.
    const isBack = await table.run(`import("${table.requests.at(-1)}").then(() => true, () => false)`);
    await table.button("Menu").click();
    await expect.poll(() => table.part("error").count(), { timeout: 60_000 }).toBe(isBack ? 0 : 1);
  });

  it("lets an attribute override the player's choice, even when the deal changes with it", async () => {
    const table = await open();
    await table.button("Menu").click();
    await table.page.getByLabel("Hide the odds").check();
    await table.run(() => Object.assign(game, { deal: 7, hideOdds: "false" }).ready);
    expect(await table.run(() => game.settings.hideOdds)).toBe(false);
  });
});
