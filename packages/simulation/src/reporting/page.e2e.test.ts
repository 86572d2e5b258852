import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, it, onTestFinished } from "vitest";
import { axeFindings, describeInChromium } from "#test/chromium";
import { runCli } from "#test/cli";
import { scratchFolder } from "#test/scratch";
import { renderReport, simulate, sweep } from "../../test/one-thread.ts";

const folder = scratchFolder();

describeInChromium("the report", (browser) => {
  async function open(name, options) {
    const page = await browser().newPage({ offline: true, ...options });
    onTestFinished(() => page.close());
    const url = pathToFileURL(join(folder, name)).href;
    const faults = [];
    page.on("request", (request) => request.url() === url || faults.push(request.url()));
    page.on("console", (message) => faults.push(message.text()));
    await page.goto(url);
    const charts = await page.locator("svg[role=img]:visible").evaluateAll((all) => all.map((svg) => svg.ariaLabel));
    return { page, faults, charts, words: await page.locator("main").innerText() };
  }

  it("of one run has its figures, charts, notable deals and command, and asks for nothing else", async () => {
    const { stdout } = await runCli([
      "simulate",
      "--deals",
      "2000",
      "--budget",
      "60",
      "--report",
      join(folder, "one.html"),
    ]);
    const { page, faults, charts, words } = await open("one.html");
    const { details } = await simulate({ deals: 2000, budget: 60, workers: 1 });
    expect(charts).toEqual(["Convergence", "Piles that the deals need", "Solver effort"]);
    expect(words).toContain(/interval (.*?%.*?%)/.exec(stdout)[1]);
    expect(words).toContain("Win rate, stock known");
    expect(words).toContain(details.undecided.join(", "));
    expect(await page.locator("tbody td:first-child").allInnerTexts()).toEqual(details.hardest.map(({ deal }) => deal));
    expect(await page.locator("code").textContent()).toBe(/corner-suite simulate .*/.exec(stdout)[0]);
    expect(faults).toEqual([]);
    expect(await axeFindings(page)).toEqual([]);
  });

  it("of a sweep has its chart and tables, fits a dark phone, and keeps a player's name as text", async () => {
    const name = '<img src=x onerror="alert(1)">&amp;';
    const results = await sweep({ deals: 100, piles: [9, 12], player: ["solver", "greedy"], workers: 1 });
    const renamed = results.map((result) => (result.player === "greedy" ? { ...result, player: name } : result));
    const bars = await renderReport(renamed.slice(0, 2));
    expect(bars).toContain('aria-label="Mean score"');
    expect(bars).not.toContain("<img");
    writeFileSync(join(folder, "sweep.html"), await renderReport(renamed));
    const { page, faults, charts, words } = await open("sweep.html", {
      viewport: { width: 360, height: 700 },
      colorScheme: "dark",
    });
    expect(charts.slice(0, 2)).toEqual([
      "Win rate by piles: standard rules",
      `Mean score by piles: ${name} (stock unseen), standard rules`,
    ]);
    expect(words).toContain(`${name} (stock unseen)`);
    expect(words).toContain("Paired differences");
    expect(await page.locator("img").count()).toBe(0);
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(360);
    const overflows = (all) => all.filter((box) => box.scrollWidth > box.clientWidth).length;
    expect(await page.locator(".scroll:visible").evaluateAll(overflows)).toBe(0);
    const sizes = (all) => all.map((text) => Number.parseFloat(getComputedStyle(text).fontSize) * text.getCTM().a);
    expect(Math.min(...(await page.locator("svg:visible text").evaluateAll(sizes)))).toBeGreaterThanOrEqual(12);
    expect(faults).toEqual([]);
    expect(await axeFindings(page)).toEqual([]);
  });
});
