import { expect, it } from "vitest";
import { WITH_RUN } from "../../test/games.ts";
import { describeTable } from "../../test/table.ts";

async function press(table, keys) {
  for (const key of keys.split(" ")) await table.page.keyboard.press(key);
}

function announced(table) {
  return table.page.getByRole("status").textContent();
}

describeTable("playing with the keyboard", (open) => {
  it("reaches every pile by Tab and the arrows, and announces what happens", async () => {
    const table = await open('deal="6" piles="12" controls="none"');
    await press(table, "Tab");
    expect(await table.focused()).toBe("Draw from the stock, 52 left");
    await press(table, "Enter");
    expect(await announced(table)).toBe("Drew the 10 of hearts.");
    await press(table, "End");
    expect(await table.focused()).toBe("Pile 12: empty, takes the 10 of hearts");
    await press(table, "Space");
    expect(await announced(table)).toBe("Moved the 10 of hearts to pile 12.");
    await press(table, "Enter");
    expect(await announced(table)).toMatch(/^Picked up the 10 of hearts\. Piles that take it: 1, 2, 3/);
    await press(table, "ArrowLeft Shift+Tab Enter");
    expect(await table.focused()).toBe("Pile 10: 10 of hearts");
    expect(await table.moves()).toBe("d TH-12 TH-10");
  });

  it("picks up a run with the up arrow", async () => {
    const table = await open(`deal="6" moves="${WITH_RUN}" move-runs controls="none"`);
    await press(table, "Tab End ArrowLeft ArrowLeft Enter Escape");
    expect(await announced(table)).toBe("Put the 2 of clubs back.");
    await press(table, "Enter ArrowUp");
    await expect
      .poll(() => announced(table), { timeout: 60_000 })
      .toBe("Picked up the run of 2 cards from the 3 of clubs. Piles that take it: 3, 4, 8, 9.");
    await press(table, "9");
    await table.page.waitForFunction(() => game.position.piles[8].length === 2);
    expect((await table.position()).piles.slice(6)).toEqual([["4H"], [], ["3C", "2C"]]);
  });

  it("never loses the focus, and shows it", async () => {
    const table = await open('deal="6" piles="1" moves="d TH-1"');
    await press(table, "Tab Enter Enter Enter");
    expect(await table.focused()).toBe("Undo");
    expect(await table.button("Undo").evaluate((button) => getComputedStyle(button).outlineStyle)).toBe("solid");

    await press(table, "n");
    await table.part("dialog").waitFor();
    await press(table, "Escape");
    await table.part("dialog").waitFor({ state: "detached" });
    expect(await table.focused()).toBe("Undo");

    await table.part("stock").focus();
    await press(table, "Enter 1 Enter");
    expect(await table.focused()).toBe("Game over");
    await press(table, "Tab Tab Enter");
    expect(await table.focused()).toBe("Draw from the stock, 52 left");
  });

  it("leaves the keys of hidden controls, and of a page's own fields, alone", async () => {
    const html = `<corner-suite deal="6" moves="d" controls="hint"><input slot="controls" aria-label="Name"></corner-suite>`;
    const table = await open("", { html });
    await press(table, "Tab d 1 Tab u");
    expect(await table.page.getByLabel("Name").inputValue()).toBe("d1");
    expect(await table.moves()).toBe("d");
  });

  it("takes keys on a page's own button", async () => {
    const table = await open("", {
      html: '<corner-suite deal="6"><button slot="controls">Oops</button></corner-suite>',
    });
    await press(table, "Tab d 1");
    expect(await table.moves()).toBe("d TH-1");
  });

  it("takes an arrow on the felt, and puts every control in Safari's tab order", async () => {
    const table = await open('deal="6" moves="d"');
    await table.part("title").click();
    await press(table, "ArrowRight");
    expect(await table.focused()).toMatch(/^Pile 1:/);
    await table.button("Menu").click();
    await table.part("dialog").waitFor();
    expect(await table.page.locator(':is(button, input):not([tabindex="0"])').count()).toBe(0);
  });

  it("follows the arrows on a right-to-left page", async () => {
    const table = await open('deal="6" controls="none" dir="rtl"');
    await press(table, "Tab End ArrowRight ArrowRight ArrowLeft");
    expect(await table.focused()).toBe("Pile 8: empty");
  });

  it("walks round the piles for the left hand, and gives the ending the focus after keys that a page passes on", async () => {
    const table = await open('deal="6" piles="2" left-handed', { viewport: { width: 360, height: 700 } });
    const walk = [];
    for (const key of ["Home", ...Array(4).fill("ArrowRight")]) {
      await (walk.length > 0 ? table.page.keyboard.press(key) : table.part("stock").press(key));
      walk.push(await table.run(() => game.shadowRoot.activeElement.dataset.spot));
    }
    expect(walk).toEqual(["stock", "drawn", "0", "1", "stock"]);

    await table.run(() => game.blur());
    for (const key of "d1d2d") await table.part("table").dispatchEvent("keydown", { key });
    await table.part("ending").waitFor();
    expect(await table.focused()).toBe("Game over");
  });
});
