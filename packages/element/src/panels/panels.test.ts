import { join } from "node:path";
import { createRecord } from "@corner-suite/engine";
import { expect, it } from "vitest";
import { runCli } from "#test/cli";
import { scratchFolder } from "#test/scratch";
import { describeTable } from "../../test/table.ts";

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
    await choose(`\ufeff${JSON.stringify(record)}\r\n`, "utf16le");
    expect(await table.nextEvent("game-start", 3)).toMatchObject({ reason: "load", record });
  });

  it("has no text, in any dialog, that cannot be replaced", async () => {
    const table = await open('deal="6" rules="waste" moves="d TH-1 d"');
    await table.run(() => {
      game.texts = new Proxy({}, { get: (_, key) => (/Labels|Names/.test(key) ? "§,".repeat(13) : "§") });
    });
    for (const dialog of ["new", "menu", "rules"]) {
      await table.run((name) => game.open(name), dialog);
      await table.page.locator({ new: "form", menu: ".figures", rules: ".lesson" }[dialog]).waitFor();
      const words = await table.run(() => {
        const elements = [...game.shadowRoot.querySelectorAll(":not(kbd, [role=status] *)")];
        const texts = elements.flatMap((element) => [...element.childNodes].filter((node) => node instanceof Text));
        const labels = elements.map((element) => `${element.ariaLabel ?? ""} ${element.dataset.label ?? ""}`);
        return [...texts.map((text) => text.data), ...labels].join(" ").match(/[a-z]+/gi);
      });
      expect(words).toBeNull();
    }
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
