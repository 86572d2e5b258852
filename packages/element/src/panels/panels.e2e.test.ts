import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createRecord } from "@corner-suite/engine";
import { expect, it } from "vitest";
import { axeFindings } from "#test/chromium";
import { runCli } from "#test/cli";
import { scratchFolder } from "#test/scratch";
import { winningMoves } from "../../test/games.ts";
import { describeTable, PHONE } from "../../test/table.ts";

const folder = scratchFolder();

describeTable("the dialogs", (open) => {
  it("deals the game that the player chooses, and keeps the dialog open for a bad number", async () => {
    const table = await open();
    await table.button("New game").click();
    await table.page.getByLabel("Relaxed").check();
    await table.page.getByLabel("Number", { exact: true }).check();
    await table.page.getByLabel("Deal number").fill("12x");
    await table.button("Deal the cards").click();
    expect(await table.page.getByRole("alert").innerText()).toMatch(/^A deal number is a whole number .* not "12x"/);

    await table.page.getByLabel("Deal number").fill(" #1,234 ");
    await table.page.getByText("More choices").click();
    await table.page.getByLabel("Strict").check();
    await table.button("Deal the cards").click();
    expect(await table.run(() => game.record)).toEqual(createRecord(1234, { rules: "strict", piles: 12 }));
    await table.part("dialog").waitFor({ state: "detached" });
  });

  it("gives a game that is chosen all of its own rules, whatever was played before", async () => {
    const table = await open('deal="6" rules="strict" piles="5"');
    expect(await table.part("title").textContent()).toBe("Deal 6 · strict · 5-pile");
    await table.button("New game").click();
    expect(await table.page.getByLabel("Your own rules").isChecked()).toBe(true);
    await table.page.getByLabel("Standard").check();
    await table.button("Deal the cards").click();
    expect(await table.run(() => [game.record.rules, game.record.piles, game.origin.grade])).toEqual([
      "standard",
      9,
      "easy",
    ]);
  });

  it("keeps piles that were chosen before the game, and deals a typed position, which gets a hint", async () => {
    const table = await open();
    await table.button("New game").click();
    await table.page.getByText("More choices").click();
    await table.page.getByLabel("Number of piles").selectOption("11");
    await table.page.getByLabel("Waste").check();
    await table.page.getByLabel("Position", { exact: true }).check();
    await table.page.getByLabel("The cards on your table").fill("kh 2s");
    await table.button("Deal the cards").click();
    expect(await table.page.getByRole("alert").innerText()).toMatch(/^Pile 1 does not build down/);
    await table.page.getByLabel("The cards on your table").fill("k♥ q♠\n10d\ndrawn jd");
    await table.button("Deal the cards").click();
    await table.button("Hint").dblclick();
    const { record } = await table.nextEvent("game-hint");
    expect(record).toMatchObject({ rules: "waste", piles: 11, start: "KH QS / TD; drawn JD" });
    expect(await table.moves()).toBe("");
  });

  it("exports all to a file, which another browser imports, and refuses one that is cut short", async () => {
    const [table, other] = [await open(), await open("", PHONE)];
    await table.playCarelessly();
    await table.button("Menu").click();
    const [download] = await Promise.all([table.page.waitForEvent("download"), table.button("Export").click()]);
    const buffer = readFileSync(await download.path());
    const choose = (bytes) =>
      other.page.getByLabel("Import").setInputFiles({ name: "all.json", mimeType: "text/plain", buffer: bytes });
    await other.page.setViewportSize({ width: 360, height: 600 });
    await other.button("Menu").click();
    await choose(buffer.subarray(0, -9));
    expect(await other.page.getByRole("alert").innerText()).toMatch(/Nothing was imported\.$/);
    await other.page.getByLabel("Import").scrollIntoViewIfNeeded();
    expect((await other.button("Close").boundingBox()).y).toBeGreaterThan(0);
    await choose(buffer);
    await other.nextEvent("game-start", 2);
    expect(await other.run(() => game.exportState())).toEqual(await table.run(() => game.exportState()));
  });

  it("lets the player choose among the solutions of a file, each under its own rules", async () => {
    const table = await open();
    const { stdout } = await runCli(["solve", "1", "6", "--rules", "aside", "--piles", "10", "--format", "json"]);
    await table.button("Menu").click();
    await table.page
      .getByLabel("Open a file")
      .setInputFiles({ name: "two.json", mimeType: "text/plain", buffer: Buffer.from(stdout) });
    await table.page.getByLabel("This file holds 2 games").selectOption("Deal 6");
    await table.button("Show").click();
    expect(await table.run(() => game.record)).toMatchObject({ deal: "6", rules: "aside", piles: 10, moves: [] });
    await table.button("Next move").click();
    expect(await table.moves()).toBe("d");
  });

  it("shows the win rate by difficulty, and resets it only when that is confirmed", async () => {
    const table = await open('link="?deal=6&grade=hard"');
    await table.play(winningMoves());
    await table.run(() => game.restart());
    await table.play("d");
    await table.button("Menu").click();
    await table.page.getByText("By difficulty").click();
    expect(await table.page.getByRole("row", { name: "hard" }).innerText()).toMatch(/^hard\s+2\s+1\s+50%$/);
    await table.page.getByText("Reset the statistics").click();
    expect([await axeFindings(table.page), await table.run(() => game.statistics.played)]).toEqual([[], 2]);
    await table.button("Reset to zero").click();
    expect(await table.run(() => game.statistics)).toMatchObject({ played: 0, won: 0, bestStreak: 0 });
  });

  it("saves a game that the review command reads, and opens it again", async () => {
    const table = await open();
    await table.playCarelessly();
    const record = await table.run(() => game.record);
    await table.button("Menu").click();
    const [download] = await Promise.all([table.page.waitForEvent("download"), table.button("Save to a file").click()]);
    const file = join(folder, download.suggestedFilename());
    await download.saveAs(file);
    const { status, stdout } = await runCli(["review", file, "--format", "json"]);
    expect([status, JSON.parse(stdout).status]).toEqual([0, "lost"]);

    await table.run(() => game.newGame());
    await table.button("Menu").click();
    const choose = (text, encoding) =>
      table.page
        .getByLabel("Open a file")
        .setInputFiles({ name: "game.json", mimeType: "text/plain", buffer: Buffer.from(text, encoding) });
    await choose("{", "utf8");
    expect(await table.page.getByRole("alert").innerText()).toContain("This is not a saved game");
    const saved = JSON.parse(readFileSync(file, "utf8"));
    expect(saved.elapsed / 1000).toBe((await table.nextEvent("game-end")).seconds);
    await choose(`\ufeff${JSON.stringify({ ...saved, elapsed: 247_000 })}\r\n`, "utf16le");
    expect(await table.nextEvent("game-start", 3)).toMatchObject({ reason: "load", record });
    expect(await table.part("ending").innerText()).toContain("Time taken: 4:07");
  });

  it("shows a replaced text as text", async () => {
    const table = await open('deal="6" rules="waste" moves="d TH-1 d"');
    await table.run(() =>
      game.setAttribute("texts", '{"promptPlace": "<b>{card}</b> anlegen", "card": "{suit} {rank}"}'),
    );
    expect(await table.note()).toBe("<b>spades 6</b> anlegen");
  });

  it("closes at a click outside, but not at the rest of a double click or the end of a selection", async () => {
    const table = await open();
    const { mouse } = table.page;
    const isOpen = () => table.part("dialog").isVisible();
    await table.button("Menu").click();
    await table.button("Close").hover();
    await mouse.down({ clickCount: 2 });
    await mouse.up({ clickCount: 2 });
    expect(await isOpen()).toBe(true);

    await table.page.getByRole("heading", { name: "Menu" }).hover();
    await mouse.down();
    await mouse.move(5, 5);
    await mouse.up();
    expect(await isOpen()).toBe(true);
    await mouse.click(5, 5);
    expect(await isOpen()).toBe(false);
  });
});
