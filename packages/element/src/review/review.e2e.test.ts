import { expect, it } from "vitest";
import { axeFindings } from "#test/chromium";
import { describeTable, PHONE } from "../../test/table.ts";

/** Deal 6, lost at the tenth draw by a player who never builds. */
const WASTEFUL = "d TH-1 d 6S-2 d 2C-3 d 3C-4 d 8H-5 d JS-6 d 4H-7 d 5C-8 d 4D-9 d";

describeTable("the review's chart", (open) => {
  it("marks the mistakes, shows the table of a chosen draw, and has its figures as a table", async () => {
    const table = await open(`link="?deal=6&grade=hard#moves=${WASTEFUL}"`, { ...PHONE, policy: "style-src 'self'" });
    await table.button("What went wrong?").click();
    const slider = table.page.getByRole("slider", { name: "Chance to win at each draw" });
    await slider.waitFor();
    await table.page.getByText("Refining…").waitFor({ state: "hidden" });
    const text = await table.part("dialog").innerText();
    expect(text).toMatch(/This game could be won\.\s+The last chance to win was at draw 9\. A mistake let it slip\./);
    expect(await slider.getAttribute("aria-valuetext")).toMatch(/after your moves .*Mistake$/);
    expect(await table.page.locator(".plot .mistake").count()).toBe(
      await table.page.locator(".mistakes button").count(),
    );

    const plan = table.page.locator(".plan p");
    const firstStep = await plan.innerText();
    await table.button("Next move").click();
    expect([firstStep, await plan.innerText()]).toEqual([
      expect.stringMatching(/^Better: .* onto /),
      expect.not.stringContaining(firstStep),
    ]);

    const { width, height } = await table.page.locator(".plot").boundingBox();
    await table.page.locator(".plot").tap({ position: { x: width * 0.22, y: height / 2 } });
    await table.page.keyboard.press("ArrowRight");
    const labels = await table
      .part("dialog")
      .getByRole("img")
      .evaluateAll((all) => all.map((each) => each.ariaLabel));
    expect(labels.slice(0, 5)).toEqual([
      "Drawn card: 3 of clubs",
      "Pile 1: 10 of hearts",
      "Pile 2: 6 of spades",
      "Pile 3: 2 of clubs",
      "Pile 4: empty",
    ]);
    await table.page.getByText("All draws as a table").click();
    expect(await table.part("dialog").getByRole("row").count()).toBe(11);
    expect([await axeFindings(table.page), table.complaints]).toEqual([[], []]);
    await table.button("Play on from here").click();
    expect(await table.moves()).toBe("d TH-1 d 6S-2 d 2C-3 d");
    await table.button("Back to my game").click();
    await table.button("What went wrong?").click();
    await table.button("Play on from here").click();
    await table.button("Next move").waitFor();
    await table.button("Back to my game").click();
    expect(await table.moves()).toBe(WASTEFUL);
  });

  it("comes for a puzzle that was solved too, after its ending has been closed", async () => {
    const table = await open('deal="6" start="KH QS JD / 7C" goal="6"');
    await table.playCarelessly(46);
    await table.button("Close").click();
    await table.button("Review").click();
    await table.page.getByRole("slider").waitFor();
    expect(await table.page.getByRole("slider").getAttribute("max")).toBe("6");
    expect(await table.part("dialog").innerText()).toContain("You won this game.");
  });
});
