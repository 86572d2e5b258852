import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { axeFindings, describeInChromium } from "#test/chromium";
import { crowdedGame } from "../../../packages/element/test/games.ts";
import { faultsOfSight } from "../../../packages/element/test/sight.ts";
import { DIST, serve } from "../../../packages/element/test/site.ts";
import { PHONE, visit } from "../../../packages/element/test/table.ts";
import { PRESETS } from "./playground/presets.ts";

describeInChromium("the game's page", (browser) => {
  // From a folder, as a host may serve it.
  const site = serve();
  const open = (path, options) => visit(browser(), `${site.origin}/site/${path}`, options);

  it("opens a linked deal, shares the game, and asks no other origin for anything", async () => {
    const table = await open("?deal=6&rules=waste&piles=12");
    await table.play("d TH-12 d");
    await table.button("Hint").click();
    await table.nextEvent("game-hint");
    await table.button("Share").click();
    const link = await table.page.getByLabel("This game, with your moves").inputValue();
    const friend = await visit(browser(), link, { context: {} });
    expect(await friend.run(() => game.record)).toEqual(await table.run(() => game.record));
    expect(table.requests.filter((address) => !address.replace(/^blob:/, "").startsWith(site.origin))).toEqual([]);
    expect(table.complaints).toEqual([]);
  });

  it("resumes the player's own game after a reload, and not the link's", async () => {
    const table = await open("?deal=6#moves=d_TH-1");
    await table.run(() => game.newGame({ deal: 7, piles: 12 }));
    await table.play("d");
    await table.reload();
    expect(await table.run(() => game.record)).toMatchObject({ deal: "7", piles: 12, moves: ["d"] });
  });

  it("shows a bad link as text, and keeps the stored game", async () => {
    const table = await open("?deal=6");
    await table.play("d TH-1");
    const links = {
      "?deal=<i>x</i>": "bad-link",
      "?deal=7#moves=d_d": "bad-link",
      "?deal=7&v=<i>2</i>": "newer-link",
    };
    for (const [link, code] of Object.entries(links)) {
      await table.page.goto(`${site.origin}/site/${link}`);
      await table.ready();
      const errors = await table.events("game-error");
      expect(errors).toMatchObject([{ code }]);
      expect(await table.page.getByRole("alert").innerText()).toBe(errors[0].message);
      expect(await table.moves()).toBe("d TH-1");
    }
    await table.run(() => game.newGame());
    expect(await table.page.getByRole("alert").count()).toBe(0);
  });

  it("gives axe nothing to find in either theme, and remembers the choice", async () => {
    const table = await open("", { ...PHONE, viewport: { width: 320, height: 568 } });
    expect(await axeFindings(table.page)).toEqual([]);
    expect(await table.run(() => document.documentElement.scrollWidth)).toBe(320);
    await table.button("Dark theme").click();
    await table.reload();
    expect(await table.run(() => [game.theme, getComputedStyle(document.body).colorScheme])).toEqual(["dark", "dark"]);
    expect(await axeFindings(table.page)).toEqual([]);
  });

  it("gives the game the whole screen however the phone is turned, and its header's buttons to the menu", async () => {
    const table = await open("");
    const { game: options, moves } = crowdedGame("hand", 12);
    await table.run((chosen) => game.newGame(chosen), options);
    await table.play(moves);
    for (const size of ["1366x625", "360x640", "320x500", "844x390", "560x300"]) {
      const [width, height] = size.split("x").map(Number);
      await table.page.setViewportSize({ width, height });
      await table.run(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
      const scrolled = await table.run(() => [
        document.documentElement.scrollWidth,
        document.documentElement.scrollHeight,
      ]);
      expect([scrolled, await table.run(faultsOfSight)], size).toEqual([[width, height], []]);
    }
    expect(await table.moves()).toBe(moves.join(" "));
    await table.button("Menu").click();
    await table.button("Share").click();
    expect(await table.page.getByLabel("This deal, from its start").inputValue()).toContain("rules=hand");
  });

  it("takes keys at once, and offers the lessons on a first visit only", async () => {
    const table = await open("");
    await table.button("Lessons").waitFor();
    await table.reload();
    expect(await table.note()).toMatch(/^Draw a card/);
    await table.page.keyboard.press("d");
    await table.button("Dark theme").click();
    await table.page.keyboard.press("3");
    expect(await table.moves()).toMatch(/^d ..-3$/);
  });

  it("speaks the browser's language, until the player chooses another", async () => {
    const table = await open("", { context: { locale: "de-CH" } });
    await table.button("Teilen").waitFor();
    await table.button("Neues Spiel").waitFor();
    await table.page.getByLabel("Sprache").selectOption("العربية");
    await table.reload();
    await table.button("مشاركة").waitFor();
    await table.button("لعبة جديدة").waitFor();
    expect([await table.run(() => document.dir), await axeFindings(table.page)]).toEqual(["rtl", []]);
  });

  it("shares a daily result from the ending, also after a reload and in a translated page", async () => {
    const table = await open("?deal=daily&date=2026-12-25");
    await table.playCarelessly();
    const { score } = await table.position();
    await table.reload();
    await table.run(() => document.documentElement.setAttribute("lang", "it"));
    await table.page.locator("#share-result").click();
    await table.button("Copy your result").click();
    await table.page.getByText(/^(Copied|The text is selected)/).waitFor();
    const result = await table.page.getByLabel("Your result, with no spoilers").inputValue();
    expect(result).toMatch(new RegExp(`^Corner Suite 2026-12-25\\n.*\\n${score} of 52 placed in 0:`));
    await table.run(() => game.restart());
    expect(await table.page.locator("#result").isVisible()).toBe(false);
  });

  it("takes a typed position and links to it, and asks to keep the player's games", async () => {
    const before = "navigator.storage.persist = async () => (window.isKept = true)";
    const table = await open("", { before });
    await table.button("New game").click();
    await table.page.getByLabel("Position", { exact: true }).check();
    await table.page.getByLabel("The cards on your table").fill("KH QS / 9S; drawn JD");
    await table.button("Deal the cards").click();
    await table.play("JD-1 d");
    expect(await table.run("isKept")).toBe(true);
    const position = await table.position();
    await table.button("Share").click();
    const link = await table.page.getByLabel("This game, with your moves").inputValue();
    await table.run(() => localStorage.clear());
    await table.page.goto(link);
    await table.ready();
    expect(await table.position()).toEqual(position);
  });

  it("has a manifest that the browser accepts, with icons of the sizes that it names", async () => {
    const { page } = await open("");
    const { errors, data } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
    const icons = JSON.parse(data).icons.filter(({ type }) => type === "image/png");
    const widths = icons.map(({ src }) => readFileSync(join(DIST, "site", src)).readUInt32BE(16));
    expect([errors, widths, icons.map(({ sizes }) => sizes)]).toEqual([[], [192, 512], ["192x192", "512x512"]]);
  });

  it("has a playground with a field for all that the manifest has, whose examples and snippet work", async () => {
    const table = await open("playground/", PHONE);
    const { attributes, cssProperties } = JSON.parse(readFileSync(join(DIST, "custom-elements.json"))).modules[0]
      .declarations[0];
    expect(await table.page.locator(".field label").allInnerTexts()).toEqual(
      [...attributes, { name: "lang" }, ...cssProperties].map(({ name }) => name),
    );
    for (const name of Object.keys(PRESETS))
      await table
        .button(name)
        .click()
        .then(() => table.ready());
    expect([await table.events("game-error"), await axeFindings(table.page)]).toEqual([[], []]);
    await table.button("Puzzle").click();
    await table.ready();
    await table.play("QC-1 JD-1 d TH-1 d 6S-4 d 2C-2 d 3C-3 2C-3 d 8H-2");
    expect(await table.nextEvent("game-end")).toMatchObject({ result: "won" });
    await table.button("Game").click();
    await table.page.getByLabel("rules", { exact: true }).selectOption("waste");
    await table.page.getByLabel("deal", { exact: true }).fill("6");
    await table.page.getByText("Deal 6 · Waste").first().waitFor();
    await table.part("stock").click();
    await table.page.getByLabel("Pick --corner-suite-felt", { exact: true }).fill("#24406b");
    await table.page.getByLabel("timer", { exact: true }).check();
    expect(await table.page.locator("#events summary").first().innerText()).toMatch(/^game-(move|save)/);
    expect([await table.moves(), await table.run(() => document.documentElement.scrollWidth)]).toEqual(["d", 360]);

    const pasted = await visit(
      browser(),
      site.page(await table.page.getByLabel("Snippet").inputValue(), { script: null }),
      { context: {} },
    );
    expect(await pasted.run(() => [game.record.deal, game.rules, game.timer])).toEqual(["6", "waste", true]);
    expect(await pasted.part("table").evaluate((felt) => getComputedStyle(felt).backgroundColor)).toBe(
      "rgb(36, 64, 107)",
    );
    // The offline copy is the game's page's doing.
    expect(await pasted.run(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
  });

  it.each(["react", "vue"])("has an example in %s that plays and hears the events", async (example) => {
    const table = await open(`examples/${example}/`);
    await table.part("stock").click();
    await table.part("pile").first().click();
    expect(await table.page.locator("output").innerText()).toBe("1");
    await table.run(() => game.restart());
    expect(await table.page.locator("output").innerText()).toBe("0");
    await table.button("Next deal").click();
    expect(await table.nextEvent("game-start", 3)).toMatchObject({ record: { deal: "7" } });
    expect([await table.run(() => game.settings.fourColour), table.complaints]).toEqual([false, []]);
  });
});
