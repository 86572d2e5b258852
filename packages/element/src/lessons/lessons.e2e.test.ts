import { expect, it } from "vitest";
import { axeFindings } from "#test/chromium";
import { FOUR_CARDS } from "../../test/games.ts";
import { faultsOfSight } from "../../test/sight.ts";
import { describeTable } from "../../test/table.ts";

describeTable("the lessons", (open) => {
  it("are played from the menu by pointer and keys on a small phone, and leave the stored game as it was", async () => {
    const attributes = `deal="6" moves="${FOUR_CARDS}" storage-key="mine" fit style="position: fixed; inset: 0"`;
    const table = await open(attributes, { viewport: { width: 320, height: 500 } });
    const stored = () => table.run(() => [localStorage.mine.replace(/"elapsed":\d+/, ""), events.length]);
    const before = await stored();
    await table.button("Menu").click();
    await table.button("Lessons").click();
    await table.button("Build down").click();
    for (const place of ["d", "1", "d", "4"]) {
      const { x, y } = await table.pointOf(place);
      await table.page.mouse.click(x, y);
    }
    expect(await table.note()).toMatch(/^Well done! /);
    await table.button("Next lesson").click();
    await table.page.keyboard.press("d");
    expect(await table.page.getByRole("status").textContent()).toContain("Not quite. No pile was empty");
    expect(await axeFindings(table.page)).toEqual([]);
    for (const key of "u41d4") await table.page.keyboard.press(key);
    expect(await table.note()).toMatch(/^Well done! /);
    await table.button("Leave").click();
    expect([await stored(), await table.run(faultsOfSight)]).toEqual([before, []]);
  });

  it("keep their place through a dialog and a reload, and give way to the page's own moves", async () => {
    const table = await open('deal="6" storage-key="learner"');
    await table.run(() => game.open("lessons"));
    await table.button("Carry a run").click();
    for (const key of "23") await table.page.keyboard.press(key);
    const piles = await table.shownPiles();
    await table.run(() => game.open("rules"));
    await table.button("Close").click();
    await table.reload();
    await table.page.getByText("Lesson 3 of 5: Carry a run").first().waitFor();
    expect([await table.shownPiles(), piles[2]]).toEqual([piles, ["5D"]]);
    await table.play("d");
    expect(await table.note()).toBe("Place the 10 of hearts.");
  });
});
