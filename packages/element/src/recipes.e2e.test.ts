import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { axeFindings } from "#test/chromium";
import { userProject } from "#test/scratch";
import { describeTable } from "../test/table.ts";

const manual = readFileSync(new URL("../../../docs/recipes/element.md", import.meta.url), "utf8");
const [article, challenge, server, sync] = manual.match(/(?<=^```\w+\n).*?(?=^```)/gms);
const project = userProject();

describeTable("the recipes", (open) => {
  it("make an article whose puzzle its replay solves, and whose diagram and replay no tap alters", async () => {
    const table = await open("", { html: article });
    const [diagram, puzzle, replay] = await table.page.locator("corner-suite").all();
    const movesOf = (element) => element.evaluate(({ record }) => record.moves.join(" "));
    await replay.getByRole("button", { name: "Next move" }).click();
    for (const watched of [diagram, replay])
      for (const spot of [".stock", ".pile >> nth=0", ".pile >> nth=3"]) await watched.locator(spot).click();
    await table.page.keyboard.press("d");
    expect([await movesOf(diagram), await movesOf(replay)]).toEqual(["", "4H-3"]);
    expect(await diagram.ariaSnapshot()).toContain('img "Pile 1: 9 of spades, 8 of hearts"');
    expect([await diagram.getByRole("button").count(), await axeFindings(table.page)]).toEqual([0, []]);

    const answer = await replay.getAttribute("moves");
    await replay.getByRole("slider").press("End");
    expect([await movesOf(replay), await table.events("game-end")]).toEqual([answer, []]);
    await puzzle.evaluate((game, moves) => moves.forEach((move) => void game.play(move)), answer.split(" "));
    expect(await table.events("game-end")).toMatchObject([{ result: "won", score: 7, counts: false }]);
    expect(await puzzle.locator(".ending").innerText()).toContain("You reached the goal of 7.");
  });

  it("make a challenge whose limits outlast a reload, and whose result a server checks", async () => {
    writeFileSync(join(project, "server.mjs"), server);
    const { checkedScore } = await import(join(project, "server.mjs"));
    const table = await open("", { html: challenge });
    await table.page.route("**/results", (route) => route.fulfill({ status: 204 }));
    await table.play("d");
    await table.button("Undo (3)").click();
    await table.reload();
    await table.button("Undo (2)").waitFor();
    const [request] = await Promise.all([table.page.waitForRequest("**/results"), table.playCarelessly()]);
    await table.page.getByRole("link", { name: "Leaderboard" }).click({ trial: true });

    const { record, seconds } = request.postDataJSON();
    expect([checkedScore(record, "2026-12-25"), seconds > 0]).toEqual([(await table.position()).score, true]);
    expect(() => checkedScore(record, "2026-12-26")).toThrow("Not the day's deal.");
    for (const change of [{ piles: 15 }, { moves: ["d", "d"] }, { cards: record.cards.toReversed() }])
      expect(() => checkedScore({ ...record, ...change }, "2026-12-25")).toThrow(/Not the day's|saved game/);
  });

  it("take games and statistics from one device to another, and back", async () => {
    let kept = null;
    const serveState = (route) => {
      if (route.request().method() === "PUT") kept = route.request().postData();
      return route.fulfill({ status: kept ? 200 : 404, body: kept ?? "" });
    };
    const sends = (table, act) =>
      Promise.all([table.page.waitForResponse((response) => response.request().method() === "PUT"), act()]);
    const comeBack = (table) =>
      sends(table, () => table.run(() => document.dispatchEvent(new Event("visibilitychange"))));
    const [phone, desk] = [await open("", { html: sync }), await open("", { html: sync, context: {} })];
    for (const { page } of [phone, desk]) await page.route("**/state", serveState);
    await desk.playCarelessly();
    await sends(phone, () => phone.play("d"));
    for (const table of [desk, phone]) await comeBack(table);
    const seen = (table) => table.run(() => [game.record, game.statistics.played]);
    expect([await seen(phone), await seen(desk)]).toMatchObject(Array(2).fill([{ moves: ["d"] }, 2]));
  });
});
